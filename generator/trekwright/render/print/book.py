"""Laid-out pages as HTML."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby

from ...document.document import Document, Titled
from ..print_options import PageSetup
from .document_views import document_view
from .page_views import PageViewer, sheet_view
from .paging import Page
from .theme import Theme
from .views import BookView

TOLERANCE = 1.5
"""By how many points a part may pass its room."""
_BROWSER_TOLERANCE = 5
"""A browser rounds each hairline up to a pixel. This is still under half the gap between blocks."""
_ON_THE_LEFT = "<style>html { break-before: left }</style>"


@dataclass(frozen=True)
class Book:
    """The laid-out pages of a screen or a sheet, or an excerpt of them."""

    template: str
    setup: PageSetup
    pages: list[Page]
    foot: str
    foot_height: float
    entries: Sequence[Titled] = ()
    covered: bool = False
    """The cover is printed before these pages."""
    first_page: int = 0
    """How many pages of the whole book come before these, its cover included."""

    def excerpt(self, start: int, stop: int) -> "Book":
        """Some pages, which look as they do in the whole book."""
        if not start:
            return replace(self, pages=self.pages[:stop])
        pages = self.pages[start:stop]
        return replace(self, pages=pages, covered=False, first_page=start + self.covered)

    def cell_counts(self) -> list[int]:
        """Roughly how much work each page is to print."""
        return [sum(p.shape.cell_count(p.part) for p, _ in page.placed) for page in self.pages]

    def runs(self, count: int) -> Iterator["Book"]:
        """Up to this many excerpts of even size, to print separately."""
        cells = self.cell_counts()
        total = sum(cells)
        middles = [end - own // 2 - 1 for own, end in zip(cells, accumulate(cells), strict=True)]
        for _, run in groupby(range(len(cells)), lambda at: middles[at] * count // total):
            numbers = list(run)
            yield self.excerpt(numbers[0], numbers[-1] + 1)

    def rooms(self) -> Iterator[tuple[str, float, Titled]]:
        """The id and the allowed height of each part of each page, with the block to blame."""
        for at, page in enumerate(self.pages):
            first = page.placed[0][0].shape.block
            yield f"head-{at}", page.top, first
            yield f"footnotes-{at}", page.footnotes.height, first
            yield f"foot-{at}", self.foot_height, first
            for number, (placed, _) in enumerate(page.placed):
                yield f"block-{at}-{number}", placed.height, placed.shape.block

    def rooms_in_a_browser(self) -> dict[str, float]:
        """By id, the height past which a browser reports a part."""
        return {name: round(room + _BROWSER_TOLERANCE, 2) for name, room, _ in self.rooms()}

    def overflowing(self, heights: Mapping[str, float]) -> Titled | None:
        """The first block to blame for a part that came out taller than its room."""
        return next(
            (b for name, room, b in self.rooms() if heights.get(name, 0) > room + TOLERANCE), None
        )

    def html(self, document: Document, theme: Theme) -> str:
        viewer = PageViewer(self.entries)
        pages = [viewer.page(page) for page in self.pages]
        book = BookView(
            sheet_view(self.setup), pages, self.foot, self.foot_height, viewer.is_linked
        )
        about = document_view(document)
        html = theme.render(
            self.template, book, about._replace(cover=None) if self.first_page else about
        )
        if gutter := self.setup.gutter:
            # It is not in a template, since a theme's older copy would lack it.
            right_hand = f".page:nth-of-type({'even' if self.first_page % 2 else 'odd'})"
            html += f"<style>{right_hand} .inside {{ margin-left: {gutter:.2f}pt }}</style>"
        # An excerpt would always begin with a right-hand page, and have that side's bleed.
        return html + (_ON_THE_LEFT if self.first_page % 2 else "")
