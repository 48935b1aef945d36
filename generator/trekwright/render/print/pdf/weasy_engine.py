"""Printing with WeasyPrint: runs of pages, shared among processes and bound into a tagged PDF."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial

from ....base.progress import Advance
from ....document.document import Document, Table
from ...job import Job
from ..book import Book
from ..planner import Planner
from ..shapes.base import BLOCK_CELLS
from .binding import Binder
from .engine import Overflow, Printed, Printout
from .run_cache import RunCache
from .weasy import PdfMaker, PrintedRun, RunHtml
from .workers import QueuedRun, Workers, workers_worth_starting

_FEWEST_CELLS, _MOST_CELLS = 600, 2000
"""In a run of pages. Each run embeds its own fonts, and is laid out whole in memory."""


@contextmanager
def weasy_engine(planner: Planner, job: Job, names: Sequence[str]) -> Iterator["WeasyEngine"]:
    cache = RunCache(job.run_store, names)
    with Workers(planner.resources.folders) as workers:
        if cache.is_empty:
            # They load WeasyPrint while the first book is laid out.
            cells = sum(_cell_count(planner.document, name) for name in names)
            workers.grow_to(workers_worth_starting(cells))
        yield WeasyEngine(planner, job, workers, cache)
    cache.forget_unused()


def run_count(book: Book) -> int:
    """1,300 cells make two runs, and 9,000 make five.

    It depends only on the book, and not on the number of cores, so the book's bytes do too.
    """
    cells = sum(book.cell_counts())
    return max(1, min(4, cells // _FEWEST_CELLS), -(-cells // _MOST_CELLS))


def _cell_count(document: Document, name: str) -> int:
    """Roughly how much work a book is to print, known before anything is laid out."""
    on_screen = (block for panel in document.screen for block in panel.blocks)
    return sum(
        BLOCK_CELLS + (len(block.rows) * len(block.columns) if isinstance(block, Table) else 0)
        for block in (on_screen if name == "screen" else document.sheet)
    )


class WeasyEngine:
    def __init__(self, planner: Planner, job: Job, workers: Workers, cache: RunCache) -> None:
        self._planner = planner
        self._job = job
        self._workers = workers
        self._cache = cache
        self._cells_to_share = 0
        self._has_first_run = False

    @cached_property
    def _pdf_maker(self) -> PdfMaker:
        return PdfMaker(self._planner.resources)

    def start(self, book: Book) -> Printout:
        anchors = frozenset(f"at-{entry.id}" for entry in book.entries)
        runs: list[tuple[Book, RunHtml, QueuedRun | None]] = []
        for run in book.runs(run_count(book)):
            run_html = RunHtml(self._planner.html(run), run.setup, run.first_page, anchors)
            queued = None if self._cache.has(run_html) else self._queued(run, run_html)
            runs.append((run, run_html, queued))
        return partial(self._bound, runs)

    def _queued(self, run: Book, run_html: RunHtml) -> QueuedRun:
        """This process can print one run by itself, so workers are only for the others."""
        self._cells_to_share += sum(run.cell_counts()) * self._has_first_run
        self._has_first_run = True
        self._workers.grow_to(workers_worth_starting(self._cells_to_share))
        return self._workers.submit(run_html)

    def _bound(
        self, runs: list[tuple[Book, RunHtml, QueuedRun | None]], advance: Advance
    ) -> Printed:
        pdf_maker, binder = self._pdf_maker, Binder()
        htmls, messages = [run_html.html for _, run_html, _ in runs], list[str]()
        while runs:
            # Each run is let go once it is bound, so that the book is in memory only once.
            run, run_html, queued = runs.pop(0)
            printed = self._printed(run_html, queued, pdf_maker)
            self._job.read.update(printed.read)
            if block := run.overflowing(printed.heights):
                for _, _, later in runs:
                    if later:
                        later.printed.cancel()
                raise Overflow(block)
            binder.add(printed.run_objects)
            messages += printed.messages
            advance(len(run.pages))
        return Printed(binder.pdf(), htmls, messages)

    def _printed(
        self, run_html: RunHtml, queued: QueuedRun | None, pdf_maker: PdfMaker
    ) -> PrintedRun:
        if not queued and (kept := self._cache.get(run_html)):
            return kept
        printed = self._workers.collect(queued, pdf_maker) if queued else pdf_maker.print(run_html)
        self._cache.put(run_html, printed)
        return printed
