"""A workbook's cells, as the text that would be typed for them."""

import io
from collections.abc import Sequence
from datetime import date, time, timedelta
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from ...base.problems import Mistake, Place
from ..files import read_bytes
from ..pipe_table import RawRow
from .merged_cells import repeat_merged
from .workbook_size import check_area, check_size, ods_merges


class Worksheet(NamedTuple):
    """One sheet of a workbook, blank rows included."""

    rows: list[RawRow]
    name: str
    hidden: bool


class DateCell(str):
    """A date as YYYY-MM-DD. It may have been typed as a range."""


def workbook_sheets(path: Path) -> list[Worksheet]:
    content = read_bytes(path)
    try:
        check_size(content, path)
        sheets = _sheets(content, path)
    except (Mistake, ImportError, KeyboardInterrupt, SystemExit):
        raise
    # Damage shows as many kinds of error, and a panic in calamine is not an Exception.
    except BaseException as error:
        raise Mistake(
            "this workbook cannot be read: it is damaged, has a password, or is another kind of "
            "file. Open it in a spreadsheet, and save it again as .xlsx or CSV.",
            Place(str(path)),
        ) from error
    return sheets


def _sheets(content: bytes, path: Path) -> list[Worksheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets, area = [], 0
    in_ods = ods_merges(content) if content.startswith(b"PK") else {}
    for number, about in enumerate(book.sheets_metadata):
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            values = sheet.to_python(skip_empty_area=False)
            area += sum(map(len, values))
            check_area(len(values), area // max(1, len(values)), path)
            rows = [_row(cells, Place(str(path), line)) for line, cells in enumerate(values, 1)]
            repeat_merged(rows, sheet.merged_cell_ranges or in_ods.get(number, []), path)
            sheets.append(Worksheet(rows, about.name, about.visible != SheetVisibleEnum.Visible))
    return sheets


def _row(cells: Sequence[object], place: Place) -> RawRow:
    return RawRow(["" if cell == "" else _as_typed(cell) for cell in cells], place)


def _as_typed(cell: object) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, float):
        return _number_as_typed(cell)
    if isinstance(cell, date):
        return DateCell(f"{cell:%Y-%m-%d}")
    if isinstance(cell, time):
        cell = timedelta(hours=cell.hour, minutes=cell.minute, seconds=cell.second)
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(round(abs(cell).total_seconds()), 60)
        clock = f"{'-' * (cell.days < 0)}{minutes // 60}:{minutes % 60:02}"
        return f"{clock}:{seconds:02}" if seconds else clock
    return " ".join(str(cell).split())


def _number_as_typed(number: float) -> str:
    """A spreadsheet keeps 15 digits, so 0.333333333333333 was 1/3."""
    digits = Decimal(f"{number:.15g}")
    if len(digits.as_tuple().digits) > 12:
        fraction = Fraction(number).limit_denominator(1000)
        if fraction.denominator > 1 and Decimal(f"{float(fraction):.15g}") == digits:
            return str(fraction)
    return f"{digits:f}"
