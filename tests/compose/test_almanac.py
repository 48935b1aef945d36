import csv
import json
import random
import re

import pytest

from rulesets.test_watch_trek import SKIES


@pytest.fixture
def almanac(run):
    def turns(*arguments):
        result = run("almanac", *arguments, "--json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return turns


def test_a_seed_gives_these_days_for_good(almanac):
    found = almanac("watch-trek", "--days", 4, "--seed", 7)
    assert [(each["day"], each["turn"]) for each in found[:3]] == [(1, 1), (1, 2), (2, 1)]
    frozen = ["Rain", "Clear", "Clear", "Clear", "Clear", "Clear", "Clear", "Clear"]
    assert [each["weather"] for each in found] == frozen
    dice, names = random.Random("7"), list(SKIES)
    totals = [sum(int(dice.random() * 6) + 1 for _ in "ab") for _ in frozen]
    assert [names[sum(total >= low for low in (3, 5, 9, 10, 12))] for total in totals] == frozen


def test_three_files_that_builds_leave_alone(almanac, run, tmp_path):
    def write(seed):
        result = run("almanac", "watch-trek", "--days", 3, "--seed", seed, "--out", tmp_path)
        assert result.exit_code == 0
        return {file.name: file.read_bytes() for file in folder.glob("almanac.*")}

    folder = tmp_path / "watch-trek"
    stale, files = write(1), write(7)
    assert files.keys() == {"almanac.pdf", "almanac.md", "almanac.csv"}
    assert all(files[name] != stale[name] for name in files)
    turns = almanac("watch-trek", "--days", 3, "--seed", 7)
    lines = csv.DictReader(files["almanac.csv"].decode("utf-8-sig").splitlines())
    assert [line["weather"] for line in lines] == [each["weather"] for each in turns]
    assert all(each["weather"] in files["almanac.md"].decode() for each in turns)

    assert run("build", "watch-trek", "--format", "csv", "--out", tmp_path).exit_code == 0
    assert {name: (folder / name).read_bytes() for name in files} == files
    manifest = json.loads((folder / ".trekwright.json").read_text())["formats"]
    assert manifest.keys() == {"almanac", "csv"}
    assert manifest["almanac"]["files"].keys() == files.keys()


def test_a_flower_of_no_list(almanac, write):
    hexes = [f"H{number}" for number in range(1, 20)]
    path = write(f'flowers:\n  sea: {{hexes: {hexes}, moves: "| d2 | Move |\\n| 1-2 | N |"}}')
    assert [each["sea"] for each in almanac(path, "--days", 4)] == ["H15", "H19", "H1", "H5"]


def test_each_turn_remembers_the_one_before(almanac, write):
    path = write("""
        inputs: {die: d20, before: {values: 1..20, previous: die}}
        rules: {now: die, then: before}
        turn: {almanac: [now, then]}
    """)
    turns = almanac(path, "before=13", "--seed", 1)
    assert [each["then"] for each in turns] == ["13", *(each["now"] for each in turns[:-1])]
    assert len({each["now"] for each in turns}) > 5


def test_columns_of_one_name_are_all_kept(almanac, write):
    path = write("""
        tables:
          day: "| d2 | Sky | Pace |\\n| 1-2 | Fair | 1 |"
          wind: "| d2 | Wind | Pace |\\n| 1-2 | Gale | 2 |"
        turn: {roll: [day, wind]}
    """)
    assert almanac(path, "--days", 1) == [
        {"day": 1, "turn": 1, "day.day": "Fair", "Pace": "1", "wind": "Gale", "wind.Pace": "2"}
    ]


def test_no_weather(run, write):
    for arguments in ([write("rules: {x: 1}")], ["watch-trek", "weather=Fog"]):
        result = run("almanac", *arguments, "--json")
        assert result.exit_code == 1 and "has no weather to roll" in result.stderr


ONE_DAY_IN_SIX = """
    inputs: {check: d6}
    tables:
      encounter: "| d2 | Encounter |\\n| 1 | 2d6 wolves |\\n| 2 | An ogre |"
    rules:
      meets: if(check = 1, encounter, 'Nothing')
    turn: {title: Day, show: [meets]}
"""


def test_a_turns_results_are_added_and_change_no_roll(almanac, write):
    turns = almanac(write(ONE_DAY_IN_SIX), "--days", 600, "--seed", 3)
    dice = random.Random("3")
    assert [turn["encounter"].split()[-1] for turn in turns] == [
        ("wolves", "ogre")[int(dice.random() * 2)] for _ in turns
    ]
    assert all(turn["meets"] in ("Nothing", turn["encounter"]) for turn in turns)
    assert 70 < sum(turn["meets"] != "Nothing" for turn in turns) < 130
    packs = {turn["encounter"] for turn in turns} - {"An ogre"}
    assert packs == {f"{count} (2d6) wolves" for count in range(2, 13)}


def test_the_calendar_lists_a_roll_only_where_a_result_uses_it(almanac, write, run, tmp_path):
    arguments = (write(ONE_DAY_IN_SIX), "--days", 30, "--seed", 3)
    quiet_days = [turn["meets"] == "Nothing" for turn in almanac(*arguments)]
    printed = run("almanac", *arguments, "--out", tmp_path).stdout.splitlines()[1:]
    assert [line.split()[2] == "Nothing" for line in printed] == quiet_days
    calendar = (tmp_path / "rules/almanac.md").read_text("utf-8").splitlines()[-30:]
    assert [line.split("|")[2].strip() == "–" for line in calendar] == quiet_days


def test_a_roll_that_a_choice_passes_over_is_listed_and_the_choice_is_named(run, write, tmp_path):
    path = write("""
        inputs: {land: [Road, Wood]}
        tables: {sky: "| d2 | Sky |\\n| 1-2 | Fog |"}
        rules: {lost: land = 'Wood' and sky = 'Fog'}
    """)
    run("almanac", path, "--days", 1, "--out", tmp_path)
    calendar = (tmp_path / "rules/almanac.md").read_text("utf-8")
    assert "Land: Road" in calendar
    assert calendar.splitlines()[-1].replace(" ", "") == "|1|Fog|no|"


def test_links_are_followed(almanac, write):
    path = write("""
        tables:
          bank:
            links: Then
            rows: "| d2 | Bank | Then |\\n| 1 | Reeds | |\\n| 2 | Wreck | cargo |"
          cargo: "| d2 | Cargo |\\n| 1 | Salt |\\n| 2 | Wine |"
        turn: {roll: bank}
    """)
    assert {(turn["bank"], turn["bank.then"]) for turn in almanac(path, "--seed", 1)} == {
        ("Reeds", ""),
        ("Wreck", "Cargo: Salt"),
        ("Wreck", "Cargo: Wine"),
    }


def test_a_ruling_of_every_turn_is_marked_once(run, write, tmp_path):
    path = write("""
        rulings: {pace: We chose the pace., fog: Fog is slow.}
        tables: {sky: "| d2 | Sky | Pace | Ruling |\\n| 1 | Fog | 1 | fog |\\n| 2 | Sun | 2 | |"}
        rules: {miles: {is: 6 * sky.pace, ruling: pace}}
    """)
    run("almanac", path, "--days", 12, "--seed", 1, "--out", tmp_path)
    text = (tmp_path / "rules/almanac.md").read_text("utf-8")
    days = [line.split("|")[3].strip() for line in text.splitlines() if re.match(r"\| +\d", line)]
    assert set(days) == {"12", "6†"}
    assert "We chose the pace." in text
