"""A long book is printed in runs of pages, perhaps by several processes, and bound into one."""

import io
import subprocess
import sys

import pytest
from pypdf import PdfReader

from render.print.awkward import TOKEN, table, written
from render.print.proofs import laid_out, printed
from trekwright.render.print.pdf import weasy, weasy_engine

KEYS = {
    "cover": "hill.png",
    "tables": {
        f"block{at}": {"title": f"Block{at} (7 0 R", "rows": table(9, 1, first=9 * at)}
        for at in range(24)
    },
}
OPTIONS = {"paper": "110x160mm", "bleed": 9}


@pytest.fixture(scope="module")
def ruleset(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(weasy_engine, "_FEWEST_CELLS", 10)
        patch.setattr(weasy_engine, "workers_worth_starting", lambda cells: 0)
        path = written(tmp_path_factory.mktemp("bound"), KEYS)
        assert weasy_engine.run_count(laid_out(path, "sheet", **OPTIONS)) > 2
        yield path


@pytest.fixture(scope="module")
def bound(ruleset):
    return printed(ruleset, "sheet", **OPTIONS)


def test_it_looks_as_it_would_if_printed_whole(ruleset, bound, monkeypatch):
    def ink(proof):
        letters = ((page, char) for page in proof.pages for char in page.chars)
        return [(page.page_number, char["text"], char["x0"], char["top"]) for page, char in letters]

    monkeypatch.setattr(weasy_engine, "_FEWEST_CELLS", 10**6)
    assert ink(bound) == ink(printed(ruleset, "sheet", **OPTIONS))
    assert len(TOKEN.findall(" ".join(page.extract_text() for page in bound.pages))) == 24 * 9


def test_links_and_bookmarks_lead_to_their_pages(bound):
    reader = PdfReader(io.BytesIO(bound.pdf))
    page_of = reader.get_destination_page_number
    marks = {mark.title: page_of(mark) for mark in reader.outline[1][1:]}
    titles = [entry["title"] for entry in KEYS["tables"].values()]
    assert [*marks] == titles and len({*marks.values()}) > 2
    assert all(title.replace(" ", "") in bound.texts[page] for title, page in marks.items())
    links = {link["/Dest"] for page in reader.pages for link in map(dict, _annotations(page))}
    found = {name: page_of(reader.named_destinations[name]) for name in links}
    assert found == {f"at-block{at}": marks[title] for at, title in enumerate(titles)}


def _annotations(page):
    return [each.get_object() for each in page.get("/Annots", [])]


def test_its_tags_pass_verapdf(bound, tmp_path):
    (file := tmp_path / "bound.pdf").write_bytes(bound.pdf)
    command = ["verapdf", "--flavour", "ua1", "--format", "text", "-v", file]
    report = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    assert report.startswith("PASS"), report


def test_workers_print_the_same_bytes(ruleset, bound, monkeypatch):
    monkeypatch.setattr(weasy_engine, "workers_worth_starting", lambda cells: 2)
    # This process takes no share, so every run comes from a worker.
    monkeypatch.setattr(
        weasy_engine.Workers, "collect", lambda _, queued, __: queued.printed.result(120)
    )
    monkeypatch.delattr(weasy.PdfMaker, "print")
    assert printed(ruleset, "sheet", **OPTIONS).pdf == bound.pdf


@pytest.mark.parametrize("program", ["false", "no-such-python"])
def test_a_worker_that_fails_is_done_without(ruleset, bound, monkeypatch, program):
    monkeypatch.setattr(weasy_engine, "workers_worth_starting", lambda cells: 1)
    monkeypatch.setattr(sys, "executable", program)
    assert printed(ruleset, "sheet", **OPTIONS).pdf == bound.pdf
