"""What is set at one width: the columns of a folded block, or tables that are siblings."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache

from .shapes.base import Part, Shape
from .shapes.table import TableShape

Rows = list[list[tuple[Shape, Part]]]


class Family(ABC):
    """Slices in equal columns. A `run` counts from the family's own first slice."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        self.shapes = shapes
        self.narrowest = max(shape.narrowest for shape in shapes)
        self.widest = max(shape.widest for shape in shapes)
        self.lowest_from = max(shape.lowest_from for shape in shapes)
        self.best_width = max(shape.best_width for shape in shapes)
        self.gap = shapes[0].frame.gap_down

    @abstractmethod
    def height(self, run: range, width: float, count: int) -> float:
        """That of `count` columns, each of this width."""

    @abstractmethod
    def rows(self, run: range, width: float, count: int) -> Rows: ...


class Folded(Family):
    """One shape, cut into columns that are as even as can be."""

    def __init__(self, shape: Shape) -> None:
        super().__init__([shape])
        self._first_column = cache(self._find_first_column)

    def _find_first_column(self, run: range, width: float, count: int) -> tuple[float, int]:
        """The height of the tallest column, and how many slices the first one has."""
        if count == 1:
            return self.shapes[0].height(Part(run, width)), len(run)

        def heights(cut: int) -> tuple[float, float]:
            return self.height(run[:cut], width, 1), self.height(run[cut:], width, count - 1)

        most = len(run) - count + 1
        even = bisect_left(range(most), True, 1, key=lambda at: heights(at)[0] >= heights(at)[1])
        best = min((even, max(1, even - 1)), key=lambda cut: max(heights(cut)))
        return max(heights(best)), best

    def height(self, run: range, width: float, count: int) -> float:
        return self._first_column(run, width, count)[0]

    def rows(self, run: range, width: float, count: int) -> Rows:
        row = []
        for left in range(count, 0, -1):
            cut = self._first_column(run, width, left)[1]
            row.append((self.shapes[0], Part(run[:cut], width)))
            run = run[cut:]
        return [row]


class Siblings(Family):
    """Whole tables of one kind, in rows. Each is one slice."""

    def __init__(self, shapes: Sequence[TableShape]) -> None:
        TableShape.share_column_widths(shapes)
        super().__init__(shapes)
        self._heights = cache(lambda width: [s.height(Part(range(1), width)) for s in shapes])

    def height(self, run: range, width: float, count: int) -> float:
        heights: list[float] = self._heights(width)[run.start : run.stop]
        rows = range(0, len(run), count)
        return sum([max(heights[at : at + count]) for at in rows]) + self.gap * (len(rows) - 1)

    def rows(self, run: range, width: float, count: int) -> Rows:
        parts = [(self.shapes[at], Part(range(1), width)) for at in run]
        return [parts[at : at + count] for at in range(0, len(parts), count)]


def families_of(shapes: Sequence[Shape], with_siblings: bool) -> Iterator[Family]:
    """Neighbours that are siblings make one family, and any other shape is its own."""
    start = 0
    while start < len(shapes):
        first, tables = shapes[start], []
        if with_siblings and isinstance(first, TableShape):
            for at in range(start, len(shapes)):
                if not (isinstance(other := shapes[at], TableShape) and first.is_sibling(other)):
                    break
                tables.append(other)
        yield Siblings(tables) if tables[1:] else Folded(first)
        start += max(1, len(tables))
