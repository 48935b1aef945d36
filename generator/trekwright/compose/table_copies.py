"""Roll tables for a VTT, which has no current inputs.

A table whose links depend on an input gets a copy for each of its values. Where that input is
itself rolled, a further table rolls it, and each of its rows leads to the right copy.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count

from ..base.markup import id_key, plain, slug
from ..base.problems import Mistake, Problems
from ..document import document as doc
from ..engine.evaluator import Evaluator
from ..engine.link_walk import ColumnToRoll, InputToRoll, LinkWalk, Visit
from ..engine.situation import Situation
from ..model.tables import Entry, Link, RollTable
from ..values.kinds import Row, Value
from ..values.link_text import MARK
from ..values.showing import show
from .link_cases import LinkCases
from .marks import Marks
from .modifiers import default_modifier
from .roll_results import column_roll


class TableCopies:
    def __init__(
        self, evaluator: Evaluator, marks: Marks, defaults: Situation, problems: Problems
    ) -> None:
        self._evaluator = evaluator
        self._ruleset = evaluator.ruleset
        self._marks = marks
        self._defaults = defaults
        self._problems = problems
        self._walk = LinkWalk(evaluator, defaults, modifiers=False)
        self._cases = LinkCases(self._walk, self._ruleset, marks.secrecy, problems)
        self._named: dict[Visit, doc.Link] = {}
        self._waiting: deque[Visit] = deque()
        self._ids: set[str] = set()

    def by_table(self) -> dict[str, list[doc.Roll]]:
        """The rolls of each table that this edition has, by its key."""
        for table in self._ruleset.roll_tables.values():
            if not self._marks.secrecy.hides(table):
                for visit in self._cases.visits_to(table):
                    self._link_to(visit)
        rolls: dict[str, list[doc.Roll]] = defaultdict(list)
        while self._waiting:
            visit = self._waiting.popleft()
            next_roll, named = self._walk.next_roll(visit), self._named[visit]
            if isinstance(next_roll, ColumnToRoll):
                roll = self._of_column(visit, next_roll)
            else:
                roll = self._of_input(visit, next_roll)
            rolls[visit.link.table].append(replace(roll, id=named.roll, title=named.title))
        return rolls

    def _link_to(self, visit: Visit) -> doc.Link | None:
        """The copy that a visit rolls, which is then made. None if this edition can have none."""
        table, secrecy = self._ruleset.roll_tables[visit.link.table], self._marks.secrecy
        if secrecy.hides(table) or not self._cases.may_tell(visit):
            return None
        try:
            next_roll = self._walk.next_roll(visit)
        except Mistake as mistake:
            message = f"{mistake.message} In a VTT, a link to {table.id} is then only words."
            self._problems.warn(mistake.place or table.place, message)
            return None
        if isinstance(next_roll, ColumnToRoll):
            link = Link(table.key, table.columns.index(next_roll.column))
            visit = self._walk.visit(link, dict(visit.known))
        elif self._cases.is_secret(next_roll.key):
            return None
        if visit not in self._named:
            self._named[visit] = self._name(table, visit)
            self._waiting.append(visit)
        return self._named[visit]

    def _name(self, table: RollTable, visit: Visit) -> doc.Link:
        at, labels = visit.link.column, self._cases.labels(table, visit)
        base = table if at is None else table.columns[at]
        stem = "-".join([base.id, *(slug(label) or "x" for label in labels)])
        numbered = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        own_id = next(each for each in numbered if id_key(each) not in self._ids)
        self._ids.add(id_key(own_id))
        joint = ", " if table.across and at is not None else ": "
        title = f"{base.title}{joint}{', '.join(labels)}" if labels else base.title
        return doc.Link(own_id, table.id, title)

    def _links_of(self, visit: Visit, table: RollTable, entry: Entry) -> list[doc.Link | None]:
        return [self._link_to(each) for each in self._walk.visits_after(visit, table, entry)]

    def _of_column(self, visit: Visit, rolled: ColumnToRoll) -> doc.Roll:
        table, column, _ = rolled
        modifier = default_modifier(self._evaluator, self._marks.secrecy, table, self._defaults)
        dice = column.dice.plus(modifier.value if modifier else 0)
        roll = column_roll(self._marks, table, column, dice, partial(self._links_of, visit, table))
        if not (modifier and modifier.name):
            return roll
        said = f"{self._ruleset.words['modifier_included']}: {modifier.name}, {modifier.value:+}."
        return replace(roll, note=f"{table.note} {said}".strip())

    def _of_input(self, visit: Visit, rolled: InputToRoll) -> doc.Roll:
        table, dice = self._ruleset.roll_tables[visit.link.table], rolled.die.dice

        def results() -> Iterator[doc.RollResult]:
            for totals, value in rolled.die.faces:
                known: dict[str, Value] = dict(visit.known) | {rolled.key: value}
                link = self._link_to(self._walk.visit(visit.link, known))
                name = self._marks.name(value) if isinstance(value, Row) else plain(show(value))
                result = doc.RollResult(totals, dice.weight(totals), name, ())
                marked = doc.MarkedResult(MARK, (), 1)
                yield result._replace(links=(link,), marked=marked) if link else result

        return doc.Roll(
            id=table.id,
            title=table.title,
            place=table.place,
            block=table.id,
            dice=dice.label,
            formula=dice.formula,
            header=self._ruleset.inputs[rolled.key].title,
            results=tuple(results()),
        )
