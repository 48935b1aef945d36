"""Tables and grids. A wide one becomes several shapes, and a long one has slices."""

from collections.abc import Iterator, Sequence
from copy import copy as shallow_copy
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
    share_widths,
)
from .figures import figure
from .table_head import HeadRow, head_rows

_FOLDS_FROM = 26
"""A table with fewer rows is cut only if it is taller than a page."""
_HALVES_FROM = 12
"""A narrow table with so many rows may be set in two halves, to fill the width that it has."""
_MAY_DIFFER: tuple[list[str], ...] = ([], ["name"], ["dice"], ["dice", "name"])
"""The kinds of the columns that siblings may label differently."""
_UTMOST_STRETCH = 1.6
"""In ems for each row."""
_FACT_STRETCH = 0.5
"""A row of facts is stretched by this much of what other rows are."""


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
        return max(self.best_width * 2, self.heading_width)

    @cached_property
    def best_width(self) -> float:
        if self._table.to_write_on:
            return min(self.frame.width, self.narrowest * 2)
        columns = (self._columns[at] for at in self._positions)
        # Figures look best with more air than their padding gives.
        natural = sum(c.natural + self.font.size * c.is_aligned for c in columns)
        return max(self.narrowest, natural)

    @property
    def lowest_from(self) -> float:
        columns = [self._columns[at] for at in self._positions]
        if self.legend.widths or self._key.widths or any(each.column.over for each in columns):
            return self.widest
        unwrapped = sum(max(each.natural, each.labelled) for each in columns)
        return min(self.widest, max(unwrapped, self.heading_width))

    def width_in(self, room: float, widest: float) -> float:
        """All of the room, so that edges line up. On a sheet, not if that is far past `widest`."""
        return room if room <= widest * 1.5 or self.frame.on_screen else widest

    def is_sibling(self, other: "TableShape") -> bool:
        """Whether both are whole, of a size, and their headers differ only in dice and a name."""
        ours, theirs = self._table, other._table
        if not (self._is_whole and other._is_whole) or ours.to_write_on != theirs.to_write_on:
            return False
        if [(c.kind, c.over) for c in ours.columns] != [(c.kind, c.over) for c in theirs.columns]:
            return False
        renamed = [a.kind for a, b in zip(ours.columns, theirs.columns, strict=True) if a != b]
        sizes = (len(ours.rows), len(theirs.rows)), (self.best_width, other.best_width)
        return renamed in _MAY_DIFFER and all(max(pair) <= 1.7 * min(pair) for pair in sizes)

    @property
    def _is_whole(self) -> bool:
        return self.slice_count == 1 and len(self._positions) == len(self._columns)

    @staticmethod
    def share_column_widths(siblings: Sequence["TableShape"]) -> None:
        """Makes their columns line up, unless that would make them wider than the page."""
        together = list(zip(*(each._columns for each in siblings), strict=True))
        shared = [max(alike, key=lambda column: column.least) for alike in together]
        groups = zip(*(each._groups for each in siblings), strict=True)
        least = sum(max(sum(least_widths(shared, group)) for group in alike) for alike in groups)
        if least > siblings[0].frame.width:
            return
        for alike in together:
            share_widths(alike)
        for each in siblings:
            each._layouts.clear()
            for name in ("narrowest", "widest", "best_width"):
                vars(each).pop(name, None)

    def halved(self, width: float) -> Shape | None:
        table, count = self._table, len(self._table.rows)
        if self.slice_count > 1 or count < _HALVES_FROM or table.facts or table.to_write_on:
            return None
        breaks = [at for at in range(1, count) if table.rows[at].starts_group]
        near = [at for at in breaks if abs(at - count / 2) <= 1]
        halved = shallow_copy(self)
        halved._cuts, halved.slice_count = [0, near[-1] if near else -(-count // 2), count], 2
        headings = {halved.heading_height(Part(range(at, at + 1), width)) for at in (0, 1)}
        return halved if len(headings) == 1 else None

    def _slice_starts(self) -> list[int]:
        """The row at which each slice begins, and then the number of rows.

        A table of 12 short rows is one slice. One of 100 has a slice for each eighth of a page. The
        last row is not left on its own.
        """
        rows, page = self._table.rows, self.frame.height
        width = min(self.frame.width, self.best_width)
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
                known = {cell: own.words.lines(room) for cell, own in metrics.cells.items()}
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
        return self._stretched_rows(part) * self.font.size * each

    def utmost_stretch(self, part: Part) -> float:
        return max(
            self.stretch(part), self._stretched_rows(part) * self.font.size * _UTMOST_STRETCH
        )

    def _stretched_rows(self, part: Part) -> float:
        facts = len(self._table.facts) if self.is_last(part.slices) else 0
        return len(self._rows(part.slices)) + facts * _FACT_STRETCH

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
        extra /= self._stretched_rows(part) or 1
        has_axis = any(column.over for column in table.columns)
        return TableBodyView(
            table=table_view(table),
            widths=layout.widths,
            head=[row.view() for row in layout.head],
            rows=list(self._row_views(table, layout, self._rows(part.slices), extra)),
            facts=list(self._fact_views(table, layout, extra)) if self.is_last(part.slices) else [],
            ruled=bool(has_axis or table.tints or table.to_write_on or table.nested),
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
                        Cell("")
                        if _repeats_name_above(table, row, above, at)
                        else self._columns[at].shown(row.cells[at])
                    ),
                    self._columns[at].view,
                    at in starts and at > 0,
                    self._indent(self._columns[at], row.cells[at], width),
                )
                for at, width in zip(self._positions, layout.widths, strict=True)
            ]
            height = layout.tops[number + 1] - layout.tops[number] + extra
            yield BodyRowView(cells, height, row.starts_group and above is not None)

    def _fact_views(
        self, table: Table, layout: _TableLayout, extra: float
    ) -> Iterator[FactRowView]:
        widths = dict(zip(self._positions, layout.widths, strict=True))
        for fact, height in zip(table.facts, layout.fact_heights, strict=True):
            cells, indents = [], []
            for at, group in self._values:
                metrics, cell = self._columns[group.positions.start], fact.cells[at]
                cells.append((cell_view(metrics.shown(cell)), len(group.positions)))
                indents.append(
                    self._fact_indent(metrics, cell, [widths[n] for n in group.positions])
                )
            height += extra * _FACT_STRETCH
            # If one of them is running text, they all start at the left.
            yield FactRowView(fact.label, cells, height, indents if all(indents) else [])

    def _fact_indent(self, metrics: ColumnMetrics, cell: Cell, widths: list[float]) -> float:
        """The padding after a short fact that puts it under a grid cell's first figure, or 0."""
        small, text = self.font.small, figure(metrics.shown(cell).text)
        words = self.font.measure(text, small)
        if not metrics.is_aligned or len(words.widths) > 1:
            return 0
        indent = (widths[0] - words.width) / 2
        if not metrics.pips and any(map(str.isdigit, text)):
            indent = metrics.indent_of(metrics.tail_of(cell, small), widths[0])
        fits = indent > 1 and indent + words.width < widths[0] - 1
        further = 0 if self.frame.document.direction == "rtl" else sum(widths[1:])
        return indent + further if fits else 0

    def _indent(self, metrics: ColumnMetrics, cell: Cell, width: float) -> float:
        return metrics.indent_of(metrics.cells[cell].tail, width) if metrics.is_aligned else 0


def _repeats_name_above(table: Table, row: Row, above: Row | None, at: int) -> bool:
    """Whether this cell names the same outer group as the row above, and so is left blank."""
    outer_name = table.nested and at < table.name_columns - 1
    return outer_name and above is not None and above.cells[: at + 1] == row.cells[: at + 1]
