import io
import re

import numpy as np
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from PIL import Image
from pypdf import PdfReader
from pypdf.generic import ContentStream

from render.print.awkward import MARKUP, TOKEN, prose, table, written
from render.print.proofs import document, pages_of, printing, squeezed
from trekwright.base.problems import Mistake, Problems
from trekwright.render import print_shops
from trekwright.render.job import Job
from trekwright.render.print.book_builder import render
from trekwright.render.print.pdf import weasy_engine
from trekwright.render.print.shop import files as shop_files
from trekwright.render.print.shop.cover import wrap_around_cover
from trekwright.render.print.shop.inks import content_in_cmyk, picture_in_cmyk
from trekwright.render.print_shops import SHOPS, Binding, gutter_for

SHOP_FILES = {"sheet-print.pdf", "cover-print.pdf"}
NOTE = {"notes": {"sign": "Beware."}}
SHADED = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 60"><linearGradient id="g">'
    '<stop stop-color="red"/><stop offset="1" stop-color="navy"/></linearGradient>'
    '<rect width="140" height="60" fill="url(#g)"/><circle cx="200" cy="30" r="28" fill="green"/>'
    '<circle cx="230" cy="30" r="28" fill="orange" opacity=".5"/></svg>'
)


def built(path, printer, paper="6x9in", **options):
    job = Job(printing(paper, printer=printer, **options), Problems())
    return render(document(path), job), [each.message for each in job.problems.warnings]


def read(pdf):
    return PdfReader(io.BytesIO(pdf), strict=True)


def drawn(pdf, number=0):
    page = pypdfium2.PdfDocument(pdf)[number]
    return np.asarray(page.render(scale=1).to_pil().convert("RGB"), int)


def illustrated(folder):
    notes = {"hill": "![](hill.png) [A link](https://example.org)", "shaded": "![](shaded.svg)"}
    notes |= {"fine": "![](fine.jpg)", "inked": "![](inked.jpg)"}
    path = written(folder, {"cover": "cover.jpg", "logo": "logo.png", "notes": notes})
    (folder / "shaded.svg").write_text(SHADED)
    Image.new("RGB", (300, 450), "navy").save(folder / "cover.jpg")
    Image.new("RGB", (2000, 300), "black").save(folder / "fine.jpg")
    Image.new("CMYK", (64, 32), (255, 255, 0, 255)).save(folder / "inked.jpg")
    Image.new("RGBA", (900, 450), (0, 60, 160, 128)).save(folder / "logo.png")
    return path


@pytest.fixture(scope="module")
def for_drivethru(tmp_path_factory):
    return built(illustrated(tmp_path_factory.mktemp("shop")), "drivethrurpg")


@pytest.mark.parametrize(
    ("shop", "inches_wide", "printed", "pages", "spine", "has_words"),
    [
        ("lulu", 6, 1, 4, 0, False),
        ("lulu", 6, 28, 28, 0, False),
        ("lulu", 6, 29, 32, 0.132, False),
        ("lulu", 6, 80, 80, 0.240, False),
        ("lulu", 6, 219, 220, 0.555, True),
        ("drivethrurpg", 6, 3, 18, 0.053, False),
        ("drivethrurpg", 8.5, 3, 20, 0.059, False),
        ("drivethrurpg", 8.5, 20, 24, 0.071, False),
        ("drivethrurpg", 6.14, 105, 108, 0.318, True),
        ("drivethrurpg", 6.14, 107, 108, 0.318, True),
        ("drivethrurpg", 6.14, 108, 114, 0.335, True),
    ],
)
def test_bindings(shop, inches_wide, printed, pages, spine, has_words):
    binding = SHOPS[shop].binding(printed, inches_wide * 72)
    assert (binding.pages, round(binding.spine / 72, 3)) == (pages, spine)
    assert (binding.spine_text_room > 0) == has_words


def test_a_thicker_book_has_a_wider_gutter():
    inches = [gutter_for(pages) / 72 for pages in (150, 151, 400, 401, 601)]
    assert inches == pytest.approx([0.2, 0.5, 0.5, 0.625, 0.75])


def test_the_interior_has_every_word_and_a_gutter_at_the_spine(tmp_path, monkeypatch):
    # Each page is a run, so some runs begin on the left. The gutter widens after the first try.
    monkeypatch.setattr(weasy_engine, "run_count", lambda book: 10 * len(book.pages))
    gutters = iter([14.4, 36, 36])
    monkeypatch.setattr(shop_files, "gutter_for", lambda pages: next(gutters))
    tables = {f"part{at}": table(3, 1, first=3 * at, words=130) for at in range(3)}
    files, _ = built(written(tmp_path, {"tables": tables, "cover": "sign.svg"}), "lulu")
    assert set(files) == {"screen.pdf", "sheet.pdf", *SHOP_FILES}
    pages = pages_of(files["sheet-print.pdf"])
    assert [(page.width, page.height) for page in pages] == [(450, 666)] * 4
    texts = [page.extract_text() for page in pages]
    assert sorted(TOKEN.findall(" ".join(texts))) == [f"v{at}x0" for at in range(9)]
    assert [text.rpartition("\n")[2] for text in texts] == ["1", "2", "3", ""]
    for page, left in zip(pages, (72, 36, 72), strict=False):
        assert min(char["x0"] for char in page.chars) == pytest.approx(left, abs=1)
        assert max(char["x1"] for char in page.chars) <= left + 324.5


def test_flattening_leaves_the_page_as_it_looks(tmp_path, monkeypatch):
    monkeypatch.setattr(shop_files, "gutter_for", lambda pages: 0)
    (tmp_path / "theme").mkdir()
    (tmp_path / "theme/theme.css").write_text(
        "h1 { color: rgb(0 0 200 / 50%) } h2 { color: oklch(50% 0.2 150) }"
        ".note { background: linear-gradient(gold, white) } .folio { opacity: 0 }"
    )
    files, _ = built(illustrated(tmp_path), "lulu", theme=tmp_path / "theme")
    page = read(files["sheet-print.pdf"]).pages[0]
    assert set(page["/Resources"]) == {"/Font", "/XObject"}
    assert not any(
        "/SMask" in each.get_object() for each in page["/Resources"]["/XObject"].values()
    )

    def blocks(pixels):
        return pixels.reshape(37, 18, 25, 18, 3).mean(axis=(1, 3))

    difference = blocks(drawn(files["sheet-print.pdf"])) - blocks(drawn(files["sheet.pdf"], 1))
    assert abs(difference).max() < 25


@pytest.mark.parametrize("name", sorted(SHOP_FILES))
def test_drivethrurpg_gets_flat_cmyk_within_the_ink_limit(for_drivethru, name):
    pdf = for_drivethru[0][name]
    reader = read(pdf)
    assert pdf.startswith(b"%PDF-1.3") and b"/ObjStm" not in pdf and "/ID" in reader.trailer
    assert reader.metadata["/GTS_PDFXConformance"] == "PDF/X-1a:2001"
    assert b"/Trapped /False" in pdf
    assert set(reader.root_object) == {"/Type", "/Pages", "/OutputIntents"}
    assert not re.search(rb"/(DeviceRGB|SMask|Transparency|ExtGState|Annots|Lab)\b", pdf)
    page = reader.pages[0]
    operations = ContentStream(page["/Contents"], reader).operations
    assert not {operator for _, operator in operations} & {b"rg", b"RG", b"gs", b"scn", b"sh"}
    colours = [operands for operands, operator in operations if operator in (b"k", b"K")]
    assert colours and max(map(sum, colours)) <= 2.4
    for image in page["/Resources"]["/XObject"].values():
        inks = np.frombuffer(image.get_object().get_data(), np.uint8).reshape(-1, 4)
        assert inks.sum(axis=1).max() <= 2.4 * 255


def test_drivethrurpg_gets_blank_pages_with_the_bleed_on_the_outside(for_drivethru):
    files, warnings = for_drivethru
    pages = read(files["sheet-print.pdf"]).pages
    assert [list(page.mediabox) for page in pages] == [[0, -9, 441, 657], [-9, -9, 432, 657]] * 9
    assert all(list(page.trimbox) == [0, 0, 432, 648] for page in pages)
    assert pages[-1].get_contents() is None
    assert "ends with 17 blank ones" in warnings[0]
    assert "softcover of 18 pages" in warnings[1]
    (cover,) = read(files["cover-print.pdf"]).pages
    assert cover.mediabox.width == pytest.approx(72 * (12.25 + 18 / 340), abs=0.01)


def test_a_cmyk_picture_keeps_its_inks_up_to_the_limit(for_drivethru):
    images = read(for_drivethru[0]["sheet-print.pdf"]).pages[0]["/Resources"]["/XObject"]
    (image,) = (images[name] for name in images if images[name]["/Width"] == 64)
    assert list(image.get_data()[:4]) == pytest.approx([177, 177, 0, 255], abs=2)


def test_only_coarse_pictures_are_warned_of(for_drivethru):
    found = re.findall(r"(\S+) \(.*?at (\d+) ppi on page 1 of (\w+)", "\n".join(for_drivethru[1]))
    assert [(name, file) for name, _, file in sorted(found)] == [
        ("cover.jpg", "cover"),
        ("hill.png", "sheet"),
        ("inked.jpg", "sheet"),
    ]
    assert {("cover.jpg", "49", "cover"), ("inked.jpg", "96", "sheet")} < set(found)


def test_a_second_build_elsewhere_gives_the_same_bytes(for_drivethru, tmp_path):
    files, _ = built(illustrated(tmp_path), "drivethrurpg")
    assert [name for name in files if files[name] != for_drivethru[0][name]] == []


def test_no_colour_passes_the_ink_limit_and_text_is_black_ink_alone():
    cube = np.stack(np.meshgrid(*[np.arange(0, 256, 5)] * 3), axis=-1).astype(np.uint8)
    for has_rich_black in (False, True):
        inked = picture_in_cmyk(Image.fromarray(cube.reshape(-1, 52, 3)), has_rich_black)
        assert np.asarray(inked).sum(axis=2).max() <= 2.4 * 255
    assert content_in_cmyk(b"0.129 0.114 0.102 rg\n1 1 1 RG\n1 0 0 rg").split(b"\n") == [
        b"0.000 0.000 0.000 1.000 k",
        b"0.000 0.000 0.000 0.000 K",
        b"0.000 1.000 1.000 0.000 k",
    ]


def test_an_opentype_font_is_embedded_as_pdf_1_3_allows(tmp_path):
    pen = T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    for corner in ((0, 800), (1000, 800), (1000, 0)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {".notdef": T2CharStringPen(1000, None).getCharString(), "box": pen.getCharString()}
    font = FontBuilder(1000, isTTF=False)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("Q"): "box"})
    font.setupCFF("Box", {}, glyphs, {})
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Box", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    (tmp_path / "theme").mkdir()
    font.save(tmp_path / "theme/box.otf")
    (tmp_path / "theme/theme.css").write_text(
        "@font-face { font-family: Box; src: url(box.otf) } h1 { font-family: Box; color: black }"
    )
    path = written(tmp_path, {**NOTE, "title": "QQQ"})
    pdf = built(path, "drivethrurpg", theme=tmp_path / "theme")[0]["sheet-print.pdf"]
    assert b"/CIDFontType0C" in pdf and b"/OpenType" not in pdf
    assert drawn(pdf)[58:70, 60:130].mean() < 60


def test_a_thick_book_has_its_title_down_the_spine_and_text_stays_text(tmp_path):
    path = written(tmp_path, {**NOTE, "title": "Éjy", "credit": MARKUP, "subtitle": prose(150)})
    job = Job(printing("6x9in", printer="lulu"), Problems())
    cover = wrap_around_cover(document(path), job, Binding(220, 40, 22))
    (page,) = pages_of(cover)
    assert (page.width, page.height) == (922, 666)
    spine = [char for char in page.chars if not char["upright"]]
    assert "".join(char["text"] for char in spine) == "Éjy"
    # The spine is 40 pt wide, and white letters keep 9 pt from each fold.
    (white,) = np.nonzero((drawn(cover)[:300, 441:481, 2] > 128).any(axis=0))
    assert white.min() >= 9 and white.max() < 31
    assert "{{7*7}}" in squeezed("".join(char["text"] for char in page.chars))
    assert min(char["top"] for char in page.chars) > 27


def test_options_that_the_shop_refuses_stay_out_of_its_files(tmp_path):
    files, warnings = built(written(tmp_path, NOTE), "lulu", "6x8in", crop_marks=True, bleed=18)
    assert [warning.split(",")[0].split(". ")[0] for warning in warnings] == [
        "Lulu refuses --crop-marks",
        "Lulu refuses a --bleed other than 0.125in",
        "Lulu has no book of 6x8in",
    ]
    assert list(read(files["sheet-print.pdf"]).pages[0].mediabox) == [-9, -9, 441, 585]
    assert read(files["sheet.pdf"]).pages[0].mediabox.width > 470


def test_too_many_pages_are_warned_of(tmp_path, monkeypatch):
    monkeypatch.setitem(print_shops.SHOPS, "lulu", SHOPS["lulu"]._replace(most_pages=2))
    _, warnings = built(written(tmp_path, NOTE), "lulu", "a5")
    assert warnings == ["Lulu binds no more than 2 pages, and sheet-print.pdf has 4."]


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"engine": "plutoprint"}, "need WeasyPrint"), ({"paper": "20x30in"}, "too large")],
)
def test_what_is_not_made_is_named(tmp_path, options, reason):
    files, (warning,) = built(written(tmp_path, NOTE), "lulu", **options)
    assert set(files) == {"screen.pdf", "sheet.pdf"}
    assert warning.startswith("sheet-print.pdf and cover-print.pdf are not made")
    assert reason in warning


def test_a_sheet_that_fits_only_without_the_gutter_is_still_written(tmp_path, monkeypatch):
    def misfit(*_):
        raise Mistake("the table does not fit.")

    monkeypatch.setattr(shop_files, "_interior", misfit)
    files, (warning,) = built(written(tmp_path, NOTE), "lulu")
    assert set(files) == {"screen.pdf", "sheet.pdf"}
    assert warning.endswith("are not made: the table does not fit.")


def test_a_themes_cmyk_colours_reach_text_and_drawings(tmp_path):
    (tmp_path / "theme").mkdir()
    (tmp_path / "theme/theme.css").write_text(
        ":root { --heading: device-cmyk(1 0.6 0 0.2); --rolled: device-cmyk(0 1 1 0.3) }"
    )
    sky = {"icons": "Icon", "rows": "| Sky | Icon |\n| Fog | fog |\n"}
    path = written(tmp_path, {"tables": {"sky": sky}})
    files, _ = built(path, "drivethrurpg", theme=tmp_path / "theme")
    content = read(files["sheet-print.pdf"]).pages[0].get_contents().get_data().lower()
    assert b"1.000 0.600 0.000 0.200 k" in content and b"0.000 1.000 1.000 0.300 k" in content
