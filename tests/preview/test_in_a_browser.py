"""The real command, in Chromium."""

import http.client
import io
import re
import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pypdfium2
import pytest
from playwright.sync_api import expect

expect.set_options(timeout=30_000)

NOTES = """
title: Woods
notes: {a: Ash, b: Birch, c: Cedar}
screen: [a, b, c]
"""


class Previews:
    """Starts the command and gives its address. It must stop cleanly."""

    def __init__(self, folder):
        self._folder = folder
        self._started = []

    def __call__(self, *arguments):
        command = [sys.executable, "-m", "trekwright", "preview", "--no-open", "--paper", "a5"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = subprocess.Popen([*command, *arguments], cwd=self._folder, text=True, **pipes)
        self._started.append(process)
        return process.stdout.readline().strip()

    def stop(self):
        while self._started:
            process = self._started.pop()
            process.send_signal(signal.SIGINT)
            try:
                _, messages = process.communicate(timeout=60)
            finally:
                process.kill()
            assert (process.returncode, "Traceback" in messages) == (0, False), messages


@pytest.fixture
def preview(tmp_path):
    (here := tmp_path / "here").mkdir()
    yield (previews := Previews(here))
    previews.stop()
    assert list(here.iterdir()) == []


def save_by_renaming(file, old, new):
    (draft := file.with_suffix(".tmp")).write_text(file.read_text().replace(old, new))
    draft.replace(file)


def inside(tab, selector="body"):
    return tab.frame_locator("iframe").locator(selector)


def settled(tab):
    expect(tab.get_by_role("status")).to_have_text("Up to date")


def scrolled(tab):
    return tab.locator(".viewer-desk").evaluate("desk => desk.scrollTop")


def test_editing_breaking_and_mending(write, preview, tab):
    file = write(NOTES)
    tab.goto(preview(file))
    settled(tab)
    expect(tab).to_have_title("Woods: preview")
    tab.locator(".viewer-desk").evaluate("desk => desk.scrollTop = 640")

    save_by_renaming(file, "Birch", "Beech")
    expect(inside(tab, ".note")).to_have_text(["Ash", "Beech", "Cedar"])
    settled(tab)

    save_by_renaming(file, "title:", "<b>title</b>:")
    errors = tab.get_by_role("alert")
    expect(errors).to_contain_text(f"{file}:2: '<b>title</b>' is not a key")
    expect(errors).to_be_in_viewport()
    expect(tab.get_by_role("status")).to_have_text("Showing the last good pages")
    tab.reload()
    expect(inside(tab, ".note")).to_have_text(["Ash", "Beech", "Cedar"])

    file.unlink()
    expect(errors).to_contain_text("there is no such file")
    write(NOTES.replace("Cedar", "'![Map](map.png)'"))
    expect(tab.locator(".viewer-warnings")).to_contain_text("there is no file 'map.png'")
    expect(errors).to_be_hidden()
    expect(inside(tab)).to_contain_text("Birch")
    assert scrolled(tab) == 640


def test_a_reload_a_restart_and_a_new_tab_keep_your_place(write, preview, tab):
    file = write(NOTES.replace("Birch", "Birch " * 900).replace("[a, b, c]", "[a]"))
    tab.goto(address := preview(file))
    settled(tab)
    for name in ("Sheet", "Zoom in"):
        tab.get_by_role("button", name=name, exact=True).click()
    tab.get_by_role("navigation").get_by_role("button").nth(1).click()
    expect(tab.locator("[aria-current]")).to_contain_text("2")
    place = scrolled(tab)
    assert place > 900

    def assert_same_place(tab):
        settled(tab)
        expect(tab.get_by_role("button", pressed=True)).to_have_text("Sheet")
        assert scrolled(tab) == place

    tab.reload()
    assert_same_place(tab)
    preview.stop()
    expect(tab.get_by_role("status")).to_have_text("The preview has stopped")
    assert preview(file) == address
    assert_same_place(tab)
    (other := tab.context.new_page()).goto(address)
    assert_same_place(other)
    assert preview(file) != address


def test_the_browsers_own_print_has_only_the_pages_at_true_size(write, preview, tab):
    tab.goto(preview(write(NOTES)))
    settled(tab)
    tab.get_by_role("button", name="Zoom in").click()
    pages = list(pypdfium2.PdfDocument(io.BytesIO(tab.pdf(prefer_css_page_size=True))))
    assert [page.get_size() for page in pages] == [pytest.approx((595.3, 419.5), abs=1.5)] * 3
    for number, (page, word) in enumerate(zip(pages, ("Ash", "Birch", "Cedar"), strict=True), 1):
        text = page.get_textpage()
        assert sorted("".join(text.get_text_bounded().split())) == sorted(
            f"{word[0]}{word}WoodsPanel{number}"
        )
        # The folio ends at the margin, 25 pt from the corner.
        boxes = map(text.get_charbox, range(text.count_chars()))
        _, bottom, right, _ = max(boxes, key=lambda box: box[2])
        assert (right, bottom) == pytest.approx((570, 27), abs=2)


def test_a_parent_that_is_missing_then_broken_a_new_folder_and_a_theme(
    write, preview, tab, tmp_path
):
    child = write("extends: ../base/base.yaml", "house/house.yaml")
    (theme := tmp_path / "theme").mkdir()
    (theme / "theme.css").write_text("")
    tab.goto(preview(child, "--theme", theme))
    expect(tab.get_by_role("alert")).to_contain_text("cannot be extended")
    parent = write("notes: {a: [Ash}\nsheet: []", "base/base.yaml")
    expect(tab.get_by_role("alert")).to_contain_text("base.yaml:2: ")
    expect(tab.get_by_role("status")).to_have_text("No pages yet")

    save_by_renaming(parent, "[Ash", "Ash")
    settled(tab)
    (theme / "theme.css").write_text(
        ".note { color: red; bookmark-level: 1 }\np { colour: red;\n color: rde }"
    )
    expect(inside(tab, ".note")).to_have_css("color", "rgb(255, 0, 0)")
    expect(tab.locator(".viewer-warnings li")).to_contain_text(
        [
            "theme.css:2: this browser does not know the property 'colour'",
            "theme.css:3: this browser does not know 'rde' as a value of color",
        ]
    )
    expect(tab.locator(".viewer-warnings li")).to_have_count(2)

    (table := child.parent / "data/trees.csv").parent.mkdir()
    table.write_text("Tree,Height\nOak,3\n")
    child.write_text(
        child.read_text() + "\nscreen: [trees]\ntables: {trees: {file: data/trees.csv}}"
    )
    expect(inside(tab)).to_contain_text("Oak")
    table.write_text("Tree,Height\nElm,3\n")
    expect(inside(tab)).to_contain_text("Elm")


def test_a_theme_that_needs_more_room_gets_it_as_in_a_build(write, preview, tab, tmp_path):
    file = write(f"notes: {{a: {'A long road. ' * 60}, b: Birch}}\nscreen: [[a, b]]\nsheet: []")
    (theme := tmp_path / "theme").mkdir()
    (theme / "theme.css").write_text(".note { line-height: 9 }")
    tab.goto(preview(file, "--theme", theme))
    expect(tab.locator(".viewer-warnings")).to_contain_text("Screen, page 1: What is outlined")
    (theme / "theme.css").write_text(".note { line-height: 1.7; color: red }")
    expect(inside(tab, ".note").first).to_have_css("color", "rgb(255, 0, 0)")
    # The tightest layout sets this short panel in the largest text, and a looser one does not.
    expect(inside(tab, ".page")).not_to_have_attribute("style", re.compile("font-size: 13.00pt"))
    settled(tab)
    expect(inside(tab, "[data-too-tall]")).to_have_count(0)
    expect(tab.locator(".viewer-warnings")).to_be_hidden()


def test_the_options_of_a_build(write, preview, tab, tmp_path):
    file = write(
        """
        inputs: {pace: [Slow, Fast]}
        notes: {a: "Go {{pace}}", b: {text: Dragon, secret: yes}}
        """
    )
    tab.goto(preview(file, "--players", "--given", "pace=Fast"))
    expect(inside(tab, ".note")).to_have_text(["Go Fast"])
    (table := tmp_path / "trees.csv").write_text("Tree\nOak\nElm\n")
    tab.goto(preview(table, "--dice", "none", "--first-row", "result"))
    expect(inside(tab, "tbody tr")).to_have_text(["Tree", "Oak", "Elm"])


def test_it_serves_only_its_own_pages_to_this_computer(write, preview):
    address = urlsplit(preview(file := write(NOTES)))
    assert address.hostname == "127.0.0.1"

    def status(path, method="GET", **headers):
        connection = http.client.HTTPConnection(address.netloc)
        connection.request(method, path, headers=headers)
        with connection.getresponse() as response:
            return response.status

    assert status("/viewer/viewer.js") == status("/looking?screen-1", "POST") == 200
    assert status("/") == status("/state", Host=f"localhost:{address.port}") == 200
    assert status("/state", Host="localhost.example") == 403
    assert status("/looking?screen-1", "POST", Origin="http://other.example") == 403
    paths = ["/rules.yaml", "/../rules.yaml", "/viewer/../../rules.yaml", str(file), "/index.html"]
    assert {status(path) for path in paths} == {404}


def test_what_keeps_it_from_starting(write, run):
    result = run("preview", "wach-trek")
    assert (result.exit_code, "Did you mean 'watch-trek'?" in result.stderr) == (1, True)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("preview", write(NOTES), "--port", taken.getsockname()[1])
    assert (result.exit_code, "Choose another --port" in result.stderr) == (1, True)
