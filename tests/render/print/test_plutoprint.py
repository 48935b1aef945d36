"""What only plutoprint needs. The other tests of printing run on it too."""

import io
import subprocess
import sys
from itertools import pairwise

import pytest
from pypdf import PdfReader

from render.print.awkward import AWKWARD, pipes, table, written
from render.print.proofs import printed
from trekwright.render.print.pdf import pluto_engine


def set_by_plutoprint(folder, keys, **options):
    return printed(written(folder, keys), "sheet", engine="plutoprint", **options)


def test_digits_and_ligatures_keep_their_text(tmp_path):
    text = "0123456789 office flight"
    keys = {
        "tables": {"places": pipes(["Place", "Word"], [[f"Row {text}", f"Cell {text}"]])},
        "notes": {"story": f"Note {text}\n\n*Slanted {text}*\n\n**Bold {text}**"},
    }
    found = PdfReader(io.BytesIO(set_by_plutoprint(tmp_path, keys).pdf)).pages[0].extract_text()
    assert found.count(text) == 5


def test_a_long_word_is_whole_and_on_its_line(tmp_path):
    word = "characteristically"
    keys = {"title": f"Rain {word}", "notes": {"story": f"It is **very** {word} wet. " * 20}}
    (page,) = set_by_plutoprint(tmp_path, keys).pages
    words = page.extract_words()
    assert [each["text"] for each in words].count(word) == 21
    baselines = sorted({each["bottom"] for each in words})
    assert not [(a, b) for a, b in pairwise(baselines) if 0.1 < b - a < 5]


def test_a_long_list_is_as_tall_as_planned(tmp_path):
    items = "\n".join(f"{mark} Step" for mark in ["-"] * 15 + ["1."] * 15)
    assert set_by_plutoprint(tmp_path, {"notes": {"steps": items}}).attempts == 1


def test_links_and_bookmarks_lead_across_runs_of_pages(tmp_path, monkeypatch):
    monkeypatch.setattr(pluto_engine, "_MOST_CELLS", 100)
    tables = {f"block{at}": table(9, 1, first=9 * at) for at in range(24)}
    made = set_by_plutoprint(tmp_path, {"cover": "hill.png", "tables": tables}, paper="110x160mm")
    reader = PdfReader(io.BytesIO(made.pdf))
    page_of = reader.get_destination_page_number
    marks = {mark.title: page_of(mark) for mark in reader.outline[1][1:]}
    assert [*marks] == [name.title() for name in tables] and len({*marks.values()}) > 2
    assert all(title in made.texts[page] for title, page in marks.items())
    links = [link.get_object() for page in reader.pages for link in page.get("/Annots", [])]
    found = {link["/Dest"]: page_of(reader.named_destinations[link["/Dest"]]) for link in links}
    assert found == {f"at-{name}": marks[name.title()] for name in tables}
    assert b"trekwright:" not in made.pdf


@pytest.mark.parametrize(
    ("css", "message"),
    [
        ("h2 { background: linear-gradient(red, blue) }", "cannot set `linear-gradient`"),
        (".note { display: grid }", "cannot set `display: grid`"),
        ("h2 { font-variant: small-caps }", "`font-variant` changes cannot be searched for"),
    ],
)
def test_css_that_it_cannot_set_is_named_by_line(tmp_path, run, css, message):
    (tmp_path / "theme").mkdir()
    (file := tmp_path / "theme/theme.css").write_text(f"/* No box-shadow:\n*/\n{css}")
    options = ["--engine", "plutoprint", "--theme", file.parent, "--out", tmp_path / "out"]
    result = run("build", written(tmp_path, AWKWARD["tiny"]), "--format", "pdf", *options)
    (warning,) = result.stderr.splitlines()
    assert result.exit_code == 0
    assert warning.startswith(f"warning: {file}:3: ")
    assert message in warning and "--engine weasyprint" in warning


def test_python_ends_cleanly_after_very_many_fonts(tmp_path):
    # Past 256 sizes of font, plutoprint lets go of a font's file after Python has ended.
    letter = '<p style="position: absolute; font-size: {{ 5 + at / 50 }}pt">a</p>'
    sizes = "{% for at in range(300) %}" + letter + "{% endfor %}"
    (tmp_path / "theme").mkdir()
    (tmp_path / "theme/table.html").write_text(sizes)
    options = ["--engine", "plutoprint", "--theme", tmp_path / "theme", "--out", tmp_path / "out"]
    command = ["-m", "trekwright", "build", written(tmp_path, AWKWARD["tiny"]), "--format", "pdf"]
    assert subprocess.run([sys.executable, *command, *options], check=False).returncode == 0
