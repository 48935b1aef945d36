"""Finished values, ready to be drawn: what `compose` makes and `render` reads.

Text is inline Markdown (see `markup`), except a note's, which is whole Markdown.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from ..base.direction import direction_of_language, direction_of_text
from ..base.problems import Place
from ..values.ranges import Totals
from .maps import RegionMap
from .publishing import Publishing
from .rulings import Rulings, in_order
from .titled import Titled as Titled
from .turn import PlayableTurn


class Link(NamedTuple):
    roll: str
    """The id of a Roll. In a cell, that of the table or column that the link names."""
    table: str
    """The id of the table that prints it."""
    title: str


class Cell(NamedTuple):
    text: str
    rulings: Rulings = ()
    dice: str = ""
    """The totals that roll this row or column, on an axis that is a roll table."""
    chance: Fraction | None = None
    icon: str = ""
    """The name of a shipped icon."""
    pips: int = 0
    """A small count that may be drawn as that many squares."""
    tint: int = 0
    """From 0, no tint, to 4, the darkest."""
    links: tuple[Link, ...] = ()
    """The roll tables that the text refers to."""
    marked: str = ""
    """If it has links, the text with `values.link_text.MARK` in place of each one's title."""


class Column(NamedTuple):
    label: str
    kind: Literal["name", "dice", "figure", "text", "chance"]
    over: tuple[Cell, ...] = ()
    """The values of a grid's column axes. Neighbours that share them make up one grid cell."""


class Row(NamedTuple):
    cells: tuple[Cell, ...]
    starts_group: bool = False


class Fact(NamedTuple):
    """A row under a grid, with one cell for each of its grid cells."""

    label: str
    cells: tuple[Cell, ...]


class Insert(NamedTuple):
    """Which of a grid's swap-in copies this is. Each line is a label and a text for every copy."""

    number: int
    lines: tuple[tuple[str, tuple[str, ...]], ...]


@dataclass(frozen=True, kw_only=True)
class Table(Titled):
    """A table of the ruleset, or one grid."""

    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    name_columns: int
    """How many of the first columns say which row this is."""
    subtitle: str = ""
    """What a grid takes as given."""
    assumed: str = ""
    """The last sentence of `note`, if that says what else the grid holds still."""
    over_titles: tuple[str, ...] = ()
    """The names of a grid's column axes."""
    legend: tuple[tuple[str, str], ...] = ()
    """The labels of a grid's values, each with its meaning."""
    variant: str = ""
    """Which value of a grid's `each` this is."""
    insert: Insert | None = None
    facts: tuple[Fact, ...] = ()
    tints: tuple[tuple[int, str], ...] = ()
    """Each tint with its meaning."""
    nested: bool = False
    """The rows are every combination of the name columns, so a repeated name may be left out."""
    to_write_on: bool = False
    is_chart: bool = False
    """A name and then many short figures in each row, under labels that are best turned."""

    @property
    def heading(self) -> str:
        return f"{self.title}: {self.variant}" if self.variant else self.title

    def groups(self) -> Iterator[range]:
        """The positions of the columns, with those of one grid cell together."""
        positions = range(len(self.columns))
        for _, run in groupby(positions, lambda at: self.columns[at].over or at):
            members = list(run)
            yield range(members[0], members[-1] + 1)

    def cited(self) -> Rulings:
        lines = (*(row.cells for row in self.rows), *(fact.cells for fact in self.facts))
        cells = {cell.rulings for line in lines for cell in line}
        return in_order([self.rulings, *cells])


@dataclass(frozen=True, kw_only=True)
class Note(Titled):
    text: str
    pictures: dict[str, Path] = field(default_factory=dict)
    """The file of each picture, by its address in the text."""


@dataclass(frozen=True, kw_only=True)
class HexMap(Titled):
    """Blank hexes to draw on."""

    columns: int
    rows: int
    boxes: int
    """How many boxes to tick there are on each border."""


class Hex(NamedTuple):
    number: int
    name: Cell
    column: int
    height: int
    """From the centre, in columns to the right and half hexes up."""
    leads_to: dict[str, int]
    """The hex that each move of the flower's key reaches."""
    exceptions: tuple[str, ...]
    """The moves that do not go where they usually would."""
    details: tuple[tuple[str, str], ...] = ()
    """The other cells of its row in the flower's list, each with its header."""


class Move(NamedTuple):
    direction: str
    """N, NE, SE, S, SW, NW or stay."""
    label: str
    dice: str
    chance: Fraction


@dataclass(frozen=True, kw_only=True)
class Flower(Titled):
    hexes: tuple[Hex, ...]
    start: int
    dice: str
    moves: tuple[Move, ...]

    def cited(self) -> Rulings:
        return in_order([self.rulings, *(each.name.rulings for each in self.hexes)])


Block = Table | Note | Flower | HexMap | RegionMap


class SharedMap(NamedTuple):
    """A map that is not secret, for a VTT in which the GM and the players look at one picture."""

    whole: RegionMap
    for_players: RegionMap
    key: Table | None


class Panel(NamedTuple):
    title: str
    blocks: tuple[Block, ...]
    place: Place
    may_continue: bool = False
    """What does not fit goes on a further panel, since no author chose just this content."""


class GridData(NamedTuple):
    """A grid as one line for each cell."""

    id: str
    header: tuple[str, ...]
    lines: list[tuple[str, ...]]


class DataCell(NamedTuple):
    text: str
    links: tuple[str, ...] = ()
    """The id of a table or a column, for each `values.link_text.MARK` in the text."""


class TableData(NamedTuple):
    """A roll table as lines, each of which starts with its totals."""

    id: str
    title: str
    note: str
    header: tuple[str, ...]
    lines: list[tuple[DataCell, ...]]
    across: str
    remembers: bool
    """What it is across is its own result of the turn before."""
    has_column_dice: bool
    """Each header after the first ends in the dice of its column."""
    modifier: int
    repeats: bool


class MarkedResult(NamedTuple):
    """A result's texts with `values.link_text.MARK` where the results of its links belong."""

    name: str
    details: tuple[tuple[str, str], ...]
    link_count: int
    """The marks stand for this many of the result's first links, in order."""


class RollResult(NamedTuple):
    totals: Totals
    weight: int
    """How many outcomes of the dice give it. 0 for a row that only a modifier reaches."""
    name: str
    details: tuple[tuple[str, str], ...]
    """The row's other cells that are not empty, each with its header."""
    rulings: Rulings = ()
    links: tuple[Link, ...] = ()
    """What to roll on: first the links in its text, which shows their titles, and then others."""
    marked: MarkedResult | None = None
    """It is there if the text has links."""
    typed: str = ""
    """The name as the ruleset has it, if links make that differ."""
    hex: int = 0
    """The hex that a flower's move reaches."""
    move: str = ""
    """The name of that move, such as NE."""


@dataclass(frozen=True, kw_only=True)
class Roll(Titled):
    """Something to roll in a VTT: a roll table, a column of one, or a flower's hex."""

    block: str
    """The id of the table or flower that it belongs to."""
    dice: str
    formula: str
    results: tuple[RollResult, ...]
    header: str = ""
    """What the table calls its results."""
    repeats: bool = True


class PlayableColumn(NamedTuple):
    roll: Roll
    """Its dice have no modifier, and its links name a whole table or one column."""
    lines: tuple[int, ...]
    """For each result, its line of the table. A line with several ranges has several results."""
    options: tuple[int, ...]
    """For each result, its option, if the table is a question."""
    ways: tuple[tuple[int, int, int], ...]
    """If no row may repeat: each run of totals, from and to, with the ways to roll one of them."""


class PlayableTable(NamedTuple):
    """A roll table for the scripts, which have current inputs. Steps are in the turn's program."""

    id: str
    title: str
    columns: tuple[PlayableColumn, ...]
    column_step: int | None
    """It gives a column's position. Without it, each column is rolled by its own name."""
    modifier_step: int | None
    question: int | None
    """The position of the question whose options are its rows."""
    is_of_turn: bool
    """A turn may roll it, as a question or through links."""

    def results(self) -> Iterator[RollResult]:
        return (result for column in self.columns for result in column.roll.results)

    @property
    def has_links_in_text(self) -> bool:
        return any(result.marked for result in self.results())


@dataclass(frozen=True, kw_only=True)
class Document:
    """One edition of one ruleset, with everything that any format shows of it."""

    name: str
    place: Place
    folders: tuple[Path, ...]
    """Where its pictures may be."""
    title: str
    credit: str
    licence: str
    language: str
    words: dict[str, str]
    rulings: Rulings
    sheet: tuple[Block, ...]
    screen: tuple[Panel, ...] = ()
    """The panels that the ruleset chose, or else one group of everything."""
    panels_chosen: bool = False
    grids: tuple[GridData, ...]
    tables: tuple[TableData, ...] = ()
    rolls: tuple[Roll, ...] = ()
    flowers: tuple[Flower, ...] = ()
    """Every one, whether or not it prints."""
    maps: tuple[RegionMap, ...] = ()
    """Every one, whether or not it prints."""
    shared_maps: tuple[SharedMap, ...] = ()
    publishing: Publishing = field(default_factory=Publishing)
    turn: PlayableTurn
    playable_tables: tuple[PlayableTable, ...] = ()
    subtitle: str = ""
    players: bool = False
    """Everything secret was left out."""
    cover: Path | None = None
    logo: Path | None = None

    @property
    def direction(self) -> str:
        """It is "rtl" if its language or its title is written from right to left, else "ltr"."""
        own = direction_of_language(self.language), direction_of_text(self.title)
        return "rtl" if "rtl" in own else "ltr"
