"""Tables and grids. A wide one becomes several shapes, and a long one has slices."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from ....document.document import Cell, Row, Table
from ....document.rulings import Rulings, in_order
from ..document_views import cell_view, table_view
from ..typesetting import LEADING, USUAL_SIZE, MeasuredText
from ..views import BodyCellView, BodyRowView, FactRowView, TableBodyView
from .base import BLOCK_CELLS, Frame, Part, Shape, marks_of
from .columns import (
    PADDING,
    ROW_ICON,
    ColumnGroup,
    ColumnMetrics,
    column_widths,
    least_widths,
    measure_columns,
)
from .table_head import HeadRow, head_rows

_FOLDS_FROM = 26
"""A table with fewer rows is cut only if it is taller than a page."""


class _TableLayout(NamedTuple):
    widths: list[float]
    head: list[HeadRow]
    tops: list[float]
    """Where each row begins, and the last one ends."""
    fact_heights: list[float]


def table_shapes(copies: Sequence[Table], frame: Frame) -> list["TableShape"]:
    """One shape, or as few as hold the columns, each with the row names again."""
    shapes = list(_split_shapes(copies, frame, tight=False))
    # Closing up is better than splitting, but no way to make room for larger text.
    if shapes[1:] and frame.font.set_size <= USUAL_SIZE + 0.01:
        return min(shapes, list(_split_shapes(copies, frame, tight=True)), key=len)
    return shapes


def _split_shapes(copies: Sequence[Table], frame: Frame, tight: bool) -> Iterator["TableShape"]:
    """The table cut between columns, evenly: 10 columns where 8 fit become 5 and 5."""
    columns, groups = measure_columns(copies, frame.font, frame.width, tight)
    names = [group for group in groups if group.positions.start < copies[0].name_columns]
    values = groups[len(names) :]
    needs = [sum(least_widths(columns, group)) for group in values]
    room = frame.width - sum(sum(least_widths(columns, group)) for group in names)
    cuts = _cuts(needs, room)
    # The tightest limit that needs no more parts makes them as even as can be.
    for share in range(40, 100, 4):
        if len(even := _cuts(needs, room * share / 100)) == len(cuts):
            cuts = even
            break
    for start, stop in pairwise([*cuts, len(values)]):
        yield TableShape(copies, frame, columns, names, values[start:stop], start)


def _cuts(needs: list[float], room: float) -> list[int]:
    """Where each part begins: needs of 4, 4 and 4 in a room of 10 give [0, 2]."""
    cuts, used = [0], 0.0
    for at, need in enumerate(needs):
        if used and used + need > room:
            cuts.append(at)
            used = 0
        used += need
    return cuts


class TableShape(Shape):
    """A table's row names, and those of its other columns that fit across a page."""

    template = "table.html"

    def __init__(
        self,
        copies: Sequence[Table],
        frame: Frame,
        columns: list[ColumnMetrics],
        names: list[ColumnGroup],
        values: list[ColumnGroup],
        first_value: int,
    ) -> None:
        super().__init__(copies, frame)
        self._tables = copies
        self._table = table = copies[0]
        self._columns = columns
        self._groups = [*names, *values]
        self._values = list(enumerate(values, first_value))
        self._positions = [at for group in self._groups for at in group.positions]
        self._layouts: dict[float, _TableLayout] = {}
        self.continued = first_value > 0
        size, small = self.font.size, self.font.small
        self._row_padding = size * (0.9 if table.to_write_on else 0.38 if size > 9 else 0.26)
        items = [(f"**{label}** {meaning}", 0.8) for label, meaning in table.legend]
        items += [(meaning, 2.8) for _, meaning in table.tints]
        # Each item stays on one line.
        widths = (self.font.measure(text, small).width + more * small for text, more in items)
        self._key = MeasuredText(tuple(widths), small / 4)
        self._cuts = self._slice_starts()
        self.slice_count = len(self._cuts) - 1

    @cached_property
    def narrowest(self) -> float:
        least = sum(sum(least_widths(self._columns, group)) for group in self._groups)
        blank = sum(not self._columns[at].content for at in self._positions)
        comfortable = self.font.size * max(11, least / self.font.size + 5 * blank + 9 * bool(blank))
        return max(least, min(comfortable, self.frame.width))

    @cached_property
    def widest(self) -> float:
        if self._table.to_write_on:
            return self.frame.width
        natural = max(self.narrowest, sum(self._columns[at].natural for at in self._positions))
        return max(natural * 2.2, self.heading_width)

    def _slice_starts(self) -> list[int]:
        """The row at which each slice begins, and then the number of rows.

        A table of 12 short rows is one slice. One of 100 has a slice for each eighth of a page. The
        last row is not left on its own.
        """
        rows, page = self._table.rows, self.frame.height
        width = min(self.frame.width, max(self.narrowest, self.widest / 2.2))
        layout = self._layout(width)
        fixed = sum(row.height for row in layout.head) + sum(layout.fact_heights)
        if layout.tops[-1] + fixed + self.font.size * 8 < page and len(rows) < _FOLDS_FROM:
            return [0, len(rows)]
        tallest = page / (8 if len(rows) < 200 else 4)
        cuts = [0]
        for at in range(1, len(rows)):
            full = layout.tops[at + 1] - layout.tops[cuts[-1]] > tallest
            stranded = at == len(rows) - 1 and layout.tops[-1] - layout.tops[cuts[-1]] < page / 3
            cuts += [at] if full and not stranded else []
        return [*cuts, len(rows)]

    def _rows(self, slices: range) -> range:
        return range(self._cuts[slices.start], self._cuts[slices.stop])

    def _layout(self, width: float) -> _TableLayout:
        if width not in self._layouts:
            widths = column_widths(self._columns, self._groups, width)
            by_position = dict(zip(self._positions, widths, strict=True))
            spans = [sum(by_position[at] for at in group.positions) for group in self._groups]
            self._layouts[width] = _TableLayout(
                widths,
                head_rows(self._table, self._groups, self._columns, by_position, self.font),
                [0, *accumulate(self._row_heights(by_position))],
                [self._fact_height(number, spans) for number in range(len(self._table.facts))],
            )
        return self._layouts[width]

    def _row_heights(self, widths: dict[int, float]) -> list[float]:
        lines = [1] * len(self._table.rows)
        for at, width in widths.items():
            metrics = self._columns[at]
            room = width - metrics.around
            if metrics.content > room + 0.01:
                known = {cell: words.lines(room) for cell, (words, _) in metrics.cells.items()}
                for table in self._tables:
                    lines = [
                        max(n, known[r.cells[at]]) for n, r in zip(lines, table.rows, strict=True)
                    ]
        size = self.font.size
        icon = size * (ROW_ICON + 0.12) if any(self._columns[at].icons for at in widths) else 0
        return [max(count * size * LEADING + self._row_padding, icon) for count in lines]

    def _fact_height(self, number: int, spans: list[float]) -> float:
        small, padding = self.font.small, 2 * PADDING * self.font.size
        names = len(spans) - len(self._values)
        label = self.font.measure(self._table.facts[number].label, small, bold=True)
        lines = [label.lines(sum(spans[:names]) - padding), 1]
        for table in self._tables:
            for (at, _), span in zip(self._values, spans[names:], strict=True):
                cell = table.facts[number].cells[at]
                words = self.font.measure(cell.text + marks_of(cell.rulings), small)
                lines.append(
                    words.lines(
                        span - padding * small / self.font.size - 0.5 - 1.5 * bool(cell.rulings)
                    )
                )
        return max(lines) * small * LEADING + self.font.size * 0.45

    def body_height(self, part: Part) -> float:
        layout, rows = self._layout(part.width), self._rows(part.slices)
        height = sum(row.height for row in layout.head) + 2.6
        height += sum(layout.fact_heights) if self.is_last(part.slices) else 0
        return height + layout.tops[rows.stop] - layout.tops[rows.start]

    def legend_height(self, part: Part) -> float:
        lines = self._key.lines(part.width)
        return super().legend_height(part) + (lines and self.font.small * (lines * LEADING + 0.45))

    def stretch(self, part: Part) -> float:
        each = 2.2 if self._table.to_write_on else 1.5 if self.frame.alone else 0.85
        return len(self._rows(part.slices)) * self.font.size * each

    def cell_count(self, part: Part) -> int:
        return BLOCK_CELLS + len(self._rows(part.slices)) * len(self._positions)

    def cited(self, slices: range, copy: int) -> Rulings:
        table, rows = self._tables[copy], self._rows(slices)
        cells = {
            row.cells[at].rulings
            for row in table.rows[rows.start : rows.stop]
            for at in self._positions
        }
        facts = table.facts if self.is_last(slices) else ()
        cells |= {fact.cells[at].rulings for fact in facts for at, _ in self._values}
        return in_order([table.rulings, *cells])

    def body(self, part: Part, extra: float, copy: int) -> TableBodyView:
        table, layout = self._tables[copy], self._layout(part.width)
        return TableBodyView(
            table=table_view(table),
            widths=layout.widths,
            head=[row.view() for row in layout.head],
            rows=list(self._row_views(table, layout, self._rows(part.slices), extra)),
            facts=list(self._fact_views(table, layout)) if self.is_last(part.slices) else [],
            ruled=bool(table.over_titles or table.tints or table.to_write_on or table.nested),
        )

    def _row_views(
        self, table: Table, layout: _TableLayout, rows: range, extra: float
    ) -> Iterator[BodyRowView]:
        starts = {group.positions.start for _, group in self._values}
        for number in rows:
            row = table.rows[number]
            above = table.rows[number - 1] if number > rows.start else None
            cells = [
                BodyCellView(
                    cell_view(
                        Cell("") if _repeats_name_above(table, row, above, at) else row.cells[at]
                    ),
                    self._columns[at].view,
                    at in starts and at > 0,
                    self._indent(self._columns[at], row.cells[at], width),
                )
                for at, width in zip(self._positions, layout.widths, strict=True)
            ]
            height = layout.tops[number + 1] - layout.tops[number] + extra / len(rows)
            yield BodyRowView(cells, height, row.starts_group and above is not None)

    def _fact_views(self, table: Table, layout: _TableLayout) -> Iterator[FactRowView]:
        for fact, height in zip(table.facts, layout.fact_heights, strict=True):
            cells = [
                (cell_view(fact.cells[at]), len(group.positions)) for at, group in self._values
            ]
            yield FactRowView(fact.label, cells, height)

    def _indent(self, metrics: ColumnMetrics, cell: Cell, width: float) -> float:
        """The padding that centres a column of figures, and puts the 2 of 2.5 under the 0 of 10."""
        if metrics.wraps or metrics.column.kind != "figure":
            return 0
        side = (width - metrics.content) / 2
        hanging = 0 if metrics.pips else metrics.tail - metrics.cells[cell].tail
        return math.floor((side + hanging) * 10) / 10


def _repeats_name_above(table: Table, row: Row, above: Row | None, at: int) -> bool:
    """Whether this cell names the same outer group as the row above, and so is left blank."""
    outer_name = table.nested and at < table.name_columns - 1
    return outer_name and above is not None and above.cells[: at + 1] == row.cells[: at + 1]
