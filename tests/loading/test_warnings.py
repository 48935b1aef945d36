"""Each case marks the lines that must be warned of with ← and a part of the message.

The other lines are correct, though they look alike, and must get no warning.
"""

import re
from pathlib import Path

import pytest

from trekwright.base.assets import bundled_rulesets
from trekwright.base.problems import Problems
from trekwright.loading.load import load_sound_ruleset

CASES = dict(
    re.findall(
        r"^## (.+)\n((?:(?!## ).*\n)*)",
        (Path(__file__).parent / "warnings.txt").read_text("utf-8"),
        re.MULTILINE,
    )
)


def warnings_of(source):
    load_sound_ruleset(source, problems := Problems())
    return sorted((warning.line, warning.message) for warning in problems.warnings)


def unmarked(case):
    return re.sub(" +← .*", "", CASES[case])


@pytest.mark.parametrize("case", CASES)
def test_each_likely_mistake_is_warned_of_on_its_line(write, case):
    lines = [re.split(" +← ", line) for line in CASES[case].split("\n")]
    expected = [(number, part) for number, line in enumerate(lines, 2) for part in line[1:]]
    found = warnings_of(write(unmarked(case)))
    assert [line for line, _ in found] == [line for line, _ in expected], found
    for (_, message), (_, part) in zip(found, expected, strict=True):
        assert part in message


@pytest.mark.parametrize("game", bundled_rulesets())
def test_the_bundled_games_give_none(game):
    assert warnings_of(game) == []


def test_a_column_of_results_is_not_followed_as_links(write, run):
    path = write(unmarked("links beside across"))
    assert run("roll", path, "kind", "place=Road").stdout.endswith("Mortal\n    Place: Road\n")
    assert run("roll", path, "kind", "place=Wild").stdout.endswith("Animal\n    Place: Wild\n")
    assert "Boar" in run("roll", path, "other").stdout


def test_house_rules_may_remove_a_text_that_an_inherited_rule_looks_for(write):
    land = "tables:\n  land: |\n    | Land | Ground |\n    | Fen | marshy |\n    | Moor | dry |\n"
    write(land + "rules: {slow: land.ground = 'marshy'}", "game.yaml")
    assert warnings_of(write("extends: game.yaml\ntables: {land: {remove: Fen}}")) == []


def test_two_inputs_choose_a_column_as_the_advice_says(write, run):
    path = write("""
        inputs: {terrain: [Forest, Swamp], kind: [Animal, Human]}
        rules:
          column: if(terrain = 'Swamp', 'Swamp', if(kind = 'Human', 'Forest Human', 'Forest'))
        tables:
          creature:
            across: column
            rows: |
              | d2  | Forest | Forest Human | Swamp |
              | 1-2 | Boar   | Bandit       | Leech |
    """)
    assert warnings_of(path) == []
    assert "Bandit" in run("roll", path, "creature", "kind=Human").stdout
