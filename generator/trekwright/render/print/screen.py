"""The GM screen: a page for each panel, and one more for each swap-in insert."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from ...base.markup import literal, plain
from ...base.problems import Problems
from ...document.document import Block, Document, Note, Panel, Table
from ...document.rulings import in_order
from ..phrases import credit_lines
from ..print_options import PageSetup, Paper, Printing
from .added_blocks import credit_note, rulings_note
from .book import Book
from .fitting import (
    SMALLEST,
    best_on_one_page,
    fits,
    half_point_sizes,
    largest_paging,
    shrunk_paging,
)
from .paging import Copies, Page, Paging, TooLarge, name_in_messages, require_fit
from .shapes.base import LARGE_TITLE, Frame
from .theme import Theme
from .tidying import tidied
from .typesetting import DISPLAY, LEADING, USUAL_SIZE, FontSizes

FOOT_SIZE = 7.0
_LONGEST_FOOT = 4
_LARGEST_TEXT = 13
_LETTER_PANEL = Printing(Paper(612, 792, named=True)).screen()


def lay_out_screen(
    document: Document, printing: Printing, theme: Theme, allowance: float, problems: Problems
) -> Book:
    """The screen's pages, with a warning for each panel whose text had to shrink."""
    screen = _Screen(tidied(document), printing.screen(), theme, allowance, problems)
    panels = screen.panels(printing.panels)
    for number, copies in enumerate(panels, 1):
        for page in copies:
            page.number = number
        if (size := copies[0].frame.font.set_size) < theme.text_size - 0.01:
            block = copies[0].placed[0][0].shape.block
            problems.warn(
                block.place,
                f"the screen's panel with {name_in_messages(block)} is set in {size:g} pt text "
                "to make it fit. For larger text, give it less to hold, or use a larger --paper.",
            )
    pages = [page for copies in panels for page in copies]
    return Book(
        "screen.html", screen.setup, pages, foot=screen.foot, foot_height=screen.foot_height
    )


def _as_copies(blocks: Sequence[Block]) -> list[Copies]:
    return [list(copies) for _, copies in groupby(blocks, lambda block: block.id)]


class _Screen:
    """Lays out the panels. Each is a list of pages: one, or one for each swap-in insert."""

    def __init__(
        self,
        document: Document,
        setup: PageSetup,
        theme: Theme,
        allowance: float,
        problems: Problems,
    ) -> None:
        self.setup = setup
        self._document = document
        self._theme = theme
        self._allowance = allowance
        self._problems = problems
        self._usual = theme.text_size
        self._sizes = half_point_sizes(self._usual, max(_LARGEST_TEXT, self._usual + 2))
        title = f"**{literal(plain(document.title))}**"
        self.foot = " · ".join([title, *credit_lines(document)])
        foot = FontSizes(FOOT_SIZE * allowance)
        lines = foot.measure(self.foot).lines(setup.width * 0.88)
        self._credit_is_a_block = lines > _LONGEST_FOOT
        if self._credit_is_a_block:
            self.foot = title
            lines = foot.measure(self.foot).lines(setup.width * 0.88)
        self.foot_height = lines * foot.size * LEADING

    def panels(self, count: int | None) -> list[list[Page]]:
        """The ruleset's own panels, or its blocks dealt anew if it has none or `count` differs."""
        document = self._document
        chosen = [panel for panel in document.screen if panel.blocks]
        place = chosen[-1].place
        closing = [credit_note(document, place)] if self._credit_is_a_block else []
        if document.panels_chosen and count in (None, len(chosen)):
            chosen[-1] = chosen[-1]._replace(blocks=(*chosen[-1].blocks, *closing))
            return [
                copies
                for panel in chosen
                for copies in self._panels_for_chosen(panel, count is None)
            ]
        distinct = {id(block): block for panel in chosen for block in panel.blocks}
        return self._flowed_panels(Panel("", (*distinct.values(), *closing), place), count)

    def _paging(
        self,
        panel: Panel,
        size: float,
        one_page: bool,
        setup: PageSetup | None = None,
        joins_siblings: bool = True,
    ) -> Paging:
        """A panel's blocks in one size of text, then any rulings too long for footnotes."""
        setup, font = setup or self.setup, FontSizes(size * self._allowance, self._allowance)
        blocks = _as_copies(panel.blocks)
        alone = one_page and len(blocks) == 1 and not panel.title
        height = setup.height - self.foot_height - 7
        frame = Frame(
            self._document, setup.width, height, font, self._theme.palette, alone, True, self._usual
        )
        frame = replace(frame, joins_siblings=joins_siblings)
        large = font.size * LARGE_TITLE
        title = font.measure(panel.title or self._document.title, large, DISPLAY)
        top = 0 if alone else large * (1.1 * title.lines(setup.width) + 0.25)
        paging = Paging(blocks, frame, (top, top), together=one_page)
        cited = in_order(block.cited() for block in panel.blocks)
        crowded_out = tuple(sorted(set(cited) - set(paging.footnoted())))
        if not crowded_out:
            return paging
        listed: Note = rulings_note(self._document, crowded_out, panel.place)
        frame = replace(frame, alone=False)
        return Paging(
            [*blocks, [listed]], frame, (large * 1.35,) * 2 if alone else (top, top), one_page
        )

    def _crowded(self, panel: Panel, size: float, one_page: bool) -> Paging:
        """Where room is short, siblings go wherever they fit."""
        return self._paging(panel, size, one_page, joins_siblings=False)

    def _on_one_page(self, panel: Panel) -> Paging | None:
        """The panel on one page, in text no smaller than usual."""
        return best_on_one_page(partial(self._paging, panel, one_page=True), self._sizes)

    def _titled(self, copies: list[Page], panel: Panel) -> list[Page]:
        for page in copies:
            page.title = "" if page.frame.alone else panel.title or self._document.title
        return copies

    def _titled_panels(self, paging: Paging, panel: Panel) -> list[list[Page]]:
        return [self._titled(copies, panel) for copies in paging.pages()]

    def _panels_for_chosen(self, panel: Panel, may_spill: bool) -> list[list[Page]]:
        """A panel that the ruleset chose: on one page, shrunk if need be, or else continued."""
        if paging := self._on_one_page(panel):
            return self._titled_panels(paging, panel)
        if fits(crowded := self._crowded(panel, self._usual, True), 1):
            return self._titled_panels(crowded, panel)
        if may_spill and panel.may_continue:
            return self._flowed_panels(panel, None)
        # Large print is never shrunk: a reader who needs it is better served by another panel.
        if self._usual <= USUAL_SIZE:
            paging = shrunk_paging(lambda size: self._crowded(panel, size, True), self._usual, 1)
            if fits(paging, 1):
                return self._titled_panels(paging, panel)
        # The author is not at fault when it is the build's paper or theme that leaves no room, or
        # what we add to a grid's subtitle and note.
        bare = (
            replace(b, subtitle="", note="") if isinstance(b, Table) else b for b in panel.blocks
        )
        own = panel._replace(blocks=tuple(bare))
        if may_spill and fits(
            self._paging(own, SMALLEST, True, _LETTER_PANEL, joins_siblings=False), 1
        ):
            message = "needs more than one page with this paper and theme, so it is continued."
            self._problems.warn(
                panel.place, f"the panel with {name_in_messages(panel.blocks[0])} {message}"
            )
            return self._flowed_panels(panel, None)
        paging = require_fit(paging or self._paging(panel, self._usual, one_page=True))
        raise TooLarge(
            paging.first_left_over(1).block,
            paging.frame.font.set_size,
            "its panel has no room left for it",
            "Move it to another panel under `screen`, narrow it with `given`, choose a larger "
            "--paper, or remove `screen` to use as many panels as it takes.",
        )

    def _flowed_panels(self, panel: Panel, count: int | None) -> list[list[Page]]:
        """The blocks in order over `count` panels, or over as few as hold them."""

        def lay_out(size: float) -> Paging:
            return self._paging(panel, size, one_page=False)

        paging = largest_paging(lay_out, self._sizes, count or 0)
        if not fits(paging, count):
            crowded = partial(self._crowded, panel, one_page=False)
            paging = require_fit(shrunk_paging(crowded, self._usual + 0.5, count))
        if count and paging.count > count:
            raise TooLarge(
                paging.first_left_over(count).block,
                paging.frame.font.set_size,
                f"the screen needs {paging.count} panels, and --panels is {count}",
                "Allow more panels, choose a larger --paper, or leave something off the screen "
                "with `screen` or `print: no`.",
            )
        limits = list(paging.limits(count or 0))
        if count and len(limits) < count:
            message = f"there is only enough to print for {len(limits)} of the {count} panels."
            self._problems.warn(panel.place, message)
        return [self._in_own_size(paging, panel, start, stop) for start, stop in limits]

    def _in_own_size(self, paging: Paging, panel: Panel, start: int, stop: int) -> list[Page]:
        """One panel in the largest text that it has room for, if it holds only whole blocks."""
        here = {each.shape.block.id for each in paging.slices(start, stop)}
        slices = sum(shape.slice_count for shape in paging.shapes if shape.block.id in here)
        own = panel._replace(blocks=tuple(block for block in panel.blocks if block.id in here))
        has_added_block = not here <= {block.id for block in panel.blocks}
        whole = slices == stop - start and not has_added_block
        if better := self._on_one_page(own) if whole and paging.count < 30 else None:
            return self._titled_panels(better, own)[0]
        return self._titled(paging.page_copies(start, stop), panel)
