"""The time from saving an edited cell until `preview` has served the new page."""

import json
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

from .timing import TREKWRIGHT, Cost, environment

_PATIENCE = 120


class _State(NamedTuple):
    busy: bool
    pages: dict[str, str | None]
    """The HTML of each, by its book and position."""


class _Browser:
    def __init__(self, port: int) -> None:
        self._port = port

    def ask(self, path: str, method: str = "GET") -> bytes:
        connection = HTTPConnection("127.0.0.1", self._port, timeout=_PATIENCE)
        try:
            connection.request(method, path)
            return connection.getresponse().read()
        finally:
            connection.close()

    def until(self, reached: Callable[[_State], bool]) -> _State:
        version, deadline = "", time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            told = json.loads(self.ask(f"/state?{version}"))
            if told["errors"]:
                sys.exit("\n".join(told["errors"]))
            if told["version"] == version:
                continue
            pages = {
                f"{book['name']}-{at}": page["html"]
                for book in (told["pages"]["books"] if told["pages"] else ())
                for at, page in enumerate(book["pages"])
            }
            if reached(state := _State(told["busy"], pages)):
                return state
            version = told["version"]
        sys.exit("preview did not show the edit.")

    def settled(self) -> _State:
        self.until(lambda state: not state.busy)
        # An author pauses between saves, and garbage is collected then.
        time.sleep(1)
        return self.until(lambda state: not state.busy)

    def changed(self, before: _State, pages: list[str]) -> list[str]:
        """Waits until one of these pages has new HTML, and gives those that have."""

        def new(state: _State) -> list[str]:
            return [at for at in pages if state.pages.get(at) not in (None, before.pages[at])]

        return new(self.until(lambda state: bool(new(state))))


@contextmanager
def one_digit_changed(file: Path, cell: str) -> Iterator[None]:
    text = file.read_text(encoding="utf-8")
    file.write_text(_edited(file, text, cell, 0), encoding="utf-8")
    yield
    file.write_text(text, encoding="utf-8")


def _edited(file: Path, text: str, cell: str, run: int) -> str:
    """The pattern `cell` ends just before the digit to change."""
    if not (found := re.search(cell + r"(\d)", text)):
        sys.exit(f"{file} no longer has the cell that the benchmark edits.")
    return f"{text[: found.start(1)]}{(int(found[1]) + run) % 9 + 1}{text[found.end(1) :]}"


def edits(file: Path, cell: str, book: str, runs: int) -> Iterator[Cost]:
    """The pattern `cell` ends just before the digit to change, and `book` is in view."""
    text = file.read_text(encoding="utf-8")
    command = [*TREKWRIGHT, "preview", str(file), "--no-open"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment(), text=True
    ) as process:
        try:
            if not (address := process.stdout and re.search(r":(\d+)/", process.stdout.readline())):
                sys.exit("preview did not start.")
            browser = _Browser(int(address[1]))
            pages = [page for page in browser.settled().pages if page.startswith(book)]
            for run in range(runs + 1):
                before, edited = browser.settled(), _edited(file, text, cell, run)
                start = time.perf_counter()
                file.write_text(edited, encoding="utf-8")
                page = browser.changed(before, pages)[0]
                if run:
                    yield Cost(time.perf_counter() - start)
                else:
                    # The first edit only finds the page that the author would be looking at.
                    pages = [page]
                    browser.ask(f"/looking?{page}", "POST")
        finally:
            process.send_signal(signal.SIGINT)
            file.write_text(text, encoding="utf-8")
