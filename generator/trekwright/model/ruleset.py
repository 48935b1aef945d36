"""A checked ruleset: what `loading` makes and `engine` reads. Dictionaries are by lower-case id."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ..base.markup import id_key, plain
from ..base.problems import Mistake, Place, quoted, suggestion
from ..document.publishing import Publishing
from ..formula.syntax import Node
from .grids import Example
from .named import Printable
from .pages import Panel
from .tables import Table
from .turn import Trip, Turn
from .variables import Input, Kind, Rule, Variable


@dataclass(kw_only=True, eq=False)
class Ruleset:
    name: str
    sources: list[Path]
    """Its own file, and then those of the rulesets that it extends."""
    place: Place
    title: str
    subtitle: str = ""
    cover: Path | None = None
    logo: Path | None = None
    credit: str = ""
    licence: str = ""
    language: str = "en"
    words: dict[str, str] = field(default_factory=dict)
    rulings: dict[str, str] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    inputs: dict[str, Input] = field(default_factory=dict)
    """Lists and roll tables are here too."""
    rules: dict[str, Rule] = field(default_factory=dict)
    printed: dict[str, Printable] = field(default_factory=dict)
    """Everything that can be printed, in file order."""
    examples: list[Example] = field(default_factory=list)
    sheet: list[str] | None = None
    screen: list[Panel] = field(default_factory=list)
    turn: Turn = field(default_factory=Turn)
    trip: Trip | None = None
    publishing: Publishing = field(default_factory=Publishing)
    files: dict[Path, bytes] = field(default_factory=dict)
    """Each file that it was read from, as it was then."""
    read_as: str = ""
    """What the user said about how to read them."""
    kinds: dict[Node, Kind] = field(default_factory=dict)
    reads: dict[str, frozenset[str]] = field(default_factory=dict)
    """The inputs that each rule, match table or input depends on."""
    helpers: set[str] = field(default_factory=set)
    """The rules that other rules use, directly or through match tables."""

    def varying(self, reads: Iterable[str], given: Collection[str] = ()) -> set[str]:
        """The inputs that are rolled or remembered on the way to these, unless they are given."""
        rolled_with = (self.inputs[key].rolled_with for key in reads if key not in given)
        return {key for each in rolled_with for key in each if self.inputs[key].varies} - set(given)

    def rolled_each_turn(self, reads: Iterable[str], given: Collection[str]) -> set[str]:
        """Those of `varying` that a turn rolls. What is remembered starts from any given value."""
        remembered = {key for key, each in self.inputs.items() if each.previous}
        varying = self.varying(reads, set(given) - remembered)
        return varying if self.turn.rolls is None else varying & {*self.turn.rolls, *remembered}

    def variable(self, name: str) -> Variable:
        key = id_key(name)
        if found := self.inputs.get(key) or self.rules.get(key):
            return found
        ids = [variable.id for variable in (*self.inputs.values(), *self.rules.values())]
        raise Mistake(f"{quoted(plain(name))} is not an input or a rule. {suggestion(name, ids)}")
