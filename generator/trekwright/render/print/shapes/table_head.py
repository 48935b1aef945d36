"""The header rows of a table."""

from itertools import groupby
from typing import Literal, NamedTuple

from ....document.document import Cell, Table
from ..document_views import cell_view
from ..typesetting import LEADING, FontSizes
from ..views import HeadCellView, HeadRowView
from .columns import HEAD_ICON, PADDING, ColumnGroup, ColumnMetrics


class HeadCell(NamedTuple):
    cell: Cell
    span: int
    style: Literal["label", "axis", "beside", "stacked"]
    """An axis value has its icon beside its name where there is room, or else above it."""
    align: str
    starts_group: bool
    height: float


class HeadRow(NamedTuple):
    cells: list[HeadCell]
    height: float

    def view(self) -> HeadRowView:
        cells = [
            HeadCellView(cell_view(head.cell), head.span, head.style, head.align, head.starts_group)
            for head in self.cells
        ]
        return HeadRowView(cells, self.height)


def head_rows(
    table: Table,
    groups: list[ColumnGroup],
    columns: list[ColumnMetrics],
    widths: dict[int, float],
    font: FontSizes,
) -> list[HeadRow]:
    """The names of a grid's column axes, a row of values for each axis, and the labels.

    The names go in the corner, above the row names, if there are labels and they fit on two lines.
    """
    head = _Head(table, groups, columns, widths, font)
    levels = max(len(group.over) for group in groups)
    labelled = not levels or any(len(group.positions) > 1 for group in groups)
    axes = " / ".join(table.over_titles)
    in_corner = labelled and head.fits_corner(axes)
    rows = [head.axis_row(axes)] if levels and axes and not in_corner else []
    rows += [
        head.value_row(
            level, axes if in_corner and not level else "", level == levels - 1 and not labelled
        )
        for level in range(levels)
    ]
    rows += [head.label_row()] if labelled and any(table.columns[at].label for at in widths) else []
    return [HeadRow(cells, max(cell.height for cell in cells)) for cells in rows]


class _Head:
    """Makes the cells of each kind of header row, for columns of known widths."""

    def __init__(
        self,
        table: Table,
        groups: list[ColumnGroup],
        columns: list[ColumnMetrics],
        widths: dict[int, float],
        font: FontSizes,
    ) -> None:
        self._groups = groups
        self._columns = columns
        self._widths = widths
        self._font = font
        self._names = [at for at in widths if at < table.name_columns]
        self._values = [group for group in groups if group.positions.start >= table.name_columns]
        self._starts = {group.positions.start for group in self._values} - {0}

    def _room(self, positions: list[int]) -> float:
        return sum(self._widths[at] for at in positions) - 2 * PADDING * self._font.size

    def _label(self, text: str, positions: list[int], align: str, axis: bool = False) -> HeadCell:
        small = self._font.small
        room = sum(self._widths[at] for at in positions) - self._columns[positions[0]].padding
        lines = max(1, self._font.measure(text, small, bold=axis).lines(room))
        starts = positions[0] in self._starts
        style: Literal["axis", "label"] = "axis" if axis else "label"
        height = small * (lines * LEADING + 0.5)
        return HeadCell(Cell(text), len(positions), style, align, starts, height)

    def _column_label(self, at: int) -> HeadCell:
        metrics = self._columns[at]
        align = {"figure": "centre", "dice": "right"}.get(metrics.column.kind, "left")
        return self._label(metrics.column.label, [at], "left" if metrics.wraps else align)

    def _corner(self, text: str) -> list[HeadCell]:
        return [self._label(text, self._names, "left", axis=True)] if self._names else []

    def fits_corner(self, title: str) -> bool:
        words = self._font.measure(title, self._font.small, bold=True)
        return bool(self._names) and words.lines(self._room(self._names)) <= 2

    def axis_row(self, title: str) -> list[HeadCell]:
        cells = self._corner("")
        for has_axis, run in groupby(self._values, lambda group: bool(group.over)):
            positions = [at for group in run for at in group.positions]
            cells.append(self._label(title if has_axis else "", positions, "centre", axis=True))
        return cells

    def label_row(self) -> list[HeadCell]:
        return [self._column_label(at) for at in self._widths]

    def value_row(self, level: int, corner: str, last: bool) -> list[HeadCell]:
        cells = [self._column_label(at) for at in self._names] if last else self._corner(corner)
        runs = groupby(self._values, lambda group: group.over[: level + 1] or group.positions.start)
        spans = [(key, [at for group in run for at in group.positions]) for key, run in runs]
        values = [(key[-1], positions) for key, positions in spans if isinstance(key, tuple)]
        beside = all(self._fits_beside(cell, positions) for cell, positions in values)
        for key, positions in spans:
            if isinstance(key, tuple):
                cells.append(self._value(key[-1], positions, beside))
            else:
                cells.append(
                    self._column_label(key) if last else self._label("", positions, "left")
                )
        return cells

    def _fits_beside(self, cell: Cell, positions: list[int]) -> bool:
        texts = (self._font.measure(text, bold=True).width for text in (cell.text, cell.dice))
        return not cell.icon or max(texts) + self._font.size * (HEAD_ICON + 0.4) <= self._room(
            positions
        )

    def _value(self, cell: Cell, positions: list[int], beside: bool) -> HeadCell:
        size, room = self._font.size, self._room(positions)
        lines = sum(
            self._font.measure(text, bold=True).lines(room) for text in (cell.text, cell.dice)
        )
        height = max(1, lines) * size * LEADING
        if cell.icon:
            height = max(height, size * HEAD_ICON) if beside else height + size * HEAD_ICON * 0.8
        align = "left" if self._columns[positions[0]].wraps or (cell.icon and beside) else "centre"
        style: Literal["beside", "stacked"] = "beside" if cell.icon and beside else "stacked"
        return HeadCell(cell, len(positions), style, align, positions[0] > 0, height + size * 0.55)
