"""Roll tables for the companion and the travel macro, which have current inputs.

Each table is there once. Steps of the turn's program give its column and its modifier.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from itertools import groupby

from ..document import document as doc
from ..model.ruleset import Ruleset
from ..model.tables import Entry, RollColumn, RollTable
from ..values.dice import Dice
from .marks import Marks
from .offers import Offers
from .program.rolls import TableSteps
from .program.steps import Step
from .program.writing import ProgramWriter, inputs_behind
from .roll_results import column_roll


class PlayableTables:
    def __init__(
        self,
        ruleset: Ruleset,
        marks: Marks,
        offers: Offers,
        steps_of: Callable[[RollTable], TableSteps],
    ) -> None:
        self._marks = marks
        self._offers = offers
        self._steps_of = steps_of
        self._tables = {k: t for k, t in ruleset.roll_tables.items() if not marks.secrecy.hides(t)}
        self._rolls = {key: self._columns(table) for key, table in self._tables.items()}
        keys = {table.id: key for key, table in self._tables.items()}
        # These are the edition's own links, so one in a secret column leaves no trace.
        links = {key: {*_links_in(rolls)} for key, rolls in self._rolls.items()}
        self._leads_to = {key: {keys[link.table] for link in own} for key, own in links.items()}
        self._linked_whole = {link.roll for own in links.values() for link in own}

    def _columns(self, table: RollTable) -> list[doc.Roll]:
        def links_of(entry: Entry) -> list[doc.Link | None]:
            return [self._marks.links.named(link) for link in table.links_of(entry)]

        return [column_roll(self._marks, table, c, c.dice, links_of) for c in table.columns]

    @property
    def keys(self) -> Collection[str]:
        return self._tables.keys()

    def reached_from(self, keys: Iterable[str]) -> set[str]:
        """The roll tables among these inputs, and all that their links lead to."""
        waiting, reached = [key for key in keys if key in self._tables], set()
        while waiting:
            if (key := waiting.pop()) not in reached:
                reached.add(key)
                waiting += self._leads_to[key]
        return reached

    def inputs_read(self, keys: Iterable[str]) -> set[str]:
        """Those that choose these tables' columns or modify their rolls."""
        steps = (step for key in keys for step in self._steps(self._tables[key]) if step)
        return {key for step in steps for key in inputs_behind(step)}

    def _steps(self, table: RollTable) -> tuple[Step | None, Step | None]:
        """Inputs choose the column only where links need that. Players roll a table whose
        modifier is secret as it is printed for them, without one."""
        is_chosen = table.across and (table.id in self._linked_whole or table.has_links_in_text)
        is_modified = table.modifier and not self._marks.secrecy.rests_on_secret(table.modifier)
        if not (is_chosen or is_modified):
            return None, None
        column, modifier = self._steps_of(table)
        return (
            column if is_chosen and not column.always_fails else None,
            modifier if is_modified else None,
        )

    def written(
        self, writer: ProgramWriter, of_turn: Collection[str]
    ) -> Iterator[doc.PlayableTable]:
        """`of_turn` has the keys of the tables that a turn may come to roll."""
        for key, table in self._tables.items():
            column, modifier = (writer.position(s) if s else None for s in self._steps(table))
            question = next(iter(writer.questions_among([key])), None)
            playable = partial(self._column, table, question is not None)
            yield doc.PlayableTable(
                id=table.id,
                title=table.title,
                columns=tuple(map(playable, table.columns, self._rolls[key])),
                column_step=column,
                modifier_step=modifier,
                question=question,
                is_of_turn=key in of_turn,
            )

    def _column(
        self, table: RollTable, is_asked: bool, column: RollColumn, roll: doc.Roll
    ) -> doc.PlayableColumn:
        entries = [entry for _, entry in table.faces(column)]
        lines = {entry: at for at, entry in enumerate(column.entries)}
        options = (self._offers.of(table.key).position(each.row) for each in entries)
        return doc.PlayableColumn(
            roll,
            tuple(lines[entry] for entry in entries),
            tuple(options) if is_asked else (),
            () if table.repeats else tuple(_runs_of_totals(column.dice)),
        )


def _links_in(rolls: Iterable[doc.Roll]) -> Iterator[doc.Link]:
    return (link for roll in rolls for result in roll.results for link in result.links)


def _runs_of_totals(dice: Dice) -> Iterator[tuple[int, int, int]]:
    numbered = enumerate(dice.totals)
    for (_, ways), run in groupby(numbered, lambda each: (each[1] - each[0], dice.ways[each[1]])):
        totals = [total for _, total in run]
        yield totals[0], totals[-1], ways
