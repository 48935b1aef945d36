"""The brought tables, one by one, and the ruleset's text with those that are taken."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ..authoring.importing import put_tables
from ..authoring.insertion import RulesetText
from ..base import limits
from ..base.markup import id_key, literal
from ..base.problems import OverLimit, Place, Problem, Problems, TrekwrightError
from ..loading.table_sets import tables_to_import
from ..model.tables import Table
from ..table_files.meaning.ids import FreeIds
from ..table_files.meaning.inferred_table import BadTable, InferredTable
from ..table_files.options import FOUNDRY_TEXT
from ..table_files.sets.set_ids import with_set_ids
from ..table_files.sets.table_set import SourceFile
from .intake_names import Name, Naming, path_of, problems_json
from .intake_reading import Found, read_corrected, rows_of, shown
from .project import RULESET, Json

_FIRST_ROWS = 4
_OPTION = re.compile(r"--[a-z-]+ (\w+)=")


@dataclass
class _Card:
    """One table in the review."""

    key: str
    """Its id in its own file, which no new name changes."""
    id_in_set: str
    table: Found
    said: Json
    name: Name


def review_tables(
    sources: list[Path], corrections: dict[str, dict[str, Json]], text: str, naming: Naming
) -> Json:
    as_read, row_count = [], 0
    for source in sources:
        as_read.append(read_corrected(source, corrections.get(path_of(source), {})))
        row_count += sum(len(table.raw.rows) for table in as_read[-1].tables)
        if row_count > limits.FOLDER_ROWS:
            limit = f"the limit of {limits.FOLDER_ROWS:,} rows"
            raise OverLimit(f"these tables pass {limit}. Bring fewer files at once.")
    files = with_set_ids(as_read)
    cards = _named(as_read, files, corrections, naming)
    taken = [_with_only(file, own) for file, own in zip(files, cards, strict=True)]
    problems, tables, bad = Problems(), list[InferredTable](), list[BadTable]()
    # It raises if every table is bad, and each of those is shown with its own problems.
    with suppress(TrekwrightError):
        tables = tables_to_import(taken, (), naming.ruleset, problems, bad) if taken else []
    if tables:
        put_tables(result := RulesetText(text, str(RULESET)), tables, naming.ruleset)
        text = str(result)
    errors = {each.id: each.problems for each in bad}
    warnings = defaultdict(list)
    for warning in problems.warnings:
        warnings[warning.file].append(warning)
    return {
        "text": text,
        "newIds": [each.id for each in tables if id_key(each.id) not in naming.ruleset.tables],
        "sources": [
            _source_json(file, own, errors, warnings)
            for file, own in zip(files, cards, strict=True)
        ],
    }


def _named(
    as_read: list[SourceFile],
    files: list[SourceFile],
    corrections: dict[str, dict[str, Json]],
    naming: Naming,
) -> list[list[_Card]]:
    """For each file, its tables under the ids and titles that they will have."""
    ids = {table.id for file in files for table in file.every}

    def card(key: str, table: Found, said: Json) -> _Card:
        wanted, title = table.id, table.title
        if typed := literal(" ".join(said.get("title", "").split())):
            wanted, title = FreeIds(ids - {table.id}).take(typed), typed
        name = naming.name(wanted, title, Table, said.get("replaces", False), ids)
        former = (*table.former_names, table.id, table.title)
        renamed = replace(table, id=name.id, title=name.title, former_names=former)
        return _Card(key, table.id, renamed, said, name)

    cards = [
        [
            card(own.id, table, corrections.get(str(file.path), {}).get(own.id, {}))
            for own, table in zip(before.every, file.every, strict=True)
        ]
        for before, file in zip(as_read, files, strict=True)
    ]
    every = [each for own in cards for each in own]
    new_ids = {each.id_in_set: each.table.id for each in every}
    for each in every:
        if isinstance(table := each.table, InferredTable):
            # What it is across may be another of these tables, or an input that is named after it.
            stem, _, last = table.across.rpartition("_")
            if table.across not in new_ids and stem in (each.key, each.id_in_set):
                new_ids[table.across] = f"{table.id}_{last}"
            table.across = new_ids.get(table.across, table.across)
    return cards


def _with_only(file: SourceFile, cards: list[_Card]) -> SourceFile:
    taken = [each.table for each in cards if not each.said.get("isSkipped")]
    return replace(
        file,
        tables=[each for each in taken if isinstance(each, InferredTable)],
        bad=[each for each in taken if isinstance(each, BadTable)],
    )


def _source_json(
    file: SourceFile,
    cards: list[_Card],
    errors: dict[str, tuple[Problem, ...]],
    warnings_by_file: dict[str, list[Problem]],
) -> Json:
    """A warning goes with the table that it names, or else with the one that has its line."""
    keys = {each.key for each in cards}
    key_at = {row.place: each.key for each in reversed(cards) for row in rows_of(each.table)}
    sheets = dict.fromkeys(place.file for place in key_at)
    warnings = defaultdict(list)
    for each in (*file.problems.warnings, *(x for s in sheets for x in warnings_by_file[s])):
        named = _OPTION.search(each.message)
        key = named[1] if named else key_at.get(Place(each.file, each.line))
        warnings[key if key in keys else ""].append(each)
    return {
        "path": str(file.path),
        "statesItsRows": file.path.suffix.lower() in (*FOUNDRY_TEXT, ".zip", ""),
        "errors": problems_json(x for each in file.bad if not each.id for x in each.problems),
        "warnings": problems_json(warnings[""]),
        "tables": [_card_json(x, errors.get(x.table.id, ()), warnings[x.key]) for x in cards],
    }


def _card_json(card: _Card, errors: tuple[Problem, ...], warnings: list[Problem]) -> Json:
    """With its first rows, or with all if they are to be mended."""
    table, rows = card.table, rows_of(card.table)
    about: Json = {"dice": "", "columns": ""}
    if isinstance(table, InferredTable):
        dice = table.dice.label if table.dice else "" if table.is_rolled else "none"
        has_columns = table.is_rolled and not table.has_results_down and len(rows[0].cells) > 2
        columns = "separate" if table.across else "together"
        about = {"dice": dice, "columns": columns if has_columns else ""}
    return about | {
        "key": card.key,
        "id": table.id,
        "title": shown(table.title),
        "clash": card.name.clash,
        "rowCount": max(0, len(rows) - 1),
        "rows": [
            {"cells": [*map(shown, cells)], "line": place.line}
            for cells, place in (rows if errors else rows[: 1 + _FIRST_ROWS])
        ],
        "errors": problems_json(errors),
        "warnings": problems_json(warnings),
    }
