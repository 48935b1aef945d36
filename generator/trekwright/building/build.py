"""The way through: load, compute, render, write."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..base.file_names import file_name
from ..base.problems import Place, Problems, failure, suggestion
from ..model.edition import Edition
from ..model.ruleset import Ruleset
from ..render.formats import FORMATS, render
from ..render.job import Files, Job, Unavailable
from .cache import CacheKey
from .manifest import read_manifest
from .output import write_outputs

if TYPE_CHECKING:
    from ..document.document import Document

_ALMANAC = "almanac"


@dataclass(frozen=True)
class Built:
    files: list[Path]
    skipped: list[str]
    """A sentence for each format that the ruleset has nothing for."""


def chosen_formats(names: Iterable[str] | None) -> list[str]:
    wanted = [name.casefold() for name in names or ()]
    for name in wanted:
        if name != "all" and name not in FORMATS:
            raise failure(f"'{name}' is not a format. {suggestion(name, ['all', *FORMATS])}")
    if not wanted:
        return [name for name, known in FORMATS.items() if known.by_default]
    return [name for name in FORMATS if name in wanted or "all" in wanted]


def output_folder(out: Path, ruleset_name: str) -> Path:
    return out / file_name(ruleset_name)


def build_ruleset(
    ruleset: Ruleset, out: Path, formats: list[str], job: Job, edition: Edition
) -> Built:
    """Nothing is written unless every format that this machine can make is made."""
    folder, problems = output_folder(out, ruleset.name), job.problems
    ingredients = CacheKey(ruleset, job, edition.described())
    kept = {
        name: written
        for name, written in read_manifest(folder).items()
        if name in formats and written.is_current(folder, ingredients.key)
    }
    paths = {name: list(written.files) for name, written in kept.items()}
    if problems.count or len(kept) < len(formats) or not all(w.quiet for w in kept.values()):
        from ..compose.compose import compose

        warned = problems.warning_count
        document = compose(ruleset, problems, edition)
        quiet = problems.warning_count == warned
        made = _rendered(document, [name for name in formats if name not in kept], job)
        # What an earlier build left in other formats would give the secrets away.
        others = [name for name in (*FORMATS, _ALMANAC) if name not in kept and edition.players]
        cleared: dict[str, Files] = {name: {} for name in others}
        keys = dict.fromkeys(made.quiet if ingredients.cover(job.read) else (), ingredients.key)
        write_outputs(folder, cleared | made.files, keys, quiet)
        made.unavailable.raise_if_any()
        paths |= {name: list(files) for name, files in made.files.items()}
    return Built(
        [folder / path for name in formats for path in sorted(paths[name])],
        [
            f"{name} is skipped: {ruleset.name} has {FORMATS[name].lacking}."
            for name in formats
            if not paths[name]
        ],
    )


def write_almanac(document: "Document", out: Path, job: Job) -> list[Path]:
    made = _rendered(document, ["pdf", "markdown", "csv"], job)
    files = {
        f"{_ALMANAC}{Path(path).suffix}": content
        for each in made.files.values()
        for path, content in each.items()
    }
    written = write_outputs(output_folder(out, document.name), {_ALMANAC: files})
    made.unavailable.raise_if_any()
    return written


class _Made(NamedTuple):
    files: dict[str, Files]
    quiet: list[str]
    """The formats that gave no warning. Only those may be kept, as a warning must come again."""
    unavailable: Problems
    """Why any format cannot be made on this machine."""


def _rendered(document: "Document", formats: list[str], job: Job) -> _Made:
    made = _Made({}, [], Problems())
    for name in formats:
        warned = job.problems.warning_count
        with job.problems.at(Place(document.place.file)):
            try:
                made.files[name] = render(name, document, job)
            except Unavailable as reason:
                made.unavailable.add(Place(""), reason.message)
        if job.problems.warning_count == warned:
            made.quiet.append(name)
    job.problems.raise_if_any()
    return made
