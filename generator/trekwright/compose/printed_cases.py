"""The situations in which grids and notes print a rule's value."""

from collections.abc import Iterable, Iterator

from ..engine.situation import Situation
from ..model.grids import Axis, Grid
from ..model.named import Printable
from ..model.pages import Note
from ..model.variables import Given, Rule
from .cases import cases, narrowed, values_of


def cases_printed(
    things: Iterable[Printable], rule: Rule, defaults: Situation, fixed: Given
) -> Iterator[Situation]:
    for thing in things:
        for rules, axes in _printed_along(thing, fixed):
            if any(_is_same(rule, each) for each in rules):
                yield from (defaults.given(values_of(case)) for case in cases(axes))


def _printed_along(thing: Printable, fixed: Given) -> list[tuple[Iterable[Rule], list[Axis]]]:
    """The rules that a thing prints, with the axes along which it prints them."""
    if isinstance(thing, Note):
        return [(thing.values.values(), [])]
    if not isinstance(thing, Grid):
        return []
    copies = [*thing.given, *(narrowed(axis, fixed) for axis in thing.each)]
    return [
        (thing.show, [*copies, *thing.rows, *thing.columns]),
        (thing.facts, [*copies, *thing.columns]),
        (thing.subtitle_values.values(), copies),
    ]


def _is_same(rule: Rule, other: Rule) -> bool:
    """Each grid or note that shows a table's cell or an input makes a rule of its own for it."""
    return all(
        getattr(rule, each) == getattr(other, each) for each in ("key", "step", "unit", "signed")
    )
