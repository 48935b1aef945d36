"""How little height blocks can take on one page, in order, if it is cut across and down.

For each run of slices, and each width on a grid of columns, this finds the least height. That
decides what goes on each page. `arranging.py` then chooses among the ways in which it fits.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from .families import Family, families_of
from .shapes.base import Frame, Shape

COLUMNS = 24


class Slice(NamedTuple):
    """The smallest piece of a shape that stays together, such as a few rows of a long table."""

    shape: Shape
    number: int
    family: Family
    number_in_family: int


class Packer:
    """Finds the least height of any run of the shapes' slices.

    A run is of one family, or is cut into two runs that are stacked or stand side by side. So two
    narrow tables and a wide one become a row of two, above the third. `start` and `stop` index
    `slices`.
    """

    def __init__(self, shapes: Sequence[Shape], frame: Frame) -> None:
        self.frame = frame
        self.slices = [
            Slice(shape, number, family, at)
            for family in families_of(shapes, frame.joins_siblings)
            for at, (shape, number) in enumerate(
                (shape, number) for shape in family.shapes for number in range(shape.slice_count)
            )
        ]
        step = (frame.width + frame.gap_across) / COLUMNS
        self.widths = [step * columns - frame.gap_across for columns in range(COLUMNS + 1)]
        """That of 0, 1, 2... columns."""
        self._heights: dict[tuple[int, int], list[float]] = {}

    def least_height(self, start: int, stop: int) -> float:
        return self.least_heights(start, stop)[COLUMNS]

    def cuts(self, start: int, stop: int) -> list[int]:
        """Where one family ends and the next begins."""
        return [at for at in range(start + 1, stop) if not self.slices[at].number_in_family]

    def in_family(self, start: int, stop: int) -> tuple[Family, range]:
        first = self.slices[start]
        return first.family, range(first.number_in_family, first.number_in_family + stop - start)

    def equal_columns(self, family: Family, most: int) -> Iterator[tuple[int, float, int]]:
        """Each way to set a family: the page's columns that it takes, its width, and how often."""
        for each, width in enumerate(self.widths):
            if width >= family.narrowest - 0.01:
                for count in range(1, min(most, COLUMNS // each) + 1):
                    yield each * count, min(width, family.widest), count
                if width >= family.lowest_from:
                    return

    def least_heights(self, start: int, stop: int) -> list[float]:
        """The run's least height in 0, 1, 2... columns. It is infinite where they are too few."""
        if known := self._heights.get((start, stop)):
            return known
        best = [math.inf] * (COLUMNS + 1)
        cuts, gap = self.cuts(start, stop), self.frame.gap_down
        if not cuts:
            family, run = self.in_family(start, stop)
            for columns, width, count in self.equal_columns(family, len(run)):
                best[columns] = min(best[columns], family.height(run, width, count))
        for cut in cuts:
            first, second = self.least_heights(start, cut), self.least_heights(cut, stop)
            left = right = 0
            # This is the planner's innermost loop, so it spells out `min` and `max`.
            for columns in range(1, COLUMNS + 1):
                # The next column goes to whichever side is taller.
                if first[left] >= second[right]:
                    left += 1
                else:
                    right += 1
                beside = first[left] if first[left] > second[right] else second[right]
                stacked = first[columns] + second[columns] + gap
                if beside < best[columns] or stacked < best[columns]:
                    best[columns] = beside if beside < stacked else stacked
        best = self._heights[start, stop] = list(accumulate(best, min))
        return best
