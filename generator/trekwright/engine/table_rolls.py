"""Rolling on a roll table: following a row's links, and rolling the dice in its text."""

import random
from collections.abc import Collection
from typing import Any, NamedTuple

from ..base import limits
from ..base.markup import plain
from ..base.problems import OverLimit
from ..base.recursion import allow_depth
from ..model.tables import Link, RollColumn, RollTable, Wording
from ..values.dice import Dice
from ..values.dice_text import dice_in
from ..values.kinds import Row, Value
from ..values.link_text import filled
from ..values.showing import show
from .draws import Draws
from .evaluator import Evaluator
from .rolled_inputs import Die, column_of, die_of, modifier_of, next_to_roll, unrolled
from .situation import Situation, Unrolled
from .turns import RolledTurn


class TableRoll(NamedTuple):
    """One roll, in plain words, with the results of its links in their places."""

    table: str
    dice: str
    total: int | None
    """None for a rule, which has no dice of its own."""
    result: str
    details: list[tuple[str, str]]
    then: list["TableRoll"]
    """The rolls behind it, and those that its row links to."""
    is_in_text: bool = False
    """Its result is already part of the text of the roll that led to it."""


class TableRoller:
    """Rolls a ruleset's tables with one source of chance.

    Where a link's column or modifier depends on a roll that is not `held` and has not been made,
    that roll is made first, once for all the links of one result.
    """

    def __init__(self, evaluator: Evaluator, source: random.Random, held: Collection[str]) -> None:
        self._evaluator = evaluator
        self._ruleset = ruleset = evaluator.ruleset
        self._source = source
        self.draws = Draws()
        self._on_demand = {k for k, each in ruleset.inputs.items() if each.is_rolled} - set(held)
        self._made_on_demand: dict[tuple[str, Die], Value] = {}
        self._rolls = 0
        allow_depth(limits.LINK_DEPTH)

    def roll(self, link: Link, turn: RolledTurn[Any], added: int = 0) -> TableRoll:
        """A new roll, made after those of the turn."""
        return self._roll(link, self._afresh(turn), 0, added)

    def finish(self, key: str, turn: RolledTurn[Any]) -> TableRoll:
        """A roll that the turn has made, of a table or of an input that is dice."""
        evaluator, total = self._evaluator, turn.totals[key]
        dice = die_of(evaluator, key, turn.situation).dice
        if not (table := self._ruleset.roll_tables.get(key)):
            title = plain(self._ruleset.inputs[key].title)
            return TableRoll(title, dice.label, total, show(turn.situation.inputs[key]), [], [])
        column = column_of(evaluator, table, turn.situation)
        return self._finished(table, column, dice, total, self._afresh(turn), 0)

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

    def _afresh(self, turn: RolledTurn[Any]) -> Situation:
        self._made_on_demand.clear()
        return unrolled(turn.situation, self._on_demand - turn.totals.keys())

    def _roll(self, link: Link, situation: Situation, depth: int, added: int = 0) -> TableRoll:
        self._rolls += 1
        if self._rolls > limits.STEPS:
            raise OverLimit("these rolls and their links pass the limit of a million steps.")
        evaluator, table = self._evaluator, self._ruleset.roll_tables[link.table]
        if depth > limits.LINK_DEPTH:
            message = f"this roll passes the limit of {limits.LINK_DEPTH} links within links."
            raise OverLimit(message, table.place)
        while True:
            try:
                at = link.column
                column = column_of(evaluator, table, situation) if at is None else table.columns[at]
                dice = column.dice.plus(modifier_of(evaluator, table, situation) + added)
                break
            except Unrolled as needed:
                situation = situation.given([self._made(needed.key, situation)])
        total = self.draws.total(dice, None if table.repeats else column, self._source)
        return self._finished(table, column, dice, total, situation, depth)

    def _made(self, needed: str, situation: Situation) -> tuple[str, Value]:
        key, die = next_to_roll(self._evaluator, needed, situation, self._ruleset.inputs)
        if (key, die) not in self._made_on_demand:
            total = self.draws.total(die.dice, die.without_repeats, self._source)
            self._made_on_demand[key, die] = die.value(total)
        return key, self._made_on_demand[key, die]

    def _finished(
        self,
        table: RollTable,
        column: RollColumn,
        dice: Dice,
        total: int,
        situation: Situation,
        depth: int,
    ) -> TableRoll:
        entry = column.nearest_entry(total)
        inside = situation.given([(table.key, entry.row)]) if table.has_links else situation
        then: list[TableRoll] = []

        def text_of(wording: Wording) -> str:
            words = self.with_totals(wording.text)
            rolls = [self._roll(link, inside, depth + 1) for link in wording.links]
            then.extend(each._replace(is_in_text=True) for each in rolls)
            return filled(words, (each.result for each in rolls)) if rolls else words

        result, *texts = [text_of(wording) for wording in table.wordings_of(entry)]
        headers = (plain(detail.header) for detail in entry.row.details)
        then += [self._roll(link, inside, depth + 1) for link in table.links_after(entry)]
        details = list(zip(headers, texts, strict=True))
        return TableRoll(plain(column.title), dice.label, total, result, details, then)


def table_giving(value: Value, turn: RolledTurn[Any]) -> str | None:
    """The key of the roll table on which this very row came up in the turn."""
    rolled = (key for key in turn.totals if turn.situation.inputs[key] is value)
    return next(rolled, None) if isinstance(value, Row) else None
