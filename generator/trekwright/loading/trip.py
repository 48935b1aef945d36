"""How a trip is timed, by its legs and on a map."""

from collections.abc import Callable
from copy import copy
from fractions import Fraction
from functools import partial
from typing import TypeVar

from ..base.problems import AlreadyReported, Mistake, Place, Problems
from ..base.scalar import Scalar
from ..model.turn import Borders, Trip
from ..model.variables import Given, Input, Rule
from ..values.kinds import Text
from .context import Context, line_of, separate
from .grids import shown_rule, unnamed_rule
from .specs import BordersSpec, InputsSpec, RulesetSpec

_Read = TypeVar("_Read")


def build_trip(context: Context, ruleset_spec: RulesetSpec) -> Trip:
    spec, turn = ruleset_spec.trip, ruleset_spec.turn
    assert spec
    if not (spec.legs and spec.hours):
        raise spec.lacking("a trip needs `legs` (an input) and `hours` (for one unit of a leg).")
    if not (turn and turn.hours):
        raise (turn or spec).lacking("a trip is timed in turns, so `turn` needs `hours`.")
    legs = context.variable(spec.legs)
    if not isinstance(legs, Input):
        raise Mistake(f"{legs.id} is a rule, and legs name an input's values.", spec.legs.place)
    delay = unnamed_rule(context, spec.delay) if spec.delay else None
    trip = Trip(legs, line_of(spec.unit), unnamed_rule(context, spec.hours), delay)
    optional = partial(_unless_outdated, context, bool(ruleset_spec.maps))

    def terrain_input(name: Scalar | None) -> Input | None:
        return optional(name.place, partial(_like_legs, legs, name)) if name else None

    borders = spec.borders
    totals = (optional(x.place, partial(shown_rule, name=x)) for x in separate(spec.totals))
    on_maps = (optional(x[0].place, partial(read_inputs, spec=[x])) for x in spec.on_maps)
    return trip._replace(
        totals=tuple(filter(None, totals)),
        leaving=terrain_input(spec.leaving),
        beside=terrain_input(spec.beside),
        borders=optional(borders.place, partial(_borders, borders)) if borders else None,
        on_maps={key: value for each in on_maps for key, value in (each or {}).items()},
    )


def _unless_outdated(
    context: Context, has_maps: bool, place: Place, read: Callable[[Context], _Read]
) -> _Read | None:
    """An inherited key may name what house rules have removed. It is then left out."""
    if place.file == context.ruleset.place.file:
        with context.problems.at(place):
            return read(context)
        return None
    own = copy(context)
    own.problems, own.formulas = Problems(), []
    with own.problems.at(place):
        found = read(own)
        if not own.problems.count:
            return found
    for problem in own.problems.errors if has_maps else ():
        context.problems.warn(place, f"house rules leave this key with no use: {problem.message}")
    return None


def named_input(context: Context, name: Scalar) -> Input:
    variable = context.variable(name)
    if not isinstance(variable, Input):
        raise Mistake(f"{variable.id} is a rule, and an input is needed here.", name.place)
    if variable.key in context.broken:
        raise AlreadyReported
    return variable


def read_inputs(context: Context, spec: InputsSpec) -> Given:
    given: Given = {}
    for name, written in spec:
        with context.problems.at(written.place):
            each = named_input(context, name)
            given[each.key] = each.accept(Text(line_of(written)))
    return given


def _like_legs(legs: Input, name: Scalar, context: Context) -> Input:
    """An input that can be given any terrain."""
    other = named_input(context, name)
    if other is legs:
        raise Mistake(f"{legs.id} is the hex entered. Add an input with `values: {legs.id}`.")
    for option in legs.options:
        other.accept(option.value)
    return other


def _borders(spec: BordersSpec, context: Context) -> Borders:
    if not spec.marks:
        raise spec.lacking("`borders` needs `marks`: the input that is given a border's marks.")
    marks = named_input(context, spec.marks)
    counts = [Fraction(count) for count in range(len(marks.options))]
    if marks.varies or marks.counts_days or [each.value for each in marks.options] != counts:
        message = f"{marks.id} is given a count of marks, so it needs values such as 0..3."
        raise Mistake(message, spec.marks.place)

    def formula(source: Scalar | None) -> Rule | None:
        return unnamed_rule(context, source) if source else None

    return Borders(marks, formula(spec.gain), formula(spec.fade))
