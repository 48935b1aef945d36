"""The part of a file that holds one table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...base.markup import plain
from ...base.problems import Place, Problems, quoted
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


def warn_left_out(rows: list[RawRow], problems: Problems) -> None:
    """One warning for rows that belong to no table."""
    if rows:
        words = quoted(plain(" ".join(rows[0].cells)))
        more = f" and {len(rows) - 1:,} more of the lines below." if len(rows) > 1 else ""
        problems.warn(rows[0].place, f"left out, as no part of a table: {words}{more}")
