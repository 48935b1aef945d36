"""The summary of what was found in a file of tables."""

from collections.abc import Iterable

from ..base.markup import plain
from ..loading.load import is_set_of_tables
from ..model.ruleset import Ruleset
from ..model.tables import RollTable, Table
from .terminal import aligned, counted, say

_LONGEST_TITLE = 40


def say_found(ruleset: Ruleset, most: int | None = None) -> None:
    """Lists the tables of a file of tables, or the first so many. A ruleset states its own."""
    if is_set_of_tables(ruleset.origin.rulesets[0]):
        say_tables((each for each in ruleset.printed.values() if isinstance(each, Table)), most)


def say_tables(tables: Iterable[Table], most: int | None = None) -> None:
    lines = [*map(_summary, tables)]
    shown = lines[:most] if most and len(lines) > most + 1 else lines
    more = [f"and {len(lines) - len(shown):,} more, which `check` lists"] * (shown != lines)
    say("\n  ".join([f"Found {counted(len(lines), 'table')}:", *aligned(shown), *more]))


def _summary(table: Table) -> tuple[str, str, str, str]:
    title, rows = plain(table.title), counted(len(table.body), "row")
    title = title if len(title) <= _LONGEST_TITLE else f"{title[: _LONGEST_TITLE - 1]}…"
    if not isinstance(table, RollTable):
        return table.id, title, "not rolled", rows
    dice = ", ".join(dict.fromkeys(column.dice.label for column in table.columns))
    if table.across:
        rows += f" in {counted(len(table.columns), 'column')}, each a table"
    return table.id, title, f"{dice} by weight" if table.has_weights else dice, rows
