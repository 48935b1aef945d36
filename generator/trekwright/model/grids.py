"""Grids and examples, which both try rules over combinations of inputs."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..base.problems import Place
from ..values.matching import MatchColumns
from .named import Printable
from .variables import Given, Option, Rule, Variable


class Axis(NamedTuple):
    variable: Variable
    options: list[Option]


class Tint(NamedTuple):
    position: int
    """Which of the rules shown decides it."""
    levels: MatchColumns
    meanings: list[str]


@dataclass(kw_only=True, eq=False)
class Grid(Printable):
    each: list[Axis]
    rows: list[Axis]
    columns: list[Axis]
    given: list[Axis]
    """Each with the one option that it is fixed to."""
    show: list[Rule]
    subtitle: str = ""
    subtitle_values: dict[str, Rule] = field(default_factory=dict)
    facts: list[Rule] = field(default_factory=list)
    marker: list[Rule] = field(default_factory=list)
    tint: Tint | None = None

    @property
    def axes(self) -> list[Axis]:
        return [*self.each, *self.rows, *self.columns]

    @property
    def rules(self) -> list[Rule]:
        """Every one of which it prints a value."""
        return [*self.show, *self.facts, *self.marker, *self.subtitle_values.values()]


class Expectation(NamedTuple):
    rule: Rule
    shown: str
    place: Place


@dataclass(kw_only=True, eq=False)
class Example:
    place: Place
    given: Given
    over: list[Axis]
    expect: list[Expectation]
    holds: Rule | None
    inherited: bool = False
