"""A hex flower: a random table that remembers its last result."""

from dataclasses import dataclass

from ..values.choices import Choices
from ..values.dice import Dice
from ..values.kinds import Row
from .named import Printable
from .tables import Entry


@dataclass(kw_only=True, eq=False)
class Flower(Printable):
    hexes: list[Row]
    called: list[str]
    """The name or alias by which each hex asked for its row."""
    choices: Choices
    start: int
    dice: Dice
    moves: list[tuple[Entry, str]]
    edges: dict[tuple[int, str], int]
    rulings: frozenset[str]

    def move(self, total: int) -> str:
        return next(m for entry, m in self.moves if any(t.holds(total) for t in entry.ranges))
