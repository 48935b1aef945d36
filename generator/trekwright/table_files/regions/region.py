"""The part of a file that holds one table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...base.markup import plain
from ...base.problems import Place, Problems, quoted
from ..clues.columns import mostly_rolls, span_of
from ..clues.vocabulary import WEIGHT, has_only_words
from ..pipe_table import RawRow


@dataclass
class Region:
    """One table's rows, all of one width, before its columns are given a meaning."""

    header: RawRow | None
    rows: list[RawRow]
    title: str = ""
    note: str = ""
    header_guessed: bool = False
    """Nothing shows for certain whether the first row is a header or a result."""
    over_header: RawRow | None = None
    """A row above the header, with titles for tables that lie side by side."""
    section: str = ""
    """The nearest heading above, apart from the title."""
    sentences: tuple[str, ...] = ()
    """The last few lines of text above it, in its section, nearest first."""
    among_prose: bool = False
    """It is a list in a file that is not just lists, so it may be no table at all."""
    is_markdown_list: bool = False
    """It has a bullet or a number before each item."""
    numbered: bool = False
    """It is a list whose items Markdown shows with numbers."""
    in_article: bool = False
    """It is a pipe table in a note that is mostly prose, so being there is no reason to roll it."""

    @property
    def place(self) -> Place:
        return (self.header or self.rows[0]).place

    @property
    def width(self) -> int:
        return len((self.header or self.rows[0]).cells)

    @property
    def all_rows(self) -> list[RawRow]:
        """The header, if there is one, and the rows."""
        return [self.header, *self.rows] if self.header else self.rows

    @property
    def is_rolled(self) -> bool:
        """Whether the first column looks like rolls, with results beside them."""
        weighted = has_only_words(self.heading(0), WEIGHT)
        return self.width > 1 and not weighted and mostly_rolls(self.column(0))

    def column(self, at: int) -> list[str]:
        return [row.cells[at] for row in self.rows]

    def heading(self, at: int) -> str:
        """A column's header, which is empty if the table has none."""
        return self.header.cells[at] if self.header else ""

    def only(self, columns: Sequence[int]) -> "Region":
        """These columns, without the rows that are empty in them."""
        header = self.header and self.header.only(columns)
        rows = [row for whole in self.rows if (row := whole.only(columns)).filled]
        return replace(self, header=header, rows=rows)


def row_span(row: RawRow) -> tuple[int, int]:
    """The lowest and the highest total in a row's first cell."""
    return span_of(row.cells[:1]) or (0, 0)


def warn_left_out(rows: list[RawRow], problems: Problems) -> None:
    """One warning for rows that belong to no table. A first line alone is the file's own title."""
    if rows and [row.place.line for row in rows] != [1]:
        words = quoted(plain(" ".join(rows[0].cells)))
        more = f" and {len(rows) - 1:,} more of the lines below." if len(rows) > 1 else ""
        problems.warn(rows[0].place, f"left out, as no part of a table: {words}{more}")
