"""The keys that make pages readable, and `--given`."""

from fractions import Fraction
from pathlib import Path

import pytest

from trekwright.base.problems import Problems
from trekwright.compose.compose import compose
from trekwright.loading.load import load_ruleset

LOOKS = Path(__file__).parents[1] / "data" / "looks.yaml"


def composed(path):
    problems = Problems()
    return compose(load_ruleset(path, problems), problems)


@pytest.fixture(scope="module")
def blocks():
    """By id. Of a grid's copies, the last."""
    return {block.id: block for block in composed(LOOKS).sheet}


def texts(table):
    return [[cell.text for cell in row.cells] for row in table.rows]


def test_hidden_and_grouping_columns_do_not_print(blocks):
    assert [column.label for column in blocks["terrain"].columns] == ["Terrain", "Dry"]


@pytest.mark.parametrize("name", ["terrain", "travel"])
def test_groups_reach_the_table_and_its_grids(blocks, name):
    assert [row.starts_group for row in blocks[name].rows] == [False, False, True]


def test_icons_reach_tables_grids_and_flowers(blocks):
    assert [row.cells[1].icon for row in blocks["weather"].rows] == ["fog", "day-sunny"]
    heads = [column.over[0] for column in blocks["travel"].columns[1::2]]
    assert [(head.icon, head.dice) for head in heads] == [("fog", "1"), ("day-sunny", "2–4")]
    assert blocks["sky"].hexes[0].name.icon == "fog"


def test_chances_print_unless_switched_off(blocks, write):
    assert [row.cells[-1].chance * 4 for row in blocks["weather"].rows] == [1, Fraction(3)]
    path = write("tables:\n  a:\n    chances: no\n    rows: |\n      | d2 | A |\n      | 1-2 | x |")
    assert texts(composed(path).sheet[0]) == [["1–2", "x"]]


def test_a_grids_labels_facts_and_marker(blocks):
    grid = blocks["travel"]
    assert grid.subtitle == "In one hour"
    assert [column.label for column in grid.columns[1:3]] == ["d", "dd"]
    assert grid.legend == (("d", "Distance (km)"), ("dd", "Danger dice"))
    facts = {fact.label: [cell.text for cell in fact.cells] for fact in grid.facts}
    assert facts == {"Sight": ["Near", "Far"], "Safe": ["no", "yes"]}
    assert grid.insert == (1, (("Speed", ("4", "2")),))


def test_pips_and_tints(blocks):
    grid = blocks["travel"]
    assert [cell.pips for cell in grid.rows[0].cells] == [0, 0, 3, 0, 1]
    assert [{cell.tint for cell in row.cells[1:]} for row in grid.rows] == [{0}, {1}, {2}]
    assert grid.tints == ((0, "Fast"), (1, "Slow"), (2, "Crawl"))


def test_forms(blocks):
    assert texts(blocks["log"]) == [["Early", ""], ["Late", ""]] * 2
    assert texts(blocks["lines"]) == [["", ""]] * 3
    assert texts(blocks["met"]) == [[str(total), ""] for total in range(2, 9)]
    assert [column.label for column in blocks["met"].columns] == ["2d4", "Who"]
    assert (blocks["land"].columns, blocks["land"].rows, blocks["land"].boxes) == (4, 3, 2)


def test_panels_may_have_titles(write):
    path = write("notes: {a: One, b: Two}\nscreen:\n  - [a]\n  - {title: More, show: [b, a]}")
    panels = [(each.title, [block.id for block in each.blocks]) for each in composed(path).screen]
    assert panels == [("", ["a"]), ("More", ["b", "a"])]


def test_pictures_come_from_the_rulesets_folder(write, tmp_path):
    for name in ("cover.png", "logo.svg", "my map.JPG"):
        (tmp_path / name).write_bytes(b"a picture")
    path = write('cover: cover.png\nlogo: logo.svg\nnotes:\n  a: "![Map](<my map.JPG>)"')
    document = composed(path)
    found = [document.cover, document.logo, *document.sheet[0].pictures.values()]
    assert found == [tmp_path / name for name in ("cover.png", "logo.svg", "my map.JPG")]


def test_a_note_with_a_missing_picture_warns_on_its_line(write, run):
    path = write("notes:\n  a: |\n    Words.\n\n    ![Map](gone.png)")
    result = run("check", path)
    assert result.exit_code == 0
    assert f"{path}:6: " in result.stderr and "Its description is printed" in result.stderr


def test_a_cover_must_be_a_picture(problems):
    assert "is not a PNG, JPEG" in problems("cover: rules.yaml")[0]


@pytest.fixture
def built(run, tmp_path):
    def build(*options):
        formats = ("--format", "markdown", "--format", "csv")
        result = run("build", LOOKS, "--out", tmp_path, *formats, *options)
        assert result.exit_code == 0, result.stderr
        files = ("reference.md", "data/travel.csv")
        return [(tmp_path / "looks" / name).read_text("utf-8") for name in files]

    return build


def test_the_reference_has_subtitles_legends_markers_and_forms(built):
    text, _ = built()
    assert text.startswith("# Fell\n\nUnder the title\n")
    for part in ("In one hour", "d: Distance (km)", "### Laden\n\nSpeed: 2\n", "| &nbsp; |"):
        assert part in text


def test_given_keeps_one_insert_and_reaches_notes(built):
    text, data = built("--given", "party=laden")
    assert "### Laden" in text and "### Quick" not in text and "We go 2 km." in text
    assert {line.split(",")[0] for line in data.splitlines()} == {"party", "Laden"}


def test_given_replaces_a_default_and_the_grid_says_so(built):
    text, data = built("--given", "bonus=10")
    assert "In one hour; Bonus: 10" in text
    assert data.splitlines()[:2] == [
        "party,terrain,weather,bonus,distance,danger",
        "Quick,Road,Mist,10,14,3",
    ]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("party=Ladn", "Did you mean 'Laden'?"),
        ("partie=Laden", "party"),
        ("distance=3", "distance is a rule"),
        ("party", "is not INPUT=VALUE"),
    ],
)
def test_a_wrong_given_builds_nothing(run, tmp_path, given, message):
    result = run("build", LOOKS, "--out", tmp_path, "--given", given)
    assert result.exit_code == 2 and message in result.stderr
    assert not list(tmp_path.iterdir())
