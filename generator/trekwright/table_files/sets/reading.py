"""Reading each file of a set by itself, so that one's problems cost the others nothing."""

import re
from dataclasses import replace
from pathlib import Path, PurePosixPath

from ...base import limits
from ...base.markup import slug
from ...base.problems import Mistake, NoTable, OverLimit, Place, quoted, suggestion
from ...map_files.recognising import is_drawn_map
from ..all_tables import find_pasted_tables, find_tables
from ..cells.markdown_lines import visible_lines
from ..files import read_bytes, read_text
from ..foundry_export.documents import may_hold_tables
from ..foundry_export.leveldb import is_database
from ..meaning.inferred_table import BadTable
from ..options import FOUNDRY_TEXT, MARKDOWN, ReadingOptions
from ..pipe_table import has_bar
from .folder import files_in
from .set_ids import with_set_ids
from .table_set import SourceFile

_TABLE_LIKE = re.compile(r"^[\W_]*\d|^;|[|\t]|\b\d*[dD][\d%]|\^[\w-]+$")
"""A number in front, cells, dice or a block's id."""
_BARE_BOX = re.compile(r"[-*+] \[[ x]\]")
_SENTENCE_END = re.compile(r"[.!?:…][\W_]*$")


def read_set(path: Path, reading: ReadingOptions) -> list[SourceFile]:
    """The files of a folder, or the one file. No two of their tables have the same id."""
    if not path.is_dir() or is_database([each.name for each in path.iterdir()]):
        return with_set_ids([read_source(path, PurePosixPath(path.name), reading)])
    paths = files_in(path)
    files, rows = [], 0
    for each in paths:
        name = PurePosixPath(each.relative_to(path).as_posix())
        files.append(read_source(each, name, reading.for_tables({}), in_folder=True))
        rows += sum(len(table.raw.rows) for table in files[-1].tables)
        if rows > limits.FOLDER_ROWS:
            message = f"this folder's tables pass the limit of {limits.FOLDER_ROWS:,} rows."
            raise OverLimit(f"{message} Name one of the folders in it.", Place(str(path)))
    _apply_options(reading, files, paths, path)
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


def read_source(
    path: Path, name: PurePosixPath, reading: ReadingOptions, in_folder: bool = False
) -> SourceFile:
    file = SourceFile(name, Place(str(path), 1))
    with file.problems.at(file.place):
        if in_folder and _is_other_data(path):
            return file
        if in_folder and path.is_file() and is_drawn_map(path, read_bytes(path)):
            advice = "To use it, add it to a ruleset with `import`."
            file.problems.warn(file.place, f"this is a hex map, and is passed over. {advice}")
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
    # A line with one of Dice Roller's buttons is a sentence that it fills in.
    lines = [
        line if has_bar(line) else re.sub("`dice[^`]*`.*", ".", line)
        for line in visible_lines(text)
        if line
    ]
    if any(_TABLE_LIKE.search(line) for line in lines):
        return False
    lines = [line for line in lines if not (line.startswith("#") or _BARE_BOX.fullmatch(line))]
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


def _apply_options(
    reading: ReadingOptions, files: list[SourceFile], paths: list[Path], folder: Path
) -> None:
    """Reads again each file with a table that an option names, which only the set's ids tell."""
    names = [name for said in reading.by_table.values() for name in said if name]
    if not names:
        return
    named = with_set_ids(files)
    ids = [_ids_by_name(file, renamed) for file, renamed in zip(files, named, strict=True)]
    for name in names:
        if not any(slug(name) in own for own in ids):
            # It may be a list that is a table only with this option.
            trial = reading.for_tables({slug(name): name})
            for file, path, own in zip(files, paths, ids, strict=True):
                if any(slug(x.id) == slug(name) for x in read_source(path, file.path, trial).every):
                    own[slug(name)] = name
        if not any(slug(name) in own for own in ids):
            advice = suggestion(name, (table.id for file in named for table in file.every))
            raise Mistake(f"there is no table {quoted(name)} here. {advice}", Place(str(folder)))
    for at, options in enumerate(map(reading.for_tables, ids)):
        if options != reading.for_tables({}):
            files[at] = read_source(paths[at], files[at].path, options)
