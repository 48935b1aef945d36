"""Where printed runs of pages are kept from one build to the next."""

import shutil
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from .cache import digest, program

_MOST_FOLDERS = 12


def run_store(output_folder: Path, was_built: bool) -> Path:
    """A folder in the user's cache, for one output folder and this version of the program.

    It is emptied if the output folder has no earlier build. Only the latest few are kept.
    """
    root = user_cache_path("trekwright", appauthor=False) / "runs"
    own = root / digest(repr((program(), output_folder.absolute())).encode())[:24]
    if not was_built:
        shutil.rmtree(own, ignore_errors=True)
    with suppress(OSError):
        own.mkdir(mode=0o700, parents=True, exist_ok=True)
        own.touch()
        for old in sorted(root.iterdir(), key=lambda each: each.stat().st_mtime)[:-_MOST_FOLDERS]:
            shutil.rmtree(old, ignore_errors=True)
    return own
