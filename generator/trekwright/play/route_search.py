"""The way between two stops that has the least total of its steps' average times."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import cache

from ..engine.travel.course import Leg, plan_course
from ..engine.travel.map_steps import MapSteps
from ..engine.travel.pacing import Conditions, only
from ..engine.travel.search import Way, cost_of, costs_of, quickest_ways
from ..engine.travel.walk import HeldTimes
from ..model.maps import Inputs
from .avoiding import Avoided
from .positions import hours_of_arrival

_LAST_RESORT = 10**6
"""The hours that are counted for a step on which travellers may be stopped for good."""


class RouteSearch:
    def __init__(
        self,
        conditions: Conditions,
        steps: MapSteps,
        scale: Fraction,
        avoided: Avoided,
        stops: Collection[int],
    ) -> None:
        self._conditions, self._steps, self._scale = conditions, steps, scale
        self._reads = conditions.reads()
        self._average = cache(self._average_hours)
        self._costs = costs_of(steps, lambda kind: self._hours(kind, 0))
        closed = {steps.positions[address] for address in avoided.hexes}.difference(stops)
        shunned = {
            at
            for at, kind in enumerate(steps.kinds)
            if kind.path and (kind.path in avoided.paths or kind.terrain in avoided.terrains)
        }
        if closed or shunned:
            self._costs = [
                [step for step in onward if step[0] not in closed and step[2] not in shunned]
                for onward in self._costs
            ]

    def way(self, start: int, goal: int, marked: Mapping[frozenset[int], int]) -> Way | None:
        """`marked` has how many marks earlier crossings have added, by the border's hexes."""
        costs = list(self._costs)
        for border, added in marked.items():
            for here in border:
                changed = (
                    (there, cost_of(self._hours(kind, added)) if there in border else cost, kind)
                    for there, cost, kind in costs[here]
                )
                costs[here] = [(there, cost, kind) for there, cost, kind in changed if cost]
        return quickest_ways(costs, start, [goal]).get(goal)

    def _hours(self, kind: int, marks_added: int) -> Fraction | float | None:
        inputs = self._steps.kinds[kind].inputs
        if marks_added:
            inputs = self._conditions.with_each_count_of_marks(inputs)[: marks_added + 1][-1]
        return self._average(only(inputs, self._reads))

    def _average_hours(self, inputs: Inputs) -> Fraction | float | None:
        course = plan_course(self._conditions, [Leg(inputs, self._scale)])
        if course.impassable_legs():
            return None
        if course.pacing.is_certain:
            return HeldTimes(course.pacing, self._scale).of([0])
        endings = hours_of_arrival(course)
        if endings.never:
            return _LAST_RESORT if len(endings.values) else None
        return endings.amount().mean
