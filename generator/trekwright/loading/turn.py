"""A turn of travel, and the details of a published module."""

import re

from ..base.problems import Mistake, Problems, quoted
from ..base.scalar import Scalar
from ..document.publishing import Publishing
from ..model.turn import Trip, Turn
from ..model.variables import Input
from .context import Context, line_of
from .forms import whole_number
from .grids import separate, shown_rule, unnamed_rule
from .specs import FoundrySpec, TripSpec, TurnSpec


def build_turn(context: Context, spec: TurnSpec | None) -> Turn:
    turn = Turn(title=line_of(spec.title if spec else None) or context.ruleset.words["turn"])
    if not spec:
        return turn
    for name in separate(spec.show):
        with context.problems.at(name.place):
            turn.show.append(shown_rule(context, name))
    for name in separate(spec.almanac):
        with context.problems.at(name.place):
            turn.almanac.append(shown_rule(context, name))
    if spec.hours:
        with context.problems.at(spec.hours.place):
            turn.hours = unnamed_rule(context, spec.hours)
    if spec.per_day:
        with context.problems.at(spec.per_day.place):
            turn.per_day = whole_number(spec.per_day, most=24)
    if spec.roll is not None:
        turn.rolls = []
        for name in separate(spec.roll):
            with context.problems.at(name.place):
                turn.rolls.append(_rolled(context, name))
    return turn


def _rolled(context: Context, name: Scalar) -> str:
    variable = context.variable(name)
    if variable.key not in context.varying:
        raise Mistake(
            f"{variable.id} cannot be rolled. Name a roll table, an input that is dice, "
            "or the list that a flower is `of`."
        )
    return variable.key


def build_trip(context: Context, spec: TripSpec, turn: TurnSpec | None) -> Trip:
    if not (spec.legs and spec.hours):
        raise spec.lacking("a trip needs `legs` (an input) and `hours` (for one unit of a leg).")
    if not (turn and turn.hours):
        raise (turn or spec).lacking("a trip is timed in turns, so `turn` needs `hours`.")
    legs = context.variable(spec.legs)
    if not isinstance(legs, Input):
        raise Mistake(f"{legs.id} is a rule, and legs name an input's values.", spec.legs.place)
    delay = unnamed_rule(context, spec.delay) if spec.delay else None
    return Trip(legs, line_of(spec.unit), unnamed_rule(context, spec.hours), delay)


def read_publishing(spec: FoundrySpec | None, problems: Problems) -> Publishing:
    if not spec:
        return Publishing()
    forms = (
        (spec.id, r"[a-z0-9]+(-[a-z0-9]+)*", "an id of lower-case letters, digits and hyphens"),
        (spec.version, r"[0-9]+(\.[0-9]+)*", "a version such as 1.2.0"),
        *(
            (address, r"https?://\S+", "a web address")
            for address in (spec.url, spec.manifest, spec.download)
        ),
    )
    for value, form, wanted in forms:
        if value and not re.fullmatch(form, line_of(value)):
            problems.add(value.place, f"{quoted(value.text)} is not {wanted}.")
    return Publishing(
        id=line_of(spec.id),
        version=line_of(spec.version) or Publishing().version,
        authors=tuple(map(line_of, spec.authors or ())),
        url=line_of(spec.url),
        manifest=line_of(spec.manifest),
        download=line_of(spec.download),
    )
