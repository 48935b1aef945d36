"""The files of a set, each with the tables that it gave."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from ...base.problems import Place, Problems
from ..meaning.inferred_table import BadTable, InferredTable


@dataclass
class SourceFile:
    path: PurePosixPath
    """Within the set's folder."""
    place: Place
    tables: list[InferredTable] = field(default_factory=list)
    bad: list[BadTable] = field(default_factory=list)
    """One with no id holds the problems for which no one table is to blame."""
    problems: Problems = field(default_factory=Problems)
    """All that reading it gave, warnings too."""
    text: str = ""
    """If it may be a note, to whose blocks links can lead."""

    @property
    def every(self) -> list[InferredTable | BadTable]:
        """The good tables, and the bad ones that have an id."""
        return [*self.tables, *(each for each in self.bad if each.id)]
