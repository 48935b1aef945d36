"""Weights, ranges across columns, modifiers, dice pools and sums over a list."""

import json
from collections import Counter
from fractions import Fraction

import pytest
from icepool import Die, d

from play.test_links import document_of, rolls_of


@pytest.fixture
def odds(run, write):
    """The exact odds, which seeded rolling must come near."""

    def checked(text, name, *given):
        path = write(text)
        result = run("odds", path, name, *given, "--json")
        assert result.exit_code == 0, result.stderr
        exact = {key: Fraction(chance) for key, chance in json.loads(result.stdout).items()}
        rolls = run("roll", path, name, *given, "--json", "--times", 3000, "--seed", 1).stdout
        counts = Counter(each["result"] for each in json.loads(rolls))
        assert counts.keys() <= exact.keys()
        assert {key: counts[key] / 3000 for key in exact} == pytest.approx(exact, abs=0.03)
        return exact

    return checked


def chances(die):
    return {str(outcome): die.probability(outcome) for outcome in die.outcomes()}


def roll_table(keys, *rows, inputs="time: [Day, Night], bonus: -9..9"):
    lines = "".join(f"      | {row} |\n" for row in rows)
    own = "".join(f"    {key}\n" for key in keys)
    return f"inputs: {{{inputs}}}\ntables:\n  t:\n{own}    rows: |\n{lines}"


RANGES = roll_table(
    ["across: time"], "Meeting (d66) | Day | Night", "Deer | 11-46 | -", "Owl | 51-66 | 11-66"
)
OWN_DICE = roll_table(
    ["across: time"], "d4 | Day | Night (d2)", "1 | a | x", "2 | b | y", "3-4 | c |"
)


def test_ranges_across_columns(odds, write):
    assert odds(RANGES, "t") == {"Deer": Fraction(2, 3), "Owl": Fraction(1, 3)}
    assert odds(RANGES, "t", "time=Night") == {"Owl": 1}
    (printed,) = document_of(write(RANGES)).sheet
    assert [cell.text for cell in printed.rows[0].cells] == ["Deer", "11–46", "–"]


def test_a_gap_in_one_column_is_named(problems):
    (problem,) = problems(RANGES.replace("51-66", "52-66"))
    assert problem.startswith("9: under 'Day', no row covers 51")


@pytest.mark.parametrize(
    ("rows", "dice"),
    [
        (["Sky | Weight", "Sun | 3", "Fog | 0", "Rain | 1"], "d4"),
        (["Weight | Sky", "3 | Sun", "1 | Rain"], "d4"),
        (["Sky | Odds", "Sun | 75%", "Rain | 25%"], "d100"),
        (["Sky | Odds", "Sun | 1.5", "Rain | ½"], "d4"),
        (["Sky | Odds", "Sun | 49.5", "Rain | 16.5"], "d132"),
    ],
)
def test_weights_are_one_die(odds, write, rows, dice):
    text = roll_table(["weights: yes"], *rows)
    assert odds(text, "t") == {"Sun": Fraction(3, 4), "Rain": Fraction(1, 4)}
    assert rolls_of(write(text))["t"].dice == dice


def test_weights_that_sum_to_66_are_not_a_d66(odds):
    text = roll_table(["weights: yes"], "Sky | Weight", "Sun | 6", "Rain | 60")
    assert odds(text, "t")["Sun"] == Fraction(1, 11)


def test_weights_across_columns(odds, write):
    text = roll_table(
        ["weights: yes", "across: time"], "Sky | Day | Night", "Sun | 3 | -", "Fog | 2 | 7"
    )
    assert odds(text, "t")["Sun"] == Fraction(3, 5)
    assert {key: roll.dice for key, roll in rolls_of(write(text)).items()} == {
        "t-day": "d5",
        "t-night": "d7",
    }


def test_house_rules_change_a_weight_by_its_result(odds, write):
    write(roll_table(["weights: yes"], "Sky | Weight", "Sun | 3", "Rain | 1"), "base.yaml")
    text = """
        extends: base.yaml
        tables:
          t:
            change: |
              | Sky  | Weight |
              | Rain | 9      |
    """
    assert odds(text, "t")["Rain"] == Fraction(3, 4)


def test_a_column_with_dice_of_its_own(odds, write, problems):
    assert odds(OWN_DICE, "t", "time=Night") == {"x": Fraction(1, 2), "y": Fraction(1, 2)}
    assert rolls_of(write(OWN_DICE))["t-night"].formula == "1d2"
    assert "no row covers 3" in problems(OWN_DICE.replace("(d2)", "(d3)"))[0]
    assert "is empty" in problems(OWN_DICE.replace(" (d2)", ""))[0]


def test_dice_in_a_values_name_are_only_its_name(odds):
    text = roll_table(
        ["across: time"], "d4 | Night (d2)", "1-3 | x", "4 | y", inputs="time: [Night (d2)]"
    )
    assert odds(text, "t")["y"] == Fraction(1, 4)


@pytest.mark.parametrize("bonus", [-9, -1, 0, 3])
def test_a_modifier_is_added_and_the_ends_hold(odds, shown, bonus):
    text = roll_table(["modifier: bonus"], "2d6 | Mood", "2-5 | Foe", "6-8 | Wary", "9-12 | Friend")
    expected = (2 @ d(6) + bonus).map(lambda n: "Foe" if n < 6 else "Wary" if n < 9 else "Friend")
    assert odds(text, "t", f"bonus={bonus}") == chances(expected)
    with_rule = text + "rules: {foe: chance(t = 'Foe') * 36}"
    assert shown(with_rule, {"bonus": bonus})["foe"] == str(expected.probability("Foe") * 36)


def test_a_vtt_gets_the_default_modifier_and_says_so(write):
    inputs = "bonus: {values: 0..3, default: 2, title: Charm}"
    path = write(
        roll_table(["modifier: bonus"], "d4 | Mood", "1-3 | Foe", "4 | Friend", inputs=inputs)
    )
    roll = rolls_of(path)["t"]
    assert (roll.formula, roll.note) == ("1d4+2", "Includes the default modifier: Charm, +2.")
    assert [(each.totals, each.weight) for each in roll.results] == [((None, 3), 1), ((4, None), 3)]


def test_no_row_repeats_until_all_have_come(run, write):
    path = write(roll_table(["repeats: no"], "3d6 | Card", "3 | a", "4-17 | b", "18 | c"))
    rolls = json.loads(run("roll", path, "t", "--times", 30, "--seed", 1, "--json").stdout)
    results = [each["result"] for each in rolls]
    assert all(sorted(results[at : at + 3]) == ["a", "b", "c"] for at in range(0, 30, 3))
    assert not rolls_of(path)["t"].repeats


def test_a_secret_column_is_left_out_for_players(write):
    path = write(
        roll_table(["secret: [Truth]"], "d1 | Rumour | Truth | From", "1 | Gold | hush | Ann")
    )
    assert "hush" in repr(document_of(path).sheet)
    document = document_of(path, players=True)
    assert [each.label for each in document.sheet[0].columns] == ["d1", "Rumour", "From", "Chance"]
    assert document.rolls[0].results[0].details == (("From", "Ann"),)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("5d6>=6", 5 @ (d(6) >= 6)),
        ("(3d10 ≥ 8)+1", 3 @ (d(10) >= 8) + 1),
        ("4dF", 4 @ Die([-1, 0, 1])),
        ("4df-2", 4 @ Die([-1, 0, 1]) - 2),
        ("{values: 0..9, roll: 'dice(pool, 3)'}", 3 @ d(3)),
        ("{values: 0..9, roll: 'dice(pool - 3, 3)'}", Die([0])),
        ("{values: 0..9, roll: 'successes(pool, 6, 5)'}", 3 @ (d(6) >= 5)),
        ("{values: 1..66, roll: 'dice(1, 66)'}", d(66)),
    ],
)
def test_dice_pools(odds, written, expected):
    assert odds(f"inputs:\n  pool: [3]\n  x: {written}", "x") == chances(expected + 0)


def test_counted_dice_head_a_table_but_stay_text_in_a_result(run, write):
    path = write(roll_table([], "Shift (4dF) | Then", "4 or less | 4dF and 1d1>=7"))
    assert run("roll", path, "t").stdout.endswith(": 4dF and 1 (1d1)>=7\n")


def test_sums_over_a_list(shown):
    assert shown("""
        inputs: {hurry: [1]}
        tables:
          party: |
            | Who | Speed | Load |
            | Ann | 30    | 5    |
            | Bo  | 20    | 7    |
        rules:
          pace: lowest(party.speed)
          scout: highest(party.speed)
          burden: party.load * 2
          all: total(burden, party)
          edge: {is: total(party.load) - 11, signed: yes}
          even: {is: 0.1, round: 1, signed: yes}
    """) == {"pace": "20", "scout": "30", "burden": "10", "all": "24", "edge": "+1", "even": "0"}
