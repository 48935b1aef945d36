"""How wide a table's columns are."""

from bisect import bisect_left
from collections.abc import Sequence
from copy import copy as copy_of
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from ....base.markup import plain
from ....document.document import Cell, Column, Table
from ..typesetting import FontSizes, MeasuredText
from ..views import ColumnView, MetricsView
from .base import marks_of
from .figures import after_units, figure, with_true_fraction

PADDING, TIGHT_PADDING = 0.42, 0.17
ROW_ICON, HEAD_ICON = 1.5, 2.4
PIP, MOST_PIPS = 0.72, 6
BAR = 3.2
"""All but the count are in ems."""
_MOST_REMEMBERED_CELLS = 40


class MeasuredCell(NamedTuple):
    words: MeasuredText
    tail: float = 0
    """What hangs to the right of a figure's units, such as its decimals."""
    marks: float = 0
    """The marks of its footnotes, which hang further right."""


def drawn_as_pips(count: int) -> bool:
    return 0 < count <= MOST_PIPS


class ColumnMetrics:
    """The widths that one column of a table needs, across its swap-in copies.

    It need never be given more than `cap`. With `tight`, figures have less padding.
    """

    def __init__(
        self,
        column: Column,
        cells: frozenset[Cell],
        bold: bool,
        tight: bool,
        font: FontSizes,
        cap: float,
    ) -> None:
        self.column = column
        self.bold = bold
        self._font = font
        self.pips = any(drawn_as_pips(cell.pips) for cell in cells)
        self.icons = column.kind == "name" and any(cell.icon for cell in cells)
        self.dice_width = max(
            font.measure(cell.dice, bold=True).width + font.size * 0.5 if cell.dice else 0
            for cell in cells
        )
        self.indent = self.dice_width + (font.size * (ROW_ICON + 0.3) if self.icons else 0)
        self.cells = {cell: self._measure(cell) for cell in cells}
        self.tail = max(measured.tail for measured in self.cells.values())
        self._hanging = max(m.tail + m.marks for m in self.cells.values())
        heads = (m.words.width - m.tail - m.marks for m in self.cells.values())
        self.content = max(heads) + self._hanging
        self.longest_chance = max(cell.chance or Fraction(0) for cell in cells)
        self.label = font.measure(column.label, font.small)
        self.wraps = column.kind in ("name", "text") or self.content > cap

        centred = column.kind == "figure" and not self.wraps
        self.padding = 2 * font.size * (TIGHT_PADDING if tight and centred else PADDING)
        self.around = self.padding + self.indent
        """The width that a cell needs besides its text."""
        self.around += font.size * (BAR + 0.4) if column.kind == "chance" else 0
        typical = sorted(measured.words.width for measured in self.cells.values())[len(cells) // 2]
        label = max(self.label.longest, self.label.width / 2.6) + self.padding
        self.least = min(cap, max(self._least_text_width(typical) + self.around, label))
        self.natural = max(self.least, self.content + self.around)
        """The width at which no cell wraps."""
        self.labelled = self.label.width + self.around if self.content else 0
        """The width at which its label does not wrap."""
        # The 8 ems keep a column of a few words from wrapping for the sake of a long one.
        self.text_length = (typical + self.content) / 2 + self.around + font.size * 8
        self.share = self._share_of_spare_width()

    @cached_property
    def view(self) -> MetricsView:
        return MetricsView(
            column=ColumnView(self.column.label, self.column.kind),
            wraps=self.wraps,
            pips=self.pips,
            bold=self.bold,
            indent=self.indent,
            dice_width=self.dice_width,
            longest_chance=self.longest_chance,
        )

    @property
    def is_aligned(self) -> bool:
        """Its cells are figures, which stand with their units in line."""
        return self.column.kind == "figure" and not self.wraps

    def shown(self, cell: Cell) -> Cell:
        if self.column.kind != "figure" or "/" not in cell.text:
            return cell
        return cell._replace(text=with_true_fraction(cell.text))

    def indent_of(self, tail: float, width: float) -> float:
        """The padding after a figure that centres the column, and puts the 2 of 2.5 under 10's 0.

        Marks take no room in the line, so they are left out of the centring if there is space.
        """
        side = (width - self.content) / 2
        if self.pips:
            return side
        marks = self._hanging - self.tail
        return max(side + marks / 2, marks + min(side, self.padding / 2)) + self.tail - tail

    def tail_of(self, cell: Cell, size: float | None = None) -> float:
        after = after_units(plain(self.shown(cell).text))
        return self._font.measure(after, size, bold=self.bold and not size).width if after else 0

    def _least_text_width(self, typical: float) -> float:
        """Long texts need more room to be read: a sentence in a sliver of a column is no use.

        Text that is typically 25 ems long gets 13 ems, and from about 43 ems it gets 17.
        """
        if not self.wraps:
            return self.content
        size = self._font.size
        longest_word = max(measured.words.longest for measured in self.cells.values())
        readable = size * 11 if self.column.kind == "name" else 2.6 * (typical * size) ** 0.5
        return min(self.content, max(longest_word, min(readable, size * 17)))

    def _share_of_spare_width(self) -> float:
        """Its share of the width that no column needs. Blank ones get it by their label.

        What is written under "km" or "25% penalties" is shorter than under "Weather".
        """
        if self.content:
            return 0.2 if self.column.kind in ("dice", "chance") else 1.0
        shortest_word = min(self.label.widths, default=0) / self._font.size
        return min(3.2, max(1.4, shortest_word)) ** 2 / 2

    def _measure(self, cell: Cell) -> MeasuredCell:
        font = self._font
        marks = font.measure(marks_of(cell.rulings), bold=True).width + 1.5 if cell.rulings else 0
        if drawn_as_pips(cell.pips):
            return MeasuredCell(MeasuredText((cell.pips * PIP * font.size + marks,), 0))
        words = font.measure(figure(self.shown(cell).text), bold=self.bold).with_suffix(marks)
        if self.column.kind != "figure" or self.pips:
            return MeasuredCell(words)
        return MeasuredCell(words, self.tail_of(cell), marks)


_remembered = lru_cache(maxsize=2**11)(ColumnMetrics)


def _metrics(
    column: Column, cells: frozenset[Cell], bold: bool, tight: bool, font: FontSizes, cap: float
) -> ColumnMetrics:
    """An edit leaves most columns as they were. A copy, since its widths may be changed."""
    measure = _remembered if len(cells) <= _MOST_REMEMBERED_CELLS else ColumnMetrics
    return copy_of(measure(column, cells, bold, tight, font, cap))


def share_widths(alike: Sequence[ColumnMetrics]) -> None:
    """Gives the same column of sibling tables the widths that the neediest of them has."""
    for name in ("least", "natural", "labelled", "text_length", "share"):
        most = max(getattr(column, name) for column in alike)
        for column in alike:
            setattr(column, name, most)


@dataclass
class ColumnGroup:
    """The columns of one grid cell, or any other column on its own."""

    positions: range
    over: tuple[Cell, ...]
    least: float


def measure_columns(
    copies: Sequence[Table], font: FontSizes, page_width: float, tight: bool
) -> tuple[list[ColumnMetrics], list[ColumnGroup]]:
    """Each column's needs, and its group's. With `tight`, a grid cell's figures stand closer."""
    table = copies[0]
    cap = page_width * 0.42
    groups = [ColumnGroup(run, table.columns[run.start].over, 0) for run in table.groups()]
    leading = {group.positions.start for group in groups if len(group.positions) > 1}
    sharing = {at for group in groups if len(group.positions) > 1 for at in group.positions}
    # The first name is bold, and so are the totals that roll it.
    named = min(table.name_columns - 1, table.columns[0].kind == "dice")
    columns = [
        _metrics(
            column,
            frozenset([row.cells[at] for copy in copies for row in copy.rows]),
            at <= named or (at in leading and column.kind == "figure"),
            tight and at in sharing,
            font,
            cap,
        )
        for at, column in enumerate(table.columns)
    ]
    _narrow_beside_longer_text(columns, font)
    if table.to_write_on and not columns[-1].content:
        # The last column of a form is where people write at length.
        columns[-1].share = 14
    _set_least_group_widths(copies, groups, font, cap)
    return columns, groups


def _narrow_beside_longer_text(columns: list[ColumnMetrics], font: FontSizes) -> None:
    """Beside far longer text, a column makes do with 11 ems, as its rows are tall anyway."""
    longest = max(column.text_length for column in columns)
    for column in columns:
        if column.wraps and column.text_length < longest / 2:
            words = (column.label, *(measured.words for measured in column.cells.values()))
            needed = max(font.size * 11, *(each.longest for each in words))
            column.least = min(column.least, needed + column.around)


def _set_least_group_widths(
    copies: Sequence[Table], groups: list[ColumnGroup], font: FontSizes, cap: float
) -> None:
    """Leaves room for what spans a group: the header above it and the facts beneath."""
    table = copies[0]
    spanning = [group for group in groups if group.positions.start >= table.name_columns]
    for number, group in enumerate(spanning):
        texts = [
            font.measure(text, bold=True) for cell in group.over for text in (cell.text, cell.dice)
        ]
        facts = [fact.cells[number] for copy in copies for fact in copy.facts]
        texts += [
            font.measure(f"{cell.text}{marks_of(cell.rulings)}", font.small) for cell in facts
        ]
        needed = max((max(words.longest, words.width / 4) for words in texts), default=0)
        group.least = min(cap, needed + 2 * PADDING * font.size)
    if table.facts and table.name_columns:
        labels = (font.measure(fact.label, font.small, bold=True).longest for fact in table.facts)
        groups[0].least = min(cap, max(labels) + 2 * PADDING * font.size)


def least_widths(columns: list[ColumnMetrics], group: ColumnGroup) -> list[float]:
    """The least width of each of a group's columns, widened evenly for what spans them all."""
    widths = [columns[at].least for at in group.positions]
    extra = max(0.0, group.least - sum(widths)) / len(widths)
    return [width + extra for width in widths]


def _by_text_length(columns: list[ColumnMetrics], least: list[float], width: float) -> list[float]:
    """Widths in proportion to the columns' text, each between its least and its natural width.

    Columns that wrap then take about as many lines as each other, which makes rows shortest.
    """
    most = [max(low, column.natural) for low, column in zip(least, columns, strict=True)]
    if sum(most) <= width or sum(least) >= width:
        return most if sum(most) <= width else least
    limits = [(low, high, c.text_length) for low, high, c in zip(least, most, columns, strict=True)]

    def scaled(scale: float) -> list[float]:
        return [min(high, max(low, length * scale)) for low, high, length in limits]

    # The total is linear between the scales at which a column meets one of its limits.
    corners = sorted({end / length for *ends, length in limits for end in ends})
    after = bisect_left(corners, width, 1, len(corners) - 1, key=lambda at: sum(scaled(at)))
    below, above = corners[after - 1 : after + 1]
    short, long = sum(scaled(below)), sum(scaled(above))
    return scaled(below + (above - below) * (width - short) / (long - short))


def column_widths(
    columns: list[ColumnMetrics], groups: list[ColumnGroup], width: float
) -> list[float]:
    """Widths for the groups' columns that fill `width`.

    From their least widths, columns grow until no cell wraps, then until a grid's cells are alike,
    then until no label wraps, and then by their `share`. So beside a column of sentences that wrap,
    a column of figures gets nothing extra.
    """
    own = [columns[at] for group in groups for at in group.positions]
    widths = [least for group in groups for least in least_widths(columns, group)]

    def grow(wanted: list[float], weights: list[float]) -> None:
        while (spare := width - sum(widths)) > 0.05:
            growing = [at for at, most in enumerate(wanted) if widths[at] < most - 0.01]
            if not growing:
                return
            total = sum(weights[at] for at in growing)
            for at in growing:
                widths[at] = min(wanted[at], widths[at] + spare * weights[at] / total)

    widths = _by_text_length(own, widths, width)
    # A grid looks right when its cells are all alike.
    alike = [(bool(g.over), at) for g in groups for at in range(len(g.positions))]
    most = {
        key: max(w for w, k in zip(widths, alike, strict=True) if k == key) for key in set(alike)
    }
    grow([most[key] if key[0] else 0 for key in alike], [1] * len(own))
    grow([column.labelled for column in own], [1] * len(own))
    sharing = [len(group.positions) for group in groups for _ in group.positions]
    grow([width] * len(own), [c.share / n**0.5 for c, n in zip(own, sharing, strict=True)])
    return widths
