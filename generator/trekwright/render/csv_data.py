"""Each grid as a CSV file, with a line for every cell."""

import csv
import io
import re
from functools import cache

from ..base.file_names import file_name
from ..base.markup import plain
from ..document.document import Document, GridData
from .job import Files, Job

_FORMULA_STARTS = ("=", "+", "-", "@")
# A number or a time with its sign, or the lone dash of an empty cell.
_SIGNED_FIGURE = re.compile(
    r"-|[-+](?:[0-9]*\.?[0-9]+|[0-9]+:[0-9]{2}|(?:[0-9]+ )?[0-9]+/[0-9]+|[0-9]* ?[¼-¾⅐-⅞]) ?%?"
)


def render(document: Document, job: Job) -> Files:
    return {f"data/{file_name(grid.id)}.csv": _csv(grid) for grid in document.grids}


def _csv(grid: GridData) -> bytes:
    # A grid repeats few values many times.
    field = cache(_field)
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(grid.header)
    writer.writerows(map(field, line) for line in grid.lines)
    return file.getvalue().encode()


def _field(text: str) -> str:
    """Plain words, behind an apostrophe if a spreadsheet would run them as a formula."""
    words = plain(text)
    trimmed = words.strip()
    runs = trimmed.startswith(_FORMULA_STARTS) and not _SIGNED_FIGURE.fullmatch(trimmed)
    return f"'{words}" if runs else words
