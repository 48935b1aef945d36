"""The one table in a file that a table's `file` key names, taken as it is written."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby, islice, pairwise
from pathlib import Path

from ..base.problems import Mistake, Place, Problems, quoted
from ..base.scalar import Scalar
from ..values.ranges import read_range
from .delimited import HEADER_WITHIN, csv_rows, separator_of
from .files import read_text
from .model import filled
from .options import WORKBOOKS
from .pipe_table import (
    RawRow,
    RawTable,
    check_row_count,
    is_rule_line,
    read_pipe_table,
    split_cells,
)
from .workbook_size import check_area
from .workbooks import DateCell, workbook_sheets

_BAR = re.compile(r"(?<!\\)\|")
_THOUSANDS = re.compile(r"(?<![\d.,])([1-9]\d{0,2})[.,](\d{3})(?![\d.,])")
_NO_TABLE = "there is no table in this file. It needs a header, and rows below it."


def read_table_file(path: Path) -> RawTable:
    suffix = path.suffix.lower()
    if suffix in WORKBOOKS:
        return _table_in(_workbook_rows(path), path)
    if suffix in (".md", ".markdown"):
        return _markdown_table(path)
    if suffix in (".csv", ".tsv"):
        return _csv_table(path)
    raise Mistake(f"{path.name} is not a .csv, .tsv, .md, .xlsx or .ods file. Save it as one.")


def _workbook_rows(path: Path) -> list[RawRow]:
    """The rows of the first visible sheet that holds a table."""
    sheets = [sheet.rows for sheet in workbook_sheets(path) if sheet.rows and not sheet.hidden]
    # One column is more likely a cover sheet than a list, unless there is nothing else.
    wide = [rows for rows in sheets if sum(filled(row) > 1 for row in rows) > 1]
    rows = next(iter(wide or sheets), [])
    for cells, place in rows:
        if date := next((cell for cell in cells if isinstance(cell, DateCell)), None):
            raise Mistake(
                f"a cell here is the date {date}. Spreadsheets turn ranges such as 2-4 and "
                "fractions such as 1/2 into dates. Format the column as text, and type it again.",
                place,
            )
    return rows


def _table_in(sheet: Iterable[RawRow], path: Path, advice: str = "") -> RawTable:
    """The table on a sheet, without its title or its empty rows and columns."""
    written = (row for row in sheet if any(row.cells))
    rows = list(islice(written, HEADER_WITHIN))
    if not rows:
        raise Mistake(_NO_TABLE, Place(str(path), 1))
    # Rows with one cell, above the first with more, are a title.
    header, *body = rows[next((at for at, row in enumerate(rows) if filled(row) > 1), 0) :]
    for row in written:
        body.append(row)
        check_row_count(body)
    used = {at for at, cell in enumerate(header.cells) if cell}
    last = max(used)
    for row in body:
        if beyond := next((cell for cell in row.cells[last + 1 :] if cell), None):
            message = f"{quoted(beyond)} is beyond the header on line {header.place.line}."
            raise Mistake(f"{message} Give its column a header.{advice}", row.place)
        used.update(at for at, cell in enumerate(row.cells) if cell)
    check_area(len(body), len(used), path)
    columns = sorted(used)
    header, *body = (
        RawRow([cells[at] if at < len(cells) else "" for at in columns], place)
        for cells, place in (header, *body)
    )
    return RawTable(header, body)


def _csv_table(path: Path) -> RawTable:
    text = read_text(path)
    separator = separator_of(text, str(path))
    advice = f" Or, if a cell has a {separator} in it, put that cell in double quotes."
    rows = csv_rows(text, separator, str(path))
    table = _table_in(rows, path, "" if separator == "\t" else advice)
    if separator == ";":
        for cells, place in (table.header, *table.rows):
            cells[:] = [_with_decimal_point(cell, place) for cell in cells]
    return table


def _with_decimal_point(cell: str, place: Place) -> str:
    """Spreadsheets put semicolons between cells where a comma is the decimal mark."""
    pointed = re.sub(r"(?<=\d),(?=\d)", ".", cell)
    numeric = None
    with suppress(Mistake):
        numeric = "." in pointed and read_range(pointed)
    if not numeric:
        return cell
    if found := _THOUSANDS.search(cell):
        whole, rest = found.groups()
        raise Mistake(
            f"in a file with semicolons, {quoted(found[0])} may be thousands or a decimal. "
            f"Write {whole}{rest} or {whole},{rest}0.",
            place,
        )
    return pointed


def _markdown_table(path: Path) -> RawTable:
    lines = [line.strip() for line in read_text(path).split("\n")]
    tables: list[list[int]] = []
    for in_table, run in groupby(range(len(lines)), lambda at: _may_be_row(lines[at])):
        numbers = [at for at in run if lines[at]]
        if in_table and len(numbers) > 1:
            # After a blank line, a row with a rule beneath it starts another table.
            starts = [
                index
                for index, (at, below) in enumerate(pairwise(numbers))
                if index and not lines[at - 1] and is_rule_line(split_cells(lines[below]), 3)
            ]
            tables += [numbers[start:end] for start, end in pairwise([0, *starts, len(numbers)])]
    tables = [numbers for numbers in tables if len(numbers) > 1]
    if not tables:
        raise Mistake(_NO_TABLE, Place(str(path), 1))
    if len(tables) > 1:
        message = "a second table starts here. Give each table a file of its own."
        raise Mistake(message, Place(str(path), tables[1][0] + 1))
    first, last = tables[0][0], tables[0][-1]
    problems = Problems()
    source = Scalar("\n".join(lines[first : last + 1]), Place(str(path), first + 1), style="|")
    table = read_pipe_table(source, problems)
    for problem in problems.as_error().problems:
        raise Mistake(problem.message, Place(problem.file, problem.line))
    return table


def _may_be_row(line: str) -> bool:
    return not line or bool(_BAR.search(line))
