"""A document's books, laid out ever more loosely until they fit, then printed and bound."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ...base.assets import TEMPLATES
from ...base.markup import plain
from ...base.problems import Mistake, Place, Problems
from ...base.progress import advancing
from ...document.document import Document, Table, Titled
from ..job import Files, Job
from .book import Book
from .glyphs import warn_of_missing_glyphs
from .paging import named
from .pdf.binding import Binder
from .pdf.weasy import Order, Printer
from .pdf.workers import Ticket, Workers, worth_starting
from .screen import lay_out_screen
from .shapes.base import BLOCK_CELLS
from .sheet import lay_out_sheet
from .theme import Theme

_SLACKS = (1.0, 1.08, 1.2, 1.4, 1.75)
"""Room to allow for text that turns out larger than measured, as a theme's may."""


def render(document: Document, job: Job) -> Files:
    press = Press(document, job)
    pdfs = press.pdfs(press.books)
    if "booklet" in pdfs:
        from .booklet import imposed

        pdfs["booklet"] = imposed(pdfs["booklet"], plain(document.title))
    return {f"{name}.pdf": pdf for name, pdf in pdfs.items()}


def _readable(document: Document, theme: Theme) -> list[Path]:
    return [theme.folder, TEMPLATES, *document.folders]


def printer_for(document: Document, theme: Theme) -> Printer:
    return Printer(_readable(document, theme))


def _cell_count(document: Document, name: str) -> int:
    """Roughly, and before anything is laid out."""
    on_screen = (block for panel in document.screen for block in panel.blocks)
    return sum(
        BLOCK_CELLS + (len(block.rows) * len(block.columns) if isinstance(block, Table) else 0)
        for block in (on_screen if name == "screen" else document.sheet)
    )


def overprinted(block: Titled) -> Mistake:
    """For a block that overflows in the last layout too."""
    return Mistake(
        f"{named(block)} comes out far taller than it measures, so it would be "
        "overprinted. If the theme enlarges text, do that with --text-size in theme.css.",
        block.place,
    )


class Layout(NamedTuple):
    book: Book
    warnings: Problems
    """They count only if this is the layout that fits."""


class _Attempt(NamedTuple):
    layout: Layout
    runs: list[tuple[Book, Ticket]]


class Press:
    """It makes its own theme and printer, unless it is given ones that are already warm."""

    def __init__(
        self,
        document: Document,
        job: Job,
        theme: Theme | None = None,
        printer: Printer | None = None,
    ) -> None:
        self.document = document
        self._job = job
        self.theme = theme or Theme(job.printing.theme)
        self._warm = printer
        self.books = ["screen"] if any(panel.blocks for panel in document.screen) else []
        if document.sheet:
            self.books += ["sheet", "booklet"] if job.printing.booklet else ["sheet"]

    @cached_property
    def printer(self) -> Printer:
        return self._warm or printer_for(self.document, self.theme)

    def pdfs(self, names: Sequence[str]) -> dict[str, bytes]:
        """Those of these books that the document has. The booklet is not yet imposed."""
        names = [name for name in names if name in self.books]
        count = worth_starting(sum(_cell_count(self.document, name) for name in names))
        workers = Workers()
        with workers.started(count, _readable(self.document, self.theme)):
            attempts = {name: self._attempts(name, workers) for name in names}
            # The workers print one book while the next is laid out, and WeasyPrint loads here.
            first = {name: next(attempts[name]) for name in names}
            printer, pdfs = self.printer, {}
            for name in names:
                made = self._bind(name, first.pop(name), workers, printer)
                while not isinstance(made, bytes):
                    if not (looser := next(attempts[name], None)):
                        raise overprinted(made)
                    made = self._bind(name, looser, workers, printer)
                pdfs[name] = made
            return pdfs

    def layouts(self, name: str) -> Iterator[Layout]:
        """One of `books`, ever more loosely packed. The first in which all fits is printed."""
        document, printing = self.document, self._job.printing
        for slack in _SLACKS:
            warnings = Problems()
            if name == "screen":
                book = lay_out_screen(document, printing, self.theme, slack, warnings)
            else:
                sheet = printing.booklet_page() if name == "booklet" else printing.reference()
                book = lay_out_sheet(document, sheet, self.theme, slack, warnings)
            yield Layout(book, warnings)

    def warn(self, layout: Layout, html: str, messages: Iterable[str]) -> None:
        """Passes on the warnings of the layout that fits, and the printer's messages about it."""
        problems = self._job.problems
        place = Place(layout.book.pages[0].placed[0][0].shape.block.place.file)
        for warning in layout.warnings.warnings:
            problems.warn(Place(warning.file, warning.line), warning.message)
        warn_of_missing_glyphs(html, self.theme, place, problems)
        for message in messages:
            problems.warn(place, f"while printing: {message}")

    def _attempts(self, name: str, workers: Workers) -> Iterator[_Attempt]:
        for layout in self.layouts(name):
            anchors = frozenset(f"at-{entry.id}" for entry in layout.book.entries)
            runs = []
            for run in layout.book.runs():
                order = Order(
                    run.html(self.document, self.theme), run.sheet, run.first_page, anchors
                )
                runs.append((run, workers.submit(order)))
            yield _Attempt(layout, runs)

    def _bind(
        self, name: str, attempt: _Attempt, workers: Workers, printer: Printer
    ) -> bytes | Titled:
        """The PDF, or else the first block that overflows."""
        layout, runs = attempt
        html = "".join(ticket.order.html for _, ticket in runs)
        binder, messages = Binder(), []
        with advancing(f"Printing the {name}", len(layout.book.pages)) as advance:
            while runs:
                # Each run is let go once it is bound, so that the book is in memory only once.
                run, ticket = runs.pop(0)
                printed = workers.collect(ticket, printer)
                self._job.read.update(printed.read)
                if block := run.overflowing(printed.heights):
                    for _, later in runs:
                        later.printed.cancel()
                    return block
                binder.add(printed.gathering)
                messages += printed.messages
                advance(len(run.pages))
        self.warn(layout, html, dict.fromkeys(messages))
        return binder.pdf()
