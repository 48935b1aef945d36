import json
from collections import Counter
from fractions import Fraction as F
from itertools import accumulate
from math import comb

import numpy as np
import pytest

from rulesets.test_watch_trek import SKIES, TERRAIN, weather_pace

LAND = """
tables:
  land: |
    | Land  | Hours |
    | Plain | 2     |
    | Hill  | 5     |
    | Gate  | 0     |
    | Cliff | N.A.  |
  sky: |
    | d4  | Sky   |
    | 1-3 | Fair  |
    | 4   | Storm |
turn: {hours: 4, per_day: 2}
"""


@pytest.fixture
def trip(run):
    def times(*arguments):
        result = run("trip", *arguments, "--json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return times


@pytest.fixture
def land(write):
    def ruleset(hours="land.hours", delay="0", more=""):
        return write(f'{LAND}trip: {{legs: land, hours: "{hours}", delay: "{delay}"}}\n{more}')

    return ruleset


def enumerated(legs, turn):
    """Every arrival, in fractions. `turn(leg)` gives (chance, delay, hours for a unit of a leg)."""
    arrivals, spread, clock = Counter(), {(0, F(legs[0][1])): F(1)}, 0
    while spread:
        onward = Counter()
        for (start, ahead), weight in spread.items():
            for chance, delay, hours in turn(legs[start][0]):
                at, left, used = start, ahead, F(delay)
                while at < len(legs) and used + left * hours(legs[at][0]) <= 4:
                    used, at = used + left * hours(legs[at][0]), at + 1
                    left = F(legs[at % len(legs)][1])
                if at == len(legs):
                    arrivals[clock + used] += weight * chance
                else:
                    onward[at, left - (4 - used) / hours(legs[at][0])] += weight * chance
        spread, clock = onward, clock + 4
    return dict(sorted(arrivals.items()))


def check(found, arrivals):
    so_far = dict(zip(arrivals, accumulate(arrivals.values()), strict=True))
    assert found["best_hours"] == pytest.approx(float(min(arrivals)))
    assert found["worst_hours"] == pytest.approx(float(max(arrivals)))
    mean = sum(hours * chance for hours, chance in arrivals.items())
    assert found["mean_hours"] == pytest.approx(float(mean), rel=1e-4)
    assert found["mean_days"] == pytest.approx(float(mean) / 8, rel=1e-4)
    likely = next(hours for hours, chance in so_far.items() if chance >= F(9, 10))
    assert found["nine_in_ten_hours"] == pytest.approx(float(likely), rel=1e-3)
    for day, chance in found["arrival_by_day"].items():
        exact = sum(own for hours, own in arrivals.items() if hours <= 8 * int(day))
        assert chance == pytest.approx(float(exact), abs=2e-3)
    assert chance == pytest.approx(1, abs=2e-6)


def hex_hours(sky, terrain):
    """With a Heavy load."""
    return 8 / (3 * F(TERRAIN[terrain][0], 4) * weather_pace(sky, terrain))


def written(legs):
    return [f"{name}:{length}" for name, length in legs]


@pytest.mark.parametrize("check_result", ["Passed", "Failed"])
@pytest.mark.parametrize(
    "legs",
    [
        [("Forest", 1)],
        [("Road", "1/2"), ("Swamp", "1.25"), ("Road", 1)],
        [("Forest", 2), ("Mountains", 1), ("Coast", 2), ("Road", 1)],
    ],
)
def test_against_every_run_of_weather(trip, legs, check_result):
    def turn(terrain):
        lost = check_result == "Failed" and terrain != "Road"
        return [
            (chance, int(lost and sky == "Fog"), lambda leg, sky=sky: hex_hours(sky, leg))
            for sky, chance in SKIES.items()
        ]

    found = trip("watch-trek", *written(legs), "load=Heavy", f"fog_check={check_result}")
    check(found, enumerated(legs, turn))


def test_one_forest_hex(trip):
    assert round(trip("watch-trek", "Forest", "load=Heavy")["mean_hours"], 2) == 4.04
    clear = trip("watch-trek", "Forest", "load=Heavy", "weather=Clear")
    assert clear["best_hours"] == clear["worst_hours"] == round(32 / 9, 6)


def test_a_hundred_hexes_against_a_simulation(trip):
    legs = [("Forest", 30), ("Mountains", 20), ("Swamp", 20), ("Road", 10), ("Coast", 20)]
    found = trip("watch-trek", *written(legs), "load=Heavy")
    hours = np.array([[float(hex_hours(sky, name)) for name, _ in legs] for sky in SKIES])
    dice, runs = np.random.default_rng(1), 20_000
    times, sky = np.zeros(runs), np.zeros(runs, dtype=int)
    watch_left = np.zeros(runs)
    for at, (_, length) in enumerate(legs):
        left = np.full(runs, float(length))
        while (going := left > 1e-9).any():
            new = going & (watch_left < 1e-9)
            sky[new] = dice.choice(6, new.sum(), p=[float(p) for p in SKIES.values()])
            watch_left[new] = 4
            spent = going * np.minimum(watch_left, left * hours[sky, at])
            times, watch_left, left = (
                times + spent,
                watch_left - spent,
                left - spent / hours[sky, at],
            )
    assert found["mean_hours"] == pytest.approx(times.mean(), rel=1e-3)
    assert found["nine_in_ten_hours"] == pytest.approx(np.quantile(times, 0.9), rel=1e-3)
    for day, chance in found["arrival_by_day"].items():
        assert chance == pytest.approx((times <= 8 * int(day)).mean(), abs=0.01)


def test_weather_chosen_by_the_leg(trip, write):
    path = write("""
        inputs: {land: [Plain, Hill]}
        tables:
          sky:
            across: land
            rows: |
              | d4  | Plain | Hill  |
              | 1-3 | Fair  | Storm |
              | 4   | Mist  | Mist  |
        turn: {hours: 4, per_day: 2}
        trip: {legs: land, hours: "if(sky = 'Fair', 1, if(sky = 'Mist', 1.1, 9))"}
    """)
    legs = [("Plain", "3.9"), ("Hill", 3)]

    def turn(leg):
        return [
            (F(3, 4), 0, lambda _: 1 if leg == "Plain" else 9),
            (F(1, 4), 0, lambda _: F("1.1")),
        ]

    # The best run lags in Mist, so as to take the plain's weather over the hills.
    check(trip(path, *written(legs)), enumerated(legs, turn))


@pytest.mark.parametrize(
    "stop",
    [{"hours": "if(sky = 'Storm', na, land.hours)"}, {"delay": "if(sky = 'Storm', 99, 0)"}],
)
def test_impassable_weather_costs_its_turn(trip, land, stop):
    found = trip(land(**stop), "Plain:6")
    # Three fair turns are needed, and three turns in four are fair.
    assert (found["best_hours"], found["worst_hours"], found["never"]) == (12, None, 0)
    assert found["mean_hours"] == pytest.approx(16)
    for day, chance in found["arrival_by_day"].items():
        turns = 2 * int(day)
        exact = sum(comb(turns, fair) * 3**fair for fair in range(3, turns + 1)) / 4**turns
        assert chance == pytest.approx(exact, abs=1e-6)


def test_weather_that_stops_travel_for_good(trip, land, run):
    more = "inputs: {was: {values: [no, yes], previous: cut}}\n"
    path = land("if(cut, na, land.hours)", more=more + "rules: {cut: was or sky = 'Storm'}")
    found = trip(path, "Plain:4")
    assert (found["best_hours"], found["never"]) == (8, 7 / 16)
    assert found["arrival_by_day"] == {"1": 9 / 16}
    assert found["mean_hours"] is found["nine_in_ten_hours"] is found["worst_hours"] is None
    assert "Never        43.8%" in run("trip", path, "Plain:4").stdout


def test_a_flower_remembers(trip, write):
    path = write(f"""
        tables:
          sea: "| Sea | Hours |\\n| Calm | 1 |\\n| Gale | 4 |"
        flowers:
          drift:
            of: sea
            hexes: {["Calm"] * 13 + ["Gale"] * 6}
            moves: "| d2 | Move |\\n| 1-2 | N |"
        inputs: {{water: [Open]}}
        turn: {{hours: 4}}
        trip: {{legs: water, hours: sea.hours}}
    """)
    # From hex 10: two turns of Gale make 2, and the other 6 take an hour each.
    assert trip(path, "Open:8")["mean_hours"] == 14


def test_legs_that_take_no_time(trip, land):
    assert trip(land(), "Gate:5")["worst_hours"] == 0
    found = trip(land(), "Gate", "Plain:4", "Gate:1000000", "Plain:4", "Gate:1/3")
    assert (found["mean_hours"], found["arrival_by_day"]) == (16, {"1": 0, "2": 1})


@pytest.mark.parametrize(
    ("arguments", "hours"), [(["long-road", "Plains:100"], 20), (["tread", "Prairie:2"], 6)]
)
def test_the_other_core_rulesets(trip, arguments, hours):
    assert trip(*arguments)["best_hours"] == hours


@pytest.mark.parametrize(
    ("keys", "legs", "status", "message"),
    [
        ({}, ["Plain", "Cliff:2"], 1, "Cliff (leg 2) is impassable"),
        ({"delay": "if(land = 'Hill', 4, 0)"}, ["Plain", "Hill"], 1, "past Hill (leg 2)"),
        ({}, ["Hill:999999999"], 1, "more turns than the limit"),
        ({"hours": "-1"}, ["Hill"], 1, ":14: this is"),
        ({"hours": "10^400"}, ["Hill"], 1, "a time must be from 0"),
        (
            {"hours": "n", "more": "inputs: {n: {values: 1..2, previous: m}}\nrules: {m: n + 1}"},
            ["Hill"],
            1,
            "more states than the limit",
        ),
        ({}, ["Hil"], 2, "Did you mean 'Hill'?"),
        *(
            ({}, [f"Hill:{n}"], 2, "after the colon")
            for n in ("0", "-1", "", "x", "1/0", "9" * 400)
        ),
        ({}, ["sky=Fair"], 2, "at least one leg"),
        ({}, ["Hill", "land=Hill"], 2, "cannot be given"),
    ],
)
def test_refusals(run, land, keys, legs, status, message):
    result = run("trip", land(**keys), *legs)
    assert result.exit_code == status and message in result.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("inputs: {land: [Hill]}", "does not say how a trip is timed"),
        ("inputs: {land: [Hill]}\nturn: {hours: 0}\ntrip: {legs: land, hours: 1}", "a second"),
        (
            "inputs: {land: [Hill], n: d6}\nturn: {hours: n}\ntrip: {legs: land, hours: 1}",
            ":3: a trip needs turns of one length",
        ),
    ],
)
def test_rulesets_that_cannot_time_a_trip(run, write, text, message):
    result = run("trip", write(text), "Hill")
    assert result.exit_code == 1 and message in result.stderr


def test_arrival_is_certain_only_once_the_worst_time_has_passed(run):
    trip = ("trip", "watch-trek", "Forest:3", "Rolling Hills:2", "load=Heavy")
    assert "Day 4       >99.9%" in run(*trip).stdout
    assert "Day 3       100.0%" in run(*trip, "weather=Clear").stdout
