import shutil

import pytest
from PIL import Image

from trekwright.building import cache, rendering

PARENT = """
tables:
  party: {file: party.csv}
rules:
  far: party.speed * 4
grids:
  g: {each: party, show: far}
notes:
  n: "![A map](map.png)"
"""


@pytest.fixture
def game(write, tmp_path, run, monkeypatch):
    """Builds house rules whose parent has a table file and a picture. Gives what was rendered."""
    write(PARENT, "parent/ruleset.yaml")
    (tmp_path / "parent/party.csv").write_text("Party,Speed\nFoot,3\nHorse,6\n")
    Image.new("RGB", (4, 4), "red").save(tmp_path / "parent/map.png")
    (tmp_path / "theme").mkdir()
    (tmp_path / "theme/theme.css").write_text(":root { --ink: #111 }")
    house = write("extends: parent\n", "house.yaml")
    rendered, render = [], rendering.render
    monkeypatch.setattr(
        rendering, "render", lambda name, *rest: rendered.append(name) or render(name, *rest)
    )

    def build(*options, out="out"):
        rendered.clear()
        formats = ("--format", "markdown", "--format", "csv")
        result = run(
            "build",
            house,
            "--out",
            tmp_path / out,
            "--theme",
            tmp_path / "theme",
            *formats,
            *options,
        )
        assert result.exit_code == 0, result.stderr
        return list(rendered), result

    build()
    return build


def contents(folder):
    return {
        file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


def test_nothing_is_made_again_when_nothing_changed(game, tmp_path):
    rendered, again = game()
    assert rendered == []
    assert again.stdout.endswith(": 3 files\n")
    game(out="fresh")
    assert contents(tmp_path / "out") == contents(tmp_path / "fresh")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("house.yaml", "parent\n", "parent\ntitle: Ours\n"),
        ("parent/ruleset.yaml", "* 4", "* 5"),
        ("parent/party.csv", "3", "4"),
        ("theme/theme.css", "111", "222"),
    ],
)
def test_a_changed_file_is_noticed(game, tmp_path, name, old, new):
    (tmp_path / name).write_text((tmp_path / name).read_text().replace(old, new))
    assert game()[0] == ["markdown", "csv"]
    game(out="fresh")
    assert contents(tmp_path / "out") == contents(tmp_path / "fresh")


def test_a_changed_picture_is_noticed(game, tmp_path):
    Image.new("RGB", (4, 4), "blue").save(tmp_path / "parent/map.png")
    game()
    (copy,) = (tmp_path / "out").rglob("*.png")
    assert copy.read_bytes() == (tmp_path / "parent/map.png").read_bytes()


@pytest.mark.parametrize(
    "options",
    [["--paper", "a4"], ["--players"], ["--given", "party=Horse"], ["--foundry-version", "12"]],
)
def test_a_changed_option_is_noticed(game, options):
    assert game(*options)[0] == ["markdown", "csv"]
    assert game(*options)[0] == []


def test_a_changed_template_is_noticed(game, tmp_path, monkeypatch):
    shutil.copytree(cache.TEMPLATES, tmp_path / "templates")
    monkeypatch.setattr(cache, "TEMPLATES", tmp_path / "templates")
    monkeypatch.setattr(cache, "program", cache.program.__wrapped__)
    game()
    (tmp_path / "templates/print/style.css").write_text("")
    assert game()[0] == ["markdown", "csv"]


def test_an_output_that_was_edited_or_deleted_is_made_again(game, tmp_path):
    (tmp_path / "out/house/reference.md").write_text("edited")
    assert game()[0] == ["markdown"]
    (tmp_path / "out/house/data/g.csv").unlink()
    assert game()[0] == ["csv"]


def test_a_warning_comes_again(game, tmp_path):
    with (tmp_path / "parent/ruleset.yaml").open("a") as file:
        file.write("examples:\n  - expect: {far: 1}\n")
    first, (rendered, second) = game()[1], game()
    assert rendered == []
    assert "far shows '12'" in first.stderr
    assert second.stderr == first.stderr


def test_a_pdf_that_reads_a_file_outside_the_key_is_made_again(write, run, tmp_path):
    rules = write("notes: {n: Hello}")
    (tmp_path / "theme").mkdir()
    (tmp_path / "theme/theme.css").write_text("@import '../shared.css';")
    printed = set()
    for colour in ("red", "blue"):
        (tmp_path / "shared.css").write_text(f".note {{ color: {colour} }}")
        run(
            "build",
            rules,
            "--format",
            "pdf",
            "--theme",
            tmp_path / "theme",
            "--out",
            tmp_path / "out",
        )
        printed.add((tmp_path / "out/rules/sheet.pdf").read_bytes())
    assert len(printed) == 2
