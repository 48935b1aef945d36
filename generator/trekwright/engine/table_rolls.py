"""Rolling on a roll table: following a row's links, and rolling the dice in its text."""

import random
from typing import NamedTuple

from ..base import limits
from ..base.markup import id_key, plain
from ..base.problems import OverLimit
from ..model.ruleset import Ruleset
from ..model.tables import Entry, RollColumn, RollTable
from ..values.dice import Dice
from ..values.dice_text import dice_in
from ..values.kinds import Row


class TableRoll(NamedTuple):
    """One roll, in plain words."""

    table: str
    dice: str
    total: int
    result: str
    details: list[tuple[str, str]]
    then: list["TableRoll"]
    """The rolls that this one's row links to."""


class TableRoller:
    """Rolls a ruleset's tables with one source of chance."""

    def __init__(self, ruleset: Ruleset, source: random.Random) -> None:
        self._source = source
        self._rolls = 0
        self.columns = {
            id_key(column.id): (table.dice, column)
            for table in ruleset.tables.values()
            if isinstance(table, RollTable)
            for column in table.columns
        }

    def roll(self, dice: Dice, column: RollColumn, modifier: int = 0) -> TableRoll:
        self._rolls += 1
        if self._rolls > limits.STEPS:
            raise OverLimit("these rolls and their links pass the limit of a million steps.")
        total = dice.roll(self._source) + modifier
        entry = column.entry(total) or _nearest_entry(column, total)
        label = f"{dice.label}{modifier:+}" if modifier else dice.label
        rolled = self.of_row(column.title, label, total, entry.row)
        return rolled._replace(then=self.follow(entry))

    def follow(self, entry: Entry) -> list[TableRoll]:
        return [self.roll(*self.columns[link]) for link in entry.links]

    def of_row(self, title: str, dice: str, total: int, row: Row) -> TableRoll:
        name = self.with_totals(row.name)
        details = [(plain(each.header), self.with_totals(each.text)) for each in row.details]
        return TableRoll(plain(title), dice, total, name, details, [])

    def with_totals(self, text: str) -> str:
        """`2d6 wolves` becomes `7 (2d6) wolves`."""
        words, pieces, done = plain(text), [], 0
        for found in dice_in(words):
            total = found.dice.roll(self._source)
            pieces += [words[done : found.start], f"{total} ({found.written})"]
            done = found.start + len(found.written)
        return "".join([*pieces, words[done:]])


def _nearest_entry(column: RollColumn, total: int) -> Entry:
    """A modifier can take a total past the last row, which then counts."""

    def distance(entry: Entry) -> int:
        return min(abs(end - total) for totals in entry.ranges for end in totals if end is not None)

    return min(column.entries, key=distance)
