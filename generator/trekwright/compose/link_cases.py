"""The cases of the inputs that a roll table's links depend on."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import product
from math import prod

from ..base import limits
from ..base.problems import Problems, listed
from ..engine.evaluator import Evaluator
from ..engine.link_walk import LinkWalk, Visit
from ..engine.tables import NothingFits, current_column
from ..formula.syntax import Name
from ..model.links import inputs_choosing_column
from ..model.ruleset import Ruleset
from ..model.tables import Link, RollColumn, RollTable
from ..model.variables import NUMBER, Rule
from ..values.kinds import Row, Value
from .axes import is_name
from .secrecy import Secrecy


def check_circles(evaluator: Evaluator, problems: Problems) -> None:
    """Finds the circles that never end for some values of the inputs. The loader finds others."""
    ruleset, walk = evaluator.ruleset, LinkWalk(evaluator, evaluator.defaults)
    cases = LinkCases(walk, ruleset, Secrecy(ruleset), Problems())
    tables = [table for table in ruleset.roll_tables.values() if table.has_links]
    if any(walk.inputs_behind[table.key] or table.modifier for table in tables):
        with problems.at(ruleset.place):
            walk.check_circles(visit for table in tables for visit in cases.visits_to(table))


class LinkCases:
    def __init__(
        self, walk: LinkWalk, ruleset: Ruleset, secrecy: Secrecy, problems: Problems
    ) -> None:
        self._walk = walk
        self._ruleset = ruleset
        self._secrecy = secrecy
        self._problems = problems
        self._values = cache(self._labelled_values)

    def visits_to(self, table: RollTable) -> Iterator[Visit]:
        """One for each column, and for each case of the inputs that are not rolled on the way."""
        for at, column in enumerate(table.columns):
            link = Link(table.key, at)
            read = self._walk.inputs_of(link)
            chosen = (read - self._walk.rolled) | (read & {table.across})
            keys = [key for key in self._ruleset.inputs if key in chosen] if chosen else []
            values = {key: self._values_under(table, column, key) for key in keys}
            values = {key: own for key, own in values.items() if own}
            if prod(map(len, values.values())) > limits.TABLE_COPIES:
                ids = listed([self._ruleset.inputs[key].id for key in values])
                self._problems.warn(
                    table.place,
                    f"the links of {table.id} depend on {ids}, with more cases than the limit of "
                    f"{limits.TABLE_COPIES}. In a VTT, they follow the default values.",
                )
                values = {}
            for case in product(*values.values()):
                yield self._walk.visit(link, dict(zip(values, case, strict=True)))

    def is_secret(self, key: str) -> bool:
        table = self._ruleset.roll_tables.get(key)
        deciding = table.modifier if table else self._ruleset.inputs[key].roll
        rests_on_secret = deciding and self._secrecy.rests_on_secret(deciding)
        return bool(rests_on_secret) or self._secrecy.hides_source(key)

    def may_tell(self, visit: Visit) -> bool:
        """Whether this edition may know which column a link takes."""
        table, secrecy = self._ruleset.roll_tables[visit.link.table], self._secrecy
        if visit.link.column is not None or not secrecy.has_secrets:
            return True
        if table.across in self._ruleset.inputs:
            return table.across in dict(visit.known) or not secrecy.hides_source(table.across)
        return not secrecy.rests_on_secret(_rule_for(table.across, table))

    def labels(self, table: RollTable, visit: Visit) -> list[str]:
        """What tells this copy from the others of its column."""
        known, at = dict(visit.known), visit.link.column
        if at is not None and len(self._values_under(table, table.columns[at], table.across)) == 1:
            known.pop(table.across, None)
        keys = [key for key in self._ruleset.inputs if key in known] if known else []
        return [self._values(key).get(known[key]) or self._label(key, known[key]) for key in keys]

    def _values_under(self, table: RollTable, column: RollColumn, key: str) -> list[Value]:
        values = list(self._values(key)) if key in self._ruleset.inputs else []
        return [v for v in values if key != table.across or _column(table, v) is column]

    def _labelled_values(self, key: str) -> dict[Value, str]:
        """Of the numbers that choose the same columns in every table, the first stands for all."""
        asked = self._ruleset.inputs[key]
        options = [each for each in asked.options if self._secrecy.may_name(asked, each.value)]
        tables = self._ruleset.roll_tables.values()
        choosing = [each for each in tables if key in inputs_choosing_column(self._ruleset, each)]
        modifies = any(each.modifier and key in each.modifier.reads for each in tables)
        if asked.kind != NUMBER or modifies or any(each.across != key for each in choosing):
            return {value: self._label(key, value) for value, _ in options}
        alike: dict[object, list[int]] = {}
        for at, (value, _) in enumerate(options):
            alike.setdefault(tuple(_column(each, value) for each in choosing), []).append(at)
        return {
            options[first].value: self._label(key, options[first].value)
            + (f"–{options[others[-1]].label}" if others else "")
            for first, *others in alike.values()
        }

    def _label(self, key: str, value: Value) -> str:
        """A name speaks for itself, while `3` or `yes` needs its input's title."""
        asked = self._ruleset.inputs[key]
        option = asked.option(value)
        label = self._secrecy.name(value) if isinstance(value, Row) else option.label
        return label if is_name(option) else f"{asked.title} {label}"


def _rule_for(key: str, table: RollTable) -> Rule:
    return Rule(id=key, title=key, place=table.place, formula=Name(key, key))


def _column(table: RollTable, value: Value) -> RollColumn | None:
    with suppress(NothingFits):
        return current_column(table, value)
    return None
