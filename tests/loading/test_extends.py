import pytest
from PIL import Image

from trekwright.base.problems import Problems
from trekwright.loading.load import load_ruleset

GAME = """
credit: First.
licence: Free.
tables:
  ground:
    default: Bog
    groups: Kind
    rows: |
      | Ground | Pace | Aliases | Kind |
      | Road   | 4    |         | a    |
      | Heath  | 3    | Moor    | b    |
      | Bog    | 2    |         | b    |
  sky: |
    | d6  | Sky  |
    | 1-2 | Rain |
    | 3-6 | Sun  |
  slow:
    match: [sky, ground]
    rows: |
      | Sky  | Ground | By |
      | Rain | Bog    | 2  |
      | Rain | Heath  | 1  |
      | any  | any    | 0  |
  meets:
    across: sky
    print: no
    rows: |
      | d4  | Rain | Sun |
      | 1-3 | Frog | Bee |
      | 4   | Eel  | Elk |
rules:
  km: {is: ground.pace - slow.by, unit: km}
  twice: 2 * km
grids:
  far: {rows: ground, columns: sky, show: km}
turn: {roll: sky, show: [km, twice]}
sheet: [far, ground, sky]
screen: [[far], [ground, sky]]
examples:
  - {given: {ground: Heath, sky: Sun}, expect: {km: 3}}
"""


def edit(table, key, *rows):
    lines = "".join(f"      | {row} |\n" for row in rows)
    return f"tables:\n  {table}:\n    {key}: |\n{lines}"


@pytest.fixture
def house(write):
    write(GAME, "game/ruleset.yaml")

    def load(text, parent="game", name="rules.yaml"):
        problems = Problems()
        ruleset = load_ruleset(write(f"extends: {parent}\n{text}", name), problems)
        problems.raise_if_any()
        return ruleset

    return load


def rows(ruleset, table):
    return [" ".join(row.cells) for row in ruleset.tables[table].body]


@pytest.mark.parametrize(
    ("text", "table", "expected"),
    [
        (edit("ground", "change", "ground | PACE", "moor | 1"), "ground", "Road 4,Heath 1,Bog 2"),
        (edit("ground", "add", "Pace | Ground", "9 | Ice"), "ground", "Road 4,Heath 3,Bog 2,Ice 9"),
        ("tables:\n  ground:\n    remove: Road, Bog", "ground", "Heath 3"),
        ("tables: {ground: {remove: [Bog]}}", "slow", "Rain Heath 1,any any 0"),
        (edit("ground", "rows", "Ground | Pace", "Sand | 1"), "slow", "any any 0"),
        (edit("sky", "change", "Sky | d6", "Rain | 6", "Sun | 1-5"), "sky", "1-5 Sun,6 Rain"),
        (
            edit("sky", "add", "d6 | Sky", "0 or less | Ice"),
            "sky",
            "0 or less Ice,1-2 Rain,3-6 Sun",
        ),
        (edit("sky", "change", "d6 | Sky", "1-2 | Hail") + "remove: meets", "slow", "any any 0"),
        (edit("meets", "change", "d4 | Sun", "1–3 | Ant"), "meets", "1-3 Frog Ant,4 Eel Elk"),
        (edit("slow", "remove", "Ground | Sky", "Bog | Rain"), "slow", "Rain Heath 1,any any 0"),
        (
            edit("slow", "add", "Sky | Ground | By", "Rain | any | 3"),
            "slow",
            "Rain any 3,Rain Bog 2,Rain Heath 1,any any 0",
        ),
    ],
)
def test_edits_to_each_kind_of_table(house, text, table, expected):
    assert rows(house(text), table) == expected.split(",")


def test_a_chain_keeps_every_edit_and_credit(house):
    house(
        "credit: Second.\n" + edit("ground", "add", "Ground | Pace", "Ice | 9"),
        "../game",
        "a/b.yaml",
    )
    last = house(
        "credit: Third.\n" + edit("ground", "change", "Ground | Pace", "Ice | 8"), "a/b.yaml"
    )
    assert rows(last, "ground") == ["Road 4", "Heath 3", "Bog 2", "Ice 8"]
    assert (last.about.credit, last.about.licence) == ("Third. · Second. · First.", "Free.")


def test_the_layout_and_the_turn_follow(house):
    ruleset = house("remove: [far, twice]\nnotes: {tip: Go.}\ntables: {meets: {print: yes}}")
    assert ruleset.sheet == ["ground", "sky", "meets", "tip"]
    assert [panel.keys for panel in ruleset.screen] == [["ground", "sky"], ["meets", "tip"]]
    assert [rule.id for rule in ruleset.turn.show] == ["km"]
    assert house("remove: far\nnotes: {far: Go.}").sheet == ["far", "ground", "sky"]


def test_an_upset_example_warns_and_the_outputs_follow(house, run, tmp_path):
    house(edit("ground", "change", "Ground | Pace", "Heath | 7"))
    result = run("build", tmp_path / "rules.yaml", "--out", tmp_path, "--format", "csv")
    assert result.exit_code == 0
    assert "ruleset.yaml:40: changed by the house rules: km shows '7', not '3'." in result.stderr
    assert "Heath,Sun,7" in (tmp_path / "rules/data/far.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (edit("ground", "change", "Ground | Pace", "Rood | 1"), "7: the table has no row 'Rood'"),
        (edit("ground", "change", "Ground | Pase", "Road | 1"), "6: the table has no column"),
        (edit("grund", "add", "Ground | Pace", "Ice | 1"), "4: there is no inherited table"),
        (edit("sky", "change", "Sky | d6", "Sun | 4-6"), "7: no row covers 3"),
        (edit("sky", "change", "Sky | d6", "Rain | 1"), "7: no row covers 2"),
        (edit("sky", "add", "d6 | Sky", "6 | Hail"), "7: the rows '3-6 Sun' and '6 Hail' both"),
        (edit("ground", "add", "Ground | Pace", "Road | 1"), "7: the table has a row 'Road'"),
        ("tables: {sky: {remove: Rain}}", "3: no row covers 1 and 2"),
        ("remove: [farr]", "3: 'farr' is not an id"),
    ],
)
def test_a_mistake_is_reported_in_the_house_rules(house, problems, text, expected):
    assert problems(f"extends: game\n{text}")[0].startswith(expected)


def test_a_circle(write, problems):
    write("extends: rules.yaml", "other.yaml")
    assert "other.yaml:2: 'rules.yaml' leads back" in problems("extends: other.yaml")[0]


def test_each_ruleset_reads_only_its_own_folder(write, house, problems, tmp_path):
    write("logo: logo.png\ntables: {pack: {file: pack.csv}}", "base/ruleset.yaml")
    (tmp_path / "base/pack.csv").write_text("Item,Kg\nRope,2\n")
    Image.new("L", (4, 4)).save(tmp_path / "base/logo.png")
    ours = house(edit("pack", "change", "Item | Kg", "Rope | 3"), "../base", "ours/ruleset.yaml")
    assert (rows(ours, "pack"), ours.about.logo.read_bytes()[1:4]) == (["Rope 3"], b"PNG")
    with pytest.raises(Exception, match="outside the ruleset's folder"):
        house("tables: {pack: {file: ../base/pack.csv}}", "../base", "ours/ruleset.yaml")
    assert "not a .yaml ruleset" in problems("extends: base/pack.csv")[0]
