"""The files in a folder that may hold tables."""

import os
import re
from pathlib import Path

from ...base import limits
from ...base.problems import OverLimit, Place
from ..foundry_export.leveldb import is_database
from ..options import TABLE_FILES, YAML

_BUILT = ".trekwright.json"
_ABOUT_THE_FOLDER = re.compile(r"(?i)(?:licen[cs]e|changelog)\.")
_SMALLER = "Name one of the folders in it."


def files_in(folder: Path) -> list[Path]:
    """Each such file and Foundry pack, in subfolders too, in an order that no system changes.

    What is hidden, linked from elsewhere or written by a build is passed over.
    """
    found: list[Path] = []
    size = 0
    for seen, (parent, folders, names) in enumerate(os.walk(folder), 1):
        here = Path(parent)
        folders[:] = [name for name in folders if _is_searched(here / name)]
        if is_database(names):
            found.append(here)
        else:
            names = [name for name in names if _may_hold_tables(here / name, folder)]
            found += (here / name for name in names)
        size += sum((here / name).stat().st_size for name in names if (here / name).is_file())
        if max(len(found), seen) > limits.FOLDER_FILES:
            message = f"this folder passes the limit of {limits.FOLDER_FILES:,} files or folders."
            raise OverLimit(f"{message} {_SMALLER}", Place(str(folder)))
        if size > limits.FOLDER_BYTES:
            message = f"this folder's files pass the limit of {limits.FOLDER_BYTES // 2**20} MB."
            raise OverLimit(f"{message} {_SMALLER}", Place(str(folder)))
    # Foundry leaves an old `.db` pack beside the one that it has turned it into.
    outdated = {path.with_name(f"{path.name}.db") for path in found if path.is_dir()}
    return sorted(
        {*found} - outdated, key=lambda path: [(part.casefold(), part) for part in path.parts]
    )


def _is_searched(folder: Path) -> bool:
    if folder.name.startswith(".") or folder.name in ("node_modules", "__MACOSX"):
        return False
    # A build moves files that were in its way to a folder of this name, beside its own.
    built = folder.with_name(folder.name.removesuffix(".kept"))
    return not os.path.lexists(built / _BUILT)


def _may_hold_tables(file: Path, folder: Path) -> bool:
    # Excel keeps `~$name.xlsx` beside a workbook that is open. A zip is most often a backup.
    if file.name.startswith((".", "~$")) or file.suffix.lower() == ".zip":
        return False
    if _ABOUT_THE_FOLDER.match(file.name):
        return False
    if file.suffix.lower() not in (*TABLE_FILES, *YAML):
        return False
    return file.is_file() and file.resolve().is_relative_to(folder.resolve())
