"""A roll table's first column, whose ranges must cover each total of the dice once."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..base.markup import plain
from ..base.problems import Mistake, Problems, listed, quoted
from ..table_files.pipe_table import RawRow, RawTable
from ..values.dice import Dice
from ..values.matching import split_commas
from ..values.ranges import Totals, read_range, runs


class RangeFault(NamedTuple):
    """An unreadable range, a gap or an overlap. The caller says how its rows are named."""

    row: RawRow
    message: str
    """For an overlap, the words that follow the names of the two rows."""
    earlier_row: RawRow | None = None
    """The other row of an overlap."""


class _Range(NamedTuple):
    totals: Totals
    row_index: int


def read_dice_column(raw: RawTable, dice: Dice, problems: Problems) -> list[tuple[Totals, ...]]:
    """Each row's totals, checked to cover everything that the dice can give exactly once."""
    totals, faults = totals_and_faults(raw, dice)
    for row, message, earlier_row in faults:
        if earlier_row:
            first, second = sorted([earlier_row.place, row.place])
            problems.add(second, f"this row and the row on line {first.line} {message}")
        else:
            problems.add(row.place, message)
    return totals


def totals_and_faults(
    raw: RawTable, dice: Dice
) -> tuple[list[tuple[Totals, ...]], list[RangeFault]]:
    """Each row's totals, which are empty if they cannot be read, and all that is wrong."""
    by_row: list[tuple[Totals, ...]] = [()] * len(raw.rows)
    unreadable = []
    for at, row in enumerate(raw.rows):
        try:
            by_row[at] = totals_of_cell(row.cells[0])
        except Mistake as mistake:
            unreadable.append(RangeFault(row, mistake.message))
    ranges = [_Range(totals, at) for at, own in enumerate(by_row) for totals in own]
    ranges.sort(key=lambda each: _ends(each.totals))
    faults = [*unreadable, *_overlaps(ranges, raw.rows)]
    # A row that cannot be read may be the one that fills a gap.
    if not unreadable:
        try:
            faults += _gaps(ranges, raw.rows, dice)
        except Mistake as mistake:
            faults.append(RangeFault(raw.header, mistake.message))
    return by_row, faults


@lru_cache(maxsize=4096)
def totals_of_cell(cell: str) -> tuple[Totals, ...]:
    return tuple(map(_totals, split_commas(plain(cell)) or [""]))


def _totals(written: str) -> Totals:
    span = read_range(written, of_dice=True)
    if not span:
        raise Mistake(
            f"{quoted(written)} is not a number or a range, and the dice column needs one. "
            "Ranges look like 7, 3-4, 11+ or 2 or less."
        )
    low, high = _ends(totals := span.totals())
    if low > high:
        raise Mistake(f"no roll can give {quoted(written)}. For two totals, write 3-4 or 3, 4.")
    return totals


def _ends(totals: Totals) -> tuple[float, float]:
    low, high = totals
    return (-math.inf if low is None else low, math.inf if high is None else high)


def _in_words(ranges: list[Totals]) -> str:
    """The totals for a message. A short range is written out in full: `3, 4, 5 and 10-20`."""
    words: list[object] = []
    for low, high in ranges:
        if low is not None and high is not None and high - low < 6:
            words += range(low, high + 1)
        else:
            words.append(Totals(low, high))
    return listed(words, most=40)


def _overlaps(ranges: list[_Range], rows: list[RawRow]) -> Iterator[RangeFault]:
    """Each of the ascending ranges that starts before an earlier one has ended."""
    if not ranges:
        return
    furthest = ranges[0]
    for each in ranges[1:]:
        (low, high), (_, reach) = _ends(each.totals), _ends(furthest.totals)
        if low <= reach:
            doubled = Totals(each.totals.low, (each if high < reach else furthest).totals.high)
            earlier, later = sorted([each.row_index, furthest.row_index])
            message = f"both cover {_in_words([doubled])}. Give each total to one row only."
            yield RangeFault(rows[later], message, rows[earlier])
        if high > reach:
            furthest = each


def _gaps(ranges: list[_Range], rows: list[RawRow], dice: Dice) -> Iterator[RangeFault]:
    """The totals that the ascending ranges skip, blamed on the row after them or else the last."""

    def gap_before(stop: int, row_index: int) -> Iterator[RangeFault]:
        if missing := dice.totals[covered:stop]:
            yield RangeFault(
                rows[row_index],
                f"no row covers {_in_words(runs(missing))}, which {dice.label} can roll. "
                "Add a row, or widen a range.",
            )

    covered = 0
    for totals, row_index in ranges:
        positions = dice.positions(totals)
        yield from gap_before(positions.start, row_index)
        covered = max(covered, positions.stop)
    yield from gap_before(len(dice.totals), ranges[-1].row_index)
