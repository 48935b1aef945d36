"""The GM screen: a page for each panel, and one more for each swap-in insert."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ...base.markup import literal, plain
from ...base.problems import Problems
from ...document.document import Block, Document, Note, Panel
from ...document.rulings import in_order
from ..phrases import credit_lines
from ..print_options import Paper, Printing, Sheet
from .added_blocks import credit_note, rulings_note
from .book import Book
from .fitting import SMALLEST, enlarged, fits, halves, shrunk
from .paging import Copies, Page, Paging, TooLarge, named, require_fit
from .shapes.base import LARGE_TITLE, Frame
from .theme import Theme
from .typesetting import DISPLAY, LEADING, USUAL_SIZE, Type

FOOT_SIZE = 7.0
_LONGEST_FOOT = 4
_LARGEST = 13
_LETTER = Printing(Paper(612, 792, named=True)).screen()


def lay_out_screen(
    document: Document, printing: Printing, theme: Theme, slack: float, problems: Problems
) -> Book:
    screen = _Screen(document, printing.screen(), theme, slack, problems)
    panels = screen.panels(printing.panels)
    for number, copies in enumerate(panels, 1):
        for page in copies:
            page.number = number
        if (size := copies[0].frame.type.set_size) < theme.text_size - 0.01:
            block = copies[0].placed[0][0].shape.block
            problems.warn(
                block.place,
                f"the screen's panel with {named(block)} is set in {size:g} pt text to make it "
                "fit. For larger text, give it less to hold, or use a larger --paper.",
            )
    pages = [page for copies in panels for page in copies]
    return Book(
        "screen.html", screen.sheet, pages, foot=screen.foot, foot_height=screen.foot_height
    )


def _as_copies(blocks: Sequence[Block]) -> list[Copies]:
    return [list(copies) for _, copies in groupby(blocks, lambda block: block.id)]


class _Screen:
    def __init__(
        self, document: Document, sheet: Sheet, theme: Theme, slack: float, problems: Problems
    ) -> None:
        self.sheet = sheet
        self._document = document
        self._theme = theme
        self._slack = slack
        self._problems = problems
        self._usual = theme.text_size
        self._sizes = halves(self._usual, max(_LARGEST, self._usual + 2))
        title = f"**{literal(plain(document.title))}**"
        self.foot = " · ".join([title, *credit_lines(document)])
        foot = Type(FOOT_SIZE * slack)
        lines = foot.measure(self.foot).lines(sheet.width * 0.88)
        self._credit_apart = lines > _LONGEST_FOOT
        if self._credit_apart:
            self.foot = title
            lines = foot.measure(self.foot).lines(sheet.width * 0.88)
        self.foot_height = lines * foot.size * LEADING

    def panels(self, count: int | None) -> list[list[Page]]:
        document = self._document
        chosen = [panel for panel in document.screen if panel.blocks]
        place = chosen[-1].place
        closing = [credit_note(document, place)] if self._credit_apart else []
        if document.panels_chosen and count in (None, len(chosen)):
            chosen[-1] = chosen[-1]._replace(blocks=(*chosen[-1].blocks, *closing))
            return [copies for panel in chosen for copies in self._chosen(panel, count is None)]
        distinct = {id(block): block for panel in chosen for block in panel.blocks}
        return self._flowing(Panel("", (*distinct.values(), *closing), place), count)

    def _paging(self, panel: Panel, size: float, one: bool, sheet: Sheet | None = None) -> Paging:
        sheet, type = sheet or self.sheet, Type(size * self._slack, self._slack)
        blocks = _as_copies(panel.blocks)
        alone = one and len(blocks) == 1 and not panel.title
        height = sheet.height - self.foot_height - 7
        frame = Frame(self._document, sheet.width, height, type, self._theme.palette, alone, True)
        large = type.size * LARGE_TITLE
        title = type.measure(panel.title or self._document.title, large, DISPLAY)
        top = 0 if alone else large * (1.1 * title.lines(sheet.width) + 0.25)
        paging = Paging(blocks, frame, (top, top), together=one)
        cited = in_order(block.cited() for block in panel.blocks)
        crowded_out = tuple(sorted(set(cited) - set(paging.footnoted())))
        if not crowded_out:
            return paging
        listed: Note = rulings_note(self._document, crowded_out, panel.place)
        frame = replace(frame, alone=False)
        return Paging([*blocks, [listed]], frame, (large * 1.35,) * 2 if alone else (top, top), one)

    def _one(self, panel: Panel) -> Paging | None:
        """The panel on one page, in text no smaller than usual."""
        paging = enlarged(lambda size: self._paging(panel, size, one=True), self._sizes)
        return paging if fits(paging, 1) else None

    def _titled(self, paging: Paging, panel: Panel, count: int = 0) -> list[list[Page]]:
        panels = list(paging.pages(count))
        for page in (page for copies in panels for page in copies):
            page.title = "" if page.frame.alone else panel.title or self._document.title
        return panels

    def _chosen(self, panel: Panel, may_spill: bool) -> list[list[Page]]:
        if paging := self._one(panel):
            return self._titled(paging, panel)
        if may_spill and panel.may_continue:
            return self._flowing(panel, None)
        # Large print is never shrunk: a reader who needs it is better served by another panel.
        if self._usual <= USUAL_SIZE:
            paging = shrunk(lambda size: self._paging(panel, size, one=True), self._usual, 1)
            if fits(paging, 1):
                return self._titled(paging, panel)
        # The author is not at fault when it is the build's paper or theme that leaves no room.
        if may_spill and fits(self._paging(panel, SMALLEST, True, _LETTER), 1):
            message = "needs more than one page with this paper and theme, so it is continued."
            self._problems.warn(panel.place, f"the panel with {named(panel.blocks[0])} {message}")
            return self._flowing(panel, None)
        paging = require_fit(paging or self._paging(panel, self._usual, one=True))
        raise TooLarge(
            paging.first_left_over(1).block,
            paging.frame.type.set_size,
            "its panel has no room left for it",
            "Move it to another panel under `screen`, narrow it with `given`, choose a larger "
            "--paper, or remove `screen` to use as many panels as it takes.",
        )

    def _flowing(self, panel: Panel, count: int | None) -> list[list[Page]]:
        def lay_out(size: float) -> Paging:
            return self._paging(panel, size, one=False)

        paging = enlarged(lay_out, self._sizes, count or 0)
        if not fits(paging, count):
            paging = require_fit(shrunk(lay_out, self._usual, count))
        if count and paging.count > count:
            raise TooLarge(
                paging.first_left_over(count).block,
                paging.frame.type.set_size,
                f"the screen needs {paging.count} panels, and --panels is {count}",
                "Allow more panels, choose a larger --paper, or leave something off the screen "
                "with `screen` or `print: no`.",
            )
        if count and len(panels := list(paging.pages(count))) < count:
            message = f"there is only enough to print for {len(panels)} of the {count} panels."
            self._problems.warn(panel.place, message)
        return [
            self._improved(copies, paging, panel)
            for copies in self._titled(paging, panel, count or 0)
        ]

    def _improved(self, copies: list[Page], paging: Paging, panel: Panel) -> list[Page]:
        """A panel that holds only whole blocks can have a size of text of its own."""
        placed = [each for each, _ in copies[0].placed]
        here = {each.shape.block.id for each in placed}
        slices = sum(shape.slice_count for shape in paging.shapes if shape.block.id in here)
        own = panel._replace(blocks=tuple(block for block in panel.blocks if block.id in here))
        has_added_block = not here <= {block.id for block in panel.blocks}
        whole = slices == sum(len(each.part.slices) for each in placed) and not has_added_block
        better = self._one(own) if whole and paging.count < 30 else None
        return self._titled(better, own)[0] if better else copies
