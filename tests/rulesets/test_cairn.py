import json
from fractions import Fraction as F

import pytest

from rulesets.second_calculation import (
    check_grids,
    check_sheet_is_whole,
    cited,
    odds,
    percent,
    printed_json,
)
from trekwright import load

NAME = "cairn"
DISTANCES = ["Short", "Medium", "Long"]
PATHS = ["Road", "Trail", "Wilderness"]
TERRAINS = ["Easy", "Tough", "Perilous"]
WEATHERS = ["Nice", "Fair", "Unpleasant", "Inclement", "Extreme", "Catastrophic"]
# Days in 36. If Extreme has the chance p, two in a row have p², and a first one p(1 - p).
LONG_RUN = {
    "Spring": (6, 12, 6, 6, 5, 1),
    "Summer": (12, 6, 6, 6, 5, 1),
    "Fall": (0, 12, 6, 12, 5, 1),
    "Winter": (0, 6, 6, 12, 8, 4),
}


def calculate(distance="Short", path="Road", terrain="Easy", today="Fair", season="Spring"):
    way = PATHS.index(path)
    land = min(2, TERRAINS.index(terrain) + (today == "Inclement"))
    days = LONG_RUN[season]
    return {
        "watches": DISTANCES.index(distance) + 1 + way + land + (today != "Fair"),
        "hexes_per_watch": (2, 1, 0.5)[max(way, land)],
        "hex_lost": (0, 2, 3)[max(way, land)],
        "bad_days": percent(F(sum(days[2:]), 36)),
        "hard_days": percent(F(sum(days[3:5]), 36)),
        "halted_days": percent(F(days[5], 36)),
    }


def test_every_cell_of_every_grid():
    check_grids(NAME, calculate, {"journey": 81, "seasons": 4, "hexes": 9})


@pytest.mark.parametrize("season", LONG_RUN)
def test_the_weather_in_the_long_run(run, season):
    shares = zip(WEATHERS, LONG_RUN[season], strict=True)
    expected = {weather: F(days, 36) for weather, days in shares if days}
    assert odds(run, NAME, "today", f"season={season}") == expected


@pytest.mark.parametrize(
    ("given", "watches", "fatigue"),
    [
        ({"weather": "Unpleasant", "pay": "Fatigue"}, "1", "1"),
        ({"weather": "Inclement", "pay": "Fatigue"}, "2", "1"),
        ({"weather": "Extreme", "pay": "Fatigue"}, "3", "1"),
        ({"weather": "Extreme"}, "3", "1"),
        ({"weather": "Extreme", "extreme_yesterday": "yes"}, "N.A.", "N.A."),
        ({"weather": "Inclement", "skipped_camp": "yes"}, "4", "0"),
        ({"vast": 2}, "3", "0"),
    ],
)
def test_what_a_short_easy_road_costs(given, watches, fatigue):
    answers = load(NAME).lookup(given)
    assert (answers["watches"].shown, answers["fatigue"].shown) == (watches, fatigue)


@pytest.mark.parametrize(("path", "chances"), [("Road", "0"), ("Trail", "2"), ("Wilderness", "3")])
def test_getting_lost_goes_by_the_path(path, chances):
    assert load(NAME).lookup({"path": path})["lost_in_six"].shown == chances


@pytest.mark.parametrize(
    ("arguments", "watches"),
    [
        (["Tough", "distance=Medium", "path=Trail", "weather=Fair"], 4),
        (["Forest:10", "map=Hexes", "weather=Fair"], 10),
        # Three watches of walking, and one lost on each of three days.
        (["Easy", "distance=Long", "weather=Unpleasant"], 6),
    ],
)
def test_trips(run, arguments, watches):
    assert printed_json(run, "trip", NAME, *arguments)["mean_hours"] == pytest.approx(8 * watches)


@pytest.mark.parametrize(
    ("given", "rulings"),
    [
        ({"terrain": "Tough", "weather": "Inclement"}, set()),
        ({"terrain": "Perilous", "weather": "Inclement"}, {"hardest"}),
        ({"weather": "Extreme", "extreme_yesterday": "yes"}, {"third"}),
    ],
)
def test_rulings(given, rulings):
    assert cited(NAME, "watches", **given) == rulings


def test_the_sheet_is_whole():
    check_sheet_is_whole(NAME)


def test_a_new_region_takes_its_terrain_and_landmark_from_its_own_difficulty(run):
    counts = json.loads(run("odds", NAME, "new_region", "--follow", "--json").stdout)
    assert counts["new_region"] == {"Easy": "1/2", "Tough": "1/3", "Perilous": "1/6"}
    assert [counts["landscape"][name] for name in ("Moors", "Fens", "Bogs")] == [
        "1/40",
        "1/60",
        "1/120",
    ]
    assert len(counts["landscape"]) == len(counts["landmark"]) == 60
