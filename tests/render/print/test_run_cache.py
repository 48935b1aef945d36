"""After an edit, WeasyPrint prints only the runs of pages that changed."""

import pytest
from PIL import Image

import trekwright
from render.print.awkward import table, written
from trekwright.render.print.pdf import weasy, weasy_engine

TABLES = {f"block{at}": table(12, 1, first=12 * at) for at in range(4)}


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Builds with one cell's text changed. Gives the sheet, and how many runs were printed."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(weasy_engine, "_FEWEST_CELLS", 60)
    monkeypatch.setattr(weasy_engine, "workers_worth_starting", lambda cells: 0)
    runs, print_run = [], weasy.PdfMaker.print
    monkeypatch.setattr(weasy.PdfMaker, "print", lambda *a: runs.append(a) or print_run(*a))

    def build_with(cell, out="out", colour="red"):
        runs.clear()
        tables = {name: rows.replace("v30x0", cell) for name, rows in TABLES.items()}
        keys = {"tables": tables, "notes": {"view": "![](view.png)"}, "screen": [["view"]]}
        path = written(tmp_path, keys)
        Image.new("RGB", (40, 10), colour).save(tmp_path / "view.png")
        trekwright.load(path).build(tmp_path / out, formats=["pdf"], paper="90x120mm")
        return (tmp_path / out / "rules/sheet.pdf").read_bytes(), len(runs)

    return build_with


def test_one_edit_prints_one_run_and_gives_the_bytes_of_a_first_build(build):
    before, every_run = build("v30x0")
    after, printed_again = build("v30x1")
    assert every_run > 3 and printed_again == 1
    assert before != after
    assert build("v30x1", out="elsewhere") == (after, every_run)


def test_a_run_is_printed_again_if_its_picture_changed(build):
    before, _ = build("v30x0")
    assert before != build("v30x0", colour="blue")[0] == build("v30x0", "elsewhere", "blue")[0]


def test_runs_that_were_cut_short_are_printed_again(build, tmp_path):
    _, every_run = build("v30x0")
    for file in tmp_path.glob("cache/trekwright/runs/*/*/*"):
        file.write_bytes(file.read_bytes()[:1000])
    assert build("v30x1")[1] == every_run


def test_a_cache_that_cannot_be_written_is_done_without(build, tmp_path):
    (tmp_path / "cache").write_text("A file is in the way.")
    assert build("v30x0")[1] == build("v30x1")[1]
