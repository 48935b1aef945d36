"""Each kind of file, as blocks of rows whose cells are inline Markdown."""

import re
from dataclasses import replace
from pathlib import Path

from ..base import limits
from ..base.markup import literal
from ..base.problems import Mistake, OverLimit, Place, Problems, quoted
from .blocks import blocks_on
from .delimited import HEADER_WITHIN, csv_rows, separator_of
from .dice_cells import heads_rolls, is_roll, mostly_rolls
from .markdown import looks_like_markdown, markdown_blocks
from .model import Block, filled
from .pasted import pasted_blocks
from .pipe_table import RawRow
from .run_together import with_tabs_at_weights
from .vocabulary import WEIGHT, is_only
from .workbook_size import check_area
from .workbooks import DateCell, workbook_sheets

_UNNAMED_SHEET = re.compile(r"(?i)(?:sheet|tabelle|feuille?|hoja|foglio|blad|planilha) ?\d*")


def workbook_blocks(path: Path, problems: Problems) -> list[Block]:
    sheets = [sheet for sheet in workbook_sheets(path) if any(map(filled, sheet.rows))]
    blocks = []
    for sheet in sheets:
        file = f"{path} [{sheet.name}]" if len(sheets) > 1 else str(path)
        if sheet.hidden:
            problems.warn(Place(file), "left out, as this sheet is hidden.")
            continue
        rows = [RawRow(cells, Place(file, place.line)) for cells, place in sheet.rows]
        found = _sheet_blocks(rows, problems)
        for block in found:
            _warn_of_dates(block, problems)
        if len(found) == 1 and not (found[0].title or _UNNAMED_SHEET.fullmatch(sheet.name)):
            found[0].title = sheet.name
        blocks += found
    return [*map(_literal, blocks)]


def _warn_of_dates(block: Block, problems: Problems) -> None:
    for at in range(1, block.width):
        for row in [] if heads_rolls(block.heading(at)) else block.rows:
            if isinstance(row.cells[at], DateCell):
                problems.warn(
                    row.place,
                    f"a result here is the date {row.cells[at]}. If it was typed as a range or a "
                    "fraction, format the column as text, and type it again.",
                )


def text_blocks(text: str, file: str, suffix: str, problems: Problems) -> list[Block]:
    if text.count("\n") > limits.TEXT_LINES:
        message = (
            f"this passes the limit of {limits.TEXT_LINES:,} lines. Split it into several files."
        )
        raise OverLimit(message, Place(file, limits.TEXT_LINES + 1))
    if suffix in (".csv", ".tsv", ".tab"):
        return [*map(_literal, _delimited(text, separator_of(text, file), file, problems))]
    marked_up = suffix in (".md", ".markdown") or looks_like_markdown(text)
    if marked_up and (blocks := markdown_blocks(text, file, problems)):
        return blocks
    text = with_tabs_at_weights(re.sub(r"(?m)^#{1,6} ", "", text) if marked_up else text)
    lines = [line for line in text.split("\n") if line.strip()]
    if 5 * sum("\t" in line.strip() for line in lines) >= 3 * len(lines):
        return [*map(_literal, _sheet_blocks(_at_tabs(text, file), problems, wraps=True))]
    if mark := next((mark for mark in ";," if _is_csv(lines[:HEADER_WITHIN], mark)), None):
        return [*map(_literal, _delimited(text, mark, file, problems))]
    return [*map(_literal, pasted_blocks(text, file, problems))]


def _at_tabs(text: str, file: str) -> list[RawRow]:
    return [
        RawRow([" ".join(cell.split()) for cell in line.split("\t")], Place(file, number))
        for number, line in enumerate(text.split("\n"), 1)
    ]


def _is_csv(lines: list[str], mark: str) -> bool:
    rows = [[cell.strip('" ') for cell in line.split(mark)] for line in lines if mark in line]
    rolled = sum(is_roll(row[0]) and not row[1][:1].isdigit() for row in rows)
    weighted = any(is_only(cell, WEIGHT) for row in rows[:3] for cell in row)
    return 2 * rolled >= len(lines) or (weighted and 2 * len(rows) > len(lines))


def _delimited(text: str, separator: str, file: str, problems: Problems) -> list[Block]:
    try:
        rows = [*csv_rows(text, separator, file)]
    except Mistake:
        if separator != "\t":
            raise
        # Between tabs, quotes that do not enclose their cell are part of its text.
        rows = _at_tabs(text, file)
    blocks = _sheet_blocks(rows, problems)
    for block in blocks if separator == "," else ():
        # A comma in a result that has no quotes around it makes a cell beyond the header.
        if block.header and not block.header.cells[-1] and not all(block.column(-1)):
            row = next(row for row in block.rows if row.cells[-1])
            raise Mistake(
                f"{quoted(row.cells[-1])} is beyond the header on line {block.place.line}. Give "
                "its column a header. Or, if a cell has a , in it, put that cell in double quotes.",
                row.place,
            )
    return blocks


def _sheet_blocks(rows: list[RawRow], problems: Problems, wraps: bool = False) -> list[Block]:
    if not (written := [row for row in rows if filled(row)]):
        return []
    file = written[0].place.file
    check_area(len(rows), max(len(row.cells) for row in written), Path(file))
    if max(map(filled, written)) == 1:
        # Text that was pasted into one column still has its rolls in front of its results.
        lines = {row.place.line: "".join(row.cells) for row in written}
        starts = [re.split(r"[ .):]", line)[0] for line in lines.values()]
        if mostly_rolls(starts) or 5 * sum(map(is_roll, lines.values())) > 2 * len(lines):
            text = "\n".join(lines.get(line, "") for line in range(1, max(lines) + 1))
            return pasted_blocks(text, file, problems)
    return blocks_on(rows, problems, wraps)


def _literal(block: Block) -> Block:
    def escaped(row: RawRow) -> RawRow:
        return RawRow([*map(literal, row.cells)], row.place)

    return replace(
        block,
        header=block.header and escaped(block.header),
        rows=[*map(escaped, block.rows)],
        title=literal(block.title),
        note=literal(block.note),
    )
