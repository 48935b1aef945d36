"""What the commands say of a file of tables, and the options that they take for it."""

import json
from fractions import Fraction
from itertools import pairwise

import pytest

NOTES = """\
# Gossip
| Roll | Gossip |
|-|-|
| 2-7 | Rain |
| 8-12 | War |

# Beasts
| d4 | Day | Night |
|-|-|-|
| 1-4 | Hare | Owl |

# Prices
| Ware | Price |
|-|-|
| Rope | 1 gp |
"""
SUMMARY = """\
Found 3 tables:
  gossip  Gossip  2d6         2 rows
  beasts  Beasts  d4          1 row in 2 columns, each a table
  prices  Prices  not rolled  1 row
"""
TRANSITIONS = "Today,Fair tomorrow,Rain tomorrow\nFair,1-3,4\nRain,1-4,-\n"


@pytest.fixture
def save(tmp_path):
    def saved(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return saved


def chances(run, *arguments):
    result = run("odds", *arguments)
    assert result.exit_code == 0, result.stderr
    lines = (line.split() for line in result.stdout.splitlines()[1:])
    return {words[0]: Fraction(words[2]) for words in lines if words}


def test_a_clear_file_gets_a_summary_and_nothing_else(run, save, tmp_path):
    notes, ruleset = save("notes.md", NOTES), save("game.yaml", "format: 1\n")
    assert run("check", notes).stderr == SUMMARY
    assert run("build", notes, "--format", "markdown", "--out", tmp_path / "out").stderr == SUMMARY
    assert run("import", notes, "--into", ruleset).stderr == SUMMARY
    assert run("roll", notes, "gossip").stderr == run("check", ruleset).stderr == ""


def test_a_build_cuts_a_long_summary_short(run, save, tmp_path):
    notes = save("notes.md", "".join(f"# List {n}\n- a\n- b\n" for n in range(20)))
    said = run("build", notes, "--format", "markdown", "--out", tmp_path / "out").stderr
    assert said.splitlines()[13:] == ["  and 8 more, which `check` lists"]
    assert len(run("check", notes).stderr.splitlines()) == 21


@pytest.mark.parametrize(
    "command",
    "almanac build check diff import list lookup odds preview roll trip".split(),  # noqa: SIM905
)
def test_every_command_that_reads_a_file_takes_the_options(run, command):
    said = run(command, "--help").stdout
    assert all(flag in said for flag in ("--dice", "--columns", "--first-row"))


def test_diff_reads_both_files_with_the_options(run, save):
    before, after = (save(f"{name}.csv", f"Roll,Sky\n5-6,Rain\n7,{name}") for name in "ab")
    assert run("diff", before, after).exit_code == 1
    assert "0% → 33.3%" in run("diff", before, after, "--dice", "d3+4").stdout


def test_the_options_overrule_foundry(run, save):
    results = [{"name": "Rain", "range": [1, 3]}, {"name": "Sun", "range": [4, 6]}]
    file = save("a.json", json.dumps({"name": "Sky", "formula": "1d6", "results": results}))
    assert chances(run, file, "sky", "--dice", "sky=d4") == {"Rain": 0.75, "Sun": 0.25}
    assert "not rolled" in run("check", file, "--dice", "none").stderr
    assert "no row covers 7 and 8" in run("check", file, "--dice", "d8").stderr
    assert "Did you mean 'sky'?" in run("check", file, "--dice", "skye=d4").stderr


def test_fate_dice(run, save):
    file = save("a.csv", "2dF,Ground\n-2 to -1,Bog\n0,Turf\n1-2,Rock")
    assert chances(run, file, "ground") == dict.fromkeys(["Bog", "Turf", "Rock"], Fraction(1, 3))


def test_weights_for_each_season(run, save):
    file = save("sky.csv", "Sky,Wet season,Dry season\nRain,3,0\nSun,1,4\nTotal,4,4")
    assert chances(run, file, "sky") == {"Rain": 0.75, "Sun": 0.25}
    days = json.loads(run("almanac", file, "sky_season=Dry season", "--json").stdout)
    assert {day["sky"] for day in days} == {"Sun"}


@pytest.mark.parametrize("imported", [False, True])
def test_tomorrow_follows_from_today(run, save, imported):
    file = save("sky.csv", TRANSITIONS)
    if imported:
        ruleset = save("game.yaml", "format: 1\nturn: {roll: [sky]}\n")
        assert run("import", file, "--into", ruleset).exit_code == 0
        file = ruleset
    assert chances(run, file, "sky") == {"Fair": Fraction(4, 5), "Rain": Fraction(1, 5)}
    days = json.loads(run("almanac", file, "--days", "200", "--seed", "1", "--json").stdout)
    changes = set(pairwise(day["sky"] for day in days))
    assert changes == {("Fair", "Fair"), ("Fair", "Rain"), ("Rain", "Fair")}
