"""Links in results and the other shapes of roll tables, in Chromium."""

import pytest


@pytest.fixture
def encounter(answers):
    return answers / "encounter.yaml"


@pytest.fixture
def only_tables(encounter):
    return encounter.read_text("utf-8").removeprefix("format: 1\n").partition("rules:")[0]


def roll(phone, title, *faces, own=""):
    phone.load_dice(*faces)
    phone.tab.locator("#own-total").fill(f"{own}")
    phone.tab.locator("[data-table]", has_text=title).click()
    return phone.tab.locator("#result p").all_text_contents()


def refusal(tab):
    return tab.locator("#own-total").evaluate("field => field.validationMessage")


def test_a_turn_finishes_a_linked_encounter_by_the_current_inputs(phone, encounter):
    tab = phone.open(encounter)
    phone.choose("Night")
    phone.load_dice((1, 6), (2, 8), (1, 2), (3, 6), (4, 6))
    phone.press("Next Watch")
    assert tab.locator("#aside p").all_text_contents() == [
        "Check: 7 (2d6) wolves (d6: 1)",
        "Kind: Forest (d8: 2) · Beast: Night (d2: 1)",
    ]
    phone.choose("Road")
    phone.choose("2")
    phone.load_dice((3, 6), (2, 8), (5, 7), (4, 6), (3, 6), (2, 6))
    phone.press("Next Watch")
    tab.reload()
    assert tab.locator("#aside p").all_text_contents() == [
        "Check: Tracks of 4 (1d6) pilgrims, friendly (d6: 3)",
        "Kind: Road (d8: 2) · Folk (d7: 5) · Reaction (2d6+2: 7)",
    ]


def test_an_answer_shows_the_finished_text_and_keeps_it(phone, write, only_tables):
    rule = "rules: {meeting: \"if(terrain = 'Road', 'Nobody', kind)\"}"
    tab = phone.open(write(only_tables + rule))
    phone.load_dice((1, 8), (2, 4), (3, 4))
    phone.press("Next")
    tab.reload()
    assert phone.answers() == {"Meeting": "3 (1d4) deer"}
    phone.choose("Road")
    assert phone.answers() == {"Meeting": "Nobody"}


def test_tables_outside_a_turn_ask_for_their_inputs(phone, write, only_tables):
    tab = phone.open(write(only_tables))
    assert tab.locator("#tables .field h3").all_text_contents() == ["Terrain", "Time", "Charm"]
    phone.choose("Night")
    phone.choose("1")
    dice = tab.locator("[data-table] b").all_text_contents()
    assert dice == ["d6", "d8", "d2", "d7", "2d6+1", "5d6>=6", "4dF", "d3"]
    assert roll(phone, "Beast", (2, 2)) == ["Beast: Night: an owlbear (d2: 2)"]
    tab.locator("#modifier").fill("2")
    assert roll(phone, "Reaction", own=12) == ["Reaction: friendly (2d6+3: 15)"]


def test_pools_and_fate_dice(phone, encounter):
    tab = phone.open(encounter)
    faces = [(face, 6) for face in (6, 5, 6, 1, 6)]
    assert roll(phone, "Forage", *faces) == ["Forage: A feast (5d6>=6: 3)"]
    assert roll(phone, "Omen", (1, 3), (1, 3), (2, 3), (3, 3)) == ["Omen: Crows (4dF: -1)"]
    assert roll(phone, "Omen", own=-4) == ["Omen: Crows (4dF: -4)"]
    roll(phone, "Forage", own=6)
    assert (refusal(tab), len(phone.log())) == ("No row has that total. (5d6>=6)", 3)


def test_a_row_that_has_come_waits_for_the_others_unless_it_is_undone(phone, encounter):
    tab = phone.open(encounter)

    def rumour():
        return roll(phone, "Rumour", (1, 3), (1, 3))[0][-2]

    assert rumour() == "1"
    tab.reload()
    roll(phone, "Rumour", (1, 3), own=1)
    assert (refusal(tab), len(phone.log())) == ("No row comes twice until all have come.", 1)
    assert rumour() == "2"
    phone.press("Undo")
    assert [rumour() for _ in range(3)] == ["2", "3", "1"]
    tab.on("dialog", lambda dialog: dialog.accept())
    phone.press("New journey")
    assert rumour() == "1"


def test_a_secret_column_is_only_in_the_full_page(phone, encounter):
    rumour = "Rumour: The mill is haunted (d3: 1)"
    phone.open(encounter)
    assert roll(phone, "Rumour", (1, 3)) == [rumour, "Truth: It is geese"]
    phone.open(encounter, players=True)
    assert roll(phone, "Rumour", (1, 3)) == [rumour]
    assert "geese" not in phone.source


def test_a_circle_that_goes_on_and_on_is_left_to_the_gm(phone, write):
    tab = phone.open(
        write("""
        tables:
          echo:
            links: yes
            rows: |
              | d6  | Echo      |
              | 1-5 | Silence   |
              | 6   | Ho [echo] |
        """)
    )
    phone.load_dice(*[(6, 6)] * 200)
    phone.press("Echo")
    assert tab.locator("#result p").first.text_content().startswith(f"Echo: {'Ho ' * 101}[Echo] (")
