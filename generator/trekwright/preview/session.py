"""The printed pages in a browser, made again on every save."""

import contextlib
import gc
import signal
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from ..base.garbage import uncollected
from ..loading.load import locate
from ..render.print.theme import shipped_themes
from .board import Board
from .builder import Builder, Subject
from .server import server_for
from .watcher import Watcher


class Preview:
    """The server, the watcher and the builder. `tell` is given the problems when they change."""

    def __init__(self, subject: Subject, port: int, tell: Callable[[str], None]) -> None:
        file, printing = locate(subject.source), subject.printing
        board = Board(tell)
        self._watcher = Watcher(board)
        self._watcher.add([file] if file.is_dir() else [file.parent, file.resolve().parent])
        if printing.theme not in shipped_themes():
            self._watcher.add([Path(printing.theme)])
        self._builder = Builder(subject, board, self._watcher)
        self._server = server_for(file, board, port)
        self._interrupted = False
        self.address = f"http://127.0.0.1:{self._server.server_port}/"

    def run(self) -> None:
        """Serves the pages, and builds on every save, until Ctrl+C."""
        with (
            self._server,
            _in_a_thread(self._server.serve_forever, self._server.shutdown),
            _in_a_thread(self._watcher.run, self._watcher.stop),
        ):
            signal.signal(signal.SIGINT, self._interrupt)
            while not self._interrupted:
                if self._watcher.changed.wait(0.2):
                    self._watcher.changed.clear()
                    self._build(saved=True)
                elif self._builder.overflowing():
                    self._build(saved=False)

    def _build(self, saved: bool) -> None:
        # Garbage is collected after a page is shown, and not while someone waits for it.
        with uncollected():
            for _ in self._builder.build(saved):
                if self._interrupted or self._watcher.changed.is_set():
                    break
                gc.collect(0)
            else:
                gc.collect()

    def _interrupt(self, *_: object) -> None:
        """Sets a flag, as a finalizer would swallow an exception. A second Ctrl+C raises one."""
        self._interrupted = True
        signal.signal(signal.SIGINT, signal.default_int_handler)


@contextlib.contextmanager
def _in_a_thread(run: Callable[[], None], stop: Callable[[], None]) -> Iterator[None]:
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop()
        thread.join()
