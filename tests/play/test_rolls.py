import json
import re

import pytest
from click.shell_completion import ShellComplete

from trekwright.cli import main

BANK = """
tables:
  bank:
    links: Then
    rows: |
      | d6  | On the bank | Tracks    | Then  |
      | 1-4 | 2d6 wolves  | d4+10 old |       |
      | 5-6 | A wreck     | none      | cargo |
  cargo: |
    | d4  | Cargo |
    | 1-3 | Salt  |
    | 4   | Wine  |
"""


@pytest.fixture
def roll(run, write):
    def rolls(*options):
        return json.loads(run("roll", write(BANK), "bank", "--json", *options).stdout)

    return rolls


def test_links_are_followed_and_dice_in_results_rolled(roll):
    wolves, cargo = [], set()
    for each in roll("--times", 900, "--seed", "a"):
        if each["total"] >= 5:
            (then,) = each["then"]
            cargo.add((then["total"], then["result"]))
        else:
            wolves.append(int(re.fullmatch(r"(\d+) \(2d6\) wolves", each["result"])[1]))
            assert re.fullmatch(r"1[1-4] \(d4\+10\) old", each["details"]["Tracks"])
            assert each["then"] == []
    assert cargo == {(1, "Salt"), (2, "Salt"), (3, "Salt"), (4, "Wine")}
    assert set(wolves) == set(range(2, 13))
    assert sum(wolves) / len(wolves) == pytest.approx(7, abs=0.3)


def test_a_modifier_stops_at_the_ends_and_leaves_links_alone(roll):
    high, low = (roll("--times", 60, "--seed", 1, "--modifier", m) for m in (10, -10))
    assert {(each["total"], each["result"]) for each in high} == {
        (total, "A wreck") for total in range(11, 17)
    }
    assert {each["then"][0]["total"] for each in high} == {1, 2, 3, 4}
    assert all("wolves" in each["result"] for each in low)


def test_the_seed_decides(roll):
    first, again, other = (roll("--times", 20, "--seed", seed) for seed in "aab")
    assert first == again != other


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["bnak"], "Did you mean 'bank'?"), (["bank", "--seed", "\udcff"], "a number or a word")],
)
def test_wrong_usage(run, write, arguments, message):
    result = run("roll", write(BANK), *arguments)
    assert result.exit_code == 2 and message in result.stderr


@pytest.mark.parametrize(
    ("words", "typed", "offered"),
    [
        (["odds", "watch-trek"], "enc", ["encounter"]),
        (["roll", "watch-trek"], "enc", ["encounter"]),
        (["trip", "watch-trek"], "fo", ["Forest", "fog_check="]),
        (["almanac", "watch-trek"], "load=H", ["load=Heavy"]),
    ],
)
def test_completion(words, typed, offered):
    items = ShellComplete(main, {}, "trekwright", "").get_completions(words, typed)
    assert [item.value for item in items] == offered
