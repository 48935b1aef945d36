"""Arranging blocks on one page, in order, by cutting the page across and down.

For each run of slices, and each width on a grid of columns, this finds the least height.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .shapes.base import GUTTER, Frame, Part, Shape

_COLUMNS = 24
_SIDE_BY_SIDE_COST = 1.0
"""Points that a cut down the page must save, so that ties read from top to bottom."""
_FOLD_COST = 30.0
"""Points that cutting a block into columns must save."""


class Slice(NamedTuple):
    """The smallest piece of a shape that stays together, such as a few rows of a long table."""

    shape: Shape
    number: int


class Placed(NamedTuple):
    """A part of a shape at its place on a page. Its height includes `extra` points of stretch."""

    shape: Shape
    part: Part
    left: float
    top: float
    height: float
    extra: float


class _Tree(NamedTuple):
    """A part of one shape, or else two or more trees in a row or a stack."""

    height: float
    stretch: float
    columns: int
    leaf: tuple[Shape, Part] | None = None
    children: tuple["_Tree", ...] = ()
    in_a_row: bool = False


class Packer:
    """Arranges any run of the shapes' slices on a page, as low as it can.

    A run is one shape, or is cut into two runs that are stacked or stand side by side. So two
    narrow tables and a wide one become a row of two, above the third. `start` and `stop` index
    `slices`.
    """

    def __init__(self, shapes: Sequence[Shape], frame: Frame) -> None:
        self.slices = [Slice(shape, at) for shape in shapes for at in range(shape.slice_count)]
        self._frame = frame
        self._gap_across = frame.font.size * GUTTER
        self._gap_down = frame.font.size * 1.2
        self._heights: dict[tuple[int, int], list[float]] = {}

    def least_height(self, start: int, stop: int) -> float:
        return self._least_heights(start, stop)[_COLUMNS]

    def parts(self, start: int, stop: int) -> Iterator[tuple[Shape, range]]:
        while start < stop:
            shape, first = self.slices[start]
            count = min(shape.slice_count - first, stop - start)
            yield shape, range(first, first + count)
            start += count

    def place(self, start: int, stop: int, height: float) -> list[Placed]:
        """Where each part goes, stretched towards `height`."""
        placed = list(self._placements(self._tree(start, stop, _COLUMNS), 0, 0, height))
        return [_stretched_evenly(each, placed) for each in placed]

    def _width(self, columns: int) -> float:
        return (self._frame.width + self._gap_across) * columns / _COLUMNS - self._gap_across

    def _leaf(self, start: int, stop: int, columns: int) -> tuple[Shape, Part] | None:
        """The run as one part, if it is all of one shape and that fits in so many columns."""
        (shape, first), width = self.slices[start], self._width(columns)
        if shape is not self.slices[stop - 1].shape or width < shape.narrowest - 0.01:
            return None
        return shape, Part(range(first, first + stop - start), min(width, shape.widest))

    def _is_inside_shape(self, cut: int) -> bool:
        return self.slices[cut].number > 0

    def _least_heights(self, start: int, stop: int) -> list[float]:
        """The run's least height in 0, 1, 2... columns. It is infinite where they are too few."""
        if (start, stop) in self._heights:
            return self._heights[start, stop]
        best = [math.inf] * (_COLUMNS + 1)
        for columns in range(1, _COLUMNS + 1):
            if leaf := self._leaf(start, stop, columns):
                best[columns] = leaf[0].height(leaf[1])
        for cut in range(start + 1, stop):
            first, second = self._least_heights(start, cut), self._least_heights(cut, stop)
            cost = _FOLD_COST if self._is_inside_shape(cut) else _SIDE_BY_SIDE_COST
            left = 0
            for columns in range(1, _COLUMNS + 1):
                # The next column goes to whichever side is taller.
                left += first[left] >= second[columns - 1 - left]
                beside = max(first[left], second[columns - left]) + cost
                best[columns] = min(
                    best[columns], beside, first[columns] + second[columns] + self._gap_down
                )
        for columns in range(1, _COLUMNS + 1):
            best[columns] = min(best[columns - 1 : columns + 1])
        self._heights[start, stop] = best
        return best

    def _tree(self, start: int, stop: int, columns: int) -> _Tree:
        """The least height of the run in 0, 1, 2... columns, or infinity if too few."""
        least = self._least_heights(start, stop)[columns] + 0.01
        for own in range(columns, 0, -1):
            if (leaf := self._leaf(start, stop, own)) and leaf[0].height(leaf[1]) <= least:
                return _Tree(leaf[0].height(leaf[1]), leaf[0].stretch(leaf[1]), columns, leaf)
        cuts = sorted(range(start + 1, stop), key=self._is_inside_shape)
        for cut in cuts:
            first, second = self._least_heights(start, cut), self._least_heights(cut, stop)
            if first[columns] + second[columns] + self._gap_down <= least:
                halves = self._tree(start, cut, columns), self._tree(cut, stop, columns)
                return self._stack(halves, columns)
        return self._side_by_side(start, cuts, stop, columns, least)

    def _side_by_side(
        self, start: int, cuts: list[int], stop: int, columns: int, least: float
    ) -> _Tree:
        """Two trees in a row, at the least awkward of the cuts that are no taller than `least`."""
        _, cut, left = min(
            (self._awkwardness(start, cut, stop, left, columns), cut, left)
            for cut in cuts
            for left in range(1, columns)
            if max(
                self._least_heights(start, cut)[left],
                self._least_heights(cut, stop)[columns - left],
            )
            + (_FOLD_COST if self._is_inside_shape(cut) else _SIDE_BY_SIDE_COST)
            <= least
        )
        halves = self._tree(start, cut, left), self._tree(cut, stop, columns - left)
        height = max(half.height for half in halves)
        # A row may grow as far as a good part of its width can follow.
        wide = (half for half in halves if 3 * half.columns >= columns)
        stretch = max(0.0, max(half.height + half.stretch for half in wide) - height)
        return _Tree(height, stretch, columns, children=halves, in_a_row=True)

    def _stack(self, halves: tuple[_Tree, _Tree], columns: int) -> _Tree:
        children = tuple(
            child
            for half in halves
            for child in ([half] if half.leaf or half.in_a_row else half.children)
        )
        height = sum(child.height for child in children) + self._gap_down * (len(children) - 1)
        return _Tree(height, sum(child.stretch for child in children), columns, children=children)

    def _awkwardness(self, start: int, cut: int, stop: int, left: int, columns: int) -> float:
        """How much a cut is disliked: uneven heights, and widths that do not suit the content.

        Beside a table that wants half its width, a table is best given 16 of the 24 columns.
        """
        heights = (
            self._least_heights(start, cut)[left],
            self._least_heights(cut, stop)[columns - left],
        )
        first, second = (
            max(min(shape.widest, shape.narrowest * 3) for shape, _ in self.parts(*run))
            for run in ((start, cut), (cut, stop))
        )
        return abs(heights[0] - heights[1]) / 200 + abs(left / columns - first / (first + second))

    def _placements(self, tree: _Tree, left: float, top: float, height: float) -> Iterator[Placed]:
        extra = max(0.0, min(height - tree.height, tree.stretch))
        if tree.leaf:
            yield Placed(*tree.leaf, left, top, tree.height + extra, extra)
        elif tree.in_a_row:
            for child in tree.children:
                yield from self._placements(child, left, top, tree.height + extra)
                left += self._width(child.columns) + self._gap_across
        else:
            spare = (height - tree.height - extra) / (len(tree.children) - 1)
            gap = self._gap_down + max(0.0, min(spare, self._gap_down))
            for child in tree.children:
                own = child.height + (extra * child.stretch / tree.stretch if extra else 0)
                yield from self._placements(child, left, top, own)
                top += own + gap


def _stretched_evenly(placed: Placed, page: list[Placed]) -> Placed:
    """The columns of a folded table are stretched alike, so that their rows line up."""
    if not placed.extra:
        return placed
    shape = placed.shape
    share = min(each.extra / shape.stretch(each.part) for each in page if each.shape is shape)
    extra = share * shape.stretch(placed.part)
    return placed._replace(height=placed.height - placed.extra + extra, extra=extra)
