"""A document's pages as plain data for templates/viewer/, those that are being read first.

It needs no thread, server or PDF engine, so it also runs in a web page's worker.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypedDict
from uuid import uuid4

from ...base.markup import plain
from ...base.problems import Problems
from ...document.document import Document
from ..print_options import Printing
from .declarations import Declaration, declarations_in
from .planner import Planner
from .resources import fingerprint
from .theme import Theme
from .viewed_book import BookData, ViewedBook


class Version(TypedDict):
    """All that the viewer is given. It can be written as JSON."""

    id: str
    """The same at every stage of one version."""
    whole: bool
    """Every page of every book is filled."""
    title: str
    books: list[BookData]
    declarations: list[Declaration]
    """Those of a user's theme, for the browser to check."""


class Wanted(NamedTuple):
    """The pages in view, counted from 0. An unknown book stands for the first."""

    book: str = ""
    pages: Sequence[int] = (0,)


class VersionMaker:
    """Makes one version after another, and keeps what the next can use again."""

    def __init__(self, printing: Printing) -> None:
        self._printing = printing
        self._theme: tuple[Theme, dict[Path, bytes | None]] | None = None
        self._characters: set[str] = set()

    def stages(
        self,
        document: Document,
        problems: Problems,
        wanted: Callable[[], Wanted] = Wanted,
        looseness: Mapping[str, int] | None = None,
    ) -> Iterator[Version | None]:
        """Yields after each page, and may be abandoned there. A Mistake may come at any stage.

        It yields the version so far once the wanted pages are in it, and the whole version last.
        Otherwise it yields None. `looseness` is how many layouts of each book to pass over.
        """
        planner = Planner(document, self._printing, self._current_theme())
        books = {
            name: ViewedBook(planner, name, (looseness or {}).get(name, 0), self._characters)
            for name in planner.books
        }
        known_as, declarations = uuid4().hex, declarations_in(planner.theme)

        def version(whole: bool = False) -> Version:
            data = [book.data() for book in books.values()]
            return Version(
                id=known_as,
                whole=whole,
                title=plain(document.title),
                books=data,
                declarations=declarations,
            )

        while books:
            name, pages = wanted()
            first = books.get(name) or books[planner.books[0]]
            if waiting := first.waiting(pages):
                for at in waiting:
                    first.fill(at)
                yield version()
            elif book := next((b for b in (first, *books.values()) if b.waiting()), None):
                book.fill(book.waiting()[0])
                yield None
            else:
                break
        last = version(whole=True)
        for book in books.values():
            book.warn(problems)
        yield last

    def _current_theme(self) -> Theme:
        """The last one if its files are the same, as its templates are compiled already."""
        theme = Theme(self._printing.theme)
        files = {file: fingerprint(file) for file in theme.own_files}
        if not self._theme or self._theme[1] != files:
            self._theme = theme, files
        return self._theme[0]
