"""Changing a user's ruleset: in one step, and only if the result is sound."""

import os
import shutil
import tempfile
from pathlib import Path

from ..base.assets import RULESETS
from ..base.problems import Place, Problem, Problems, TrekwrightError, failure
from ..compose.compose import compose
from ..loading.load import load_ruleset, locate
from ..loading.yaml_nodes import UnsavedText
from ..model.ruleset import Ruleset
from ..table_files.files import decoded, read_bytes
from .insertion import RulesetText


def file_to_change(source: str) -> Path:
    file = locate(source)
    if file.resolve().is_relative_to(RULESETS.resolve()):
        raise failure(
            "a bundled ruleset cannot be changed. Start house rules with "
            f"`trekwright new NAME --from {file.parent.name}`, and import into those.",
            Place(source),
        )
    if file.suffix.lower() not in (".yaml", ".yml"):
        message = "tables and maps go into a .yaml ruleset. Start one with `trekwright new NAME`."
        raise failure(message, Place(source))
    if not os.access(file, os.W_OK):
        raise failure("this file is read-only, and is left as it is.", Place(str(file)))
    return file


def save(file: Path, before: bytes, after: bytes) -> None:
    """Replaces the file in one step, unless someone has changed it since it held `before`."""
    target = file.resolve()
    handle, name = tempfile.mkstemp(prefix=".import-", suffix=".yaml", dir=target.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as opened:
            opened.write(after)
            opened.flush()
            os.fsync(handle)
        shutil.copymode(target, draft)
        if read_bytes(file) != before:
            raise failure("this file was saved meanwhile. Import again.", Place(str(file)))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def checked_result(file: Path, text: RulesetText) -> Ruleset:
    """Each line keeps the place it came from, so problems name lines that the user has."""
    places = tuple(line.origin for line in text.lines)
    unsaved, problems = UnsavedText(decoded(str(text).encode(), str(file)), places), Problems()
    try:
        compose(ruleset := load_ruleset(file, problems, unsaved=unsaved), problems)
    except TrekwrightError as error:
        raise nothing_imported(error, file) from error
    return ruleset


def nothing_imported(error: TrekwrightError, file: Path) -> TrekwrightError:
    last = Problem(str(file), 0, "nothing was imported, since the result has these problems.")
    return TrekwrightError([*error.problems, last])
