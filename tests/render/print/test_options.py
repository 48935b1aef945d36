import io
import re

import pytest
from PIL import Image
from pypdf import PdfReader

from render.print.awkward import AWKWARD, prose, table, written
from render.print.proofs import outside_margins, overprinted, pages_of, printed
from trekwright.render.print.book_builder import BookBuilder


@pytest.fixture
def tiny(tmp_path):
    return written(tmp_path, {**AWKWARD["tiny"], "cover": "hill.png"})


def beyond_trim(page, box):
    """How far a box reaches past the trim, on the left, bottom, right and top."""
    return [round(abs(a - b), 2) for a, b in zip(page[box], page["/TrimBox"], strict=True)]


@pytest.mark.parametrize(
    ("options", "odd", "even"),
    [
        ({}, [0] * 4, [0] * 4),
        ({"printer": "lulu"}, [9] * 4, [9] * 4),
        ({"printer": "drivethrurpg"}, [0, 9, 9, 9], [9, 9, 0, 9]),
        ({"bleed": 36}, [36] * 4, [36] * 4),
    ],
    ids=str,
)
@pytest.mark.parametrize("crop_marks", [False, True])
def test_page_boxes(tiny, options, odd, even, crop_marks, engine):
    made = printed(tiny, "sheet", crop_marks=crop_marks, engine=engine, **options)
    assert made.warnings == []
    for page, bleed in zip(PdfReader(io.BytesIO(made.pdf)).pages, (odd, even), strict=True):
        assert (page.trimbox.width, page.trimbox.height) == pytest.approx((612, 792))
        assert beyond_trim(page, "/BleedBox") == bleed
        media = beyond_trim(page, "/MediaBox")
        # Crop marks take the outer half, and must stay out of the bleed.
        assert min(media) / 2 > max(bleed) if crop_marks else media == bleed
    assert made.pages[0].images[0]["height"] == pytest.approx(792 + 2 * odd[1], abs=0.1)
    marks = [line for line in made.pages[0].lines if line["stroke"]]
    assert len(marks) == (8 if crop_marks else 0)


def test_a_second_build_elsewhere_gives_the_same_bytes(tmp_path, engine):
    keys = {**AWKWARD["tiny"], "logo": "sign.svg", "notes": {"view": "![A hill](hill.png)"}}
    rulesets = (written(tmp_path / name, keys) for name in ("one", "two"))
    first, second = (printed(ruleset, "sheet", engine=engine) for ruleset in rulesets)
    assert b"Date" not in first.pdf
    assert first.pdf == second.pdf


def test_a_booklet_folds_into_order_and_claims_no_standard(tmp_path, run, engine):
    keys = {"tables": {f"part{at}": table(3, 1, words=150) for at in range(1, 6)}}
    path = written(tmp_path, {**keys, "screen": [["part1"]]})
    options = ["--format", "pdf", "--booklet", "--engine", engine, "--out", tmp_path]
    assert run("build", path, *options).exit_code == 0
    pdf = (tmp_path / "rules/booklet.pdf").read_bytes()
    folios = []
    for side in pages_of(pdf):
        assert (side.width, side.height) == (792, 612)
        half_point_sizes = (side.crop((left, 575, left + 396, 612)) for left in (0, 396))
        folios.append(tuple(half.extract_text() for half in half_point_sizes))
    assert folios == [("", "1"), ("2", ""), ("", "3"), ("4", "5")]
    assert not {"/Metadata", "/MarkInfo"} & set(PdfReader(io.BytesIO(pdf)).root_object)


def test_png_has_a_trimmed_picture_of_each_insert(moor, tmp_path, run, engine):
    options = ["--format", "png", "--printer", "lulu", "--engine", engine, "--out", tmp_path]
    result = run("build", moor, *options)
    assert result.exit_code == 0
    files = sorted((tmp_path / "moor/png").iterdir())
    assert [file.name for file in files] == ["screen-1.png", "screen-2.png"]
    assert files[0].read_bytes() != files[1].read_bytes()
    with Image.open(files[0]) as picture:
        assert picture.size == pytest.approx((1650, 1275), abs=1)


def test_an_almanac_is_printed(moor, tmp_path, run, engine):
    result = run("almanac", moor, "--seed", 1, "--days", 3, "--engine", engine, "--out", tmp_path)
    assert result.exit_code == 0
    pdf = (tmp_path / "moor/almanac.pdf").read_bytes()
    assert engine in PdfReader(io.BytesIO(pdf)).metadata.producer.lower()
    assert result.stdout.split()[-1] in pages_of(pdf)[0].extract_text()


def test_given_prints_one_insert(tmp_path, run, monkeypatch):
    pdfs = BookBuilder.pdfs
    monkeypatch.setattr(BookBuilder, "pdfs", lambda book_builder, _: pdfs(book_builder, ["screen"]))
    options = ["--format", "pdf", "--given", "load=Heavy", "--out", tmp_path]
    result = run("build", "watch-trek", *options)
    assert (result.exit_code, result.stderr) == (0, "")
    pages = pages_of((tmp_path / "watch-trek/screen.pdf").read_bytes())
    assert len(pages) == 4
    assert "The Watch: Heavy" in pages[0].extract_text()


def test_a_character_that_no_font_has_is_named_once(tmp_path, engine):
    made = printed(
        written(tmp_path, {"notes": {"sign": "Beware 龍 and 龍."}}), "sheet", engine=engine
    )
    (warning,) = made.warnings
    assert "龍 (U+9F8D" in warning


def test_a_picture_needs_no_description_and_may_lie_on_its_side(tmp_path, engine):
    path = written(tmp_path, {"notes": {"view": "![](side.jpg)", "after": prose(80)}})
    exif = Image.Exif()
    exif[274] = 6
    Image.new("RGB", (300, 60)).save(tmp_path / "side.jpg", exif=exif)
    made = printed(path, "sheet", engine=engine)
    assert (made.warnings, made.attempts) == ([], 1)
    (picture,) = made.pages[0].images
    assert picture["height"] > 4 * picture["width"]


def test_a_damaged_cover_is_refused(tiny, tmp_path, run):
    (tmp_path / "hill.png").write_bytes(b"not a picture")
    result = run("build", tiny, "--format", "pdf", "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert "hill.png: this picture cannot be read" in result.stderr


def test_only_a_panel_that_is_shrunk_is_warned_of(tmp_path):
    keys = {"tables": {"small": table(1, 1), "saga": table(1, 1, words=880)}}
    made = printed(written(tmp_path, keys), "screen", paper="a5")
    (warning,) = made.warnings
    assert re.search(r"panel with saga \('Saga'\) is set in [78](\.5)? pt", warning)
    assert outside_margins(made) == overprinted(made) == []
