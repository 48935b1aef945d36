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
from .weasy import Order, Printed, Printer

_MOST = 5
_CELLS_TO_PAY = 500
"""A worker takes about as long to start as so many cells take to print."""


def worth_starting(cells: int) -> int:
    usable = getattr(os, "sched_getaffinity", None)
    cores = len(usable(0)) if usable else os.cpu_count() or 1
    is_python = bool(sys.executable) and not getattr(sys, "frozen", False)
    return min(cores - 1, cells // _CELLS_TO_PAY, _MOST) if is_python else 0


class Ticket(NamedTuple):
    order: Order
    printed: Future[Printed | None]
    """None if a worker failed."""


class Workers:
    def __init__(self) -> None:
        self._queue: PriorityQueue[tuple[float, int, Ticket | None]] = PriorityQueue()
        self._turns = count()

    @contextlib.contextmanager
    def started(self, workers: int, folders: list[Path]) -> Iterator[None]:
        with contextlib.ExitStack() as stack:
            for _ in range(workers):
                with contextlib.suppress(OSError):
                    stack.enter_context(self._worker(folders))
            yield

    def submit(self, order: Order) -> Ticket:
        ticket = Ticket(order, Future())
        # Small runs are left until last, so that every process finishes at about the same time.
        self._queue.put((-order.fullness(), next(self._turns), ticket))
        return ticket

    def collect(self, ticket: Ticket, printer: Printer) -> Printed:
        """Until it is ready, `printer` takes its share of the queue."""
        with contextlib.suppress(Empty):
            while not ticket.printed.done() and (other := self._queue.get_nowait()[-1]):
                if other.printed.set_running_or_notify_cancel():
                    other.printed.set_result(printer.print(other.order))
        return ticket.printed.result() or printer.print(ticket.order)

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
                self._queue.put((0, next(self._turns), None))

    def _feed(self, orders: IO[bytes], results: IO[bytes], folders: list[Path]) -> None:
        with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), orders, results:
            _send(folders, orders)
            pickle.load(results)
            while ticket := self._queue.get()[-1]:
                if ticket.printed.set_running_or_notify_cancel():
                    printed = None
                    try:
                        _send(ticket.order, orders)
                        printed = pickle.load(results)
                    finally:
                        ticket.printed.set_result(printed)


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def serve() -> None:
    """A worker's life. If its parent dies, the closed pipes end it."""
    collect_seldom()
    orders, results = sys.stdin.buffer, sys.stdout.buffer
    with contextlib.redirect_stdout(sys.stderr):
        printer = Printer(pickle.load(orders))
        _send("ready", results)
        while True:
            _send(printer.print(pickle.load(orders)), results)
