"""Python's side of the review of brought files."""

import json
import re
import shutil
from pathlib import Path

import openpyxl
import pytest

from trekwright.studio.requests import answer

EMPTY = "format: 1\ntitle: Moor\n"
HOUSE_RULES = EMPTY + "extends: watch-trek\n"
SKY = "d4,Sky\n1-3,Drizzle\n4,Gale\n"
VALE = '0101 grass town "Ashford"\n0102 grass\n0201 trees\n0202 lava\n0101-0102 road\n'


@pytest.fixture
def review(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def reviewed(files, text=EMPTY, game="watch-trek", tables=None, maps=None):
        Path("ruleset.yaml").write_text(text, "utf-8")
        for name, content in files.items():
            (file := Path(".brought", name)).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content.encode() if isinstance(content, str) else content)
        asked = {"text": text, "game": game, "tables": tables or {}, "maps": maps or {}}
        found = json.loads(answer("intake.review", json.dumps(asked)))["value"]
        assert Path("ruleset.yaml").read_text("utf-8") == text
        found["tables"] = {x["key"]: x for source in found["sources"] for x in source["tables"]}
        return found

    return reviewed


@pytest.fixture
def check(run):
    def checked(text):
        Path("result.yaml").write_text(text, "utf-8")
        assert (result := run("check", "result.yaml")).exit_code == 0, result.stderr
        return "result.yaml"

    return checked


def test_the_text_is_what_import_writes(review, run):
    files = {"vault/sky.csv": SKY, "vault/omens.md": "# Omens (d2)\n1. Roll on Sky\n2. **Crows**\n"}
    found = review(files | {"vault/diary.md": "We walked. It rained.\n"})
    shutil.copytree(".brought/vault", "vault")
    assert run("import", "vault", "--into", "ruleset.yaml").exit_code == 0
    assert found["text"] == Path("ruleset.yaml").read_text("utf-8")
    assert "[sky]" in found["text"]
    assert found["tables"]["omens"]["rows"][2] == {"cells": ["2", "Crows"], "line": 3}


def test_a_correction_changes_only_its_own_table(review):
    files = {"a.txt": "Rain\nSun\nFog\nHail\n", "b.txt": "Wolf\nBear\nElk\nBoar\n"}
    found = review(files, tables={"a.txt": {"a": {"dice": "1d8"}}})
    assert [each["dice"] for each in found["tables"].values()] == ["1d8", "1d4"]
    found = review(files, tables={"b.txt": {"b": {"first_row": "header"}}})
    assert [each["rowCount"] for each in found["tables"].values()] == [4, 3]


@pytest.mark.parametrize(
    "bad",
    ["d6,Sky\n1-3,*Rain*\n5-6,Sun\n", "Roll,Sky\n7-9,*Rain*\n10-23,Sun\n"],
    ids=["gap", "dice"],
)
def test_a_bad_table_has_the_words_of_check_and_can_be_mended(bad, review, run, check):
    found = review({"sky.csv": bad})
    (error,) = (table := found["tables"]["sky"])["errors"]
    assert f"sky.csv:{error['line']}: {error['message']}" in run("check", ".brought/sky.csv").stderr
    assert (found["text"], len(table["rows"])) == (EMPTY, 3)
    cells = [["d6", "Sky"], ["1-4", "*Rain*"], ["", ""], ["5-6", "Sun | moon"]]
    found = review({}, tables={"sky.csv": {"sky": {"cells": cells}}})
    assert found["tables"]["sky"]["errors"] == []
    odds = run("odds", check(found["text"]), "sky").stdout
    assert all(words in odds for words in ("*Rain*", "66.7%", "Sun | moon"))


def test_a_warning_goes_with_its_table_even_beside_another(review):
    book = openpyxl.Workbook()
    book.active.append(["d4", "Sky", None, "d4 or d7", "Beast"])
    for number, name in enumerate(["Elk", "Boar", "Wolf", "Bear", "Lynx", "Owl", "Fox"], 1):
        book.active.append(
            [*([number, f"Sky {name}"] if number < 5 else [None] * 2), None, number, name]
        )
    book.save("book.xlsx")
    tables = review({"book.xlsx": Path("book.xlsx").read_bytes()})["tables"]
    assert [len(each["warnings"]) for each in tables.values()] == [0, 1]


def test_a_namesake_is_kept_beside_the_old_table_or_replaces_it(review, check, run):
    before = review({"sky.csv": SKY})["text"]
    files = {"sky.csv": SKY.replace("Gale", "Hail"), "omens.txt": "d2 Omens\n1 [Sky]\n2 Crows\n"}
    both = review(files, before)
    assert both["tables"]["sky"]["clash"] == {"title": "Sky", "canReplace": True}
    assert both["newIds"] == ["omens", "sky_2"]
    assert all(words in both["text"] for words in ("Gale", "Hail", "[sky_2]"))
    check(both["text"])
    one = review(files, before, tables={"sky.csv": {"sky": {"replaces": True}}})
    assert (one["newIds"], "Gale" in one["text"], "[sky]" in one["text"]) == (
        ["omens"],
        False,
        True,
    )
    titled = review(files, before, tables={"sky.csv": {"sky": {"title": "High *sky*"}}})
    assert (titled["tables"]["sky"]["clash"], titled["newIds"][1]) == (None, "high_sky")
    skipped = review(files, before, tables={"sky.csv": {"sky": {"isSkipped": True}}})
    assert (skipped["newIds"], "Hail" in skipped["text"]) == (["omens"], False)


def test_a_second_table_across_seasons_gets_an_input_of_its_own(review, check):
    first = review({"sky.csv": "d2,Spring,Summer\n1,Rain,Sun\n2,Fog,Heat\n"})["text"]
    second = review({"sky.csv": "d2,Autumn,Winter\n1,Gale,Snow\n2,Mist,Ice\n"}, first)["text"]
    assert "sky_2_season: [Autumn, Winter]" in second
    check(second)


def test_files_are_sorted_and_one_that_cannot_be_read_costs_only_itself(review):
    hexes = "Hex,Terrain\n0101,Forest\n0102,hills\n"
    files = {"all/vale.txt": VALE, "all/hexes.csv": hexes, "all/sky.csv": SKY, "all/art.png": b"?"}
    found = review(files | {"book.pdf": b"%PDF", "old.csv": b"d2,Sky\n1,\xe9\n"}, HOUSE_RULES)
    assert [each["path"] for each in found["maps"]] == ["all/hexes.csv", "all/vale.txt"]
    assert (found["unknown"], found["newIds"], found["adoption"]) == (["book.pdf"], ["sky"], None)
    (error,) = found["sources"][1]["errors"]
    assert (error["file"], error["line"], "not UTF-8" in error["message"]) == ("old.csv", 2, True)


def test_a_map_gets_the_legend_paths_and_scale_of_its_game(review):
    (found,) = review({"vale.txt": VALE})["maps"]
    legend = {x["words"]: (x["terrain"], x["isGuess"]) for x in found["proposal"]["legend"]}
    assert (legend["trees"], legend["lava"][1]) == (("Forest", False), True)
    assert found["proposal"]["paths"] == [{"kind": "road", "given": ["terrain", "Road"]}]
    assert review({}, game="srd-5e")["maps"][0]["proposal"]["scale"] == "6"
    assert review({}, maps={"vale.txt": {"isSkipped": True}})["text"] == EMPTY


OWN_GAME = """\
format: 1  # Mine.
tables:
  terrain: |
    | Terrain | Pace |
    | Ash     | 7    |
  weather: |
    | d2 | Weather         |
    | 1  | Ash weather     |
    | 2  | Rough terrain   |
  omens:
    links: yes
    rows: |
      | d2  | Omen      |
      | 1-2 | [weather] |
inputs:
  mood: [weather, terrain]
rules:
  stride: "if(mood = 'weather', terrain.pace, 0)"
notes:
  walk: The terrain gives {{ stride }}.
sheet: [terrain, weather, omens, walk]
"""


def test_a_game_that_is_adopted_for_a_map_loses_nothing_and_takes_nothing(review, check, run):
    found = review({"vale.txt": VALE}, OWN_GAME)
    assert [each["new"] for each in found["adoption"]["renamed"]] == ["terrain_2", "weather_2"]
    restored = found["text"].replace("terrain_2", "terrain").replace("weather_2", "weather")
    assert restored == OWN_GAME.replace("Mine.", "Mine.\nextends: watch-trek")
    assert found["text"].count("_2") == 6
    result = check(found["text"])
    assert re.search(r"(?mi)^ *stride +7$", run("lookup", result).stdout)
    assert run("trip", result, "Forest:9").stdout == run("trip", "watch-trek", "Forest:9").stdout


def test_a_game_is_not_adopted_if_a_name_would_come_to_mean_its_table(review):
    matched = (
        "  cost:\n    match: terrain\n    rows: |\n      | Terrain | Toll |\n      | Ash | 1 |\n"
    )
    text = OWN_GAME.replace("inputs:", f"{matched}inputs:")
    found = review({"vale.txt": VALE}, text)
    assert "Watch Trek has its own terrain and weather" in found["adoption"]["error"]
    assert (found["text"], found["maps"][0]["proposal"]) == (text, None)
