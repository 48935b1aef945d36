"""A trip's times, as `trip` and `route` print them."""

from typing import TYPE_CHECKING

from ..play.trip_words import ESTIMATE, arrival_rows, time_rows, total_rows
from .terminal import aligned, bar, chance_cell

if TYPE_CHECKING:
    from ..play.trip import TripTime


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


def times_in_lines(timed: "TripTime") -> list[str]:
    by_day = [(when, chance_cell(chance), bar(chance)) for when, chance in arrival_rows(timed)]
    totals = ["", *aligned(total_rows(timed))] if timed.totals else []
    lines = [
        *aligned(time_rows(timed)),
        *totals,
        "",
        *aligned([("Arrived by", "Chance", ""), *by_day]),
    ]
    return [*lines, "", ESTIMATE] if timed.arrival.is_estimate else lines
