"""What the parts of the loader share while they build one ruleset."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypedDict

from ..base.markup import as_words, id_key
from ..base.problems import AlreadyReported, Mistake, Place, Problems, quoted, suggestion
from ..base.scalar import Scalar
from ..model.ruleset import Ruleset
from ..model.variables import Rule, Variable
from ..values.choices import Choices
from ..values.matching import split_commas
from .specs import PrintedSpec, TitledSpec


class NamedFields(TypedDict):
    id: str
    title: str
    place: Place


class PrintedFields(NamedFields):
    note: str
    printed: bool
    secret: bool


def line_of(scalar: Scalar | None) -> str:
    return " ".join(scalar.text.split()) if scalar else ""


def separate(names: list[Scalar] | None) -> list[Scalar]:
    """Ids, whether they were written `[a, b]` or `a, b`."""
    return [Scalar(name, each.place) for each in names or () for name in split_commas(each.text)]


def named_fields(label: Scalar, spec: TitledSpec) -> NamedFields:
    title = line_of(spec.title) or as_words(label.text)
    return {"id": label.text, "title": title, "place": label.place}


def printed_fields(label: Scalar, spec: PrintedSpec) -> PrintedFields:
    shown = named_fields(label, spec)
    return {
        **shown,
        "note": line_of(spec.note),
        "printed": spec.print_,
        "secret": spec.secret is True,
    }


class Context:
    """The ruleset so far, whose dictionaries are still being filled, and what is wrong with it."""

    def __init__(self, ruleset: Ruleset, problems: Problems) -> None:
        self.ruleset = ruleset
        self.problems = problems
        self.ids: dict[str, str] = {}
        """The spelling of every table, input and rule, whether or not it could be built."""
        self.varying: set[str] = set()
        """The inputs that are rolled, moved by a flower, or remembered from the turn before."""
        self.broken: set[str] = set()
        """Ids that have a problem, or need one that has. Nothing is computed from them."""
        self.formulas: list[Rule] = []
        """Every formula that has been checked, named or not, each after those that it needs."""

    @contextmanager
    def building(self, key: str, place: Place) -> Iterator[None]:
        before = self.problems.count
        with self.problems.at(place):
            yield
        if self.problems.count > before:
            self.broken.add(key)

    def require(self, name: str, place: Place | None = None) -> str:
        """The key of a table, input or rule."""
        key = id_key(name)
        if key not in self.ids:
            advice = suggestion(name, self.ids.values())
            raise Mistake(f"{quoted(name)} is not a table, an input or a rule. {advice}", place)
        ruleset = self.ruleset
        if not (key in ruleset.tables or key in ruleset.inputs or key in ruleset.rules):
            raise AlreadyReported
        return key

    def variable(self, name: Scalar) -> Variable:
        key = self.require(name.text, name.place)
        if key not in self.ruleset.inputs and key not in self.ruleset.rules:
            raise Mistake(
                f"{name.text} is a match table, and an input or a rule is needed here.", name.place
            )
        return self.ruleset.variable(key)

    def choices(self, name: Scalar) -> Choices:
        kind = self.variable(name).kind
        if not isinstance(kind, Choices):
            raise Mistake(f"{name.text} is not a list. Name a table of named rows.", name.place)
        return kind

    def rulings(self, names: Iterable[Scalar] | None) -> frozenset[str]:
        known = set()
        for scalar in names or ():
            for name in filter(None, map(str.strip, scalar.text.split(","))):
                if id_key(name) in self.ruleset.rulings:
                    known.add(id_key(name))
                else:
                    advice = suggestion(name, self.ruleset.rulings)
                    self.problems.add(scalar.place, f"{quoted(name)} is not in rulings. {advice}")
        return frozenset(known)
