from fractions import Fraction as F
from functools import cache
from itertools import product

import icepool
import pytest

from rulesets.second_calculation import check_grids, check_sheet_is_whole, cited, composed, nearest
from trekwright import load as load_rules
from trekwright.render.vtt.foundry import module_table

NAME = "watch-trek"
BASE_MOVEMENT = {"Light": 12, "Medium": 9, "Heavy": 6, "Encumbered": 3}
# Pace in quarters, forage difficulty, danger.
TERRAIN = {
    "Road": (4, None, -1),
    "Grassland": (4, 13, 0),
    "Rolling Hills": (3, 13, 1),
    "Steep Hills": (2, 16, 1),
    "Mountains": (1, 19, 2),
    "Light Forest": (4, 13, 0),
    "Forest": (3, 16, 1),
    "Dense Forest": (2, 19, 2),
    "Blighted Forest": (2, 22, 3),
    "Dead Forest": (4, None, 2),
    "Scrub": (3, 16, 1),
    "Swamp": (2, 16, 2),
    "Desert": (3, 19, 1),
    "Tundra": (2, 19, 1),
    "Coast": (3, 16, 1),
    "Ruins": (2, 16, 2),
}
ATTACKS = {
    "Light Forest": ("Moderate", "Distant"),
    "Forest": ("Major", "Far"),
    "Dense Forest": ("Extreme", "Near"),
    "Blighted Forest": ("Extreme", "Near"),
    "Dead Forest": ("Moderate", "Distant"),
    "Swamp": ("Major", "Far"),
}
OPEN = {"Road", "Grassland", "Desert", "Tundra", "Coast"}
HILLS = {"Rolling Hills", "Steep Hills"}
FORESTS = {"Light Forest", "Forest", "Dense Forest", "Blighted Forest"}
WAYS = {"Downpour": 1, "Fog": 5, "Clear": 20, "Snow": 4, "Rain": 5, "High Winds": 1}
SKIES = {sky: F(ways, 36) for sky, ways in WAYS.items()}


def weather_pace(weather, terrain):
    half, three_quarters = {
        "Downpour": (TERRAIN, ()),
        "Fog": ((), TERRAIN),
        "Clear": ((), ()),
        "Snow": ({"Mountains", "Tundra"}, TERRAIN),
        "Rain": ({"Swamp", "Mountains"}, {"Road", "Grassland", "Coast", "Ruins"} | HILLS | FORESTS),
        "High Winds": (HILLS | {"Mountains", "Desert", "Tundra", "Coast"}, OPEN),
    }[weather]
    return F(1, 2) if terrain in half else F(3, 4) if terrain in three_quarters else 1


def km(distance):
    return f"{float(nearest(distance, '1/2')):g}"


def clock(hours):
    minutes = int(nearest(hours * 60, 5))
    return f"{minutes // 60}:{minutes % 60:02}"


@cache
def encounter_odds(pool):
    falls = list(product(range(1, 7), repeat=pool))
    sums = [sum(fall) for fall in falls if fall[0] != 1]
    bands = {"still": (2, 5), "common": (6, 9), "uncommon": (10, 12), "rare": (13, 24)}
    counts = {name: sum(low <= n <= high for n in sums) for name, (low, high) in bands.items()}
    counts["special"] = len(falls) - len(sums)
    steps = dict.fromkeys(counts, 1) | {"still": F(1, 10)}
    percents = {name: nearest(F(100 * n, len(falls)), steps[name]) for name, n in counts.items()}
    return {name: f"{float(percent):g}%" for name, percent in percents.items()}


def calculate(
    load="Light", terrain="Road", weather="Clear", fog_check="Passed", beside="Grassland"
):
    quarters, _, danger = TERRAIN[terrain]
    clear_speed = (F(BASE_MOVEMENT[load], 3) + 1) * F(quarters, 4)
    speed = clear_speed * weather_pace(weather, terrain)
    usual = sum(p * 8 / (clear_speed * weather_pace(sky, terrain)) for sky, p in SKIES.items())
    lost = int(weather == "Fog" and fog_check == "Failed" and terrain != "Road")
    danger += 1 + {"Downpour": -1, "Fog": 1, "High Winds": -1}.get(weather, 0)

    land = beside if terrain == "Road" else terrain
    forage = TERRAIN[land][1]
    hard = weather in ("Downpour", "Snow", "High Winds") or (weather == "Rain" and land in OPEN)
    tier, past = ATTACKS.get(land, ("None", "–"))
    limits = {past, {"Downpour": "Far", "Fog": "Near", "Snow": "Far", "Rain": "Far"}.get(weather)}
    if weather == "High Winds":
        tier, past = "Extreme" if tier == "Extreme" else "Major", "Near"
    fire = "no" if weather in ("Downpour", "High Winds") else "yes"
    return {
        "watch_km": km(speed * (4 - lost)),
        "day_km": km(speed * (8 - 2 * lost)),
        "crossing": clock(8 / speed + lost),
        "usual_crossing": clock(usual),
        "danger": max(1, min(4, danger)),
        **encounter_odds(max(1, min(4, danger))),
        "forage_target": forage + 3 * hard if forage else "N.A.",
        "visibility": next((band for band in ("Near", "Far", "Distant") if band in limits), "Full"),
        "attack_disadvantage": tier,
        "attack_range": past,
        "fire": fire,
        "safe_rest": "maybe" if fire == "yes" and terrain == "Blighted Forest" else fire,
    }


def test_every_cell_of_every_grid():
    counts = {"watch": 384, "day": 384, "travel": 384, "lost_in_fog": 64, "day_in_fog": 64}
    counts |= {"danger_dice": 96, "foraging": 96, "sight": 96, "attacks": 32, "camp": 6}
    counts |= {"usual_crossings": 64, "encounter_odds": 4}
    check_grids(
        NAME, calculate, counts, {"encounter_odds": lambda danger=1: encounter_odds(int(danger))}
    )


def test_a_road_beside_every_land():
    rules = load_rules(NAME)
    for land in list(TERRAIN)[1:]:
        for weather in ("Clear", "Rain", "High Winds"):
            answers = rules.lookup({"surroundings": land, "weather": weather})
            expected = calculate(weather=weather, beside=land)
            assert {key: answers[key].shown for key in expected} == {
                key: str(value) for key, value in expected.items()
            }


def test_rulings_on_the_main_grid():
    unlisted = {
        "Rain": {"Dead Forest", "Scrub", "Desert", "Tundra"},
        "High Winds": FORESTS | {"Dead Forest", "Scrub", "Swamp", "Ruins"},
    }
    expected = {(land, sky, "unlisted") for sky, lands in unlisted.items() for land in lands} | {
        ("Mountains", "Rain", "steep"),
        ("Coast", "High Winds", "exposed"),
        ("Tundra", "Snow", "snowfield"),
        ("Road", "Fog", "summed"),
    }
    inserts = [block for block in composed(NAME).sheet if block.id == "watch"]
    assert [insert.variant for insert in inserts] == list(BASE_MOVEMENT)
    for insert in inserts:
        assert expected == {
            (row.cells[0].text, column.over[0].text, ruling.id)
            for row in insert.rows
            for column, cell in zip(insert.columns, row.cells, strict=True)
            for ruling in cell.rulings
        }


@pytest.mark.parametrize(
    ("rule", "given", "rulings"),
    [
        ("crossing", {"terrain": "Marsh", "weather": "Fog", "fog_check": "Failed"}, {"lost"}),
        ("day_km", {"terrain": "Jungle"}, {"day"}),
        ("forage_target", {"terrain": "Road"}, {"roadside"}),
        ("forage_target", {"terrain": "Coast", "weather": "Rain"}, {"exposed"}),
        ("visibility", {"terrain": "Forest"}, {"sight"}),
        ("attack_disadvantage", {"terrain": "Forest", "weather": "High Winds"}, {"worse"}),
    ],
)
def test_other_rulings(rule, given, rulings):
    assert cited(NAME, rule, **given) == rulings


def test_weather_odds():
    (roll,) = (roll for roll in composed(NAME).rolls if roll.id == "weather")
    assert [(result.name, result.weight) for result in roll.results] == list(WAYS.items())


def test_the_reserved_name_is_only_in_the_notice():
    document = composed(NAME)
    assert "Bleak Forest Game Engine Open Content" in document.licence
    rest = repr((document.title, document.credit, document.sheet, document.rulings))
    assert not [word for word in ("Bleak", "BAM", "Wyrd") if word in rest]


def test_the_sheet_is_whole():
    check_sheet_is_whole(NAME)


@cache
def foundry_tables():
    document = composed(NAME)
    return [module_table(document, roll, ()) for roll in document.rolls]


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_foundrys_danger_roll_has_the_odds_of_the_real_dice(count):
    def event(marked, others):
        steps = sum(marked + others > most for most in (5, 9, 12))
        return "Special" if marked == 1 else ["Still", "Common", "Uncommon", "Rare"][steps]

    true = icepool.map(event, icepool.d6, (count - 1) @ icepool.d6)
    table = next(each for each in foundry_tables() if each["name"].endswith(f"dice: {count}"))
    die = icepool.d(int(table["formula"].removeprefix("1d")))
    drawn = {
        row["name"]: die.probability("<=", row["range"][1]) - die.probability("<", row["range"][0])
        for row in table["results"]
    }
    assert drawn == {name: true.probability(name) for name in true.outcomes()}
