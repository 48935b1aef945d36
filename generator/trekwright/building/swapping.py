"""Changes to an output folder that are all undone if one fails or is interrupted."""

import os
import shutil
import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path


class Swap:
    def __init__(self) -> None:
        # Each is noted before its change is made, since an interruption can come between the two.
        self.undoings: list[Callable[[], object]] = []

    def make_folder(self, folder: Path) -> None:
        if not folder.is_dir():
            self.make_folder(folder.parent)
            self.undoings.append(folder.rmdir)
            folder.mkdir(exist_ok=True)

    def move_aside(self, found: Path, wanted: Path, inside: Path) -> Path:
        """Moves it to `inside / wanted`, or to a numbered name if that is taken, and says where."""
        folder = inside
        for name in wanted.parts[:-1]:
            folder = next(p for p in _names(folder / name) if p.is_dir() or not os.path.lexists(p))
        target = next(p for p in _names(folder / wanted.name) if not os.path.lexists(p))
        self.make_folder(folder)
        self.undoings.append(lambda: os.path.lexists(found) or shutil.move(target, found))
        shutil.move(found, target)
        return target

    def put(self, target: Path, new: Path | None, backup: Path | None) -> None:
        """Puts a new file, or none, in the place of the one of which `backup` is a copy."""
        self.make_folder(target.parent)
        self.undoings.append((lambda: backup.replace(target)) if backup else target.unlink)
        if new:
            new.replace(target)
        else:
            target.unlink(missing_ok=True)


def _names(path: Path) -> Iterator[Path]:
    """`sheet.pdf`, `sheet-2.pdf`, `sheet-3.pdf` and so on."""
    yield path
    yield from (path.with_name(f"{path.stem}-{number}{path.suffix}") for number in count(2))


@contextmanager
def all_or_nothing() -> Iterator[Swap]:
    swap = Swap()
    try:
        yield swap
    except BaseException:
        with _uninterrupted():
            for undo in reversed(swap.undoings):
                with suppress(OSError):
                    undo()
        raise


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """People press Ctrl+C twice."""
    with ExitStack() as handlers:
        # Only the main thread may set handlers, and only it is interrupted.
        with suppress(ValueError):
            for number in (signal.SIGINT, signal.SIGTERM):
                handlers.callback(signal.signal, number, signal.signal(number, signal.SIG_IGN))
        yield
