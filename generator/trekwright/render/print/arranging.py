"""Choosing the best-looking of the ways in which some blocks fit on a page.

Each flaw has a cost, counted as an area of the page that it spoils: a hole, lines that are spread
apart, a table far wider than its text, or one so narrow that it wraps.
"""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from .families import Family, Folded
from .packing import COLUMNS, Packer
from .placing import NEARLY, Placed, Tree, leaf, placements, row, stack

_ROOMY = 1.3
"""A block looks as good at this many times its best width."""
_TOO_WIDE, _TOO_NARROW, _WRAPPED, _FOOT_OF_PAGE = 3.0, 0.1, 0.8, 0.6
"""What an area costs, where a hole between blocks costs 1."""
_RAGGED, _FOLD, _STRAY_EDGE, _NESTING = 0.04, 0.03, 0.006, 0.003
"""What each one costs, where the whole page is 1."""
_GLARING = 0.08
"""A hole that is this share of the page costs double."""
_EMPTY_FOOT = 4
"""The empty share of a page's height is squared, and costs this much more."""
_FINALISTS = 12
_MOST_CUTS = 4
"""Of a run with more, only those that give the least height are tried."""


class _Option(NamedTuple):
    height: float
    cost: float
    give: float
    """How far it can be stretched, on average over its width."""
    edges: frozenset[int]
    """The columns, from its left, at which it is cut down the page."""
    halves: tuple["_Option", ...] = ()
    in_a_row: bool = False
    tree: Tree | None = None
    """It is there if this is one family, and so has no halves."""


class Arrangement(NamedTuple):
    placed: list[Placed]
    flaws: float
    """What they cost, where the whole page is 1."""


def arranged(packer: Packer, start: int, stop: int, room: float) -> Arrangement:
    """Where each part of a run goes, on a page with so much room for it."""
    arranger, frame, width = _Arranger(packer, room), packer.frame, packer.frame.width

    def cost(option: _Option) -> float:
        return option.cost + _FOOT_OF_PAGE * sum(_stretch_and_hole(option, width, room))

    def placed(option: _Option) -> Arrangement:
        """Only stretching shows which blocks stop short of their neighbours."""
        parts = placements(arranger.tree(option), frame, room)
        across, down = frame.gap_across, frame.gap_down
        bottom = max(each.top + each.height for each in parts)
        used = (width + across) * (bottom + down)
        holes = used - sum((each.part.width + across) * (each.height + down) for each in parts)
        flaws = cost(option) + arranger.cost_of_hole(max(0.0, holes)) / 2
        empty = 1 - bottom / room
        return Arrangement(parts, flaws / (width * room) + min(empty, _EMPTY_FOOT * empty**2))

    likeliest = sorted(arranger.every_option(start, stop, COLUMNS, room), key=cost)[:_FINALISTS]
    return min(map(placed, likeliest), key=lambda each: each.flaws)


def _stretch_and_hole(option: _Option, width: float, height: float) -> tuple[float, float]:
    """The costs of filling a height. A little stretch costs next to nothing."""
    wanted = max(0.0, height - option.height)
    # What cannot get most of the way is stretched only about half as far as it could be.
    stretched = min(wanted, option.give if option.give >= wanted * NEARLY else option.give / 2)
    return width * (stretched and stretched**2 / option.give / 2), width * (wanted - stretched)


class _Arranger:
    def __init__(self, packer: Packer, room: float) -> None:
        self._packer = packer
        self._frame = packer.frame
        self._room = room
        self._page = room * packer.frame.width
        self._known: dict[tuple[int, int, int], tuple[float, list[_Option]]] = {}

    def tree(self, option: _Option) -> Tree:
        halves = tuple(map(self.tree, option.halves))
        return option.tree or (row if option.in_a_row else stack)(halves, self._frame)

    def _options(self, start: int, stop: int, columns: int, room: float) -> list[_Option]:
        """The lowest option, the best-looking, and one that is a bit of both."""
        tried, kept = self._known.get((start, stop, columns), (-1.0, []))
        if tried < room:
            tried = min(self._room, room * 1.2)
            every = self.every_option(start, stop, columns, tried)
            width = self._packer.widths[columns]
            best = (
                min(every, key=lambda option: (round(option.height, 3), option.cost)),
                min(every, key=lambda option: option.cost + option.height * width / 2),
                min(every, key=lambda option: option.cost),
            )
            kept = list({id(option): option for option in best}.values())
            self._known[start, stop, columns] = max(tried, room), kept
        return [option for option in kept if option.height <= room + 0.1]

    def every_option(self, start: int, stop: int, columns: int, room: float) -> list[_Option]:
        packer, gap = self._packer, self._frame.gap_down
        room = max(room, packer.least_heights(start, stop)[columns]) + 0.01
        cuts = packer.cuts(start, stop)
        options = [] if cuts else list(self._of_family(start, stop, columns))
        splits = sorted(split for cut in cuts for split in self._splits(start, cut, stop, columns))
        for least, cut, left in splits[: _MOST_CUTS * (4 if columns == COLUMNS else 2)]:
            if least > room:
                break
            if left:
                options += self._rows(start, cut, stop, left, columns, room)
                continue
            above = packer.least_heights(start, cut)[columns]
            firsts = self._options(start, cut, columns, room - (least - above))
            seconds = self._options(cut, stop, columns, room - above - gap)
            options += (self._stacked(*pair) for pair in product(firsts, seconds))
        return [option for option in options if option.height <= room + 0.05]

    def _splits(
        self, start: int, cut: int, stop: int, columns: int
    ) -> Iterator[tuple[float, int, int]]:
        """The least height of a stack, and of the likeliest rows with their left half's columns."""
        packer = self._packer
        first, second = packer.least_heights(start, cut), packer.least_heights(cut, stop)
        yield first[columns] + second[columns] + self._frame.gap_down, cut, 0
        heights = [max(pair) for pair in zip(first, second[columns::-1], strict=False)]
        if (least := min(heights)) == math.inf:
            return
        wants = [
            max(each.family.best_width for each in packer.slices[low:high])
            for low, high in ((start, cut), (cut, stop))
        ]
        fair = round(columns * wants[0] / sum(wants))
        lowest = min(range(columns), key=lambda left: (heights[left] > least, abs(left - fair)))
        even = min(
            (columns // 2, columns // 3, columns - columns // 3), key=lambda n: abs(n - fair)
        )
        yield from ((heights[left], cut, left) for left in {lowest, fair, even} if left)

    def _rows(
        self, start: int, cut: int, stop: int, left: int, columns: int, room: float
    ) -> Iterator[_Option]:
        widths = self._packer.widths[left], self._packer.widths[columns - left]
        firsts = self._options(start, cut, left, room)
        for halves in product(firsts, self._options(cut, stop, columns - left, room)):
            height = max(halves[0].height, halves[1].height)
            cost, give = _NESTING * self._page, 0.0
            for half, width in zip(halves, widths, strict=True):
                stretch, hole = _stretch_and_hole(half, width, height)
                cost += half.cost + stretch + self.cost_of_hole(hole)
                give += max(0.0, half.height + half.give - height) * width / sum(widths)
            edges = halves[0].edges | {left, *(left + edge for edge in halves[1].edges)}
            yield _Option(height, cost, give, edges, halves, in_a_row=True)

    def cost_of_hole(self, area: float) -> float:
        return area * (1 + area / (_GLARING * self._page))

    def _stacked(self, above: _Option, below: _Option) -> _Option:
        stray = len(above.edges ^ below.edges) if above.edges and below.edges else 0
        return _Option(
            above.height + below.height + self._frame.gap_down,
            above.cost + below.cost + stray * _STRAY_EDGE * self._page,
            above.give + below.give,
            above.edges | below.edges,
            (above, below),
        )

    def _of_family(self, start: int, stop: int, columns: int) -> Iterator[_Option]:
        """The family in each number of equal columns that fill the width, and at its lowest."""
        family, run = self._packer.in_family(start, stop)
        first, lowest = family.shapes[0], math.inf
        for count in range(1, len(run) + 1):
            if (slot := self._slot(columns, count)) < family.narrowest - 0.01:
                break
            width = first.width_in(slot, family.widest)
            option = self._in_columns(family, run, width, count, columns)
            lowest = min(lowest, option.height)
            yield option
        half = self._slot(columns, 2)
        if half >= family.best_width and not family.shapes[1:] and (halved := first.halved(half)):
            width = first.width_in(half, family.widest)
            yield self._in_columns(Folded(halved), range(2), width, 2, columns)
        # Very seldom, a block is lower where it is narrower.
        if lowest > self._packer.least_heights(start, stop)[columns] + 0.001:
            ways = self._packer.equal_columns(family, len(run))
            fitting = ((width, count) for needed, width, count in ways if needed <= columns)
            width, count = min(fitting, key=lambda way: family.height(run, *way))
            yield self._in_columns(family, run, width, count, columns)

    def _slot(self, columns: int, count: int) -> float:
        gap = self._frame.gap_across
        return (self._packer.widths[columns] + gap) / count - gap

    def _in_columns(
        self, family: Family, run: range, width: float, count: int, columns: int
    ) -> _Option:
        frame, slot = self._frame, self._slot(columns, count)
        rows = [[leaf(*each, slot) for each in own] for own in family.rows(run, width, count)]
        lines = [row(tuple(own), frame, alike=True) if own[1:] else own[0] for own in rows]
        tree = stack(tuple(lines), frame) if lines[1:] else lines[0]
        tree = tree._replace(width=self._packer.widths[columns])
        filled = sum(each.height for own in rows for each in own)
        best = min(max(family.best_width, family.narrowest), frame.width)
        # The foot of a short column is a hole, and so is a place that no sibling takes.
        cost = self.cost_of_hole(slot * (count * sum(line.height for line in lines) - filled))
        cost += slot * filled * _TOO_WIDE * max(0.0, 1 - best * _ROOMY / slot) ** 2
        if width < best:
            cost += slot * filled * _TOO_NARROW * (1 - width / best)
            wrapped = tree.height - family.height(run, best, count)
            cost += slot * count * _WRAPPED * max(0.0, wrapped)
        cost += self._page * _RAGGED * (width < slot - frame.gap_across)
        cost += self._page * _FOLD * (count - 1) * isinstance(family, Folded)
        edges = frozenset(round(columns * at / count) for at in range(1, count))
        return _Option(tree.height, cost, tree.utmost, edges, tree=tree)
