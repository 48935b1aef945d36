import json

import pytest

import trekwright

RULESET = """
rulings: {a: Row., b: Rule., c: Table.}
inputs: {road: [no, yes], other: land, air: {values: -10..10 step 5, default: 5}}
tables:
  land: |
    | Land | Pace | Speed (km/h) | Ruling |
    | Moor | ×¾   | 3            |        |
    | Bog  | 1/2  | 2            | a      |
  chill:
    match: air
    ruling: c
    rows: |
      | Air | Cost |
      | any | 1    |
rules:
  cited: {is: 2, ruling: b}
  cold: chill.cost
  pace: land.pace
  tested: |
    """


@pytest.mark.parametrize(
    ("formula", "rulings"),
    [
        ("land.pace", ()),
        ("land['Bog'].pace", ("Row.",)),
        ("step(land, 1)", ("Row.",)),
        ("pace(land = 'Bog')", ("Row.",)),
        ("if(road, cited, 1)", ()),
        ("cold + cited", ("Rule.", "Table.")),
        ("cold(cold = 2)", ()),
    ],
)
def test_a_value_cites_only_what_was_evaluated_for_it(write, formula, rulings):
    assert trekwright.load(write(RULESET + formula)).lookup()["tested"].rulings == rulings


@pytest.mark.parametrize(
    ("formula", "working"),
    [
        ("land.speed * land.pace", "3 km/h × ¾ Moor = 2.25"),
        ("8 / land['Bog'].pace", "8 ÷ (1/2) Bog = 16"),
        ("(air - 1) * 2", "(5 (air) − 1) × 2 = 8"),
        ("(-2)^2 - (2^3)^2", "(−2) ^ 2 − (2 ^ 3) ^ 2 = -60"),
        ("other.speed", "3 (Moor)"),
        ("if(road, 1, 2 + 2)", "2 + 2 = 4\nroad: no"),
        ("chill.cost", "1 (air = 5)\nchill, line 14: any | 1"),
        ("air > 9 and 1/0 > 1", "5 (air) > 9 gives no"),
    ],
)
def test_the_working(write, run, formula, working):
    result = run("lookup", write(RULESET + formula), "--explain", "--json")
    assert json.loads(result.stdout)["tested"]["working"] == working


def test_a_second_choice_from_a_list_is_its_own(shown):
    assert shown(RULESET + "land.speed - other.speed", {"other": "Bog"})["tested"] == "1"


def test_a_rule_may_fail_where_nothing_needs_it(shown):
    text = "inputs: {n: [0.5]}\nrules: {power: 2^n, safe: 'if(n = round(n), power, 0)'}"
    assert shown(text) == {"safe": "0"}


@pytest.mark.parametrize(
    ("rule", "expected", "passes"),
    [
        ("12", "12.0", True),
        ("16/3", "5 1/3", True),
        ("{is: 1.4, round: 1}", "1.4", False),
        ("{is: 1/4, unit: '%'}", "25%", True),
        ("{is: 1/4, unit: '%'}", "25", False),
        ("{is: 1/2, unit: 'h:mm'}", "'0:30'", True),
        ("{is: 1/2, unit: 'h:mm'}", "'-0:30'", False),
        ("1/0", "N.A.", True),
        ("1/0", "na", True),
        ("1/0", "0", False),
    ],
)
def test_expect_compares_with_what_is_shown(problems, rule, expected, passes):
    found = problems(f"rules: {{a: {rule}}}\nexamples: [{{expect: {{a: {expected}}}}}]")
    assert [line[:21] for line in found] == ([] if passes else ["3: this example fails"])
