"""When a trip ends.

Turn by turn, this follows the chance of being at each point of the way. The points soon number
millions, so near ones are merged at their mean, in floating point: the one inexact sum we do.
"""

import math
from collections import defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..base import limits
from ..base.problems import Mistake
from ..engine.turns import Memory
from .course import Course, Pace, leg_name, too_long

_Floats = NDArray[np.float64]
_Legs = NDArray[np.intp]
_MOST_POINTS = 1200
_FEWEST_POINTS = 200
"""For each memory, where they share `_MOST_POINTS`."""
_NEGLIGIBLE = 1e-12
_TOLERANCE = 1e-7
"""Hours. Arriving on the stroke of a turn's end is arriving in that turn."""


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


class _TurnAtPace:
    """What a turn at one pace does to positions, which are distances from the start."""

    def __init__(self, ends: _Floats, turn_hours: float, pace: Pace) -> None:
        self.after = pace.after
        self._ends = ends
        each = [1.0 if hours is None else max(float(hours), 1e-18) for hours in pace.hours]
        # The clock must tick on every leg, even on one that takes no time.
        self._clock = np.concatenate([[0], np.cumsum(np.maximum(np.diff(ends) * each, 1e-10))])
        self._delay = float(pace.delay)
        self._moving = turn_hours - self._delay
        self.passes = np.array([hours is not None and self._moving > 0 for hours in pace.hours])
        walls = np.where(self.passes, math.inf, ends[:-1])
        self._next_wall = np.minimum.accumulate(walls[::-1])[::-1]

    def take(self, at: _Floats, leg: _Legs) -> tuple[_Floats, _Floats]:
        """For each position: the next position, and the hour of any arrival."""
        clock, wall = np.interp(at, self._ends, self._clock), self._next_wall[leg]
        reached = np.interp(clock + self._moving, self._clock, self._ends)
        left = self._clock[-1] - clock
        arrives = (wall == math.inf) & (left <= self._moving + _TOLERANCE)
        hours = np.where(arrives, self._delay + left, math.nan)
        return np.maximum(at, np.minimum(reached, wall)), hours


_Spread = dict[Memory, tuple[_Floats, _Floats]]
"""With each memory, positions and their chances."""


class _Route:
    def __init__(self, course: Course) -> None:
        self.turn_hours = float(course.turn_hours)
        self.start: _Spread = {course.start: (np.zeros(1), np.ones(1))}
        self._ends = np.cumsum([0.0, *(float(leg.length) for leg in course.legs)])
        paces = dict.fromkeys(pace for each in course.paces.values() for pace in each)
        turns = {pace: _TurnAtPace(self._ends, self.turn_hours, pace) for pace in paces}
        self._turns = {
            memory: [(turns[pace], np.array(own, dtype=float)) for pace, own in each.items()]
            for memory, each in course.paces.items()
        }
        self.can_move = self._where_movement_is_possible(len(course.legs))

    def _where_movement_is_possible(self, legs: int) -> dict[Memory, NDArray[np.bool_]]:
        """With each memory, the legs on which some run of rolls still gets travellers moving."""
        can_move = {memory: np.zeros(legs, dtype=bool) for memory in self._turns}
        known = -1
        while known < (known := sum(int(each.sum()) for each in can_move.values())):
            for memory, turns in self._turns.items():
                for turn, chances in turns:
                    can_move[memory] |= (chances > 0) & (turn.passes | can_move[turn.after])
        return can_move

    def leg(self, at: _Floats) -> _Legs:
        return np.searchsorted(self._ends[1:-1], at * (1 + 1e-11), side="right")

    def turn(self, spread: _Spread) -> tuple[_Spread, _Floats, _Floats]:
        """Who is still on the way a turn later, and the hour and chance of each arrival in it."""
        taking: dict[_TurnAtPace, list[tuple[_Floats, _Legs, _Floats]]] = defaultdict(list)
        for memory, (at, weights) in spread.items():
            leg = self.leg(at)
            for turn, chances in self._turns[memory]:
                taking[turn].append((at, leg, weights * chances[leg]))
        onward: dict[Memory, list[tuple[_Floats, _Floats]]] = defaultdict(list)
        arrived = []
        for turn, parts in taking.items():
            at, leg, weights = (np.concatenate(each) for each in zip(*parts, strict=True))
            reached, hours = turn.take(at, leg)
            going, ending = np.isnan(hours) & (weights > 0), ~np.isnan(hours) & (weights > 0)
            if going.any():
                onward[turn.after].append((reached[going], weights[going]))
            arrived.append((hours[ending], weights[ending]))
        return {memory: _joined(parts) for memory, parts in onward.items()}, *_joined(arrived)


def arrival(course: Course) -> Arrival:
    route = _Route(course)
    best, worst = _extremes(course, route)
    hours, chances, never = _arrivals(route)
    if not len(hours):
        return Arrival(best, None, None, None, [], 1.0)
    order = np.argsort(hours, kind="stable")
    hours, chances = hours[order], chances[order] / (chances.sum() + never)
    so_far, day = np.cumsum(chances), float(course.day_hours)
    last = hours[np.searchsorted(so_far, so_far[-1] * (1 - 1e-6))]
    day_ends = day * np.arange(1, max(1, math.ceil((last - _TOLERANCE) / day)) + 1) + _TOLERANCE
    arrived = np.concatenate([[0], so_far])[np.searchsorted(hours, day_ends, side="right")]
    likely = hours[so_far >= 0.9 - 1e-9]
    return Arrival(
        best=min(best, float(hours[0])),
        mean=None if never else float(np.average(hours, weights=chances)),
        nine_in_ten=float(likely[0]) if len(likely) else None,
        worst=None if never or worst is None else max(worst, float(hours[-1])),
        by_day=[min(1.0, float(chance)) for chance in arrived],
        never=never,
    )


def _extremes(course: Course, route: _Route) -> tuple[float, float | None]:
    """The times with the best rolls and the worst, however unlikely.

    Being ahead can mean starting a turn on a worse leg, so each leg's first and last are followed.
    """
    spread, seen, furthest = route.start, set(), 0
    times: list[float] = []
    for number in range(limits.TRIP_TURNS):
        spread, hours, _ = route.turn(spread)
        if len(hours):
            times += (number * route.turn_hours + float(end) for end in (hours.min(), hours.max()))
        if not spread:
            return times[0], times[-1]
        for memory, (at, _) in spread.items():
            at = np.unique(at)
            leg = route.leg(at)
            changes = np.concatenate([[True], leg[1:] != leg[:-1], [True]])
            kept = at[changes[:-1] | changes[1:]]
            spread[memory], furthest = (kept, np.ones(len(kept))), max(furthest, int(leg[-1]))
        state = hash(frozenset((memory, at.tobytes()) for memory, (at, _) in spread.items()))
        if state in seen and times:
            return times[0], None
        if state in seen:
            raise Mistake(f"no run of rolls gets past {leg_name(course, furthest)}.")
        seen.add(state)
    raise too_long()


def _arrivals(route: _Route) -> tuple[_Floats, _Floats, float]:
    """The hour and chance of each arrival, and the chance of none."""
    spread, arrived, never = route.start, [], 0.0
    for number in range(limits.TRIP_TURNS):
        onward, hours, chances = route.turn(spread)
        arrived.append((number * route.turn_hours + hours, chances))
        spread = {}
        for memory, (at, weights) in onward.items():
            kept = weights > _NEGLIGIBLE
            if not route.can_move[memory].all():
                can_move = route.can_move[memory][route.leg(at)]
                never += float(weights[~can_move].sum())
                kept &= can_move
            if kept.any():
                points = max(_MOST_POINTS // len(onward), _FEWEST_POINTS)
                spread[memory] = _merged(at[kept], weights[kept], points, route)
        if sum(weights.sum() for _, weights in spread.values()) < 1e-9:
            return *_joined(arrived), never
    raise too_long()


def _joined(parts: list[tuple[_Floats, _Floats]]) -> tuple[_Floats, _Floats]:
    return np.concatenate([at for at, _ in parts]), np.concatenate([own for _, own in parts])


def _merged(at: _Floats, weights: _Floats, points: int, route: _Route) -> tuple[_Floats, _Floats]:
    width = max(float(np.ptp(at)) / points, 1e-12)
    # Adding the leg keeps apart two points on either side of a border.
    bins = ((at - at.min()) / width).astype(np.int64) + route.leg(at)
    totals, moments = np.bincount(bins, weights), np.bincount(bins, weights * at)
    used = totals > 0
    return moments[used] / totals[used], totals[used].astype(np.float64)
