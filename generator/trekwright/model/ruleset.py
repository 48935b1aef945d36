"""A whole ruleset."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..base.markup import id_key, plain
from ..base.problems import Mistake, Place, quoted, suggestion
from ..document.publishing import Publishing
from ..formula.syntax import Node
from .flowers import Flower
from .grids import Example, Grid
from .maps import Map
from .named import Printable
from .pages import Panel
from .tables import RollTable, Table
from .turn import Trip, Turn
from .variables import Input, Kind, Rule, Variable


class About(NamedTuple):
    """What a ruleset says about itself. None of it changes a result."""

    title: str
    subtitle: str
    credit: str
    licence: str
    language: str
    cover: Path | None = None
    logo: Path | None = None
    publishing: Publishing = Publishing()


class Origin(NamedTuple):
    """What a ruleset was loaded from."""

    rulesets: list[Path]
    """Its own file, and then those of the rulesets that it extends."""
    digests: dict[Path, bytes]
    """A digest of every file that was read, tables and pictures too, as it was then."""
    reading_options: str
    """What the user said about how to read a file of tables."""
    is_set_of_tables: bool = False


@dataclass(frozen=True)
class Analysis:
    """What the loader found out about the formulas, without working any of them out."""

    kinds: dict[Node, Kind] = field(default_factory=dict)
    """What is known about the value of each part of a formula."""
    reads: dict[str, frozenset[str]] = field(default_factory=dict)
    """The inputs that each rule, match table or input depends on."""
    helpers: set[str] = field(default_factory=set)
    """The rules that other rules use, directly or through match tables."""
    lists_gone_over: dict[Node, str] = field(default_factory=dict)
    """For each `lowest`, `highest` and `total`, the key of its list."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Ruleset:
    name: str
    place: Place
    about: About
    origin: Origin
    words: dict[str, str]
    """The fixed words that outputs print, in the ruleset's language."""

    tables: dict[str, Table] = field(default_factory=dict)
    inputs: dict[str, Input] = field(default_factory=dict)
    """Lists and roll tables are here too."""
    rules: dict[str, Rule] = field(default_factory=dict)
    rulings: dict[str, str] = field(default_factory=dict)
    examples: list[Example] = field(default_factory=list)
    turn: Turn = field(default_factory=Turn)
    trip: Trip | None = None
    analysis: Analysis = field(default_factory=Analysis)

    printed: dict[str, Printable] = field(default_factory=dict)
    """Everything that can be printed, in file order."""
    sheet: list[str] | None = None
    screen: list[Panel] = field(default_factory=list)

    @property
    def grids(self) -> list[Grid]:
        return [thing for thing in self.printed.values() if isinstance(thing, Grid)]

    @cached_property
    def roll_tables(self) -> dict[str, RollTable]:
        """Not to be read until every table is built."""
        return {key: table for key, table in self.tables.items() if isinstance(table, RollTable)}

    @property
    def flowers(self) -> dict[str, Flower]:
        return {key: thing for key, thing in self.printed.items() if isinstance(thing, Flower)}

    @property
    def maps(self) -> dict[str, Map]:
        return {key: thing for key, thing in self.printed.items() if isinstance(thing, Map)}

    def day_counters(self, reads: Iterable[str]) -> list[Input]:
        """The inputs that count days, among these and those that decide how they are rolled."""
        behind = {other for key in reads for other in (key, *self.inputs[key].rolled_with)}
        return [each for key, each in self.inputs.items() if each.counts_days and key in behind]

    def varying(self, reads: Iterable[str], given: Collection[str] = ()) -> set[str]:
        """The inputs that are rolled or remembered on the way to these, unless they are given."""
        needed = (self.inputs[key].rolled_with for key in reads if key not in given)
        return {key for each in needed for key in each if self.inputs[key].varies} - set(given)

    def varying_by_turn(self, reads: Iterable[str], given: Collection[str]) -> set[str]:
        """Those of `varying` that a turn changes. What is remembered starts as it is given."""
        remembered = {key for key, each in self.inputs.items() if each.previous}
        return self.varying(reads, set(given) - remembered) & {*self.turn.rolls, *remembered}

    def default_results(self) -> list[Rule]:
        """A turn's results if it names none: what grids show, or else the final rules."""
        shown = {rule.key: rule for grid in self.grids for rule in grid.show}
        final = (rule for key, rule in self.rules.items() if key not in self.analysis.helpers)
        return list(shown.values() or final)

    def variable(self, name: str) -> Variable:
        key = id_key(name)
        if found := self.inputs.get(key) or self.rules.get(key):
            return found
        ids = [variable.id for variable in (*self.inputs.values(), *self.rules.values())]
        raise Mistake(f"{quoted(plain(name))} is not an input or a rule. {suggestion(name, ids)}")
