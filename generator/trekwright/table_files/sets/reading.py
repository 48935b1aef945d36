"""Reading each file of a set by itself, so that one's problems cost the others nothing."""

import re
from dataclasses import replace
from pathlib import Path, PurePosixPath

from ...base import limits
from ...base.markup import slug
from ...base.problems import Mistake, NoTable, OverLimit, Place, quoted, suggestion
from ..all_tables import find_pasted_tables, find_tables
from ..cells.markdown_lines import visible_lines
from ..files import read_bytes, read_text
from ..foundry_export.documents import may_hold_tables
from ..foundry_export.leveldb import is_database
from ..meaning.inferred_table import BadTable
from ..options import FOUNDRY_TEXT, MARKDOWN, ReadingOptions
from .folder import files_in
from .set_ids import with_set_ids
from .table_set import SourceFile

_TABLE_LIKE = re.compile(r"^[\W_]*\d|^;|[|\t]|\b\d*[dD][\d%]|\^[\w-]+$")
"""A number in front, cells, dice or a block's id."""
_SENTENCE_END = re.compile(r"[.!?:…][\W_]*$")


def read_set(path: Path, reading: ReadingOptions) -> list[SourceFile]:
    """The files of a folder, or the one file. No two of their tables have the same id."""
    if not path.is_dir() or is_database([each.name for each in path.iterdir()]):
        return with_set_ids([_read_file(path, PurePosixPath(path.name), reading)])
    paths = files_in(path)
    files, rows = [], 0
    for each in paths:
        name = PurePosixPath(each.relative_to(path).as_posix())
        files.append(_read_file(each, name, reading.for_tables({}), in_folder=True))
        rows += sum(len(table.raw.rows) for table in files[-1].tables)
        if rows > limits.FOLDER_ROWS:
            message = f"this folder's tables pass the limit of {limits.FOLDER_ROWS:,} rows."
            raise OverLimit(f"{message} Name one of the folders in it.", Place(str(path)))
    # An option may name a table by an id that it gets only beside the other files.
    named = with_set_ids(files)
    _refuse_unknown_tables(reading, named, path)
    for at, (file, renamed) in enumerate(zip(files, named, strict=True)):
        own = reading.for_tables(_ids_by_name(file, renamed))
        if own != reading.for_tables({}):
            files[at] = _read_file(paths[at], file.path, own, in_folder=True)
    if not any(file.tables or file.bad for file in files):
        raise Mistake(
            "this folder has no ruleset.yaml, and no file of tables. Name a file in it.",
            Place(str(path)),
        )
    return with_set_ids(files)


def read_paste(text: str, name: str, reading: ReadingOptions) -> list[SourceFile]:
    file = SourceFile(PurePosixPath(name), Place(name), text=text)
    with file.problems.at(file.place):
        file.tables = find_pasted_tables(text, name, reading, file.problems, file.bad)
    return with_set_ids([_with_problems_sorted(file)])


def _read_file(
    path: Path, name: PurePosixPath, reading: ReadingOptions, in_folder: bool = False
) -> SourceFile:
    file = SourceFile(name, Place(str(path), 1))
    with file.problems.at(file.place):
        if in_folder and _is_other_data(path):
            return file
        if path.suffix.lower() in MARKDOWN:
            file.text = read_text(path)
            if in_folder and _is_only_prose(file.text):
                return file
        try:
            file.tables = find_tables(path, reading, file.problems, file.bad)
        except NoTable:
            if not in_folder:
                raise
            return SourceFile(name, file.place, text=file.text)
    return _with_problems_sorted(file)


def _is_only_prose(text: str) -> bool:
    """Whether a note has only sentences. Named alone, it would be taken for a list of results."""
    lines = [line for line in visible_lines(text) if line]
    if any(_TABLE_LIKE.search(line) for line in lines):
        return False
    lines = [line for line in lines if not line.startswith("#")]
    sentences = sum(bool(_SENTENCE_END.search(line)) for line in lines)
    return 2 * sentences > len(lines) or len(lines) < 2


def _is_other_data(path: Path) -> bool:
    if path.suffix.lower() not in FOUNDRY_TEXT or path.is_dir():
        return False
    return not may_hold_tables(read_bytes(path).decode("utf-8-sig", errors="replace"))


def _with_problems_sorted(file: SourceFile) -> SourceFile:
    """The file with only its good tables, and with every problem in `bad`."""
    blamed = {problem for each in file.bad for problem in each.problems}
    others = tuple(problem for problem in file.problems.errors if problem not in blamed)
    bad = {each.id for each in file.bad}
    return replace(
        file,
        tables=[table for table in file.tables if table.id not in bad],
        bad=[*file.bad, *([BadTable("", "", others)] if others else [])],
    )


def _ids_by_name(file: SourceFile, renamed: SourceFile) -> dict[str, str]:
    """Each table's id in its own file, by every name that an option may give it."""
    return {
        slug(name): own.id
        for own, in_set in zip(file.every, renamed.every, strict=True)
        for name in (own.title, own.id, in_set.title, in_set.id)
    }


def _refuse_unknown_tables(reading: ReadingOptions, files: list[SourceFile], path: Path) -> None:
    tables = [table for file in files for table in file.every]
    known = {slug(name) for each in tables for name in (each.id, each.title, *each.former_names)}
    for name in (name for said in reading.by_table.values() for name in said):
        if name and slug(name) not in known:
            advice = suggestion(name, (table.id for table in tables))
            raise Mistake(f"there is no table {quoted(name)} here. {advice}", Place(str(path)))
