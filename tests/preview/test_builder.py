"""What is printed again, in what order, and that it is what a build prints."""

import io
import json

import pypdfium2
from PIL import Image, ImageChops

from trekwright.preview import pages as previews
from trekwright.preview.board import Board
from trekwright.preview.builder import Builder
from trekwright.preview.watcher import Watcher
from trekwright.render.job import read_paper
from trekwright.render.print_options import Printing

NOTES = """
notes: {a: Ash, b: Birch, c: Cedar}
screen: [a, b, c]
sheet: []
"""


class Bench:
    def __init__(self, file, **printing):
        self.board = Board(lambda _: None)
        printing = Printing(read_paper("a5"), **printing)
        self.builder = Builder(str(file), printing, self.board, Watcher(self.board))

    def state(self):
        return json.loads(self.board.state("", 0))

    def build(self):
        """How many pages had to be printed."""
        return len(list(self.builder.build()))

    def pictures(self, book):
        names = (p["name"] for page in self.state()["books"][book] for p in page["pictures"])
        return [Image.open(io.BytesIO(self.board.picture(name))) for name in names]


def edit(file, old, new):
    file.write_text(file.read_text().replace(old, new))


def theme_with(folder, css):
    (folder / "theme").mkdir(exist_ok=True)
    (folder / "theme/theme.css").write_text(css)
    return folder / "theme"


def assert_same_pages(pictures, pdf):
    pages = [Image.open(io.BytesIO(previews._picture(p).png)) for p in pypdfium2.PdfDocument(pdf)]
    assert [picture.size for picture in pictures] == [page.size for page in pages]
    for picture, page in zip(pictures, pages, strict=True):
        assert ImageChops.difference(picture, page).getbbox() is None


def test_pages_printed_alone_are_the_pages_of_the_pdf(write, run, tmp_path):
    Image.new("RGB", (9, 9), "teal").save(tmp_path / "cover.png")
    notes = "".join(f"  n{n}: {'A long road winds on. ' * 110}\n" for n in range(6))
    file = write(f"cover: cover.png\nscreen: [z]\nnotes:\n  z: Short\n{notes}")
    options = ["--paper", "a5", "--printer", "drivethrurpg", "--format", "pdf"]
    assert run("build", file, "--out", tmp_path, *options).exit_code == 0
    bench = Bench(file, printer="drivethrurpg")
    bench.build()
    assert (bench.state()["errors"], bench.state()["warnings"]) == ([], [])
    assert (
        "Contents"
        in pypdfium2.PdfDocument(tmp_path / "rules/sheet.pdf")[1].get_textpage().get_text_range()
    )
    for book in ("screen", "sheet"):
        assert_same_pages(bench.pictures(book), tmp_path / f"rules/{book}.pdf")


def test_only_changed_pages_are_printed_and_those_in_view_first(write):
    bench = Bench(file := write(NOTES))
    bench.board.looking_at = [("booklet", 0), ("screen", 9), ("screen", 2)]
    next(bench.builder.build())
    assert [page["fresh"] for page in bench.state()["books"]["screen"]] == [False, False, True]
    assert bench.build() == 2
    edit(file, "Birch", "Beech")
    assert (bench.build(), bench.build()) == (1, 0)


def test_a_picture_that_changes_under_the_same_name(write, tmp_path):
    bench = Bench(write("notes: {a: '![Map](map.png)'}\nsheet: []"))
    for colour in ((255, 0, 0), (0, 0, 255)):
        Image.new("RGB", (40, 40), colour).save(tmp_path / "map.png")
        bench.build()
        assert colour in {each for _, each in bench.pictures("screen")[0].getcolors(10**6)}


def test_the_fit_is_verified_as_in_a_build(write, run, tmp_path):
    file = write(f"notes: {{a: {'A long road. ' * 60}, b: Birch}}\nscreen: [[a, b]]\nsheet: []")
    theme = theme_with(tmp_path, ".note { line-height: 1.5 }")
    bench = Bench(file, theme=theme)
    assert bench.build() > 1
    assert bench.build() == 0
    run("build", file, "--out", tmp_path, "--paper", "a5", "--theme", theme, "--format", "pdf")
    assert_same_pages(bench.pictures("screen"), tmp_path / "rules/screen.pdf")
    good = bench.state()["books"]["screen"][0]["pictures"]

    theme_with(tmp_path, ".note { line-height: 9 }")
    bench.build()
    assert "would be overprinted" in bench.state()["errors"][0]
    assert bench.state()["books"]["screen"][0]["pictures"] == good


def test_a_template_that_changes(write, tmp_path):
    theme = theme_with(tmp_path, "")
    bench = Bench(write("notes: {a: Ash}\nsheet: []"), theme=theme)
    bench.build()
    (theme / "note.html").write_text("{{ nothing }}")
    bench.build()
    assert "note.html:1: this template failed" in bench.state()["errors"][0]
