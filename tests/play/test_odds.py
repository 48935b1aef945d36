import json
from collections import Counter
from fractions import Fraction as F

import icepool
import numpy as np
import pytest

from trekwright.engine.markov import long_run
from trekwright.values.flower import HEXES, destination

STORMS = """
tables:
  sky: |
    | d6  | Sky   | Miles |
    | 1-4 | Fair  | 12    |
    | 5-6 | Storm | 3     |
inputs:
  yesterday: {values: sky, previous: sky}
  luck: 2d6
rules:
  flood: sky = 'Storm' and yesterday = 'Storm'
  target: if(sky = 'Storm', 10, 7)
  passing: chance(luck >= target, luck)
  overall: chance(luck >= target)
  miles: average(sky.miles)
  floods: chance(flood)
  unknown: average(if(luck = 2, na, luck))
grids:
  by_sky: {rows: sky, show: [passing, overall, miles, floods, unknown]}
"""
SEASONS = """
tables:
  season: |
    | d4  | Season |
    | 1-3 | Summer |
    | 4   | Winter |
  catch:
    across: season
    rows: |
      | d6  | Summer | Winter |
      | 1-2 | Pike   | Perch  |
      | 3-6 | Perch  | Ice    |
"""
NAMES = ["Calm"] * 6 + ["Swell"] * 7 + ["Gale"] * 6


@pytest.fixture
def odds(run):
    def exact(*arguments):
        result = run("odds", *arguments, "--json")
        assert result.exit_code == 0, result.stderr
        return {name: F(chance) for name, chance in json.loads(result.stdout).items()}

    return exact


def chances(die):
    return {str(outcome): die.probability(outcome) for outcome in die.outcomes()}


def flower(moves="", more=""):
    table = f'    moves: "| d2 | Move |\\n{moves}"\n' if moves else ""
    return f"flowers:\n  sea:\n    hexes: {NAMES}\n{table}{more}"


@pytest.mark.parametrize("pool", [1, 2, 3, 4])
def test_every_danger_pool(odds, pool):
    def result(marked, others):
        bands = [(13, "Rare"), (10, "Uncommon"), (6, "Common"), (2, "Still")]
        return "Special" if marked == 1 else next(n for low, n in bands if marked + others >= low)

    expected = icepool.map(result, icepool.d6, (pool - 1) @ icepool.d6)
    assert odds("watch-trek", "encounter", f"danger={pool}") == chances(expected)


def test_the_weather_sizes_the_pool_unless_it_is_given(odds):
    # On Grassland only Fog (5 in 36) brings a second die, and 6 of its 36 falls make 10 or more.
    assert odds("watch-trek", "encounter", "terrain=Grassland")["Uncommon"] == F(5, 36) * F(6, 36)
    assert odds("watch-trek", "uncommon", "terrain=Grassland") == {"0%": F(31, 36), "17%": F(5, 36)}
    assert odds("watch-trek", "uncommon", "terrain=Grassland", "weather=Fog") == {"17%": 1}


def test_dice_inputs(odds, write):
    path = write("inputs: {a: 4d6kh3, b: d8}\nrules:\n  edge: max(a - b, 5)")
    expected = icepool.highest(icepool.d6.highest(4, 3) - icepool.d8, 5)
    assert odds(path, "edge") == chances(expected)


def test_a_column_chosen_by_another_roll(odds, write):
    path = write(SEASONS)
    assert odds(path, "catch") == {"Pike": F(1, 4), "Perch": F(7, 12), "Ice": F(1, 6)}
    assert odds(path, "catch", "season=Winter") == {"Perch": F(1, 3), "Ice": F(2, 3)}


def test_the_turn_before(odds, write):
    path = write(STORMS)
    assert odds(path, "flood")["yes"] == F(1, 9)
    assert odds(path, "flood", "yesterday=Storm")["yes"] == F(1, 3)


def test_a_count_that_remembers_itself(odds, write):
    text = "inputs:\n  die: d2\n  run: {values: 0..3, previous: now}\nrules:\n  now: "
    path = write(text + "if(die = 1, 0, min(run + 1, 3))")
    assert odds(path, "now") == {"0": F(1, 2), "1": F(1, 4), "2": F(1, 8), "3": F(1, 8)}


def test_chance_and_average_in_a_grid(run, write, tmp_path):
    assert run("build", write(STORMS), "--format", "csv", "--out", tmp_path).exit_code == 0
    # 2d6 makes 7 in 21 ways and 10 in 6, so overall it is 2/3 × 21/36 + 1/3 × 6/36.
    assert (tmp_path / "rules/data/by_sky.csv").read_text("utf-8-sig").splitlines()[1:] == [
        "Fair,7/12,4/9,9,1/9,N.A.",
        "Storm,1/6,4/9,9,1/9,N.A.",
    ]


def test_a_chance_leaves_other_rolls_to_whoever_asks(odds, write):
    assert odds(write(STORMS), "passing") == {"1/6": F(1, 3), "7/12": F(2, 3)}


def test_a_flower_against_powers_of_its_matrix(odds, run, write):
    path = write(flower(more="    edges: {1: {S: 1}, 19: {N: 19}}"))
    matrix = np.zeros((19, 19))
    for at in HEXES:
        for move, ways in {"NE": 3, "SE": 7, "S": 11, "SW": 9, "NW": 5, "N": 1}.items():
            to = at if (at, move) in [(1, "S"), (19, "N")] else destination(at, move)
            matrix[at - 1, to - 1] += ways / 36
    shares, found = np.linalg.matrix_power(matrix, 4096)[9], odds(path, "sea")
    lines = {line.split()[0]: line for line in run("odds", path, "sea").stdout.splitlines()}
    for name in set(NAMES):
        own = np.array(NAMES) == name
        assert float(found[name]) == pytest.approx(shares[own].sum())
        # A spell's length, from where spells begin and how long it takes to leave.
        begins = shares[~own] @ matrix[~own][:, own]
        stays = np.linalg.inv(np.eye(own.sum()) - matrix[own][:, own]).sum(axis=1)
        assert f"{begins @ stays / begins.sum():.1f} rolls" in lines[name]


def test_a_flower_that_cycles(odds, write):
    # Due north for ever: hexes 10, 15, 19, 1, 5.
    expected = {"Calm": F(2, 5), "Swell": F(1, 5), "Gale": F(2, 5)}
    assert odds(write(flower("| 1-2 | N |")), "sea") == expected


def test_a_flower_with_two_traps(odds, run, write):
    edges = "    start: 15\n    edges: {1: {N: 1, S: 1}, 19: {N: 19, S: 19}}"
    path = write(flower("| 1 | N |\\n| 2 | S |", edges))
    # The gambler's ruin, one step from the top and three from the bottom.
    assert odds(path, "sea") == {"Calm": F(1, 4), "Gale": F(3, 4)}
    assert run("odds", path, "sea").stdout.count("for ever") == 2


def test_a_trap_that_is_a_cycle():
    moves = {0: {0: F(1, 2), 1: F(1, 8), 3: F(3, 8)}, 1: {2: F(1)}, 2: {1: F(1)}, 3: {3: F(1)}}
    assert long_run(0, moves.get) == {1: F(1, 8), 2: F(1, 8), 3: F(3, 4)}


@pytest.mark.parametrize(("table", "text"), [("catch", SEASONS), ("sea", flower())], ids="ab")
def test_rolls_come_up_as_often_as_the_odds_say(odds, run, write, table, text):
    path = write(text)
    rolls = json.loads(run("roll", path, table, "--times", 4000, "--seed", 1, "--json").stdout)
    seen = {name: n / 4000 for name, n in Counter(each["result"] for each in rolls).items()}
    assert seen == pytest.approx({n: float(p) for n, p in odds(path, table).items()}, abs=0.03)


def test_a_file_of_tables(odds, tmp_path):
    (path := tmp_path / "finds.csv").write_text("Roll,Find\n2-3,Salt\n4-8,Wine\n")
    assert odds(path, "find", "--dice", "2d4") == {"Salt": F(3, 16), "Wine": F(13, 16)}


def test_house_rules(odds, write):
    path = write("extends: watch-trek\ninputs:\n  marked_die: {values: d4}")
    assert odds(path, "encounter", "danger=1") == {"Special": F(1, 4), "Still": F(3, 4)}


def test_an_unknown_id_is_wrong_usage(run):
    result = run("odds", "watch-trek", "encountre")
    assert result.exit_code == 2 and "Did you mean 'encounter'?" in result.stderr


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ("{n: {values: 0..3, previous: x}}", "more states than the limit, 120"),
        ("{n: {values: 1..3, roll: \"'d4'\"}}", ":2: d4 can give 4, which is not among"),
        ("{n: {values: 1..3, roll: \"'lots'\"}}", ":2: we cannot roll 'lots'"),
        ("{n: {values: 1..3, previous: m}, m: [Up, Down]}", ":2: n takes a number"),
    ],
)
def test_refusals(run, write, inputs, message):
    result = run("odds", write(f"inputs: {inputs}\nrules: {{x: n + 1}}"), "x")
    assert result.exit_code == 1 and message in result.stderr


@pytest.mark.parametrize(("formula", "average"), [("1/9000", "<0.1%"), ("1 - 1/9000", ">99.9%")])
def test_an_average_is_not_rounded_to_nothing_or_to_a_certainty(run, write, formula, average):
    path = write(f"""
        inputs: {{luck: d2}}
        rules:
          risk: {{is: "if(luck = 1, {formula}, round({formula}))", unit: "%"}}
    """)
    assert run("odds", path, "risk").stdout.endswith(f"Average: {average}\n")
