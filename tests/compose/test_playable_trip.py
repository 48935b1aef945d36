"""The scripts' journeys, against the engine's."""

import json
import random
from fractions import Fraction as F
from itertools import pairwise

import pytest

from compose.journeys import choices, random_game, random_hex, random_map, scripts_find
from compose.scripts import Played
from trekwright.base.problems import Mistake
from trekwright.engine.travel.map_steps import MapSteps
from trekwright.engine.travel.pacing import Pacing
from trekwright.engine.travel.walk import Progress, Step, Walk
from trekwright.model.typed import TypedValues
from trekwright.play.route import plan_route
from trekwright.play.trip import read_conditions, time_trip
from trekwright.values.hexes import LAYOUTS, Address, read_address


def assert_routes_agree(played, journeys, **labels):
    cases = [{"stops": stops, "choices": choices(played, **labels)} for stops in journeys]
    timed = 0
    for stops, found in zip(journeys, scripts_find(played, "route", cases), strict=True):
        try:
            route = plan_route(played.ruleset, stops, TypedValues(tuple(labels.items())))
        except Mistake as mistake:
            assert "no way" in mistake.message
            assert found is None
            continue
        mean, is_estimate = route.time.arrival.mean, route.time.arrival.is_estimate
        assert found["hexes"] == list(map(str, route.hexes))
        assert found["hours"] == pytest.approx(mean, rel=0.01 if is_estimate else 1e-4)
        timed += 1
    assert timed


def random_journeys(dice):
    """The last goes there and back."""
    a, b, c, d, e, f = (random_hex(dice) for _ in range(6))
    return [[a, b], [c, d, e], [f, a, f]]


@pytest.mark.parametrize("seed", range(6))
def test_ways_and_times_are_those_of_route(seed, write):
    played, dice = Played(write(random_game(seed))), random.Random(seed)
    assert_routes_agree(played, random_journeys(dice), load=dice.choice("12"))


@pytest.mark.parametrize(
    ("game", "road", "scale"),
    [
        ("cairn", "path: Road", 1),
        ("long-road", "route: Trail", 10),
        ("mausritter", "", 1),
        ("srd-5e", "", 6),
        ("tread", "crossings: 2", 1),
        ("watch-trek", "terrain: Road", 1),
        ("wwn", "road: yes", 1),
    ],
)
def test_each_games_ways_and_times_are_those_of_route(game, road, scale, write):
    dice, bare = random.Random(game), Played(game)
    terrains = bare.questions[bare.turn.trip.legs].options
    region = random_map(dice, terrains, road, f"    scale: {scale}\n")
    assert_routes_agree(Played(write(f"extends: {game}\n{region}")), random_journeys(dice))

    legs = [(dice.randrange(len(terrains)), dice.randint(1, 9)) for _ in range(3)]
    _, timed = time_trip(bare.ruleset, [f"{terrains[at]}:{n}" for at, n in legs], TypedValues())
    own = [{"inputs": [[bare.turn.trip.legs, at]], "length": str(n)} for at, n in legs]
    (hours,) = scripts_find(bare, "trip", [{"legs": own, "choices": []}])
    assert hours == pytest.approx(timed.arrival.mean, rel=1e-5)


def engine_steps(played, start, way):
    """The inputs and the border of each step of the scripts' way."""
    steps = MapSteps(played.ruleset.maps["vale"], played.ruleset.trip)
    for left, entered in pairwise([start, *way]):
        here, there = (steps.positions[read_address(x.split()[0])] for x in (left, entered))
        kinds = (steps.kinds[kind] for to, kind in steps.steps[here] if to == there)
        inputs = next(kind.inputs for kind in kinds if kind.path == entered[5:])
        yield inputs, frozenset(x[:4] for x in (left, entered))


def engine_walk(played, crossings, labels):
    typed = TypedValues(tuple(labels.items()))
    conditions = read_conditions(played.ruleset, typed, {}).held()
    trip, kinds, steps = conditions.trip, {}, []
    for inputs, border in crossings:
        levels = conditions.with_each_count_of_marks(inputs) if trip.borders else [inputs]
        own = tuple(kinds.setdefault(each, len(kinds)) for each in levels)
        steps.append(Step(own, border if trip.borders else None))
    pacing = Pacing(conditions, list(kinds), trip.totals, trip.borders)
    return Walk(pacing, steps, played.ruleset.maps["vale"].scale)


@pytest.mark.parametrize("seed", [0, 1, 3, 6])
def test_each_turn_moves_a_party_exactly_as_the_engine_does(seed, write):
    played, dice = Played(write(random_game(seed))), random.Random(seed)
    hexes = played.ruleset.maps["vale"].hexes
    start, far = dice.sample([str(x) for x, ground in hexes.items() if ground.name], 2)
    load = dice.choice("12")
    skies = [{"sky": dice.choice(["Fair", "Rain", "Storm"]), "load": load} for _ in range(40)]
    turns = [{"choices": choices(played, **each)} for each in skies]
    turns[0]["stops"] = [far, start, far, start]
    (found,) = scripts_find(played, "play", [{"start": start, "turns": turns}])

    way, progress = found[0]["way"], Progress()
    crossings = list(engine_steps(played, start, way))
    for number, (labels, turn) in enumerate(zip(skies, found, strict=True)):
        walk = engine_walk(played, crossings, labels)
        paces = walk.pacing.paces(0, walk.pacing.start)
        pace = next(each for each, own in paces.items() if own[walk.kind(progress)])
        progress, hour = walk.turn(number, progress, pace)
        party = turn["party"]
        assert (party["way"], F(party["into"])) == (way[progress.step :], progress.into)
        assert party["at"] == [start, *way][progress.step][:4]
        assert tuple(map(F, turn["amounts"])) == pace.amounts
        marks = {(frozenset([a, b[:4]]), added, nights) for a, b, added, nights in party["marks"]}
        assert marks == {mark[:3] for mark in progress.marks}
        if hour is not None:
            assert (number + 1) * walk.pacing.turn_hours - F(turn["left"]) == hour
            assert party["stops"] == []
            break
    assert progress.step > 3


LINE = """
tables:
  land: |
    | Land  | Hours | Aliases |
    | Plain | 4     | p       |
inputs:
  tracks: 0..3
  date: {values: 1..3, counts: days}
turn: {hours: 1, per_day: 2}
trip: {legs: land, unit: hexes, hours: land.hours, borders: {marks: tracks}}
maps:
  vale:
    painted: |
      p p
      p .
"""


@pytest.mark.parametrize(
    ("begun", "stop", "hexes", "turns"),
    [(1, "0102", ["0101", "0102"], 5), (3, "0102", ["0201", "0102"], 5), (3, "0101", ["0101"], 3)],
)
def test_a_detour_goes_on_or_turns_back_whichever_is_quicker(begun, stop, hexes, turns, write):
    plan = [{"choices": []} for _ in range(10)]
    plan[0]["stops"], plan[begun]["stops"] = ["0201"], [stop]
    (found,) = scripts_find(Played(write(LINE)), "play", [{"start": "0101", "turns": plan}])
    assert [each for turn in found for each in turn["entered"]] == hexes
    assert sum(F(turn["distance"]) for turn in found) == F(begun + turns, 4)
    assert [bool(turn["party"]["stops"]) for turn in found].index(False) == begun + turns - 1
    assert len(found[-1]["party"]["marks"]) == len(hexes) - hexes.count("0101")


def test_an_input_that_counts_days_moves_on_after_each_whole_day(write):
    played = Played(write(LINE))
    ((at, _),) = choices(played, date="1")
    cases = [
        {"chosen": [0] * at + [date] + [0] * 3, "turns": n} for date, n in [(0, 1), (0, 2), (2, 4)]
    ]
    assert [each[at] for each in scripts_find(played, "carried", cases)] == [0, 1, 0]


def test_the_geometry_is_the_engines():
    dice = random.Random(0)
    cases = [
        (
            layout,
            Address(*dice.choices(range(-9, 120), k=2)),
            (dice.uniform(-9, 9), dice.uniform(-9, 9)),
        )
        for layout in LAYOUTS.values()
        for _ in range(25)
    ]
    asked = [
        {"layout": {"isPointy": x.is_pointy, "shifted": x.shifted}, "address": at, "point": point}
        for x, at, point in cases
    ]
    for (layout, address, point), found in zip(
        cases, scripts_find(None, "geometry", asked), strict=True
    ):
        text, centre, corners, nearest = found
        assert (text, tuple(nearest)) == (str(address), layout.hex_at(point))
        assert centre == pytest.approx(layout.centre(address))
        assert corners == [pytest.approx(each) for each in layout.corners(address)]


SECRETS = """
tables:
  land: |
    | Land  | Hours | Aliases |
    | Plain | 4     | p       |
  hushToll:
    secret: yes
    rows: |
      | Land  | Toll  |
      | Plain | 77123 |
inputs:
  hushZone: [hushNorth, hushSouth]
  mud: 0..1
rules:
  hushPaid: hushToll['Plain'].toll
  food: 2
turn: {hours: 8, show: food}
trip: {legs: land, unit: hexes, hours: HOURS, totals: [food, hushPaid]}
maps:
  vale:
    painted: p p p
    secret: [hushZone, Mud]
    rows: |
      | Hex  | Place    | Secret | hushZone  | Mud   |
      | 0101 | Ford     |        | hushSouth | 77123 |
      | 0201 | hushLair | yes    |           |       |
  hushDeep: {secret: yes, painted: p p, given: {mud: 77123}}
"""


@pytest.mark.parametrize(
    ("hours", "maps"), [("land.hours", ["vale"]), ("land.hours + mud", []), ("hushPaid", None)]
)
def test_players_get_no_secret_and_no_time_that_rests_on_one(hours, maps, write):
    path = write(SECRETS.replace("HOURS", hours))
    whole, players = Played(path), Played(path, players=True)
    assert all(word in json.dumps(whole.data()) for word in ("hushLair", "hushDeep", "77123"))
    assert not any(word in json.dumps(players.data()) for word in ("hush", "77123"))
    trip = players.turn.trip
    assert (trip and [each.id for each in trip.maps]) == maps
    if maps:
        assert [each.id for each in trip.totals] == ["food"]
        assert len(trip.maps[0].grounds) == 1
