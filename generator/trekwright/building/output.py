"""Writing a ruleset's files into its output folder: all of them, or none."""

import os
import shutil
import tempfile
from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from ..base.problems import Place, Problems, failure, listed
from ..render.job import Files
from .cache import digest
from .clearing import Clearing, plan_clearing, refuse_if_source
from .destination import Destination
from .manifest import MANIFEST, SHIPPED, Written, manifest_bytes, read_manifest
from .swapping import all_or_nothing

_STAGING = ".trekwright-building-"


def write_outputs(
    to: Destination,
    by_format: dict[str, Files],
    problems: Problems,
    keys: Mapping[str, str] = {},
    checked_cleanly: bool = False,
    current: Collection[str] = (),
) -> list[Path]:
    """Replace what these formats wrote last time. A user's file in the way is moved aside.

    A format that has a key is kept by later builds with that key. For players, only these
    formats and the `current` ones stay in the folder.
    """
    records = {
        name: Written(
            {path: digest(content) for path, content in files.items()},
            keys.get(name, ""),
            checked_cleanly,
            to.ruleset,
        )
        for name, files in by_format.items()
    }
    new = {path: content for files in by_format.values() for path, content in files.items()}
    try:
        with _lock(to.folder):
            _make_folder(to, problems)
            _replace(to, new, records, current, problems)
    except OSError as error:
        raise failure(
            f"the output cannot be written: {error.strerror}. Check that there is room, that the "
            "folder is not read-only, and that no file in it is open. The last output is kept.",
            Place(str(to.folder)),
        ) from error
    return [to.folder / path for path in new]


def _lock(folder: Path) -> AbstractContextManager[object]:
    """Builds take turns to write one folder. The lock lies elsewhere, to keep the folder tidy."""
    from filelock import FileLock

    name = f"trekwright-{digest(os.fsencode(os.path.realpath(folder)))[:24]}.lock"
    return FileLock(Path(tempfile.gettempdir(), name), mode=0o666)


def _make_folder(to: Destination, problems: Problems) -> None:
    if to.folder.is_file():
        refuse_if_source(to, to.folder)
        with all_or_nothing() as swap:
            wanted = Path(to.kept_folder.name, to.folder.name)
            moved = swap.move_aside(to.folder, wanted, to.folder.parent)
        _say_moved({to.folder: moved}, problems)
    to.folder.mkdir(parents=True, exist_ok=True)


def _replace(
    to: Destination,
    new: Files,
    records: dict[str, Written],
    current: Collection[str],
    problems: Problems,
) -> None:
    folder, before = to.folder, read_manifest(to.folder)
    # Only a build that was killed leaves these. Each has the record of what it was putting in.
    abandoned = sorted(folder.glob(f"{_STAGING}*"))
    known = [before, read_manifest(folder, SHIPPED), *map(read_manifest, abandoned)]
    replaced = {*records, *(name for each in known for name in each if to.players)} - {*current}
    staying = {name: each for name, each in before.items() if name not in replaced}
    if to.keeps_earlier:
        records = {name: _with_earlier(each, before.get(name)) for name, each in records.items()}
    record = manifest_bytes(staying | records)
    untouched = {path for each in (staying | records).values() for path in each.files} - {*new}
    new = new | {MANIFEST: record}
    clearing = plan_clearing(to, new, replaced, known, untouched)
    with tempfile.TemporaryDirectory(prefix=_STAGING, dir=folder) as staging:
        Path(staging, MANIFEST).write_bytes(record)
        _say_moved(_swap(to, new, clearing, Path(staging)), problems)
    for each in abandoned:
        shutil.rmtree(each, ignore_errors=True)
    gone = (*clearing.outdated, *clearing.to_keep)
    parents = {parent for file in gone for parent in file.relative_to(folder).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()
    _say_whose_folder(to, before, staying, problems)


def _with_earlier(now: Written, earlier: Written | None) -> Written:
    """They stay on record, so that a later build can remove them."""
    if not earlier or earlier.ruleset not in ("", now.ruleset):
        return now
    return now._replace(files=earlier.files | now.files)


def _swap(to: Destination, new: Files, clearing: Clearing, staging: Path) -> dict[Path, Path]:
    """Makes the changes, and says where each thing that was in the way has gone."""
    # Outdated files go first, as one may differ from a new one only in letter case.
    changes: dict[Path, Path | None] = dict.fromkeys(clearing.outdated)
    for number, (path, content) in enumerate(new.items()):
        (staged := staging / f"new-{number}").write_bytes(content)
        changes[to.folder / path] = staged
    # Copying comes first, so that the folder is half changed for as short a time as can be.
    leaving = set(clearing.to_keep)
    backups = {
        target: Path(shutil.copy2(target, staging / f"old-{number}", follow_symlinks=False))
        for number, target in enumerate(changes)
        if leaving.isdisjoint((target, *target.parents)) and target.is_file()
    }
    moved = {}
    with all_or_nothing() as swap:
        for found in filter(os.path.lexists, dict.fromkeys(clearing.to_keep)):
            wanted = to.kept_folder.name / found.relative_to(to.folder)
            moved[found] = swap.move_aside(found, wanted, to.folder.parent)
        for target, replacement in changes.items():
            swap.put(target, replacement, backups.get(target))
    return moved


def _say_moved(moved: Mapping[Path, Path], problems: Problems) -> None:
    for found, target in moved.items():
        message = f"this was edited, or no build is known to have written it. Moved to {target}."
        problems.warn(Place(str(found)), message)


def _say_whose_folder(
    to: Destination, before: dict[str, Written], staying: dict[str, Written], problems: Problems
) -> None:
    others = {
        name: each.ruleset
        for name, each in before.items()
        if each.files and each.ruleset not in ("", to.ruleset)
    }
    if others:
        files = {
            os.path.normpath(to.folder / name) if "/" in name else name for name in others.values()
        }
        left = sorted(others.keys() & staying.keys())
        problems.warn(
            Place(str(to.folder)),
            f"this folder came from another ruleset, {listed(sorted(files))}. "
            + (f"Its {listed(left)} files are still here. " if left else "Its files are replaced. ")
            + "To keep the two apart, rename one, or build each with its own --out.",
        )
