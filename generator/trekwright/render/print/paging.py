"""Dealing blocks onto pages: as few pages as will do, filled evenly, in the largest text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise, product

from ...base.markup import plain
from ...base.problems import Mistake, quoted
from ...document.document import HexMap, Table, Titled
from ...document.rulings import Rulings, in_order
from ..job import Misfit
from .added_blocks import AddedNote, Contents, PageBlock
from .arranging import Arrangement, arranged
from .footnotes import Footnotes, set_footnotes
from .packing import Packer, Slice
from .placing import Placed
from .shapes.base import Frame, Shape
from .shapes.dispatch import shapes_of

Copies = Sequence[PageBlock]
"""A block, or a grid's swap-in copies, which take one place between them."""

_CUT_COST = 0.12
"""Cutting a block between pages counts as much as leaving a third of a page empty."""
_MOST_KEPT_TOGETHER = 0.5
"""Siblings that take no more of a page than this are not parted unless they must be."""
_BADLY_FLAWED, _MOST_PAGES_TO_POLISH = 0.7, 40
_LESS_TEXT = "Shorten its longest text, show less in it"


@dataclass
class Page:
    """One printed page. `running` is the line at the head of a sheet's later pages."""

    frame: Frame
    placed: list[tuple[Placed, int]]
    """Each with the copy that this page shows."""
    footnotes: Footnotes
    top: float = 0
    """The room kept above the blocks, for a title."""
    title: str = ""
    running: str = ""
    number: int = 0


def name_in_messages(block: Titled) -> str:
    """A block's id and title. One that we add has no id that a user would know."""
    title = quoted(plain(block.title))
    return title if isinstance(block, Contents | AddedNote) else f"{block.id} ({title})"


class TooLarge(Mistake):
    def __init__(self, block: Titled, size: float, reason: str, ways_out: str) -> None:
        message = (
            f"{name_in_messages(block)} does not fit in {size:g} pt text: {reason}. {ways_out}"
        )
        super().__init__(message, block.place)
        self.block_id = block.id


class _FitsNoPage(TooLarge, Misfit):
    pass


class Paging:
    """Blocks dealt onto pages in one size of text. `count` is the fewest pages that hold them.

    `tops` is the room kept for a title on the first page and on the others. With `together`, grids
    with different swap-in inserts may share a page.
    """

    def __init__(
        self, blocks: Sequence[Copies], frame: Frame, tops: tuple[float, float], together: bool
    ) -> None:
        self.frame = frame
        self._together = together
        self._tops = tops
        inner = replace(frame, height=frame.height - tops[1], opening=tops[0] - tops[1])
        self.shapes = [shape for copies in blocks for shape in shapes_of(copies, inner)]
        self._packer = Packer(self.shapes, frame)
        self._footnotes = cache(lambda rulings: set_footnotes(rulings, frame))
        self._cited = cache(self._rulings_of_slice)
        self._arranged = cache(self._arrangement)
        self._furthest_stops: dict[int, int] = {}
        self.misfit: Shape | None = None
        """The first shape that no page can hold."""
        self.count = start = 0
        while start < len(self._packer.slices) and not self.misfit:
            self.count += 1
            if self._furthest_stop(start) == start:
                self.misfit = self._packer.slices[start].shape
            start = self._furthest_stop(start)

    def footnoted(self) -> Rulings:
        """The rulings that appear at the foot of some page."""
        return in_order(map(self._cited, range(len(self._packer.slices))))

    def first_left_over(self, pages: int) -> Shape:
        """The first shape that does not fit on so many pages."""
        start = 0
        for _ in range(pages):
            start = self._furthest_stop(start)
        return self._packer.slices[min(start, len(self._packer.slices) - 1)].shape

    def _rulings_of_slice(self, at: int, copy: int | None = None) -> Rulings:
        shape, number, *_ = self._packer.slices[at]
        copies = range(len(shape.copies)) if copy is None else [copy]
        cited = in_order(shape.cited(range(number, number + 1), each) for each in copies)
        # So many would crowd out the block itself. They are listed at the end instead.
        return cited if self._footnotes(cited).height < self.frame.height / 3 else ()

    def _room(self, start: int, stop: int) -> float:
        footnotes = self._footnotes(in_order(map(self._cited, range(start, stop))))
        return self.frame.height - self._tops[start > 0] - footnotes.height

    def _spare_height(self, start: int, stop: int) -> float:
        return self._room(start, stop) - self._packer.least_height(start, stop)

    def _furthest_stop(self, start: int) -> int:
        """The end of the longest run of slices from `start` that fits on a page."""
        if start not in self._furthest_stops:
            stop, slices = start, self._packer.slices
            inserts: set[tuple[str, ...]] = set()
            while stop < len(slices) and self._spare_height(start, stop + 1) >= 0:
                # Two sets of inserts on one page would need a copy for each pair.
                if len(slices[stop].shape.copies) > 1:
                    inserts.add(_variants(slices[stop].shape))
                if len(inserts) > 1 and not self._together:
                    break
                stop += 1
            if self._parts_siblings(stop) and stop - slices[stop].number_in_family > start:
                stop -= slices[stop].number_in_family
            self._furthest_stops[start] = stop
        return self._furthest_stops[start]

    def _breaks(self, count: int) -> list[int]:
        """The slices at which `count` pages begin and end, with their empty space evened out.

        A page costs the square of its empty share, so two pages that are each 30% empty (0.18)
        beat a full one and one that is 60% empty (0.36).
        """
        earliest = self._earliest_starts(count)
        # For each slice at which the pages so far may end: their least cost, and their breaks.
        best: dict[int, tuple[float, list[int]]] = {0: (0.0, [0])}
        for pages_left in reversed(range(count)):
            after: dict[int, tuple[float, list[int]]] = {}
            for start, (cost, breaks) in best.items():
                for stop in range(
                    max(start + 1, earliest[pages_left]), self._furthest_stop(start) + 1
                ):
                    emptiness = self._spare_height(start, stop) / self.frame.height
                    total = cost + emptiness**2 + self._cost_of_break(stop)
                    if stop not in after or total < after[stop][0]:
                        after[stop] = total, [*breaks, stop]
            best = after
        return best[len(self._packer.slices)][1]

    def _earliest_starts(self, count: int) -> list[int]:
        """For 0 to `count` pages, the first slice from which all the rest fits on so many."""
        earliest = [len(self._packer.slices)]
        fullest = [0]
        for _ in range(count):
            fullest.append(self._furthest_stop(fullest[-1]))
        for pages_before in reversed(range(count)):
            start = max(0, earliest[-1] - 1)
            while start > 0 and self._furthest_stop(start - 1) >= earliest[-1]:
                start -= 1
            # Fewer siblings may pair up worse, so the search can stop short of a start that works.
            earliest.append(min(start, fullest[pages_before]))
        return earliest

    def _parts_siblings(self, stop: int) -> bool:
        """Whether a page that ends here parts siblings that could well be together."""
        slices = self._packer.slices
        if stop == len(slices) or not slices[stop].number_in_family:
            return False
        first, count = stop - slices[stop].number_in_family, len(slices[stop].family.shapes)
        most = self.frame.height * _MOST_KEPT_TOGETHER
        return count > 1 and self._packer.least_height(first, first + count) <= most

    def _cost_of_break(self, stop: int) -> float:
        slices = self._packer.slices
        if stop == len(slices):
            return 0
        cuts_a_block = slices[stop - 1].shape.block.id == slices[stop].shape.block.id
        is_inside = cuts_a_block or slices[stop].number_in_family > 0
        return self._parts_siblings(stop) + is_inside * _CUT_COST

    def slices(self, start: int, stop: int) -> list[Slice]:
        return self._packer.slices[start:stop]

    def limits(self, count: int = 0) -> Iterator[tuple[int, int]]:
        """The slices at which each page starts and stops."""
        breaks = self._breaks(min(max(count, self.count), len(self._packer.slices)))
        # A screen's panels are laid out again, each in its own size.
        if not self.frame.on_screen and len(breaks) <= _MOST_PAGES_TO_POLISH:
            for at in range(1, len(breaks) - 1):
                breaks[at] = self._better_break(*breaks[at - 1 : at + 2])
        return pairwise(breaks)

    def _better_break(self, start: int, middle: int, stop: int) -> int:
        """Where two pages with many flaws look best, of their break and those next to it."""

        def flaws(at: int) -> float:
            pages = self._arranged(start, at), self._arranged(at, stop)
            return sum(page.flaws for page in pages) + self._cost_of_break(at)

        if flaws(middle) < _BADLY_FLAWED:
            return middle
        near = (at for at in (middle - 1, middle + 1) if start < at <= self._furthest_stop(start))
        return min(
            (middle, *(at for at in near if at < stop <= self._furthest_stop(at))), key=flaws
        )

    def _arrangement(self, start: int, stop: int) -> Arrangement:
        return arranged(self._packer, start, stop, self._room(start, stop))

    @property
    def flaws(self) -> float:
        """The share of a page that holes and ill-fitting widths spoil, if all of it is on one."""
        return self._arranged(0, len(self._packer.slices)).flaws

    @property
    def fullness(self) -> float:
        """The least share of one page's height that all of it takes."""
        stop = len(self._packer.slices)
        return self._packer.least_height(0, stop) / self._room(0, stop)

    def pages(self, count: int = 0) -> Iterator[list[Page]]:
        """Each page's copies: one, or one for each swap-in insert."""
        return (self.page_copies(start, stop) for start, stop in self.limits(count))

    def page_copies(self, start: int, stop: int) -> list[Page]:
        """The page that holds these slices, once for each choice of swap-in inserts."""
        placed = self._arranged(start, stop).placed
        labels = list(dict.fromkeys(_variants(each.shape) for each in placed))
        copies = []
        for chosen in product(*(range(len(own)) for own in labels)):
            copy_of = dict(zip(labels, chosen, strict=True))
            slices = self._packer.slices
            cited = (
                self._cited(at, copy_of[_variants(slices[at].shape)]) for at in range(start, stop)
            )
            copies.append(
                Page(
                    self.frame,
                    [(each, copy_of[_variants(each.shape)]) for each in placed],
                    self._footnotes(in_order(cited)),
                    self._tops[start > 0],
                )
            )
        return copies


def _variants(shape: Shape) -> tuple[str, ...]:
    return tuple(copy.variant if isinstance(copy, Table) else "" for copy in shape.copies)


def require_fit(paging: Paging) -> Paging:
    """The same paging, unless it has a shape that no page can hold."""
    if shape := paging.misfit:
        wide = shape.narrowest > paging.frame.width
        less = "Use fewer hexes" if isinstance(shape.block, HexMap) else _LESS_TEXT
        raise _FitsNoPage(
            shape.block,
            paging.frame.font.set_size,
            f"it is {'wider' if wide else 'taller'} than a page, even when it is cut up",
            f"{less}, or choose a larger --paper.",
        )
    return paging
