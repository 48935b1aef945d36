"""Inputs and rules: the things that have a value."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Final, Literal, NamedTuple

from ..base.problems import Mistake
from ..formula.operators import described
from ..formula.syntax import Name, Node
from ..values.choices import Choices
from ..values.kinds import NA, Row, Text, Value, read_given
from ..values.matching import Matcher
from ..values.showing import CLOCK, show
from .flowers import Flower
from .named import Named

NUMBER: Final = "number"

Kind = Choices | Literal["number"] | None
"""What is known about a value before any is worked out: it is one of these rows, or a number."""


def matcher_for(subject: str, kind: Kind) -> Matcher:
    return Matcher(subject, kind if isinstance(kind, Choices) else None, kind == NUMBER)


@dataclass(kw_only=True, eq=False)
class Variable(Named):
    """Something that has a value, and can be given another."""

    kind: Kind = None
    unit: str = ""

    def accept(self, value: Value) -> Value:
        """The value that this takes when it is given `value`."""
        if isinstance(self.kind, Choices):
            return value if value is NA else self.kind.row(value)
        if isinstance(value, Text):
            clock = re.fullmatch(r"(-?)([0-9]{1,9}):([0-5][0-9])", value.text)
            if clock and self.unit == CLOCK:
                return (int(clock[2]) + Fraction(int(clock[3]), 60)) * (-1 if clock[1] else 1)
            value = read_given(value.text, value.source)
        if self.kind == NUMBER:
            number = value.reading if isinstance(value, Row) else value
            if number is not NA and not isinstance(number, Fraction):
                raise Mistake(f"{self.id} takes a number such as 2 or 0.5, not {described(value)}.")
            return number
        return value


class Option(NamedTuple):
    """A value that an axis shows, with its label as the ruleset wrote it."""

    value: Value
    label: str


@dataclass(kw_only=True, eq=False)
class Input(Variable):
    options: list[Option]
    default: Value
    rolled_table: bool = False
    roll: "Rule | None" = None
    """Gives the dice that roll it."""
    flower: "Flower | None" = None
    previous: str = ""
    """The key of the input or rule whose value in the turn before this holds."""
    counts_days: bool = False
    """It moves on to its next value with each day of travel."""
    rolled_with: frozenset[str] = frozenset()
    """If it varies: its own key, and those of the inputs on which its chances depend."""

    @property
    def varies(self) -> bool:
        return bool(self.rolled_table or self.roll or self.flower or self.previous)

    @property
    def is_rolled(self) -> bool:
        """Whether dice alone decide it, with no memory of the turn before."""
        return bool(self.rolled_table or self.roll)

    def after_days(self, start: Value, days: int) -> Value:
        """The value of an input that counts days. After its last value comes its first."""
        values = [option.value for option in self.options]
        if start not in values:
            raise Mistake(f"{self.id} counts days, and {show(start)} is not one of its values.")
        return values[(values.index(start) + days) % len(values)]

    def as_rule(self) -> "Rule":
        """A rule whose value is simply this input's."""
        formula, reads = Name(self.key, self.id), frozenset([self.key])
        return Rule(id=self.id, title=self.title, place=self.place, formula=formula, reads=reads)

    def option(self, value: Value) -> Option:
        """A value with its label, even one that is not among the options."""
        listed = (option for option in self.options if option.value == value)
        return next(listed, None) or Option(value, show(value, unit=self.unit))


@dataclass(kw_only=True, eq=False)
class Rule(Variable):
    formula: Node
    step: Fraction | None = None
    rulings: frozenset[str] = frozenset()
    label: str = ""
    pips: bool = False
    signed: bool = False
    reads: frozenset[str] = frozenset()
    """The inputs that it depends on."""
    as_written: bool = False
    """True for a table's cell that a grid shows directly."""

    def shown(self, value: Value) -> str:
        return show(value, self.step, self.unit, self.signed)


Given = dict[str, Value]
