"""A trip's times, as `trip` and `route` print them."""

from fractions import Fraction
from typing import TYPE_CHECKING

from ..base.markup import as_words, plain
from ..values.showing import show
from .terminal import aligned, bar, chance_cell

if TYPE_CHECKING:
    from ..play.arrival import Arrival
    from ..play.trip import TripTime

_UNLIKELY = 0.0005
_FLOAT_ERROR = 1e-9
_NO_LIMIT = "no limit"
_ESTIMATE = "These are estimates: the marks on the borders can fall in too many ways to follow all."


def times_json(timed: "TripTime") -> dict[str, object]:
    found = timed.arrival
    times = {"best": found.best, "mean": found.mean, "nine_in_ten": found.nine_in_ten}
    data: dict[str, object] = {
        f"{name}_{unit}": _rounded(hours, length)
        for unit, length in (("hours", 1.0), ("days", float(timed.day_hours)))
        for name, hours in (*times.items(), ("worst", found.worst))
    }
    data["arrival_by_day"] = {str(day): round(p, 6) for day, p in enumerate(found.by_day, 1)}
    data["never"] = round(found.never, 6)
    if timed.totals:
        data["totals"] = {
            rule.id: {"mean": _rounded(amount.mean), "nine_in_ten": _rounded(amount.nine_in_ten)}
            for rule, amount in timed.totals
        }
    return data


def _rounded(number: float | None, unit: float = 1.0) -> float | None:
    return None if number is None else round(number / unit, 6)


def day_in_words(timed: "TripTime") -> str:
    return f"A day of travel is {show(timed.day_hours)} {timed.time_unit or 'hours'}."


def times_in_lines(timed: "TripTime") -> list[str]:
    found, day = timed.arrival, float(timed.day_hours)
    times = {
        "Best": found.best,
        "Average": found.mean,
        "9 in 10": found.nine_in_ten,
        "Worst": found.worst,
    }
    rows = [(label, *_time(hours, day, timed.time_unit)) for label, hours in times.items()]
    lines = aligned([("", as_words(timed.time_unit or "hours"), "Days"), *rows])
    if timed.totals:
        totals = [(plain(rule.title), *map(_figure, amount)) for rule, amount in timed.totals]
        lines += ["", *aligned([("In all", "Average", "9 in 10"), *totals])]
    return [*lines, "", *_by_day(found, day), *(["", _ESTIMATE] if found.is_estimate else [])]


def _figure(number: float | None) -> str:
    return _NO_LIMIT if number is None else f"{number:.2f}".rstrip("0").rstrip(".")


def _time(hours: float | None, day: float, unit: str) -> tuple[str, str]:
    if hours is None:
        return _NO_LIMIT, _NO_LIMIT
    minutes = round(hours * 60)
    return _figure(hours) if unit else f"{minutes // 60}:{minutes % 60:02}", f"{hours / day:.1f}"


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
