"""The three kinds of table: lists, roll tables and match tables."""

import math
from bisect import bisect
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import Literal, NamedTuple

from ..base.problems import Place
from ..values.choices import Choices
from ..values.dice import Dice
from ..values.kinds import Cell, Row
from ..values.matching import MatchColumns
from ..values.ranges import Totals
from .named import Printable


class PrintedRow(NamedTuple):
    cells: list[str]
    rulings: frozenset[str]
    icon: str
    group: str


@dataclass(kw_only=True, eq=False)
class Table(Printable):
    rulings: frozenset[str]
    header: list[str]
    body: list[PrintedRow]
    """The header and body hold only the columns that print."""


@dataclass(kw_only=True, eq=False)
class ListTable(Table):
    choices: Choices


@dataclass(frozen=True)
class Entry:
    """A line of a roll table."""

    ranges: tuple[Totals, ...]
    row: Row
    place: Place
    links: tuple[str, ...] = ()
    """The keys of the roll columns to roll on next."""

    @property
    def label(self) -> str:
        return ", ".join(map(str, self.ranges))


@dataclass(frozen=True)
class RollColumn:
    id: str
    """The table's id, or `<table>-<value>` under `across`."""
    title: str
    entries: list[Entry]

    @cached_property
    def _ascending(self) -> list[tuple[float, Totals, Entry]]:
        starts = (
            (-math.inf if totals.low is None else totals.low, totals, entry)
            for entry in self.entries
            for totals in entry.ranges
        )
        return sorted(starts, key=itemgetter(0))

    @cached_property
    def _labels(self) -> dict[str, list[str]]:
        labels: dict[str, list[str]] = {}
        for entry in self.entries:
            labels.setdefault(entry.row.key, []).append(entry.label)
        return labels

    def entry(self, total: int) -> Entry | None:
        _, totals, entry = self._ascending[bisect(self._ascending, total, key=itemgetter(0)) - 1]
        return entry if totals.holds(total) else None

    def totals_of(self, row: Row) -> str:
        return ", ".join(self._labels.get(row.key, ()))


@dataclass(kw_only=True, eq=False)
class RollTable(Table):
    dice: Dice
    choices: Choices
    columns: list[RollColumn]
    """One, or one for each header under `across`."""
    chances: bool
    links_header: str
    across: str = ""
    across_columns: MatchColumns | None = None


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
