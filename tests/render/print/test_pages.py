"""Printed pages, read back. They are in one file so that each is printed once."""

import io
import re
import shutil
import subprocess
from collections import Counter
from functools import cache, partial
from itertools import product

import pytest
from pypdf import PdfReader

from render.print.awkward import AWKWARD, MARKUP, TOKEN, written
from render.print.proofs import (
    document,
    outside_margins,
    overprinted,
    printed,
    printed_by,
    runs_of,
    squeezed,
    unlikeness,
)
from trekwright.base.markup import plain
from trekwright.render.print_options import ENGINES

CASES = {
    "long": ("sheet", {"paper": "a5"}),
    "wide": ("screen", {"paper": "a4", "orientation": "portrait"}),
    "long-words": ("screen", {}),
    "long-cells": ("sheet", {"paper": "a4", "theme": "large-print"}),
    "tiny": ("screen", {"paper": "70x70mm"}),
    "many": ("sheet", {"paper": "a5"}),
    "long-notes": ("sheet", {}),
    "rich-notes": ("sheet", {}),
    "rulings": ("screen", {"paper": "a5"}),
    "grids": ("screen", {"theme": "ink-saving"}),
    "flowers": ("sheet", {"paper": "a4"}),
    "forms": ("screen", {"paper": "280x217mm"}),
    "markup": ("sheet", {}),
    "scripts": ("screen", {"paper": "2000x2000mm"}),
    "tread": ("screen", {}),
    "long-road": ("screen", {"paper": "a4", "theme": "ink-saving", "orientation": "portrait"}),
}


WAYS = (*ENGINES, "browser")
ALIKE = 30
PROSE = ("long-words", "long-cells", "long-notes", "rich-notes", "markup")
"""Their lines may break at other words."""
OUR_FONTS = re.compile("Trek|FiraSans|Alegreya|Grenze")


@pytest.fixture(scope="module")
def proof_by(tmp_path_factory, browser):
    @cache
    def ruleset(name):
        return written(tmp_path_factory.mktemp(name), AWKWARD[name]) if name in AWKWARD else name

    @cache
    def print_once(way, name):
        kind, options = CASES[name]
        if way == "browser":
            return printed_by(browser, ruleset(name), kind, **options)
        return printed(ruleset(name), kind, engine=way, **options)

    return print_once


@pytest.fixture(params=WAYS)
def proof(request, proof_by):
    return partial(proof_by, request.param)


def lines_of(page):
    return ["".join(char["text"] for char in run).strip() for run in runs_of(page)]


@pytest.mark.parametrize("way", WAYS[1:])
@pytest.mark.parametrize("name", CASES)
def test_its_pages_look_like_weasyprints(proof_by, way, name):
    most = ALIKE * (2 if name in PROSE else 1)
    assert unlikeness(proof_by(way, name).pdf, proof_by("weasyprint", name).pdf) <= most


@pytest.mark.parametrize(
    "css", ["svg { opacity: 0 }", ".tint-2 { background: none }", "td { color: white }"]
)
def test_pages_that_lack_something_do_not_look_alike(proof_by, tmp_path, css):
    (tmp_path / "theme.css").write_text(css)
    lacking = printed("tread", "screen", engine="plutoprint", theme=tmp_path)
    assert unlikeness(lacking.pdf, proof_by("plutoprint", "tread").pdf) > ALIKE


@pytest.mark.parametrize("name", CASES)
def test_a_page_is_clean_at_the_first_attempt(proof, name):
    made = proof(name)
    assert made.warnings == []
    assert made.attempts == 1
    assert outside_margins(made) == []
    assert overprinted(made) == []
    chars = [char for page in made.pages for char in page.chars]
    assert min(char["size"] for char in chars) > 6.99
    assert {c["fontname"] for c in chars if not OUR_FONTS.search(c["fontname"])} == set()
    if name in AWKWARD:
        text = " ".join(line for page in made.pages for line in lines_of(page))
        assert Counter(TOKEN.findall(text)) == Counter(TOKEN.findall(str(AWKWARD[name])))


@pytest.mark.parametrize("name", ["long", "wide", "many"])
def test_a_value_is_beside_its_row_name_and_under_its_header(proof, name):
    checked = 0
    for page in proof(name).pages:
        words = page.extract_words(extra_attrs=["size"])
        names = [word for word in words if word["text"].startswith("Row")]
        heads = [word for word in words if word["text"].startswith("Head")]
        for word in (word for word in words if TOKEN.fullmatch(word["text"])):
            before = [n for n in names if abs(n["top"] - word["top"]) < 2 and n["x1"] < word["x0"]]
            above = [h for h in heads if abs(h["x0"] - word["x0"]) < 2 and h["top"] < word["top"]]
            row = max(before, key=lambda each: each["x0"])["text"].removeprefix("Row")
            column = max(above, key=lambda each: each["top"])["text"].removeprefix("Head")
            assert word["text"] == f"v{row}x{column}"
            assert word["size"] > 8.99
            checked += 1
    assert checked == len(TOKEN.findall(str(AWKWARD[name])))


def test_a_bundled_screen_has_every_cell_on_its_panel(proof):
    for panel, text in zip(document("long-road").screen, proof("long-road").texts, strict=True):
        rows = [row for block in panel.blocks for row in getattr(block, "rows", ())]
        assert rows
        for row in rows:
            cells = [plain(c.text) + "".join(r.mark for r in c.rulings) for c in row.cells]
            # A name that has an icon is drawn apart from the rest of its row.
            for run in (cells[:1], cells[1:]):
                assert squeezed("".join(run)).replace("−", "-") in text.replace("−", "-")


def test_a_grid_with_four_axes_has_every_cell_in_order(proof):
    text = proof("grids").texts[0]
    for aa, bb in product((1, 2, 3), (1, 2)):
        sums = (int(f"{aa}{bb}{cc}{dd}") for cc, dd in product((1, 2, 3), (1, 2)))
        assert "".join(f"{total}{total / 2:g}" for total in sums) in text


def test_each_insert_of_two_grids_is_printed_once(proof):
    titles = re.findall(r"(?:First:Aa|Second:Dd)\d", "".join(proof("grids").texts))
    assert titles == ["First:Aa1", "First:Aa2", "First:Aa3", "Second:Dd1", "Second:Dd2"]


def test_a_ruling_is_on_the_page_that_cites_it(proof):
    found = []
    for page in proof("rulings").pages:
        text = " ".join(lines_of(page))
        assert re.findall(r"Row(\d+)", text) == re.findall(r"Ruled(\d+):", text)
        found += re.findall(r"Ruled(\d+):", text)
    assert found == [str(at) for at in range(40)]


def test_a_list_and_a_table_in_a_note_go_on_where_they_left_off(proof):
    pages = proof("rich-notes").pages
    text = " ".join(page.extract_text() for page in pages)
    steps = re.findall(r"(\d+)\. v(\d+)x3", text)
    assert len(steps) == 60
    assert all(int(number) == int(at) + 1 for number, at in steps)
    assert text.count("Day Found") == text.count("Ledger") - 2 > 1  # Contents and running head.


def test_markup_stays_text(proof):
    text = "".join(proof("markup").texts)
    # Eleven texts, a header, the title of the footnotes, and the running heads of later pages.
    assert text.count(squeezed(MARKUP)) >= 13
    assert squeezed("<script>alert(1)</script> {% raw %}") in text
    assert text.count("<i>&lt;") == 19


def test_greek_cyrillic_and_accents_print(proof):
    assert "ΕλλάδαβουνόРоссиядорогаŁódźgrößer,déjà" in proof("scripts").texts[0]


def test_a_flower_says_where_its_edges_lead(proof):
    assert squeezed("Hex 19: N → Stay; NE → Hex 3.") in proof("flowers").texts[0]


def test_a_flowers_note_is_right_under_it(proof):
    page = proof("tread").pages[2]
    (note,), (last,) = page.search("Roll once a day"), page.search("Drought")[:1]
    lowest = max(w["bottom"] for w in page.crop((0, 0, 480, note["top"] - 1)).extract_words())
    assert last["bottom"] < note["top"] < lowest + 20


def test_contents_bookmarks_and_running_heads_agree_with_the_pages(proof_by, engine):
    made = proof_by(engine, "many")
    found = {}
    for number, page in enumerate(made.pages, 1):
        headings = page.filter(lambda each: re.search("Display|Grenze", each.get("fontname", "")))
        titles = [line for line in lines_of(headings) if line.startswith("Block")]
        found |= dict.fromkeys(titles, number)
        assert lines_of(page)[-1] == str(number)
        if number > 1:
            assert made.texts[number - 1].startswith(f"Rules·{titles[0]}")
    assert len(found) == 60
    listed = re.findall(r"(Block\d+) (\d+)\b", made.pages[0].extract_text())
    assert {title: int(number) for title, number in listed} == found
    reader = PdfReader(io.BytesIO(made.pdf))
    marks = {mark.title: reader.get_destination_page_number(mark) + 1 for mark in reader.outline[1]}
    assert marks == {"Contents": 1, **found}


def test_the_cover_fills_the_first_page_and_the_logo_is_beside_the_title(proof):
    cover, first = proof("rich-notes").pages[:2]
    (picture,) = cover.images
    assert not cover.chars
    assert picture["width"] >= cover.width - 0.1
    assert picture["height"] >= cover.height - 0.1
    teal = [each for each in first.rects if each["non_stroking_color"][0] == 0 and each["fill"]]
    assert any(each["top"] < 100 and each["x0"] > first.width / 2 for each in teal)
    assert lines_of(first)[-1] == "2"
    assert "https://example.org/way" in {link["uri"] for link in first.hyperlinks}


def test_a_tint_covers_its_own_cells_only(proof):
    page = proof("tread").pages[0]
    picture = page.to_image(resolution=72).original.convert("RGB")
    hours = page.crop((0, 0, 330, 440))
    for name, expected in {"Forest": "4321", "Settlement": "2111", "Swamp": "4322"}.items():
        (row,) = hours.search(name)
        digits = [c for c in hours.chars if c["text"].isdigit() and abs(c["top"] - row["top"]) < 2]
        assert "".join(char["text"] for char in digits) == expected
        for char in (row, *digits):
            tint = {"4": (240, 222, 184), "3": (251, 244, 228)}.get(char["text"], (255, 255, 255))
            assert picture.getpixel((char["x1"] + 5, char["top"])) == pytest.approx(tint, abs=2)


def test_ink_saving_has_no_colour(proof):
    for page in proof("long-road").pages:
        shapes = [*page.chars, *page.rects, *page.curves]
        assert all(len(set(each["non_stroking_color"] or [0])) == 1 for each in shapes)


def test_pdfs_pass_verapdf_as_pdf_ua_1(proof_by, tmp_path):
    assert shutil.which("verapdf"), "Run the tests with tests/run, which gets veraPDF."
    names = ["rich-notes", "flowers", "grids", "forms", "markup", "wide", "tread"]
    pdfs = {name: proof_by("weasyprint", name).pdf for name in names}
    ruleset = written(tmp_path, {**AWKWARD["tiny"], "cover": "hill.png"})
    pdfs["marked"] = printed(ruleset, "sheet", printer="lulu", crop_marks=True).pdf
    for name, pdf in pdfs.items():
        (tmp_path / f"{name}.pdf").write_bytes(pdf)
    command = ["verapdf", "--flavour", "ua1", "--format", "text", "-v", *tmp_path.glob("*.pdf")]
    report = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert [line.split()[0] for line in report.splitlines()] == ["PASS"] * len(pdfs), report
