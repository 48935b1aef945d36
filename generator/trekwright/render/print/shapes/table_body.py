"""What the template of a table is given to draw."""

from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from ....document.document import Cell, Table
from .columns import ColumnMetrics
from .table_head import HeadRow


class BodyCell(NamedTuple):
    cell: Cell
    metrics: ColumnMetrics
    starts_group: bool
    indent: float
    """The padding that centres a column of figures, and lines up their decimal points."""


class BodyRow(NamedTuple):
    cells: list[BodyCell]
    height: float
    starts_group: bool

    def tints(self, widths: list[float]) -> Iterator[tuple[int, float, float]]:
        """Each run of one tint, with its left and its width. Tinting each cell leaves seams."""
        edges = [0, *accumulate(widths)]
        for tint, run in groupby(range(len(widths)), lambda at: self.cells[at].cell.tint):
            first, *rest = run
            if tint:
                yield tint, edges[first], edges[first + len(rest) + 1] - edges[first]


class FactRow(NamedTuple):
    label: str
    cells: list[tuple[Cell, int]]
    height: float


class TableBody(NamedTuple):
    table: Table
    widths: list[float]
    head: list[HeadRow]
    rows: list[BodyRow]
    facts: list[FactRow]
    ruled: bool
