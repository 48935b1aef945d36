"""Tables as rows of written cells, and the pipe tables that hold them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..base import limits
from ..base.problems import Mistake, OverLimit, Place, Problems
from ..base.scalar import Scalar

SPECIAL_COLUMNS = ("aliases", "tags", "ruling")
"""The ids of the columns that a ruleset reads and does not print."""

_UNESCAPED_BAR = re.compile(r"(?<!\\)\|")
_CELL = re.compile(r"((?:\\.|[^|])*+)\|")
_RULE_CELL = re.compile(r":? ?([-+–—=]+) ?:?")


class RawRow(NamedTuple):
    """A row's cells as they are written, and where."""

    cells: list[str]
    place: Place

    @property
    def filled(self) -> int:
        """How many cells are not empty."""
        return sum(map(bool, self.cells))

    def only(self, columns: Iterable[int]) -> "RawRow":
        """The row with these columns. One beyond its end is empty."""
        cells = self.cells
        return RawRow([cells[at] if at < len(cells) else "" for at in columns], self.place)


@dataclass
class RawTable:
    """Every row is as wide as the header."""

    header: RawRow
    rows: list[RawRow]
    retired: frozenset[str] = frozenset()
    """The keys of the names and tags of rows that a house rule removed."""
    most_rows: int = limits.TABLE_ROWS

    def __post_init__(self) -> None:
        check_row_count(self.rows, most=self.most_rows)
        if not self.rows:
            raise Mistake("this table has a header and no rows. Add one.", self.header.place)


def check_row_count(rows: list[RawRow], headers: int = 0, most: int = limits.TABLE_ROWS) -> None:
    if len(rows) > most + headers:
        message = f"this table passes the limit of {most:,} rows."
        raise OverLimit(message, rows[most + headers].place)


def has_bar(line: str) -> bool:
    """Whether a line has a bar that parts cells, as one after a backslash does not."""
    return bool(_UNESCAPED_BAR.search(line))


def split_cells(line: str, outer_pipes: bool = True) -> list[str]:
    """The cells of a line. Without `outer_pipes`, a bar at either end has a cell beyond it."""
    written = _CELL.findall(f"{line} |") if "\\" in line else line.split("|")
    cells = [" ".join(cell.split()) for cell in written]
    if outer_pipes and len(cells) > 1:
        return cells[(not cells[0]) : len(cells) - (not cells[-1])] or [""]
    return cells


def is_rule_line(cells: list[str], dashes: int = 1) -> bool:
    """Whether these are the cells of a line such as `|---|:--:|`, with at least so many dashes."""
    return all((rule := _RULE_CELL.fullmatch(cell)) and len(rule[1]) >= dashes for cell in cells)


def pipe_rows(lines: Sequence[tuple[str, Place]]) -> Iterator[RawRow]:
    """The header and rows in a pipe table's lines. A row may be wider or narrower than the header.

    `|-|-|` is a rule only straight under the header. Lower down it is a row of dashes.
    """
    width = None
    for at, (line, place) in enumerate(lines):
        cells = split_cells(line)
        if is_rule_line(cells, dashes=1 if at == 1 and len(lines) > 2 else 3):
            continue
        if width is None:
            width = len(cells)
        elif len(cells) < width and not lines[0][0].startswith("|"):
            # Under the header `Land | Pace`, the row `Bog |` ends in an empty cell.
            unframed = split_cells(line, outer_pipes=False)
            cells = unframed if len(unframed) == width else cells
        yield RawRow(cells, place)


def _warn_of_other_separators(lines: list[tuple[str, Place]], problems: Problems) -> None:
    """Warns of a table of one column whose lines are cells pasted from a spreadsheet or a CSV."""
    bare = [(line, place) for line, place in lines if not has_bar(line)]
    for mark, name in (("\t", "tabs"), (";", "semicolons"), (",", "commas")):
        parted = [place for line, place in bare if mark in line]
        # Names may have commas in them, but then their header has none.
        if 2 * len(parted) > len(lines) if mark == "\t" else len(parted) == len(lines):
            problems.warn(
                parted[0],
                f"these cells are parted by {name}, so each line is read as one cell. Put | "
                "between the cells, or save them as a file and name it with `file:`.",
            )
            return


def read_pipe_table(
    source: Scalar, problems: Problems, most_rows: int = limits.TABLE_ROWS
) -> RawTable:
    """The table in a text, without its title, blank lines and `# comments`."""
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
    written = pipe_rows(lines)
    if (header := next(written, None)) is None:
        raise Mistake("this table has no header and no rows.", source.place)
    width = len(header.cells)
    if width == 1:
        _warn_of_other_separators(lines, problems)
    rows: list[RawRow] = []
    for row in written:
        count = len(row.cells)
        if count < width or any(row.cells[width:]):
            advice = "Add a | for each empty cell." if count < width else r"In text, write \|."
            message = f"the header has {width} cells, and this row has {count}. {advice}"
            problems.add(row.place, message)
        rows.append(row if count == width else row.only(range(width)))
        check_row_count(rows, most=most_rows)
    return RawTable(header, rows, most_rows=most_rows)
