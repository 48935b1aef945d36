"""Bringing files to the studio, and reviewing what is in them."""

import io
import zipfile

from PIL import Image

from studio.driving import unzipped, workbook, zipped

VALE = '0101 grass town "Ashford"\n0102 grass\n0201 trees ruins "Tor"\n0202 lava\n0101-0102 road\n'
GAME = "format: 1\ntitle: Moor\ntables:\n  sky: {file: sky.csv}\n"
SKY = "d4,Sky\n1-3,Drizzle\n4,Gale\n"
PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const options = { clipboardData, bubbles: true, cancelable: true };
  field.dispatchEvent(new ClipboardEvent("paste", options));
}"""


def card(studio, title):
    return studio.page.get_by_role("group", name=title, exact=True)


def add(studio, things):
    studio.button(f"Add {things}").click()
    studio.page.wait_for_selector("[role=tablist]")
    return studio.settled()


def test_a_workbook_and_a_map_become_a_game_that_the_command_line_routes(studio, run, tmp_path):
    gap = workbook(["d6", "Weather"], ["1-3", "Ashfall"], ["5-6", "Embers"])
    studio.choose({"vale.txt": VALE, "sky.xlsx": gap})
    weather = card(studio, "Weather 2")
    assert "no row covers 4" in weather.locator(".error").inner_text()
    weather.get_by_label("Column 1 of line 2").fill("1-4")
    studio.page.keyboard.press("Enter")
    studio.shows("Ashfall")
    vale = card(studio, "Vale")
    assert vale.get_by_text("A guess").count() == 1
    assert studio.violations() == []
    vale.get_by_label("lava").select_option("Cannot be entered")
    vale.get_by_label("trees").select_option("Dense Forest")
    studio.page.get_by_label("Your project's name").fill("Ash Vale")
    assert add(studio, "1 table and 1 map").errors() == []
    zipfile.ZipFile(io.BytesIO(studio.download("The project"))).extractall(tmp_path)
    assert sorted(x.name for x in (tmp_path / "ash-vale").iterdir()) == ["ruleset.yaml", "vale.txt"]
    assert "Dense Forest" in run("route", tmp_path / "ash-vale", "Ashford", "Tor").stdout
    studio.button("Undo").click()
    assert list(unzipped(studio.download("The project"))) == ["ruleset.yaml"]
    assert studio.button("Undo").is_disabled()


def test_a_paste_is_corrected_by_clicking_and_replaces_its_namesake(studio):
    studio.page.get_by_label("Paste a table").evaluate(PASTE, "Omens\t\n2\tCrows\n3-12\tSmoke\n")
    card(studio, "Omens").get_by_label("Dice").select_option("Not rolled")
    studio.shows("Smoke")
    card(studio, "Omens").get_by_label("Dice").select_option("2d6")
    assert "| 2d6 " in add(studio, "1 table").text()
    studio.page.locator("body").evaluate(PASTE, "d2\tOmens\n1\tOwls\n2\tBells\n")
    studio.page.get_by_label("Replace it").check()
    text = add(studio, "1 table").text()
    assert ("Owls" in text, "Crows" in text) == (True, False)


def test_a_project_opens_with_what_came_beside_it(studio):
    Image.new("RGB", (4800, 1200), "teal").save(photo := io.BytesIO(), "JPEG")
    look = zipped({"moss/theme.css": ":root { --heading: #1f4d2e }"})
    files = {"a.jpg": photo.getvalue(), "sky.csv": SKY, "moss.zip": look, "moor.yaml": GAME}
    studio.choose(files | {"beasts.txt": "Elk\nBoar\nWolf\nBear\n"})
    assert add(studio, "1 table, 1 picture and 1 look").errors() == []
    assert studio.page.get_by_label("Look").input_value() == "moss"
    project = unzipped(studio.download("The project"))
    assert sorted(project) == ["a.jpg", "moss/theme.css", "ruleset.yaml", "sky.csv"]
    assert Image.open(io.BytesIO(project["a.jpg"])).size == (2400, 600)
    built = unzipped(studio.download("Everything"))
    assert sum(b"data:image/jpeg" in content for content in built.values()) > 0
    studio.choose({"sky.csv": SKY.replace("Gale", "Hail")})
    add(studio, "1 file").shows("Hail")
    for _ in range(2):
        studio.button("Undo").click()
    assert (studio.errors(), studio.text()) == ([], GAME)


def test_files_that_are_discarded_leave_no_project(studio):
    studio.choose({"never.pdf": b"%PDF"})
    studio.page.get_by_text("never.pdf is left out").wait_for()
    studio.button("Discard").click()
    studio.page.get_by_role("button", name="Remove Never").wait_for(state="detached")
    games = studio.page.get_by_role("region", name="start from a game").locator("b")
    assert games.first.inner_text() == "Watch Trek"
