"""A book printed page by page, so that only the pages that changed are printed again."""

import hashlib
from contextlib import closing
from typing import NamedTuple

import pypdfium2

from ..base.problems import Problems
from ..document.document import Titled
from ..render.print.book import Book
from ..render.print.pdf.weasy import PdfMaker
from ..render.print.planner import Planner, overflow_mistake
from ..render.print.png import as_png
from .board import Picture

_DOTS_PER_INCH = 144
_MOST_DOTS = 2400
"""Along a page's longer side."""


class PagePreview(NamedTuple):
    """One page's pictures, the heights of its elements, and WeasyPrint's warnings."""

    pictures: list[Picture]
    heights: dict[str, float]
    messages: list[str]


class BookPreview:
    """One book of one build. `previews`, by the hash of a page's HTML, outlasts the build.

    `was_loosened` is whether the last build had to pass over this book's tightest layout.
    """

    def __init__(
        self,
        planner: Planner,
        pdf_maker: PdfMaker,
        name: str,
        previews: dict[bytes, PagePreview],
        was_loosened: bool,
    ) -> None:
        self._planner, self._pdf_maker = planner, pdf_maker
        self._previews = previews
        self._layouts = planner.layouts(name)
        self._layout = next(self._layouts)
        self._html: dict[int, str] = {}
        self._fitting: dict[int, PagePreview] = {}
        self.used: set[bytes] = set()
        self.loosened = False
        # The page that overflowed probably still does, and no page need be printed to know it.
        while was_loosened and (block := self._known_overflow()):
            self._loosen(block)

    @property
    def size(self) -> tuple[float, float]:
        return self._layout.book.setup.paper[:2]

    def pictures(self) -> list[list[Picture] | None]:
        return [self._fitting[at].pictures if at in self._fitting else None for at in self._pages()]

    def waiting(self) -> list[int]:
        """The pages that are not yet known to fit."""
        return [at for at in self._pages() if at not in self._fitting]

    def check_page(self, at: int) -> bool:
        """Accepts a page if it fits, or else loosens the book. True if it had to be printed."""
        key = self._key(at)
        if new := key not in self._previews:
            self._previews[key] = _page_preview(self._pdf_maker, self._html[at])
        if block := self._overflow(at):
            self._loosen(block)
        else:
            self._fitting[at] = self._previews[key]
        return new

    def warn(self, problems: Problems) -> None:
        """Passes on the book's warnings. Call it once `waiting` is empty."""
        messages = (message for at in self._pages() for message in self._fitting[at].messages)
        self._planner.warn(self._layout, self._html.values(), messages, problems)

    def _pages(self) -> range:
        return range(len(self._layout.book.pages))

    def _one_page_book(self, at: int) -> Book:
        return self._layout.book.excerpt(at, at + 1)

    def _key(self, at: int) -> bytes:
        if at not in self._html:
            self._html[at] = self._one_page_book(at).html(
                self._planner.document, self._planner.theme
            )
        key = hashlib.sha256(self._html[at].encode()).digest()
        self.used.add(key)
        return key

    def _overflow(self, at: int) -> Titled | None:
        preview = self._previews.get(self._key(at))
        return self._one_page_book(at).overflowing(preview.heights) if preview else None

    def _known_overflow(self) -> Titled | None:
        return next(filter(None, map(self._overflow, self._pages())), None)

    def _loosen(self, overflowing: Titled) -> None:
        """As in a build, one page that overflows has the whole book packed more loosely."""
        if not (looser := next(self._layouts, None)):
            raise overflow_mistake(overflowing)
        self._layout, self._html, self._fitting, self.loosened = looser, {}, {}, True


def _page_preview(pdf_maker: PdfMaker, html: str) -> PagePreview:
    draft = pdf_maker.draft(html)
    with closing(pypdfium2.PdfDocument(draft.pdf)) as pdf:
        pictures = [_picture(page) for page in pdf]
    return PagePreview(pictures, draft.heights, draft.messages)


def _picture(page: pypdfium2.PdfPage) -> Picture:
    size = page.get_size()
    dots_per_inch = min(_DOTS_PER_INCH, _MOST_DOTS * 72 / max(size))
    return Picture(as_png(page, dots_per_inch, effort=1), *size)
