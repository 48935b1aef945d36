import json
import shutil
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from trekwright.base.problems import Problems
from trekwright.table_files.all_tables import find_pasted_tables
from trekwright.table_files.options import ReadingOptions
from trekwright.values.ranges import read_range

CRATES_ID = "cratesTable00001"
CRATES = {
    "_id": CRATES_ID,
    "name": "Crates",
    "formula": "1d2",
    "results": [{"range": [1, 1], "text": "Tea"}, {"range": [2, 2], "text": "Nails"}],
}
UUID = f"Compendium.sea.finds.RollTable.{CRATES_ID}"


def shore(result):
    results = [{"range": [1, 1], "text": "Weed"}, {"range": [2, 2]} | result]
    return {"_id": "shoreTable000001", "name": "Shore", "formula": "1d2", "results": results}


SHORE = shore({"type": "document", "name": "Boxes", "documentUuid": UUID})
ALL = {"Weed", "Tea", "Nails"}


@pytest.mark.parametrize(
    "result",
    [
        {"type": "document", "name": "Boxes", "documentUuid": f"RollTable.{CRATES_ID}"},
        {"type": "document", "name": "Crates", "documentUuid": "RollTable.anotherWorld0001"},
        {
            "type": "document",
            "text": "B",
            "documentCollection": "RollTable",
            "documentId": CRATES_ID,
        },
        {"type": "pack", "text": "B", "documentCollection": "sea.finds", "documentId": CRATES_ID},
        {"type": 2, "text": "B", "collection": "sea.finds", "resultId": CRATES_ID},
        {"type": "text", "description": f"<p>@UUID[{UUID}]{{Boxes}}</p>"},
        {"type": 0, "text": f"@RollTable[{CRATES_ID}]{{Boxes}}"},
        {"type": 0, "text": "@RollTable[Crates]"},
        {"type": 0, "text": f"@Compendium[sea.finds.{CRATES_ID}]{{Boxes}}"},
        {"type": 0, "text": "@Compendium[sea.finds.Crates]{Boxes}"},
    ],
)
def test_links_of_every_version(result, save, rolled):
    assert rolled(save({"sea.json": [shore(result), CRATES]}), "shore") == ALL


@pytest.mark.parametrize(
    "result",
    [
        {"type": "document", "name": "Crates", "documentUuid": "Item.someItem00000001"},
        {"type": "pack", "text": "Crates", "documentCollection": "sea.items", "documentId": "x"},
        {
            "type": "text",
            "text": "Crates",
            "documentCollection": "RollTable",
            "documentId": CRATES_ID,
        },
    ],
)
def test_other_things_of_a_tables_name_stay_words(result, save, rolled):
    assert rolled(save({"sea.json": [shore(result), CRATES]}), "shore") == {"Weed", "Crates"}


def test_a_link_to_a_table_that_is_not_there(save, run, rolled):
    file = save({"shore.json": SHORE})
    assert rolled(file, "shore") == {"Weed", "Boxes"}
    assert "kept as words" in run("check", file).stderr


def test_a_db_pack_keeps_the_last_sound_line_for_each_id(save, rolled, run):
    gone = CRATES | {"_id": "gone", "name": "Gone"}
    lines = [CRATES | {"formula": "x"}, gone, SHORE, CRATES, {"$$deleted": True, "_id": "gone"}]
    file = save({"tables.db": "\n".join(map(json.dumps, lines)) + '\n{"cut off'})
    assert rolled(file, "shore") == ALL
    assert "tables.db:6: this is not valid JSON" in run("check", file).stderr


def test_yaml_sources(save, rolled, run):
    folder = save(
        {"shore.yml": yaml.dump(SHORE), "a/crates.yaml": yaml.dump(CRATES), "x.yml": "a: ["}
    )
    assert rolled(folder, "shore") == ALL
    assert rolled(folder / "a/crates.yaml", "crates") == {"Tea", "Nails"}
    bomb = save({"bomb.yml": "a: &a [1]\nresults: [*a]\n"})
    assert "bomb.yml:2: an alias" in run("check", bomb).stderr


def test_a_pack_that_foundrys_own_tool_made(save, rolled, run, tmp_path):
    long = {"_id": "longTable0000001", "name": "Long", "formula": "1d300"}
    long["results"] = [{"range": [n, n], "text": f"Thing number {n}"} for n in range(1, 301)]
    sources = {}
    for table in (SHORE, CRATES, long):
        key = table["_id"]
        results = [
            each | {"_id": f"r{at}", "_key": f"!tables.results!{key}.r{at}"}
            for at, each in enumerate(table["results"])
        ]
        sources[f"{key}.json"] = table | {"_key": f"!tables!{key}", "results": results}
    script = (
        "import {compilePack} from '@foundryvtt/foundryvtt-cli';"
        "await compilePack(...process.argv.slice(1));"
    )
    pack = tmp_path / "sea/packs/finds"
    command = ["node", "--input-type=module", "-e", script, save(sources), pack]
    subprocess.run(command, cwd=Path(__file__).parents[2] / "node", check=True)
    (stored,) = pack.glob("*.ldb")
    pack.with_suffix(".db").write_text(json.dumps(CRATES | {"formula": "outdated"}))
    archive = shutil.make_archive(tmp_path / "module", "zip", tmp_path, "sea")
    for source in (pack, tmp_path / "sea", archive):
        assert rolled(source, "shore") == ALL
    assert len(json.loads(run("odds", archive, "long", "--json").stdout)) == 300
    stored.write_bytes(stored.read_bytes()[:-60])
    assert "is damaged" in run("check", pack).stderr


@pytest.mark.parametrize("built", ["foundry-module.zip", "foundry", "obsidian"])
@pytest.mark.parametrize("text", ["[crates]", "Wet [crates] and [crates]"])
def test_our_own_exports_come_back(built, text, save, run, rolled, tmp_path):
    file = save({"sea.json": [shore({"text": text}), CRATES]})
    run("build", file, "--out", tmp_path, "--format", built.removesuffix(".zip"))
    assert rolled(tmp_path / "sea" / built, "shore") == rolled(file, "shore")


def test_no_replacement_is_imported(save, run, write):
    ruleset = write("title: Sea\n")
    run("import", save({"c.json": CRATES | {"replacement": False}}), "--into", ruleset)
    assert "    repeats: no\n" in ruleset.read_text("utf-8")


def with_ranges(formula, spans):
    results = [{"range": span, "text": "abcdef"[at]} for at, span in enumerate(spans)]
    return {"name": "Sea", "formula": formula, "results": results}


@pytest.mark.parametrize(
    ("formula", "spans", "expected"),
    [
        ("1d6", [[1, 4], [3, 6]], {"a": "1/3", "a; b": "1/3", "b": "1/3"}),
        ("1d4", [[1, 1], [2, 3]], {"a": "1/3", "b": "2/3"}),
        ("2", [[1, 2], [2, 2]], {"a; b": "1"}),
        ("2d6", [[2, 2], [7, 7]], {"a": "1/7", "b": "6/7"}),
    ],
)
def test_overlaps_and_gaps(formula, spans, expected, save, odds):
    found = odds(save({"sea.json": with_ranges(formula, spans)}), "sea")
    assert found == {name: Fraction(chance) for name, chance in expected.items()}


@given(st.lists(st.tuples(st.integers(2, 8), st.integers(0, 4)), min_size=1, max_size=6))
def test_the_odds_are_those_of_drawing_as_foundry_does(starts_and_lengths):
    spans = [[low, low + length] for low, length in starts_and_lengths]
    totals = [a + b for a in range(1, 5) for b in range(1, 5)]
    drawn = [
        "; ".join(x for x, (a, b) in zip("abcdef", spans, strict=False) if a <= n <= b)
        for n in totals
    ]
    drawn = [each for each in drawn if each]
    text = json.dumps(with_ranges("2d4", spans))
    (table,) = find_pasted_tables(text, "paste", ReadingOptions(), Problems())
    found = dict.fromkeys((row.cells[1] for row in table.raw.rows), 0)
    for (cell, name), _ in table.raw.rows:
        found[name] += table.dice.chance(read_range(cell, of_dice=True).totals())
    expected = {each: Fraction(drawn.count(each), len(drawn)) for each in drawn}
    assert {name: chance for name, chance in found.items() if chance} == expected
