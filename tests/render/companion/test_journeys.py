"""Journeys on a map and along legs, played by taps at the size of a phone."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from trekwright.values.hexes import Layout, read_address

OTTERDALE = Path(__file__).parents[3] / "rulesets/otterdale"
RULES = """
tables:
  land: |
    | Land  | Hours | Aliases |
    | Plain | 2     | p       |
    | Wood  | 4     | t       |
    | Road  | 1     |         |
  sky: |
    | d4  | Sky   | Slowing |
    | 1-3 | Fair  | 1       |
    | 4   | Storm | 2       |
  beast:
    across: region
    rows: |
      | d2  | North | South |
      | 1-2 | Elk   | Ibis  |
  meeting:
    links: yes
    rows: |
      | d2  | Meeting    |
      | 1-2 | An [beast] |
inputs:
  region: [North, South]
  load: 1..2
  trail: [Passed, Failed]
  date: {values: 1..30, counts: days}
rules:
  crossing: if(trail = 'Failed', na, land.hours * sky.slowing * load)
  food: 3
turn: {title: Watch, hours: 3, per_day: 2, roll: sky, show: crossing}
trip: {legs: land, unit: hexes, hours: crossing, totals: food}
"""
MAPS = """
maps:
  vale:
    title: The Vale
    legend: {w: N.A.}
    start: Ford
    painted: |
      p t p p
      p w w w
    rows: |
      | Hex  | Place       | Region | Key        |
      | 0101 | Ford        |        |            |
      | 0301 | <i>Mill</i> | South  | Owes <b>s. |
      | 0401 | Keep        |        |            |
  isle: {title: The Isle, painted: t t, given: {load: 2}}
"""
FAIR, STORM = (1, 4), (4, 4)


def status(phone):
    expect(phone.tab.locator("#status")).not_to_contain_text("…")
    return phone.tab.locator("#status p").all_text_contents()


def pick(phone, place):
    phone.tab.get_by_role("combobox", name="Place").select_option(label=place)


def send(phone, place, how="Go here"):
    pick(phone, place)
    phone.press(how)


def play(phone, *faces):
    for face in faces:
        phone.load_dice(face)
        phone.press("Next")


def pixel_of(tab, hex_):
    """By the picture itself, in which hexes are 100 apart."""
    on_screen = """async (image, [x, y]) => {
        await image.decode();
        const box = /viewBox="(.*?)"/.exec(decodeURIComponent(image.src))[1].split(" ");
        const { left, top, width } = image.getBoundingClientRect();
        const scale = width / box[2];
        return [left + (100 * x - box[0]) * scale, top + (100 * y - box[1]) * scale];
    }"""
    return tab.locator("#picture").evaluate(on_screen, Layout().centre(read_address(hex_)))


@pytest.mark.parametrize("file", ["otterdale.yaml", "otterdale-tread.yaml"])
def test_the_way_and_its_time_are_those_of_route(file, phone, answer):
    tab = phone.open(OTTERDALE / file)
    route = answer("route", OTTERDALE / file, "Otterford", "Thorn Abbey", "Otterford", "Saltby")
    send(phone, "Thorn Abbey")
    send(phone, "Saltby", "Afterwards")
    send(phone, "Otterford", "On the way")
    minutes, hexes = round(route["mean_hours"] * 60), route["hexes"][1:]
    assert status(phone)[1].startswith(
        f"Bound for: Thorn Abbey, Otterford, Saltby · {len(hexes)} hexes, "
        f"{minutes // 60}:{minutes % 60:02} hours"
    )
    send(phone, "Charcoal Camp", "On the way")
    assert "Bound for: Charcoal Camp, Thorn Abbey, Otterford, Saltby" in status(phone)[1]
    phone.press("Undo")
    walked = []
    for _ in range(100):
        tab.evaluate("document.getElementById('next').click()")
        lines = phone.log()[-1]
        walked += " ".join(x[5:] for x in lines if x.startswith("Way: ")).split()
        if any(line.startswith("Arrived: Saltby") for line in lines):
            break
    assert walked == hexes


def test_turns_move_the_party_by_their_weather_and_undo_takes_them_back(phone, write):
    tab = phone.open(write(RULES + MAPS))
    send(phone, "Keep")
    seen = [status(phone)]
    play(phone, FAIR)
    assert phone.answers() == {"Crossing": "4"}
    assert tab.get_by_role("radio", name="Wood").is_disabled()
    seen.append(status(phone))
    assert seen[-1][0] == "Party: Ford (0101), 75% of the way to 0201"
    assert seen[-1][1].startswith("Bound for: Keep · 2.3 hexes, ")
    assert seen[-1][2:] == ["Travelled: 0.8 hexes", "Food (so far): 3"]
    play(phone, STORM)
    seen.append(status(phone))
    assert seen[-1][0] == "Party: Wood (0201), 25% of the way to 0301"
    tab.reload()
    assert status(phone) == seen[-1]
    play(phone, FAIR)
    seen.append(status(phone))
    assert {"Region: South", "Date: 2", "Reached: <i>Mill</i>"} <= set(phone.log()[-1])
    play(phone, FAIR)
    assert "Arrived: Keep (0401), after 0:30 hours" in phone.log()[-1]
    assert "Region: South" not in phone.log()[-1]
    assert status(phone) == ["Party: Keep (0401)", "Travelled: 3 hexes", "Food (so far): 12"]
    for earlier in seen[::-1]:
        phone.press("Undo")
        assert status(phone) == earlier


def test_a_typed_total_or_a_check_decides_the_move_and_other_choices_wait(phone, write):
    tab = phone.open(write(RULES + MAPS))
    send(phone, "Keep")
    tab.get_by_label("Sky: Your roll").fill("4")
    phone.press("Next")
    assert "38%" in status(phone)[0]
    phone.choose("Fair")
    assert "75%" in status(phone)[0]
    phone.choose("Failed")
    assert status(phone)[0] == "Party: Ford (0101)"
    assert "The party can go no further in this turn." in phone.log()[-1]
    phone.choose("Passed")
    tab.get_by_role("group", name="Load").get_by_role("radio", name="2").check()
    assert "75%" in status(phone)[0]
    phone.press("Apply to this turn")
    assert "38%" in status(phone)[0]
    assert status(phone)[-1] == "Food (so far): 3"


def test_a_detour_may_turn_back_and_spare_hours_may_be_used(phone, write):
    tab = phone.open(write(RULES + MAPS))
    send(phone, "Keep")
    play(phone, STORM)
    tab.mouse.click(*pixel_of(tab, "0202"))
    expect(tab.locator("#offer")).to_have_text("There is no way to that hex.")
    send(phone, "Ford")
    play(phone, FAIR)
    assert "Arrived: Ford (0101), after 1:30 hours" in phone.log()[-1]
    tab.mouse.click(*pixel_of(tab, "0102"))
    phone.press("Go here")
    phone.press("Go on (1:30 hours)")
    assert status(phone)[0] == "Party: Ford (0101), 75% of the way to 0102"
    send(phone, "Ford", "Halt")
    play(phone, FAIR)
    assert status(phone)[:2] == [
        "Party: Ford (0101), 75% of the way to 0102",
        "Travelled: 1.5 hexes",
    ]


def test_a_table_is_rolled_where_the_party_stands_and_users_text_stays_text(phone, write):
    tab = phone.open(write(RULES + MAPS))
    pick(phone, "<i>Mill</i>")
    expect(tab.locator("#picked-key")).to_have_text("Owes <b>s.")
    phone.press("Put party here")
    assert status(phone) == ["Party: <i>Mill</i> (0301)"]
    send(phone, "Ford", "Put party here")
    send(phone, "<i>Mill</i>")
    play(phone, FAIR, FAIR)
    assert tab.get_by_role("radio", name="North").is_checked()
    phone.load_dice((1, 2), (1, 2))
    phone.press("Meeting")
    assert "Ibis" in phone.log()[-1][1]


def test_each_map_keeps_its_party_and_gives_its_own_inputs(phone, write):
    tab = phone.open(write(RULES + MAPS))
    send(phone, "Keep", "Put party here")
    maps = tab.get_by_role("combobox", name="Map")
    maps.select_option(label="The Isle")
    assert status(phone) == []
    tab.mouse.click(*pixel_of(tab, "0201"))
    phone.press("Put party here")
    assert (status(phone), phone.answers()) == (["Party: Wood (0201)"], {"Crossing": "8"})
    maps.select_option(label="The Vale")
    assert (status(phone), phone.answers()) == (["Party: Keep (0401)"], {"Crossing": "2"})
    tab.on("dialog", lambda dialog: dialog.accept())
    phone.press("New journey")
    assert status(phone) == ["Party: Ford (0101)"]


def test_borders_are_marked_and_fade(phone, write):
    region = "maps: {maze: {painted: Labyrinth Labyrinth Forest Forest, start: 0101}}"
    tab = phone.open(write(f"extends: tread\n{region}"))

    def boxes():
        return tab.locator("#overlay .marks").get_attribute("d").count("z")

    tab.mouse.click(*pixel_of(tab, "0401"))
    phone.press("Go here")
    play(phone, (8, 8))
    assert boxes() == 3
    play(phone, (8, 8))
    assert boxes() == 1
    tab.mouse.click(*pixel_of(tab, "0101"))
    expect(tab.locator("#offer")).to_contain_text("3 hexes, 11:00 hours")
    phone.press("Undo")
    assert boxes() == 3


def test_the_map_pans_and_zooms_by_mouse_keys_and_fingers(phone):
    tab = phone.open(OTTERDALE / "otterdale.yaml")

    def view():
        """Where one hex is, and how far it is to the next."""
        (x, y), (_, below) = pixel_of(tab, "0606"), pixel_of(tab, "0607")
        return x, y, below - y

    def touch(kind, *points):
        points = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        tab.evaluate("new Promise(requestAnimationFrame)")

    session, (x, y, size) = tab.context.new_cdp_session(tab), view()
    tab.mouse.move(x, y)
    tab.mouse.down()
    tab.mouse.move(x + 30, y - 20)
    tab.mouse.up()
    x, y = x + 30, y - 20
    assert view() == pytest.approx((x, y, size), abs=1)
    assert tab.locator("#picked").is_hidden()
    touch("touchStart", (x - 30, y), (x + 30, y))
    touch("touchMove", (x - 60, y), (x + 60, y))
    touch("touchEnd")
    assert view() == pytest.approx((x, y, 2 * size), abs=1)
    tab.locator("#frame").press("ArrowRight")
    assert view() == pytest.approx((x - 40, y, 2 * size), abs=1)
    tab.locator("#frame").press("+")
    assert view()[2] == pytest.approx(3 * size, abs=1)
    before = tab.locator("#picture").get_attribute("style")
    tab.mouse.wheel(0, 100)
    expect(tab.locator("#picture")).not_to_have_attribute("style", before)
    assert view()[2] < 3 * size - 5
    phone.press("Find the party")
    tab.locator("#frame").press("Enter")
    expect(tab.locator("#picked-hex")).to_contain_text("Otterford (0506)")


def test_with_no_map_it_keeps_a_running_distance_along_legs(phone, write, answer):
    path = write(RULES)
    tab = phone.open(path)
    tab.get_by_text("Legs of the journey").click()
    for terrain, length in [("Wood", "0.5"), ("Road", "9"), ("Plain", "-1"), ("Plain", "2")]:
        tab.locator("#legs select").select_option(label=terrain)
        tab.locator("#leg-length").fill(length)
        phone.press("Add")
    phone.press("Remove: Road")
    minutes = round(answer("trip", path, "Wood:0.5", "Plain:2")["mean_hours"] * 60)
    assert f"To go: 2.5 hexes, {minutes // 60}:{minutes % 60:02} hours" in status(phone)[1]
    play(phone, FAIR)
    assert re.fullmatch(
        r"Party: Plain,To go: 1.5 hexes.*,Travelled: 1 hex,.*", ",".join(status(phone))
    )
    play(phone, FAIR)
    assert "Arrived: after 3:00 hours" in phone.log()[-1]


def test_a_log_from_before_the_map_goes_on_without_it(phone, write):
    phone.open(write(RULES))
    phone.choose("Wood")
    play(phone, FAIR)
    ((key, text),) = phone.stored().items()
    released = json.loads(text, object_hook=lambda x: {k: v for k, v in x.items() if k != "travel"})
    log = phone.log()
    tab = phone.open(write(RULES + MAPS))
    phone.store(key, json.dumps(released))
    assert (phone.log(), phone.answers()) == (log, {"Crossing": "4"})
    tab.get_by_role("combobox", name="Map").select_option(label="The Vale")
    assert status(phone) == ["Party: Ford (0101)"]


def test_a_way_that_an_edit_has_closed_is_found_again(phone, write):
    phone.open(write(RULES + MAPS))
    send(phone, "Keep")
    phone.open(write(RULES + MAPS.replace("p t p p\n      p w w w", "p w p p\n      p p p w")))
    assert status(phone)[1].startswith("Bound for: Keep · 4 hexes")
    play(phone, FAIR)
    assert "Way: 0102" in phone.log()[-1]


def test_a_damaged_party_is_a_damaged_log(phone, write):
    tab = phone.open(write(RULES + MAPS))
    send(phone, "Keep")
    ((key, text),) = phone.stored().items()
    phone.store(key, text.replace('"into":"0"', '"into":"1/0"'))
    expect(tab.locator("#trouble")).to_contain_text("damaged")


def test_the_players_map_has_no_secret(phone):
    tab = phone.open(OTTERDALE / "otterdale.yaml", players=True)
    assert not any(word in phone.source for word in ("Wyvern", "walled up", "lame mule"))
    send(phone, "Greylode")
    assert "4 hexes" in status(phone)[1]
    assert tab.locator("#picture").is_visible()
