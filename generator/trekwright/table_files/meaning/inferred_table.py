"""What a file of tables gives to `loading` and to `import`."""

from dataclasses import dataclass

from ..pipe_table import RawTable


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
    remembers: bool = False
    """In each turn, that input is this table's result of the turn before."""
    weights: bool = False
    """The results come first, and the other columns hold their weights."""

    @property
    def across_values(self) -> list[str]:
        return self.raw.header.cells[1:] if self.across else []
