"""From a file or a paste to its tables."""

import re
from dataclasses import replace
from pathlib import Path

from ..base.markup import as_words, literal, plain, slug
from ..base.problems import Mistake, Place, Problems, quoted, suggestion
from .files import read_text
from .folds import unfolded
from .foundry import read_foundry
from .ids import ids_for, unique_ids
from .model import Block, InferredTable
from .options import WORKBOOKS, ReadingOptions
from .reading import Reading, title_of
from .sources import text_blocks, workbook_blocks


def find_tables(path: Path, reading: ReadingOptions, problems: Problems) -> list[InferredTable]:
    if path.suffix.lower() in WORKBOOKS:
        return _read(workbook_blocks(path, problems), str(path), reading, problems)
    return _in_text(read_text(path), str(path), path.suffix.lower(), reading, problems)


def find_pasted_tables(
    text: str, name: str, reading: ReadingOptions, problems: Problems
) -> list[InferredTable]:
    """The tables in text of any kind. `name` stands for its file in messages."""
    return _in_text(text, name, "", reading, problems)


def _in_text(
    text: str, file: str, suffix: str, reading: ReadingOptions, problems: Problems
) -> list[InferredTable]:
    if suffix == ".json" or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        if reading != ReadingOptions():
            problems.warn(Place(file), "Foundry's tables name their own dice, so no flag applies.")
        return unique_ids(read_foundry(text, file, problems))
    if "\0" in text:
        raise Mistake("this file is not UTF-8 text. Save it again as UTF-8.", Place(file, 1))
    return _read(text_blocks(text, file, suffix, problems), file, reading, problems)


def _read(
    blocks: list[Block], file: str, reading: ReadingOptions, problems: Problems
) -> list[InferredTable]:
    before = problems.count
    blocks = unfolded(blocks, problems)
    fallback = literal(as_words(re.sub(r"[-<>]", " ", Path(file).stem).strip() or "Table"))
    titles = [title_of(block, fallback) for block in blocks]
    ids = ids_for(titles)
    said = [
        _for_each(flag, ids, titles, file)
        for flag in (reading.dice, reading.columns, reading.first_row)
    ]
    tables = []
    for block, name, title, *own in zip(blocks, ids, titles, *said, strict=True):
        with problems.at(block.place):
            if table := Reading(name, title, problems, *own).table(block):
                tables.append(table)
    if not tables and problems.count == before:
        raise Mistake(
            "there is no table in this file. A table has a row for each result, as in "
            "`1-3 Rain`, or is a list with one result on each line.",
            Place(file, 1),
        )
    return _told_apart(tables)


def _for_each(flag: dict[str, str], ids: list[str], titles: list[str], file: str) -> list[str]:
    """What a flag says about each table."""
    said = {slug(name): value for name, value in flag.items()}
    known = {"", *map(slug, ids), *map(slug, titles)}
    for name in flag:
        if slug(name) not in known:
            message = f"there is no table {quoted(name)} here. {suggestion(name, ids)}"
            raise Mistake(message, Place(file))
    return [
        said.get(slug(name)) or said.get(slug(title)) or said.get("", "")
        for name, title in zip(ids, titles, strict=True)
    ]


def _told_apart(tables: list[InferredTable]) -> list[InferredTable]:
    seen: dict[str, int] = {}
    distinct = []
    for table in tables:
        seen[key] = count = seen.get(key := plain(table.title), 0) + 1
        distinct.append(replace(table, title=f"{table.title} {count}") if count > 1 else table)
    return distinct
