"""A turn's questions and answers, and the `turn` key that chooses them."""

import pytest

from compose.scripts import Played
from trekwright.base import limits
from trekwright.base.problems import Problems
from trekwright.compose.compose import compose
from trekwright.loading.load import load_ruleset
from trekwright.model.edition import Edition

RULES = """
tables:
  road: |
    | Road  | Km |
    | Paved | 30 |
    | Muddy | 15 |
  sky: |
    | d4  | Sky  | Pace |
    | 1   | Rain | 0.5  |
    | 2-4 | Sun  | 1    |
  omen: |
    | d2 | Omen |
    | 1  | Crow |
    | 2  | Dove |
inputs:
  days: {values: [1, 2], default: 7}
rules:
  day_km: road.km * sky.pace
  trip_km: day_km * days
"""
GRID = "grids:\n  far: {rows: road, columns: sky, show: day_km}\n"


@pytest.fixture
def made(write):
    def make(text, problems=None, **edition):
        problems = problems or Problems()
        return compose(load_ruleset(write(text), problems), problems, Edition(**edition)).turn

    return make


def ids(things):
    return [each.id for each in things]


@pytest.mark.parametrize(
    ("more", "shown", "asked"),
    [
        ("", ["trip_km"], {"road", "sky", "days"}),
        (GRID, ["day_km"], {"road", "sky"}),
        (GRID + "turn: {show: [trip_km, day_km]}", ["trip_km", "day_km"], {"road", "sky", "days"}),
        ("turn: {show: road.km, roll: omen}", ["road.km"], {"road", "omen"}),
    ],
)
def test_what_a_turn_shows_and_asks(made, more, shown, asked):
    answers = made(RULES + more)
    assert (ids(answers.answers), set(ids(answers.questions))) == (shown, asked)


@pytest.mark.parametrize(
    ("turn", "rolled"), [("", ["sky"]), ("turn: {roll: omen}", ["omen"]), ("turn: {roll: []}", [])]
)
def test_what_is_varying_by_turn(made, turn, rolled):
    assert ids(each for each in made(RULES + turn).questions if each.each_turn) == rolled


def test_a_default_outside_the_values_is_offered(made):
    (days,) = (each for each in made(RULES).questions if each.id == "days")
    assert (days.options, days.default) == (("1", "2", "7"), 2)


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ("{roll: road}", "road cannot be rolled"),
        ("{show: day_kn}", "day_km"),
        ("{roll: ski}", "sky"),
    ],
)
def test_a_mistake_in_the_turn_is_reported_on_its_line(problems, turn, message):
    (problem,) = problems(f"{RULES}turn: {turn}")
    assert problem.startswith("20:")
    assert message in problem


def test_a_rule_past_the_limit_is_left_out_with_a_warning(made, monkeypatch):
    monkeypatch.setattr(limits, "PROGRAM_STEPS", 5)
    problems = Problems()
    answers = made(RULES + "turn: {show: [trip_km, day_km]}", problems)
    assert ids(answers.answers) == ["day_km"]
    assert "trip_km takes more steps than the limit, 5," in str(problems.warnings)


def test_a_rule_with_no_answer_in_some_case_is_warned_of(made):
    problems = Problems()
    made("inputs: {n: 1..9}\nrules: {half: 2 ^ (n / 2 + 1 / 2)}", problems)
    assert "half is then blank" in str(problems.warnings)


def test_players_do_not_get_what_only_secret_grids_show(made):
    text = RULES + GRID + "  all: {rows: days, show: trip_km, secret: yes}\n"
    assert ids(made(text).answers) == ["day_km", "trip_km"]
    answers = made(text, players=True)
    assert (ids(answers.answers), ids(answers.questions)) == (["day_km"], ["road", "sky"])


def test_a_secret_roll_table_does_not_hide_the_open_list_that_it_is_of(made):
    ambush = """  ambush:
    secret: yes
    of: road
    rows: |
      | d2 | Ambush |
      | 1  | Paved  |
      | 2  | Muddy  |
inputs:"""
    text = RULES.replace("inputs:", ambush) + GRID + "turn: {roll: ambush}"
    assert "ambush" in ids(made(text).questions)
    assert ids(made(text, players=True).questions) == ["road", "sky"]


def test_players_cannot_roll_a_secret_flower(made):
    hexes = ", ".join(["Paved"] * 18 + ["Muddy"])
    text = RULES + GRID + f"flowers:\n  way: {{of: road, secret: yes, hexes: [{hexes}]}}"
    road = made(text).questions[0]
    assert (road.flower, road.hex_options, road.each_turn) == ("way", (0,) * 18 + (1,), True)
    road = made(text, players=True).questions[0]
    assert (road.flower, road.hex_options, road.each_turn) == ("", (), False)


def test_a_unit_that_the_title_has_is_not_said_again(made):
    rules = "rules: {a: {title: Danger dice, is: 1, unit: dice}, b: {is: 2, unit: km}}"
    assert [answer.numbers.unit for answer in made(rules).answers] == ["", "km"]


def test_a_rule_may_choose_the_column_of_a_roll(write):
    text = """
    inputs: {month: 1..3, height: 0..1}
    rules: {cold: month + height}
    tables:
      sky:
        across: cold
        rows: |
          | d2 | 1-2  | 3+   |
          | 1  | Sun  | Snow |
          | 2  | Rain | Snow |
    turn: {roll: sky}
    """
    played = Played(write(text))
    sky = next(each for each in played.turn.questions if each.id == "sky")
    firsts = {sky.options[dice.outcomes[0][1]] for dice in sky.rollers}
    assert firsts == {"Sun", "Snow"}
    assert {played.turn.questions[at].id for at in sky.reads} == {"month", "height"}
