"""A trip's legs, and what each turn's rolls make of them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from ..base import limits
from ..base.markup import plain
from ..base.problems import Mistake, OverLimit, listed, quoted
from ..engine.evaluator import Evaluator
from ..engine.markov import explore
from ..engine.situation import Situation
from ..engine.turns import Memory, Turns
from ..formula.operators import as_number
from ..model.turn import Trip
from ..model.variables import Rule
from ..values.choices import Choices
from ..values.kinds import Text, Value, read_number
from ..values.showing import show

_SECOND = Fraction(1, 3600)
_LARGEST = 10**9
"""Of lengths and hours, so that floating point holds them well."""


class Leg(NamedTuple):
    value: Value
    length: Fraction


class Pace(NamedTuple):
    """One way in which a turn can fall."""

    hours: tuple[Fraction | None, ...]
    """For one unit of each leg. None is impassable."""
    delay: Fraction
    after: Memory


class Course(NamedTuple):
    legs: Sequence[Leg]
    turn_hours: Fraction
    day_hours: Fraction
    start: Memory
    paces: dict[Memory, dict[Pace, list[Fraction]]]
    """After each memory, each pace with its chance for a turn that begins on each leg."""


def read_leg(trip: Trip, written: str) -> Leg:
    """`Forest`, or `Forest:3`."""
    name, colon, count = written.rpartition(":")
    if not colon or (isinstance(kind := trip.legs.kind, Choices) and kind.named(Text(written))):
        name, count = written, "1"
    length = read_number(count)
    if length is None or not Fraction(1, 10**6) <= length <= _LARGEST:
        raise Mistake(
            f"in {quoted(written)}, a length belongs after the colon: "
            f"a number from 0.000001 to {_LARGEST:,}."
        )
    return Leg(trip.legs.accept(Text(name.strip())), length)


def plan_course(
    evaluator: Evaluator,
    trip: Trip,
    legs: Sequence[Leg],
    situation: Situation,
    given: Collection[str],
) -> Course:
    ruleset = evaluator.ruleset
    key, kinds = trip.legs.key, list(dict.fromkeys(leg.value for leg in legs))

    def hours(rule: Rule | None, here: Situation) -> Fraction | None:
        number = as_number(evaluator.result(rule, here).value) if rule else Fraction(0)
        if rule and number is not None and not 0 <= number <= _LARGEST:
            raise Mistake(
                f"this is {show(number)} hours, and a time must be from 0 to {_LARGEST:,}.",
                rule.place,
            )
        return number

    clock = ruleset.turn.hours
    assert clock
    turn_hours = hours(clock, situation.given([(key, kinds[0])]))
    if turn_hours is None or turn_hours < _SECOND:
        raise Mistake("a turn must last at least a second.", clock.place)

    def find(here: Situation) -> tuple[tuple[Fraction | None, ...], Fraction | None]:
        if hours(clock, here) != turn_hours:
            raise Mistake(
                "a trip needs turns of one length, and this changes with a roll or a leg. "
                "Give the longest here, and put the hours lost in the trip's `delay`.",
                clock.place,
            )
        each = tuple(hours(trip.hours, here.given([(key, kind)])) for kind in kinds)
        return each, hours(trip.delay, here)

    reads = trip.hours.reads | clock.reads | (trip.delay.reads if trip.delay else frozenset())
    turns = Turns(evaluator, situation, ruleset.varying_by_turn(reads, {*given, key}))
    positions = [kinds.index(leg.value) for leg in legs]
    paces: dict[Memory, dict[Pace, list[Fraction]]] = {}

    def onward(memory: Memory) -> list[Memory]:
        by_kind: dict[Pace, list[Fraction]] = defaultdict(lambda: [Fraction(0)] * len(kinds))
        for at, kind in enumerate(kinds):
            for ((each, delay), after), chance in turns.step(memory, find, [(key, kind)]).items():
                lost = turn_hours if delay is None else min(delay, turn_hours)
                by_kind[Pace(each, lost, after)][at] += chance
        paces[memory] = {
            pace._replace(hours=tuple(pace.hours[at] for at in positions)): [
                chances[at] for at in positions
            ]
            for pace, chances in by_kind.items()
        }
        return [pace.after for pace in by_kind]

    explore(turns.start, onward)
    course = Course(legs, turn_hours, turn_hours * ruleset.turn.per_day, turns.start, paces)
    _refuse_hopeless(course)
    return course


def leg_name(course: Course, at: int) -> str:
    return f"{plain(show(course.legs[at].value))} (leg {at + 1})"


def too_long() -> OverLimit:
    return OverLimit(
        f"this trip may take more turns than the limit, {limits.TRIP_TURNS:,}. Split it up."
    )


def _refuse_hopeless(course: Course) -> None:
    moving = [p for each in course.paces.values() for p in each if p.delay < course.turn_hours]
    blocked, least = [], Fraction(0)
    for at, leg in enumerate(course.legs):
        if times := [hours for pace in moving if (hours := pace.hours[at]) is not None]:
            least += leg.length * min(times)
        else:
            blocked.append(leg_name(course, at))
    if blocked:
        verb = "is" if len(blocked) == 1 else "are"
        raise Mistake(f"{listed(blocked)} {verb} impassable here, whatever is rolled.")
    if least > course.turn_hours * limits.TRIP_TURNS:
        raise too_long()
