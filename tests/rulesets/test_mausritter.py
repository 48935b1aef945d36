import json
from fractions import Fraction as F

import pytest

from rulesets.second_calculation import (
    check_grids,
    check_sheet_is_whole,
    decimal,
    odds,
    printed_json,
)

NAME = "mausritter"
BANDS = ["2", "3–5", "6–8", "9–11", "12"]
WEATHER = {
    "Spring": ["Rain storm", "Drizzle", "Overcast", "Bright and sunny", "Clear and warm"],
    "Summer": ["Thunder storm", "Very hot", "Clear, hot", "Pleasantly sunny", "Beautifully warm"],
    "Autumn": ["Wild winds", "Heavy rain", "Cool", "Patchy rain", "Clear and crisp"],
    "Winter": ["Snow storm", "Sleet", "Bitter cold", "Overcast", "Clear and crisp"],
}
POOR_BANDS = {"Spring": 1, "Summer": 2, "Autumn": 2, "Winter": 3}


def calculate(terrain="Normal", travel_watches=3, band="2", season="Spring"):
    at = BANDS.index(band)
    return {
        "hexes_per_day": decimal(int(travel_watches) / {"Normal": 1, "Difficult": 2}[terrain]),
        "band_weather": WEATHER[season][at],
        "band_poor": "yes" if at < POOR_BANDS[season] else "no",
    }


def test_every_cell_of_every_grid():
    check_grids(NAME, calculate, {"skies": 20, "day": 8})


@pytest.mark.parametrize(
    ("season", "days"), [("Spring", 1), ("Summer", 10), ("Autumn", 10), ("Winter", 26)]
)
def test_the_odds_of_poor_weather(run, season, days):
    assert odds(run, NAME, "poor_weather", f"season={season}")["yes"] == F(days, 36)


def test_weather_does_not_slow_a_trip(run):
    trip = printed_json(run, "trip", NAME, "Normal:7", "Difficult:3", "season=Winter")
    assert trip["mean_hours"] == pytest.approx((7 + 2 * 3) * 6)


def test_the_sheet_is_whole():
    check_sheet_is_whole(NAME)


def test_a_hex_is_rolled_to_the_end(run):
    counts = json.loads(run("odds", NAME, "hex_type", "--follow", "--json").stdout)
    assert F(counts["landmark"]["Canal lock"]) == F(1, 6) * F(1, 20)
    assert F(counts["landmark_detail"]["Faerie ring"]) == F(1, 6) * F(1, 8)
    # A settlement is 1 on the d6, and a city needs two sixes.
    assert F(counts["settlement_size"]["City"]) == F(1, 6) * F(1, 36)
