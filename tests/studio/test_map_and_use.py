import csv
import io
import zipfile

from playwright.sync_api import expect

from studio.driving import PATIENCE, unzipped


def press(studio, *keys):
    studio.page.locator(".map-desk").focus()
    for key in keys:
        studio.page.keyboard.press(key)


def choose(studio, name):
    studio.page.get_by_role("radio", name=name, exact=True).check()


def says(locator, words):
    expect(locator).to_contain_text(words, timeout=PATIENCE)


def test_a_painted_map_has_the_route_that_the_command_line_finds(studio, tmp_path, run):
    page = studio.open("format: 1\nextends: watch-trek  # my rules\n").page
    studio.tab("Map")
    page.get_by_label("Name").fill("The Vale")
    page.get_by_label("Columns").fill("5")
    page.get_by_label("Rows").fill("3")
    studio.button("Make the map").click()
    choose(studio, "Places")
    press(studio, "Space")
    page.get_by_label("Place in 0101").press_sequentially("Ash, by the ford\n")
    choose(studio, "Terrain")
    choose(studio, "Water")
    press(studio, "ArrowRight", "Space", "ArrowDown", "Space", "ArrowDown", "Space")
    says(page.locator(".map-foot"), "0203: Water")
    choose(studio, "Paths")
    press(studio, "ArrowLeft", "Space", "ArrowRight", "ArrowRight", "Space")
    expect(page.get_by_label("Counts as")).to_have_value('["terrain","Road"]', timeout=PATIENCE)
    studio.shows("Ash, by the ford")
    assert studio.violations() == []

    studio.tab("Use")
    choose(studio, "Plan a route")
    page.get_by_label("From a place").select_option(label="Ash, by the ford")
    press(studio, *["ArrowRight"] * 4, "Space")
    says(page.locator(".use h2"), "to 0501")
    heading, times = page.locator(".use h2").inner_text(), page.locator(".times").inner_text()
    assert studio.violations() == []

    archive = studio.download("The project")
    files = unzipped(archive)
    assert "# my rules" in files["ruleset.yaml"].decode()
    rows = list(csv.DictReader(io.StringIO(files["the_vale-painted.csv"].decode())))
    assert [row["Hex"] for row in rows if row["Terrain"] == "Water"] == ["0201", "0202", "0203"]
    zipfile.ZipFile(io.BytesIO(archive)).extractall(tmp_path)
    printed = run("route", tmp_path / "game", "0101", "0501").stdout
    assert printed.startswith(heading)
    assert "along the road" in printed
    average = next(line for line in printed.splitlines() if line.startswith("Average"))
    assert " ".join(average.split()) in " ".join(times.split())


def test_looking_up_and_rolling(studio):
    page = studio.start_from("Otterdale").page
    studio.tab("Use")
    choose(studio, "Look up")
    page.get_by_label("Travellers").select_option("7")
    rations = page.locator(".answers details", has_text="Rations eaten")
    says(rations.locator("b"), "3.5")
    rations.locator("summary").click()
    says(rations, "Ruling: Each traveller eats")
    choose(studio, "Roll")
    studio.button("Creatures").click()
    says(page.get_by_role("log"), "d6 = ")
    assert studio.violations() == []
