"""What each turn's rolls make of each kind of ground."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple, TypeVar

from ...base import limits
from ...base.problems import Mistake
from ...formula.operators import as_number
from ...model.maps import Inputs
from ...model.turn import Borders, Trip
from ...model.variables import Rule
from ...values.kinds import NO, YES
from ...values.showing import show
from ..evaluator import Evaluator
from ..markov import check_state_count, explore
from ..situation import Situation
from ..turns import Memory, Turns

_SECOND = Fraction(1, 3600)
LARGEST = 10**9
"""Of lengths and hours, so that floating point holds them well."""

_Found = TypeVar("_Found")


class Conditions(NamedTuple):
    """What holds for a whole journey."""

    evaluator: Evaluator
    trip: Trip
    situation: Situation
    given: frozenset[str]
    """What is not to be rolled."""

    def held(self) -> "Conditions":
        """With every roll held at its default."""
        return self._replace(given=self.given.union(self.evaluator.ruleset.inputs))

    def with_each_count_of_marks(self, inputs: Inputs) -> list[Inputs]:
        """A step's inputs, with no marks added to its border, with one, and so on to the most."""
        assert self.trip.borders
        marks = self.trip.borders.marks
        first = as_number(dict(inputs).get(marks.key, self.situation.inputs[marks.key]))
        counts = ((first or Fraction(0)) + added for added in range(len(marks.options)))
        kept = [count for at, count in enumerate(counts) if not at or count < len(marks.options)]
        return [tuple((dict(inputs) | {marks.key: count}).items()) for count in kept]

    def reads(self) -> set[str]:
        """The inputs on which a time can depend."""
        ruleset = self.evaluator.ruleset
        read = _reads([self.trip.hours, self.trip.delay, ruleset.turn.hours])
        varying = ruleset.varying_by_turn(read, self.given)
        return read.union(*(ruleset.inputs[key].rolled_with for key in varying))


class Wear(NamedTuple):
    """What a turn does to a border."""

    gain: int
    fade_nights: Fraction | None


class Pace(NamedTuple):
    """One way in which a turn can fall."""

    hours: tuple[Fraction | None, ...]
    """For one unit of each kind of ground. None is impassable."""
    delay: Fraction
    amounts: tuple[Fraction, ...]
    """What it adds to each total."""
    wear: tuple[Wear, ...]
    """For each kind of ground, if borders are followed."""
    after: Memory


Paces = dict[Pace, list[Fraction]]
"""Each pace, with its chance for a turn that begins on each kind of ground."""


def only(inputs: Inputs, keys: Collection[str]) -> Inputs:
    return tuple(each for each in inputs if each[0] in keys)


def _reads(rules: Iterable[Rule | None]) -> set[str]:
    return {key for rule in rules if rule for key in rule.reads}


class Pacing:
    """The paces of a journey over some kinds of ground, each of which is a set of inputs.

    A turn's dice, delay and totals go by the ground on which it begins.
    """

    def __init__(
        self,
        conditions: Conditions,
        kinds: Sequence[Inputs],
        totals: Sequence[Rule] = (),
        borders: Borders | None = None,
    ) -> None:
        self._evaluator, self._trip, situation, given = conditions
        self._situation, self._totals, self._borders = situation, totals, borders
        ruleset = self._evaluator.ruleset
        assert ruleset.turn.hours
        self._clock = ruleset.turn.hours
        self.rulings: set[str] = set()
        """Those that the times so far rest on."""

        at_start = _reads([self._clock, self._trip.delay, *totals])
        along = _reads([self._trip.hours, *([borders.gain, borders.fade] if borders else [])])
        keys = [{key for key, _ in kind} for kind in kinds]
        varying = ruleset.varying_by_turn(at_start | along, given | set.intersection(*keys))
        at_start = at_start.union(*(ruleset.inputs[key].rolled_with for key in varying))
        # What only some kinds set is put back on the others, unless it is rolled there.
        usual = {key: situation.inputs[key] for key in sorted(set().union(*keys) - varying)}
        whole = [tuple((usual | dict(kind)).items()) for kind in kinds]
        self._varying, self._turns = varying, Turns(self._evaluator, situation, varying)
        self._starts = _positions(only(kind, at_start) for kind in whole)
        self._grounds = _positions(only(kind, along) for kind in whole)
        self._kind_count = len(kinds)
        self._counters = ruleset.day_counters(at_start | along)
        self._known: dict[tuple[int, Memory], Paces] = {}
        self._memories: set[Memory] = set()

        self.start = self._turns.start
        self.is_certain = all(ruleset.inputs[key].previous for key in varying)
        """Nothing is rolled."""
        self.per_day = ruleset.turn.per_day
        self.cycle = lcm(*(len(each.options) for each in self._counters))
        """After so many days, every input that counts them is back where it began."""
        turn_hours = self._hours(self._clock, situation.given(whole[0]))
        if turn_hours is None or turn_hours < _SECOND:
            raise Mistake("a turn must last at least a second.", self._clock.place)
        self.turn_hours = turn_hours

    def paces(self, turn: int, memory: Memory) -> Paces:
        """For a turn of the journey, counting from 0."""
        case = (turn // self.per_day % self.cycle, memory)
        if (known := self._known.get(case)) is None:
            self._memories.add(memory)
            check_state_count(len(self._memories))
            known = self._known[case] = self._paces(*case)
        return known

    def every_pace(self) -> Iterator[tuple[Memory, Paces]]:
        """Day by day through the cycle, those of each memory that can come about."""
        memories = [self.start]
        for day in range(min(self.cycle, limits.TRIP_TURNS)):
            turn = day * self.per_day

            def onward(memory: Memory, turn: int = turn) -> list[Memory]:
                return [pace.after for pace in self.paces(turn, memory)]

            memories = list(explore(memories, onward))
            yield from ((memory, self.paces(turn, memory)) for memory in memories)

    def _paces(self, day: int, memory: Memory) -> Paces:
        inputs = self._situation.inputs
        today = [(each.key, each.after_days(inputs[each.key], day)) for each in self._counters]
        paces: Paces = defaultdict(lambda: [Fraction(0)] * self._kind_count)
        for start, kinds in self._starts.items():

            def find(here: Situation, start: Inputs = start) -> Pace:
                return self._pace(here, here.given(start))

            unrolled = [*today, *(each for each in start if each[0] not in self._varying)]
            for (pace, after), chance in self._turns.step(memory, find, unrolled).items():
                chances = paces[pace._replace(after=after)]
                for kind in kinds:
                    chances[kind] = chance
        return dict(paces)

    def _pace(self, here: Situation, at_start: Situation) -> Pace:
        if self._hours(self._clock, at_start) != self.turn_hours:
            raise Mistake(
                "a trip needs turns of one length, and this changes with a roll or a leg. "
                "Give the longest here, and put the hours lost in the trip's `delay`.",
                self._clock.place,
            )
        hours = self._by_kind(lambda there: self._hours(self._trip.hours, there), here)
        delay = self._hours(self._trip.delay, at_start) if self._trip.delay else Fraction(0)
        return Pace(
            hours,
            self.turn_hours if delay is None else min(delay, self.turn_hours),
            tuple(self._number(rule, at_start) or Fraction(0) for rule in self._totals),
            self._by_kind(self._wear, here) if self._borders else (),
            self.start,
        )

    def _by_kind(self, find: Callable[[Situation], _Found], here: Situation) -> tuple[_Found, ...]:
        found: dict[int, _Found] = {}
        for ground, kinds in self._grounds.items():
            found |= dict.fromkeys(kinds, find(here.given(ground)))
        return tuple(found[kind] for kind in range(self._kind_count))

    def _hours(self, rule: Rule, here: Situation) -> Fraction | None:
        value, cited = self._evaluator.result(rule, here)
        self.rulings |= cited
        number = as_number(value)
        if number is not None and not 0 <= number <= LARGEST:
            raise Mistake(
                f"this is {show(number)} hours, and a time must be from 0 to {LARGEST:,}.",
                rule.place,
            )
        return number

    def _number(self, rule: Rule, here: Situation) -> Fraction | None:
        """Yes counts as 1, and no as 0."""
        value = self._evaluator.result(rule, here).value
        try:
            number = Fraction(value is YES) if value is YES or value is NO else as_number(value)
        except Mistake as mistake:
            raise Mistake(mistake.message, mistake.place or rule.place) from mistake
        if number is not None and abs(number) > LARGEST:
            raise Mistake(f"this is {show(number)}, past the limit of {LARGEST:,}.", rule.place)
        return number

    def _wear(self, here: Situation) -> Wear:
        assert self._borders
        _, gain, fade = self._borders
        marks = (self._number(gain, here) or Fraction(0)) if gain else Fraction(1)
        if gain and marks.denominator > 1:
            raise Mistake(f"this is {show(marks)}, and marks are whole numbers.", gain.place)
        return Wear(int(marks), self._number(fade, here) if fade else None)


def _positions(items: Iterable[Inputs]) -> dict[Inputs, list[int]]:
    positions = defaultdict(list)
    for at, item in enumerate(items):
        positions[item].append(at)
    return positions
