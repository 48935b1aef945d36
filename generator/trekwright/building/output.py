"""Writing a ruleset's files into its output folder: all of them, or none."""

import os
import shutil
import signal
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path, PurePosixPath

from ..base.file_names import file_name
from ..base.problems import Place, failure
from ..render.job import Files
from .cache import digest
from .manifest import MANIFEST, Written, manifest_bytes, read_manifest

_STAGING = ".trekwright-building-"


def output_folder(out: Path, ruleset_name: str) -> Path:
    return out / file_name(ruleset_name)


def write_outputs(
    folder: Path,
    by_format: dict[str, Files],
    keys: Mapping[str, str] = {},
    checked_cleanly: bool = False,
) -> list[Path]:
    """Replace what these formats wrote last time. Other formats' and users' files stay.

    A format that has a key is kept by later builds with that key.
    """
    records = {
        name: Written(
            {path: digest(c) for path, c in files.items()}, keys.get(name, ""), checked_cleanly
        )
        for name, files in by_format.items()
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _lock(folder):
            # Only a build that was killed leaves these.
            for abandoned in folder.glob(f"{_STAGING}*"):
                shutil.rmtree(abandoned, ignore_errors=True)
            with tempfile.TemporaryDirectory(prefix=_STAGING, dir=folder) as staging:
                return _replace(folder, Path(staging), by_format, records)
    except OSError as error:
        raise failure(
            f"the output cannot be written: {error.strerror}. Check that there is room, that the "
            "folder is not read-only, and that no file in it is open. The last output is kept.",
            Place(str(folder)),
        ) from error


def _lock(folder: Path) -> AbstractContextManager[object]:
    """Builds take turns to write one folder. The lock lies elsewhere, to keep the folder tidy."""
    from filelock import FileLock

    name = f"trekwright-{digest(os.fsencode(folder.resolve()))[:24]}.lock"
    return FileLock(Path(tempfile.gettempdir(), name), mode=0o666)


def _replace(
    folder: Path, staging: Path, by_format: dict[str, Files], records: dict[str, Written]
) -> list[Path]:
    before = read_manifest(folder)
    contents = {path: content for files in by_format.values() for path, content in files.items()}
    stale = {
        path for name in by_format.keys() & before.keys() for path in before[name].files
    } - contents.keys()
    written = [folder / path for path in contents]
    contents[MANIFEST] = manifest_bytes(before | records)
    # Stale files go first, as one may differ from a new one only in letter case.
    changes: list[tuple[Path, Path | None]] = [
        (folder / path, None)
        for path in sorted(stale)
        if (folder / path).resolve().is_relative_to(folder.resolve())
    ]
    for number, (path, content) in enumerate(contents.items()):
        (new := staging / f"new-{number}").write_bytes(content)
        changes.append((folder / path, new))
    _swap(changes, staging)
    for parent in sorted(
        {p for path in stale for p in PurePosixPath(path).parents[:-1]}, reverse=True
    ):
        with suppress(OSError):
            (folder / parent).rmdir()
    return written


def _swap(changes: list[tuple[Path, Path | None]], staging: Path) -> None:
    """Puts each new file, or none, in its target's place. Any failure undoes it all."""
    # Copying comes first, so that the folder is half changed for as short a time as can be.
    kept = {
        target: shutil.copy2(target, staging / f"old-{number}")
        for number, (target, _) in enumerate(changes)
        if target.is_file()
    }
    begun = []
    try:
        for target, new in changes:
            begun.append(target)
            if new:
                target.parent.mkdir(parents=True, exist_ok=True)
                new.replace(target)
            elif target in kept:
                target.unlink()
    except BaseException:
        with _uninterrupted():
            for target in reversed(begun):
                with suppress(OSError):
                    if target in kept:
                        Path(kept[target]).replace(target)
                    else:
                        target.unlink()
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
