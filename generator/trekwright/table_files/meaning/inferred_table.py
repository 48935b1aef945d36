"""What a file of tables gives to `loading` and to `import`."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from ...base.markup import plain
from ...base.problems import Mistake, Place, Problem, Problems
from ...values.dice import DICE_IN_TEXT, Dice, find_dice
from ..pipe_table import RawTable
from ..regions.region import Region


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
    has_column_dice: bool = False
    """Each of those headers ends in the dice of its column, as in `Night (d4)`."""
    links: bool = False
    repeats: bool = True
    modifier: str = ""
    addresses: tuple[str, ...] = ()
    """What links in its source call it, apart from its title: Foundry's id, for example."""
    former_names: tuple[str, ...] = ()
    """Ids and titles that it had before it was renamed, which links may still use."""
    links_are_marked: bool = False
    """Its reader marked every link, so no other words are taken for one."""

    @property
    def dice(self) -> Dice | None:
        with suppress(Mistake):
            return None if self.roll is False else find_dice(plain(self.raw.header.cells[0]))
        return None

    @property
    def is_rolled(self) -> bool:
        return self.weights or bool(self.dice)

    @property
    def has_results_down(self) -> bool:
        """Its first column has the results, and the others have their weights or ranges."""
        first = self.raw.header.cells[0]
        return self.weights or bool(self.across and not DICE_IN_TEXT.fullmatch(first))

    @property
    def result_columns(self) -> range:
        if self.has_results_down:
            return range(1)
        return range(1, len(self.raw.header.cells) if self.across else 2)

    @property
    def lines(self) -> range:
        return range(self.raw.header.place.line, max(x.place.line for x in self.raw.rows) + 1)

    @property
    def across_values(self) -> list[str]:
        headers = self.raw.header.cells[1:] if self.across else []
        return [each.rsplit(" (", 1)[0] for each in headers] if self.has_column_dice else headers


@dataclass
class BadTable:
    """A table that could not be read. It keeps its id, so that mending it changes no other."""

    id: str
    title: str
    problems: tuple[Problem, ...] = ()
    lines: range = range(0)
    addresses: tuple[str, ...] = ()
    former_names: tuple[str, ...] = ()
    region: Region | None = None
    """Its cells, if they were found and only their meaning is at fault."""


@contextmanager
def blaming(
    table: BadTable, place: Place, problems: Problems, bad: list[BadTable]
) -> Iterator[None]:
    """Adds the table to `bad` if it has problems, from before or from this block."""
    before = len(problems.errors)
    with problems.at(place):
        yield
    if own := (*table.problems, *problems.errors[before:]):
        bad.append(replace(table, problems=own))
