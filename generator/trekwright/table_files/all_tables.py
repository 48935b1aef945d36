"""Every table in a file of tables or a paste, with its title and dice inferred."""

import re
from dataclasses import replace
from pathlib import Path

from ..base.markup import as_words, literal, plain, slug
from ..base.problems import Mistake, NoTable, Place, Problems, quoted, suggestion
from .cells.workbooks import DateCell
from .clues.dates import date_readings
from .clues.dice_cells import read_roll
from .files import read_text
from .foundry_export.documents import Document, module_documents, pack_documents, text_documents
from .foundry_export.roll_tables import read_foundry
from .hex_describe import is_hex_describe, read_hex_describe
from .meaning.inference import TableInference
from .meaning.inferred_table import BadTable, InferredTable, blaming
from .meaning.sorting import tables_among
from .meaning.titles import ids_of, titles_of
from .options import DELIMITED, FOUNDRY_TEXT, MARKDOWN, WORKBOOKS, ReadingOptions
from .own_csv import is_own_csv, read_own_csv
from .regions.by_file_kind import text_regions, workbook_regions
from .regions.folds import unfolded
from .regions.region import Region


def find_tables(
    path: Path, reading: ReadingOptions, problems: Problems, bad: list[BadTable] | None = None
) -> list[InferredTable]:
    """The tables in a file of any kind, or in a Foundry pack, with their links only marked.

    What was inferred or left out is warned of. A table with a problem is added to `bad`.
    """
    suffix, bad = path.suffix.lower(), [] if bad is None else bad
    if path.is_dir() or suffix == ".zip":
        documents = pack_documents(path) if path.is_dir() else module_documents(path)
        return _foundry_tables(documents, str(path), reading, problems, bad)
    if suffix in WORKBOOKS:
        return _inferred_tables(workbook_regions(path, problems), str(path), reading, problems, bad)
    return _tables_in_text(read_text(path), str(path), suffix, reading, problems, bad)


def find_pasted_tables(
    text: str,
    name: str,
    reading: ReadingOptions,
    problems: Problems,
    bad: list[BadTable] | None = None,
) -> list[InferredTable]:
    """The tables in text of any kind. `name` stands for its file in messages."""
    return _tables_in_text(text, name, "", reading, problems, [] if bad is None else bad)


def _tables_in_text(
    text: str,
    file: str,
    suffix: str,
    reading: ReadingOptions,
    problems: Problems,
    bad: list[BadTable],
) -> list[InferredTable]:
    if suffix in FOUNDRY_TEXT or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        return _foundry_tables(text_documents(text, file, suffix), file, reading, problems, bad)
    if "\0" in text:
        raise Mistake("this file is not UTF-8 text. Save it again as UTF-8.", Place(file, 1))
    if is_own_csv(text):
        return [read_own_csv(text, file)]
    if suffix not in (*DELIMITED, *MARKDOWN) and is_hex_describe(text):
        return read_hex_describe(text, file, problems, bad)
    regions = text_regions(text, file, suffix, problems)
    return _inferred_tables(regions, file, reading, problems, bad)


def _foundry_tables(
    documents: list[Document],
    file: str,
    reading: ReadingOptions,
    problems: Problems,
    bad: list[BadTable],
) -> list[InferredTable]:
    if not documents:
        raise NoTable("there is no roll table in this pack.", Place(file))
    if replace(reading, only=()) != ReadingOptions():
        problems.warn(Place(file), "Foundry's tables name their own dice, so no flag applies.")
    return read_foundry(documents, problems, bad)


def _inferred_tables(
    regions: list[Region],
    file: str,
    reading: ReadingOptions,
    problems: Problems,
    bad: list[BadTable],
) -> list[InferredTable]:
    fallback = literal(as_words(re.sub(r"[-<>]", " ", Path(file).stem).strip() or "Table"))
    regions = [*tables_among(unfolded(regions), fallback, reading, problems)]
    titles = titles_of(regions, fallback)
    ids = ids_of(regions, fallback)
    options = [
        _option_per_table(option, ids, titles, file)
        for option in (reading.dice, reading.columns, reading.first_row)
    ]
    tables = []
    earlier = {(each.file, each.line): each for each in problems.errors}
    for region, name, title, *own in zip(regions, ids, titles, *options, strict=True):
        lines = range(region.place.line, region.rows[-1].place.line + 1)
        in_rows = tuple(earlier[row.place] for row in region.all_rows if row.place in earlier)
        with blaming(BadTable(name, title, in_rows, lines), region.place, problems, bad):
            if table := TableInference(name, title, problems, *own).table(region):
                tables.append(table)
                _warn_of_dates(table, problems)
    if not tables and not problems.count:
        raise NoTable(
            "there is no table in this file. A table has a row for each result, as in "
            "`1-3 Rain`, or is a list with one result on each line.",
            Place(file, 1),
        )
    return _with_distinct_titles(tables)


def _warn_of_dates(table: InferredTable, problems: Problems) -> None:
    """Warns of the dates that are left once those in the dice column are ranges again.

    In a text file, `4-Feb` counts only in a column that has plain numbers too.
    """
    for at in range(len(table.raw.header.cells)):
        column = [(row.cells[at], row.place) for row in table.raw.rows]
        has_numbers = any(read_roll(cell) for cell, _ in column)
        for cell, place in column:
            if isinstance(cell, DateCell) or (has_numbers and date_readings(cell)):
                problems.warn(
                    place,
                    f"a result here is the date {cell}. If it was typed as a range or a "
                    "fraction, format the column as text, and type it again.",
                )


def _option_per_table(
    option: dict[str, str], ids: list[str], titles: list[str], file: str
) -> list[str]:
    """An option's value for each table: the one given for its id or title, or else for all."""
    options = {slug(name): value for name, value in option.items()}
    known = {"", *map(slug, ids), *map(slug, titles)}
    for name in option:
        if slug(name) not in known:
            message = f"there is no table {quoted(name)} here. {suggestion(name, ids)}"
            raise Mistake(message, Place(file))
    return [
        options.get(slug(name)) or options.get(slug(title)) or options.get("", "")
        for name, title in zip(ids, titles, strict=True)
    ]


def _with_distinct_titles(tables: list[InferredTable]) -> list[InferredTable]:
    """The tables, with a second `Weather` titled `Weather 2`."""
    seen: dict[str, int] = {}
    distinct = []
    for table in tables:
        seen[key] = count = seen.get(key := plain(table.title), 0) + 1
        distinct.append(replace(table, title=f"{table.title} {count}") if count > 1 else table)
    return distinct
