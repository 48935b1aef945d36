import json

import pytest

from trekwright.base.problems import Mistake, Problems
from trekwright.table_files.foundry_export.documents import json_documents
from trekwright.table_files.foundry_export.roll_tables import read_foundry


def read(content):
    problems = Problems()
    text = content if isinstance(content, str) else json.dumps(content, indent=1)
    tables = read_foundry(json_documents(text, "t.json"), problems, [], {})
    problems.raise_if_any()
    return tables


def cells(*results, formula="1d4"):
    (table,) = read({"name": "Moor", "formula": formula, "results": results})
    return [row.cells for row in (table.raw.header, *table.raw.rows)]


@pytest.mark.parametrize(
    "words",
    [
        {"type": 0, "text": "Wolf"},
        {"type": "pack", "text": "Wolf", "documentCollection": "game.beasts"},
        {"type": "text", "name": "", "description": "<p>Wolf</p>"},
        {"type": "document", "name": "Wolf", "description": None, "documentUuid": "Actor.x"},
    ],
)
def test_the_words_of_every_version(words):
    assert cells(words | {"range": [1, 4], "weight": 1}) == [["d4", "Result"], ["1-4", "Wolf"]]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<b>Big </b>and <em>bad</em> &amp;&nbsp;&lt;mad&gt;", "**Big** and *bad* & <mad>"),
        ("[[/r 1d6*5]]{1d6 × 5} gp, [[2d4]] or [[/roll d8 # where]]", "1d6 × 5 gp, 2d4 or d8"),
        ("[[/r 1d6*10+1d6]] [[/gmr 2d6[fire]]]{Burn}", "d66 Burn (2d6)"),
        ("@UUID[Actor.abc]{A troll} is &amp;Reference[prone]", "A troll is prone"),
        ("1d6*5 <script>alert(1)</script>gp", "1d6*5 gp"),
        ("a *star* < b", r"a \*star\* < b"),
        ("[\u2060[1d6]]", "[[1d6]]"),
    ],
)
def test_html_becomes_text(html, text):
    assert cells({"range": [1, 4], "text": html})[1][1] == text


def test_results_may_be_listed_by_id_and_kept_under_another_key():
    kept = [
        {"_id": "b", "range": [3, 4], "text": "Elk"},
        {"_id": "a", "range": [1, 2], "text": "Owl"},
    ]
    (table,) = read({"name": "Moor", "formula": "1d4", "results": ["a", "b"], "items": kept})
    assert [row.cells for row in table.raw.rows] == [["1-2", "Owl"], ["3-4", "Elk"]]


def test_one_range_is_one_row_and_nines_are_open_ends():
    results = [([3, 9999], "Elk"), ([-9999, 2], "Wolf"), ([3, 9999], "Rain")]
    assert cells(*({"range": span, "name": name} for span, name in results))[1:] == [
        ["2 or less", "Wolf"],
        ["3+", "Elk; Rain"],
    ]


@pytest.mark.parametrize(
    ("formula", "low", "dice"),
    [("(d6*10) + d6", 11, "d66"), ("1d66", 11, "d66"), ("1d66", 1, "d066"), ("", 1, "d066")],
)
def test_dice_of_two_digits(formula, low, dice):
    assert cells({"range": [low, 66], "name": "Elk"}, formula=formula)[0][0] == dice


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{\n"name": ', "not valid JSON"),
        ("[" * 100_000, "limits of nesting"),
        ({"name": "An actor"}, "not a Foundry roll table"),
        ({"results": []}, "has no results"),
        ({"results": [{"range": [1, None]}]}, "t.json:4: result 1 of this table needs a range"),
        ({"formula": "1d6x", "results": [{"range": [1, 6]}]}, "cannot roll"),
    ],
    ids=range(6),
)
def test_refusals(content, message):
    with pytest.raises(Exception, match=message) as raised:
        read(content)
    assert isinstance(raised.value, Mistake) or raised.value.problems


@pytest.mark.parametrize("version", [12, 13])
def test_an_exported_table_comes_back(write, run, tmp_path, version):
    rows = [
        ["d66", "Result", "Mood (*now*)", "Loot"],
        ["11 or less", "1d6 wolves", "", "1d6*5 gp, **cursed**"],
        ["12-56", "A <b> & @UUID[x]{y}", "**Wits 13** or flee", "2d6 × 1,000 cp"],
        ["61+", "[[1d4]] elk", "Calm", ""],
    ]
    lines = "".join(f"      | {' | '.join(row)} |\n" for row in rows)
    path = write(
        f"tables:\n  meet:\n    title: Who goes\n    note: Roll *twice*.\n    rows: |\n{lines}"
    )
    run("build", path, "--out", tmp_path, "--format", "foundry", "--foundry-version", version)
    (table,) = read((tmp_path / "rules/foundry/meet.json").read_text("utf-8"))
    assert [row.cells for row in (table.raw.header, *table.raw.rows)] == rows
    assert (table.title, table.note) == ("Who goes", "Roll *twice*.")
