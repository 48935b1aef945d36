"""The regions in each kind of file. Their cells come out as inline Markdown."""

import re
from dataclasses import replace
from pathlib import Path

from ...base import limits
from ...base.markup import literal
from ...base.problems import OverLimit, Place, Problems
from ..cells.delimited import (
    HEADER_WITHIN,
    beyond_header,
    delimited_rows,
    rows_split_at_tabs,
    separator_of,
)
from ..cells.markdown_lines import visible_lines
from ..cells.workbook_size import check_area
from ..cells.workbooks import DateCell, workbook_sheets
from ..clues.columns import are_sentences, mostly_rolls
from ..clues.dice_cells import is_roll
from ..clues.vocabulary import WEIGHT, has_only_words
from ..options import DELIMITED, MARKDOWN
from ..pipe_table import RawRow
from .markdown import looks_like_markdown, markdown_regions
from .pasted import pasted_regions
from .region import Region
from .run_together import with_tabs_at_weights
from .side_by_side import regions_on_sheet

_LONGEST_RESULT = 500
_UNNAMED_SHEET = re.compile(r"(?i)(?:sheet|tabelle|feuille?|hoja|foglio|blad|planilha) ?\d*")


def workbook_regions(path: Path, problems: Problems) -> list[Region]:
    """The tables on every visible sheet. A sheet's only table may take its name as a title."""
    sheets = [sheet for sheet in workbook_sheets(path) if any(row.filled for row in sheet.rows)]
    regions = []
    for sheet in sheets:
        file = f"{path} [{sheet.name}]" if len(sheets) > 1 else str(path)
        if sheet.hidden:
            problems.warn(Place(file), "left out, as this sheet is hidden.")
            continue
        rows = [RawRow(cells, Place(file, place.line)) for cells, place in sheet.rows]
        own = _sheet_regions(rows, problems)
        if len(own) == 1 and not (own[0].title or _UNNAMED_SHEET.fullmatch(sheet.name)):
            own[0].title = sheet.name
        regions += own
    return [*map(_escaped, regions)]


def text_regions(text: str, file: str, suffix: str, problems: Problems) -> list[Region]:
    """The tables in a text file, or in a paste, whose `suffix` is empty."""
    if text.count("\n") > limits.TEXT_LINES:
        message = (
            f"this passes the limit of {limits.TEXT_LINES:,} lines. Split it into several files."
        )
        raise OverLimit(message, Place(file, limits.TEXT_LINES + 1))
    if suffix in DELIMITED:
        barred = _is_csv([*filter(str.strip, text.split("\n"))][:HEADER_WITHIN], "|")
        regions = _delimited_regions(
            text, "|" if barred else separator_of(text, file), file, problems
        )
        return [*map(_escaped, regions)]
    if suffix in MARKDOWN or looks_like_markdown(text):
        if regions := markdown_regions(text, file, problems):
            return regions
        text = re.sub(r"(?m)^#{1,6} (.*?):?$", r"\1:", "\n".join(visible_lines(text)))
    regions = _plain_text_regions(text, file, problems)
    for region in regions if suffix in MARKDOWN else ():
        paragraphs = region.rows[-1].place.line - region.place.line >= len(region.rows)
        wordy = are_sentences(lines := region.column(0)) or max(map(len, lines)) > _LONGEST_RESULT
        region.among_prose |= region.width == 1 and paragraphs and wordy
    return [*map(_escaped, regions)]


def _plain_text_regions(text: str, file: str, problems: Problems) -> list[Region]:
    """The tables in text of no stated kind: cells between tabs, CSV, or else a paste's lines."""
    text = with_tabs_at_weights(text)
    lines = [line for line in text.split("\n") if line.strip()]
    if 5 * sum("\t" in line.strip() for line in lines) >= 3 * len(lines):
        return _sheet_regions([*rows_split_at_tabs(text, file)], problems, wraps=True)
    if mark := next((mark for mark in ";," if _is_csv(lines[:HEADER_WITHIN], mark)), None):
        return _delimited_regions(text, mark, file, problems)
    return pasted_regions(text, file, problems)


def _is_csv(lines: list[str], mark: str) -> bool:
    """Whether `mark` parts cells, as in `1-3,Rain` or under `Sky,Weight`, but not `1,2 Rain`."""
    rows = [[cell.strip('" ') for cell in line.split(mark)] for line in lines if mark in line]
    rolled = sum(is_roll(row[0]) and not (mark == "," and row[1][:1].isdigit()) for row in rows)
    weighted = any(has_only_words(cell, WEIGHT) for row in rows[:3] for cell in row)
    if 2 * rolled >= len(lines) > 0 or (weighted and 2 * len(rows) > len(lines)):
        return True
    even = len(rows) == len(lines) > 1 and len(set(map(len, rows))) == 1
    return even and any(all(map(is_roll, cells)) for cells in [*zip(*rows[1:], strict=True)][1:])


def _delimited_regions(text: str, separator: str, file: str, problems: Problems) -> list[Region]:
    regions = _sheet_regions([*delimited_rows(text, separator, file)], problems)
    for region in regions if separator == "," else ():
        # A comma in a result that has no quotes around it makes a cell beyond the header.
        if region.header and not region.header.cells[-1] and not all(region.column(-1)):
            row = next(row for row in region.rows if row.cells[-1])
            with problems.at(row.place):
                raise beyond_header(row.cells[-1], row.place, region.place, separator)
    return regions


def _sheet_regions(rows: list[RawRow], problems: Problems, wraps: bool = False) -> list[Region]:
    if not (written := [row for row in rows if row.filled]):
        return []
    file = written[0].place.file
    check_area(len(rows), max(len(row.cells) for row in written), Path(file))
    if max(row.filled for row in written) == 1:
        # Text that was pasted into one column still has its rolls in front of its results.
        lines = {row.place.line: "".join(row.cells) for row in written}
        starts = [re.split(r"[ .):]", line)[0] for line in lines.values()]
        if mostly_rolls(starts) or 5 * sum(map(is_roll, lines.values())) > 2 * len(lines):
            text = "\n".join(lines.get(line, "") for line in range(1, max(lines) + 1))
            return pasted_regions(text, file, problems)
    return regions_on_sheet(rows, problems, wraps)


def _escaped(region: Region) -> Region:
    """The region with its plain text written as Markdown, so that `*` prints as typed."""

    def escaped(row: RawRow) -> RawRow:
        cells = [cell if isinstance(cell, DateCell) else literal(cell) for cell in row.cells]
        return RawRow(cells, row.place)

    return replace(
        region,
        header=region.header and escaped(region.header),
        rows=[*map(escaped, region.rows)],
        title=literal(region.title),
        note=literal(region.note),
    )
