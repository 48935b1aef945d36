"""A build never loses a user's file, and leaves no secret in the players' folder."""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

import trekwright
from stress.processes import contents
from trekwright.building.clearing import _named_like_ours
from trekwright.building.manifest import MANIFEST

MOOR = """
tables:
  sky: |
    | d6  | Sky  |
    | 1-6 | Rain |
  lair:
    secret: yes
    rows: |
      | d4  | Lair          |
      | 1-4 | SECRET dragon |
turn: {roll: sky}
"""
BOATS = "| Boat | Speed |\n|---|---|\n| Raft | 2 |\n"
OUT, KEPT = Path("output/moor"), Path("output/moor.kept")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    write(MOOR, "moor.yaml")


@pytest.fixture
def build(run):
    def messages(formats, *options, ruleset="moor.yaml", status=0):
        chosen = (f"--format={name}" for name in formats.split())
        result = run("build", ruleset, *chosen, *options)
        assert result.exit_code == status, result.stderr
        return result.stderr

    return messages


def put(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


@pytest.mark.parametrize("ruleset", ["river", "house/river.yaml"])
def test_tables_that_a_ruleset_or_its_parent_reads_are_not_touched(build, write, tmp_path, ruleset):
    put("river/data/speeds.csv", "Water,Flow\nCalm,1\n")
    put("river/reference.md", BOATS)
    text = """
        tables: {water: {file: data/speeds.csv}, boat: {file: reference.md}}
        rules: {mph: boat.speed * water.flow}
        grids: {speeds: {rows: boat, show: mph}}
    """
    write(text, "river/ruleset.yaml")
    write("extends: ../river", "house/river.yaml")
    before = contents(tmp_path)
    said = build("csv markdown", "--out", ".", ruleset=ruleset, status=1)
    assert "speeds.csv: the ruleset reads" in said and "reference.md: the ruleset reads" in said
    assert contents(tmp_path) == before


def test_a_picture_is_not_touched(build, write, tmp_path):
    write("notes: {map: '![A](pictures/map-2.png) ![B](pictures/map-1.png)'}", "x/ruleset.yaml")
    Path("x/pictures").mkdir()
    for number in (1, 2):
        Image.new("L", (number, number)).save(f"x/pictures/map-{number}.png")
    before = contents(tmp_path)
    assert "map-1.png" in build("markdown", "--out", ".", ruleset="x", status=1)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("source", ["moor.yaml", "theme/theme.css"])
def test_a_source_is_known_through_a_link(build, tmp_path, link, source):
    put("theme/theme.css", "")
    OUT.mkdir(parents=True)
    link(tmp_path / source, OUT / "reference.md")
    before = contents(tmp_path)
    assert source in build("markdown", "--theme", "theme", status=1)
    assert contents(tmp_path) == before


def test_a_folder_that_holds_a_source_is_not_moved(build, write):
    write(MOOR, "output/moor/reference.md/moor.yaml")
    assert "reads" in build("markdown", ruleset=OUT / "reference.md/moor.yaml", status=1)


def test_the_api_refuses_and_warns(write, monkeypatch, tmp_path):
    put("river/reference.md", BOATS)
    write("tables: {boat: {file: reference.md}}", "river/ruleset.yaml")
    river = trekwright.load("river")
    monkeypatch.chdir("river")
    with pytest.raises(trekwright.TrekwrightError, match="the ruleset reads"):
        river.build(tmp_path, formats=["markdown"])
    put("out/river/reference.md", "mine")
    river.build("out", formats=["markdown"])
    assert "river.kept" in river.warnings[-1].message
    assert Path("reference.md").read_text() == BOATS


def test_the_almanac_follows_the_same_rules(run, write, build):
    put(OUT / "almanac.md", "mine")
    assert "Moved to" in run("almanac", "moor.yaml", "--days=1").stderr
    (OUT / MANIFEST).unlink()
    build("csv", "--players")
    assert list(contents(OUT)) == [MANIFEST, "tables/sky.csv"]
    assert (KEPT / "almanac.md").read_text() == "mine"
    put("x/almanac.csv", "d2,Sky\n1,Sun\n2,Rain\n")
    write("tables: {sky: {file: almanac.csv}}\nturn: {roll: sky}", "x/ruleset.yaml")
    result = run("almanac", "x", "--days=1", "--out", ".")
    assert result.exit_code == 1 and "almanac.csv: the ruleset reads" in result.stderr


def test_every_edit_of_an_output_is_kept(build):
    build("homebrewery")
    for text, options in (("first", ["homebrewery"]), ("second", ["csv", "--players"])):
        put(OUT / "homebrewery.md", text)
        assert f"Moved to {KEPT}" in build(*options)
    assert contents(KEPT) == {"homebrewery.md": b"first", "homebrewery-2.md": b"second"}


def test_an_edited_output_that_is_outdated_is_kept(build, write):
    build("foundry")
    put(OUT / "foundry/lair.json", "mine")
    write(MOOR.replace("lair", "den").replace("sky", "air"), "moor.yaml")
    build("foundry")
    assert contents(KEPT) == {"foundry/lair.json": b"mine"}
    assert set(contents(OUT / "foundry")) == {"air.json", "den.json"}


@pytest.mark.parametrize("path", ["", "foundry", "reference.md/inside", f"{MANIFEST}/inside"])
def test_a_file_where_a_folder_goes_and_a_folder_where_a_file_goes(build, path):
    put(OUT / path, "mine")
    assert "Moved to" in build("markdown foundry")
    assert list(contents(KEPT).values()) == [b"mine"]
    assert build("markdown foundry") == ""


@pytest.mark.parametrize("target", ["notes.md", "missing.md"])
def test_a_link_is_moved_and_not_written_through(build, tmp_path, target):
    put("notes.md", "mine")
    put(KEPT, "a file in the way of the kept folder")
    OUT.mkdir()
    (OUT / "reference.md").symlink_to(tmp_path / target)
    build("markdown")
    assert Path("output/moor-2.kept/reference.md").readlink() == tmp_path / target
    assert Path("notes.md").read_text() == "mine" and not Path("missing.md").exists()


@pytest.mark.parametrize("record", [None, "", "[]", '{"formats": {"csv": {"files": {"a": []}}}}'])
def test_without_a_record_only_what_differs_is_moved(build, record):
    build("markdown foundry")
    put(OUT / "reference.md", "mine")
    (OUT / MANIFEST).unlink() if record is None else put(OUT / MANIFEST, record)
    build("markdown foundry")
    assert contents(KEPT) == {"reference.md": b"mine"}


@pytest.mark.parametrize("mishap", ["none", "no record", "capitals", "linked folder"])
def test_no_secret_stays_in_the_players_folder(build, tmp_path, mishap):
    build("markdown", "--players")
    build("roll20 foundry obsidian homebrewery")
    put(OUT / "letter.txt", "mine")
    if mishap == "no record":
        (OUT / MANIFEST).unlink()
    elif mishap == "capitals":
        (OUT / "roll20.txt").rename(OUT / "Roll20.TXT")
    elif mishap == "linked folder":
        (OUT / "foundry").symlink_to(shutil.move(OUT / "foundry", tmp_path / "elsewhere"))
    said = build("markdown", "--players")
    assert sorted(file.name for file in OUT.iterdir()) == [MANIFEST, "letter.txt", "reference.md"]
    assert not any(b"SECRET" in each or b"lair" in each for each in contents(OUT).values())
    assert KEPT.exists() == ("Moved to" in said) == (mishap in ("no record", "linked folder"))


def test_every_formats_files_are_known_without_a_record(build, write):
    Image.new("L", (4, 4)).save("map.png")
    more = """
notes: {map: '![A](map.png)'}
rules: {one: 1}
grids: {ones: {rows: sky, show: one}}
foundry: {manifest: 'https://example.org/module.json'}
"""
    write(MOOR + more, "moor.yaml")
    build("all", "--booklet")
    assert set(_named_like_ours(OUT)) == contents(OUT).keys() - {MANIFEST}


def test_a_folder_from_another_ruleset_is_named(build, write):
    for place in ("north", "south"):
        write(MOOR.replace("Rain", place), f"{place}/travel.yaml")
    assert build("markdown foundry", ruleset="north/travel.yaml") == ""
    said = build("foundry", ruleset="south/travel.yaml")
    assert "came from another ruleset, north/travel.yaml. Its markdown files are still" in said
