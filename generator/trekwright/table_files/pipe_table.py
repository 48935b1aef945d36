"""Tables as rows of written cells, and the pipe tables that hold them."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from ..base import limits
from ..base.problems import Mistake, OverLimit, Place, Problems
from ..base.scalar import Scalar


class RawRow(NamedTuple):
    cells: list[str]
    place: Place


@dataclass
class RawTable:
    """Every row is as wide as the header."""

    header: RawRow
    rows: list[RawRow]
    retired: frozenset[str] = frozenset()
    """The keys of the names and tags of rows that a house rule removed."""

    def __post_init__(self) -> None:
        check_row_count(self.rows)
        if not self.rows:
            raise Mistake("this table has a header and no rows. Add one.", self.header.place)


def check_row_count(rows: list[RawRow], headers: int = 0) -> None:
    if len(rows) > limits.TABLE_ROWS + headers:
        message = f"this table passes the limit of {limits.TABLE_ROWS:,} rows."
        raise OverLimit(message, rows[limits.TABLE_ROWS + headers].place)


def split_cells(line: str, outer_pipes: bool = True) -> list[str]:
    """The cells of a line. Without `outer_pipes`, a bar at either end has a cell beyond it."""
    cells = [" ".join(cell.split()) for cell in re.findall(r"((?:\\.|[^|])*+)\|", f"{line} |")]
    if outer_pipes and len(cells) > 1:
        return cells[(not cells[0]) : len(cells) - (not cells[-1])]
    return cells


def is_rule_line(cells: list[str], dashes: int = 1) -> bool:
    return all(re.fullmatch(rf":? ?[-+–—=]{{{dashes},}} ?:?", cell) for cell in cells)


def read_pipe_table(source: Scalar, problems: Problems) -> RawTable:
    if source.style == ">":
        raise Mistake("a > joins a table's lines into one. Write | in its place.", source.place)
    lines = [
        (line, source.place_of_line(number))
        for number, line in enumerate(map(str.strip, source.text.split("\n")))
        if line.strip("| \t") and not re.match(r"#\s*\|.*\|$|# [^|]*$", line)
    ]
    # Lines above the first bar are a title.
    lines = lines[next((at for at, (line, _) in enumerate(lines) if "|" in line), 0) :]
    if not lines or (len(lines) == 1 and source.style != "|"):
        raise Mistake(
            "a table is missing here. Write a lone | after the colon, and below it the header "
            "and rows, as in | Name | Speed |. For a table in another file, use `file:`.",
            source.place,
        )
    header: RawRow | None = None
    rows: list[RawRow] = []
    for at, (line, place) in enumerate(lines):
        cells = split_cells(line)
        if is_rule_line(cells, dashes=1 if at == 1 and len(lines) > 2 else 3):
            continue
        if header is None:
            header = RawRow(cells, place)
            continue
        width = len(header.cells)
        if len(cells) < width and len(unframed := split_cells(line, outer_pipes=False)) == width:
            cells = cells if lines[0][0].startswith("|") else unframed
        if len(cells) < width or any(cells[width:]):
            advice = "Add a | for each empty cell." if len(cells) < width else r"In text, write \|."
            problems.add(
                place, f"the header has {width} cells, and this row has {len(cells)}. {advice}"
            )
        rows.append(RawRow([*cells, *[""] * width][:width], place))
        check_row_count(rows)
    if header is None:
        raise Mistake("this table has no header and no rows.", source.place)
    return RawTable(header, rows)


SPECIAL_COLUMNS = ("aliases", "tags", "ruling")
