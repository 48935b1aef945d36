"""Every way in which the links of roll tables can be followed, with its exact chance."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from ..base.problems import Mistake
from ..model.links import endless_circle, inputs_behind_links, inputs_of_roll
from ..model.tables import Entry, Link, RollColumn, RollTable
from ..values.branching import Endless, average_counts
from ..values.kinds import Value
from .evaluator import Evaluator
from .rolled_inputs import Die, column_of, modifier_of, next_to_roll, unrolled
from .situation import Situation, Unrolled


class Visit(NamedTuple):
    """A link, with the values by then of the inputs that can change what comes of it."""

    link: Link
    known: frozenset[tuple[str, Value]]


class ColumnToRoll(NamedTuple):
    table: RollTable
    column: RollColumn
    modifier: int


class InputToRoll(NamedTuple):
    """It must be rolled first, as it chooses a link's column or modifies its roll."""

    key: str
    die: Die


class LinkWalk:
    """Inputs have their values in `situation`, except those that are rolled and not `given`.

    Under a row's links, the row is its own table's value. Without `modifiers`, links ignore them.
    """

    def __init__(
        self,
        evaluator: Evaluator,
        situation: Situation,
        given: Collection[str] = (),
        modifiers: bool = True,
    ) -> None:
        self._evaluator = evaluator
        self._ruleset = ruleset = evaluator.ruleset
        self._modifiers = modifiers
        self.rolled = {k for k, each in ruleset.inputs.items() if each.is_rolled and k not in given}
        self._situation = unrolled(situation, self.rolled)
        self.inputs_behind = inputs_behind_links(ruleset, modifiers)

    def inputs_of(self, link: Link) -> set[str]:
        own = inputs_of_roll(self._ruleset, link, self._modifiers)
        return own | self.inputs_behind[link.table]

    def visit(self, link: Link, known: Mapping[str, Value]) -> Visit:
        return Visit(link, frozenset((k, known[k]) for k in self.inputs_of(link) if k in known))

    def next_roll(self, visit: Visit) -> ColumnToRoll | InputToRoll:
        evaluator, table = self._evaluator, self._ruleset.roll_tables[visit.link.table]
        at = visit.link.column
        if not (at is None or (table.modifier and self._modifiers)):
            return ColumnToRoll(table, table.columns[at], 0)
        situation = self._situation.given(visit.known)
        try:
            column = column_of(evaluator, table, situation) if at is None else table.columns[at]
            modifier = modifier_of(evaluator, table, situation) if self._modifiers else 0
        except Unrolled as needed:
            return InputToRoll(*next_to_roll(evaluator, needed.key, situation, self.rolled))
        return ColumnToRoll(table, column, modifier)

    def visits_after(self, visit: Visit, table: RollTable, entry: Entry) -> list[Visit]:
        known = dict(visit.known) | {table.key: entry.row}
        return [self.visit(link, known) for link in table.links_of(entry)]

    def average_rolls(self, starts: Iterable[Visit]) -> Iterator[tuple[ColumnToRoll, Fraction]]:
        """How often each column is rolled, on average, if each of `starts` is rolled once."""
        counts = self._counts(starts, self._leads_to)
        rolls = ((self.next_roll(visit), count) for visit, count in counts.items())
        return ((roll, count) for roll, count in rolls if isinstance(roll, ColumnToRoll))

    def check_circles(self, starts: Iterable[Visit]) -> None:
        """A link that cannot be rolled, as no column fits, is a fault of another kind."""

        def leads_to(visit: Visit) -> dict[Visit, Fraction]:
            try:
                return self._leads_to(visit)
            except Mistake:
                return {}

        self._counts(starts, leads_to)

    def _counts(
        self, starts: Iterable[Visit], leads_to: Callable[[Visit], dict[Visit, Fraction]]
    ) -> dict[Visit, Fraction]:
        try:
            return average_counts(starts, leads_to)
        except Endless as endless:
            assert isinstance(endless.roll, Visit)
            tables = self._ruleset.roll_tables
            raise endless_circle(tables, tables[endless.roll.link.table]) from endless

    def _leads_to(self, visit: Visit) -> dict[Visit, Fraction]:
        roll, counts = self.next_roll(visit), defaultdict[Visit, Fraction](Fraction)
        if isinstance(roll, InputToRoll):
            for value, chance in roll.die.chances().items():
                counts[self.visit(visit.link, dict(visit.known) | {roll.key: value})] += chance
        elif roll.table.has_links:
            for entry, chance in roll.table.entry_chances(roll.column, roll.modifier).items():
                for following in self.visits_after(visit, roll.table, entry):
                    counts[following] += chance
        return counts
