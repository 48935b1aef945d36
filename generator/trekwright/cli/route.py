"""`trekwright route`"""

from typing import TYPE_CHECKING

import click
from click.shell_completion import CompletionItem

from ..base.markup import name_key, plain
from ..play.trip_words import day_in_words
from ..table_files.options import ReadingOptions
from .completion import complete_given, complete_ruleset, starting_with, typed_ruleset
from .given import loaded, typed_values
from .terminal import answer, answer_json, harmless
from .trip_times import times_in_lines, times_json

if TYPE_CHECKING:
    from ..model.ruleset import Ruleset
    from ..play.route import Route


def _places(ruleset: "Ruleset") -> list[str]:
    return [plain(site.name) for region in ruleset.maps.values() for site in region.places]


def _complete_stop(
    context: click.Context, own: click.Parameter, typed: str
) -> list[CompletionItem]:
    ruleset = typed_ruleset(context)
    places = starting_with(_places(ruleset) if ruleset else [], typed)
    return [*map(CompletionItem, map(harmless, places)), *complete_given(context, own, typed)]


@click.command()
@click.argument("ruleset", shell_complete=complete_ruleset)
@click.argument(
    "arguments",
    nargs=-1,
    required=True,
    metavar="STOP... [INPUT=VALUE]...",
    shell_complete=_complete_stop,
)
@click.option(
    "--avoid",
    multiple=True,
    metavar="WHAT",
    help="A terrain, a kind of path, a place or a hex to keep out of. It may be repeated.",
)
@click.option("--map", "map_id", metavar="ID", help="Which map, if the ruleset has several.")
@click.option("--json", "as_json", is_flag=True, help="Print the way and its times as JSON.")
def route(
    ruleset: str,
    arguments: tuple[str, ...],
    avoid: tuple[str, ...],
    map_id: str | None,
    as_json: bool,
) -> None:
    """The quickest way across a map, how long it takes, and where the nights fall.

    A STOP is a place, or a hex such as 0304. Stops are visited in order.
    """
    # It needs numpy, which is slow to import.
    from ..play.route import plan_route

    game = loaded(ruleset, ReadingOptions())
    places = set(map(name_key, _places(game)))
    settings = [x for x in arguments if ("=" in x or "@" in x) and name_key(x) not in places]
    stops = [each for each in arguments if each not in settings]
    found = plan_route(game, stops, typed_values(settings), avoid, map_id)
    if as_json:
        way = {"hexes": [*map(str, found.hexes)], "nights": [*map(str, found.nights)]}
        answer_json(times_json(found.time) | way)
    else:
        answer("\n".join(_lines(found)))


def _lines(found: "Route") -> list[str]:
    lines = [f"{found.in_words}. {day_in_words(found.time)}", ""]
    lines += [*(f"  {line}" for line in found.directions), "", *times_in_lines(found.time)]
    nights = [f"  {night}" for night in found.nights_in_words()]
    return [*lines, "", "With even luck, the nights fall at:", *nights] if nights else lines
