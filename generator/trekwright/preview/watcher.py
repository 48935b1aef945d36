"""Noticing saves. Folders are watched, not files, as many editors save by renaming a new file."""

import threading
from collections.abc import Iterable
from pathlib import Path

import watchfiles

from ..base.problems import Problem
from .board import Board

_MOST_FOLDERS = 200
"""Under each folder, the nearest first. A ruleset may lie at the top of a whole home folder."""
_SETTLE_MS = 30
"""A save can take several steps, and is over when they have stopped for so long."""


class Watcher:
    """Sets `changed` whenever a file is saved in one of the folders that were added."""

    def __init__(self, board: Board) -> None:
        self.changed = threading.Event()
        self.changed.set()
        self._board = board
        self._stopped = threading.Event()
        self._roots: frozenset[Path] = frozenset()

    def add(self, folders: Iterable[Path]) -> None:
        self._roots |= {folder.resolve() for folder in folders}

    def stop(self) -> None:
        self._stopped.set()

    def run(self) -> None:
        polling = None
        while not self._stopped.is_set():
            try:
                self._watch(polling)
            except FileNotFoundError:
                self._stopped.wait(0.2)
            except (OSError, RuntimeError) as error:
                if polling:
                    self._board.finish(
                        None, [Problem("", 0, f"saves cannot be noticed: {error}")], ()
                    )
                    return
                # The system has only so many watches to give.
                polling = True

    def _watch(self, polling: bool | None) -> None:
        """Watches the present folders, and returns when there are others to watch."""
        roots = self._roots
        folders = _folders_within(roots)
        batches = watchfiles.watch(
            *folders,
            watch_filter=lambda _, path: not path.endswith((".swp", ".swx", "~")),
            recursive=False,
            step=_SETTLE_MS,
            debounce=500,
            rust_timeout=200,
            yield_on_timeout=True,
            stop_event=self._stopped,
            force_polling=polling,
            ignore_permission_denied=True,
        )
        for number, changes in enumerate(batches):
            # The first build after watching begins takes in whatever was saved just before.
            if changes or not number:
                self.changed.set()
            # A folder that was replaced has the same name, but needs a new watch.
            paths = (Path(path) for _, path in changes)
            if roots != self._roots or any(path in folders or path.is_dir() for path in paths):
                return
            if any(root not in folders and root.is_dir() for root in roots):
                return


def _folders_within(roots: Iterable[Path]) -> set[Path]:
    found: set[Path] = set()
    for root in filter(Path.is_dir, roots):
        folders = [root]
        for folder in folders:
            if len(folders) < _MOST_FOLDERS:
                folders += _subfolders(folder)
        found.update(folders[:_MOST_FOLDERS])
    return found


def _subfolders(folder: Path) -> list[Path]:
    try:
        return sorted(p for p in folder.iterdir() if not p.name.startswith(".") and p.is_dir())
    except OSError:
        return []
