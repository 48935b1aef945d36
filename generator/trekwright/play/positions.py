"""Turn by turn, the chance of being at each point of a trip.

The points soon number millions, so near ones are merged at their mean, in floating point.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..base import limits
from ..base.problems import Mistake
from ..engine.travel.course import Course, too_long
from ..engine.travel.pacing import Pace, Paces
from ..engine.turns import Memory
from .arrival import TOLERANCE, Arrival, Endings, Floats, night_distance, summed_up

_Legs = NDArray[np.intp]
_MOST_POINTS = 1200
_FEWEST_POINTS = 200
"""For each memory, where they share `_MOST_POINTS`."""
_MOST_AMOUNTS = 48
"""How many amounts of a total are kept apart at one point."""
_NEGLIGIBLE = 1e-12


class _Points(NamedTuple):
    at: Floats
    """Distances from the start, or the hours of arrivals."""
    chances: Floats
    used: Floats
    """The total so far."""

    def where(self, kept: NDArray[np.bool_]) -> "_Points":
        return _Points(self.at[kept], self.chances[kept], self.used[kept])


_Spread = dict[Memory, _Points]


def _joined(parts: Sequence[_Points]) -> _Points:
    every = parts or [_Points(np.zeros(0), np.zeros(0), np.zeros(0))]
    return _Points(*(np.concatenate(each) for each in zip(*every, strict=True)))


class _TurnAtPace:
    """What a turn at one pace does to positions, which are distances from the start."""

    def __init__(self, ends: Floats, course: Course, pace: Pace) -> None:
        self.after = pace.after
        self.amounts = [float(amount) for amount in pace.amounts]
        self._ends = ends
        by_kind = np.array([math.nan if hours is None else float(hours) for hours in pace.hours])
        hours = by_kind[list(course.kinds)]
        each = np.where(np.isnan(hours), 1.0, hours)
        # The clock must tick on every leg, even on one that takes no time.
        self._clock = np.concatenate([[0], np.cumsum(np.maximum(np.diff(ends) * each, 1e-10))])
        self._delay = float(pace.delay)
        self._moving = float(course.pacing.turn_hours) - self._delay
        self.passes = ~np.isnan(hours) & (self._moving > 0)
        walls = np.where(self.passes, math.inf, ends[:-1])
        self._next_wall = np.minimum.accumulate(walls[::-1])[::-1]

    def take(self, at: Floats, leg: _Legs) -> tuple[Floats, Floats]:
        """For each position: the next position, and the hour of any arrival."""
        clock, wall = np.interp(at, self._ends, self._clock), self._next_wall[leg]
        reached = np.interp(clock + self._moving, self._clock, self._ends)
        left = self._clock[-1] - clock
        arrives = (wall == math.inf) & (left <= self._moving + TOLERANCE)
        hours = np.where(arrives, self._delay + left, math.nan)
        return np.maximum(at, np.minimum(reached, wall)), hours


_Choices = list[tuple[_TurnAtPace, Floats]]
"""Each turn that may come, with its chance on each leg."""


class _Track:
    """A course in floating point."""

    def __init__(self, course: Course) -> None:
        self.course, self.pacing = course, course.pacing
        self.turn_hours = float(course.pacing.turn_hours)
        self.start: _Spread = {course.pacing.start: _Points(np.zeros(1), np.ones(1), np.zeros(1))}
        self._ends = np.cumsum([0.0, *(float(leg.length) for leg in course.legs)])
        self._turns: dict[Pace, _TurnAtPace] = {}
        self._choices: dict[int, _Choices] = {}

    def _choices_of(self, paces: Paces) -> _Choices:
        # The pacing keeps each of these dictionaries, so its id stays its own.
        if id(paces) not in self._choices:
            for pace in paces.keys() - self._turns.keys():
                self._turns[pace] = _TurnAtPace(self._ends, self.course, pace)
            kinds = list(self.course.kinds)
            self._choices[id(paces)] = [
                (self._turns[pace], np.array(own, dtype=float)[kinds])
                for pace, own in paces.items()
            ]
        return self._choices[id(paces)]

    @cached_property
    def _can_ever_move(self) -> dict[Memory, NDArray[np.bool_]]:
        """With each memory, the legs on which some run of rolls still gets travellers moving."""
        every = [(memory, self._choices_of(paces)) for memory, paces in self.pacing.every_pace()]
        can_move = {memory: np.zeros(len(self.course.legs), dtype=bool) for memory, _ in every}
        known = -1
        while known < (known := sum(int(each.sum()) for each in can_move.values())):
            for memory, choices in every:
                for turn, chances in choices:
                    can_move[memory] |= (chances > 0) & (turn.passes | can_move[turn.after])
        return can_move

    def is_stopped(self, number: int, memory: Memory, at: Floats) -> NDArray[np.bool_]:
        """Which of these positions are never left, from this turn on."""
        choices = self._choices_of(self.pacing.paces(number, memory))
        can_move = np.any([turn.passes & (chances > 0) for turn, chances in choices], axis=0)
        if not can_move.all():
            can_move = self._can_ever_move.get(memory, np.ones_like(can_move))
        stopped: NDArray[np.bool_] = ~can_move[self.leg(at)]
        return stopped

    def leg(self, at: Floats) -> _Legs:
        return np.searchsorted(self._ends[1:-1], at * (1 + 1e-11), side="right")

    def turn(self, number: int, spread: _Spread, total: int | None) -> tuple[_Spread, _Points]:
        """Who is still on the way a turn later, and who has arrived in it."""
        taking: dict[_TurnAtPace, list[_Points]] = defaultdict(list)
        for memory, points in spread.items():
            leg = self.leg(points.at)
            for turn, chances in self._choices_of(self.pacing.paces(number, memory)):
                taking[turn].append(points._replace(chances=points.chances * chances[leg]))
        onward: dict[Memory, list[_Points]] = defaultdict(list)
        arrived = []
        for turn, parts in taking.items():
            at, chances, used = parts[0] if len(parts) == 1 else _joined(parts)
            used = used if total is None else used + turn.amounts[total]
            reached, hours = turn.take(at, self.leg(at))
            going, ending = np.isnan(hours) & (chances > 0), ~np.isnan(hours) & (chances > 0)
            if going.any():
                onward[turn.after].append(_Points(reached, chances, used).where(going))
            if ending.any():
                hours += number * self.turn_hours
                arrived.append(_Points(hours, chances, used).where(ending))
        return {memory: _joined(parts) for memory, parts in onward.items()}, _joined(arrived)


def arrival(course: Course, total_count: int = 0) -> Arrival:
    track = _Track(course)
    extremes = _extremes(track)
    hours, nights = _endings(track)
    totals = [_endings(track, total)[0] for total in range(total_count)]
    return summed_up(hours, extremes, track.turn_hours * course.pacing.per_day, nights, totals)


def hours_of_arrival(course: Course) -> Endings:
    return _endings(_Track(course))[0]


def _extremes(track: _Track) -> tuple[float, float | None]:
    """The times with the best rolls and the worst, however unlikely.

    Being ahead can mean starting a turn on a worse leg, so each leg's first and last are followed.
    """
    spread, seen, furthest = track.start, set(), 0
    period = track.pacing.cycle * track.pacing.per_day if track.pacing.cycle > 1 else 1
    times: list[float] = []
    for number in range(limits.TRIP_TURNS):
        spread, arrived = track.turn(number, spread, None)
        if len(arrived.at):
            times += float(arrived.at.min()), float(arrived.at.max())
        if not spread:
            return times[0], times[-1]
        for memory, points in spread.items():
            at = np.unique(points.at)
            leg = track.leg(at)
            changes = np.concatenate([[True], leg[1:] != leg[:-1], [True]])
            kept = at[changes[:-1] | changes[1:]]
            spread[memory] = _Points(kept, np.ones(len(kept)), np.zeros(len(kept)))
            furthest = max(furthest, int(leg[-1]))
        places = frozenset((memory, points.at.tobytes()) for memory, points in spread.items())
        if (state := hash((places, number % period))) in seen and times:
            return times[0], None
        if state in seen:
            raise Mistake(f"no run of rolls gets past {track.course.legs[furthest].name}.")
        seen.add(state)
    raise too_long()


def _endings(track: _Track, total: int | None = None) -> tuple[Endings, list[float]]:
    """The hours of arrival, or else the amounts of one total, and where the nights fall."""
    spread, arrivals, nights = track.start, [], []
    arrived = never = 0.0
    for number in range(limits.TRIP_TURNS):
        onward, ending = track.turn(number, spread, total)
        arrivals.append(ending)
        arrived += float(ending.chances.sum())
        if (number + 1) % track.pacing.per_day == 0 and arrived < 0.5:
            at, chances, _ = _joined(list(onward.values()))
            nights.append(night_distance(at, chances, arrived))
        spread = {}
        for memory, points in onward.items():
            stopped = track.is_stopped(number + 1, memory, points.at)
            never += float(points.chances[stopped].sum())
            if (kept := ~stopped & (points.chances > _NEGLIGIBLE)).any():
                count = max(_MOST_POINTS // len(onward), _FEWEST_POINTS)
                spread[memory] = _merged(points.where(kept), count, track)
        if sum(points.chances.sum() for points in spread.values()) < 1e-9:
            hours, chances, used = _joined(arrivals)
            endings = Endings(hours if total is None else used, chances, never)
            return endings, [night for night in nights if night is not None]
    raise too_long()


def _merged(points: _Points, count: int, track: _Track) -> _Points:
    at, chances, used = points
    differs = bool(np.ptp(used))
    # Adding the leg keeps apart two points on either side of a border.
    bins = _bins(at, _FEWEST_POINTS if differs else count) + track.leg(at)
    if differs:
        bins = bins * (_MOST_AMOUNTS + 1) + _bins(used, _MOST_AMOUNTS)
    totals = np.bincount(bins, chances)
    filled = totals > 0

    def means(values: Floats) -> Floats:
        return np.bincount(bins, chances * values)[filled] / totals[filled]

    kept = means(used) if differs else np.full(int(filled.sum()), used[0])
    return _Points(means(at), totals[filled].astype(np.float64), kept)


def _bins(values: Floats, count: int) -> NDArray[np.int64]:
    width = max(float(np.ptp(values)) / count, 1e-12)
    return np.asarray((values - values.min()) / width).astype(np.int64)
