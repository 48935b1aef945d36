import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from PIL import Image

from render.print.awkward import AWKWARD, prose, table, written
from render.print.proofs import outside_margins, overprinted, printed
from trekwright.base.problems import Mistake


@pytest.fixture
def themed(tmp_path, engine):
    def print_with(files, keys=AWKWARD["tiny"], kind="sheet"):
        folder = tmp_path / "theme"
        folder.mkdir()
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        return printed(written(tmp_path / "rules", keys), kind, theme=folder, engine=engine)

    return print_with


def test_a_theme_changes_colours_and_the_size_of_text(themed):
    (page,) = themed({"theme.css": ":root { --heading: #00f; --text-size: 20pt }"}).pages
    assert page.search("Places")[0]["chars"][0]["non_stroking_color"] == (0, 0, 1)
    assert page.search("v0x0")[0]["chars"][0]["size"] >= 20


def test_a_theme_replaces_one_template(themed):
    template = '{% extends "book.html" %}{% block foot %}Leaf {{ page.number }}{% endblock %}'
    (text,) = themed({"sheet.html": template}).texts
    assert "v0x0" in text
    assert text.endswith("Leaf1")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("{{ nonsense }}", "'nonsense' is undefined"),
        ("{% if %}", "Expected an expression"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ document.__class__.__name__ }}", "unsafe"),
        ("{{ words.clear() }}", "unsafe"),
        ("{{ (stylesheets[0] / '../private.txt').read_text() }}", "unsafe"),
        ("{{ stylesheets[0].joinpath('made.txt').write_text('x') }}", "unsafe"),
        ("{{ stylesheets[0].parent.iterdir() | list }}", "unsafe"),
        ("{% include '../private.txt' %}", "private.txt"),
    ],
)
def test_a_template_that_fails_or_oversteps_is_named_by_line(themed, tmp_path, line, expected):
    (tmp_path / "private.txt").write_text("private")
    with pytest.raises(Mistake, match=expected) as raised:
        themed({"table.html": f"<p>\n{line}\n</p>"})
    assert raised.value.place == (str(tmp_path / "theme/table.html"), 2)


def test_wider_text_is_given_more_room(themed):
    keys = {
        "credit": prose(70),
        "tables": {"places": table(8, 3, words=9)},
        "notes": {"story": prose(150)},
        "flowers": {"sky": {"hexes": ["Rain"] * 19, "note": "Roll daily."}},
    }
    made = themed({"theme.css": "body { letter-spacing: 1pt }"}, keys, "screen")
    assert made.attempts > 1
    assert made.warnings == outside_margins(made) == overprinted(made) == []


@pytest.mark.parametrize(
    "css",
    ["td { height: 500pt }", "td { height: 9000pt }", "td { height: 500pt } a { display: none }"],
)
def test_a_theme_that_cannot_be_allowed_for_is_refused(themed, css):
    with pytest.raises(Mistake, match=r"places .* would be overprinted.* --text-size"):
        themed({"theme.css": css})


@pytest.fixture
def server():
    """The address of a server on this machine, and what it was asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}", asked
        running.shutdown()


def test_nothing_is_read_from_other_folders_or_the_network(themed, tmp_path, server):
    address, asked = server
    Image.new("RGB", (9, 9)).save(tmp_path / "private.png")
    (tmp_path / "private.css").write_text("h2::after { content: 'private' }")
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/linked.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        '<image href="../private.png" width="9" height="9"/>'
        f'<image href="{address}/in.png" width="9" height="9"/></svg>'
    )
    css = f"""
        @import url(../private.css);
        @import url({address}/a.css);
        h1 {{ background: url({address}/b.png) }}
        h2 {{ background: url({(tmp_path / "private.png").as_uri()}) }}
    """
    made = themed({"theme.css": css}, {**AWKWARD["tiny"], "logo": "linked.svg"})
    assert asked == []
    assert not made.pages[0].images
    assert "private" not in made.texts[0]
    for name in ("private.css", "a.css", "b.png", "private.png", "in.png"):
        assert any(
            name in each and "outside the ruleset's folder" in each for each in made.warnings
        )
