"""A walk along steps of one length, turn by turn and exactly, with the marks that it leaves."""

from collections import Counter
from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from ...base import limits
from .course import too_long
from .pacing import Pace, Pacing


class Step(NamedTuple):
    kinds: tuple[int, ...]
    """Its position among the pacing's kinds of ground, for each count of marks added to it."""
    border: Hashable = None
    """If its marks are followed."""


class Mark(NamedTuple):
    border: Hashable
    added: int
    nights: int
    """Since it was last crossed, or last lost a mark."""
    kind: int


class Progress(NamedTuple):
    step: int = 0
    into: Fraction = Fraction(0)
    """How far along that step."""
    marks: frozenset[Mark] = frozenset()


class Walk:
    def __init__(self, pacing: Pacing, steps: Sequence[Step], length: Fraction) -> None:
        self.pacing = pacing
        self.steps = steps
        self.length = length

    def kind(self, progress: Progress) -> int:
        kinds, border = self.steps[progress.step]
        return kinds[next((each.added for each in progress.marks if each.border == border), 0)]

    def turn(self, number: int, progress: Progress, pace: Pace) -> tuple[Progress, Fraction | None]:
        """How things stand after a turn and any night that follows it, and the hour of arrival."""
        turn_hours = self.pacing.turn_hours
        left = turn_hours - pace.delay
        while pace.delay < turn_hours and (hours := pace.hours[self.kind(progress)]) is not None:
            if (needed := (self.length - progress.into) * hours) > left:
                progress = progress._replace(into=progress.into + left / hours)
                break
            left, progress = left - needed, self._crossed(progress, pace)
            if progress.step == len(self.steps):
                return progress, (number + 1) * turn_hours - left
        if progress.marks and (number + 1) % self.pacing.per_day == 0:
            faded = (_after_a_night(each, pace) for each in progress.marks)
            progress = progress._replace(marks=frozenset(each for each in faded if each.added))
        return progress, None

    def _crossed(self, progress: Progress, pace: Pace) -> Progress:
        (kinds, border), marks = self.steps[progress.step], progress.marks
        if border is not None:
            kind = self.kind(progress)
            added = min(kinds.index(kind) + pace.wear[kind].gain, len(kinds) - 1)
            marks = frozenset(each for each in marks if each.border != border)
            marks |= {Mark(border, added, 0, kinds[added])} if added > 0 else set()
        return Progress(progress.step + 1, Fraction(0), marks)

    def without_spent_marks(self, progress: Progress) -> Progress:
        """Without the marks of the borders that will not be crossed again."""
        ahead = (x for x in progress.marks if self._last_crossing[x.border] >= progress.step)
        return progress._replace(marks=frozenset(ahead))

    @cached_property
    def _last_crossing(self) -> dict[Hashable, int]:
        return {step.border: at for at, step in enumerate(self.steps)}

    def held(self) -> tuple[Progress, Fraction | None]:
        """How a walk ends in which nothing is rolled. With no hour, it never arrives."""
        pacing, progress, memory, seen = self.pacing, Progress(), self.pacing.start, set()
        for number in range(limits.TRIP_TURNS):
            kind = self.kind(progress)
            pace = next(each for each, own in pacing.paces(number, memory).items() if own[kind])
            before, memory = progress, pace.after
            progress, hours = self.turn(number, progress, pace)
            if hours is not None:
                return progress, hours
            if progress[:2] == before[:2]:
                if (state := (progress, memory, number % (pacing.cycle * pacing.per_day))) in seen:
                    return progress, None
                seen.add(state)
        raise too_long()


def _after_a_night(mark: Mark, pace: Pace) -> Mark:
    fade_nights = pace.wear[mark.kind].fade_nights
    if fade_nights is None:
        return mark
    if mark.nights + 1 >= fade_nights:
        return mark._replace(added=mark.added - 1, nights=0)
    return mark._replace(nights=mark.nights + 1)


class HeldTimes:
    """The time of many walks in which nothing is rolled, and no border is crossed twice."""

    def __init__(self, pacing: Pacing, length: Fraction) -> None:
        self._pacing, self._length = pacing, length
        first, *others = pacing.paces(0, pacing.start)
        is_steady = not (others or first.delay or first.after != pacing.start or pacing.cycle > 1)
        self._steady_hours = first.hours if is_steady else None

    def of(self, kinds: Sequence[int]) -> Fraction | None:
        if not kinds:
            return Fraction(0)
        if self._steady_hours is None:
            return Walk(self._pacing, [Step((kind,)) for kind in kinds], self._length).held()[1]
        total = Fraction(0)
        for kind, count in Counter(kinds).items():
            if (hours := self._steady_hours[kind]) is None:
                return None
            total += hours * count
        return total * self._length
