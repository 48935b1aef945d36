"""The macros, run under Node against a stand-in for Foundry."""

import json
import re
import shutil
import subprocess
from collections import Counter
from html import unescape
from itertools import product

import pytest

import trekwright
from render.vtt.macro_world import COMMAND, NODE, World, card, cells, lines, loaded, results, text
from trekwright.base.markup import plain
from trekwright.engine.evaluator import Evaluator
from trekwright.values.showing import label_unit

SEASONS = """
tables:
  sky:
    across: season
    rows: |
      | 2d6 | Summer | Winter |
      | 2-4 | Rain   | Rain   |
      | 5-9 | Sun    | Snow   |
      | 10+ | Sun    | Sun    |
  season: |
    | d4  | Season | Effect          | Ruling |
    | 1-3 | Summer |                 |        |
    | 4   | Winter | Lose 1d6 hours. | cold   |
inputs:
  load: [Light, Heavy]
rulings:
  cold: Winter is rare.
rules:
  km: if(sky is 'Sun', 20, 10) / if(load is 'Heavy', 2, 1)
turn: {roll: sky}
"""


def title_of(asked):
    return plain(f"{asked.title} ({asked.unit})" if asked.unit else asked.title)


@pytest.mark.parametrize("name", ["watch-trek", "long-road", "tread"])
def test_every_combination_that_a_rule_reads_agrees_with_the_engine(name):
    world = World(name)
    model = world.model
    evaluator = Evaluator(model)
    rules = model.turn.show
    (first,) = World(name).play({"dismiss": True})
    unticked = dict.fromkeys(first["ticked"], False)
    # The cases of a rule that reads more cover those of one that reads less.
    widest = {r.reads for r in rules if not any(r.reads < other.reads for other in rules)}
    for reads in widest:
        inputs = [model.inputs[key] for key in sorted(reads)]
        titles = [title_of(each) for each in inputs]
        cases = list(product(*(each.options for each in inputs)))
        labels = {option.label: plain(option.label) for each in inputs for option in each.options}
        choices = [{t: labels[o.label] for t, o in zip(titles, c, strict=True)} for c in cases]
        reports = world.play(*({"choose": each, "tick": unticked} for each in choices))
        checked = set()
        for case, report in zip(cases, reports, strict=True):
            situation = evaluator.defaults.given(
                (each.key, option.value) for each, option in zip(inputs, case, strict=True)
            )
            notes = tuple(re.findall(r'">([^<> ]+) <em>Ruling:</em> (.*?)</p>', card(report)))
            for rule, cell in zip(rules, cells(report).values(), strict=True):
                if not rule.reads <= reads:
                    continue
                shown, (value, cited) = evaluator.shown(rule, situation)
                if (seen := (rule, shown, value, cited, cell, notes)) in checked:
                    continue
                checked.add(seen)
                said = rule.unit.lower() in re.findall(r"[^ ()]+", rule.title.lower())
                unit = "" if said else label_unit(value, rule.unit)
                assert text(cell) == plain(f"{shown} {unit}").strip()
                marks = "".join(re.findall("<sup>(.*?)</sup>", cell)).split()
                assert {text(dict(notes)[mark]) for mark in marks} == {
                    plain(model.rulings[key]) for key in cited
                }


def test_a_rolled_turn_agrees_with_lookup(moor):
    totals = range(2, 13)
    given = {"Party": "Laden", "Terrain": "Bog"}
    reports = World(moor).play(*({"choose": given, "totals": [total]} for total in totals))
    for total, report in zip(totals, reports, strict=True):
        answers = trekwright.load(moor).lookup({**given, "weather@": total})
        assert report["formulas"] == ["2d6"]
        assert results(report) == {
            "Per Watch": f"{answers['watch_km'].shown} km",
            "Hex crossing": answers["crossing"].shown,
        }
        assert ("Effect: No fire will burn." in lines(report)) == (total <= 4)
        assert ("A storm slows only" in card(report)) == (total <= 4)


def test_a_column_is_rolled_first_and_gives_its_own_odds(write):
    throws = list(product(range(1, 5), range(1, 7), range(1, 7)))
    runs = [{"tick": {"Season": True}, "totals": [d4, a + b]} for d4, a, b in throws]
    reports = World(write(SEASONS)).play(*runs)
    assert {tuple(report["formulas"]) for report in reports} == {("1d4", "2d6")}
    skies = Counter(re.search(r"Sky: <strong>(\w+)", card(report))[1] for report in reports)
    assert skies == {"Rain": 4 * 6, "Snow": 24, "Sun": 3 * 30 + 6}


def test_the_card_has_the_roll_its_effects_and_its_ruling(write):
    (report,) = World(write(SEASONS)).play({"tick": {"Season": True}, "totals": [4, 99]})
    assert report["ticked"] == {"Sky": True, "Season": False}
    assert {
        "Sky: Sun (2d6: 99)",
        "Season: Winter (d4: 4)",
        "Effect: Lose 1d6 hours.",
        "Load: Light",
        "* Ruling: Winter is rare.",
    } <= set(lines(report))
    assert "[[/r 1d6]]" in card(report)


def test_a_total_without_a_row_keeps_the_choice_and_says_so(write):
    (report,) = World(write(SEASONS)).play({"choose": {"Sky": "Snow"}, "totals": [1]})
    assert "Sky: Snow (2d6: 1 → –)" in lines(report)


def test_choices_survive_an_update_by_their_labels(write):
    world = World(write(SEASONS))
    world.play({"choose": {"Load": "Heavy", "Season": "Winter"}, "totals": [7]})
    edited = SEASONS.replace("[Light, Heavy]", "[Bare, Heavy, Light]\n  pace: [1, 2]")
    world.install(write(edited.replace("km: ", "km: pace * ")))
    (report,) = world.play({"dismiss": True})
    assert report["shown"] == {"Sky": "Snow", "Season": "Winter", "Load": "Heavy", "Pace": "1"}
    world.install(write(SEASONS.replace("Heavy", "Laden")))
    assert world.play({"dismiss": True})[0]["shown"]["Load"] == "Light"
    world.install(write(SEASONS, "other.yaml"))
    assert world.play({"dismiss": True})[0]["shown"]["Season"] == "Summer"


@pytest.mark.parametrize("saved", ["{", "null", '{"labels": 3}', '{"hexes": [["sky", 40]]}'])
def test_a_damaged_memory_is_a_fresh_start(saved):
    world = World("tread")
    (fresh,) = world.play({"macro": "flower-sky", "totals": [1]})
    world.flags = dict.fromkeys(world.flags, saved)
    assert world.play({"macro": "flower-sky", "totals": [1]}) == [fresh]


@pytest.mark.parametrize("macro", ["travel", "flower-sky"])
def test_it_whispers_unless_asked_and_does_nothing_if_dismissed(macro):
    world = World("tread")
    (dismissed,) = world.play({"macro": macro, "dismiss": True})
    assert (dismissed["messages"], dismissed["formulas"], world.flags) == ([], [], {})
    run = {"macro": macro, "totals": [1]}
    reports = world.play(run, {**run, "everyone": True}, run)
    assert [r["messages"][0]["whisper"] for r in reports] == [["gm1", "gm2"], [], ["gm1", "gm2"]]
    assert set(reports[0]["messages"][0]) == {"content", "whisper"}


def test_every_move_of_a_flower_reaches_the_hex_that_is_drawn():
    (flower,) = loaded("tread")[1].flowers
    directions = ["N", "NE", "SE", "S", "SW", "NW", "stay", "stay"]
    names = {each.number: each.name.text for each in flower.hexes}
    cases = list(product(flower.hexes, range(1, 9)))
    runs = (
        {"macro": "flower-sky", "choose": {"Hex": f"{h.number}: {h.name.text}"}, "totals": [total]}
        for h, total in cases
    )
    for (start, total), report in zip(cases, World("tread").play(*runs), strict=True):
        to = start.leads_to[directions[total - 1]]
        move = directions[total - 1].replace("stay", "Stay")
        move += ", Blocked" if to == start.number and move != "Stay" else ""
        assert report["formulas"] == ["1d8"]
        assert lines(report)[1] == f"{names[to]} (d8: {total}, {move} → Hex {to})"


def test_a_flower_remembers_its_hex_and_shares_it_with_the_turn():
    sky = {"macro": "flower-sky"}
    north, travel, again, put, edge, followed, reset, last = World("tread").play(
        {**sky, "totals": [1]},
        {"totals": [1]},
        {**sky, "dismiss": True},
        {**sky, "choose": {"Hex": "1: Drought"}, "button": "Go to this hex"},
        {**sky, "totals": [4]},
        {"tick": {"Weather": False}},
        {**sky, "button": "Reset"},
        {**sky, "dismiss": True},
    )
    assert north["shown"] == last["shown"] == {"Hex": "10: Sunny"}
    assert travel["shown"]["Weather"] == "Rain"
    assert "Weather: Hail (d8: 1, N → Hex 19)" in lines(travel)
    assert "Effect: Once a day, use up a fitting item or be Scuffed (Tier 1 Harm)." in lines(travel)
    assert "The source shows no flower." in card(travel)
    assert again["shown"] == {"Hex": "19: Hail"}
    assert lines(put)[1] == "Drought (Hex 1)"
    assert "Sunburned" in card(put)
    assert lines(edge)[1] == "Drought (d8: 4, S, Blocked → Hex 1)"
    assert "Weather: Drought" in lines(followed)
    assert lines(reset)[1] == "Sunny (Hex 10)"


def test_weather_chosen_by_hand_is_remembered_and_leaves_the_flower_alone():
    *_, travel, flower = World("tread").play(
        {"totals": [1]},
        {"choose": {"Weather": "Hail"}, "tick": {"Weather": False}},
        {"dismiss": True},
        {"macro": "flower-sky", "dismiss": True},
    )
    assert (travel["shown"]["Weather"], flower["shown"]["Hex"]) == ("Hail", "15: Rain")


@pytest.mark.parametrize(("outer", "inner"), [("travel", "flower-sky"), ("flower-sky", "travel")])
def test_a_move_made_while_a_dialog_is_open_counts(outer, inner):
    run = {"macro": outer, "totals": [1], "meanwhile": {"macro": inner, "totals": [1]}}
    assert "Hex 19" in card(World("tread").play(run)[0])


@pytest.mark.parametrize(
    "words",
    [
        "<b>x</b> &amp; & \"a\" 'b'",
        "[[1+1]] @UUID[Actor.a] &Reference[prone]",
        "a -- b | `c` ${d} $& </script><!--",
        "__proto__",
    ],
)
def test_users_text_stays_text(write, words):
    typed = re.sub(r"([_`])", r"\\\1", words)
    cell = typed.replace("|", r"\|")
    quoted = json.dumps(typed)
    world = World(
        write(f"""
        words: {{ruling: {quoted}, roll: {quoted}, show_everyone: {quoted}, stay: {quoted}}}
        tables:
          sky:
            title: {quoted}
            rows: |
              | Sky    | Effect |
              | {cell} | {cell} |
        flowers:
          bloom:
            title: {quoted}
            of: sky
            ruling: why
            hexes: [{", ".join([quoted] * 19)}]
        rulings: {{why: {quoted}}}
        rules:
          effect: {{title: {quoted}, is: sky.effect}}
        turn: {{title: {quoted}}}
        """)
    )
    assert not any("</script" in command for command in world.commands.values())
    travel, flower = world.play(
        *({"macro": macro, "totals": [7], "dialog": True} for macro in world.commands)
    )
    assert (travel["shown"], results(travel)) == ({"Sky": words}, {words: words})
    for report in (travel, flower):
        assert report["dialog"]["title"] == lines(report)[0] == words
        assert {f"Effect: {words}", f"* {words}: {words}"} <= set(lines(report))
        assert not any(COMMAND.search(unescape(node)) for node in re.split("<[^>]*>", card(report)))
        tags = re.findall(r"</?([^\s>]*)", card(report) + report["dialog"]["content"])
        assert not {"b", "script", "!--"} & set(tags)


def test_the_players_macro_holds_no_secret(write):
    path = write("""
    tables:
      road: |
        | d2 | Road  | Km |
        | 1  | Paved | 30 |
        | 2  | Muddy | 15 |
      lurker:
        secret: yes
        rows: |
          | d2 | Lurker | Bite |
          | 1  | Grue   | 7771 |
          | 2  | Wight  | 7772 |
    rules: {km: road.km, bite: lurker.bite}
    grids:
      far: {rows: road, show: km}
    turn: {show: [km, bite], roll: [road, lurker]}
    """)
    secrets = re.compile("(?i)lurker|grue|777|bite")
    assert secrets.search(World(path).commands["travel"])
    players = World(path, players=True)
    assert not secrets.search(players.commands["travel"])
    assert results(players.play({"totals": [2]})[0]) == {"Km": "15"}


def test_there_is_no_travel_macro_with_nothing_to_show_or_roll(write):
    table = "tables:\n  sky: |\n    | d2 | Sky |\n    | 1 | Sun |\n    | 2 | Rain |\n"
    assert World(write(table)).commands == {}
    (report,) = World(write(table + "turn: {roll: sky}")).play({"totals": [2]})
    assert lines(report)[:2] == ["Travel", "Sky: Rain (d2: 2)"]


def test_an_answer_that_the_ruleset_lacks_is_a_dash(write):
    world = World(
        write("""
        inputs: {crew: [2, 0]}
        tables:
          ration:
            match: crew
            rows: |
              | Crew | Loaves |
              | 2    | 3      |
        rules: {share: ration.loaves}
        """)
    )
    reports = world.play({}, {"choose": {"Crew": "0"}})
    assert [results(report) for report in reports] == [{"Share": "3"}, {"Share": "–"}]


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_in_a_browser_choosing_a_value_unticks_its_roll(moor, tmp_path):
    page = tmp_path / "dialog.html"
    stand_in = (NODE / "browser-dialog.js").read_text("utf-8")
    command = World(moor).commands["travel"]
    page.write_text(
        f"""<!doctype html><meta charset="utf-8"><body><script>{stand_in}
        window.fillIn = (form) => {{
          const weather = form.querySelector('[aria-label="Weather"]');
          weather.selectedIndex = 1;
          weather.dispatchEvent(new Event("change"));
        }};
        (async () => {{{command}}})();</script>""",
        "utf-8",
    )
    browser = ["chromium", "--headless", "--no-sandbox", f"--user-data-dir={tmp_path / 'profile'}"]
    done = subprocess.run(
        [*browser, "--dump-dom", page.as_uri()], capture_output=True, encoding="utf-8", timeout=60
    )
    assert "<p>Weather: <strong>Fair</strong></p>" in done.stdout.partition("</script>")[2]


def test_dice_that_no_turn_rolls_give_no_answer_until_they_are_rolled():
    both = {"Marked Danger die": True, "Other Danger dice": True}
    clear = {"Weather": False}
    unrolled, swamp, road, after = World("watch-trek").play(
        {"tick": clear},
        {"choose": {"Terrain": "Swamp"}, "tick": clear | both, "totals": [4, 9]},
        {"choose": {"Terrain": "Road"}, "tick": clear | both, "totals": [6]},
        {"tick": clear},
    )
    assert (swamp["formulas"], road["formulas"]) == (["1d6", "2d6"], ["1d6"])
    found = [results(each)["Encounter"] for each in (unrolled, swamp, road, after)]
    assert found == ["–", "Rare", "Common", "–"]


def test_an_input_holds_the_value_of_the_turn_before(write):
    rules = """
    inputs:
      die: {values: d6}
      last: {values: 0..6, previous: die}
    rules: {pair: last * 10 + die}
    """
    reports = World(write(rules)).play(*({"totals": [total]} for total in (3, 5, 1)))
    assert [results(each)["Pair"] for each in reports] == ["3", "35", "51"]


def test_an_input_that_counts_days_moves_on_after_each_whole_day(write):
    rules = """
    inputs: {date: {values: 1..2, counts: days}}
    rules: {moon: date * 10}
    turn: {per_day: 2}
    """
    reports = World(write(rules)).play(*[{}] * 5)
    assert [results(each)["Moon"] for each in reports] == ["10", "10", "20", "20", "10"]


def test_a_turn_follows_links_depth_first_and_holds_no_other_table(write):
    world = World(
        write("""
        tables:
          shore:
            links: Then
            rows: |
              | d2 | Shore | Then         |
              | 1  | Sand  |              |
              | 2  | Hulk  | hold, lodger |
          hold:
            links: Then
            rows: |
              | d4  | Hold  | Effect      | Ruling | Then |
              | 1-4 | Casks | 1d6 are dry | full   | cask |
          cask: |
            | d6  | Cask |
            | 1-6 | Tar  |
          lodger: |
            | d8  | Lodger |
            | 1-7 | Crab   |
            | 8   | Ghost  |
          stars: |
            | d2  | Stars  |
            | 1-2 | Plough |
        rulings: {full: Casks are full.}
        turn: {roll: shore}
        """)
    )
    sand, hulk, chosen = world.play(
        {"totals": [1]}, {"totals": [2, 3, 5, 8]}, {"tick": {"Shore": False}}
    )
    assert (sand["formulas"], chosen["formulas"]) == (["1d2"], [])
    assert hulk["formulas"] == ["1d2", "1d4", "1d6", "1d8"]
    assert lines(hulk)[1:7] == [
        "Shore: Hulk (d2: 2)",
        "Hold: Casks (d4: 3)",
        "Effect: 1d6 are dry",
        "Ruling: Casks are full.",
        "Cask: Tar (d6: 5)",
        "Lodger: Ghost (d8: 8)",
    ]
    assert "Plough" not in world.commands["travel"]


def test_links_that_fan_out_stop_after_a_hundred_rolls(write):
    def table(name, links):
        rows = f"| d2 | Find | Then |\n| 1-2 | Chest | {', '.join(links)} |"
        return {name: {"links": "Then", "rows": rows}}

    coins = [f"coin{number}" for number in range(101)]
    tables = table("hoard", coins)
    for coin in coins:
        tables |= table(coin, [])
    world = World(write(f"tables: {json.dumps(tables)}\nturn: {{roll: hoard}}"))
    (report,) = world.play({"totals": [1] * 101})
    assert "Roll on Coin100" in lines(report)


def test_a_turn_moves_a_flower_that_chooses_no_input(write):
    hexes = ", ".join(f"Wave {number}" for number in range(1, 20))
    world = World(write(f"flowers:\n  sea:\n    hexes: [{hexes}]"))
    moved, own, stayed, placed = world.play(
        {"totals": [12]},
        {"macro": "flower-sea", "dismiss": True},
        {"tick": {"Sea": False}},
        {"choose": {"Sea": "5: Wave 5"}, "totals": [12]},
    )
    assert (moved["shown"], moved["ticked"]) == ({"Sea": "10: Wave 10"}, {"Sea": True})
    assert lines(moved)[1] == "Sea: Wave 15 (2d6: 12, N → Hex 15)"
    assert own["shown"] == {"Hex": "15: Wave 15"}
    assert lines(stayed)[1] == "Sea: Wave 15 (Hex 15)"
    assert lines(placed)[1] == "Sea: Wave 10 (2d6: 12, N → Hex 10)"
