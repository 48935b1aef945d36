"""Every table in a file of tables or a paste, with its title and dice inferred."""

import re
from dataclasses import replace
from pathlib import Path

from ..base.markup import as_words, literal, plain, slug
from ..base.problems import Mistake, Place, Problems, quoted, suggestion
from .cells.workbooks import DateCell
from .clues.dates import date_readings
from .clues.dice_cells import read_roll
from .files import read_text
from .foundry_export.roll_tables import read_foundry
from .meaning.ids import unique_ids
from .meaning.inference import TableInference
from .meaning.inferred_table import InferredTable
from .meaning.sorting import tables_among
from .meaning.titles import ids_of, titles_of
from .options import WORKBOOKS, ReadingOptions
from .regions.by_file_kind import text_regions, workbook_regions
from .regions.folds import unfolded
from .regions.region import Region


def find_tables(path: Path, reading: ReadingOptions, problems: Problems) -> list[InferredTable]:
    """The tables in a file of any kind. What was inferred or left out is warned of."""
    if path.suffix.lower() in WORKBOOKS:
        return _inferred_tables(workbook_regions(path, problems), str(path), reading, problems)
    return _tables_in_text(read_text(path), str(path), path.suffix.lower(), reading, problems)


def find_pasted_tables(
    text: str, name: str, reading: ReadingOptions, problems: Problems
) -> list[InferredTable]:
    """The tables in text of any kind. `name` stands for its file in messages."""
    return _tables_in_text(text, name, "", reading, problems)


def _tables_in_text(
    text: str, file: str, suffix: str, reading: ReadingOptions, problems: Problems
) -> list[InferredTable]:
    if suffix == ".json" or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        if reading != ReadingOptions():
            problems.warn(Place(file), "Foundry's tables name their own dice, so no flag applies.")
        return unique_ids(read_foundry(text, file, problems))
    if "\0" in text:
        raise Mistake("this file is not UTF-8 text. Save it again as UTF-8.", Place(file, 1))
    return _inferred_tables(text_regions(text, file, suffix, problems), file, reading, problems)


def _inferred_tables(
    regions: list[Region], file: str, reading: ReadingOptions, problems: Problems
) -> list[InferredTable]:
    before = problems.count
    fallback = literal(as_words(re.sub(r"[-<>]", " ", Path(file).stem).strip() or "Table"))
    regions = [*tables_among(unfolded(regions), fallback, reading, problems)]
    titles = titles_of(regions, fallback)
    ids = ids_of(regions, fallback)
    options = [
        _option_per_table(option, ids, titles, file)
        for option in (reading.dice, reading.columns, reading.first_row)
    ]
    tables = []
    for region, name, title, *own in zip(regions, ids, titles, *options, strict=True):
        with problems.at(region.place):
            if table := TableInference(name, title, problems, *own).table(region):
                tables.append(table)
                _warn_of_dates(table, problems)
    if not tables and problems.count == before:
        raise Mistake(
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
