"""What an edition may show. This is the one place that decides what players see.

- A table, grid, note, flower or form that is marked `secret` is left out.
- So is a column that `secret` names, and a place, hex or path that a map marks as secret.
- So is an input's value, a turn's result or a ruling that only such things use.
- A value that rests on a secret appears only where an open grid or note prints it.

In the game master's edition nothing is hidden.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from ..base.markup import id_key, name_key
from ..formula.syntax import Member, walk
from ..model.grids import Axis, Grid
from ..model.maps import Map
from ..model.named import Printable
from ..model.ruleset import Ruleset
from ..model.tables import RollTable, Table
from ..model.uses import keys_used_by, matchers_of, rules_printed_by, rulings_written_on
from ..model.variables import Input, Rule, Variable
from ..values.choices import Choices, column_id
from ..values.kinds import Cell, Detail, Row, Value
from ..values.matching import Matcher


class Secrecy:
    def __init__(self, ruleset: Ruleset, players: bool = False) -> None:
        self._ruleset = ruleset
        self.is_for_players = players
        self._secret = [thing for thing in ruleset.printed.values() if self.hides(thing)]
        tables = ruleset.tables.values() if players else ()
        self._secret_columns = {column for table in tables for column in table.secret_columns}
        self.has_secrets = bool(self._secret or self._secret_columns)
        self.open_things = [thing for thing in ruleset.printed.values() if not self.hides(thing)]

    def hides(self, thing: Printable) -> bool:
        return self.is_for_players and thing.secret

    def seen(self, region: Map) -> Map:
        """As much of a map as this edition shows."""
        return region.without_secrets() if self.is_for_players else region

    def hides_cell(self, cell: Cell | Detail) -> bool:
        return self.is_for_players and cell.secret

    def hides_column(self, table: Table, header: str) -> bool:
        return self.is_for_players and column_id(header) in table.secret_columns

    def hides_list_of(self, value: object) -> bool:
        """Whether this is a row whose order, tags and aliases come from a secret list."""
        return self.is_for_players and isinstance(value, Row) and value.family.secret

    def hides_source(self, key: str) -> bool:
        """Whether this is a secret table, or an input that chooses among such a table's rows."""
        if table := self._ruleset.tables.get(key):
            return self.hides(table)
        kind = self._ruleset.inputs[key].kind if key in self._ruleset.inputs else None
        return self.is_for_players and isinstance(kind, Choices) and kind.secret

    def name(self, row: Row, called: str = "") -> str:
        """An open table that calls a secret row by an alias does not give away its true name."""
        called = called or row.called
        is_alias = called and name_key(called) != row.key
        return called if is_alias and self.hides_list_of(row) else row.name

    def details(self, row: Row) -> tuple[tuple[str, str], ...]:
        """The other cells of a rolled row, some of which may come from a secret list."""
        return tuple((each.header, each.text) for each in row.details if not self.hides_cell(each))

    def results(self) -> list[Rule]:
        """A turn's results. Unless the turn names it, one that only secrets print is secret."""
        hidden = _keys_printed_by(self._secret) - _keys_printed_by(self.open_things)
        unnamed = (rule for rule in self._ruleset.default_results() if rule.key not in hidden)
        return list(self._ruleset.turn.show or unnamed)

    def may_name(self, variable: Variable, value: Value) -> bool:
        """Whether this value of an input may be offered, or said to be held still."""
        key = variable.key
        if not self._secret or not isinstance(variable, Input) or self._is_printed(key, value):
            return True
        if self.hides_source(key):
            return False
        if key in self._ruleset.tables or (variable.varies and key in self._used_openly):
            return True
        secret = self._on_secret_grids.get(key, set())
        # With one value left of `tunnel: [no, yes]`, its title would still tell.
        if secret and (value in secret or len(variable.options) - len(secret) < 2):
            return False
        return key in self._used_openly or key not in self._used_by_secret_tables

    def may_show(self, value: Value) -> bool:
        """Whether a turn's result may be this value, which it reached without reading a secret."""
        key = id_key(value.family.name) if isinstance(value, Row) else ""
        if key not in self._ruleset.inputs or key in self._ruleset.tables:
            return True
        return self.may_name(self._ruleset.inputs[key], value)

    def is_used_by_secrets(self, key: str) -> bool:
        return key in self._used_by_secrets

    @cached_property
    def withheld_rulings(self) -> set[str]:
        """Those written only on secret things. An open thing inherits them with a secret's rows."""
        on_secrets = {key for thing in self._secret for key in rulings_written_on(thing)}
        on_rules = (rule.rulings for rule in self._ruleset.rules.values())
        return on_secrets.difference(*map(rulings_written_on, self.open_things), *on_rules)

    def listed_rulings(self, cited_openly: Iterable[str]) -> set[str]:
        """Those that open things cite, and those that have nothing to do with a secret."""
        of_secrets = (
            rule.rulings
            for key, rule in self._ruleset.rules.items()
            if rule.rulings and (key in self._used_by_secrets or self.rests_on_secret(rule))
        )
        listed = set(self._ruleset.rulings).difference(self.withheld_rulings, *of_secrets)
        return listed.union(cited_openly)

    def rests_on_secret(self, rule: Rule) -> bool:
        if not self.has_secrets:
            return False
        keys, rules = keys_used_by(self._ruleset, [rule]), self._ruleset.rules
        formulas = (each.formula for each in (rule, *(rules[key] for key in keys & rules.keys())))
        columns = {
            node.column for each in formulas for node in walk(each) if isinstance(node, Member)
        }
        return any(map(self.hides_source, keys)) or bool(columns & self._secret_columns)

    def _is_printed(self, key: str, value: Value) -> bool:
        """Whether an open grid or table has a row or a column for this value."""
        return value in self._on_open_grids.get(key, ()) or any(
            matcher.mentions(value) for matcher in self._open_matchers.get(key, ())
        )

    @cached_property
    def _open_matchers(self) -> dict[str, list[Matcher]]:
        found = defaultdict(list)
        for key, matcher in (pair for thing in self.open_things for pair in matchers_of(thing)):
            if not self.hides_source(key):
                found[key].append(matcher)
        return found

    @cached_property
    def _on_open_grids(self) -> dict[str, set[Value]]:
        grids = (each for each in self.open_things if isinstance(each, Grid))
        return _values_on(axis for grid in grids for axis in grid.axes)

    @cached_property
    def _on_secret_grids(self) -> dict[str, set[Value]]:
        grids = (each for each in self._secret if isinstance(each, Grid))
        return _values_on(axis for grid in grids for axis in (*grid.axes, *grid.given))

    @cached_property
    def _used_openly(self) -> set[str]:
        """What is read by open values that rest on no secret."""
        printed = (rule for thing in self.open_things for rule in rules_printed_by(thing))
        shown = (*printed, *self.results(), *_modifiers_of(self.open_things))
        rules = (rule for rule in shown if not self.rests_on_secret(rule))
        return keys_used_by(self._ruleset, rules)

    @cached_property
    def _used_by_secret_tables(self) -> set[str]:
        subjects = (key for thing in self._secret for key, _ in matchers_of(thing))
        return keys_used_by(self._ruleset, _modifiers_of(self._secret), subjects)

    @cached_property
    def _used_by_secrets(self) -> set[str]:
        printed = (rule for thing in self._secret for rule in rules_printed_by(thing))
        return keys_used_by(self._ruleset, printed, self._used_by_secret_tables)


def _keys_printed_by(things: Iterable[Printable]) -> set[str]:
    return {rule.key for thing in things for rule in rules_printed_by(thing)}


def _modifiers_of(things: Iterable[Printable]) -> list[Rule]:
    return [each.modifier for each in things if isinstance(each, RollTable) and each.modifier]


def _values_on(axes: Iterable[Axis]) -> dict[str, set[Value]]:
    values: dict[str, set[Value]] = defaultdict(set)
    for variable, options in axes:
        values[variable.key].update(option.value for option in options)
    return values
