"""The viewer alone, as any page may use it: with no preview, and no policy but its own."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from trekwright.base.assets import TEMPLATES
from trekwright.base.problems import Problems
from trekwright.compose.compose import compose
from trekwright.loading.load import load_ruleset
from trekwright.render.job import read_paper
from trekwright.render.print.versions import VersionMaker, Wanted
from trekwright.render.print_options import Printing

AXE = Path(__file__).parents[1] / "node/node_modules/axe-core/axe.min.js"
SITE = "http://viewer.test/"
HOST = """<!doctype html><html lang="en"><title>Host</title>
<link rel="stylesheet" href="viewer.css"><body style="margin: 0">
<main style="height: 100vh"></main>
<script type="module">
import { mountViewer } from "./viewer.js";
const onMove = (_, wanted) => (window.wanted = wanted);
window.viewer = mountViewer(document.querySelector("main"), { onMove });
</script>"""
TREES = "notes: {a: Ash, b: Birch, c: Cedar, d: Dogwood}\nscreen: [a, b, c, d]"


def stages(source, wanted=Wanted, **printing):
    problems = Problems()
    document = compose(load_ruleset(source, problems), problems)
    maker = VersionMaker(Printing(read_paper("a4"), **printing))
    return json.loads(json.dumps([*filter(None, maker.stages(document, problems, wanted))]))


@pytest.fixture
def host(tab):
    """Every request is answered here, and any that is not for the viewer's files fails the test."""
    strays = []

    def answer(route):
        name = route.request.url.removeprefix(SITE)
        if not name:
            route.fulfill(body=HOST, content_type="text/html")
        elif name in {file.name for file in (TEMPLATES / "viewer").iterdir()}:
            route.fulfill(path=TEMPLATES / "viewer" / name)
        else:
            strays.append(name)
            route.abort()

    tab.context.route("**/*", answer)
    tab.goto(SITE)
    yield tab
    assert strays == []


def show(host, version):
    host.evaluate("version => viewer.show(version)", version)


def inside(host, selector):
    return host.frame_locator("iframe").locator(selector)


def test_two_versions_are_never_mixed(write, host):
    show(host, stages(write(TREES))[-1])
    host.get_by_role("button", name="3 C").click()
    host.wait_for_function("wanted.pages.join() === '2'")
    file = write(TREES.replace("Cedar", "Cherry").replace("Ash", "Alder"))

    show(host, stages(file)[0])
    expect(inside(host, ".note")).to_have_text(["Ash", "Birch", "Cedar", "Dogwood"])
    first, whole = stages(file, lambda: Wanted("screen", [2]))
    show(host, first)
    expect(inside(host, ".note")).to_have_text(["Cherry"])
    expect(inside(host, ".note")).to_be_in_viewport()

    host.evaluate("() => { window.printed = []; frames[0].print = () => printed.push(1) }")
    host.get_by_role("button", name="Print").click()
    host.wait_for_timeout(200)
    assert host.evaluate("printed") == []
    show(host, whole)
    expect(inside(host, ".note")).to_have_text(["Alder", "Birch", "Cherry", "Dogwood"])
    host.wait_for_function("printed.length === 1")
    inside(host, ".note").first.click()
    host.keyboard.press("Control+p")
    host.wait_for_function("printed.length === 2")


def test_finding_zooming_and_the_keyboard(write, host):
    show(host, stages(write(TREES))[-1])
    host.get_by_role("button", name="Fit width").press("Shift+Tab")
    host.keyboard.press("Shift+Tab")
    host.keyboard.press("Enter")
    page = inside(host, ".page").first
    assert page.bounding_box()["width"] == pytest.approx(297 / 25.4 * 96, abs=1)
    host.keyboard.press("Tab")
    host.keyboard.press("Enter")
    assert page.bounding_box()["width"] == pytest.approx(1.25 * 297 / 25.4 * 96, abs=1)
    host.evaluate("viewer.focus()")
    host.evaluate("document.activeElement.onscrollend = () => (window.hasStopped = true); null")
    host.keyboard.press("End")
    # The key glides there, and Chromium adds what is left of a glide to the place that it finds.
    host.wait_for_function("window.hasStopped")
    expect(host.locator("[aria-current]")).to_have_text("4 D")
    assert host.evaluate("frames[0].find('Birch')")
    expect(inside(host, ".note").nth(1)).to_be_in_viewport()


def test_a_bundled_game_fits_its_contents_lead_on_and_its_frame_prints(host):
    show(host, stages("watch-trek")[-1])
    host.get_by_role("button", name="Sheet", exact=True).click()
    inside(host, ".contents a").last.click()
    expect(inside(host, "h2[id]").last).to_be_in_viewport()
    # Printing is the one thing that a test cannot have a frame do, so a copy of it is printed.
    copy = host.context.new_page()
    copy.set_content(host.frames[1].content())
    count = inside(host, ".page").count()
    assert copy.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == count > 5
    expect(inside(host, "[data-too-tall]")).to_have_count(0)


def test_a_strangers_theme_runs_no_script_and_loads_nothing(write, host, tmp_path):
    (theme := tmp_path / "theme").mkdir()
    (theme / "theme.css").write_text(f".note {{ background: image-set('{SITE}a' 1x) }}")
    (theme / "note.html").write_text(
        f"""<div class="note">Ash<script>top.ran = 1</script>
        <img name="createElement" src="none.png" onerror="top.ran = 1">
        <img srcset="{SITE}b"><video poster="{SITE}c"></video><iframe src="{SITE}d"></iframe>
        <link rel="prefetch" href="{SITE}e"><meta http-equiv="refresh" content="0; url={SITE}f">
        <svg height="9" onload="top.ran = 1"><image href="{SITE}g"/></svg>
        <a href="{SITE}h">Away</a> <a href="javascript:top.ran = 1">Run</a></div>"""
    )
    show(host, stages(write("notes: {a: Ash}\nsheet: []"), theme=theme)[-1])
    for link in inside(host, "a").all():
        link.dispatch_event("click")
    host.wait_for_timeout(500)
    expect(inside(host, "a")).to_have_text(["Away", "Run"])
    assert host.evaluate("window.ran") is None


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_is_accessible(write, host, scheme):
    host.emulate_media(color_scheme=scheme)
    show(host, stages(write(TREES))[-1])
    host.evaluate("viewer.report({status: 'Idle', errors: ['Wrong'], warnings: ['Odd']})")
    host.evaluate(AXE.read_text("utf-8"))
    found = host.evaluate("axe.run('main', {preload: false, iframes: false})")["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
