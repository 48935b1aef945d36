"""Rolling on a table or a flower, following links and rolling the dice in results."""

import random
from collections.abc import Collection, Iterator
from typing import NamedTuple

from ..base import limits
from ..base.markup import id_key, plain
from ..base.problems import Mistake, OverLimit, quoted, suggestion
from ..engine.evaluator import Evaluator
from ..engine.flowers import leads_to
from ..engine.situation import Situation
from ..engine.tables import current_column
from ..engine.turns import Turns
from ..model.flowers import Flower
from ..model.tables import Entry, RollColumn, RollTable
from ..values.dice import Dice
from ..values.dice_text import dice_in
from ..values.kinds import Row
from ..values.showing import show


class Rolled(NamedTuple):
    table: str
    dice: str
    total: int
    result: str
    details: list[tuple[str, str]]
    then: list["Rolled"]
    """The rolls that this one's row links to."""


class TableRoller:
    def __init__(
        self,
        evaluator: Evaluator,
        situation: Situation,
        given: Collection[str],
        source: random.Random,
    ) -> None:
        self._evaluator = evaluator
        self._situation = situation
        self._given = given
        self._source = source
        ruleset = evaluator.ruleset
        self._tables = {k: t for k, t in ruleset.tables.items() if isinstance(t, RollTable)}
        self._flowers = {k: f for k, f in ruleset.printed.items() if isinstance(f, Flower)}
        self._columns = {
            id_key(column.id): (table.dice, column)
            for table in self._tables.values()
            for column in table.columns
        }
        self._rolls = 0

    def rolls(self, name: str, modifier: int) -> Iterator[Rolled]:
        """An endless run of rolls. A flower goes on from where the last one left it."""
        key = id_key(name)
        if key in self._flowers:
            if modifier:
                raise Mistake(f"{name} is a flower, whose roll takes no modifier.")
            return self._moves(self._flowers[key])
        if (table := self._tables.get(key)) and table.across:
            return self._across(table, table.across, modifier)
        if not table and key not in self._columns:
            ids = (thing.id for thing in (*self._tables.values(), *self._flowers.values()))
            raise Mistake(
                f"{quoted(name)} is not a roll table or a flower. {suggestion(name, ids)}"
            )
        dice, column = (table.dice, table.columns[0]) if table else self._columns[key]
        return iter(lambda: self._roll(dice, column, modifier), None)

    def _across(self, table: RollTable, across: str, modifier: int) -> Iterator[Rolled]:
        """Whatever chooses the column is rolled too, unless it is given."""
        evaluator, ruleset = self._evaluator, self._evaluator.ruleset
        varying = ruleset.varying(ruleset.analysis.reads[across], self._given) - {table.key}
        fresh = {key for key in varying if not ruleset.inputs[key].previous}
        turns = Turns(evaluator, self._situation, fresh)
        title = plain(ruleset.variable(across).title)
        for value in turns.rolled(lambda here: evaluator.value(across, here), self._source):
            rolled = self._roll(table.dice, current_column(table, value), modifier)
            yield rolled._replace(details=[(title, plain(show(value))), *rolled.details])

    def _roll(self, dice: Dice, column: RollColumn, modifier: int = 0) -> Rolled:
        self._rolls += 1
        if self._rolls > limits.STEPS:
            raise OverLimit("these rolls and their links pass the limit of a million steps.")
        total = dice.roll(self._source) + modifier
        entry = column.entry(total) or _nearest(column, total)
        label = f"{dice.label}{modifier:+}" if modifier else dice.label
        rolled = self._result(column.title, label, total, entry.row)
        return rolled._replace(then=[self._roll(*self._columns[link]) for link in entry.links])

    def _moves(self, flower: Flower) -> Iterator[Rolled]:
        number, word = flower.start, self._evaluator.ruleset.words["hex"]
        while True:
            total = flower.dice.roll(self._source)
            number = leads_to(flower, number, flower.move(total))
            rolled = self._result(flower.title, flower.dice.label, total, flower.hexes[number - 1])
            yield rolled._replace(details=[(plain(word), str(number)), *rolled.details])

    def _result(self, title: str, dice: str, total: int, row: Row) -> Rolled:
        name = self._with_totals(row.name)
        details = [(plain(each.header), self._with_totals(each.text)) for each in row.details]
        return Rolled(plain(title), dice, total, name, details, [])

    def _with_totals(self, text: str) -> str:
        """`2d6 wolves` becomes `7 (2d6) wolves`."""
        words, pieces, done = plain(text), [], 0
        for found in dice_in(words):
            pieces += [
                words[done : found.start],
                f"{found.dice.roll(self._source)} ({found.written})",
            ]
            done = found.start + len(found.written)
        return "".join([*pieces, words[done:]])


def _nearest(column: RollColumn, total: int) -> Entry:
    """A modifier can take a total past the last row, which then counts."""

    def distance(entry: Entry) -> int:
        return min(abs(end - total) for totals in entry.ranges for end in totals if end is not None)

    return min(column.entries, key=distance)
