"""The travel macro's clock, and its journeys with a token, compared with `route --json`."""

import json
import re

import pytest

from render.vtt import foundry_grid
from render.vtt.macro_world import World, card, lines, text
from render.vtt.test_foundry_module import HOSTILE, elements
from trekwright.render.vtt.foundry_adventure import adventure

HOUR = 3600
MOOR = """
tables:
  ground: |
    | Ground | Hours |
    | Heath  | 3     |
    | Bog    | 7     |
  sky: |
    | d6  | Sky   | Slow |
    | 1-4 | Clear | 1    |
    | 5   | Rain  | 2    |
    | 6   | Storm | N.A. |
inputs: {tracks: 0..2, load: [1, 2]}
turn: {hours: 4, per_day: 2, roll: sky}
trip:
  legs: ground
  unit: hexes
  hours: (ground.hours - tracks) * sky.slow * load
  borders: {marks: tracks, fade: 2}
maps:
  moor:
    painted: |
      Heath Heath Bog Heath Heath lake Heath
    legend: {lake: N.A.}
    rows: |
      | Hex  | Place | Secret |
      | 0101 | Inn   |        |
      | 0201 | Lair  | yes    |
      | 0401 | Mill  |        |
      | 0701 | Isle  |        |
"""
CLEAR, RAIN, STORM = ({"totals": [total]} for total in (1, 5, 6))


class Table(World):
    """A world that has imported the Adventure, with a token on a place's pin."""

    def __init__(self, ruleset, place, **edition):
        super().__init__(ruleset, **edition)
        (self.scene,) = adventure(self.document)[0][0]["scenes"]
        self.scene["tokens"] = [{"_id": "party", "name": "The <party>", "x": 0, "y": 0}]
        self.pins = {pin["text"]: (pin["x"], pin["y"]) for pin in self.scene["notes"]}
        start = next(site.hex for site in self.document.maps[0].sites if site.name == place)
        row, column = foundry_grid.offset_at(self.scene, self.pins[place])
        self.origin = start.column - column, start.row - row
        self.on = {"select": "party", "drag": {"party": self.pins[place]}}

    def to(self, place, **more):
        """A run that puts the token at the start, and chooses where to go."""
        return {**self.on, **more, "choose": {"Destination": place, **more.get("choose", {})}}

    def walked(self, report):
        """The hexes through whose centres, on Foundry's grid, the token was moved."""
        hexes = []
        for point in report["walked"]:
            row, column = foundry_grid.offset_at(self.scene, point)
            assert point == pytest.approx(
                foundry_grid.centre(self.scene["grid"], row, column), abs=1
            )
            hexes.append(f"{column + self.origin[0]:02}{row + self.origin[1]:02}")
        return hexes


def facts(report):
    return dict(line.split(": ", 1) for line in lines(report) if ": " in line)


def hours(shown):
    whole, minutes = re.match(r"\+?(\d+):(\d\d)", shown).groups()
    return int(whole) + int(minutes) / 60


def seconds(reports):
    return [each for report in reports for each in report["seconds"]]


@pytest.mark.parametrize("name", ["otterdale", "otterdale-tread"])
def test_a_routes_way_and_time_are_those_of_route(answer, name):
    table = Table(name, "Greylode")
    goals = ["Heron Tower", "Gull Quay", "The Sunken Hall"]
    reports = table.play(*(table.to(goal, button="Time the route") for goal in goals))
    for goal, report in zip(goals, reports, strict=True):
        wanted, found = answer("route", name, "Greylode", goal), facts(report)
        assert re.findall(r"\d{4}", lines(report)[-2]) == wanted["hexes"]
        assert hours(found["Average time"]) == pytest.approx(wanted["mean_hours"], abs=1 / 120)
        assert found["Average time"].endswith(f"hours, {wanted['mean_days']:.1f} days")
        assert int(found["Distance left (hexes)"]) == len(wanted["hexes"]) - 1
        assert report["messages"][0]["whisper"] == ["gm1", "gm2"]
        assert report["formulas"] == report["walked"] == report["seconds"] == []


@pytest.mark.parametrize(("name", "weather"), [("otterdale", "Rain"), ("otterdale-tread", "Sunny")])
def test_the_token_walks_the_route_and_the_clock_keeps_its_time(answer, name, weather):
    table = Table(name, "Greylode")
    wanted = answer("route", name, "Greylode", "The Sunken Hall", f"weather={weather}")
    (dialog,) = table.play({**table.on, "dismiss": True})
    assert not {"Terrain", "Region", "Earlier crossings", "Neighbour"} & set(dialog["shown"])
    turn = {"choose": {"Weather": weather}, "tick": dict.fromkeys(dialog["ticked"], False)}
    per_day, day = table.document.turn.per_day, wanted["mean_hours"] / wanted["mean_days"]
    later = [turn] * int(wanted["mean_days"] * per_day - 1e-9)
    timed, *reports = table.play(
        table.to("The Sunken Hall", button="Time the route", **turn), turn | {"clock": True}, *later
    )
    assert hours(facts(timed)["Average time"]) == pytest.approx(wanted["mean_hours"], abs=1 / 120)
    assert [x for report in reports for x in table.walked(report)] == wanted["hexes"][1:]
    nights = [facts(report)["Hex"] for report in reports[per_day - 1 : -1 : per_day]]
    assert [re.search(r"\d{4}", each)[0] for each in nights] == wanted["nights"] != []
    assert facts(reports[-1])["Arrived"] == "The Sunken Hall (0909)"
    on_the_clock = wanted["mean_hours"] + len(nights) * (24 - day)
    assert sum(seconds(reports)) == pytest.approx(on_the_clock * HOUR, abs=2)


def test_each_turn_goes_by_its_own_weather_and_carries_progress_over(write):
    table = Table(write(MOOR), "Inn")
    reports = table.play(table.to("Mill", **CLEAR), STORM, RAIN, CLEAR, CLEAR, CLEAR)
    assert [facts(report)["Hex"] for report in reports] == [
        "Lair (0201), Heath → 0301 (14%)",
        "Lair (0201), Heath → 0301 (14%)",
        "Lair (0201), Heath → 0301 (42%)",
        "0301, Bog",
        "Mill (0401), Heath",
        "Mill (0401), Heath",
    ]
    assert list(map(table.walked, reports)) == [["0201"], [], [], ["0301"], ["0401"], []]
    assert [facts(each)["Travelled (hexes)"] for each in reports[:2]] == ["1.14", "0"]
    assert [each["shown"]["Destination"] for each in reports[4:]] == ["Mill", "–"]


def test_marks_speed_the_way_back_until_nights_wear_them_away(write):
    def way_back(rests):
        table = Table(write(MOOR), "Inn")
        back = {"choose": {"Destination": "Inn"}, "clock": True, **CLEAR}
        return table.play(table.to("Lair", **CLEAR), *[CLEAR] * rests, back)[-1]["seconds"]

    assert (way_back(2), way_back(3)) == ([2 * HOUR], [3 * HOUR])


def test_treads_crossings_take_4_3_2_and_1_hours(write):
    path = write("""
        extends: tread
        maps:
          wood:
            rows: |
              | Hex  | Terrain | Place |
              | 0101 | Forest  | Oak   |
              | 0201 | Forest  | Ash   |
    """)
    table = Table(path, "Oak")
    turn = {"tick": {"Weather": False}, "clock": True}
    runs = [table.to(goal, choose={"Weather": "Sunny"}, **turn) for goal in ["Ash", "Oak"] * 2]
    reports = table.play(runs[0], *(run | {"drag": {}} for run in runs[1:]))
    assert seconds(reports) == [4 * HOUR, 3 * HOUR, 2 * HOUR, HOUR]


def test_a_dragged_token_goes_on_from_where_it_stands(write):
    table = Table(write(MOOR), "Inn")
    _, again = table.play(table.to("Mill", **CLEAR), {**table.on, **STORM})
    assert (
        facts(again)["Hex"] == "Inn (0101), Heath" and facts(again)["Distance left (hexes)"] == "3"
    )


@pytest.mark.parametrize("layout", ["columns", "columns-up", "rows", "rows-left"])
def test_a_padded_and_resized_scene_is_read_by_its_picture(write, layout):
    table = Table(write(MOOR + f"    layout: {layout}\n"), "Inn")
    table.scene |= {side: table.scene[side] * 2 for side in ("width", "height")}
    table.scene["margin"] = [433, 350]
    inn, lair = ([2 * x + 433, 2 * y + 350] for x, y in map(table.pins.get, ("Inn", "Lair")))
    (report,) = table.play(table.to("Lair", drag={"party": [inn[0] + 60, inn[1] - 60]}, **CLEAR))
    assert "Inn (0101) → Lair (0201)" in lines(report)
    assert report["walked"] == [pytest.approx(lair, abs=2)]


def test_a_typed_hex_is_a_destination_and_stays_on_offer(write):
    table = Table(write(MOOR), "Inn")
    first, second = table.play({**table.on, "type": " 501", **CLEAR}, CLEAR)
    assert facts(first)["Destination"] == second["shown"]["Destination"] == "0501"


def test_what_cannot_be_done_is_a_warning_and_changes_nothing(write):
    table = Table(write(MOOR), "Inn")
    reports = table.play(
        table.to("Isle"),
        table.to("Isle", button="Time the route"),
        {**table.on, "type": "0909"},
        {**table.on, "button": "Time the route"},
    )
    no_way, choose = "There is no way to that hex.", "Choose a place"
    assert [each["warnings"][0].partition(",")[0] for each in reports] == [no_way] * 2 + [
        choose
    ] * 2
    assert table.flags == {} and not any(each["messages"] for each in reports)


def test_off_the_map_or_on_another_scene_it_is_a_plain_turn(write):
    table = Table(write(MOOR), "Inn")
    (off,) = table.play({"select": "party", "drag": {"party": [1, 1]}, "dialog": True, **CLEAR})
    table.scene["flags"] = {}
    (elsewhere,) = table.play({**table.on, "dialog": True, **CLEAR})
    assert ["select a token" in x["dialog"]["content"] for x in (off, elsewhere)] == [True, False]
    for report in (off, elsewhere):
        assert "Ground" in report["shown"] and "Hex" not in facts(report)


def test_what_the_map_gives_is_the_first_choice_and_can_be_changed(write):
    table = Table(write(MOOR + "    given: {load: 2, sky: Rain}\n"), "Inn")
    first, second, third = table.play(table.to("Mill"), {"choose": {"Load": "1"}}, {})
    assert [each["shown"]["Load"] for each in (first, second, third)] == ["2", "2", "1"]
    assert facts(first)["Hex"].endswith("(33%)") and first["formulas"] == []


def test_a_public_card_names_no_place_but_the_destination(write):
    table = Table(write(MOOR), "Inn")
    timed, moved = table.play(
        table.to("Mill", button="Time the route", everyone=True), {"everyone": True, **CLEAR}
    )
    for report in (timed, moved):
        assert report["messages"][0]["whisper"] == []
        assert "Mill" in card(report) and "0201" in card(report) and "Lair" not in card(report)
    assert "Lair" not in Table(write(MOOR), "Inn", players=True).commands["travel"]


def test_names_stay_text(write):
    table = Table(write(MOOR.replace("| Mill ", f"| {HOSTILE} ")), "Inn")
    (report,) = table.play(table.to(HOSTILE, dialog=True, **CLEAR))
    assert HOSTILE in text(card(report))
    tags = {tag for tag, _ in elements(card(report) + report["dialog"]["content"])}
    assert not {"b", "party"} & tags


def test_state_from_before_journeys_keeps_its_choices(write):
    table = Table(write(MOOR), "Inn")
    (flag,) = table.scene["flags"]["world"]
    old = {"labels": [["load", "2#1"], ["ground", "Bog#1"]], "hexes": [], "followed": []}
    table.flags = {flag: json.dumps(old)}
    (on_map,) = table.play(table.to("Mill", **CLEAR))
    table.scene = None
    (plain,) = table.play({"dismiss": True})
    assert (on_map["shown"]["Load"], plain["shown"]["Ground"]) == ("2", "Bog")


@pytest.mark.parametrize(
    ("turn", "wanted"),
    [
        ("{hours: 4, per_day: 2}", [4, 20, 4, 20]),
        ("{hours: 9}", [24, 24, 24, 24]),
        ("{hours: 5, per_day: 3}", [5, 5, 14, 5]),
        ("{hours: 16, per_day: 2}", [12, 12, 12, 12]),
        ("{hours: 4, per_day: 3, unit: points}", [8, 8, 8, 8]),
    ],
)
def test_with_no_map_a_day_of_turns_is_24_hours(write, turn, wanted):
    trip = "{legs: ground, unit: miles, hours: pace}"
    world = World(
        write(f"inputs: {{ground: [A, B]}}\nrules: {{pace: 2}}\nturn: {turn}\ntrip: {trip}")
    )
    assert seconds(world.play({"clock": True}, {}, {}, {})) == [each * HOUR for each in wanted]


def test_the_clock_moves_only_when_a_gm_asks(write):
    world = World(write("inputs: {load: [1, 2]}\nrules: {km: load}\nturn: {per_day: 7}"))
    assert seconds(world.play({}, {"button": "New journey"})) == []
    week = world.play({"clock": True}, *[{}] * 6)
    assert sum(seconds(week)) == 24 * HOUR and facts(week[0])["Clock"] == "+3:26"
    assert seconds(world.play({"player": True}, {"clock": False}, {})) == []
