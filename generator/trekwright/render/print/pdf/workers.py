"""Other processes that print runs of pages beside this one.

They are started with `subprocess`, since `multiprocessing` would run a user's script again. This
process never waits for one to start, and prints for itself whatever one of them fails to.
"""

import contextlib
import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from itertools import count
from pathlib import Path
from queue import Empty, PriorityQueue
from typing import IO, NamedTuple

from ....base.garbage import collect_seldom
from ..resources import Resources
from .weasy import PdfMaker, PrintedRun, RunHtml

_MOST_WORKERS = 5
_CELLS_PER_WORKER = 500
"""A worker takes about as long to start as so many cells take to print."""


def workers_worth_starting(cells: int) -> int:
    """One worker for each spare core, if there is enough to print: 1,200 cells pay for two."""
    usable = getattr(os, "sched_getaffinity", None)
    cores = len(usable(0)) if usable else os.cpu_count() or 1
    is_python = bool(sys.executable) and not getattr(sys, "frozen", False)
    return min(cores - 1, cells // _CELLS_PER_WORKER, _MOST_WORKERS) if is_python else 0


class QueuedRun(NamedTuple):
    """A run of pages that was submitted, and its result to come."""

    run_html: RunHtml
    printed: Future[PrintedRun | None]
    """None if a worker failed."""


class Workers:
    """A queue of runs, which worker processes and this process all take from."""

    def __init__(self, folders: list[Path]) -> None:
        self._folders = folders
        self._queue: PriorityQueue[tuple[float, int, QueuedRun | None]] = PriorityQueue()
        self._arrivals = count()
        self._running = contextlib.ExitStack()
        self._started = 0

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *error: object) -> None:
        self._running.close()

    def grow_to(self, workers: int) -> None:
        while self._started < workers:
            self._started += 1
            with contextlib.suppress(OSError):
                self._running.enter_context(self._worker(self._folders))

    def submit(self, run_html: RunHtml) -> QueuedRun:
        queued = QueuedRun(run_html, Future())
        # Small runs are left until last, so that every process finishes at about the same time.
        self._queue.put((-run_html.fullness(), next(self._arrivals), queued))
        return queued

    def collect(self, queued: QueuedRun, pdf_maker: PdfMaker) -> PrintedRun:
        """The printed run. While it is not ready, this process prints others from the queue."""
        with contextlib.suppress(Empty):
            while not queued.printed.done() and (other := self._queue.get_nowait()[-1]):
                if other.printed.set_running_or_notify_cancel():
                    other.printed.set_result(pdf_maker.print(other.run_html))
        return queued.printed.result() or pdf_maker.print(queued.run_html)

    @contextlib.contextmanager
    def _worker(self, folders: list[Path]) -> Iterator[None]:
        # A worker that is killed cannot remove WeasyPrint's copies of the fonts.
        with tempfile.TemporaryDirectory(prefix="trekwright-", ignore_cleanup_errors=True) as own:
            process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "TMPDIR": own},
            )
            pipes = (process.stdin, process.stdout)
            try:
                threading.Thread(target=self._feed, args=(*pipes, folders), daemon=True).start()
                yield
            finally:
                process.kill()
                process.wait()
                self._queue.put((0, next(self._arrivals), None))

    def _feed(self, requests: IO[bytes], results: IO[bytes], folders: list[Path]) -> None:
        """Hands one worker run after run, until the queue ends or the worker fails."""
        with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), requests, results:
            _send(folders, requests)
            pickle.load(results)
            while queued := self._queue.get()[-1]:
                if queued.printed.set_running_or_notify_cancel():
                    printed = None
                    try:
                        _send(queued.run_html, requests)
                        printed = pickle.load(results)
                    finally:
                        queued.printed.set_result(printed)


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def serve() -> None:
    """The main loop of a worker process. If its parent dies, the closed pipes end it."""
    collect_seldom()
    requests, results = sys.stdin.buffer, sys.stdout.buffer
    with contextlib.redirect_stdout(sys.stderr):
        pdf_maker = PdfMaker(Resources(pickle.load(requests)))
        _send("ready", results)
        while True:
            _send(pdf_maker.print(pickle.load(requests)), results)
