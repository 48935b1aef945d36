"""The one table in a file that a table's `file` key names, taken as it is written."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby, islice, pairwise
from pathlib import Path

from ..base import limits
from ..base.problems import Mistake, Place, Problems, quoted
from ..base.scalar import Scalar
from ..values.ranges import read_range
from .cells.delimited import HEADER_WITHIN, beyond_header, delimited_rows, separator_of
from .cells.markdown_lines import visible_lines
from .cells.workbook_size import check_area
from .cells.workbooks import DateCell, workbook_sheets
from .clues.columns import ends_in_its_sum
from .files import read_text
from .options import DELIMITED, MARKDOWN, WORKBOOKS
from .pipe_table import (
    RawRow,
    RawTable,
    check_row_count,
    has_bar,
    is_rule_line,
    read_pipe_table,
    split_cells,
)

_THOUSANDS = re.compile(r"(?<![\d.,])([1-9]\d{0,2})[.,](\d{3})(?![\d.,])")
_NO_TABLE = "there is no table in this file. It needs a header, and rows below it."


def read_table_file(path: Path, most_rows: int = limits.TABLE_ROWS) -> RawTable:
    table = _written_table(path, most_rows)
    return (
        RawTable(table.header, table.rows[:-1], most_rows=most_rows)
        if ends_in_its_sum([row.cells for row in table.rows])
        else table
    )


def _written_table(path: Path, most_rows: int) -> RawTable:
    suffix = path.suffix.lower()
    if suffix in WORKBOOKS:
        return _table_in(_workbook_rows(path), path, most_rows)
    if suffix in MARKDOWN:
        return _markdown_table(path, most_rows)
    if suffix in DELIMITED:
        return read_delimited_table(path, most_rows)
    raise Mistake(f"{path.name} is not a .csv, .tsv, .md, .xlsx or .ods file. Save it as one.")


def _workbook_rows(path: Path) -> list[RawRow]:
    """The rows of the first visible sheet that holds a table."""
    sheets = [sheet.rows for sheet in workbook_sheets(path) if sheet.rows and not sheet.hidden]
    # One column is more likely a cover sheet than a list, unless there is nothing else.
    wide = [rows for rows in sheets if sum(row.filled > 1 for row in rows) > 1]
    rows = next(iter(wide or sheets), [])
    for cells, place in rows:
        if date := next((cell for cell in cells if isinstance(cell, DateCell)), None):
            raise Mistake(
                f"a cell here is the date {date}. Spreadsheets turn ranges such as 2-4 and "
                "fractions such as 1/2 into dates. Format the column as text, and type it again.",
                place,
            )
    return rows


def _table_in(sheet: Iterable[RawRow], path: Path, most_rows: int, separator: str = "") -> RawTable:
    """The table on a sheet, without its title or its empty rows and columns."""
    written = (row for row in sheet if any(row.cells))
    rows = list(islice(written, HEADER_WITHIN))
    if not rows:
        raise Mistake(_NO_TABLE, Place(str(path), 1))
    # Rows with one cell, above the first with more, are a title.
    header, *body = rows[next((at for at, row in enumerate(rows) if row.filled > 1), 0) :]
    for row in written:
        body.append(row)
        check_row_count(body, most=most_rows)
    used = {at for at, cell in enumerate(header.cells) if cell}
    last = max(used)
    for row in body:
        if beyond := next((cell for cell in row.cells[last + 1 :] if cell), None):
            raise beyond_header(beyond, row.place, header.place, separator)
        used.update(at for at, cell in enumerate(row.cells) if cell)
    check_area(len(body), len(used), path)
    columns = sorted(used)
    return RawTable(header.only(columns), [row.only(columns) for row in body], most_rows=most_rows)


def read_delimited_table(path: Path, most_rows: int) -> RawTable:
    text = read_text(path)
    separator = separator_of(text, str(path))
    table = _table_in(delimited_rows(text, separator, str(path)), path, most_rows, separator)
    if separator == ";":
        for cells, place in (table.header, *table.rows):
            cells[:] = [_with_decimal_point(cell, place) for cell in cells]
    return table


def _with_decimal_point(cell: str, place: Place) -> str:
    """The cell with `0,5` as `0.5`, if it is a number or a range. `Rooms 1,2` stays as it is.

    Spreadsheets put semicolons between cells where a comma is the decimal mark.
    """
    pointed = re.sub(r"(?<=\d),(?=\d)", ".", cell)
    numeric = None
    with suppress(Mistake):
        numeric = "." in pointed and read_range(pointed)
    if not numeric:
        return cell
    if ambiguous := _THOUSANDS.search(cell):
        whole, rest = ambiguous.groups()
        raise Mistake(
            f"in a file with semicolons, {quoted(ambiguous[0])} may be thousands or a decimal. "
            f"Write {whole}{rest} or {whole},{rest}0.",
            place,
        )
    return pointed


def _markdown_table(path: Path, most_rows: int) -> RawTable:
    text = read_text(path)
    lines = visible_lines(text)
    if not (spans := _pipe_table_spans(lines)):
        # The ruleset names this file for its table, so one in a code block or a comment will do.
        lines = [line.strip() for line in text.split("\n")]
        spans = _pipe_table_spans(lines)
    if not spans:
        raise Mistake(_NO_TABLE, Place(str(path), 1))
    if len(spans) > 1:
        message = "a second table starts here. Give each table a file of its own."
        raise Mistake(message, Place(str(path), spans[1].start + 1))
    problems = Problems()
    source = Scalar("\n".join(lines[spans[0]]), Place(str(path), spans[0].start + 1), style="|")
    table = read_pipe_table(source, problems, most_rows)
    for problem in problems.as_error().problems:
        raise Mistake(problem.message, Place(problem.file, problem.line))
    return table


def _pipe_table_spans(lines: list[str]) -> list[slice]:
    """Where each pipe table lies. Blank lines within a table do not end it."""
    tables: list[list[int]] = []
    for in_table, run in groupby(range(len(lines)), lambda at: not lines[at] or has_bar(lines[at])):
        numbers = [at for at in run if lines[at]]
        if in_table and len(numbers) > 1:
            # After a blank line, a row with a rule beneath it starts another table.
            starts = [
                index
                for index, (at, below) in enumerate(pairwise(numbers))
                if index and not lines[at - 1] and is_rule_line(split_cells(lines[below]), 3)
            ]
            tables += [numbers[start:end] for start, end in pairwise([0, *starts, len(numbers)])]
    return [slice(numbers[0], numbers[-1] + 1) for numbers in tables if len(numbers) > 1]
