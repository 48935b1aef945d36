"""The extent of a workbook's cells, and refusing one that would be too large in memory."""

import io
import re
import zipfile
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from ...base import limits
from ...base.problems import OverLimit, Place
from ..files import TOO_LARGE

_XLSX_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]*?\br="([A-Z]{1,3})([0-9]{1,7})"[^<>/]*>')
_XLSX_TEXT = re.compile(rb"<(?:\w+:)?si[\s>/]")
_XLSX_USE_OF_TEXT = re.compile(rb't="s"[^<>]*>\s*<(?:\w+:)?v>([0-9]{1,9})<')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s>/])([^<>]*)>")
_ODS_REPEATS = re.compile(rb"""-repeated=["']([0-9]{1,18})""")
_ODS_SPANS = re.compile(rb"""number-(rows|columns)-spanned=["']([0-9]{1,18})""")

Merge = tuple[tuple[int, int], tuple[int, int]]
"""The row and column of a merged cell's first corner, and of its last, counted from 0."""


def check_area(rows: int, columns: int, path: Path) -> None:
    """Refuses a vast area, which a small file may span. Each empty cell in it takes memory."""
    if rows * columns > limits.SHEET_CELLS:
        raise OverLimit(
            f"this spans {rows:,} rows and {columns:,} columns, which passes the limit of "
            f"{limits.SHEET_CELLS:,} cells. Delete any stray cells far from the table.",
            Place(str(path)),
        )


def check_size(content: bytes, path: Path) -> None:
    """Refuses an .xlsx or .ods file that unpacks, spreads or repeats itself past a limit."""
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.FILE_BYTES:
            raise OverLimit(f"{TOO_LARGE} when unpacked.", Place(str(path)))
        parts = {}
        for part in archive.infolist():
            with archive.open(part) as file:
                parts[part.filename.lower()] = file.read(limits.FILE_BYTES)
    text = _ods_text_size(parts.get("content.xml", b""), path) + _xlsx_text_size(parts, path)
    check_text_size(text, path)


def check_text_size(size: int, path: Path) -> None:
    if size > limits.WORKBOOK_TEXT_BYTES:
        raise OverLimit(
            f"with its repeated cells written out, this workbook passes the limit of "
            f"{limits.WORKBOOK_TEXT_BYTES // 2**20} MB of text.",
            Place(str(path)),
        )


def _xlsx_text_size(parts: dict[str, bytes], path: Path) -> int:
    """Checks each sheet's area, and gives the size of the text that its cells share."""
    shared = _XLSX_TEXT.split(parts.get("xl/sharedstrings.xml", b""))[1:]
    sizes, total = dict(enumerate(map(len, shared))), 0
    for sheet in (xml for name, xml in parts.items() if "worksheets/" in name):
        cells = _XLSX_CELL.findall(sheet)
        last = max((letters.rjust(3, b"@") for letters, _ in cells), default=b"")
        columns = reduce(lambda number, letter: 26 * number + letter - ord("@"), last, 0)
        check_area(max((int(row) for _, row in cells), default=0), columns, path)
        total += sum(sizes.get(int(at), 0) for at in _XLSX_USE_OF_TEXT.findall(sheet))
    return total


def _ods_text_size(xml: bytes, path: Path) -> int:
    """Checks each sheet's area, and gives the size of its cells with their repeats."""
    total = sheet = widest = 0
    for cell in _ods_cells(xml):
        widest = max(widest if cell.sheet == sheet else 0, cell.columns.stop)
        sheet = cell.sheet
        check_area(cell.rows.stop, widest, path)
        total += cell.size * len(cell.rows) * len(cell.columns)
    return total


def ods_merges(content: bytes) -> dict[int, list[Merge]]:
    """The merged cells on each sheet of an .ods file, which calamine does not give."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        xml = archive.read("content.xml") if "content.xml" in archive.namelist() else b""
    merges: dict[int, list[Merge]] = {}
    for cell in _ods_cells(xml) if b"-spanned" in xml else ():
        if spans := {way: int(count) for way, count in _ODS_SPANS.findall(cell.attributes)}:
            top, left = cell.rows.start, cell.columns.start
            last = top + spans.get(b"rows", 1) - 1, left + spans.get(b"columns", 1) - 1
            merges.setdefault(cell.sheet, []).append(((top, left), last))
    return merges


class _OdsCell(NamedTuple):
    """A cell that has a value, with the rows and columns over which it is repeated."""

    sheet: int
    rows: range
    columns: range
    attributes: bytes
    size: int


def _ods_cells(xml: bytes) -> Iterator[_OdsCell]:
    pieces = _ODS_TAG.split(xml)
    sheet, rows, columns = -1, range(0), range(0)
    for tag, attributes, inside in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        repeats = int(match[1]) if (match := _ODS_REPEATS.search(attributes)) else 1
        if tag == b"table":
            sheet, rows = sheet + 1, range(0)
        elif tag == b"table-row":
            rows, columns = range(rows.stop, rows.stop + repeats), range(0)
        else:
            columns = range(columns.stop, columns.stop + repeats)
            # An ordinary sheet ends in a million repeated rows that are empty.
            if b"value-type" in attributes:
                yield _OdsCell(sheet, rows, columns, attributes, len(attributes) + len(inside))
