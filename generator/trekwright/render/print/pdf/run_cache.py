"""Runs of pages that WeasyPrint has printed, kept so that a build prints only what changed."""

import hashlib
import pickle
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from ..resources import fingerprint
from .weasy import PrintedRun, RunHtml


class RunCache:
    """A run is kept under a hash of its HTML, with the fingerprints of the files that it read.

    `store` is the user's own folder, and not the output folder, which may come from a stranger.
    With none, or one that cannot be written, every run is printed.
    """

    def __init__(self, store: Path | None, books: Sequence[str]) -> None:
        self._folder = store and store / "-".join(books)
        self._before = set(self._folder.glob("*")) if self._folder else set()
        self._used: set[Path] = set()
        self._fingerprint = cache(fingerprint)

    @property
    def is_empty(self) -> bool:
        return not self._before

    def has(self, run_html: RunHtml) -> bool:
        return self._file(run_html) in self._before and self.get(run_html) is not None

    def get(self, run_html: RunHtml) -> PrintedRun | None:
        if not (file := self._file(run_html)):
            return None
        try:
            printed: PrintedRun = pickle.loads(file.read_bytes())
        except (OSError, EOFError, pickle.UnpicklingError):
            return None
        self._used.add(file)
        is_current = all(self._fingerprint(read) == was for read, was in printed.read.items())
        return printed if is_current else None

    def put(self, run_html: RunHtml, printed: PrintedRun) -> None:
        if file := self._file(run_html):
            self._used.add(file)
            with suppress(OSError):
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(pickle.dumps(printed))

    def forget_unused(self) -> None:
        for file in self._before - self._used:
            with suppress(OSError):
                file.unlink()

    def _file(self, run_html: RunHtml) -> Path | None:
        described = repr(run_html._replace(anchors=frozenset())) + repr(sorted(run_html.anchors))
        return self._folder and self._folder / hashlib.sha256(described.encode()).hexdigest()
