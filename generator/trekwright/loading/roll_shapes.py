"""Roll tables whose results run down the side, with ranges or weights beside them."""

from fractions import Fraction
from math import lcm
from typing import NamedTuple

from ..base.markup import plain
from ..base.problems import AlreadyReported, Mistake, Problems, quoted
from ..table_files.pipe_table import RawRow, RawTable
from ..values.dice import Dice, read_dice, written_dice
from ..values.kinds import Empty, read_number, read_value
from ..values.matching import split_commas
from ..values.ranges import Totals, read_range

CANNOT_HAPPEN = "–"


class Weighted(NamedTuple):
    dice: Dice
    ranges: list[tuple[Totals, ...]]
    """For each row. One of no weight has none."""


def is_blank(cell: str) -> bool:
    return isinstance(read_value(plain(cell)), Empty)


def is_ranges(cell: str) -> bool:
    items = split_commas(plain(cell))
    try:
        return bool(items) and all(read_range(item, of_dice=True) for item in items)
    except Mistake:
        return True


def has_ranges_across(raw: RawTable) -> bool:
    """Whether the ranges are in the later columns. A typo in a dice column does not make it so."""
    in_first = sum(is_ranges(row.cells[0]) for row in raw.rows)
    in_later = sum(any(map(is_ranges, row.cells[1:])) for row in raw.rows)
    return in_first < len(raw.rows) and in_later > in_first


def ranges_label(ranges: tuple[Totals, ...]) -> str:
    return ", ".join(map(str, ranges)) or CANNOT_HAPPEN


def weighted(raw: RawTable, at: int, problems: Problems) -> Weighted:
    """A column of weights as one die, with their sum as its sides."""
    before = problems.count
    weights = [_weight(row, at, problems) for row in raw.rows]
    if problems.count > before:
        raise AlreadyReported
    if not any(weights):
        header = quoted(raw.header.cells[at])
        raise Mistake(f"every weight under {header} is 0, so nothing comes up.", raw.header.place)
    # Percentages stay what they were, so that 25% and 75% are rolled with a d100.
    scale = 100 if any("%" in row.cells[at] for row in raw.rows) else 1
    scale *= lcm(*((weight * scale).denominator for weight in weights))
    ranges: list[tuple[Totals, ...]] = []
    sides = 0
    for weight in weights:
        low, sides = sides + 1, sides + int(weight * scale)
        ranges.append((Totals(low, sides),) if weight else ())
    try:
        return Weighted(read_dice(written_dice(sides)), ranges)
    except Mistake as mistake:
        message = f"these weights need a die of {sides:,} sides. Use smaller whole numbers."
        raise Mistake(message, raw.header.place) from mistake


def _weight(row: RawRow, at: int, problems: Problems) -> Fraction:
    cell = plain(row.cells[at])
    weight = Fraction(0) if is_blank(cell) else read_number(cell)
    if weight is None or weight < 0:
        problems.add(
            row.place,
            f"{quoted(cell)} is not a weight. With `weights`, a result comes first, and then a "
            "number such as 3, 0.5 or 25%, or a dash if it cannot happen.",
        )
    return weight or Fraction(0)


def with_weights_second(raw: RawTable) -> RawTable:
    """A table that was typed with its weights first, the other way round."""

    def are_weights(at: int) -> bool:
        cells = (plain(row.cells[at]) for row in raw.rows)
        return all(is_blank(cell) or read_number(cell) is not None for cell in cells)

    if len(raw.header.cells) < 2 or are_weights(1) or not are_weights(0):
        return raw
    order = [1, 0, *range(2, len(raw.header.cells))]
    return RawTable(raw.header.only(order), [row.only(order) for row in raw.rows], raw.retired)


def with_dice_column(raw: RawTable, column: Weighted) -> RawTable:
    """A table of results and weights, with ranges in front as any roll table has."""
    header = RawRow([column.dice.label, *raw.header.cells], raw.header.place)
    rows = [
        RawRow([ranges_label(ranges), *row.cells], row.place)
        for row, ranges in zip(raw.rows, column.ranges, strict=True)
    ]
    return RawTable(header, rows, raw.retired)
