"""The same ruleset, as different people type and save it."""

import re

import pytest

import trekwright
from trekwright.base.problems import Mistake, Problems
from trekwright.base.yaml_loader import LoaderInPython
from trekwright.loading import yaml_nodes

STORM = {"party": "Laden", "terrain": "Moor", "weather": "Storm"}
CHANGES = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "document marks": lambda text: f"---\n{text}...\n",
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "wide indents": lambda text: re.sub(r"(?m)^ {2,}(?![ -]|expect)", lambda m: m[0] * 2, text),
    "no outer bars": lambda text: re.sub(r"(?m)^( +)\| (.*\S) *\|$", r"\1\2", text),
    "rule lines": lambda text: text.replace("(km/h) |\n", "(km/h) |\n    |:--|--:|\n"),
    "capitals": str.upper,
    "comments": lambda text: text.replace("hex_km: 8", "# Sizes\n  hex_km: 8  # in km"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_spelling_changes_nothing(moor, run, change):
    text = moor.read_text("utf-8")
    assert CHANGES[change](text) != text
    moor.write_bytes(CHANGES[change](text).encode())
    assert run("check", moor).output == "moor: OK (12 grid cells, 1 example)\n"
    answers = trekwright.load(moor).lookup(STORM).values()
    assert [answer.shown for answer in answers] == ["8", "1.125", "4.5", "7:05"]


def test_a_folder_gives_its_name(write):
    assert trekwright.load(write("", "high-fells/ruleset.yaml").parent).name == "high-fells"


def test_scalars_are_text(shown):
    text = "inputs: {a: [no, 2:40, 08, null, ~]}\nrules: {b: 'step(a, n)', n: 0}"
    assert [shown(text, {"n": n})["b"] for n in range(5)] == ["no", "2:40", "08", "null", "~"]


def test_a_table_in_a_file_means_what_rows_would(shown, tmp_path):
    (tmp_path / "land.csv").write_text('Land,Pace,Aliases\nRoad,1,\nBog,×½,"Fen, Mire"\n', "utf-8")
    text = "tables: {land: {file: land.csv}}\nrules: {a: land.pace}"
    assert shown(text, {"land": "mire"}) == {"a": "0.5"}


def test_roll_no_makes_a_list(shown):
    text = 'tables: {t: {roll: no, default: b, rows: "d6! | V\\na | 1\\nb | 2"}}\nrules: {v: t.v}'
    assert shown(text) == {"v": "2"}


@pytest.mark.parametrize(
    "text",
    [
        "a: {title: Lost?, values: [Who? Me?, b ? c]}",
        "a:\tb\tc\t# d\ne: 'f\tg'\t\nh: [i,\n\tj]",
        "a: |\t\n  b\tc?\n  \td\n",
        "a:\n\tb: c",
        "a:\n  -\tb",
        "a: [?]",
        "a: ééé\nb: \x07\nc: d",
    ],
)
def test_yaml_reads_the_same_in_a_web_page(text, monkeypatch):
    def read():
        try:
            return yaml_nodes.read_yaml(text, "a.yaml", Problems())
        except Mistake as mistake:
            return mistake.place, mistake.message

    with_c = read()
    monkeypatch.setattr(yaml_nodes, "LOADER", LoaderInPython)
    assert read() == with_c
