"""The `import` job: the tables in a file or a paste are added to a ruleset's file."""

import os
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..base import limits
from ..base.assets import RULESETS
from ..base.markup import id_key, literal
from ..base.problems import OverLimit, Place, Problem, Problems, TrekwrightError, failure
from ..compose.compose import compose
from ..loading.load import is_set_of_tables, load_ruleset, locate
from ..loading.table_sets import tables_to_import
from ..loading.yaml_nodes import UnsavedText
from ..model.ruleset import Ruleset
from ..model.tables import Table
from ..table_files.files import TOO_LARGE, decoded, read_bytes
from ..table_files.meaning.ids import FreeIds
from ..table_files.meaning.inferred_table import InferredTable
from ..table_files.options import YAML, ReadingOptions
from ..table_files.sets.picking import picked_ids
from ..table_files.sets.reading import read_paste, read_set
from ..table_files.sets.table_set import SourceFile
from .insertion import RulesetText

_PASTE = "(paste)"

ReadPaste = Callable[[int], bytes]
"""Gives at most so many bytes of pasted text."""


class ImportedTable(NamedTuple):
    ruleset_file: Path
    id: str
    row_count: int
    replaced: bool
    table: Table


class TitleForSeveralTables(Exception):
    """A title was given, and the source has more than one table."""

    def __init__(self, count: int) -> None:
        super().__init__(count)
        self.count = count


def import_tables(
    source: str | ReadPaste,
    into: str,
    problems: Problems,
    *,
    reading: ReadingOptions,
    title: str | None = None,
    may_replace: bool = False,
) -> list[ImportedTable]:
    """Adds the tables of `source`, a path or a paste, to the ruleset `into`.

    The ruleset is saved only if the result has no problem. Warnings about what was inferred are
    left in `problems`.
    """
    # First, so that nobody is asked to paste in vain.
    file = _file_to_change(into)
    before = read_bytes(file)
    tables: list[InferredTable] = []
    with problems.at(Place(source if isinstance(source, str) else _PASTE)):
        files = _files_in(source, reading)
        # Its problems can wait for the result's check: the new tables may be what it lacks.
        ruleset = load_ruleset(file, Problems())
        only = _retitle(files, reading.only, title) if title else reading.only
        titles = {table.id: table.title for table in ruleset.roll_tables.values()}
        try:
            tables = tables_to_import(files, only, titles, problems)
            problems.raise_if_incomplete()
        except TrekwrightError as error:
            raise _nothing_imported(error, file) from error
    problems.raise_if_any()
    return _add_tables(tables, file, before, ruleset, may_replace)


def _file_to_change(source: str) -> Path:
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


def _files_in(source: str | ReadPaste, reading: ReadingOptions) -> list[SourceFile]:
    if not isinstance(source, str):
        pasted = source(limits.FILE_BYTES + 1)
        if len(pasted) > limits.FILE_BYTES:
            raise OverLimit(f"{TOO_LARGE}.")
        return read_paste(decoded(pasted, _PASTE), _PASTE, reading)
    if Path(source).suffix.lower() in YAML and not is_set_of_tables(Path(source)):
        message = "this is a ruleset, not a file of tables. To build on it, use `new --from`."
        raise failure(message, Place(source))
    return read_set(Path(source), reading)


def _retitle(files: list[SourceFile], only: tuple[str, ...], title: str) -> tuple[str, ...]:
    """Renames the one table, or the one that is picked. Gives what `only` has become."""
    titles = {table.id: table.title for file in files for table in file.every}
    if len(ids := picked_ids(only, titles) or list(titles)) > 1:
        raise TitleForSeveralTables(len(ids))
    title = literal(" ".join(title.split()))
    name = FreeIds(titles.keys() - ids).take(title)
    for file in files:
        for at, table in enumerate(file.tables):
            if table.id in ids:
                file.tables[at] = replace(table, id=name, title=title)
                return (name,) if only else ()
    return only


def _add_tables(
    tables: list[InferredTable], file: Path, before: bytes, ruleset: Ruleset, may_replace: bool
) -> list[ImportedTable]:
    text = RulesetText(before.decode(), str(file))
    taken = {*ruleset.tables, *text.table_ids()}
    _refuse_clashes(tables, ruleset, taken, may_replace)
    known = {*ruleset.inputs, *ruleset.rules, *(id_key(table.id) for table in tables)}
    inputs = {id_key(table.across): table for table in reversed(tables) if table.across}
    text.put(tables, [table for key, table in inputs.items() if key not in known])
    after = str(text).encode()
    places = tuple(line.origin for line in text.lines)
    result = _check_result(file, UnsavedText(decoded(after, str(file)), places))
    _save(file, before, after)
    return [
        ImportedTable(file, table.id, len(table.raw.rows), key in taken, result.tables[key])
        for table in tables
        for key in [id_key(table.id)]
    ]


def _refuse_clashes(
    tables: list[InferredTable], ruleset: Ruleset, taken: set[str], may_replace: bool
) -> None:
    problems = Problems()
    for table in tables:
        key = id_key(table.id)
        thing = ruleset.printed.get(key) or ruleset.inputs.get(key) or ruleset.rules.get(key)
        place = thing.place if thing else ruleset.place
        rename = "give the new table another name with --title"
        if key in taken and not may_replace:
            advice = f"Add --replace to replace its rows, or {rename}."
            problems.add(place, f"there is a table {table.id} already. {advice}")
        elif thing and key not in taken:
            problems.add(place, f"the id {table.id} is in use here. Rename this, or {rename}.")
    problems.raise_if_any()


def _save(file: Path, before: bytes, after: bytes) -> None:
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


def _check_result(file: Path, unsaved: UnsavedText) -> Ruleset:
    """Each line keeps the place it came from, so problems name lines that the user has."""
    problems = Problems()
    try:
        compose(ruleset := load_ruleset(file, problems, unsaved=unsaved), problems)
    except TrekwrightError as error:
        raise _nothing_imported(error, file) from error
    return ruleset


def _nothing_imported(error: TrekwrightError, file: Path) -> TrekwrightError:
    last = Problem(str(file), 0, "nothing was imported, since the result has these problems.")
    return TrekwrightError([*error.problems, last])
