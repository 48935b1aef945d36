"""When a trip ends, where its nights fall and what it uses, summed up from all its endings."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
TOLERANCE = 1e-7
"""Hours. Arriving on the stroke of a turn's end is arriving in that turn."""
_EVEN = 0.5 - 1e-9


class Amount(NamedTuple):
    """None is an amount with no limit."""

    mean: float | None
    nine_in_ten: float | None


class Arrival(NamedTuple):
    """In travelling hours. None is a time with no limit."""

    best: float
    mean: float | None
    nine_in_ten: float | None
    worst: float | None
    by_day: list[float]
    """The chance of having arrived by the end of day 1, 2, and so on."""
    never: float
    """The chance of being stopped for good."""
    nights: list[float]
    """For each night before arrival, the furthest distance reached with at least even chance."""
    totals: list[Amount]
    is_estimate: bool = False
    """There were too many ways to follow, so a sample of them stood for all."""


class Endings(NamedTuple):
    """The hour or the total of each arrival, and its chance."""

    values: Floats
    chances: Floats
    never: float

    def amount(self) -> Amount:
        order = np.argsort(self.values, kind="stable")
        so_far = np.cumsum(self.chances[order]) / (self.chances.sum() + self.never)
        likely = self.values[order][so_far >= 0.9 - 1e-9]
        mean = None if self.never else float(np.average(self.values, weights=self.chances))
        return Amount(mean, float(likely[0]) if len(likely) else None)


def summed_up(
    hours: Endings,
    extremes: tuple[float, float | None],
    day_hours: float,
    nights: list[float],
    totals: list[Endings],
) -> Arrival:
    (best, worst), amounts = extremes, [each.amount() for each in totals]
    if not len(hours.values):
        return Arrival(best, None, None, None, [], 1.0, nights, amounts)
    order = np.argsort(hours.values, kind="stable")
    times = hours.values[order]
    so_far = np.cumsum(hours.chances[order] / (hours.chances.sum() + hours.never))
    last = times[np.searchsorted(so_far, so_far[-1] * (1 - 1e-6))]
    days = np.arange(1, max(1, math.ceil((last - TOLERANCE) / day_hours)) + 1)
    day_ends = day_hours * days + TOLERANCE
    arrived = np.concatenate([[0], so_far])[np.searchsorted(times, day_ends, side="right")]
    return Arrival(
        min(best, float(times[0])),
        *hours.amount(),
        worst=None if hours.never or worst is None else max(worst, float(times[-1])),
        by_day=[min(1.0, float(chance)) for chance in arrived],
        never=hours.never,
        nights=nights,
        totals=amounts,
    )


def night_distance(distances: Floats, chances: Floats, arrived: float) -> float | None:
    """The furthest that is reached with at least even chance, unless that is the end."""
    order = np.argsort(-distances, kind="stable")
    reached = distances[order][arrived + np.cumsum(chances[order]) >= _EVEN]
    return float(reached[0]) if arrived < _EVEN and len(reached) else None
