"""`trekwright trip`"""

from fractions import Fraction
from typing import TYPE_CHECKING

import click

from ..base.markup import plain
from ..table_files.options import ReadingOptions
from ..values.showing import show
from .completion import complete_ruleset
from .dice_options import complete_leg
from .given import loaded, typed_values
from .table_options import table_options
from .terminal import aligned, answer, answer_json, bar, chance_cell

if TYPE_CHECKING:
    from ..play.arrival import Arrival

_UNLIKELY = 0.0005
_FLOAT_ERROR = 1e-9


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
    """
    # It needs numpy, which is slow to import.
    from ..play.trip import time_trip

    settings = [each for each in arguments if "=" in each or "@" in each]
    legs = [each for each in arguments if each not in settings]
    timed = time_trip(loaded(ruleset, reading), legs, typed_values(settings))
    found, day = timed.arrival, float(timed.day_hours)
    times = {"best": found.best, "mean": found.mean, "nine_in_ten": found.nine_in_ten}
    if as_json:
        answer_json(
            {
                f"{name}_{unit}": None if hours is None else round(hours / length, 6)
                for unit, length in (("hours", 1.0), ("days", day))
                for name, hours in (*times.items(), ("worst", found.worst))
            }
            | {"arrival_by_day": {str(n): round(p, 6) for n, p in enumerate(found.by_day, 1)}}
            | {"never": round(found.never, 6)}
        )
        return
    route = ", ".join(f"{plain(show(leg.value))} {show(leg.length)}" for leg in timed.legs)
    unit = f" ({plain(timed.unit)})" if timed.unit else ""
    answer(f"{route}{unit}. A day of travel is {show(timed.day_hours)} hours.\n")
    labelled = zip(
        ("Best", "Average", "9 in 10", "Worst"), (*times.values(), found.worst), strict=True
    )
    rows = [(label, *_time(hours, day)) for label, hours in labelled]
    answer("\n".join([*aligned([("", "Hours", "Days"), *rows]), "", *_by_day(found, day)]))


def _time(hours: float | None, day: float) -> tuple[str, str]:
    if hours is None:
        return "no limit", "no limit"
    minutes = round(hours * 60)
    return f"{minutes // 60}:{minutes % 60:02}", f"{hours / day:.1f}"


def _by_day(found: "Arrival", day: float) -> list[str]:
    """The days on which the chance of having arrived is neither nothing nor settled."""
    before = [0.0, *found.by_day]
    rows = [
        (f"Day {number}", chance_cell(_arrived(chance, found.worst, number * day)), bar(chance))
        for number, chance in enumerate(found.by_day, 1)
        if chance >= _UNLIKELY and before[number - 1] < 1 - found.never - _UNLIKELY
    ]
    if found.never:
        rows.append(("Never", chance_cell(Fraction(found.never)), bar(found.never)))
    return aligned([("Arrived by", "Chance", ""), *rows])


def _arrived(chance: float, worst: float | None, hours: float) -> Fraction:
    """A sum of floats cannot tell near certainty from certainty, but the worst time can."""
    is_certain = worst is not None and worst <= hours * (1 + _FLOAT_ERROR)
    return Fraction(1 if is_certain else min(chance, 1 - _FLOAT_ERROR))
