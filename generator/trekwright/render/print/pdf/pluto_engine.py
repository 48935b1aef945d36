"""Printing with plutoprint, which needs no system library. It works in a thread beside planning."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from html import unescape
from itertools import count, islice
from pathlib import Path

from ....base.problems import Mistake, Place, Problems
from ....base.progress import Advance
from ...job import Job
from ..book import Book
from ..planner import Planner
from ..theme import Theme
from .engine import Overflow, Printed, Printout
from .pluto import Fetcher, PlutoPdf, load_plutoprint

_MOST_CELLS = 4000
"""In a run of pages, which is laid out whole in memory and embeds its own fonts."""
_CANNOT_SET = re.compile(
    r"[\w-]*gradient(?=\()|(?<![\w-])(?:"
    r"display\s*:\s*(?:inline-)?grid|overflow-wrap\s*:\s*anywhere|(?:box-shadow|border-image[\w-]*"
    r"|mask-border[\w-]*|string-set|line-clamp|text-align-last|text-underline-offset)(?=\s*:))"
)
_LOSES_TEXT = re.compile(r"font-(?:feature-settings|variant[\w-]*)(?=\s*:(?!\s*(?:normal|none)))")


@contextmanager
def pluto_engine(planner: Planner, job: Job, names: Sequence[str]) -> Iterator["PlutoEngine"]:
    load_plutoprint()
    _warn_of_theme(planner.theme, job.problems)
    thread = ThreadPoolExecutor(1)
    with tempfile.TemporaryDirectory(prefix="trekwright-", ignore_cleanup_errors=True) as folder:
        try:
            yield PlutoEngine(planner, thread, Path(folder))
        finally:
            thread.shutdown(cancel_futures=True)
    job.read.update(planner.resources.read)


def _warn_of_theme(theme: Theme, problems: Problems) -> None:
    ways_out = "Change it, or use --engine weasyprint or --format pages."
    for place, line in theme.lines():
        if found := _CANNOT_SET.search(line):
            message = f"plutoprint cannot set `{found[0]}`, so the pages differ from the theme."
            problems.warn(place, f"{message} {ways_out}")
        elif found := _LOSES_TEXT.search(line):
            message = f"with plutoprint, letters that `{found[0]}` changes cannot be searched for."
            problems.warn(place, f"{message} {ways_out}")


class PlutoEngine:
    def __init__(self, planner: Planner, thread: ThreadPoolExecutor, folder: Path) -> None:
        self._planner = planner
        self._thread = thread
        self._fetcher = Fetcher(planner.resources)
        # Writing to a file, plutoprint need not wait for Python between its many small writes.
        self._files = (folder / f"{number}.pdf" for number in count())

    def start(self, book: Book) -> Printout:
        file, thread = next(self._files), self._thread
        pdf = thread.submit(PlutoPdf, file, book.setup, self._fetcher)
        runs = []
        for run in book.runs(-(-sum(book.cell_counts()) // _MOST_CELLS)):
            html = self._planner.html(run)
            runs.append((run, html, thread.submit(lambda own: pdf.result().add(own), html)))
        written = thread.submit(lambda: pdf.result().finish())
        return partial(self._finished, book, file, runs, written)

    def _finished(
        self,
        book: Book,
        file: Path,
        runs: list[tuple[Book, str, Future[int]]],
        written: Future[None],
        advance: Advance,
    ) -> Printed:
        # pypdf loads while the other thread prints.
        from .pluto_finishing import UnfinishedPdf

        for run, _, printed in runs:
            printed.result()
            advance(len(run.pages))
        written.result()
        unfinished = UnfinishedPdf(file)
        pages = iter(unfinished.heights)
        for run, _, printed in runs:
            heights: dict[str, float] = {}
            for page in islice(pages, printed.result()):
                heights |= {name: max(own, heights.get(name, 0)) for name, own in page.items()}
            if block := run.overflowing(heights):
                raise Overflow(block)
        document, htmls = self._planner.document, [html for _, html, _ in runs]
        if len(unfinished.heights) != len(book.pages) + book.covered:
            raise Mistake(
                f"with this theme, plutoprint makes {len(unfinished.heights)} pages of "
                f"{len(book.pages) + book.covered}. Keep each .page to the size of the paper, or "
                "use --engine weasyprint.",
                Place(str(self._planner.theme.folder)),
            )
        title = re.search(r"<title>([^<]*)", htmls[0])
        content = unfinished.finished(book, unescape(title[1]) if title else "", document.language)
        return Printed(content, htmls, self._fetcher.messages)
