"""Where a ruleset's files go, and which files there are the ruleset's own."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..base.assets import RULESETS, TEMPLATES
from ..base.file_names import file_name
from ..model.ruleset import Ruleset
from ..render.job import Job


class Destination(NamedTuple):
    folder: Path
    ruleset: str = ""
    """What the record calls the ruleset: a bundled name, or its path from the folder."""
    sources: tuple[Path, ...] = ()
    """The files that the ruleset and its theme read."""
    players: bool = False
    """Nothing that another build wrote may stay in the folder."""
    keeps_earlier: bool = False
    """This ruleset's earlier files stay, even if it no longer gives them."""

    @property
    def kept_folder(self) -> Path:
        """It lies beside the folder, so that it is not handed to the players with it."""
        return self.folder.with_name(f"{self.folder.name}.kept")


def output_folder(out: Path, ruleset_name: str) -> Path:
    return out / file_name(ruleset_name)


def destination(ruleset: Ruleset, out: Path, job: Job, players: bool = False) -> Destination:
    """Ask once the job is rendered, when it is known which files the theme reads."""
    folder, theme = output_folder(out, ruleset.name), Path(job.printing.theme)
    names = ["theme.css", *(file.name for file in (TEMPLATES / "print").glob("*.html"))]
    sources = (*ruleset.origin.digests, *job.read, *(theme / name for name in names))
    return Destination(folder, _name_in_record(ruleset, folder), sources, players)


def _name_in_record(ruleset: Ruleset, folder: Path) -> str:
    file = ruleset.origin.rulesets[0].resolve()
    if file.parent.parent == RULESETS:
        return ruleset.name
    # On Windows, no relative path leads to another drive.
    with suppress(ValueError):
        file = Path(os.path.relpath(file, os.path.realpath(folder)))
    return file.as_posix()


class Sources:
    """Knows a source under any name: through a link, or in other capitals where those match."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._by_identity = {
            identity: file
            for file in files
            if _identity(file)
            for path in (file, *file.absolute().parents, *file.resolve().parents)
            if (identity := _identity(path))
        }

    def at(self, path: Path) -> Path | None:
        """The source that this path is, or one that this folder holds."""
        identity = _identity(path)
        return self._by_identity.get(identity) if identity else None


def _identity(path: Path) -> tuple[int, int | Path] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # Some network drives give every file the number 0.
    return status.st_dev, status.st_ino or path.resolve()
