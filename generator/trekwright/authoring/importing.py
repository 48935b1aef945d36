"""Adding found tables to a ruleset's file: checked first, and then written in one step."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..base.assets import RULESETS
from ..base.markup import id_key
from ..base.problems import Place, Problem, Problems, TrekwrightError, failure
from ..compose.compose import compose
from ..loading.load import load_ruleset, locate
from ..model.ruleset import Ruleset
from ..table_files.files import read_bytes
from ..table_files.model import InferredTable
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
        message = "tables go into a .yaml ruleset. Start one with `trekwright new NAME`."
        raise failure(message, Place(source))
    if not os.access(file, os.W_OK):
        raise failure("this file is read-only, and is left as it is.", Place(str(file)))
    return file


def import_tables(tables: list[InferredTable], file: Path, replace: bool) -> set[str]:
    """The ids of the tables that took the place of others."""
    before = read_bytes(file)
    # Its problems can wait for the result's check: the new tables may be what it lacks.
    ruleset = load_ruleset(file, Problems())
    text = RulesetText(before.decode(), str(file))
    taken = {*ruleset.tables, *text.table_ids()}
    _refuse_clashes(tables, ruleset, taken, replace)
    known = {*ruleset.inputs, *ruleset.rules, *(id_key(table.id) for table in tables)}
    inputs = {id_key(table.across): table for table in reversed(tables) if table.across}
    text.put(tables, [table for key, table in inputs.items() if key not in known])
    after = str(text).encode()
    # Beside the file, so that the files which it names are found.
    with _draft(file.parent, after) as draft:
        _check(draft, text, file)
    target = file.resolve()
    with _draft(target.parent, after) as draft:
        shutil.copymode(target, draft)
        if read_bytes(file) != before:
            raise failure("this file was saved meanwhile. Import again.", Place(str(file)))
        draft.replace(target)
    return {table.id for table in tables if id_key(table.id) in taken}


def _refuse_clashes(
    tables: list[InferredTable], ruleset: Ruleset, taken: set[str], replace: bool
) -> None:
    problems = Problems()
    for table in tables:
        key = id_key(table.id)
        thing = ruleset.printed.get(key) or ruleset.inputs.get(key) or ruleset.rules.get(key)
        place = thing.place if thing else ruleset.place
        rename = "give the new table another name with --title"
        if key in taken and not replace:
            advice = f"Add --replace to replace its rows, or {rename}."
            problems.add(place, f"there is a table {table.id} already. {advice}")
        elif thing and key not in taken:
            problems.add(place, f"the id {table.id} is in use here. Rename this, or {rename}.")
    problems.raise_if_any()


@contextmanager
def _draft(folder: Path, content: bytes) -> Iterator[Path]:
    handle, name = tempfile.mkstemp(prefix=".import-", suffix=".yaml", dir=folder)
    draft = folder / Path(name).name
    try:
        with os.fdopen(handle, "wb") as opened:
            opened.write(content)
            opened.flush()
            os.fsync(handle)
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _check(draft: Path, text: RulesetText, file: Path) -> None:
    """Problems are reported on the lines that the user has, since the draft is thrown away."""

    def origin(line: int) -> Place:
        return text.lines[line - 1].origin if 0 < line <= len(text.lines) else Place(str(file))

    def traced(problem: Problem) -> Problem:
        if problem.file != str(draft):
            return problem
        message = re.sub(
            r"(?<=on line )[0-9]+", lambda line: str(origin(int(line[0])).line), problem.message
        )
        return Problem(*origin(problem.line), message.replace(str(draft), str(file)))

    problems = Problems()
    try:
        compose(load_ruleset(draft, problems), problems)
    except TrekwrightError as error:
        last = Problem(str(file), 0, "nothing was imported, since the result has these problems.")
        raise TrekwrightError([*map(traced, error.problems), last]) from error
