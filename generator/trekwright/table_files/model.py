"""What is found in a file of tables, and what a user may say about it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ..base.problems import Place
from .pipe_table import RawRow, RawTable


@dataclass
class Sheet:
    """Cells as they lie in a file, blank rows included."""

    rows: list[RawRow]
    name: str = ""
    hidden: bool = False


@dataclass
class Block:
    """Rows of one width that belong together, before they are given a meaning."""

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

    def column(self, at: int) -> list[str]:
        return [row.cells[at] for row in self.rows]

    def heading(self, at: int) -> str:
        return self.header.cells[at] if self.header else ""

    def only(self, columns: Sequence[int]) -> "Block":
        """These columns, without the rows that are empty in them."""
        header = self.header and picked(self.header, columns)
        rows = [row for whole in self.rows if filled(row := picked(whole, columns))]
        return replace(self, header=header, rows=rows)


def filled(row: RawRow) -> int:
    return sum(map(bool, row.cells))


def picked(row: RawRow, columns: Iterable[int]) -> RawRow:
    return RawRow([row.cells[at] if at < len(row.cells) else "" for at in columns], row.place)


@dataclass
class InferredTable:
    """A table in a ruleset's own terms: dice head its first column, and cells are Markdown."""

    id: str
    title: str
    raw: RawTable
    note: str = ""
    roll: bool | None = None
    """False for a list whose first header would be taken for dice."""
    across: str = ""
    """The id of an input whose values are the headers after the dice."""

    @property
    def across_values(self) -> list[str]:
        return self.raw.header.cells[1:] if self.across else []
