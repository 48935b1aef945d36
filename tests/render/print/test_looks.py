"""The rules by which a ruleset with no hints is made to look considered."""

import pytest

import trekwright
from render.print.awkward import pipes, prose, table, written
from render.print.proofs import document, laid_out, printed
from trekwright.base.direction import direction_of_language, direction_of_text
from trekwright.render.print.shapes.figures import with_true_fraction
from trekwright.render.print.theme import Theme

ENGINES = ["weasyprint", "plutoprint"]


def rolled(name, count=6):
    return pipes(["d6", name], ([at + 1, f"{name} {prose(1 + at % 2, at)}"] for at in range(count)))


def parts(page):
    return {placed.shape.block.id: placed for placed, _ in page.placed}


def body(placed):
    return placed.shape.body(placed.part, placed.extra, 0)


def screen(tmp_path, **keys):
    return laid_out(written(tmp_path, keys), "screen").pages


def covered(page):
    """The share of the page under its title and above its footnotes that blocks take."""
    room = page.frame.height - page.top - page.footnotes.height
    return sum(p.part.width * p.height for p, _ in page.placed) / (page.frame.width * room)


@pytest.mark.parametrize("before", range(1, 6))
def test_siblings_share_a_panel_and_their_columns_widths(tmp_path, before):
    siblings = {name: rolled(name) for name in ("Ox", "Monster", "Mortal", "Wanderers")}
    others = {f"block{at}": table(9 + at, 3 + at % 3) for at in range(before + 3)}
    tables = {**dict([*others.items()][:before]), **siblings, **dict([*others.items()][before:])}
    (page,) = (page for page in screen(tmp_path, tables=tables) if "Ox" in parts(page))
    assert len({tuple(body(parts(page)[name]).widths) for name in siblings}) == 1
    assert len({round(body(parts(page)[name]).rows[0].height, 1) for name in siblings}) == 1


def test_equal_chances_are_said_once_and_unequal_ones_keep_their_bars(tmp_path):
    uneven = pipes(["d6", "Sky"], [["1", "Rain"], ["2-6", "Sun"]])
    ruleset = written(tmp_path, {"tables": {"even": rolled("Ox"), "uneven": uneven}})
    html = laid_out(ruleset, "screen").html(document(ruleset), Theme("default"))
    assert html.count("17% each") == 1
    assert html.count('class="bar"') == 2


@pytest.mark.parametrize("name", ["cairn", "long-road", "srd-5e", "watch-trek", "wwn"])
def test_a_bundled_panel_has_no_large_hole_and_its_blocks_reach_a_neighbour_or_the_edge(name):
    for page in laid_out(name, "screen").pages:
        assert covered(page) > 0.77
        edges = [page.frame.width + page.frame.gap_across, *(p.left for p, _ in page.placed)]
        for placed, _ in page.placed:
            after = placed.left + placed.part.width + page.frame.gap_across
            assert min(abs(edge - after) for edge in edges) < 0.1


def test_watch_treks_inserts_fill_their_pages_and_a_narrow_table_is_halved():
    pages = laid_out("watch-trek", "sheet").pages
    assert [covered(page) > 0.95 for page in pages if "watch" in parts(page)] == [True] * 4
    placed = [each for page in pages for each, _ in page.placed]
    left, right = (each for each in placed if each.shape.block.title == "Weather and pace")
    assert (left.top, left.part.width) == (right.top, right.part.width)


def test_one_small_table_is_set_large_and_across_its_panel(tmp_path):
    (page,) = screen(tmp_path, tables={"beasts": rolled("Ox")})
    assert page.frame.font.size > 18
    assert covered(page) > 0.9


def test_a_column_is_as_much_wider_as_its_text_is_longer(tmp_path):
    rows = [[at + 1, "Fog", prose(250, at), prose(25, at)] for at in range(4)]
    page, *_ = screen(tmp_path, tables={"events": pipes(["d4", "Event", "What", "Gain"], rows)})
    *_, long, short = body(parts(page)["events"]).widths
    assert long > 3.5 * short


@pytest.mark.parametrize(
    ("language", "title", "expected"),
    [
        ("en", "Mounted", ["Not mounted", "Mounted"]),
        ("en", "On a road", ["On a road: no", "On a road: yes"]),
        ("de", "Beritten", ["Beritten: no", "Beritten: yes"]),
    ],
)
def test_columns_of_no_and_yes_are_named(tmp_path, language, title, expected):
    (page,) = screen(
        tmp_path,
        language=language,
        inputs={"fast": {"title": title, "values": ["no", "yes"]}, "days": [1, 2]},
        rules={"far": "days * if(fast, 3, 2)"},
        grids={"way": {"rows": "days", "columns": "fast", "show": "far"}},
    )
    (head,) = body(parts(page)["way"]).head
    assert [each.cell.text for each in head.cells[1:]] == expected


def test_separate_columns_of_a_file_have_no_header_above_them(tmp_path, run):
    (tmp_path / "folk.md").write_text(
        pipes(["d2", "Name", "Trait"], [[1, "A", "B"], [2, "C", "D"]])
    )
    options = ["--columns", "separate", "--format", "markdown", "--out", str(tmp_path / "out")]
    run("build", str(tmp_path / "folk.md"), *options)
    (text,) = (file.read_text() for file in (tmp_path / "out").rglob("*.md"))
    assert "Trait" in text
    assert "Column" not in text


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("5 1/3", "5⅓"), ("-2/3", "−⅔"), ("1 2/7", "1 2/7"), ("33 1/3%", "33⅓%"), ("3/2", "3/2")],
)
def test_fractions_are_true_fractions(typed, expected):
    assert with_true_fraction(typed) == expected


@pytest.mark.parametrize("engine", ENGINES)
def test_units_line_up_whatever_follows_and_a_fact_is_under_them(tmp_path, engine):
    cells = [["A", "7", ""], ["B", "17.25", "one"], ["C", "7 1/3", "one, two"], ["D", "107", "two"]]
    keys = {
        "rulings": {"one": "First.", "two": "Second."},
        "inputs": {"day": ["Mon"]},
        "tables": {"land": {"print": "no", "rows": pipes(["Land", "Cost", "Ruling"], cells)}},
        "rules": {"cost": "land.cost", "limit": "47"},
        "grids": {"way": {"rows": "land", "columns": "day", "show": "cost", "facts": ["limit"]}},
    }
    (page,) = printed(written(tmp_path, keys), "screen", engine=engine).pages
    text = page.extract_text()
    assert "7⅓" in text
    assert text.count("†") == 3
    ends = [char["x1"] for char in page.chars if char["text"] == "7"]
    assert len(ends) == 5
    assert max(ends) - min(ends) < 0.6


@pytest.mark.parametrize(("columns", "words"), [(4, 10), (8, 10), (8, 900), (14, 900)])
def test_a_table_in_a_note_has_room_for_its_words(tmp_path, columns, words):
    header = [f"Column{at}" for at in range(columns)]
    rows = pipes(header, [["---"] * columns, *[["Merchant."] * columns] * 6])
    ruleset = written(tmp_path, {"notes": {"story": f"{prose(words)}\n\n{rows}\nThe end."}})
    proof = printed(ruleset, "sheet", engine="plutoprint")
    found = [word["text"] for page in proof.pages for word in page.extract_words()]
    assert found.count("Merchant.") >= 6 * columns
    assert {*header, "end."} <= set(found)
    assert (proof.warnings, proof.attempts) == ([], 1)


@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_the_largest_map_fits(tmp_path, paper):
    ruleset = written(tmp_path, {"forms": {"map": {"hexes": "30x30"}}})
    for kind in ("screen", "sheet"):
        (page,) = laid_out(ruleset, kind, paper=paper).pages
        assert page.frame.font.size >= 9


def test_what_a_grid_assumes_is_set_apart_from_its_note():
    note = laid_out("srd-5e", "screen").pages[0].placed[0][0].shape.block.note
    assert "*Assumes Hours of travel: 8;" in note
    assert "; Skis in the Arctic;" in note


def test_directions():
    assert [*map(direction_of_language, ["he", "ar-EG", "az-Arab"])] == ["rtl"] * 3
    assert [*map(direction_of_language, ["en", "und", "ks-Deva"])] == ["ltr"] * 3
    assert [*map(direction_of_text, ["2d6 זאבים", "**ذئاب** 3", "d6 שָׁלוֹם"])] == ["rtl"] * 3
    assert [*map(direction_of_text, ["3–5", "Wolves זאבים", "Łódź"])] == ["ltr"] * 3


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("language", ["he", "en"])
def test_right_to_left_text_keeps_its_order_and_its_dice(tmp_path, engine, language):
    rows = pipes(["d6", "ג"], [["1-4", "א 1d4 **ב** 2d8 ש"], ["5-6", "ד"]])
    ruleset = written(tmp_path, {"language": language, "tables": {"met": rows}})
    (page,) = printed(ruleset, "screen", engine=engine).pages
    (first,) = (char for char in page.chars if char["text"] == "א")
    line = [char for char in page.chars if abs(char["matrix"][5] - first["matrix"][5]) < 4]
    seen = "".join(char["text"].strip() for char in sorted(line, key=lambda char: char["x0"]))
    assert seen == ("67%ש2d8ב1d4א1–4" if language == "he" else "1–4ש2d8ב1d4א67%")


@pytest.mark.parametrize(("language", "direction"), [("he", "rtl"), ("en", "ltr")])
def test_every_page_of_html_has_a_direction(tmp_path, language, direction):
    ruleset = written(tmp_path, {"language": language, "tables": {"met": rolled("Ox")}})
    trekwright.load(ruleset).build(tmp_path / "out", formats=["html", "pages"])
    pages = [*(tmp_path / "out").rglob("*.html")]
    assert len(pages) == 3
    assert all(f'<html lang="{language}" dir="{direction}">' in p.read_text() for p in pages)
