"""The three kinds of table: lists, roll tables and match tables."""

import math
from bisect import bisect
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..base.problems import Place
from ..values.choices import Choices
from ..values.dice import Dice
from ..values.kinds import Cell, Row
from ..values.matching import MatchColumns
from ..values.ranges import Totals
from .named import Printable

if TYPE_CHECKING:
    from .variables import Rule


class PrintedRow(NamedTuple):
    cells: list[str]
    place: Place
    rulings: frozenset[str]
    icon: str
    group: str
    ranges: tuple[Totals, ...] = ()
    """The totals in a roll table's first column."""
    then: tuple[str, ...] = ()
    """The names in a roll table's column of links."""


@dataclass(kw_only=True, eq=False)
class Table(Printable):
    rulings: frozenset[str]
    header: list[str]
    body: list[PrintedRow]
    """The header and body hold only the columns that print."""
    secret_columns: frozenset[str] = frozenset()
    """The ids of the columns that players do not see."""


@dataclass(kw_only=True, eq=False)
class ListTable(Table):
    choices: Choices


@dataclass(frozen=True, eq=False)
class Entry:
    """A line of a roll table."""

    ranges: tuple[Totals, ...]
    row: Row
    place: Place
    then: tuple[str, ...] = ()
    """The names of the tables to roll on next."""
    written: str = ""
    """The result's own cell. The row may be shared with other lines, or come from a list."""

    @property
    def label(self) -> str:
        return ", ".join(map(str, self.ranges))


Face = tuple[Totals, Entry]


@dataclass(frozen=True, eq=False)
class RollColumn:
    id: str
    """The table's id, or `<table>-<value>` under `across`."""
    title: str
    dice: Dice
    entries: list[Entry]

    @cached_property
    def faces(self) -> list[Face]:
        return [(totals, entry) for entry in self.entries for totals in entry.ranges]

    @cached_property
    def stretched_faces(self) -> list[Face]:
        """Ascending faces that hold every number, for a roll with a modifier.

        A total past an end takes the end row. One in a gap, as 17 is with a d66, takes the nearest
        row, and of two that are as near, the one written first.
        """
        order = {entry: at for at, entry in enumerate(self.entries)}
        ascending = sorted(self.faces, key=lambda face: _start(face[0]))
        highs: list[int] = []
        for (below, lower), (above, upper) in pairwise(ascending):
            assert below.high is not None
            assert above.low is not None
            highs.append((below.high + above.low - (order[upper] < order[lower])) // 2)
        lows = [None, *(high + 1 for high in highs)]
        return [
            (Totals(low, high), entry)
            for low, high, (_, entry) in zip(lows, [*highs, None], ascending, strict=True)
        ]

    @cached_property
    def _starts(self) -> list[float]:
        return [_start(totals) for totals, _ in self.stretched_faces]

    @cached_property
    def _labels(self) -> dict[str, list[str]]:
        labels: dict[str, list[str]] = {}
        for entry in self.entries:
            labels.setdefault(entry.row.key, []).append(entry.label)
        return labels

    def nearest_entry(self, total: int) -> Entry:
        return self.stretched_faces[bisect(self._starts, total) - 1][1]

    def entry(self, total: int) -> Entry | None:
        nearest = self.nearest_entry(total)
        return nearest if any(totals.holds(total) for totals in nearest.ranges) else None

    def totals_of(self, row: Row) -> str:
        return ", ".join(self._labels.get(row.key, ()))


def _start(totals: Totals) -> float:
    return -math.inf if totals.low is None else totals.low


class Link(NamedTuple):
    table: str
    """The key of a roll table."""
    column: int | None
    """None if the table's `across` chooses it when the link is rolled."""


class Wording(NamedTuple):
    """A cell's text, with `values.link_text.MARK` in place of each of its links."""

    text: str
    links: tuple[Link, ...] = ()


@dataclass(kw_only=True, eq=False)
class RollTable(Table):
    dice: Dice
    """Those that head the first column. A column of results may have its own."""
    choices: Choices
    columns: list[RollColumn]
    """One, or one for each header under `across`."""
    chances: bool
    across: str = ""
    across_columns: MatchColumns | None = None
    dice_chosen_for: tuple[str, ...] = ()
    """If `across` chooses only the dice, the name of each column. All have the same entries."""
    has_results_down: bool = False
    """Its first column has the results, and each column under `across` has their ranges."""
    has_weights: bool = False
    modifier: "Rule | None" = None
    repeats: bool = True

    has_links_in_text: bool = False
    wordings: dict[tuple[str, bool], Wording] = field(default_factory=dict)
    """For each cell that links change, by its text and by whether it is a result."""
    links_header: str = ""
    links_named: dict[str, Link] = field(default_factory=dict)
    """What each name in the column of links leads to."""

    @property
    def has_links(self) -> bool:
        return bool(self.wordings or self.links_named)

    @property
    def prints_across(self) -> bool:
        """Whether each of its columns is a column on the page."""
        return bool(self.across) and not self.dice_chosen_for

    def faces(self, column: RollColumn) -> list[Face]:
        return column.stretched_faces if self.modifier else column.faces

    def entry_chances(self, column: RollColumn, modifier: int = 0) -> dict[Entry, Fraction]:
        """The chance of each line that can come up."""
        dice, chances = column.dice.plus(modifier), dict[Entry, Fraction]()
        for totals, entry in self.faces(column):
            if chance := dice.chance(totals):
                chances[entry] = chances[entry] + chance if entry in chances else chance
        return chances

    @cached_property
    def has_several_dice(self) -> bool:
        return any(column.dice != self.dice for column in self.columns)

    def wording(self, text: str, is_result: bool = False) -> Wording:
        return self.wordings.get((text, is_result)) or Wording(text)

    def wordings_of(self, entry: Entry) -> list[Wording]:
        """That of its result, and then one for each of its row's details."""
        result = self.wordings.get((entry.written, True)) or self.wording(entry.row.name, True)
        return [result, *(self.wording(detail.text) for detail in entry.row.details)]

    def links_after(self, line: Entry | PrintedRow) -> list[Link]:
        return [self.links_named[name] for name in line.then if name in self.links_named]

    def links_of(self, entry: Entry) -> list[Link]:
        """Those in its text, and then those in the column of links."""
        if not self.has_links:
            return []
        in_text = (link for wording in self.wordings_of(entry) for link in wording.links)
        return [*in_text, *self.links_after(entry)]


class MatchRow(NamedTuple):
    row: Row
    across: list[Cell]


@dataclass(kw_only=True, eq=False)
class MatchTable(Table):
    subjects: list[str]
    subject_columns: list[int]
    choices: Choices
    rows: list[MatchRow]
    pick: Literal["first", "lowest", "highest"]
    pick_column: str
    columns: MatchColumns | None = None
    across: str = ""
    across_columns: MatchColumns | None = None

    @property
    def prints_across(self) -> bool:
        return bool(self.across)
