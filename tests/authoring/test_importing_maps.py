import pytest

from map_files.worldographer_files import packed, wxx
from trekwright.base.assets import bundled_rulesets

VALE = """\
0101 light-green grass town "Ash"
0102 dark-green fir-forest
0201 grey forest-mountain
0202 water
0301 green village "Brill"
0302 moonscape
0101-0301 road
0102-0302 river
"""


@pytest.fixture
def vale(tmp_path):
    (tmp_path / "downloads").mkdir()
    (path := tmp_path / "downloads/The Vale.txt").write_text(VALE)
    return path


@pytest.mark.parametrize("game", bundled_rulesets())
def test_an_imported_map_has_a_route_in_every_game(game, vale, write, run, answer):
    path = write(f"extends: {game}\n", "house/rules.yaml")
    result = run("import", vale, "--into", path)
    assert result.stdout.endswith("added the map the_vale (6 hexes, 2 places)\n"), result.stderr
    assert answer("route", path, "Ash", "Brill", "--map", "the_vale")["hexes"][-1] == "0301"


def test_the_proposal_says_what_is_a_guess(vale, write, run):
    path = write("extends: watch-trek  # mine\n", "house/rules.yaml")
    run("import", vale, "--into", path)
    lines = [" ".join(line.split()) for line in path.read_text().splitlines()]
    assert lines[1] == "extends: watch-trek # mine"
    assert lines[-10:-3] == [
        "legend: # Proposed. The first entry whose words a hex has gives its terrain.",
        "water: N.A. # 1 hex",
        "forest-mountain: Mountains # 1 hex",
        "fir-forest: Forest # 1 hex",
        "grass: Grassland # 1 hex",
        "moonscape: Grassland # 1 hex; a guess",
        "otherwise: Grassland # 1 hex; a guess",
    ]
    assert lines[-2:] == ["road: {given: {terrain: Road}}", "river: {} # Only drawn."]


def test_nothing_is_replaced_unasked(vale, write, run):
    path = write("extends: wwn\n", "house/rules.yaml")
    run("import", vale, "--into", path)
    before = path.read_text()
    assert "--replace" in run("import", vale, "--into", path).stderr
    assert run("import", vale, "--into", path, "--replace").exit_code == 0
    vale.write_text(VALE + "0303 hill")
    assert "another file" in run("import", vale, "--into", path, "--replace").stderr
    assert (path.read_text(), (path.parent / vale.name).read_text()) == (before, VALE)


def test_a_failed_import_leaves_no_copy(vale, write, run):
    path = write("extends: wwn\nrules: {broken: nothing}\n", "house/rules.yaml")
    assert run("import", vale, "--into", path).exit_code == 1
    assert [each.name for each in path.parent.iterdir()] == ["rules.yaml"]


@pytest.mark.parametrize(
    ("name", "content", "size"),
    [
        ("a.wxx", packed(wxx()), 12),
        ("a.txt", b"f f g\nf g g\ng g ~\n", 9),
        ("a.md", b"```text-mapper\n0101 forest\n```\n", 1),
        ("a.csv", b"My map\n\nHEX;Terrain\n101;Woods\n102;Hills\n", 2),
    ],
    ids=["wxx", "painted", "note", "table"],
)
def test_each_kind_of_map_is_recognised(name, content, size, tmp_path, write, run):
    (tmp_path / name).write_bytes(content)
    if name != "a.csv":
        assert "this is a hex map" in run("check", tmp_path / name).stderr
    assert (
        f"({size} hex" in run("import", tmp_path / name, "--into", write("extends: tread")).stdout
    )


def test_a_map_in_a_folder_of_tables_is_passed_over(vale, run):
    vale.with_name("mood.csv").write_text("d2,Mood\n1,Calm\n2,Angry\n")
    result = run("check", vale.parent)
    assert (result.exit_code, "this is a hex map" in result.stderr) == (0, True)


def test_a_spreadsheet_may_have_more_hexes_than_a_table_has_rows(tmp_path, write, answer):
    hexes = "".join(f"{c}.{r:02},Forest\n" for c in range(1, 103) for r in range(1, 101))
    (tmp_path / "a.csv").write_text(f"Hex,Terrain\n{hexes}")
    path = write("extends: tread\nmaps: {a: a.csv}")
    assert answer("route", path, "99.99", "99.100")["hexes"] == ["9999", "99.100"]
