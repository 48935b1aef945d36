"""Whole jobs in the tabs Tables, Rules, Grids and Panels, with no word of YAML typed."""

import yaml
from playwright.sync_api import expect

from studio.driving import PATIENCE

MOOR = """\
format: 1
title: Moor
tables:
  # The ground underfoot.
  land: |
    | Land | Pace |
    # Measured in summer.
    | Road | 3    |
    | Bog  | 1    |
"""
PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const options = {clipboardData, bubbles: true, cancelable: true};
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", options));
}"""


def keys(studio, *steps):
    """A step in angle brackets is a key, and any other is typed."""
    for step in steps:
        is_key = step.startswith("<")
        studio.page.keyboard.press(step[1:-1]) if is_key else studio.page.keyboard.type(step)


def card(studio, title):
    studio.page.locator(".thing-cards b").get_by_text(title, exact=True).click()


def cell(studio, text):
    return studio.page.get_by_role("cell", name=text, exact=True).first


def field(studio, label):
    return studio.page.locator(".work").get_by_label(label, exact=True)


def choose(studio, label, choice):
    studio.page.get_by_role("combobox", name=label, exact=True).select_option(label=choice)


def add(studio, kind, *steps):
    studio.button(f"Add {kind}").click()
    keys(studio, *steps, "<Enter>")


def data(studio):
    return yaml.load(studio.text(), yaml.BaseLoader)


def test_a_table_is_edited_as_in_a_spreadsheet(studio):
    studio.open(MOOR).tab("Tables")
    card(studio, "Land")
    cell(studio, "1").click()
    keys(studio, "2", "<ArrowDown>", "<Home>", "Fen", "<Tab>", "½", "<Enter>")
    studio.page.evaluate(PASTE, '"High\nmoor"\t4\tdry|windy\r\n')
    keys(studio, "<Control+Home>", "<End>", "Feel", "<Enter>", "lost", "<Escape>")
    studio.button("Move the column left").click()
    studio.button("Delete the row").click()
    studio.button("Move the row down").click()
    keys(studio, "<Home>", "<F2>", "gy", "<Tab>", "<ArrowUp>", "<Shift+Home>", "<Control+c>")
    keys(studio, "<Control+End>", "<ArrowDown>", "<Home>", "<Control+v>")
    studio.settled()
    assert studio.page.locator(".spreadsheet tr.error th").inner_text().split() == ["!", "4"]
    (error,) = studio.errors()
    assert error.partition(": ")[2] in studio.page.locator(".work .problem").inner_text()
    assert studio.violations() == []
    keys(studio, "<Control+z>")
    studio.shows("Boggy")
    assert studio.text() == MOOR.partition("    |")[0] + (
        "    | Land      | Feel       | Pace |\n"
        "    | Fen       |            | ½    |\n"
        "    # Measured in summer.\n"
        "    | Boggy     |            | 2    |\n"
        "    | High moor | dry\\|windy | 4    |\n"
    )


def test_a_game_that_takes_a_map_is_made_in_forms(studio):
    page = studio.page
    studio.open(MOOR).tab("Tables")
    add(studio, "a roll table", "Sky", "<Tab>", "d4")
    cell(studio, "Result 4").click()
    studio.button("Delete the row").click()
    studio.button("Number the rows evenly").click()
    cell(studio, "3–4").wait_for()
    field(studio, "Secret: keep it from the players").check()

    studio.tab("Rules")
    studio.button("Inputs").click()
    add(studio, "an input", "Haste", "<Tab>", "1, 2")
    choose(studio, "The usual value", "2")
    studio.settled().button("Formulas").click()
    add(studio, "a rule", "Day's miles")
    expect(field(studio, "Formula of Day's miles")).to_be_focused(timeout=PATIENCE)
    for typed, offered in [("lan", "land"), (".", "pace"), (" * haste * if(land is 'B", "Bog")]:
        keys(studio, typed)
        page.get_by_role("listbox").get_by_role("option", name=offered).click()
    page.locator(".entries .problem.error").wait_for()
    keys(studio, ", 1, 7)")
    expect(page.locator(".live-value")).to_have_text("= 42", timeout=PATIENCE)
    studio.button("Details of Day's miles").click()
    field(studio, "Unit").press_sequentially("long miles")
    expect(page.locator(".live-value")).to_have_text("= 42 long miles", timeout=PATIENCE)
    assert studio.violations() == []
    studio.button("Turn and trip").click()
    choose(studio, "The list of terrains", "Land")
    choose(studio, "Add to Rolled as each turn starts", "Sky")
    field(studio, "Hours for one of those").fill("6 / land.pace")
    assert studio.violations() == []

    studio.settled().tab("Grids")
    add(studio, "a grid", "Marching")
    studio.shows("Marching")
    assert studio.violations() == []
    assert studio.errors() == []
    made = data(studio)
    del made["tables"]["land"]
    assert made == {
        "format": "1",
        "title": "Moor",
        "tables": {
            "sky": {
                "rows": "| d4  | Result   |\n| 1   | Result 1 |\n"
                "| 2   | Result 2 |\n| 3–4 | Result 3 |\n",
                "secret": "yes",
            }
        },
        "inputs": {"haste": {"values": ["1", "2"], "default": "2"}},
        "rules": {
            "days_miles": {
                "title": "Day's miles",
                "is": "land.pace * haste * if(land is 'Bog', 1, 7)",
                "unit": "long miles",
            }
        },
        "turn": {"hours": "8", "roll": ["sky"]},
        "trip": {"legs": "land", "unit": "hexes", "hours": "6 / land.pace"},
        "grids": {"marching": {"show": "days_miles", "rows": "land", "columns": "haste"}},
    }


def test_blocks_are_moved_between_panels(studio):
    page = studio.page
    studio.open(MOOR + "notes: {rest: Sleep., food: Eat.}\n").tab("Panels")
    studio.button("Arrange the panels myself").click()
    studio.button("Add a panel").click()
    field(studio, "Title of panel 2").press_sequentially("At camp")
    studio.button("Move Rest").drag_to(page.get_by_role("group", name="Panel 2"))
    studio.button("Move Food").focus()
    keys(studio, "<ArrowRight>", "<ArrowUp>")
    studio.shows("At camp")
    assert studio.violations() == []
    studio.button("The sheet").click()
    choose(studio, "Where Rest is", "Not on the sheet")
    made = data(studio)
    assert made["screen"] == [["land"], {"title": "At camp", "show": ["food", "rest"]}]
    assert made["sheet"] == ["land", "food"]
    studio.tab("Panels")
    studio.button("Go back to automatic").click()
    assert "screen" not in data(studio)


def test_house_rules_override_what_is_edited_and_no_more(studio):
    studio.start_from("Otterdale").tab("Tables")
    card(studio, "Ranges")
    cell(studio, "25 m").click()
    keys(studio, "30 m", "<Enter>", "90 m", "<Enter>")
    studio.button("Tables").click()
    card(studio, "Creatures")
    cell(studio, "1").click()
    keys(studio, "<ArrowRight>", "a heron", "<Enter>")
    studio.tab("Rules")
    field(studio, "Formula of Hex width").fill("10")
    field(studio, "Formula of Watch").fill("5")
    field(studio, "Formula of Watch").fill("4")
    assert studio.errors() == []
    made = data(studio)
    assert "| Near    | 30 m  |\n| Far     | 90 m  |\n" in made["tables"]["range_band"]
    assert list(made["tables"]["creature"]) == ["title", "secret", "across", "rows"]
    assert "| a heron " in made["tables"]["creature"]["rows"]
    assert (list(made["rules"]), made["rules"]["hex_km"]) == (["rations", "hex_km"], "10")


def test_a_long_table_draws_only_the_rows_in_view(studio):
    rows = "".join(f"    | Name {number} |\n" for number in range(1, 10_001))
    studio.open(
        f"{MOOR}  names:\n    print: no\n    rows: |\n      | Name |\n"
        + rows.replace("    |", "      |")
    )
    studio.tab("Tables")
    card(studio, "Names")
    cell(studio, "Name 1").click()
    keys(studio, "<Control+End>", "Last", "<ArrowUp>")
    cell(studio, "Last").wait_for()
    assert studio.page.locator(".spreadsheet tr").count() < 100
    assert studio.text().endswith("| Name 9999 |\n      | Last      |\n")
