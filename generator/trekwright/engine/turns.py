"""One turn after another: what is rolled in each, and what the next one remembers."""

import random
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from fractions import Fraction
from itertools import product
from math import prod
from typing import TYPE_CHECKING, Generic, NamedTuple

from ..base.problems import Mistake
from ..model.flowers import Flower
from ..values.kinds import Value
from .draws import Draws
from .flowers import hex_chances, leads_to
from .markov import long_run
from .rolled_inputs import Found, next_to_roll, outcomes, unrolled
from .situation import Situation, Unrolled

if TYPE_CHECKING:
    from .evaluator import Evaluator


class Memory(NamedTuple):
    """The hex of each flower, and the value of each input that holds the turn before's."""

    hexes: tuple[int, ...]
    previous: tuple[Value, ...]


class RolledTurn(NamedTuple, Generic[Found]):
    found: Found
    memory: Memory
    situation: Situation
    totals: dict[str, int]
    """What came up for each input that was rolled."""


class Turns:
    """Turns in which `varying` inputs are rolled, moved or remembered. All else is `situation`.

    `draws` is shared with whatever else rolls the same tables, so that no row repeats among them.
    """

    def __init__(
        self,
        evaluator: "Evaluator",
        situation: Situation,
        varying: Collection[str],
        draws: Draws | None = None,
    ) -> None:
        self._evaluator = evaluator
        self._draws = draws or Draws()
        inputs = {key: each for key, each in evaluator.ruleset.inputs.items() if key in varying}
        self._flowers: dict[str, Flower] = {
            k: each.flower for k, each in inputs.items() if each.flower
        }
        self._previous = {key: each for key, each in inputs.items() if each.previous}
        self._rolled = inputs.keys() - self._flowers.keys() - self._previous.keys()
        self._situation = unrolled(situation, self._rolled)
        self.start = Memory(
            tuple(flower.start for flower in self._flowers.values()),
            tuple(situation.inputs[key] for key in self._previous),
        )

    def _situation_at(self, hexes: tuple[int, ...], memory: Memory) -> Situation:
        rows = (f.hexes[at - 1] for f, at in zip(self._flowers.values(), hexes, strict=True))
        return self._situation.given(
            [
                *zip(self._flowers, rows, strict=True),
                *zip(self._previous, memory.previous, strict=True),
            ]
        )

    def _remembered(self, hexes: tuple[int, ...], situation: Situation) -> Memory:
        values = []
        for each in self._previous.values():
            try:
                values.append(each.accept(self._evaluator.named(each.previous)(situation)))
            except Mistake as mistake:
                mistake.place = mistake.place or each.place
                raise
        return Memory(hexes, tuple(values))

    def step(
        self,
        memory: Memory,
        find: Callable[[Situation], Found],
        given: Collection[tuple[str, Value]] = (),
    ) -> dict[tuple[Found, Memory], Fraction]:
        """The chance of each thing found in the next turn, with what that turn leaves behind."""
        chances: dict[tuple[Found, Memory], Fraction] = defaultdict(Fraction)
        moves = map(hex_chances, self._flowers.values(), memory.hexes)
        for moved in product(*(each.items() for each in moves)):
            hexes = tuple(number for number, _ in moved)

            def both(here: Situation, hexes: tuple[int, ...] = hexes) -> tuple[Found, Memory]:
                return find(here), self._remembered(hexes, here)

            situation = self._situation_at(hexes, memory).given(given)
            found = outcomes(self._evaluator, both, situation, self._rolled)
            if not moved:
                return found
            for outcome, chance in found.items():
                chances[outcome] += chance * prod(own for _, own in moved)
        return chances

    def long_run(self, find: Callable[[Situation], Found]) -> dict[Found, Fraction]:
        steps: dict[Memory, dict[tuple[Found, Memory], Fraction]] = {}

        def onward(memory: Memory) -> dict[Memory, Fraction]:
            steps[memory] = self.step(memory, find)
            chances: dict[Memory, Fraction] = defaultdict(Fraction)
            for (_, after), chance in steps[memory].items():
                chances[after] += chance
            return chances

        found: dict[Found, Fraction] = defaultdict(Fraction)
        for memory, share in long_run(self.start, onward).items():
            for (value, _), chance in steps[memory].items():
                found[value] += share * chance
        return found

    def rolled(
        self, find: Callable[[Situation], Found], dice: random.Random
    ) -> Iterator["RolledTurn[Found]"]:
        """An endless run of turns."""
        memory = self.start
        while True:
            yield (turn := self.roll_turn(memory, find, dice))
            memory = turn.memory

    def roll_turn(
        self,
        memory: Memory,
        find: Callable[[Situation], Found],
        dice: random.Random,
        given: Collection[tuple[str, Value]] = (),
    ) -> "RolledTurn[Found]":
        """The turn that follows `memory`. An input is rolled only when something reads it."""
        hexes = tuple(
            leads_to(flower, number, flower.move(flower.dice.roll(dice)))
            for flower, number in zip(self._flowers.values(), memory.hexes, strict=True)
        )
        situation, totals = self._situation_at(hexes, memory).given(given), dict[str, int]()
        while True:
            try:
                found, after = find(situation), self._remembered(hexes, situation)
                return RolledTurn(found, after, situation, totals)
            except Unrolled as needed:
                key, die = next_to_roll(self._evaluator, needed.key, situation, self._rolled)
                totals[key] = self._draws.total(die.dice, die.without_repeats, dice)
                situation = situation.given([(key, die.value(totals[key]))])
