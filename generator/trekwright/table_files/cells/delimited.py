"""The rows of CSV and TSV text."""

import csv
import io
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from ...base.problems import Mistake, Place, quoted
from ..pipe_table import RawRow

HEADER_WITHIN = 50
"""How many written rows are searched for a header."""


def separator_of(text: str, file: str) -> str:
    """Whichever of tab, semicolon and comma splits the earliest header, in that order if several.

    A title may hold any of them: above `Land,Pace` and its rows, `Lands; a draft` does not count.
    """
    text = _without_trailing_spaces(text)
    header_lines = {}
    for mark in "\t;,":
        every_row = _csv_rows(_with_dittos_quoted(text, mark), mark, file, strict=False)
        rows = list(islice((row for row in _data_rows(every_row) if row.filled), HEADER_WITHIN))
        headers = (row for row, below in pairwise(rows) if row.filled > 1 and len(below.cells) > 1)
        # One that splits few rows is only punctuation, in a table of one column.
        splits_most = 2 * sum(len(row.cells) > 1 for row in rows) >= len(rows)
        if splits_most and (header := next(headers, None)):
            header_lines[mark] = header.place.line
        elif rows and rows[0].filled > 1:
            header_lines[mark] = len(text)
    return min(header_lines, key=header_lines.__getitem__, default="\t")


def delimited_rows(text: str, separator: str, file: str) -> Iterator[RawRow]:
    """Every row, blank ones included, with the line on which it starts.

    Quotes enclose cells, as a spreadsheet writes them. But text between tabs needs none, so people
    type `"Help!" cries a voice` there. In such a file, every quote is text.
    """
    text = _without_trailing_spaces(text)
    if separator == "\t" and not _quotes_only_enclose_cells(text):
        return _data_rows(rows_split_at_tabs(text, file))
    return _data_rows(_csv_rows(_with_dittos_quoted(text, separator), separator, file))


def rows_split_at_tabs(text: str, file: str) -> Iterator[RawRow]:
    for number, line in enumerate(text.split("\n"), 1):
        yield _row(line.split("\t"), Place(file, number))


def beyond_header(cell: str, place: Place, header: Place, separator: str = "") -> Mistake:
    """The mistake of a cell with no column, which a separator within a text often causes."""
    message = f"{quoted(cell)} is beyond the header on line {header.line}."
    message += " Give its column a header."
    if separator.strip():
        message += f" Or, if a cell has a {separator} in it, put that cell in double quotes."
    return Mistake(message, place)


def _row(cells: list[str], place: Place) -> RawRow:
    return RawRow([" ".join(cell.split()) for cell in cells], place)


def _without_trailing_spaces(text: str) -> str:
    """A space at the end of a line would come after its closing quote."""
    return "\n".join(line.rstrip(" ") for line in text.split("\n"))


def _data_rows(rows: Iterable[RawRow]) -> Iterator[RawRow]:
    """The rows without Markdown's code fences and Excel's `sep=;` line."""
    return (row for row in rows if not re.fullmatch(r"```\w*|sep=.?", "".join(row.cells)))


def _csv_rows(text: str, separator: str, file: str, strict: bool = True) -> Iterator[RawRow]:
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for cells in reader:
            yield _row(cells, Place(file, line))
            line = reader.line_num + 1
    except csv.Error as error:
        raise Mistake(
            f"this row cannot be read ({error}). A cell that starts with a double quote must "
            'end with one, and a quote inside it is written "".',
            Place(file, line),
        ) from error


def _quotes_only_enclose_cells(text: str) -> bool:
    """Whether text between tabs is quoted as a spreadsheet would do it."""
    reader = csv.reader(io.StringIO(text), delimiter="\t", skipinitialspace=True, strict=True)
    try:
        deque(reader, maxlen=0)
    except csv.Error:
        return False
    return _with_dittos_quoted(text, "\t") == text


def _with_dittos_quoted(text: str, separator: str) -> str:
    """The text with each ditto mark, a quote that is alone in its cell, escaped as CSV needs.

    Unescaped, the marks in `Trail,"` and `Path,"` would enclose one cell, and Path would be lost.
    """
    at_start, at_end = rf"(?<![^{separator}\n]) *+", rf" *+(?![^{separator}\n])"
    lone_quote = re.compile(f'{at_start}"{at_end}')
    if '"' not in text or not lone_quote.search(text):
        return text
    opening, rest_of_cell = re.compile(f'{at_start}"'), re.compile(f'((?:[^"]|"")*+)"{at_end}')
    pieces, copied, at = [], 0, 0
    while quote := opening.search(text, at):
        at = quote.end()
        cell = rest_of_cell.match(text, at)
        if lone_quote.match(text, quote.start()) and (not cell or _spans_cells(cell[1], separator)):
            pieces += [text[copied:at], '"' * 3]
            copied = at
        elif cell:
            at = cell.end()
    return "".join([*pieces, text[copied:]])


def _spans_cells(between_quotes: str, separator: str) -> bool:
    """Whether what follows a lone quote, up to the next quote, is other cells and not its own.

    Nobody puts a tab in a cell. But `", and so on"` is one cell, so with commas the text must also
    run into another row and stop at the edge of a cell.
    """
    text = between_quotes.strip(" ")
    if separator == "\t":
        return separator in text
    edges = text[0] + text[-1]
    return "\n" in text and separator in edges and set(edges) <= {separator, "\n"}
