"""How long a trip takes."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from ..base.markup import plain
from ..base.problems import Mistake, failure, quoted, reading_arguments, wrong_arguments
from ..engine.evaluator import Evaluator
from ..engine.given import read_situation
from ..engine.travel.course import Leg, plan_course
from ..engine.travel.pacing import LARGEST, Conditions, Pacing
from ..model.ruleset import Ruleset
from ..model.turn import Trip
from ..model.typed import TypedValues
from ..model.variables import Given, Rule
from ..values.choices import Choices
from ..values.kinds import Text, read_number
from ..values.showing import show
from .arrival import Amount, Arrival
from .positions import arrival

_BEFORE_A_SETTING = re.compile(r",(?=\s*[^\W\d]\w*\s*=)")


class TripTime(NamedTuple):
    arrival: Arrival
    day_hours: Fraction
    time_unit: str
    """What a turn is spent in, if that is not hours."""
    totals: list[tuple[Rule, Amount]]


def trip_time(conditions: Conditions, pacing: Pacing, found: Arrival) -> TripTime:
    totals = list(zip(conditions.trip.totals, found.totals, strict=True))
    unit = conditions.evaluator.ruleset.turn.unit
    return TripTime(found, pacing.turn_hours * pacing.per_day, plain(unit), totals)


def read_conditions(ruleset: Ruleset, typed: TypedValues, beneath: Given) -> Conditions:
    """`beneath` holds the inputs that what was typed may replace."""
    if not (trip := ruleset.trip):
        raise failure(
            f"{ruleset.name} does not say how a trip is timed. Give it the keys `trip` and `turn`.",
            ruleset.place,
        )
    evaluator = Evaluator(ruleset)
    situation, given = read_situation(evaluator, typed, beneath)
    if trip.legs.key in given:
        raise wrong_arguments(f"the legs say what {trip.legs.id} is, so it cannot be given.")
    return Conditions(evaluator, trip, situation, frozenset([*given, *beneath]))


def time_trip(
    ruleset: Ruleset, written_legs: Iterable[str], typed: TypedValues
) -> tuple[str, TripTime]:
    """The legs in words, and their time. A leg is `Forest`, `Forest:3` or `Forest:3,road=yes`."""
    conditions = read_conditions(ruleset, typed, {})
    trip = conditions.trip
    with reading_arguments():
        read = [_read_leg(ruleset, trip, each, at) for at, each in enumerate(written_legs, 1)]
    if not read:
        example = plain(trip.legs.options[0].label)
        raise wrong_arguments(f"name at least one leg, such as {example}:3.")
    course = plan_course(conditions, [leg for leg, _ in read], trip.totals)
    course.refuse_if_hopeless()
    in_words = ", ".join(words for _, words in read) + (f" ({plain(trip.unit)})" * bool(trip.unit))
    return in_words, trip_time(conditions, course.pacing, arrival(course, len(trip.totals)))


def _read_leg(ruleset: Ruleset, trip: Trip, written: str, number: int) -> tuple[Leg, str]:
    ground, *settings = _BEFORE_A_SETTING.split(written)
    name, colon, count = ground.rpartition(":")
    if not colon or (isinstance(kind := trip.legs.kind, Choices) and kind.named(Text(ground))):
        name, count = ground, "1"
    length = read_number(count)
    if length is None or not Fraction(1, 10**6) <= length <= LARGEST:
        raise Mistake(
            f"in {quoted(written)}, a length belongs after the colon: "
            f"a number from 0.000001 to {LARGEST:,}."
        )
    terrain = trip.legs.accept(Text(name.strip()))
    inputs: Given = {trip.legs.key: terrain}
    words = [f"{plain(show(terrain))} {show(length)}"]
    for name, _, value in (setting.partition("=") for setting in settings):
        variable = ruleset.variable(name)
        if variable.key not in ruleset.inputs:
            raise Mistake(f"{variable.id} is a rule, and a leg can set only inputs.")
        if variable.key in inputs:
            raise Mistake(f"in {quoted(written)}, {variable.id} is given twice.")
        if ruleset.turn.hours and variable.key in ruleset.turn.hours.reads:
            raise Mistake(
                f"no leg may set {variable.id}, since the length of a turn depends on it. "
                "Give it for the whole trip, with a space before it in place of the comma."
            )
        inputs[variable.key] = variable.accept(Text(value.strip()))
        words.append(f"{variable.id}={plain(show(inputs[variable.key]))}")
    leg = Leg(tuple(inputs.items()), length, f"{plain(show(terrain))} (leg {number})")
    return leg, " ".join(words)
