"""`trekwright trip`"""

import re

import click

from ..play.trip_words import day_in_words
from ..table_files.options import ReadingOptions
from .completion import complete_ruleset
from .dice_options import complete_leg
from .given import loaded, typed_values
from .table_options import table_options
from .terminal import answer, answer_json
from .trip_times import times_in_lines, times_json


@click.command()
@click.argument("ruleset", shell_complete=complete_ruleset)
@click.argument(
    "arguments",
    nargs=-1,
    required=True,
    metavar="LEG... [INPUT=VALUE]...",
    shell_complete=complete_leg,
)
@click.option("--json", "as_json", is_flag=True, help="Print the times and chances as JSON.")
@table_options
def trip(
    ruleset: str,
    arguments: tuple[str, ...],
    as_json: bool,
    reading: ReadingOptions,
) -> None:
    """How long a trip takes, with each turn's rolls made afresh.

    A LEG is a terrain, or a terrain and a length in the ruleset's unit, such as Forest:3.
    Inputs for that leg alone follow after commas: Swamp:5,road=yes.
    """
    # It needs numpy, which is slow to import.
    from ..play.trip import time_trip

    settings = [each for each in arguments if re.match(r"[^,=@]*[=@]", each)]
    legs = [each for each in arguments if each not in settings]
    in_words, timed = time_trip(loaded(ruleset, reading), legs, typed_values(settings))
    if as_json:
        answer_json(times_json(timed))
    else:
        answer("\n".join([f"{in_words}. {day_in_words(timed)}", "", *times_in_lines(timed)]))
