"""A chart of figures whose columns have long names, which are turned to keep them narrow."""

import math
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from ....document.document import Table
from ...drawing import hundredths
from ...html_text import inline_html
from ...maps.lettering import Type, one_line
from ..footnotes import set_footnotes
from ..typesetting import LEADING
from .base import BLOCK_CELLS, Frame, Part, Shape

_LONGEST_LINE, _PADDING, _ROW_PADDING = 10.5, 0.55, 0.16
"""In ems."""
_BORDERS = 3.2


class _Name(NamedTuple):
    html: str
    length: float
    thickness: float
    inset: float = 0
    """From a column's right edge to where its name begins, which centres it over the figures."""


def _name(text: str, font: Type, frame: Frame) -> _Name:
    longest = min(font.size * _LONGEST_LINE, frame.width / 4)
    lines = font.wrapped(one_line(text), longest) or [""]
    length = max(map(font.width, lines)) * 1.01 + font.size * _PADDING
    return _Name(
        " <br>".join(map(escape, lines)), length, font.size * (len(lines) * LEADING + _ROW_PADDING)
    )


def chart_shapes(table: Table, frame: Frame) -> list[Shape]:
    """One shape, or as few as hold it, each with the names of its rows and columns."""
    font = frame.font
    sides = [_name(row.cells[0].text, Type(font.size, is_bold=True), frame) for row in table.rows]
    heads = [_name(each.label, Type(font.small), frame) for each in table.columns[1:]]
    figures = {cell.text for row in table.rows for cell in row.cells[1:]}
    figure = max(font.measure(text).width for text in figures) + font.size * _PADDING
    heads = [
        _Name(html, length, max(thickness, figure), (max(thickness, figure) + thickness) / 2)
        for html, length, thickness, _ in heads
    ]
    everything = ChartShape(table, frame, heads, sides, range(len(heads)), range(1, 2))
    # All that a later part needs besides its rows, with one row to spare.
    fixed = everything.height(Part(range(1), frame.width * 0.7))
    fixed += min(set_footnotes(table.cited(), frame).height, frame.height / 3)
    across = _runs(heads, frame.width - max(side.length for side in sides))
    down = _runs(sides, frame.height - fixed)
    return [ChartShape(table, frame, heads, sides, c, r) for r in down for c in across]


def _runs(names: Sequence[_Name], room: float) -> list[range]:
    """As few even runs as fit in `room`."""
    total = len(names)
    for count in range(1, total + 1):
        length = math.ceil(total / count)
        runs = [range(at, min(total, at + length)) for at in range(0, total, length)]
        if all(sum(names[at].thickness for at in run) <= room for run in runs):
            break
    return runs


class ChartShape(Shape):
    template = "map.html"

    def __init__(
        self,
        table: Table,
        frame: Frame,
        heads: Sequence[_Name],
        sides: Sequence[_Name],
        columns: range,
        rows: range,
    ) -> None:
        super().__init__([table], frame)
        self._table = table
        self._columns, self._rows = columns, rows
        self._heads = [heads[at] for at in columns]
        self._sides = [sides[at] for at in rows]
        self._side_width = max(side.length for side in sides)
        self._head_height = max(head.length for head in self._heads)
        self.continued = bool(columns.start or rows.start)

    @property
    def narrowest(self) -> float:
        return self._side_width + sum(head.thickness for head in self._heads)

    @property
    def widest(self) -> float:
        return max(self.narrowest * 1.5, self.heading_width)

    def body_height(self, part: Part) -> float:
        return self._head_height + sum(side.thickness for side in self._sides) + _BORDERS

    def stretch(self, part: Part) -> float:
        return len(self._rows) * self.font.size * 0.7

    def cell_count(self, part: Part) -> int:
        return BLOCK_CELLS + len(self._rows) * len(self._columns)

    def body(self, part: Part, extra: float, copy: int) -> Markup:
        spare = (part.width - self.narrowest) / len(self._heads)
        widths = [self._side_width, *(head.thickness + spare for head in self._heads)]
        columns = "".join(f'<col style="width: {hundredths(width)}pt">' for width in widths)
        heads = "".join(
            '<th class="label" scope="col"><div class="turned">'
            f'<div style="left: {hundredths(width - head.inset)}pt">{head.html}</div></div></th>'
            for head, width in zip(self._heads, widths[1:], strict=True)
        )
        rows = []
        for row, side in zip(self._rows, self._sides, strict=True):
            cells = (self._table.rows[row].cells[1 + at] for at in self._columns)
            figures = "".join(f"<td>{inline_html(cell.text)}</td>" for cell in cells)
            rows.append(
                f'<tr style="height: {hundredths(side.thickness + extra / len(self._rows))}pt">'
                f'<th scope="row" class="strong">{side.html}</th>{figures}</tr>'
            )
        corner = f'<th class="label">{inline_html(self._table.columns[0].label)}</th>'
        return Markup(
            f'<table class="data striped chart"><colgroup>{columns}</colgroup>'
            f'<thead><tr style="height: {hundredths(self._head_height)}pt">'
            f"{corner}{heads}</tr></thead>"
            f"<tbody>{''.join(rows)}</tbody></table>"
        )
