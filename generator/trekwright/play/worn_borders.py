"""When a route ends that crosses a border twice, so that its time depends on its own marks."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ..base import limits
from ..engine.travel.course import too_long
from ..engine.travel.pacing import Pace
from ..engine.travel.walk import Progress, Walk
from ..engine.turns import Memory
from .arrival import Arrival, Endings, night_distance, summed_up

_MOST_WAYS = 400
_NEGLIGIBLE = 1e-9


class _Way(NamedTuple):
    """How the walk may stand."""

    progress: Progress
    used: tuple[Fraction, ...]


_Ways = dict[_Way, dict[Memory, float]]
_Ending = tuple[Fraction, tuple[Fraction, ...]]
"""The hour of an arrival, and its totals."""


def worn_arrival(walk: Walk, total_count: int) -> Arrival:
    pacing = walk.pacing
    ways: _Ways = {_Way(Progress(), (Fraction(0),) * total_count): {pacing.start: 1.0}}
    endings: dict[_Ending, float] = defaultdict(float)
    nights, is_estimate = [], False
    for number in range(limits.TRIP_TURNS):
        ways = _after_turn(walk, number, ways, endings)
        chances = np.array([sum(each.values()) for each in ways.values()])
        if chances.sum() < _NEGLIGIBLE:
            break
        if (number + 1) % pacing.per_day == 0:
            at = [float(way.progress.step * walk.length + way.progress.into) for way in ways]
            nights.append(night_distance(np.array(at), chances, sum(endings.values())))
        if len(ways) > _MOST_WAYS:
            ways, is_estimate = _sample(ways), True
    else:
        raise too_long()
    chances = np.array(list(endings.values()))
    hours, *totals = (
        Endings(np.array(values, dtype=float), chances, 0.0)
        for values in zip(*((hour, *used) for hour, used in endings), strict=True)
    )
    extremes = float(hours.values.min()), None if ways else float(hours.values.max())
    day_hours = float(pacing.turn_hours * pacing.per_day)
    known = [night for night in nights if night is not None]
    return summed_up(hours, extremes, day_hours, known, totals)._replace(is_estimate=is_estimate)


def _after_turn(walk: Walk, number: int, ways: _Ways, endings: dict[_Ending, float]) -> _Ways:
    # Most paces differ only in what they leave to be remembered, and so move a walk alike.
    alike: dict[Pace, int] = {}
    choices = {
        memory: [
            (alike.setdefault(pace._replace(after=walk.pacing.start), len(alike)), pace.after, own)
            for pace, own in walk.pacing.paces(number, memory).items()
        ]
        for memory in {memory for each in ways.values() for memory in each}
    }
    paces = list(alike)
    onward: _Ways = defaultdict(lambda: defaultdict(float))
    for (progress, used), memories in ways.items():
        kind = walk.kind(progress)
        taking: dict[int, list[tuple[Memory, float]]] = defaultdict(list)
        for memory, chance in memories.items():
            for at, after, own in choices[memory]:
                if own[kind]:
                    taking[at].append((after, chance * float(own[kind])))
        for at, afters in taking.items():
            reached, hour = walk.turn(number, progress, paces[at])
            now_used = tuple(a + b for a, b in zip(used, paces[at].amounts, strict=True))
            if hour is not None:
                endings[hour, now_used] += sum(chance for _, chance in afters)
                continue
            remembered = onward[_Way(walk.without_spent_marks(reached), now_used)]
            for after, chance in afters:
                remembered[after] += chance
    return onward


def _sample(ways: _Ways) -> _Ways:
    """Ways picked at even steps through their chances, so that the same come each time."""
    in_order = sorted(ways.items(), key=lambda each: each[0].progress[:2])
    share = sum(sum(memories.values()) for _, memories in in_order) / _MOST_WAYS
    picked: _Ways = {}
    so_far = share / 2
    for way, memories in in_order:
        chance = sum(memories.values())
        times, so_far = divmod(so_far + chance, share)
        if times:
            picked[way] = {memory: own * times * share / chance for memory, own in memories.items()}
    return picked
