"""A game master who rolls real dice, and types their totals."""

import pytest

TWO_ROLLS = """
inputs: {wind: {values: d4}, tide: {values: d6}}
rules: {drift: wind * 10 + tide}
"""


def type_total(phone, title, total):
    field = phone.tab.get_by_label(f"{title}: Your roll").first
    field.fill(str(total))
    return field


def refusal(field):
    return field.evaluate("field => field.validationMessage")


def test_a_typed_total_makes_one_turn_and_one_move_however_it_is_sent(phone):
    tab = phone.open("tread")
    type_total(phone, "Weather", 1)
    phone.press("Next Day")
    type_total(phone, "Weather", 1).press("Enter")
    type_total(phone, "Weather flower", 4)
    phone.press("Weather flower: Next")
    assert [entry[:2] for entry in phone.log()] == [
        ["Day 1", "Weather: Rain (d8: 1, N → Hex 15)"],
        ["Day 2", "Weather: Hail (d8: 1, N → Hex 19)"],
        ["Day 3", "Weather: Rain (d8: 4, S → Hex 15)"],
    ]
    assert {field.input_value() for field in tab.locator(".own").all()} == {""}


def test_enter_goes_through_the_turns_rolls_and_next_rolls_what_is_not_typed(phone, write):
    tab = phone.open(write(TWO_ROLLS))
    type_total(phone, "Wind", 3).press("Enter")
    assert phone.log() == []
    tab.keyboard.type("5\n")
    phone.load_dice((2, 4))
    type_total(phone, "Tide", 1)
    tab.click("#next")
    assert [entry[-1] for entry in phone.log()] == ["Drift: 35", "Drift: 21"]


def test_a_total_that_the_dice_cannot_give_plays_nothing(phone, write):
    tab = phone.open(write(TWO_ROLLS))
    wind, tide = type_total(phone, "Wind", 3), type_total(phone, "Tide", 7)
    tab.click("#next")
    assert (phone.log(), wind.input_value(), refusal(tide)) == ([], "3", "No row has that total.")


def test_taps_after_a_typed_total_belong_to_the_turn_to_come(phone):
    phone.open("watch-trek")
    type_total(phone, "Weather", 7).press("Enter")
    type_total(phone, "Weather", 3)
    phone.choose("Grassland")
    phone.choose("Failed")
    phone.press("Next Watch")
    _, second = phone.log()
    assert {"Terrain: Grassland", "Fog check: Failed", "Distance in a Watch: 11.5 km"} < set(second)
    phone.press("Undo")
    assert (len(phone.log()), phone.answers()["Distance in a Watch"]) == (1, "20 km")


@pytest.mark.parametrize("button", ["Encounter: Roll", "Other Danger dice: Roll"])
def test_an_answer_takes_the_typed_totals_of_its_dice(phone, button):
    phone.open("watch-trek")
    phone.choose("Forest")
    type_total(phone, "Weather", 7).press("Enter")
    type_total(phone, "Marked Danger die", 5)
    type_total(phone, "Other Danger dice", 6)
    phone.press(button)
    assert phone.log()[1][1:] == [
        "Marked Danger die: 5 (d6)",
        "Other Danger dice: 6 (1d6)",
        "Encounter: Uncommon",
    ]


def test_enter_rolls_the_last_table_again_and_a_d66_has_no_17(phone, answers):
    tab = phone.open(answers / "marsh.yaml")
    own = tab.locator("#own-total")
    own.fill("17")
    own.press("Enter")
    assert refusal(own) == "Tap the table that this is for."
    phone.press("Gem d66")
    assert (phone.log(), refusal(own)) == ([], "No row has that total. (d66)")
    own.fill("41")
    own.press("Enter")
    assert phone.log() == [["Gem", "Gem: Ruby (d66: 41)"]]
