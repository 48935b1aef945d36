"""Turns rolled ahead, for an almanac.

What the almanac lists is rolled with the seed's own dice. All that only adds to it (a turn's other
rolls, links, the dice in a result) has dice of its own, so that it never changes what is listed.
"""

import random
from collections.abc import Collection, Iterator
from functools import cache
from itertools import count, islice
from typing import Any, NamedTuple

from ..base.markup import literal, plain
from ..base.problems import Mistake
from ..model.flowers import Flower
from ..model.ruleset import Ruleset
from ..model.variables import Rule
from ..values.kinds import Empty, Row, Value
from .evaluator import Evaluator
from .flowers import leads_to
from .rolled_inputs import unrolled
from .situation import UNROLLED, Situation, Unrolled
from .table_rolls import TableRoll, TableRoller, table_giving
from .turns import RolledTurn, Turns


class AlmanacEntry(NamedTuple):
    """What one thing is in one turn."""

    shown: str
    value: Value
    rulings: frozenset[str] = frozenset()
    finished_text: str = ""
    """`shown` with its dice and links rolled, if it has any."""
    then: tuple[TableRoll, ...] = ()
    is_used: bool = True
    """False for a roll that other rolls kept the turn's results from using."""


class Almanac(NamedTuple):
    listed: list[Rule | Flower]
    results: list[Rule]
    """The turn's results that its rolls decide."""
    held: dict[str, Value]
    """The inputs that those results read, and that keep their defaults."""
    days: list[list[list[AlmanacEntry]]]
    """For each turn of each day, an entry for each of `listed` and then for each of `results`."""


def roll_ahead(
    evaluator: Evaluator, situation: Situation, given: Collection[str], days: int, seed: str
) -> Almanac:
    roller = _AlmanacRoller(evaluator, situation, given, seed)
    turns, per_day = roller.turns(), evaluator.ruleset.turn.per_day
    by_day = [list(islice(turns, per_day)) for _ in range(days)]
    read = {key for rule in roller.results for key in rule.reads} - {*roller.varying, *given}
    read -= {each.key for each in evaluator.ruleset.day_counters(read)}
    held = {key: value for key, value in situation.inputs.items() if key in read}
    return Almanac([*roller.rules, *roller.flowers], roller.results, held, by_day)


def _results_of_rolls(ruleset: Ruleset, given: Collection[str]) -> list[Rule]:
    """Those that read a roll of the turn's, and wait for no dice that are rolled on request."""
    turn = ruleset.turn
    if turn.names_almanac:
        return []
    listed = {each.key for each in turn.almanac}
    on_request = {key for key, each in ruleset.inputs.items() if each.roll} - {*turn.rolls, *given}
    return [
        rule
        for rule in turn.show or ruleset.default_results()
        if ruleset.varying_by_turn(rule.reads, given) & set(turn.rolls)
        and not (rule.reads & on_request or rule.key in listed)
    ]


class _AlmanacRoller:
    def __init__(
        self, evaluator: Evaluator, situation: Situation, given: Collection[str], seed: str
    ) -> None:
        self._evaluator = evaluator
        self._ruleset = ruleset = evaluator.ruleset
        self.rules = [each for each in ruleset.turn.almanac if isinstance(each, Rule)]
        self.flowers = [each for each in ruleset.turn.almanac if isinstance(each, Flower)]
        self.results = _results_of_rolls(ruleset, given)
        listed_reads = {key for rule in self.rules for key in rule.reads}
        self._listed_rolls = ruleset.varying_by_turn(listed_reads, given)
        if not (self._listed_rolls or self.flowers):
            raise Mistake(
                f"{ruleset.name} has no weather to roll. An almanac needs a roll table or a flower "
                "that `roll`, under `turn`, names and that is not given a value."
            )
        reads = listed_reads.union(*(rule.reads for rule in self.results))
        self.varying = ruleset.varying_by_turn(reads, given)
        self._first_day = situation.inputs
        self._counters = [each for each in ruleset.inputs.values() if each.counts_days]
        self._dice, self._other_dice = random.Random(seed), random.Random(f"{seed}: results")
        behind = {key for each in reads for key in ruleset.inputs[each].rolled_with}
        held = {*given, *(reads | behind) - self.varying}
        self._roller = TableRoller(evaluator, random.Random(f"{seed}: text"), held)
        self._listed_turns = Turns(evaluator, situation, self._listed_rolls, self._roller.draws)
        self._whole_turns = Turns(evaluator, situation, self.varying, self._roller.draws)

    def turns(self) -> Iterator[list[AlmanacEntry]]:
        walks = [self._walk(flower) for flower in self.flowers]
        memory, whole_memory = self._listed_turns.start, self._whole_turns.start
        for number in count():
            day = number // self._ruleset.turn.per_day
            today = [(x.key, x.after_days(self._first_day[x.key], day)) for x in self._counters]
            listed = self._listed_turns.roll_turn(memory, self._listed_entries, self._dice, today)
            inputs = listed.situation.inputs
            known = [(k, inputs[k]) for k in self._listed_rolls if inputs[k] is not UNROLLED]
            whole = self._whole_turns.roll_turn(
                whole_memory, self._result_entries, self._other_dice, [*today, *known]
            )
            memory, whole_memory = listed.memory, whole.memory
            unused = self._unused(whole)
            entries = [
                entry._replace(is_used=rule.key not in unused)
                for rule, entry in zip(self.rules, listed.found, strict=True)
            ]
            turn = whole._replace(totals=listed.totals | whole.totals)
            yield self._finished([*entries, *map(next, walks), *whole.found], turn)

    def _entry(self, rule: Rule, situation: Situation) -> AlmanacEntry:
        shown, (value, cited) = self._evaluator.shown(rule, situation)
        return AlmanacEntry(shown, value, cited)

    def _listed_entries(self, situation: Situation) -> tuple[AlmanacEntry, ...]:
        return tuple(self._entry(rule, situation) for rule in self.rules)

    def _result_entries(self, situation: Situation) -> tuple[AlmanacEntry, ...]:
        """A result that the ruleset has no answer for is a dash, as in the companion."""
        entries = []
        for rule in self.results:
            try:
                entries.append(self._entry(rule, situation))
            except Mistake:
                entries.append(AlmanacEntry("–", Empty("–")))
        return tuple(entries)

    def _walk(self, flower: Flower) -> Iterator[AlmanacEntry]:
        number = flower.start
        while True:
            number = leads_to(flower, number, flower.move(flower.dice.roll(self._dice)))
            row = flower.hexes[number - 1]
            yield AlmanacEntry(row.name, row, flower.rulings)

    def _finished(self, entries: list[AlmanacEntry], turn: RolledTurn[Any]) -> list[AlmanacEntry]:
        """A result's dice and links are rolled, once however many rules show that result."""
        with_totals = cache(self._roller.with_totals)
        rolls: dict[str, TableRoll] = {}

        def finished(entry: AlmanacEntry) -> AlmanacEntry:
            if not isinstance(entry.value, Row):
                return entry
            if key := table_giving(entry.value, turn):
                if key not in rolls:
                    rolls[key] = self._roller.finish(key, turn)
                    entry = entry._replace(then=tuple(rolls[key].then))
                words = rolls[key].result
            else:
                words = with_totals(entry.shown)
            is_changed = words != plain(entry.shown)
            return entry._replace(finished_text=literal(words)) if is_changed else entry

        return [finished(entry) for entry in entries]

    def _unused(self, turn: RolledTurn[Any]) -> set[str]:
        """The rolls that each result which could use them passed over because of another roll.

        With `if(check = 1, encounter, 'Nothing')` and a check of 4, that is `encounter`.
        """
        could_use: set[str] = set()
        used: set[str] = set()
        for rule in self.results:
            rolls = rule.reads & self.varying
            could_use |= rolls
            used |= self._rolls_read(rule, turn.situation, rolls) or rolls
        return could_use - {key for each in used for key in self._ruleset.inputs[each].rolled_with}

    def _rolls_read(self, rule: Rule, situation: Situation, rolls: frozenset[str]) -> set[str]:
        read: set[str] = set()
        while True:
            try:
                self._evaluator.result(rule, unrolled(situation, rolls - read))
            except Unrolled as needed:
                read.add(needed.key)
                continue
            except Mistake:
                pass
            return read
