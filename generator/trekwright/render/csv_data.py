"""Each grid as a CSV file with a line for every cell, and each roll table as one that we read."""

import csv
import io
import re
from collections.abc import Iterable
from functools import cache

from ..base.file_names import file_name
from ..base.markup import plain
from ..base.spreadsheet_text import TABLE_KEY, guarded
from ..document.document import DataCell, Document, GridData, TableData
from ..values.link_text import filled
from .job import Files, Job


def render(document: Document, job: Job) -> Files:
    grids = {f"data/{file_name(grid.id)}.csv": _grid(grid) for grid in document.grids}
    return grids | {f"tables/{file_name(each.id)}.csv": _table(each) for each in document.tables}


def _grid(grid: GridData) -> bytes:
    # A grid repeats few values many times.
    field = cache(_field)
    return _csv([grid.header, *(map(field, line) for line in grid.lines)])


def _table(table: TableData) -> bytes:
    """Its keys, each in a line of one cell, and then its header and rows."""
    links = any(cell.links for line in table.lines for cell in line)
    keys = {
        TABLE_KEY: table.id,
        "title": plain(table.title),
        "note": plain(table.note),
        "across": table.across,
        "remembers": "yes" if table.remembers else "",
        "column dice": "yes" if table.has_column_dice else "",
        "modifier": str(table.modifier or ""),
        "links": "yes" if links else "",
        "repeats": "" if table.repeats else "no",
    }
    settings = ([f"{key}: {text}"] for key, text in keys.items() if text)
    rows = ([_linked(x) if links else _field(x.text) for x in line] for line in table.lines)
    return _csv([*settings, map(_field, table.header), *rows])


def _linked(cell: DataCell) -> str:
    words = re.sub(r"[\\\[]", r"\\\g<0>", plain(cell.text))
    return guarded(filled(words, (f"[{link}]" for link in cell.links)))


def _field(text: str) -> str:
    return guarded(plain(text))


def _csv(lines: Iterable[Iterable[str]]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows(lines)
    return file.getvalue().encode()
