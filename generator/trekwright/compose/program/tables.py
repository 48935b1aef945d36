"""Steps that choose from a table: a match table's row, and a roll table's column or row."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial, reduce
from operator import and_, or_

from ...base import limits
from ...engine.tables import current_column, fitting_row, pick_order, rolled_entry
from ...formula.operators import as_number
from ...model.tables import MatchTable, RollTable
from ...model.uses import matchers_of
from ...values.kinds import NA, Cell, Row, Value, truth
from ...values.matching import Matcher, members
from .numbers import whole
from .steps import Step, TooLarge, are_few, banded, choose, constant, make_step, table


def matched(source: MatchTable, subjects: Sequence[Step], across: Step | None) -> Step:
    """The row that fits, or its cell if the table has `across`."""
    matchers = [matcher for _, matcher in matchers_of(source)]
    operands = [
        banded(step, matcher.ends())
        for step, matcher in zip([*subjects, *filter(None, [across])], matchers, strict=True)
    ]
    # Masks take a bit for each row and each value, so with long tables a plain table is smaller.
    mask_size = sum(len(each.values) for each in operands) * len(source.rows) // 10
    if are_few(operands, most=min(max(64, mask_size), limits.GRID_CELLS)):
        picked = table(partial(_pick, source), *operands)
    else:
        picked = _picked_by_masks(source, matchers, operands)
    cited = table(lambda pick: pick, picked, rulings_of=lambda pick: pick.row.rulings)
    return table(
        lambda pick: pick.cell.value if pick.cell else pick.row, cited if cited.cites else picked
    )


@dataclass(frozen=True)
class _Pick:
    row: Row
    cell: Cell | None


def _pick(source: MatchTable, *values: Value) -> _Pick:
    across = values[-1] if source.across else None
    return _Pick(*fitting_row(source, list(values[: len(source.subjects)]), across))


def _picked_by_masks(source: MatchTable, matchers: list[Matcher], operands: list[Step]) -> Step:
    """Each subject sets a bit for each pick that it fits, best first. The first shared bit wins."""
    rows, across = source.columns, source.across_columns
    assert rows
    picks = {
        (at, column): _Pick(row, cell)
        for at, (row, cells) in enumerate(source.rows)
        for column, cell in enumerate([*cells] or [None])
    }

    def preference(place: tuple[int, int]) -> tuple[object, ...]:
        tiers = rows.tier(place[0]), across.tier(place[1]) if across else 0
        return *tiers, pick_order(source, picks[place].row, picks[place].cell), place

    order = sorted(picks, key=preference)

    @cache
    def mask(side: int, fitting: int) -> Fraction:
        return Fraction(sum(1 << bit for bit, at in enumerate(order) if fitting >> at[side] & 1))

    def masks_of(at: int) -> Step:
        side = int(at == len(source.subjects))
        return table(lambda value: mask(side, matchers[at].fitting(value)), operands[at])

    if len(order) > limits.TABLE_ROWS:
        raise TooLarge(f"reads a table with more cells than the limit, {limits.TABLE_ROWS:,}")
    masks = [masks_of(at) for at in range(len(operands))]
    possible = reduce(and_, (reduce(or_, map(int, each.values), 0) for each in masks))
    first = make_step("firstSharedBit", masks, map(Fraction, members(possible)), may_fail=True)
    return table(lambda bit: picks[order[int(bit)]], first)


def column_number(source: RollTable, across: Step | None) -> Step:
    """The position of the column that a roll is read in."""
    if not (across and source.across_columns):
        return constant(Fraction(0))
    numbers = {id(column): Fraction(at) for at, column in enumerate(source.columns)}
    value = banded(across, source.across_columns.matchers[0].ends())
    return table(lambda each: numbers[id(current_column(source, each))], value)


def rolled_row(source: RollTable, total: Step, column: Callable[[], Step]) -> Step:
    """`rolled(table, total)`"""
    ranges = (
        totals for each in source.columns for entry in each.entries for totals in entry.ranges
    )
    ends = (Fraction(end) for totals in ranges for end in totals if end is not None)
    number = banded(whole(total), ends)

    def row(value: Value, at: Fraction) -> Value | None:
        known = as_number(value)
        return None if known is None else rolled_entry(source, source.columns[int(at)], known).row

    return choose(
        table(lambda value: truth(value is NA), number),
        lambda: constant(NA),
        lambda: table(row, number, column()),
    )
