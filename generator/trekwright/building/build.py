"""The job `build`: compose a ruleset, render the formats that are out of date, and write them."""

from dataclasses import dataclass
from pathlib import Path

from ..base.problems import Problems
from ..model.ruleset import Ruleset
from ..render.formats import FORMATS
from .cache import CacheKey
from .destination import destination, output_folder
from .manifest import read_manifest
from .options import BuildOptions, chosen_formats
from .output import write_outputs


@dataclass(frozen=True)
class Built:
    files: list[Path]
    skipped: list[str]
    """A sentence for each format that the ruleset has nothing for."""


def build_ruleset(
    ruleset: Ruleset, out: Path, formats: list[str], options: BuildOptions, problems: Problems
) -> Built:
    """Nothing is written unless every format that this machine can make is made.

    While a set has bad tables, no earlier file is removed, as it may be the last copy of one.
    """
    folder = output_folder(out, ruleset.name)
    edition, cache_key = options.edition(ruleset, problems), CacheKey(ruleset, options)
    earlier = read_manifest(folder)
    kept = {
        name: written
        for name, written in earlier.items()
        if name in formats and written.is_current(folder, cache_key.key)
    }
    if edition.players and any(each.is_symlink() for each in folder.glob("*")):
        # A linked folder is moved aside, with the files that were current in it.
        kept = {}
    paths = {name: list(written.files) for name, written in kept.items()}
    must_warn_again = not all(written.checked_cleanly for written in kept.values())
    # Even if nothing is out of date, the players' folder may have gained a GM's files.
    if problems.count or len(kept) < len(formats) or must_warn_again or edition.players:
        # A build that changes nothing is quicker without these.
        from ..compose.compose import compose
        from .rendering import render_formats
        from .run_store import run_store

        outdated = [name for name in formats if name not in kept]
        store = run_store(folder, bool(earlier)) if {"pdf", "png"} & {*outdated} else None
        warned, job = problems.warning_count, options.job(problems, store)
        document = compose(ruleset, problems, edition)
        checked_cleanly = problems.warning_count == warned
        made = render_formats(
            document,
            outdated,
            job,
            may_leave_out=ruleset.origin.is_set_of_tables,
            pages_will_do=formats == chosen_formats(None),
        )
        is_whole = not problems.bad_tables
        reusable = made.without_warning if is_whole and cache_key.covers(job.read) else ()
        keys = dict.fromkeys(reusable, cache_key.key)
        to = destination(ruleset, out, job, edition.players)
        to = to._replace(keeps_earlier=not is_whole)
        write_outputs(to, made.files, problems, keys, checked_cleanly, current=kept)
        made.unavailable.raise_if_any()
        paths |= {name: list(files) for name, files in made.files.items()}
    return Built(
        [folder / path for name in FORMATS for path in sorted(paths.get(name, ()))],
        [
            f"{name} is skipped: {ruleset.name} has {FORMATS[name].lacking}."
            for name in formats
            if paths.get(name) == []
        ],
    )
