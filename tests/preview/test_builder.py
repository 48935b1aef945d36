"""What the browser is given after a save, and in what order."""

import base64
import io
import json
import re

from PIL import Image

from trekwright.model.edition import Edition
from trekwright.preview.board import Board
from trekwright.preview.builder import Builder, Subject
from trekwright.preview.watcher import Watcher
from trekwright.render.job import read_paper
from trekwright.render.print.versions import Wanted
from trekwright.render.print_options import Printing
from trekwright.table_files.options import ReadingOptions

NOTES = """
notes: {a: Ash, b: Birch, c: Cedar}
screen: [a, b, c]
"""


class Bench:
    def __init__(self, file, **printing):
        self.board = Board(lambda _: None)
        printing = Printing(read_paper("a5"), **printing)
        subject = Subject(str(file), printing, ReadingOptions(), lambda *_: Edition())
        self.builder = Builder(subject, self.board, Watcher(self.board))

    def state(self):
        return json.loads(self.board.state("", 0))

    def build(self):
        list(self.builder.build())
        return self.state()

    def book(self, name):
        return next(book for book in self.state()["pages"]["books"] if book["name"] == name)

    def filled(self, name):
        return [page["html"] is not None for page in self.book(name)["pages"]]


def edit(file, old, new):
    file.write_text(file.read_text().replace(old, new))


def without_ids(html):
    """The ids that the fit is checked by count pages from the start of what is rendered."""
    return "".join(re.sub(r' id="(block|head|foot|footnotes)-[-\d]+"', "", html).split())


def test_the_pages_are_those_of_the_format_pages(write, run, tmp_path):
    Image.new("RGB", (9, 9), "teal").save(tmp_path / "cover.png")
    notes = "".join(f"  n{n}: {'A long road winds on. ' * 110}\n" for n in range(6))
    file = write(f"cover: cover.png\nscreen: [z]\nnotes:\n  z: Short\n{notes}")
    assert (
        run("build", file, "--out", tmp_path, "--paper", "a5", "--format", "pages").exit_code == 0
    )
    state = (bench := Bench(file)).build()
    assert (state["errors"], state["warnings"], state["pages"]["whole"]) == ([], [], True)
    for name in ("screen", "sheet"):
        built = (tmp_path / f"rules/{name}.html").read_text()
        body = re.search(r"(?s)<body[^>]*>(.*)</body>", built)[1]
        pages = bench.book(name)["pages"]
        assert without_ids("".join(page["html"] for page in pages)) == without_ids(body)
    assert [(page["number"], page["title"][:5]) for page in pages[:2]] == [
        (None, "Cover"),
        (2, "Conte"),
    ]


def test_the_pages_in_view_come_first_even_if_the_reader_moves(write):
    bench = Bench(write(NOTES))
    bench.board.looking_at = Wanted("screen", [9])
    build = bench.builder.build()
    next(build)
    assert (bench.filled("screen"), bench.filled("sheet")) == ([False, False, True], [])
    bench.board.looking_at = Wanted("sheet", [0])
    next(build)
    assert (bench.filled("screen"), bench.filled("sheet")) == ([False, False, True], [True])
    list(build)
    assert bench.filled("screen") == [True] * 3


def test_a_panel_that_is_overfilled_while_the_sheet_is_read(write):
    bench = Bench(file := write(NOTES))
    bench.board.looking_at = Wanted("sheet", [0])
    good = bench.build()["pages"]
    edit(file, "Birch", "Beech " * 4000)
    next(bench.builder.build())
    assert "Beech" in json.dumps(bench.state()) and "Birch" not in json.dumps(bench.state())
    state = bench.build()
    assert "does not fit" in state["errors"][0]
    assert (state["pages"], state["outdated"]) == (good, True)


def test_a_warning_that_takes_a_search_is_not_lost(write):
    rules = "inputs: {n: 1..9}\nrules: {pace: 2 ^ (n / 2 + 1 / 2)}"
    state = Bench(write(NOTES + rules)).build()
    assert "pace is then blank" in state["warnings"][0]


def test_a_table_that_fits_no_page_is_left_out_of_a_set(tmp_path):
    tables = f"# Trees\n\n1. Oak\n2. Elm\n\n# Tales\n\n1. {'Once more. ' * 4000}\n2. No\n"
    (file := tmp_path / "tables.md").write_text(tables)
    state = (bench := Bench(file)).build()
    assert "left off the printed pages" in state["errors"][0]
    assert ([page["title"] for page in bench.book("sheet")["pages"]], state["outdated"]) == (
        ["Trees"],
        False,
    )


def test_a_picture_that_changes_under_the_same_name(write, tmp_path):
    bench = Bench(write("notes: {a: '![Map](map.png)'}\nsheet: []"))
    for colour in ((255, 0, 0), (0, 0, 255)):
        Image.new("RGB", (40, 40), colour).save(tmp_path / "map.png")
        bench.build()
        encoded = re.search(r'base64,([^"]*)', bench.book("screen")["pages"][0]["html"])[1]
        assert Image.open(io.BytesIO(base64.b64decode(encoded))).getpixel((0, 0)) == colour


def test_a_template_that_changes(write, tmp_path):
    (theme := tmp_path / "theme").mkdir()
    (theme / "theme.css").write_text("")
    bench = Bench(write("notes: {a: Ash}\nsheet: []"), theme=theme)
    assert bench.build()["errors"] == []
    (theme / "note.html").write_text("{{ nothing }}")
    assert "note.html:1: this template failed" in bench.build()["errors"][0]


def test_bleed_and_crop_marks_are_shown(write):
    bench = Bench(write(NOTES), bleed=9, crop_marks=True)
    bench.build()
    sheet = bench.book("sheet")
    assert round(sheet["width"] - read_paper("a5").width) == 2 * (9 + 18)
    assert sheet["pages"][0]["html"].startswith("<svg")
