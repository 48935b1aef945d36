"""The rows of CSV and TSV text."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, pairwise

from ..base.problems import Mistake, Place
from .model import filled
from .pipe_table import RawRow

HEADER_WITHIN = 50


def separator_of(text: str, file: str) -> str:
    """The first of tab, semicolon and comma that splits the header. A title may hold any."""
    headers = {}
    for mark in "\t;,":
        written = filter(filled, csv_rows(text, mark, file, strict=False))
        rows = list(islice(written, HEADER_WITHIN))
        starts = (row for row, below in pairwise(rows) if filled(row) > 1 and len(below.cells) > 1)
        # One that splits few rows is only punctuation, in a table of one column.
        if 2 * sum(len(row.cells) > 1 for row in rows) >= len(rows) and (top := next(starts, None)):
            headers[mark] = top.place.line
        elif rows and filled(rows[0]) > 1:
            headers[mark] = len(text)
    return min(headers, key=headers.__getitem__, default="\t")


def csv_rows(text: str, separator: str, file: str, strict: bool = True) -> Iterator[RawRow]:
    # A space at the end of a line would come after its closing quote.
    text = "\n".join(line.rstrip(" ") for line in text.split("\n"))
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for cells in reader:
            if not re.fullmatch(r"```\w*|sep=.?", "".join(cells)):
                yield RawRow([" ".join(cell.split()) for cell in cells], Place(file, line))
            line = reader.line_num + 1
    except csv.Error as error:
        raise Mistake(
            f"this row cannot be read ({error}). A cell that starts with a double quote must "
            'end with one, and a quote inside it is written "".',
            Place(file, line),
        ) from error
