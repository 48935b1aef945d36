"""Turns, tables and flowers, in Chromium."""

import random
from pathlib import Path

import pytest

import trekwright
from trekwright.base.markup import plain
from trekwright.base.problems import Problems
from trekwright.loading.load import load_ruleset

AXE = Path(__file__).parents[2] / "node/node_modules/axe-core/axe.min.js"
SET_AND_READ = """(cases) => cases.map((choices) => {
    for (const [at, option] of choices) {
        const field = document.querySelector(`[data-question="${at}"]`);
        const menu = field.querySelector("select");
        if (!menu) field.querySelector(`[value="${option}"]`).click();
        else { menu.value = option; menu.dispatchEvent(new Event("change", {bubbles: true})); }
    }
    return [...document.querySelectorAll("dd > span")].map((cell) =>
        cell.innerHTML.replace(/<sup>.*|<[^>]*>/g, ""));
})"""
TABLES = """
tables:
  meeting:
    links: Then
    rows: |
      | d6  | Meeting        | Then |
      | 1-5 | Nothing        |      |
      | 6   | 2d4kh1×10 rats | mood |
  mood: |
    | d66   | Mood   |
    | 11-36 | Shy    |
    | 41-66 | Hungry |
turn: {roll: meeting}
"""


@pytest.mark.parametrize("name", ["watch-trek", "long-road", "tread"])
def test_the_answers_agree_with_lookup(phone, name):
    tab = phone.open(name)
    turn = tab.evaluate("JSON.parse(document.getElementById('data').textContent).turn")
    rules = load_ruleset(name, Problems()).turn.show
    questions, dice = turn["questions"], random.Random(1)
    cases = [[dice.randrange(len(each["options"])) for each in questions] for _ in range(12)]
    found = tab.evaluate(SET_AND_READ, [list(enumerate(case)) for case in cases])
    ruleset = trekwright.load(name)
    for case, cells in zip(cases, found, strict=True):
        chosen = zip(questions, case, strict=True)
        expected = ruleset.lookup({q["id"]: q["options"][at]["name"]["text"] for q, at in chosen})
        for rule, cell in zip(rules, cells, strict=True):
            shown = plain(expected[rule.id].shown)
            assert cell in (shown, f"{shown} {rule.unit}")


def test_a_watch_with_an_encounter(phone):
    tab = phone.open("watch-trek")
    phone.choose("Heavy")
    phone.choose("Forest")
    phone.load_dice((5, 6), (5, 6), (4, 6), (6, 6))
    phone.press("Next Watch")
    (entry,) = phone.log()
    assert entry[:2] == ["Day 1, Watch 1", "Weather: Rain (2d6: 10)"]
    assert {"Load: Heavy", "Terrain: Forest"} <= set(entry) and "Fog check: Passed" not in entry
    assert (phone.answers()["Time to cross a hex"], phone.answers()["Encounter"]) == ("4:45", "")
    assert "A day is twice the unrounded Watch" in tab.inner_text("#rulings")
    phone.press("Encounter: Roll")
    assert phone.answers()["Encounter"] == "Uncommon"
    assert phone.log()[1][-1] == "Encounter: Uncommon"
    phone.choose("Swamp")
    assert phone.answers()["Encounter"] == ""
    dock = tab.locator("#answers").bounding_box()
    assert 0 < dock["y"] < dock["y"] + dock["height"] < 740
    own = tab.get_by_label("Weather: Your roll")
    own.fill("13")
    own.press("Enter")
    assert own.evaluate("field => field.validationMessage") == "No row has that total."
    own.fill("3")
    own.press("Enter")
    assert phone.log()[-1][1] == "Weather: Fog (2d6: 3)"


def test_inputs_stand_in_the_order_that_a_turn_needs_them(phone, write):
    rules = """
    inputs: {boat: [Raft, Ship], load: [1, 2], land: [Fen, Hill], wind: {values: d4}}
    rules: {hours: "load + wind + if(land = 'Fen', 2, 1)", sails: boat = 'Ship'}
    turn: {hours: 4, roll: wind, show: [hours, sails]}
    trip: {legs: land, hours: hours}
    """
    tab = phone.open(write(rules))
    assert tab.locator(".field h3").all_inner_texts() == ["Wind", "Land", "Load", "Boat"]


def test_a_turn_remembers_the_one_before_and_undo_forgets(phone, write):
    rules = """
    inputs: {die: {values: d6}, last: {values: 0..5, previous: die}}
    rules: {pair: last * 10 + die}
    """
    phone.open(write(rules))
    phone.load_dice(*((face, 6) for face in (3, 5, 6, 2, 1)))
    seen = []
    for button in ("Next", "Next", "Next", "Next", "Undo", "Undo", "Next"):
        phone.press(button)
        seen.append(phone.answers()["Pair"])
    assert seen == ["3", "35", "56", "–", "56", "35", "51"]


def test_tables_follow_links_and_roll_their_dice(phone, write):
    tab = phone.open(write(TABLES))
    tab.get_by_label("Modifier").fill("3")
    phone.load_dice((5, 6), (1, 4), (3, 4), (4, 6), (2, 6), (6, 6), (1, 4), (2, 4), (1, 6), (2, 6))
    phone.press("Meeting d6")
    result = ["Meeting: 30 (2d4kh1×10) rats (d6+3: 8)", "Mood: Hungry (d66: 42)"]
    assert tab.locator("#result p").all_inner_texts() == result
    tab.fill("#own-total", "21")
    phone.press("Mood d66")
    assert phone.log()[-1] == ["Mood", "Mood: Shy (d66: 21)"]
    phone.press("Next")
    result = ["Meeting: 20 (2d4kh1×10) rats (d6: 6)", "Mood: Shy (d66: 12)"]
    assert phone.log()[-1][1:] == tab.locator("#aside p").all_inner_texts() == result


def test_a_flower_moves_as_it_is_drawn(phone):
    tab = phone.open("tread")
    model = load_ruleset("tread", Problems()).inputs["weather"].flower
    north = next(total for total in model.dice.totals if model.move(total) == "N")
    phone.press("Hex 5:")
    tab.fill("[data-flower] .own", str(north))
    tab.click("[data-flower] .roll")
    tab.reload()
    assert tab.get_attribute("[aria-pressed=true]", "aria-label").startswith("Hex 10:")
    assert phone.log()[0][1].endswith("N → Hex 10)")


def test_next_moves_a_flower_that_chooses_no_input(phone, write):
    hexes = ", ".join(f"Wave {number}" for number in range(1, 20))
    tab = phone.open(write(f"flowers:\n  sea:\n    hexes: [{hexes}]"))
    phone.load_dice((6, 6), (6, 6))
    phone.press("Next")
    assert phone.log() == [["Travel 1", "Sea: Wave 15 (2d6: 12, N → Hex 15)"]]
    assert tab.inner_text("#now").endswith("Wave 15")
    assert tab.get_attribute("[aria-pressed=true]", "aria-label").startswith("Hex 15:")
    phone.press("Undo")
    assert tab.get_attribute("[aria-pressed=true]", "aria-label").startswith("Hex 10:")


def test_users_text_stays_text(phone, write):
    odd = "</script><b>A & 'B'</b> {{x}}"
    text = f'title: "{odd}"\nwords: {{undo: "<u>"}}\n' + TABLES.replace("Nothing", odd)
    tab = phone.open(write(text))
    phone.load_dice((1, 6))
    phone.press("Next")
    tab.fill("textarea", odd)
    tab.reload()
    assert (tab.title(), tab.inner_text("h1"), tab.input_value("textarea")) == (odd,) * 3
    assert phone.log()[0][1] == f"Meeting: {odd} (d6: 1)"
    assert tab.inner_text("[data-undo]") == "<u>"


def test_the_players_edition_has_no_secret_and_a_log_of_its_own(phone, write):
    secret = "  lair:\n    secret: yes\n    rows: |\n      | d2 | Lair |\n      | 1-2 | Dragon |\n"
    path = write(TABLES.replace("turn:", secret + "turn:"))
    phone.open(path)
    phone.press("Lair d2")
    assert "Dragon" in phone.log()[0][1]
    phone.open(path, players=True)
    assert ("Dragon" in phone.source, phone.log()) == (False, [])


def test_it_is_accessible_in_light_and_dark(phone, moor):
    tab = phone.open(moor)
    phone.press("Next")
    tab.click("[data-table]")
    tab.evaluate(AXE.read_text("utf-8"))
    for scheme in ("light", "dark"):
        tab.emulate_media(color_scheme=scheme)
        found = tab.evaluate("axe.run({preload: false})")["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
    sides = tab.locator("button, input, select, nav a").evaluate_all(
        "all => all.flatMap((each) => [each.offsetWidth, each.offsetHeight]).filter(Boolean)"
    )
    assert min(sides) >= 44
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
