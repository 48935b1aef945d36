"""Dealing blocks onto pages: as few pages as will do, filled evenly, in the largest text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise, product

from ...base.markup import plain
from ...base.problems import Mistake, quoted
from ...document.document import Table, Titled
from ...document.rulings import Rulings, in_order
from .footnotes import Footnotes, set_footnotes
from .packing import Packer, Placed, Slice
from .shapes.base import Frame, Shape
from .shapes.dispatch import shapes_of

Copies = Sequence[Titled]
"""A block, or a grid's swap-in copies, which take one place between them."""

_CUT_COST = 0.12
"""Cutting a block between pages counts as much as leaving a third of a page empty."""


@dataclass
class Page:
    frame: Frame
    placed: list[tuple[Placed, int]]
    """Each with the copy that this page shows."""
    footnotes: Footnotes
    top: float = 0
    """The room kept above the blocks, for a title."""
    title: str = ""
    running: str = ""
    number: int = 0


def named(block: Titled) -> str:
    """The blocks that we add, such as the contents, have no id that a user would know."""
    title = quoted(plain(block.title))
    return title if block.id.startswith("-") else f"{block.id} ({title})"


class TooLarge(Mistake):
    def __init__(self, block: Titled, size: float, reason: str, ways_out: str) -> None:
        message = f"{named(block)} does not fit in {size:g} pt text: {reason}. {ways_out}"
        super().__init__(message, block.place)


class Paging:
    """Blocks set in one size of text. `tops` is the room kept on the first page and the others."""

    def __init__(
        self, blocks: Sequence[Copies], frame: Frame, tops: tuple[float, float], together: bool
    ) -> None:
        self.frame = frame
        self._together = together
        self._tops = tops
        inner = replace(frame, height=frame.height - tops[1])
        self.shapes = [shape for copies in blocks for shape in shapes_of(copies, inner)]
        self._packer = Packer(self.shapes, frame)
        self._footnotes = cache(lambda rulings: set_footnotes(rulings, frame))
        self._cited = cache(self._slice_cites)
        self._reach: dict[int, int] = {}
        self.misfit: Shape | None = None
        """The first shape that no page can hold."""
        self.count = start = 0
        while start < len(self._packer.slices) and not self.misfit:
            self.count += 1
            if self._furthest(start) == start:
                self.misfit = self._packer.slices[start].shape
            start = self._furthest(start)

    def footnoted(self) -> Rulings:
        return in_order(map(self._cited, range(len(self._packer.slices))))

    def first_left_over(self, pages: int) -> Shape:
        start = 0
        for _ in range(pages):
            start = self._furthest(start)
        return self._packer.slices[min(start, len(self._packer.slices) - 1)].shape

    def _slice_cites(self, at: int, copy: int | None = None) -> Rulings:
        shape, number = self._packer.slices[at]
        copies = range(len(shape.copies)) if copy is None else [copy]
        cited = in_order(shape.cited(range(number, number + 1), each) for each in copies)
        # So many would crowd out the block itself. They are listed at the end instead.
        return cited if self._footnotes(cited).height < self.frame.height / 3 else ()

    def _room(self, start: int, stop: int) -> float:
        footnotes = self._footnotes(in_order(map(self._cited, range(start, stop))))
        return self.frame.height - self._tops[start > 0] - footnotes.height

    def _spare(self, start: int, stop: int) -> float:
        return self._room(start, stop) - self._packer.least_height(start, stop)

    def _furthest(self, start: int) -> int:
        if start not in self._reach:
            stop, slices = start, self._packer.slices
            inserts: set[tuple[str, ...]] = set()
            while stop < len(slices) and self._spare(start, stop + 1) >= 0:
                # Two sets of inserts on one page would need a copy for each pair.
                inserts |= (
                    {_variants(slices[stop].shape)} if slices[stop].shape.copies[1:] else set()
                )
                if len(inserts) > 1 and not self._together:
                    break
                stop += 1
            self._reach[start] = stop
        return self._reach[start]

    def _breaks(self, count: int) -> list[int]:
        """Where `count` pages begin, so that their empty space is as even as can be."""
        slices = self._packer.slices
        # No page need begin before the place from which the rest only just fits.
        earliest = [len(slices)]
        for _ in range(count):
            start = max(0, earliest[-1] - 1)
            while start > 0 and self._furthest(start - 1) >= earliest[-1]:
                start -= 1
            earliest.append(start)
        best: dict[int, tuple[float, list[int]]] = {0: (0.0, [0])}
        for page in range(1, count + 1):
            after: dict[int, tuple[float, list[int]]] = {}
            for start, (cost, breaks) in best.items():
                for stop in range(
                    max(start + 1, earliest[count - page]), self._furthest(start) + 1
                ):
                    cut = stop < len(slices) and _same_block(slices[stop - 1], slices[stop])
                    total = (
                        cost + (self._spare(start, stop) / self.frame.height) ** 2 + cut * _CUT_COST
                    )
                    if stop not in after or total < after[stop][0]:
                        after[stop] = total, [*breaks, stop]
            best = after
        return best[len(slices)][1]

    def pages(self, count: int = 0) -> Iterator[list[Page]]:
        """Each page's copies: one, or one for each swap-in insert."""
        count = min(max(count, self.count), len(self._packer.slices))
        for start, stop in pairwise(self._breaks(count)):
            placed = self._packer.place(start, stop, self._room(start, stop))
            labels = list(dict.fromkeys(_variants(each.shape) for each in placed))
            copies = []
            for chosen in product(*(range(len(own)) for own in labels)):
                copy_of = dict(zip(labels, chosen, strict=True))
                slices = self._packer.slices
                cited = (
                    self._cited(at, copy_of[_variants(slices[at].shape)])
                    for at in range(start, stop)
                )
                copies.append(
                    Page(
                        self.frame,
                        [(each, copy_of[_variants(each.shape)]) for each in placed],
                        self._footnotes(in_order(cited)),
                        self._tops[start > 0],
                    )
                )
            yield copies


def _same_block(first: Slice, second: Slice) -> bool:
    return first.shape.block.id == second.shape.block.id


def _variants(shape: Shape) -> tuple[str, ...]:
    return tuple(copy.variant if isinstance(copy, Table) else "" for copy in shape.copies)


def require_fit(paging: Paging) -> Paging:
    if shape := paging.misfit:
        wide = shape.narrowest > paging.frame.width
        raise TooLarge(
            shape.block,
            paging.frame.type.set_size,
            f"it is {'wider' if wide else 'taller'} than a page, even when it is cut up",
            "Shorten its longest text, show less in it, or choose a larger --paper.",
        )
    return paging
