"""A ruleset's map in each format."""

import io
import re
import zipfile
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from render.print.proofs import document, laid_out, outside_margins, printed, printing, squeezed
from trekwright.base.problems import Problems
from trekwright.compose.compose import Edition, compose
from trekwright.compose.diff import differences
from trekwright.loading.load import load_ruleset
from trekwright.render.formats import render
from trekwright.render.job import Job
from trekwright.render.print.shapes.chart import ChartShape
from trekwright.render.print.shapes.region_map import RegionShape


def ruleset(folder, columns=5, rows=4, places=2, terrains=("Heath", "Forest"), more=""):
    painted = (
        " ".join(terrains[(column + row * columns) % len(terrains)] for column in range(columns))
        for row in range(rows)
    )
    sites = (
        f"| {at % columns + 1:02}{at // columns + 1:02} | Stead <{at}> | {'yes' * (at == 1)} |"
        for at in range(places)
    )
    lines = [
        *("format: 1", "tables:", "  ground:", "    print: no", "    rows: |"),
        *("      | Ground | Hours |", *(f"      | {name} | 3 |" for name in terrains)),
        *("turn: {hours: 9}", "trip: {legs: ground, unit: miles, hours: ground.hours}"),
        *("maps:", "  vale:", "    title: The Vale", "    scale: 1", f"    {more}"),
        *("    painted: |", *(f"      {line}" for line in painted)),
        *("    rows: |", "      | Hex | Place | Secret |", *(f"      {line}" for line in sites)),
    ]
    folder.mkdir(exist_ok=True)
    (folder / "vale.yaml").write_text("\n".join(lines), "utf-8")
    return str(folder / "vale.yaml")


def placed_in(book, kind):
    return [each for page in book.pages for each, _ in page.placed if isinstance(each.shape, kind)]


def texts_of(svg):
    return {each.text for each in ElementTree.fromstring(svg).iterfind(".//{*}text")}


@pytest.mark.parametrize("kind", ["screen", "sheet"])
@pytest.mark.parametrize("layout", ["columns", "rows-left"])
@pytest.mark.parametrize("options", [{}, {"paper": "a5", "theme": "large-print"}])
def test_a_large_map_is_in_parts_that_overlap_and_fit(tmp_path, kind, layout, options):
    file = ruleset(tmp_path, 37, 29, more=f"layout: {layout}")
    book = laid_out(file, kind, **options)
    parts = placed_in(book, RegionShape)
    windows = [each.shape.window for each in parts]
    assert len(windows) > 1
    assert {at for each in windows for at in each.addresses()} == set(document(file).maps[0].hexes)
    for axis in (0, 1):
        runs = sorted({window[axis] for window in windows}, key=lambda run: run.start)
        assert all(one.stop - other.start >= 2 for one, other in pairwise(runs))
    for each in (parts[0], parts[-1]):
        svg = each.shape.body(each.part, 0, 0)
        width, height = (
            float(ElementTree.fromstring(svg).get(x)[:-2]) for x in ("width", "height")
        )
        assert width <= each.part.width and height <= each.shape.body_height(each.part)
    last = [each for each in placed_in(book, object) if each.shape.block.id == "vale"][-1]
    assert {"Heath", "Forest", "1 hex = 1 miles"} <= texts_of(last.shape.body(last.part, 0, 0))


def test_a_key_too_long_for_the_page_follows_the_map(tmp_path):
    names = [f"Zone{at}" for at in range(150)]
    book = laid_out(ruleset(tmp_path, 15, 10, terrains=names), "sheet", paper="a5")
    own = [each for page in book.pages for each, _ in page.placed if each.shape.block.id == "vale"]
    assert set(names) <= {x for each in own for x in texts_of(each.shape.body(each.part, 0, 0))}


@pytest.mark.parametrize(
    ("places", "paper", "most"), [(12, "letter", 1), (40, "a4", 3), (40, "a5", 8)]
)
def test_a_chart_prints_each_time_once_in_few_parts(tmp_path, places, paper, most):
    file = ruleset(tmp_path, 8, 5, places)
    parts = placed_in(laid_out(file, "sheet", paper=paper), ChartShape)
    times = []
    for each in parts:
        html = re.sub("<(col|br)\\b[^>]*>", "", each.shape.body(each.part, 0, 0))
        head, *rows = (
            ["".join(cell.itertext()) for cell in row]
            for row in ElementTree.fromstring(html).iter("tr")
        )
        times += [((row[0], head[at]), row[at]) for row in rows for at in range(1, len(head))]
    chart = document(file).sheet[-1]
    assert len(parts) <= most and len(times) == places**2
    assert dict(times) == {
        (row.cells[0].text, column.label): cell.text
        for row in chart.rows
        for column, cell in zip(chart.columns[1:], row.cells[1:], strict=True)
    }


@pytest.mark.parametrize("engine", ["weasyprint", "plutoprint"])
def test_the_map_and_its_chart_print_as_planned_with_no_pictures(tmp_path, engine):
    proof = printed(ruleset(tmp_path, places=8), "sheet", engine=engine)
    assert (proof.attempts, proof.warnings, outside_margins(proof)) == (1, [], [])
    # On the map, in the hex key, and twice in the chart.
    assert "".join(proof.texts).count(squeezed("Stead <7>")) == 4
    assert not any(page.images for page in proof.pages)


@pytest.mark.parametrize("players", [False, True])
def test_every_format_has_the_map_and_only_the_gms_has_the_secret(tmp_path, players):
    model = load_ruleset(ruleset(tmp_path), Problems())
    edition = compose(model, Problems(), Edition(players=players))

    def files(name):
        return render(name, edition, Job(printing(), Problems()))

    markdown = files("markdown")
    module = zipfile.ZipFile(io.BytesIO(files("foundry-module")["foundry-module.zip"]))
    (in_module,) = (name for name in module.namelist() if name.startswith("pictures/"))
    pages = files("html")["companion.html"], files("pages")["sheet.html"]
    inline = (re.search(rb"<svg[^>]*><title>The Vale.*?</svg>", page)[0] for page in pages)
    for svg in (markdown["pictures/vale-1.svg"], module.read(in_module), *inline):
        texts = " ".join(sorted(texts_of(svg)))
        assert "<0>" in texts and "Heath" in texts
        assert ("<1>" in texts, "Secret" in texts) == (not players,) * 2
    assert b"![The Vale](pictures/vale-1.svg)" in markdown["reference.md"]
    assert b"This map is in the PDF." in files("homebrewery")["homebrewery.md"]


def test_the_companion_sets_up_a_large_map_only_once_it_is_in_view(tmp_path, tab):
    file = ruleset(tmp_path, 40, 30, places=30)
    page = tmp_path / "companion.html"
    page.write_bytes(render("html", document(file), Job(printing(), Problems()))[page.name])
    tab.set_viewport_size({"width": 390, "height": 200})
    tab.goto(page.as_uri())
    assert tab.locator(".tw-map svg").count() == 0
    tab.locator(".tw-map").scroll_into_view_if_needed()
    tab.locator(".tw-map svg").wait_for()
    assert "<0>" in tab.locator(".tw-map svg").text_content()


def test_the_ink_saving_theme_prints_a_map_in_greys(tmp_path):
    file = ruleset(tmp_path, more="paths: {river: {along: 0101-0504}}")
    (part,) = placed_in(laid_out(file, "sheet", theme="ink-saving"), RegionShape)
    colours = set(re.findall(r'(?:fill|stroke)="#(\w+)"', part.shape.body(part.part, 0, 0)))
    assert len(colours) > 2 and all(len(set(colour)) == 1 for colour in colours)


def test_diff_names_the_hexes_and_paths_that_changed(tmp_path):
    before = ruleset(tmp_path / "a", 2, 1)
    after = ruleset(tmp_path / "b", 2, 1, 2, ("Heath",), "paths: {road: {along: 0201-0101}}")
    found = differences(document(before), document(after))
    assert next(each.lines for each in found if each.subject == "Map vale") == [
        ("hex 0201", "Forest → Heath"),
        ("path from 0101 to 0201", "added: road"),
    ]
