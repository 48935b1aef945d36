import io
import zipfile

import pytest

from studio.driving import unzipped

GAME = """\
format: 1
title: Moor
tables:
  weather: |
    | d4  | Weather |
    | 1-3 | Drizzle |
    | 4   | Gale    |
"""
FORMATS = "html foundry-module foundry roll20 obsidian pages markdown homebrewery csv"


def type_at_the_end(studio, words):
    studio.tab("Text")
    studio.page.get_by_role("textbox", name="ruleset.yaml").click()
    studio.page.keyboard.press("Control+End")
    studio.page.keyboard.insert_text(words)


def test_pages_follow_each_edit_and_a_mistake_shows_over_the_last_good_ones(studio, write, run):
    studio.open(GAME).shows("Drizzle")
    type_at_the_end(studio, "notes: {rest: Sleep well.}\n")
    studio.shows("Sleep well.")
    type_at_the_end(studio, "rules: {pace: wether}\n")
    (error,) = studio.errors()
    path = write(studio.text().partition("\n")[2], "ruleset.yaml")
    assert error == run("check", path).stderr.strip().replace(f"{path.parent}/", "")
    studio.shows("Sleep well.")
    studio.tab("Text")
    assert studio.page.locator(".cm-lintRange-error").first.inner_text().startswith("rules")
    assert studio.violations() == []
    while studio.button("Undo").is_enabled():
        studio.button("Undo").click()
    assert (studio.errors(), studio.text()) == ([], GAME)


def whole(files):
    """Zips are compared by what they hold."""
    return {path: unzipped(own) if path.endswith(".zip") else own for path, own in files.items()}


@pytest.mark.parametrize(("title", "folder"), [("Otterdale", "otterdale"), ("Tread", "tread")])
def test_downloads_are_the_command_lines_own_files(title, folder, studio, run, tmp_path):
    studio.start_from(title)
    zipfile.ZipFile(io.BytesIO(studio.download("The project"))).extractall(tmp_path)
    formats = (f"--format={name}" for name in FORMATS.split())
    assert run("build", tmp_path / folder, "--out", tmp_path / "out", *formats).exit_code == 0
    out = tmp_path / "out" / folder
    built = {x.relative_to(out).as_posix(): x.read_bytes() for x in out.rglob("[!.]*.*")}
    ours, theirs = whole(unzipped(studio.download("Everything"))), whole(built)
    assert [path for path in ours | theirs if ours.get(path) != theirs.get(path)] == []


def test_a_project_opens_again_from_its_zip(studio):
    archive = studio.open(GAME, "moor.yaml").download("The project")
    studio.go_home().choose({"moor (1).zip": archive})
    assert zipfile.ZipFile(io.BytesIO(studio.download("The project"))).namelist() == [
        "moor/ruleset.yaml"
    ]
    assert studio.violations() == []


def test_a_new_game_prints(studio):
    assert studio.violations() == []
    studio.page.get_by_label("The game's name").fill("Salt: Road")
    studio.button("New game").click()
    studio.shows("Salt: Road")
    assert studio.errors() == []
