"""How long a trip takes."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from ..base.markup import plain
from ..base.problems import failure, reading_arguments, wrong_arguments
from ..engine.evaluator import Evaluator
from ..engine.given import read_situation
from ..model.ruleset import Ruleset
from ..model.typed import TypedValues
from .arrival import Arrival, arrival
from .course import Leg, plan_course, read_leg


class TripTime(NamedTuple):
    legs: list[Leg]
    unit: str
    day_hours: Fraction
    arrival: Arrival


def time_trip(ruleset: Ruleset, written_legs: Iterable[str], typed: TypedValues) -> TripTime:
    """Each leg is written as `Forest` or `Forest:3`."""
    if not (trip := ruleset.trip):
        raise failure(
            f"{ruleset.name} does not say how a trip is timed. Give it the keys `trip` and `turn`.",
            ruleset.place,
        )
    with reading_arguments():
        legs = [read_leg(trip, each) for each in written_legs]
    if not legs:
        example = plain(trip.legs.options[0].label)
        raise wrong_arguments(f"name at least one leg, such as {example}:3.")
    evaluator = Evaluator(ruleset)
    situation, given = read_situation(evaluator, typed)
    if trip.legs.key in given:
        raise wrong_arguments(f"the legs say what {trip.legs.id} is, so it cannot be given.")
    course = plan_course(evaluator, trip, legs, situation, given)
    return TripTime(legs, trip.unit, course.day_hours, arrival(course))
