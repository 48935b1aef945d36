"""The planned pages. These need no WeasyPrint, so many papers and options can be tried."""

from collections import defaultdict
from itertools import combinations

import pytest

from render.print.awkward import AWKWARD, prose, table, written
from render.print.proofs import document, laid_out
from trekwright.base.problems import Mistake

BUNDLED = ["long-road", "tread", "watch-trek"]
OPTIONS = [
    ("screen", {"paper": "a4", "orientation": "portrait"}),
    ("screen", {"paper": "a5"}),
    ("screen", {"paper": "280x217mm", "theme": "large-print"}),
    ("sheet", {"paper": "a5", "printer": "lulu"}),
    ("sheet", {"paper": "a4", "theme": "large-print"}),
    ("sheet", {"paper": "2000x2000mm"}),
]


def placed_on(page):
    return [placed for placed, _ in page.placed]


def fullness(page):
    return max(each.top + each.height for each in placed_on(page)) / page.frame.height


def assert_sound(book):
    shown = defaultdict(set)
    for page in book.pages:
        assert page.frame.font.size >= 7
        room = page.frame.height - page.top - page.footnotes.height
        for each in placed_on(page):
            assert each.left + each.part.width <= page.frame.width + 0.1
            assert each.top + each.height <= room + 0.1
            shown[each.shape].add(each.part.slices)
        for first, second in combinations(placed_on(page), 2):
            below = second.top >= first.top + first.height
            assert below or second.left >= first.left + first.part.width
    for shape, runs in shown.items():
        assert sorted(at for run in runs for at in run) == list(range(shape.slice_count))
    return {shape.block.id for shape in shown}


@pytest.mark.parametrize("name", BUNDLED)
@pytest.mark.parametrize(("kind", "options"), OPTIONS, ids=str)
def test_a_bundled_ruleset_fits_whole(name, kind, options):
    whole = document(name)
    blocks = whole.sheet if kind == "sheet" else [b for each in whole.screen for b in each.blocks]
    assert assert_sound(laid_out(name, kind, **options)) >= {block.id for block in blocks}


@pytest.mark.parametrize("name", BUNDLED)
@pytest.mark.parametrize("kind", ["screen", "sheet"])
def test_by_default_text_is_at_least_9_pt_and_pages_are_well_filled(name, kind):
    book = laid_out(name, kind)
    assert_sound(book)
    assert min(page.frame.font.small for page in book.pages) >= 9
    assert min(map(fullness, book.pages)) > 0.65


@pytest.mark.parametrize(("name", "panels"), [("watch-trek", 3), ("tread", 5), ("long-road", 3)])
def test_the_screen_has_the_panels_asked_for(name, panels):
    book = laid_out(name, "screen", panels=panels)
    assert_sound(book)
    assert {page.number for page in book.pages} == set(range(1, panels + 1))


def test_swap_in_inserts_share_a_panel_number():
    assert [page.number for page in laid_out("watch-trek", "screen").pages] == [1, 1, 1, 1, 2, 3, 4]


def test_a_grid_closes_up_rather_than_split():
    pages = laid_out("watch-trek", "sheet").pages
    parts = [each for page in pages for each in placed_on(page) if each.shape.block.id == "watch"]
    assert len(parts) == 4


def test_pages_are_filled_evenly(tmp_path):
    keys = {"tables": {f"block{at}": table(8, 9) for at in range(7)}}
    counts = [len(page.placed) for page in laid_out(written(tmp_path, keys), "sheet").pages]
    assert len(counts) > 1
    assert max(counts) - min(counts) <= 1


def test_the_columns_of_a_folded_table_have_rows_of_one_height(tmp_path):
    (page,) = laid_out(written(tmp_path, {"tables": {"places": table(50, 1)}}), "screen").pages
    bodies = [each.shape.body(each.part, each.extra, 0) for each in placed_on(page)]
    assert len(bodies) > 1
    assert len({round(row.height, 2) for body in bodies for row in body.rows}) == 1


def test_a_heading_in_a_note_stays_with_its_text(tmp_path):
    text = "\n\n".join(f"# Part {at}\n\n{prose(20 + at * 7 % 90, at)}" for at in range(30))
    pages = laid_out(written(tmp_path, {"notes": {"story": text}}), "sheet", paper="a5").pages
    parts = [each.shape.body(each.part, 0, 0) for page in pages for each in placed_on(page)]
    assert len(parts) > 3
    assert all(part.endswith("</p>") for part in parts)
    assert len({each.part.width for page in pages for each in placed_on(page)}) == 1


def test_a_form_has_most_room_in_its_last_column(tmp_path):
    log = placed_on(laid_out(written(tmp_path, AWKWARD["forms"]), "screen").pages[0])[0]
    body = log.shape.body(log.part, log.extra, 0)
    assert body.widths[-1] > 2 * max(body.widths[:-1])
    assert min(row.height for row in body.rows) > 18


def test_contents_go_on_over_tiny_pages(tmp_path):
    keys = {"tables": {f"block{at}": table(2, 1) for at in range(25)}}
    assert "-contents" in assert_sound(laid_out(written(tmp_path, keys), "sheet", paper="70x70mm"))


@pytest.mark.parametrize(
    ("keys", "options", "expected"),
    [
        (
            {"tables": {"saga": table(1, 1, words=900)}},
            {"paper": "100x100mm"},
            r"saga \('Saga'\) does not fit in 7 pt text: it is taller than a page.* larger --paper",
        ),
        (
            {"tables": {"first": table(20, 12), "second": table(20, 12), "third": table(20, 12)}},
            {"panels": 1, "paper": "a5"},
            r"(second|third) .* does not fit .* needs \d panels, and --panels is 1. Allow more",
        ),
        (
            {
                "tables": {"first": table(2, 1), "second": table(150, 12)},
                "screen": [["first", "second"]],
            },
            {},
            r"second \('Second'\) .* its panel has no room left for it. Move it to another panel",
        ),
    ],
    ids=["page", "panels", "chosen panel"],
)
def test_what_cannot_fit_is_named_with_the_ways_out(tmp_path, keys, options, expected):
    path = written(tmp_path, keys)
    with pytest.raises(Mistake, match=expected) as raised:
        laid_out(path, "screen", **options)
    assert raised.value.place.file == str(path)
    assert raised.value.place.line > 1
