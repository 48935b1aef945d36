"""Deciding what becomes of the files that are in an output folder before a build writes it."""

import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from fnmatch import translate
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..base.problems import Place, Problems, failure
from ..render.formats import FORMATS
from ..render.job import Files
from .cache import file_digest
from .destination import Destination, Sources
from .manifest import ALMANAC, MANIFEST, Written

_ALMANAC_PATHS = (f"{ALMANAC}.pdf", f"{ALMANAC}.md", f"{ALMANAC}.csv")
_OUR_PATHS = (*_ALMANAC_PATHS, *(path for each in FORMATS.values() for path in each.paths))


class Clearing(NamedTuple):
    outdated: list[Path]
    """Our own files, unchanged since we wrote them, that nothing replaces."""
    to_keep: list[Path]
    """Files, links and folders that may be the user's work, and so are moved aside."""


def plan_clearing(
    to: Destination,
    new: Files,
    replaced: Collection[str],
    records: Sequence[Mapping[str, Written]],
    staying: Collection[str],
) -> Clearing:
    """What must go for the `new` files of the `replaced` formats. It refuses to touch a source.

    `staying` has the paths of files that are up to date.
    """
    folder, sources = to.folder, Sources(to.sources)
    recorded = [(name, each) for record in records for name, each in record.items()]
    # Some disks take names in other capitals for the same file.
    vouched = {(path.casefold(), was) for _, each in recorded for path, was in each.files.items()}
    old = {path for name, each in recorded if name in replaced for path in each.files}
    if to.players:
        old |= {path for path in _named_like_ours(folder) if not sources.at(folder / path)}
    else:
        old = {path for path in old if _is_within(folder / path, folder)}
    old = {path for path in old - {*new, *staying} if (folder / path).is_file()}

    clearing, refusals = Clearing([], []), Problems()
    for path in (*sorted(old), *new):
        if not (found := _in_the_way(to, path)):
            continue
        if source := sources.at(found) or sources.at(folder / path):
            refusals.add(Place(str(found)), _refusal(found, source))
        elif found != folder / path or not found.is_file():
            clearing.to_keep.append(found)
        elif path != MANIFEST:
            is_ours = not found.is_symlink() and (path.casefold(), file_digest(found)) in vouched
            if is_ours and path not in new:
                clearing.outdated.append(found)
            elif not is_ours and not (path in new and _holds(found, new[path])):
                clearing.to_keep.append(found)
    refusals.raise_if_any()
    return clearing


def refuse_if_source(to: Destination, found: Path) -> None:
    if source := Sources(to.sources).at(found):
        raise failure(_refusal(found, source), Place(str(found)))


def _refusal(found: Path, source: Path) -> str:
    what = "this file" if found.absolute() == source else str(source)
    return (
        f"the ruleset reads {what}, which the build would replace or remove here. Nothing was "
        "written. Choose another folder with --out, or move the file."
    )


def _holds(file: Path, content: bytes) -> bool:
    return file.stat().st_size == len(content) and file.read_bytes() == content


def _is_within(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path.parent)).is_relative_to(folder.resolve())


def _in_the_way(to: Destination, path: str) -> Path | None:
    """What is at this path, or else what stands where it needs a folder."""
    for parent in reversed(PurePosixPath(path).parents[:-1]):
        found = to.folder / parent
        # A linked folder is written through, but for players it may show them the GM's files.
        if os.path.lexists(found) and (not found.is_dir() or (to.players and found.is_symlink())):
            return found
    return to.folder / path if os.path.lexists(to.folder / path) else None


def _named_like_ours(folder: Path) -> Iterator[str]:
    """The files that some build may have written, whether or not a record says so."""
    ours = re.compile("|".join(map(translate, _OUR_PATHS)), re.IGNORECASE)
    subfolders = {path.partition("/")[0] for path in _OUR_PATHS if "/" in path}
    for entry in folder.iterdir():
        is_searched = entry.name.casefold() in subfolders and entry.is_dir()
        for file in entry.rglob("*") if is_searched else [entry]:
            if ours.match(path := file.relative_to(folder).as_posix()):
                yield path
