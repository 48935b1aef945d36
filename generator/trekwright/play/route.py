"""The quickest way across a map, through some stops, and how long it takes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from ..base.markup import id_key, plain
from ..base.problems import (
    Mistake,
    failure,
    listed,
    quoted,
    reading_arguments,
    suggestion,
    wrong_arguments,
)
from ..engine.travel.course import Leg, joined, plan_course
from ..engine.travel.map_steps import MapSteps, StepKind
from ..engine.travel.pacing import Conditions, Pacing
from ..engine.travel.walk import Step, Walk
from ..model.maps import Inputs, Map
from ..model.ruleset import Ruleset
from ..model.typed import TypedValues
from ..model.variables import Rule
from ..values.hexes import Address
from ..values.kinds import NA
from .arrival import Amount, Arrival
from .avoiding import read_avoided
from .positions import arrival
from .route_search import RouteSearch
from .route_words import directions, heading, hex_in_words
from .trip import TripTime, read_conditions, trip_time
from .worn_borders import worn_arrival


class Route(NamedTuple):
    map: Map
    in_words: str
    """Its stops and its length."""
    hexes: list[Address]
    """From the first stop to the last."""
    directions: list[str]
    nights: list[Address]
    time: TripTime

    def nights_in_words(self) -> list[str]:
        region = self.map
        return [
            f"Night {day}: {hex_in_words(region, at)}, {plain(region.hexes[at].name)}".rstrip(", ")
            for day, at in enumerate(self.nights, 1)
        ]


class _Crossing(NamedTuple):
    entered: int
    border: frozenset[int]
    kind: StepKind


def plan_route(
    ruleset: Ruleset,
    written_stops: Sequence[str],
    typed: TypedValues,
    avoid: Iterable[str] = (),
    map_id: str | None = None,
) -> Route:
    """With one stop, the route is from the map's `start`."""
    region = chosen_map(ruleset, map_id)
    conditions = read_conditions(ruleset, typed, region.given)
    with reading_arguments():
        stops = [region.find(each) for each in written_stops]
        avoided = read_avoided(region, conditions.trip, avoid)
    if len(stops) == 1 and region.start is not None:
        stops.insert(0, region.start)
    if len(stops) < 2:
        raise wrong_arguments("name at least two stops: places, or hexes such as 0304.")
    steps = MapSteps(region, conditions.trip)
    positions = [steps.positions[stop] for stop in stops]
    search = RouteSearch(conditions, steps, region.scale, avoided, positions)
    crossings: list[_Crossing] = []
    lines = []
    for start, goal in pairwise(positions):
        way = search.way(start, goal, _marks_left_by(conditions, crossings, region.scale))
        if way is None:
            raise _no_way(region, steps.addresses[start], steps.addresses[goal], any(avoided))
        left = [start, *(there for there, _ in way)]
        crossings += (
            _Crossing(there, frozenset([here, there]), steps.kinds[kind])
            for here, (there, kind) in zip(left, way, strict=False)
        )
        kinds = [steps.kinds[kind] for _, kind in way]
        lines += directions(region, [steps.addresses[at] for at in left], kinds)
    hexes = [stops[0], *(steps.addresses[each.entered] for each in crossings)]
    time = _timed(conditions, region, crossings, hexes)
    nights = [hexes[int(at / region.scale + 1e-7)] for at in time.arrival.nights]
    in_words = heading(region, stops, len(crossings), conditions.trip.unit)
    return Route(region, in_words, hexes, lines, nights, time)


def chosen_map(ruleset: Ruleset, map_id: str | None) -> Map:
    maps = ruleset.maps
    if not maps:
        raise failure(
            f"{ruleset.name} has no map. Add one with `trekwright import MAP --into RULESET`.",
            ruleset.place,
        )
    ids = [each.id for each in maps.values()]
    if map_id is None and len(maps) > 1:
        raise wrong_arguments(f"choose a map with --map: {listed(ids, 'or')}.")
    if map_id is not None and id_key(map_id) not in maps:
        raise wrong_arguments(f"{quoted(map_id)} is not a map. {suggestion(map_id, ids)}")
    return maps[id_key(map_id or ids[0])]


def _no_way(region: Map, start: Address, goal: Address, is_avoiding: bool) -> Mistake:
    between = f"from {hex_in_words(region, start)} to {hex_in_words(region, goal)}"
    if region.hexes[goal].terrain is NA:
        cause = f" The legend says that {plain(region.hexes[goal].name) or goal} cannot be entered."
    else:
        cause = " Try avoiding less." if is_avoiding else ""
    return Mistake(f"there is no way {between}.{cause}")


def _timed(
    conditions: Conditions, region: Map, crossings: list[_Crossing], hexes: list[Address]
) -> TripTime:
    trip = conditions.trip
    if not crossings:
        amounts = [Amount(0.0, 0.0)] * len(trip.totals)
        at_once = Arrival(0.0, 0.0, 0.0, 0.0, [1.0], 0.0, [], amounts)
        return trip_time(conditions, Pacing(conditions, [()]), at_once)
    counts = Counter(each.border for each in crossings)
    if trip.borders and (again := {border for border, count in counts.items() if count > 1}):
        walk = _walk(conditions, crossings, region.scale, again, trip.totals)
        return trip_time(conditions, walk.pacing, worn_arrival(walk, len(trip.totals)))
    legs = [
        Leg(each.kind.inputs, region.scale, f"hex {entered}")
        for each, entered in zip(crossings, hexes[1:], strict=True)
    ]
    course = plan_course(conditions, joined(legs), trip.totals)
    course.refuse_if_hopeless()
    return trip_time(conditions, course.pacing, arrival(course, len(trip.totals)))


def _walk(
    conditions: Conditions,
    crossings: list[_Crossing],
    scale: Fraction,
    followed: set[frozenset[int]],
    totals: Sequence[Rule] = (),
) -> Walk:
    kinds, steps = dict[Inputs, int](), []
    for _, border, kind in crossings:
        levels = conditions.with_each_count_of_marks(kind.inputs)
        own = levels if border in followed else levels[:1]
        positions = (kinds.setdefault(inputs, len(kinds)) for inputs in own)
        steps.append(Step(tuple(positions), border if border in followed else None))
    return Walk(Pacing(conditions, list(kinds), totals, conditions.trip.borders), steps, scale)


def _marks_left_by(
    conditions: Conditions, crossings: list[_Crossing], scale: Fraction
) -> dict[frozenset[int], int]:
    """As they stand at the last stop, if every roll is held at its default."""
    if not (conditions.trip.borders and crossings):
        return {}
    borders = {each.border for each in crossings}
    progress, _ = _walk(conditions.held(), crossings, scale, borders).held()
    added = {mark.border: mark.added for mark in progress.marks}
    return {border: added[border] for border in borders if border in added}
