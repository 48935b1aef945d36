"""The format `pages`. How its pages print is tested in test_pages.py."""

import shutil

import pytest
from PIL import Image

from render.print.awkward import AWKWARD, written
from trekwright.base.assets import TEMPLATES


@pytest.fixture
def opened(tmp_path, run, tab):
    """Builds with a theme, removes what it was built from, and opens the sheet."""
    theme = tmp_path / "source/theme"
    theme.mkdir(parents=True)
    Image.new("RGB", (9, 9)).save(theme / "paper.png")
    shutil.copy(TEMPLATES / "fonts/latin/Alegreya-Bold.woff2", theme / "own.woff2")
    (theme / "more.css").write_text("h1 { background: url('paper.png') }")

    def build_and_open(css, keys=AWKWARD["tiny"]):
        (theme / "theme.css").write_text(css)
        options = ["--format", "pages", "--theme", theme, "--out", tmp_path]
        result = run("build", written(theme.parent, keys), *options)
        assert result.exit_code == 0
        shutil.rmtree(theme.parent)
        tab.goto((tmp_path / "rules/sheet.html").as_uri())
        tab.wait_for_selector("[data-fit]", state="attached")
        return result.stderr

    return build_and_open


def test_a_file_holds_its_fonts_pictures_and_theme(opened, tab):
    asked, complaints = [], []
    tab.on("request", lambda request: asked.append(request.url))
    tab.on("console", lambda message: complaints.append(message.text))
    css = """@import "more.css";
        @font-face { font-family: Own; src: url(own.woff2) } h2 { font-family: Own }"""
    keys = {**AWKWARD["tiny"], "cover": "hill.png", "logo": "sign.svg"}
    assert opened(css, {**keys, "notes": {"view": "Ταξίδι\n\n![A hill](hill.png)"}}) == ""
    assert [url for url in asked if not url.startswith("data:")] == [tab.url]
    assert complaints == []
    assert tab.evaluate("[...document.images].map(each => each.naturalWidth > 0)") == [True] * 3
    loaded = tab.evaluate(
        "[...document.fonts].filter(f => f.status == 'loaded').map(f => f.family)"
    )
    assert set(loaded) == {"Own", "Trek Sans", "Trek Serif", "Trek Display"}
    assert "data:image/png" in tab.evaluate(
        "getComputedStyle(document.querySelector('h1')).backgroundImage"
    )


def test_a_file_outside_the_folders_is_left_out(opened, tmp_path):
    (tmp_path / "private.css").write_text("h2::after { content: 'my diary' }")
    warning = opened("@import url(../../private.css);")
    assert "private.css' is left out, as it is outside" in warning
    assert "my diary" not in (tmp_path / "rules/sheet.html").read_text("utf-8")


def test_what_is_too_tall_is_pointed_out(opened, tab):
    opened("td { height: 200pt }")
    assert tab.is_visible("#fit-warning")
    assert "v0x0" in tab.inner_text(".too-tall")
