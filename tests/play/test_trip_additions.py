"""Inputs for one leg, totals, travel points and calendars."""

from math import comb

import pytest

GAME = """
tables:
  land: |
    | Land  | Hours | Food |
    | Plain | 2     | 1    |
    | Waste | 4     | 3    |
  sky:
    across: season
    rows: |
      | d2 | Winter | Summer |
      | 1  | Snow   | Sun    |
      | 2  | Snow   | Rain   |
inputs:
  day: {values: 1..360, default: 100, counts: days}
  road: [no, yes]
  march: {values: [4, 6]}
rules:
  season: if(day <= 90, 'Winter', 'Summer')
  food: land.food
  soaked: sky = 'Rain'
turn: {hours: march, per_day: 2, almanac: [day, sky]}
trip:
  legs: land
  hours: if(sky = 'Snow', na, land.hours / if(road = yes, 2, 1))
  totals: [food, soaked]
"""


def test_a_leg_has_inputs_of_its_own(write, answer, run):
    path = write(GAME)
    assert answer("trip", path, "Plain:2,road=yes", "Plain:2")["mean_hours"] == 6
    assert answer("trip", path, "Plain,road=no", "Plain", "road=yes")["mean_hours"] == 3
    assert "length of a turn" in run("trip", path, "Plain,march=6").stderr
    both = answer("trip", "wwn", "Swamp:5,road=yes", "Swamp:5")["mean_hours"]
    apart = answer("trip", "wwn", "Swamp:5", "road=yes"), answer("trip", "wwn", "Swamp:5")
    assert both == pytest.approx(sum(each["mean_hours"] for each in apart))


def test_totals_count_each_turn_begun_on_the_leg_where_it_starts(write, answer, run):
    path = write(GAME)
    totals = answer("trip", path, "Plain:3", "Waste:10")["totals"]
    assert totals["food"] == {"mean": 2 * 1 + 10 * 3, "nine_in_ten": 32}
    enough = next(n for n in range(13) if sum(comb(12, k) for k in range(n + 1)) >= 0.9 * 2**12)
    assert totals["soaked"] == {"mean": 6, "nine_in_ten": enough}
    assert "Soaked" in run("trip", path, "Plain").stdout


def test_a_calendar_chooses_the_season(write, answer):
    path = write(GAME)
    assert answer("trip", path, "Plain:4", "day=89")["mean_hours"] == 2 * 8 + 8
    # After the last day of the year comes the whole winter.
    assert answer("trip", path, "Plain:5", "day=360")["worst_hours"] == 8 + 90 * 8 + 2


def test_an_almanac_counts_the_days_too(write, run):
    lines = run("almanac", write(GAME.replace("default: 100", "default: 90")), "--days", 2).stdout
    assert lines.index("90") < lines.rindex("Snow") < lines.index("91")


def test_travel_points_are_not_a_clock(write, run):
    path = write(GAME.replace("turn: {", "turn: {unit: travel points, "))
    text = run("trip", path, "Waste:4").stdout
    assert "A day of travel is 8 travel points." in text
    assert "Travel points" in text
    assert "16:00" not in text


def test_house_rules_may_remove_what_an_inherited_key_for_maps_names(write, run, answer):
    write(GAME.replace("inputs:", "inputs:\n  before: land") + "  leaving: before\n", "game.yaml")
    path = write("extends: game.yaml\nremove: [before, soaked]\n")
    assert run("check", path).stderr == ""
    assert list(answer("trip", path, "Plain")["totals"]) == ["food"]
