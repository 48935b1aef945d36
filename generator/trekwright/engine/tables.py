"""Choosing from tables: the row of a match table that fits, and the row that a total rolls."""

import math
from collections.abc import Iterator
from fractions import Fraction

from ..base.markup import plain
from ..base.problems import Mistake, listed
from ..model.tables import Entry, MatchTable, RollColumn, RollTable, Table
from ..values.kinds import Cell, Row, Value
from ..values.matching import MatchColumns, members
from ..values.showing import show


class NothingFits(Mistake):
    """No row or column of a table fits. Its message names the values that were tried."""


def fitting_row(
    table: MatchTable, values: list[Value], across: Value | None
) -> tuple[Row, Cell | None]:
    assert table.columns
    rows = _fitting(table, table.columns, values, "row")
    columns = 1
    if table.across_columns and across is not None:
        columns = _fitting(table, table.across_columns, [across], "column")
    candidates: Iterator[tuple[Row, Cell | None]] = (
        (row, cells[at] if cells else None)
        for row, cells in (table.rows[at] for at in members(rows))
        for at in members(columns)
    )
    if table.pick == "first":
        return next(candidates)
    return min(candidates, key=lambda candidate: pick_order(table, *candidate))


def pick_order(table: MatchTable, row: Row, cell: Cell | None) -> Fraction | float:
    """Of the rows that fit, `pick` takes the first for which this is least."""
    if table.pick == "first":
        return 0
    value = (cell or row.cells[table.pick_column]).value
    size = value if isinstance(value, Fraction) else -math.inf
    return size if table.pick == "lowest" else -size


def _fitting(table: Table, columns: MatchColumns, values: list[Value], noun: str) -> int:
    if found := columns.best(values):
        return found
    case = [
        f"{matcher.subject} = {plain(show(value))}"
        for matcher, value in zip(columns.matchers, values, strict=True)
    ]
    raise NothingFits(
        f"no {noun} of {table.id} fits {listed(case)}. Add one, or one that says `otherwise`.",
        table.place,
    )


def current_column(table: RollTable, across: Value | None) -> RollColumn:
    if table.across_columns is None or across is None:
        return table.columns[0]
    return table.columns[next(members(_fitting(table, table.across_columns, [across], "column")))]


def as_modifier(table: RollTable, value: Value) -> int:
    assert table.modifier
    number = value.reading if isinstance(value, Row) else value
    if not isinstance(number, Fraction) or number.denominator != 1:
        raise Mistake(
            f"the modifier of {table.id} must be a whole number, and it is {plain(show(value))}.",
            table.modifier.place,
        )
    return number.numerator


def rolled_entry(table: RollTable, column: RollColumn, total: Fraction) -> Entry:
    if total.denominator != 1:
        raise Mistake(f"a roll is a whole number, and this roll on {table.id} is {show(total)}.")
    if table.modifier:
        return column.nearest_entry(total.numerator)
    if entry := column.entry(total.numerator):
        return entry
    low, high = column.dice.totals[0], column.dice.totals[-1]
    raise Mistake(
        f"{table.id} has no row for a total of {total}. {column.dice.label} gives {low} to {high}; "
        f"for modified rolls, give the table open ends such as {high}+."
    )
