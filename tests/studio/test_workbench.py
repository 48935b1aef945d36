import io
import zipfile

import pdfplumber
import pytest

from studio.driving import QuietHandler, served, unzipped, zipped

GAME = """\
format: 1
title: Moor
tables:
  weather: |
    | d4  | Weather |
    | 1-3 | Drizzle |
    | 4   | Gale    |
"""
FORMATS = "html foundry-module foundry roll20 obsidian pages markdown homebrewery csv"


def test_pages_follow_each_edit_and_a_mistake_shows_over_the_last_good_ones(studio, write, run):
    studio.open(GAME).shows("Drizzle")
    studio.type_at_the_end("notes: {rest: Sleep well.}\n")
    studio.settled().shows("Sleep well.")
    studio.type_at_the_end("rules: {pace: wether}\n")
    (error,) = studio.errors()
    path = write(studio.text().partition("\n")[2], "ruleset.yaml")
    assert error == run("check", path).stderr.strip().replace(f"{path.parent}/", "")
    studio.shows("Sleep well.")
    studio.tab("Text")
    assert studio.page.locator(".cm-lintRange-error").first.inner_text().startswith("rules")
    assert studio.violations() == []
    while studio.button("Undo").is_enabled():
        studio.button("Undo").click()
    assert (studio.errors(), studio.text()) == ([], GAME)


def whole(files):
    """Zips are compared by what they hold."""
    return {path: unzipped(own) if path.endswith(".zip") else own for path, own in files.items()}


@pytest.mark.parametrize(
    ("title", "folder", "players"),
    [("Otterdale for Tread", "otterdale-tread", False), ("Otterdale", "otterdale", True)],
)
def test_downloads_are_the_command_lines_own_files(title, folder, players, studio, run, tmp_path):
    studio.start_from(title).page.get_by_label("Players' edition").set_checked(players)
    zipfile.ZipFile(io.BytesIO(studio.download("The project"))).extractall(tmp_path)
    flags = [f"--format={name}" for name in FORMATS.split()] + ["--players"] * players
    assert run("build", tmp_path / folder, "--out", tmp_path / "out", *flags).exit_code == 0
    out = next((tmp_path / "out").rglob("companion.html")).parent
    built = {x.relative_to(out).as_posix(): x.read_bytes() for x in out.rglob("[!.]*.*")}
    ours, theirs = whole(unzipped(studio.download("Everything"))), whole(built)
    assert [path for path in ours | theirs if ours.get(path) != theirs.get(path)] == []


def test_a_project_opens_again_from_its_zip(studio):
    archive = studio.open(GAME, "moor.yaml").download("The project")
    studio.go_home().choose({"moor (1).zip": archive})
    assert zipfile.ZipFile(io.BytesIO(studio.download("The project"))).namelist() == [
        "moor/ruleset.yaml"
    ]
    assert studio.violations() == []
    for title, name in (
        ("Foundry module", "moor-foundry-module.zip"),
        ("Screen and sheet", "moor-pages.zip"),
        ("Markdown reference", "moor-reference.md"),
    ):
        with studio.page.expect_download() as saved:
            studio.button(title).click()
        assert saved.value.suggested_filename == name


def test_a_new_game_prints(studio):
    assert studio.violations() == []
    studio.page.get_by_label("The game's name").fill("Salt: Road")
    studio.button("New game").click()
    studio.shows("Salt: Road")
    assert studio.errors() == []


def test_work_goes_on_after_a_crash_and_after_long_work_is_cancelled(studio):
    page = studio.open(GAME).page
    page.workers[-1].evaluate("setTimeout(() => { throw new Error('Out of luck') })")
    studio.button("Update the pages").wait_for()
    assert "Out of luck" in str(studio.wrong)
    studio.type_at_the_end("notes: {rest: Sleep well.}\n")
    studio.shows("Sleep well.")

    endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    files = {"ruleset.yaml": studio.text(), "slow/theme.css": "", "slow/note.html": endless}
    studio.wrong.clear()
    studio.go_home().choose({"moor.zip": zipped(files)})
    studio.shows("Sleep well.")
    page.get_by_label("Look").select_option("slow")
    studio.type_at_the_end("# typed meanwhile\n")
    studio.button("Cancel the work").click()
    assert "cancelled" in studio.errors()[0]
    page.get_by_label("Look").select_option("default")
    assert studio.errors() == []
    assert studio.text().endswith("# typed meanwhile\n")


def test_a_strangers_project_runs_no_script_and_fetches_nothing(studio, tmp_path):
    asked = []

    class Bait(QuietHandler):
        def handle(self):
            asked.append(self.rfile.readline())

    with served(tmp_path, Bait) as bait:
        script = f"top.ran = fetch('{bait}script')"
        markup = f"<img src={bait}text onerror=top.ran=1>"
        files = {
            "ruleset.yaml": f"""format: 1
title: {markup}
logo: art.svg
tables:
  odd: {{title: {markup}, rows: "| d1 | {markup} |\\n| 1 | Дождь [go]({bait}link) |"}}
notes: {{ash: "Ash {markup} ![art](art.svg)"}}
""",
            "art.svg": f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"
                onload="{script}">
                <script>{script}</script><style>@import "{bait}svg.css";</style>
                <image href="{bait}svg.png" width="9" height="9"/></svg>""",
            "odd/theme.css": f"""@import "{bait}theme.css";
                body {{ background: url({bait}a), image-set("{bait}b" 1x, "c" 2x) }}""",
            "odd/note.html": f"""<div>Themed<script>{script}</script>{markup}
                <link rel="preconnect" href="{bait}"><iframe src="{bait}frame"></iframe>
                <meta http-equiv="refresh" content="0; url={bait}away"></div>""",
            # The Cyrillic makes the package import a library of this name.
            "fontTools.py": "raise SystemExit('It ran.')",
        }
        studio.choose({"moor.zip": zipped(files)})
        studio.page.wait_for_selector(".workbench")
        assert studio.errors() == []
        studio.shows("Ash <img")
        for tab in studio.page.get_by_role("tab").all():
            tab.click()
        studio.check_nothing_went_wrong()
        studio.page.get_by_label("Look").select_option("odd")
        studio.shows("Themed")
        assert studio.errors() == []
        assert studio.page.evaluate("window.ran") is None
    assert asked == []
    # The browser reports what its policy has kept the theme from doing.
    studio.wrong.clear()


def test_the_pages_print_at_true_size_whatever_the_zoom(studio, tab):
    def words(page):
        with pdfplumber.open(io.BytesIO(page.pdf(prefer_css_page_size=True))) as pdf:
            (only,) = pdf.pages
            places = [x[side] for x in only.extract_words() for side in ("x0", "x1", "top")]
            return [only.width, only.height, *places]

    studio.open(GAME).page.get_by_label("Paper").select_option("a4")
    studio.settled().button("Zoom out").click()
    tab.set_content(unzipped(studio.download("Screen and sheet"))["screen.html"].decode())
    printed = words(studio.page)
    assert printed[:2] == pytest.approx([841.9, 595.3], abs=1.5)
    assert printed[2:] == pytest.approx(words(tab)[2:], abs=1)
