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
from .options import DELIMITED, FOUNDRY_TEXT, MARKDOWN, WORKBOOKS, ReadingOptions, said_of
from .overruling import overruled
from .own_csv import is_own_csv, read_own_csv
from .regions.by_file_kind import text_regions, workbook_regions
from .regions.folds import unfolded
from .regions.region import Region

_TERMINAL_CODE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
"""Text that was saved from a terminal has these around its colours."""


def find_tables(
    path: Path, reading: ReadingOptions, problems: Problems, bad: list[BadTable] | None = None
) -> list[InferredTable]:
    """The tables in a file of any kind, or in a Foundry pack, with their links only marked.

    What was inferred or left out is warned of. A table with a problem is added to `bad`.
    """
    suffix, bad = path.suffix.lower(), [] if bad is None else bad
    if path.is_dir() or suffix == ".zip":
        documents = pack_documents(path) if path.is_dir() else module_documents(path, problems)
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
        documents = text_documents(text, file, suffix, problems)
        return _foundry_tables(documents, file, reading, problems, bad)
    text = _TERMINAL_CODE.sub("", text)
    if "\0" in text:
        raise Mistake("this file is not UTF-8 text. Save it again as UTF-8.", Place(file, 1))
    if is_own_csv(text):
        return _stated_tables([read_own_csv(text, file)], file, reading, problems, bad)
    if suffix not in (*DELIMITED, *MARKDOWN) and is_hex_describe(text):
        tables = read_hex_describe(text, file, problems, bad)
        return _stated_tables(tables, file, reading, problems, bad)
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
    tables = read_foundry(documents, problems, bad, reading.dice)
    return _stated_tables(tables, file, reading, problems, bad)


def _stated_tables(
    tables: list[InferredTable],
    file: str,
    reading: ReadingOptions,
    problems: Problems,
    bad: list[BadTable],
) -> list[InferredTable]:
    """The tables of a file that names its own dice, as the user's options change them."""
    known = [name for each in tables for name in (each.id, each.title)]
    _refuse_unknown(reading, [*known, *(x for each in bad for x in (each.id, each.title))], file)
    return [overruled(table, reading, problems) for table in tables]


def _inferred_tables(
    regions: list[Region],
    file: str,
    reading: ReadingOptions,
    problems: Problems,
    bad: list[BadTable],
) -> list[InferredTable]:
    fallback = literal(as_words(re.sub(r"[-<>]", " ", Path(file).stem).strip() or "Table"))
    regions = unfolded(regions)
    # An option may name a grid that it then cuts into lists, each with a name of its own.
    names_before = ids_of(regions, fallback) if reading.columns else []
    regions = [*tables_among(regions, fallback, reading, problems)]
    titles = titles_of(regions, fallback)
    ids = ids_of(regions, fallback)
    _refuse_unknown(reading, [*ids, *titles, *names_before], file)
    tables = []
    earlier = {(each.file, each.line): each for each in problems.errors}
    for region, name, title in zip(regions, ids, titles, strict=True):
        own = [said_of(x, name, title) for x in (reading.dice, reading.columns, reading.first_row)]
        lines = range(region.place.line, region.rows[-1].place.line + 1)
        in_rows = tuple(earlier[row.place] for row in region.all_rows if row.place in earlier)
        if_bad = BadTable(name, title, in_rows, lines, region=region)
        with blaming(if_bad, region.place, problems, bad):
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

    In a CSV, `4-Feb` counts only in a column that has plain numbers too. Markdown has none.
    """
    if table.raw.header.place.file.lower().endswith(MARKDOWN):
        return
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


def _refuse_unknown(reading: ReadingOptions, names: list[str], file: str) -> None:
    known = {"", *map(slug, names)}
    for name in (name for option in reading.by_table.values() for name in option):
        if slug(name) not in known:
            advice = suggestion(name, dict.fromkeys(slug(x).replace("-", "_") for x in names))
            raise Mistake(f"there is no table {quoted(name)} here. {advice}", Place(file))


def _with_distinct_titles(tables: list[InferredTable]) -> list[InferredTable]:
    """The tables, with a second `Weather` titled `Weather 2`."""
    seen: dict[str, int] = {}
    distinct = []
    for table in tables:
        seen[key] = count = seen.get(key := plain(table.title), 0) + 1
        distinct.append(replace(table, title=f"{table.title} {count}") if count > 1 else table)
    return distinct
