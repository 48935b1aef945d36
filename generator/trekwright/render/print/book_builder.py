"""A document's books, laid out ever more loosely until they fit, then printed and bound."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from ...base.assets import TEMPLATES
from ...base.markup import plain
from ...base.problems import Mistake, Place, Problems
from ...base.progress import advancing
from ...document.document import Document, Table, Titled
from ..job import Files, Job
from .book import Book
from .glyphs import characters_in, printed_characters, warn_of_missing_glyphs
from .link_pages import BookLayout, layout_with_links
from .paging import name_in_messages
from .pdf.binding import Binder
from .pdf.weasy import PdfMaker, RunHtml
from .pdf.workers import QueuedRun, Workers, workers_worth_starting
from .screen import lay_out_screen
from .shapes.base import BLOCK_CELLS
from .sheet import lay_out_sheet
from .theme import Theme

_ALLOWANCES = (1.0, 1.08, 1.2, 1.4, 1.75)
"""How many times larger than measured each layout takes text to be, since a theme's may be."""


def render(document: Document, job: Job) -> Files:
    book_builder = BookBuilder(document, job)
    pdfs = book_builder.pdfs(book_builder.books)
    if "booklet" in pdfs:
        from .booklet import imposed

        pdfs["booklet"] = imposed(pdfs["booklet"], plain(document.title))
    return {f"{name}.pdf": pdf for name, pdf in pdfs.items()}


def _readable_folders(document: Document, theme: Theme) -> list[Path]:
    return [theme.folder, TEMPLATES, *document.folders]


def pdf_maker_for(document: Document, theme: Theme) -> PdfMaker:
    return PdfMaker(_readable_folders(document, theme))


def _cell_count(document: Document, name: str) -> int:
    """Roughly how much work a book is to print, known before anything is laid out."""
    on_screen = (block for panel in document.screen for block in panel.blocks)
    return sum(
        BLOCK_CELLS + (len(block.rows) * len(block.columns) if isinstance(block, Table) else 0)
        for block in (on_screen if name == "screen" else document.sheet)
    )


def overflow_mistake(block: Titled) -> Mistake:
    """The error for a block that overflows even in the loosest layout."""
    return Mistake(
        f"{name_in_messages(block)} comes out far taller than it measures, so it would be "
        "overprinted. If the theme enlarges text, do that with --text-size in theme.css.",
        block.place,
    )


class _Attempt(NamedTuple):
    """A layout whose runs of pages are queued to be printed."""

    layout: BookLayout
    runs: list[tuple[Book, QueuedRun]]


class BookBuilder:
    """Makes a document's books (`screen`, `sheet` and `booklet`) into PDFs.

    The preview passes in the theme and the PdfMaker of its last build, which are slow to load.
    """

    def __init__(
        self,
        document: Document,
        job: Job,
        theme: Theme | None = None,
        pdf_maker: PdfMaker | None = None,
    ) -> None:
        self.document = document
        self._job = job
        self.theme = theme or Theme(job.printing.theme)
        self._given_maker = pdf_maker
        self.books = ["screen"] if any(panel.blocks for panel in document.screen) else []
        if document.sheet:
            self.books += ["sheet", "booklet"] if job.printing.booklet else ["sheet"]

    @cached_property
    def pdf_maker(self) -> PdfMaker:
        return self._given_maker or pdf_maker_for(self.document, self.theme)

    @cached_property
    def _characters(self) -> set[str]:
        return printed_characters(self.document)

    def pdfs(self, names: Sequence[str]) -> dict[str, bytes]:
        """The PDF of each named book that the document has. The booklet is not yet imposed."""
        names = [name for name in names if name in self.books]
        count = workers_worth_starting(sum(_cell_count(self.document, name) for name in names))
        workers = Workers()
        with workers.started(count, _readable_folders(self.document, self.theme)):
            attempts = {name: self._attempts(name, workers) for name in names}
            # The workers print one book while the next is laid out, and WeasyPrint loads here.
            first = {name: next(attempts[name]) for name in names}
            pdf_maker, pdfs = self.pdf_maker, {}
            for name in names:
                made = self._bind(name, first.pop(name), workers, pdf_maker)
                while not isinstance(made, bytes):
                    if not (looser := next(attempts[name], None)):
                        raise overflow_mistake(made)
                    made = self._bind(name, looser, workers, pdf_maker)
                pdfs[name] = made
            return pdfs

    def layouts(self, name: str) -> Iterator[BookLayout]:
        """Ever looser layouts of one of `books`. The first in which all fits is the one to keep."""
        page_word = self.document.words["panel" if name == "screen" else "page"]
        for allowance in _ALLOWANCES:
            lay_out = partial(self._lay_out, name, allowance)
            yield layout_with_links(self.document, page_word, lay_out)

    def _lay_out(self, name: str, allowance: float, document: Document, warnings: Problems) -> Book:
        printing = self._job.printing
        if name == "screen":
            return lay_out_screen(document, printing, self.theme, allowance, warnings)
        setup = printing.booklet_page() if name == "booklet" else printing.reference()
        return lay_out_sheet(document, setup, self.theme, allowance, warnings)

    def warn(self, layout: BookLayout, html: str, messages: Iterable[str]) -> None:
        """Passes on the warnings of the layout that fits, and WeasyPrint's messages about it."""
        problems = self._job.problems
        place = Place(layout.book.pages[0].placed[0][0].shape.block.place.file)
        for warning in layout.warnings.warnings:
            problems.warn(Place(warning.file, warning.line), warning.message)
        # A theme's templates may add characters of their own.
        characters = self._characters | characters_in(html)
        warn_of_missing_glyphs(
            characters, Place(self.document.place.file), problems, self.theme.folder
        )
        for message in messages:
            problems.warn(place, f"while printing: {message}")

    def _attempts(self, name: str, workers: Workers) -> Iterator[_Attempt]:
        for layout in self.layouts(name):
            anchors = frozenset(f"at-{entry.id}" for entry in layout.book.entries)
            runs = []
            for run in layout.book.runs():
                run_html = RunHtml(
                    run.html(self.document, self.theme), run.setup, run.first_page, anchors
                )
                runs.append((run, workers.submit(run_html)))
            yield _Attempt(layout, runs)

    def _bind(
        self, name: str, attempt: _Attempt, workers: Workers, pdf_maker: PdfMaker
    ) -> bytes | Titled:
        """The PDF, or else the first block that overflows."""
        layout, runs = attempt
        html = "".join(queued.run_html.html for _, queued in runs)
        binder, messages = Binder(), []
        with advancing(f"Printing the {name}", len(layout.book.pages)) as advance:
            while runs:
                # Each run is let go once it is bound, so that the book is in memory only once.
                run, queued = runs.pop(0)
                printed = workers.collect(queued, pdf_maker)
                self._job.read.update(printed.read)
                if block := run.overflowing(printed.heights):
                    for _, later in runs:
                        later.printed.cancel()
                    return block
                binder.add(printed.run_objects)
                messages += printed.messages
                advance(len(run.pages))
        self.warn(layout, html, dict.fromkeys(messages))
        return binder.pdf()
