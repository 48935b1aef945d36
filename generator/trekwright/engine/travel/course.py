"""A journey's legs, with the paces at which they are travelled."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from ...base import limits
from ...base.problems import Mistake, OverLimit, listed
from ...model.maps import Inputs
from ...model.variables import Rule
from .pacing import Conditions, Pacing


class Leg(NamedTuple):
    inputs: Inputs
    """Its terrain, and whatever else holds along it."""
    length: Fraction
    name: str = ""
    """For messages."""


class Course(NamedTuple):
    legs: Sequence[Leg]
    kinds: Sequence[int]
    """Each leg's position among the pacing's kinds of ground."""
    pacing: Pacing

    def impassable_legs(self) -> list[Leg]:
        """Those that no roll on any day lets a traveller cross."""
        closed = set(self.kinds)
        for _, paces in self.pacing.every_pace():
            for pace in (each for each in paces if each.delay < self.pacing.turn_hours):
                closed = {kind for kind in closed if pace.hours[kind] is None}
            if not closed:
                break
        return [leg for leg, kind in zip(self.legs, self.kinds, strict=True) if kind in closed]

    def refuse_if_hopeless(self) -> None:
        if blocked := [leg.name for leg in self.impassable_legs()]:
            verb = "is" if len(blocked) == 1 else "are"
            raise Mistake(f"{listed(blocked)} {verb} impassable here, whatever is rolled.")
        if self.pacing.cycle > 1:
            return
        paces = [pace for _, each in self.pacing.every_pace() for pace in each]
        least = {
            kind: min(hours for pace in paces if (hours := pace.hours[kind]) is not None)
            for kind in set(self.kinds)
        }
        quickest = sum(leg.length * least[k] for leg, k in zip(self.legs, self.kinds, strict=True))
        if quickest > self.pacing.turn_hours * limits.TRIP_TURNS:
            raise too_long()


def plan_course(conditions: Conditions, legs: Sequence[Leg], totals: Sequence[Rule] = ()) -> Course:
    kinds: dict[Inputs, int] = {}
    positions = [kinds.setdefault(leg.inputs, len(kinds)) for leg in legs]
    return Course(legs, positions, Pacing(conditions, list(kinds), totals))


def joined(legs: Sequence[Leg]) -> list[Leg]:
    """With each run of like legs as one, which takes the same time."""
    runs = (list(run) for _, run in groupby(legs, lambda leg: leg.inputs))
    return [run[0]._replace(length=sum((leg.length for leg in run), Fraction(0))) for run in runs]


def too_long() -> OverLimit:
    return OverLimit(
        f"this trip may take more turns than the limit, {limits.TRIP_TURNS:,}. Split it up."
    )
