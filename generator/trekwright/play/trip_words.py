"""A trip's times in words and figures."""

from fractions import Fraction
from typing import TYPE_CHECKING

from ..base.markup import as_words, plain
from ..values.showing import show

if TYPE_CHECKING:
    from .trip import TripTime

ESTIMATE = "These are estimates: the marks on the borders can fall in too many ways to follow all."
_UNLIKELY = 0.0005
_FLOAT_ERROR = 1e-9
_NO_LIMIT = "no limit"


def day_in_words(timed: "TripTime") -> str:
    return f"A day of travel is {show(timed.day_hours)} {timed.time_unit or 'hours'}."


def time_rows(timed: "TripTime") -> list[tuple[str, ...]]:
    """With a header, as `total_rows` has too."""
    found, day = timed.arrival, float(timed.day_hours)
    times = {
        "Best": found.best,
        "Average": found.mean,
        "9 in 10": found.nine_in_ten,
        "Worst": found.worst,
    }
    rows = ((label, *_time(hours, day, timed.time_unit)) for label, hours in times.items())
    return [("", as_words(timed.time_unit or "hours"), "Days"), *rows]


def total_rows(timed: "TripTime") -> list[tuple[str, ...]]:
    rows = ((plain(rule.title), *map(_figure, amount)) for rule, amount in timed.totals)
    return [("In all", "Average", "9 in 10"), *rows]


def arrival_rows(timed: "TripTime") -> list[tuple[str, Fraction]]:
    """The days on which the chance of having arrived is neither nothing nor settled."""
    found, day = timed.arrival, float(timed.day_hours)
    before = [0.0, *found.by_day]
    rows = [
        (f"Day {number}", _arrived(chance, found.worst, number * day))
        for number, chance in enumerate(found.by_day, 1)
        if chance >= _UNLIKELY and before[number - 1] < 1 - found.never - _UNLIKELY
    ]
    return [*rows, ("Never", Fraction(found.never))] if found.never else rows


def _figure(number: float | None) -> str:
    return _NO_LIMIT if number is None else f"{number:.2f}".rstrip("0").rstrip(".")


def _time(hours: float | None, day: float, unit: str) -> tuple[str, str]:
    if hours is None:
        return _NO_LIMIT, _NO_LIMIT
    minutes = round(hours * 60)
    return _figure(hours) if unit else f"{minutes // 60}:{minutes % 60:02}", f"{hours / day:.1f}"


def _arrived(chance: float, worst: float | None, hours: float) -> Fraction:
    """A sum of floats cannot tell near certainty from certainty, but the worst time can."""
    is_certain = worst is not None and worst <= hours * (1 + _FLOAT_ERROR)
    return Fraction(1 if is_certain else min(chance, 1 - _FLOAT_ERROR))
