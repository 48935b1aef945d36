"""The exact time between each two places of a map, with every roll held at its default."""

from fractions import Fraction

from ..base import limits
from ..base.problems import Problems
from ..document import document as doc
from ..engine.evaluator import Evaluator
from ..engine.travel.map_steps import MapSteps
from ..engine.travel.pacing import Conditions, Pacing
from ..engine.travel.search import costs_of, quickest_ways
from ..engine.travel.walk import HeldTimes
from ..model.grids import Axis
from ..model.maps import Map
from ..model.variables import Given
from ..values.kinds import NA
from ..values.showing import CLOCK, round_to, show, show_number
from .axes import AxisLabels
from .marks import Marks

_CSV_PLACES = 6
_PLACES_UNDER_LEVEL_NAMES = 6
_Times = list[list[Fraction | None]]


def travel_chart(
    evaluator: Evaluator, marks: Marks, region: Map, fixed: Given, problems: Problems
) -> tuple[doc.Table | None, doc.GridData | None]:
    """The chart to print, and its lines for a CSV."""
    ruleset, count = evaluator.ruleset, len(region.places)
    assert ruleset.trip
    situation = evaluator.defaults.given((region.given | fixed).items())
    conditions = Conditions(evaluator, ruleset.trip, situation, frozenset()).held()
    if count < 2 or _rests_on_secret(conditions, marks, region):
        return None, None
    has_times = count <= limits.CHART_PLACES or count <= min(
        limits.TIMES_PLACES, limits.TIMES_PLACES_BY_HEXES // len(region.hexes)
    )
    if count > limits.CHART_PLACES:
        problems.warn(
            region.place,
            f"{region.id} has {count:,} places, and a chart of times is printed for at most "
            f"{limits.CHART_PLACES}. `route` times any of them"
            f"{', and the csv format has them all' if has_times else ''}.",
        )
    if not has_times:
        return None, None
    steps = MapSteps(region, ruleset.trip)
    pacing = Pacing(conditions, [kind.inputs for kind in steps.kinds] or [()])
    times = _times(region, steps, HeldTimes(pacing, region.scale))
    names = [region.distinct_name(site) for site in region.places]
    lines: list[tuple[str, ...]] = [
        (names[start], names[goal], _decimal(hours))
        for start, row in enumerate(times)
        for goal, hours in enumerate(row)
        if start != goal
    ]
    data = doc.GridData(f"{region.id}-times", ("from", "to", "hours"), lines)
    if count > limits.CHART_PLACES:
        return None, data
    return _table(conditions, marks, region, steps, pacing, times), data


def _rests_on_secret(conditions: Conditions, marks: Marks, region: Map) -> bool:
    trip, secrecy = conditions.trip, marks.secrecy
    rules = filter(None, [trip.hours, trip.delay, conditions.evaluator.ruleset.turn.hours])
    hidden = region.secret_columns if secrecy.is_for_players else frozenset()
    return any(map(secrecy.rests_on_secret, rules)) or bool(hidden & conditions.reads())


def _times(region: Map, steps: MapSteps, held: HeldTimes) -> _Times:
    costs = costs_of(steps, lambda kind: held.of([kind]))
    places = [steps.positions[site.hex] for site in region.places]
    times = []
    for start in places:
        ways = quickest_ways(costs, start, places)
        hours = {goal: held.of([kind for _, kind in way]) for goal, way in ways.items()}
        times.append([hours.get(goal) for goal in places])
    return times


def _decimal(hours: Fraction | None) -> str:
    if hours is None:
        return NA.text
    return show_number(round_to(hours, Fraction(1, 10**_CSV_PLACES)), _CSV_PLACES)


def _table(
    conditions: Conditions,
    marks: Marks,
    region: Map,
    steps: MapSteps,
    pacing: Pacing,
    times: _Times,
) -> doc.Table:
    ruleset = conditions.evaluator.ruleset
    words, unit = ruleset.words, ruleset.turn.unit
    names = [region.distinct_name(site) for site in region.places]

    def cell(start: int, goal: int) -> doc.Cell:
        if (hours := times[start][goal]) is None:
            return doc.Cell(words["na"])
        shown = show(hours, Fraction(1, 100)) if unit else show(hours, unit=CLOCK)
        return doc.Cell("–" if start == goal else shown)

    rows = (
        doc.Row((doc.Cell(name), *(cell(start, goal) for goal in range(len(names)))))
        for start, name in enumerate(names)
    )
    day = f"{show(pacing.turn_hours * pacing.per_day)} {unit or words['hours']}"
    held = _held_inputs(conditions, marks, steps)
    return doc.Table(
        id=f"{region.id}-times",
        title=f"{region.title}: {words['travel_times']}",
        subtitle=f"{words['day_of_travel']}: {day}",
        place=region.place,
        note=f"{words['chart_help']} {words['assumes']} {held}." if held else words["chart_help"],
        rulings=marks.of(pacing.rulings),
        columns=(
            doc.Column(words["from"], "name"),
            *(doc.Column(name, "figure") for name in names),
        ),
        rows=tuple(rows),
        name_columns=1,
        is_chart=len(names) > _PLACES_UNDER_LEVEL_NAMES,
    )


def _held_inputs(conditions: Conditions, marks: Marks, steps: MapSteps) -> str:
    """Those that times depend on, and that the map does not set."""
    ruleset, labels = conditions.evaluator.ruleset, AxisLabels(conditions.evaluator.ruleset, marks)
    held = conditions.reads() - {key for kind in steps.kinds for key, _ in kind.inputs}
    held -= {each.key for each in (conditions.trip.legs, conditions.trip.beside) if each}
    stated = []
    for key, each in ruleset.inputs.items():
        value = conditions.situation.inputs[key]
        if key in held and marks.secrecy.may_name(each, value):
            stated.append(labels.stated(Axis(each, []), each.option(value)))
    return "; ".join(stated)
