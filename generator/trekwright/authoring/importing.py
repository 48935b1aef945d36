"""The `import` job: the tables in a file or a paste are added to a ruleset's file."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..base import limits
from ..base.markup import id_key, literal
from ..base.problems import Mistake, OverLimit, Place, Problems, TrekwrightError, failure
from ..loading.load import is_set_of_tables, load_ruleset
from ..loading.table_sets import tables_to_import
from ..map_files.recognising import is_drawn_map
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
from .saving import checked_result, file_to_change, nothing_imported, save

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
    file = file_to_change(into)
    before = read_bytes(file)
    tables: list[InferredTable] = []
    with problems.at(Place(source if isinstance(source, str) else _PASTE)):
        files = _files_in(source, reading)
        # Its problems can wait for the result's check: the new tables may be what it lacks.
        ruleset = load_ruleset(file, Problems())
        only = _retitle(files, reading.only, title) if title else reading.only
        try:
            tables = tables_to_import(files, only, ruleset, problems)
            problems.raise_if_incomplete()
        except TrekwrightError as error:
            raise nothing_imported(error, file) from error
    problems.raise_if_any()
    return _add_tables(tables, file, before, ruleset, may_replace)


def _files_in(source: str | ReadPaste, reading: ReadingOptions) -> list[SourceFile]:
    if not isinstance(source, str):
        pasted = source(limits.FILE_BYTES + 1)
        if len(pasted) > limits.FILE_BYTES:
            raise OverLimit(f"{TOO_LARGE}.")
        if is_drawn_map(Path(_PASTE), pasted):
            raise Mistake("this is a hex map. Save it as a .txt file, and import that.")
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


def put_tables(text: RulesetText, tables: list[InferredTable], ruleset: Ruleset) -> None:
    """With each input that they are across, unless the ruleset has it."""
    known = {*ruleset.inputs, *ruleset.rules, *(id_key(table.id) for table in tables)}
    inputs = {id_key(table.across): table for table in reversed(tables) if table.across}
    text.put(tables, [table for key, table in inputs.items() if key not in known])


def _add_tables(
    tables: list[InferredTable], file: Path, before: bytes, ruleset: Ruleset, may_replace: bool
) -> list[ImportedTable]:
    text = RulesetText(before.decode(), str(file))
    taken = {*ruleset.tables, *text.table_ids()}
    _refuse_clashes(tables, ruleset, taken, may_replace)
    put_tables(text, tables, ruleset)
    result = checked_result(file, text)
    save(file, before, str(text).encode())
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
        picked = f"--only {table.id} " if len(tables) > 1 else ""
        rename = f"give the new table another name with {picked}--title"
        if key in taken and not may_replace:
            advice = f"Add --replace to replace its rows, or {rename}."
            problems.add(place, f"there is a table {table.id} already. {advice}")
        elif thing and key not in taken:
            problems.add(place, f"the id {table.id} is in use here. Rename this, or {rename}.")
    problems.raise_if_any()
