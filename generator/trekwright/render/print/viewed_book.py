"""One book for the viewer: planned when it is first needed, and filled a page at a time."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import TypedDict

from ...base.markup import plain
from ...base.problems import Problems
from ..embedding import LATIN
from ..print_options import PageSetup
from .book import Book
from .glyphs import characters_in
from .link_pages import BookLayout
from .planner import LAYOUTS, Planner
from .standalone import Inliner

_BODY = re.compile(r"(?is)(.*?<body\b[^<>]*>)(.*?)(?:</body>.*)?")
_ALPHABET = 128
"""Unicode keeps an alphabet within about so many characters."""


class PageData(TypedDict):
    number: int | None
    """As printed. A cover has none, and a panel's swap-in inserts share theirs."""
    title: str
    html: str | None
    """It holds its own pictures. It is None until the page is filled."""
    rooms: dict[str, float]
    """How many points tall the elements with these ids may be."""


class BookData(TypedDict):
    name: str
    width: float
    height: float
    """In points, with any bleed and crop marks."""
    shell: str
    """The book's HTML without its pages: its language, and its stylesheet with the fonts."""
    pages: list[PageData]
    """There are none until the book is planned."""
    can_loosen: bool
    """If a page overflows, there is a layout with more room."""


class ViewedBook:
    """`characters` are those that the fonts must have. It adds its own, and never takes any out."""

    def __init__(self, planner: Planner, name: str, looseness: int, characters: set[str]) -> None:
        self._planner = planner
        self._name = name
        self._looseness = min(looseness, LAYOUTS - 1)
        self._characters = characters
        self._inliner = Inliner(planner.resources, characters)
        self._head = ""
        self._filled: dict[int, str] = {}

    def waiting(self, among: Iterable[int] | None = None) -> list[int]:
        """The pages that are not yet filled. One that is past the end stands for the last."""
        count = len(self._leaves)
        pages = range(count) if among is None else sorted({min(at, count - 1) for at in among})
        return [at for at in pages if at not in self._filled]

    def fill(self, at: int) -> None:
        leaf = self._leaves[at]
        head, body = _head_and_body(self._planner.html(leaf))
        if _is_cover(leaf):
            head = _head_and_body(self._planner.html(self._leaves[1]))[0]
        self._head = self._head or head
        # Cutting the fonts is slow, so it is done for a whole alphabet and not for each new letter.
        for start in {ord(each) // _ALPHABET * _ALPHABET for each in characters_in(body) - LATIN}:
            self._characters.update(map(chr, range(start, start + _ALPHABET)))
        self._filled[at] = _with_trim(self._inliner.html(body), leaf.setup)

    def data(self) -> BookData:
        if not self._filled:
            return BookData(
                name=self._name, width=0, height=0, shell="", pages=[], can_loosen=False
            )
        setup = self._layout.book.setup
        return BookData(
            name=self._name,
            width=setup.paper.width + 2 * setup.beyond_trim,
            height=setup.paper.height + 2 * setup.beyond_trim,
            shell=self._inliner.html(self._head),
            pages=[self._page_data(at) for at in range(len(self._leaves))],
            can_loosen=self._looseness < LAYOUTS - 1,
        )

    def warn(self, problems: Problems) -> None:
        """Passes on the book's warnings, once it is filled and `data` has been called."""
        self._planner.warn(self._layout, self._filled.values(), self._inliner.messages, problems)

    def _page_data(self, at: int) -> PageData:
        leaf, html = self._leaves[at], self._filled.get(at)
        if _is_cover(leaf):
            return PageData(number=None, title="Cover", html=html, rooms={})
        (page,) = leaf.pages
        blocks = dict.fromkeys(placed.shape.title(copy) for placed, copy in page.placed)
        is_titled = page.title not in ("", self._planner.document.title)
        title = ", ".join(map(plain, [page.title] if is_titled else blocks))
        return PageData(number=page.number, title=title, html=html, rooms=leaf.rooms_in_a_browser())

    @cached_property
    def _layout(self) -> BookLayout:
        return next(islice(self._planner.layouts(self._name), self._looseness, None))

    @cached_property
    def _leaves(self) -> list[Book]:
        """A book of one page for the cover and for each page."""
        book = self._layout.book
        leaves = [book.excerpt(at, at + 1) for at in range(len(book.pages))]
        if book.covered:
            cover = replace(leaves[0], template="cover.html")
            leaves[:1] = cover, replace(leaves[0], covered=False, first_page=1)
        return leaves


def _head_and_body(html: str) -> tuple[str, str]:
    parts = _BODY.fullmatch(html)
    return (parts[1], parts[2]) if parts else ("", html)


def _is_cover(leaf: Book) -> bool:
    return leaf.covered


def _with_trim(html: str, setup: PageSetup) -> str:
    """A browser makes no room for bleed, and draws no crop marks."""
    if not (edge := setup.beyond_trim):
        return html
    width, height = (side + 2 * edge for side in setup.paper[:2])
    mark = edge / 2
    across = (f"M0 {y}h{mark}M{width} {y}h-{mark}" for y in (edge, height - edge))
    down = (f"M{x} 0v{mark}M{x} {height}v-{mark}" for x in (edge, width - edge))
    marks = (
        f'<svg viewBox="0 0 {width} {height}" style="position: absolute" aria-hidden="true">'
        f'<path d="{"".join((*across, *down))}" stroke="black" stroke-width="0.5"/></svg>'
    )
    page = f'<div style="position: absolute; inset: {edge}pt">{html}</div>'
    return marks + page if setup.crop_marks else page
