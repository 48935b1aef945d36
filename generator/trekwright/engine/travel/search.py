"""The quickest ways from a hex. `templates/web/` searches in the same order, for the same ties."""

from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from heapq import heappop, heappush

from .map_steps import MapSteps

_TICKS_IN_AN_HOUR = 10**7

Costs = list[list[tuple[int, int, int]]]
"""From each hex: the hex entered, the cost, and the kind of step."""
Way = list[tuple[int, int]]
"""Each hex entered, with the kind of step."""


def cost_of(hours: Fraction | float | None) -> int | None:
    """A whole number, which adds up quickly. Of two equal times, fewer steps cost less."""
    return None if hours is None else round(hours * _TICKS_IN_AN_HOUR) + 1


def costs_of(steps: MapSteps, hours: Callable[[int], Fraction | float | None]) -> Costs:
    """`hours` gives the time of each kind of step, or None if it cannot be taken."""
    by_kind = [cost_of(hours(kind)) for kind in range(len(steps.kinds))]
    return [
        [(there, cost, kind) for there, kind in onward if (cost := by_kind[kind]) is not None]
        for onward in steps.steps
    ]


def quickest_ways(costs: Costs, start: int, goals: Collection[int]) -> dict[int, Way]:
    """The way to each goal that can be reached."""
    count, wanted = len(costs), set(goals)
    least: list[float] = [float("inf")] * count
    came_from, came_by = [start] * count, [0] * count
    # One number holds both a cost and a hex, as the heap compares numbers faster than pairs.
    least[start], waiting = 0, [start]
    while waiting and wanted:
        so_far, here = divmod(heappop(waiting), count)
        if so_far > least[here]:
            continue
        wanted.discard(here)
        for there, cost, kind in costs[here]:
            if (total := so_far + cost) < least[there]:
                least[there], came_from[there], came_by[there] = total, here, kind
                heappush(waiting, total * count + there)
    return {goal: _way(start, goal, came_from, came_by) for goal in goals if goal not in wanted}


def _way(start: int, goal: int, came_from: Sequence[int], came_by: Sequence[int]) -> Way:
    backwards = []
    while goal != start:
        backwards.append((goal, came_by[goal]))
        goal = came_from[goal]
    return backwards[::-1]
