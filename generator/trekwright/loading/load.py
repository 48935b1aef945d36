"""Ruleset files to a checked Ruleset. Every problem has a file and a line."""

import os
import re
from contextlib import suppress
from pathlib import Path

from ..base import limits
from ..base.assets import RULESETS, bundled_examples, bundled_rulesets
from ..base.markup import id_key
from ..base.problems import (
    Mistake,
    OverLimit,
    Place,
    Problems,
    TrekwrightError,
    failure,
    quoted,
    suggestion,
)
from ..model.ruleset import Origin, Ruleset
from ..table_files.files import read_bytes, read_text, recording
from ..table_files.options import TABLE_FILES, YAML, ReadingOptions
from .assemble import assemble_ruleset
from .context import line_of
from .extends import extended
from .later_tables import later_tables_beside
from .specs import RULESET, RulesetSpec
from .yaml_nodes import Mapping, UnsavedText, read_yaml

_IN_A_FOLDER = ("ruleset.yaml", "ruleset.yml")


def locate(source: str | Path, beside: Path = Path()) -> Path:
    """The file that a ruleset's name, folder or path means, or else a folder of tables."""
    path = beside / source
    inside = [path / name for name in _IN_A_FOLDER]
    if found := next((file for file in (path, *inside) if file.is_file()), None):
        return found
    if isinstance(source, str) and source.casefold() in bundled_rulesets():
        return RULESETS / source.casefold() / _IN_A_FOLDER[0]
    if path.is_dir():
        if any(map(_is_ruleset, path.iterdir())):
            raise failure("this folder has no ruleset.yaml. Name a file in it.", Place(str(source)))
        return path
    if example := bundled_examples().get(str(source).casefold()):
        return example
    others = sorted(str(file) for file in path.parent.glob("*.y*ml"))
    advice = suggestion(str(source), [*bundled_rulesets(), *bundled_examples(), *others])
    raise failure(f"there is no such file or bundled ruleset. {advice}", Place(str(source)))


def _is_ruleset(file: Path) -> bool:
    return _has_key(file, "format")


def _has_key(file: Path, key: str) -> bool:
    """Whether this is a YAML file with such a key at its top."""
    if file.suffix.lower() not in YAML or not file.is_file():
        return False
    with suppress(Mistake):
        return bool(re.search(rf"(?mi)^{key} *:", read_text(file)))
    return False


def is_set_of_tables(path: Path) -> bool:
    """Whether this is a file or a folder of tables. Foundry's sources are YAML, like rulesets."""
    if path.is_dir() or path.suffix.lower() in TABLE_FILES:
        return True
    return _has_key(path, "results") and not _is_ruleset(path)


def load_ruleset(
    source: str | Path,
    problems: Problems,
    reading: ReadingOptions | None = None,
    unsaved: UnsavedText | None = None,
) -> Ruleset:
    """The sound parts of a ruleset. The caller decides when to raise `problems`.

    `unsaved` is read in place of the text of a YAML file. Of a set of tables, the bad ones are left
    out, and their problems are in `problems.bad_tables`.
    """
    file = locate(source)
    name = file.resolve().parent.name if file.name in _IN_A_FOLDER else file.stem
    name = file.resolve().name if file.is_dir() else name
    name = os.fsencode(name).decode(errors="replace")
    with problems.at(Place(str(file), 1)), recording() as read:
        reading = reading or ReadingOptions()
        origin = Origin([file], read, repr(reading))
        if not unsaved and file.suffix.lower() not in YAML:
            _refuse_a_map(file)
        if not unsaved and is_set_of_tables(file):
            from ..table_files.sets.reading import read_set
            from .table_sets import assemble_set

            origin = origin._replace(is_set_of_tables=True)
            return assemble_set(name, origin, read_set(file, reading), reading.only, problems)
        if reading != ReadingOptions():
            message = "--dice, --columns, --first-row and --only change only a file of tables."
            problems.warn(Place(str(file)), message)
        spec = _inherited(_read_spec(file, problems, unsaved=unsaved), origin.rulesets, problems)
        return assemble_ruleset(name, origin, spec, problems)
    raise problems.as_error()


def _refuse_a_map(file: Path) -> None:
    from ..map_files.recognising import is_drawn_map

    if file.is_file() and is_drawn_map(file, read_bytes(file)):
        raise Mistake(
            "this is a hex map, which needs a game's rules to time it. Start house rules with "
            "`trekwright new NAME --from GAME`, and add the map with "
            f"`trekwright import {file.name} --into NAME`."
        )


def load_sound_ruleset(
    source: str | Path, problems: Problems, reading: ReadingOptions | None = None
) -> Ruleset:
    """A ruleset with no problem. Its warnings are left in `problems`."""
    ruleset = load_ruleset(source, problems, reading)
    problems.raise_if_any()
    return ruleset


def load_spec(file: Path, problems: Problems) -> RulesetSpec:
    """A ruleset's keys as they are written, laid over all that it extends."""
    return _inherited(_read_spec(file, problems), [file], problems)


def _read_spec(
    file: Path,
    problems: Problems,
    extended_at: Place | None = None,
    unsaved: UnsavedText | None = None,
) -> RulesetSpec:
    text, places = unsaved or (read_text(file), ())
    top = read_yaml(text, str(file), problems, places)
    keys = [id_key(key.text) for key, _ in top.pairs] if isinstance(top, Mapping) else None
    # Nothing is quoted from a file that is not a ruleset, as a stranger may have named it.
    if keys is None or (extended_at and "format" not in keys):
        what = str(file) if extended_at else "this"
        raise Mistake(
            f"{what} is not a ruleset. One starts with the line `format: 1`.", extended_at
        )
    spec = RULESET.read(top, "a ruleset", problems)
    assert isinstance(spec, RulesetSpec)
    if not spec.format:
        problems.add(spec.place, "the key `format` is missing. Start the file with `format: 1`.")
    elif line_of(spec.format) != "1":
        raise Mistake(
            f"this trekwright reads format 1, not {quoted(spec.format.text)}. "
            "Write `format: 1`, or update trekwright.",
            spec.format.place,
        )
    return spec


def _inherited(spec: RulesetSpec, sources: list[Path], problems: Problems) -> RulesetSpec:
    """The spec laid over all that it extends, whose files are added to `sources`."""
    if not spec.extends:
        if spec.remove:
            problems.add(spec.remove[0].place, "`remove` needs `extends`, or nothing is inherited.")
        return spec
    name, place = line_of(spec.extends), spec.extends.place
    bundled = name.casefold() in bundled_rulesets()
    try:
        # A bundled name always means the bundled game, even beside a folder of that name.
        file = locate(RULESETS / name.casefold() if bundled else name, sources[-1].parent)
    except TrekwrightError as error:
        problems.missing.append(sources[-1].parent / name)
        raise Mistake(
            f"{quoted(name)} cannot be extended: {error.problems[0].message}", place
        ) from error
    if file.suffix.lower() not in (".yaml", ".yml"):
        raise Mistake(f"{quoted(name)} is not a .yaml ruleset, so it cannot be extended.", place)
    if any(file.samefile(other) for other in sources):
        raise Mistake(
            f"{quoted(name)} leads back to this ruleset, which cannot extend itself.", place
        )
    if len(sources) > limits.NESTING:
        raise OverLimit(f"this passes the limit of {limits.NESTING} levels of nesting.", place)
    sources.append(file)
    parent = _inherited(_read_spec(file, problems, place), sources, problems)
    parent.later_tables |= later_tables_beside(file)
    return extended(parent, spec, problems)
