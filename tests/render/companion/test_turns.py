"""What a turn starts with, what it rolls, and what the page shows of it."""

import pytest

from trekwright.base.problems import Problems
from trekwright.loading.load import load_ruleset

CHECKS = """
inputs: {way: [Passed, Failed], wet: [no, yes]}
rules: {lost: "if(way = 'Failed', 1, 0) + if(wet, 10, 0)"}
"""


def marked_hex(tab):
    return tab.get_attribute("[aria-pressed=true]", "aria-label")


def test_a_failed_fog_check_costs_one_watch_only(phone):
    tab = phone.open("watch-trek")
    tab.on("dialog", lambda dialog: dialog.accept())
    phone.choose("Grassland")
    phone.load_dice(*[(2, 6)] * 6)
    phone.press("Next Watch")
    for buttons in (["Next Watch"], ["New journey", "Next Watch"]):
        phone.choose("Failed")
        assert phone.answers()["Distance in a Watch"] == "11.5 km"
        for button in buttons:
            phone.press(button)
        assert phone.answers()["Distance in a Watch"] == "15 km"


@pytest.mark.parametrize(
    ("turn", "lost"), [("", "10"), ("turn: {reset: wet}", "1"), ("turn: {reset: []}", "11")]
)
def test_a_turn_resets_checks_unless_it_names_what_to_reset(phone, write, turn, lost):
    phone.open(write(CHECKS + turn))
    phone.press("Next")
    phone.choose("Failed")
    phone.choose("yes")
    phone.press("Next")
    assert phone.answers() == {"Lost": lost}


def test_next_rolls_the_dice_in_a_row(phone, answers):
    tab = phone.open(answers / "marsh.yaml")
    phone.load_dice((3, 6), (4, 6), (5, 6), (2, 4))
    phone.press("Next Day")
    rolled = ["Meeting: 9 (2d6) wolves (d6: 3)", "Notes: 2 (1d4) of them are pups"]
    assert phone.log()[0][1:3] == tab.locator("#aside p").all_inner_texts() == rolled


def test_the_companion_and_the_almanac_play_the_same_turn(phone, answers):
    path = answers / "lone-flower.yaml"
    phone.open(path)
    phone.load_dice((1, 2), (6, 6), (6, 6), (4, 4))
    phone.press("Next")
    assert phone.log()[0][1:] == [
        "Sea: Chop (2d6: 12, N → Hex 15)",
        "Bank: A wreck (d2: 1)",
        "Toll: 1",
        "Cargo: Wine (d4: 4)",
    ]
    listed = load_ruleset(path, Problems()).turn.almanac
    assert [each.id for each in listed] == ["bank", "sea"]


def test_a_flower_follows_the_menu_and_says_when_it_is_blocked(phone):
    tab = phone.open("tread")
    tab.get_by_role("combobox", name="Weather").select_option(label="Hail")
    assert marked_hex(tab) == "Hex 19: Hail"
    phone.load_dice((1, 8), (7, 8))
    phone.press("Next Day")
    phone.press("Next Day")
    assert [entry[1] for entry in phone.log()] == [
        "Weather: Hail (d8: 1, N, Blocked → Hex 19)",
        "Weather: Hail (d8: 7, Stay → Hex 19)",
    ]


def test_undo_takes_back_one_tap(phone):
    tab = phone.open("tread")
    phone.load_dice((7, 8))
    phone.press("Next Day")
    phone.choose("Prairie")
    phone.press("Hex 19:")
    tab.reload()
    phone.press("Undo")
    assert (marked_hex(tab), phone.log()[-1][1]) == ("Hex 10: Sunny", "Terrain: Prairie")
    phone.press("Undo")
    assert len(phone.log()) == 1


def test_a_chosen_row_shows_its_effects(phone):
    tab = phone.open("long-road")
    phone.choose("Sandstorm")
    phone.choose("Storm")
    effects = " ".join(tab.locator(".effects").all_inner_texts())
    assert "1d3 non-lethal damage" in effects and "Save (CR): 20" in effects


def test_a_day_afloat_has_its_miles(phone):
    phone.open("srd-5e")
    phone.choose("Waterborne")
    assert phone.answers()["Miles per day"] == "16"


def test_a_double_tap_plays_one_turn(phone, write):
    phone.open(write(CHECKS)).dblclick("#next")
    assert len(phone.log()) == 1


@pytest.mark.parametrize("name", ["watch-trek", "long-road"])
def test_the_foot_leaves_most_of_a_short_screen_free(phone, name):
    phone.tab.set_viewport_size({"width": 360, "height": 560})
    tab = phone.open(name)
    tab.click("#next")
    assert tab.locator("#turn .dock").bounding_box()["y"] >= 0.58 * 560
