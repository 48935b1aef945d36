"""Whatever is typed gives a result or a located message. FUZZ_ROUNDS=20000 searches for longer."""

import json
import os
import random
import re
import zipfile
from pathlib import Path

import pytest

import trekwright
from map_files.worldographer_files import feature, packed, wxx
from map_files.worldographer_files import path as wxx_path

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "150"))
DATA = Path(__file__).parents[1] / "data"
ODD = [*"\t\0\u00a0\u200b\u2028²½٣é×−–…\"'`\\|:;,.*_#<>=%+-/()[]{} ", "9" * 30, "9" * 5000, "N.A."]
NUMBERS = ["0", "1", "2", "3", "6", "00", "12", "66", "100", "0.5", "1/0", "-1", "50%"]
FORMULA = [
    *NUMBERS,
    *"+ - * / ^ = <> < >= and or not is yes no na ( ( ) ) , [ ] . 'Bog' 'open' ''".split(),  # noqa: SIM905
    *"terrain terrain.pace weather weather_pace speed party terrain[ speed(party=".split(),  # noqa: SIM905
    *map("{}(".format, ["if", "ifna", "min", "clamp", "mround", "floor", "step", "abs"]),
    *("chance(", "average(", "rolled(weather,"),
]
DICE = [*NUMBERS, *NUMBERS, *"dddD+-×x*%", "kh", "kl", "d6", "d66", "d%", "dF"]
RANGE = [*NUMBERS, *NUMBERS, "-", "–", "..", "+", " to ", " or less", " step ", "<", ">=", ", "]
LINE = [*DICE, *RANGE, "\n", "\n\n", "|", "|---|", "\t", ",", ";", "## ", "Rain", "Result", '"']


def babble(dice, pieces):
    pool = [pieces] * 6 + [ODD]
    return "".join(
        dice.choice(dice.choice(pool)) + dice.choice(["", "", " "])
        for _ in range(dice.choice([1, 2, 3, 3, 4, 5, 7, 12]))
    )


def mangled(dice, text, pieces):
    """A few slips of the kinds that editing makes: to a word, a line or the end."""
    for _ in range(dice.choice([1, 1, 2, 4])):
        parts = re.split(dice.choice([r"(\w+)", r"(\w+)", r"(?<=\n)", r"([|,;\t\n])"]), text)
        at, other = dice.randrange(len(parts)), dice.choice(parts)
        parts[at] = dice.choice(["", other, other, parts[at] * 2, babble(dice, pieces)])
        text = "".join(parts[: at + 1] if dice.random() < 0.03 else parts)
    return text


def is_read(path, text):
    path.write_text(text, "utf-8")
    try:
        ruleset = trekwright.load(path)
        ruleset.lookup()
    except trekwright.TrekwrightError as error:
        assert all(each.file == str(path) and each.message for each in error.problems), text
        assert path.suffix in (".json", ".db") or all(each.line for each in error.problems), text
        return False
    except Exception as error:
        raise AssertionError(f"{error!r} from {text!r}") from error
    return True


def quoted(text):
    return json.dumps(text, ensure_ascii=False)


MOOR = (DATA / "moor.yaml").read_text("utf-8")
ROLLED = "format: 1\ntables:\n  t: |\n    | d2+70 | R |\n    | 71-72 | a |\n"
MATCHED = """format: 1
inputs: {a: 0..100}
rules: {b: t.b}
tables:
  t:
    match: a
    rows: |
      | A | B |
"""
PLACES = {
    "formulas": (FORMULA, lambda text: MOOR.replace("rules:", f"rules:\n  f: {quoted(text)}")),
    "dice": (DICE, lambda text: f"format: 1\ntables:\n  t: |\n    | {text} | R |\n    | 1+ | a |"),
    "rows": (RANGE, lambda text: f"{ROLLED}    | {text} | b |"),
    "matches": (RANGE, lambda text: f"{MATCHED}      | {text} | 1 |\n      | otherwise | 2 |"),
    "values": (RANGE + DICE, lambda text: f"format: 1\ninputs:\n  a: {{values: {quoted(text)}}}"),
}


@pytest.mark.parametrize("place", PLACES)
def test_babble_in_a_ruleset(tmp_path, place):
    (pieces, ruleset), dice = PLACES[place], random.Random(place)
    texts = (ruleset(babble(dice, pieces)) for _ in range(ROUNDS))
    assert {is_read(tmp_path / "a.yaml", text) for text in texts} == {True, False}


@pytest.mark.parametrize("name", ["moor.yaml", "looks.yaml"])
def test_mangled_rulesets(tmp_path, name):
    dice, whole = random.Random(name), (DATA / name).read_text("utf-8")
    texts = (mangled(dice, whole, FORMULA + RANGE) for _ in range(ROUNDS))
    assert {is_read(tmp_path / name, text) for text in texts} == {True, False}


TABLE_FILES = {
    "grid.md": "# Fen\n#a #b\n+----+----+-----+\n| Sky |\n+====+====+=====+\n| d2 | d6 | Sky |\n"
    "+----+----+-----+\n| 1 | 1-4 | Rain |\n| | | and fog |\n+----+----+-----+\n"
    "| 2 | 5-6 | Sun |\n+----+----+-----+\n\n| | |\n|-|-|\n| Axe (d8) | 5 |\n| Rope | 1 |\n",
    "lists.txt": 'd2 Jobs\n# By day\n"Theft",\n"Arson",\n# Beasts\nwolf^3\nbear^1\n// elk\n',
    "a.csv": "Weather\n\n2d6;Sky;;d4;Wind\n2-6;Rain;;1-3;Calm\n7;Fog;;4;Gale\n8+;Sun;;;\n",
    "b.csv": "Weight,Beast,Spring,Winter\n3,Wolf,1-2,01-Mar\n1,Bear,3-6,4-6\n",
    "a.md": "## Sky\n| d66 | Sky | d66 | Sky |\n|:-|-|-|-|\n| 11-26 | Rain | 41-56 | Sun |\n"
    "| 31-36 | *Fog* | 61-66 | Hail |\n\n## Finds\n1. Rope\n2. Coin\n",
    "b.md": "# Loot\nRoll 1d6 and add your luck.\n\n| | Coins ||\n| d6+ | CP | GP |\n|-|-|-|\n"
    "| 2-4 | 1d6 | - |\n| **Deep** | |\n| 5 oder mehr | ^| 2 |\n\n| d2 | d4 | X |\n|-|-|-|\n"
    "| 1 | - | a |\n| 2 | 1-3 | b |\n| | 4 | c |\n\n| d4 | 1 | 2-4 |\n|-|-|-|\n| Mood | a | b |\n\n"
    "## Rumours (d4)\n- **1-2** Wolves\n  - or dogs\n- **3-4** Rain\n",
    "c.csv": "Land,From,To,Beast\nFen,1,4,Eel\nFen,5,6,Elk\nMoor,1,2,Hare\nMoor,3,6,Fox\n\n"
    "Dogs,Boats\nRex,Ark\nFly,Tub\nTip,\n\nSky,Wet season,Dry season\nRain,6,1\nSun,1,6\n",
    "d.csv": "Today,Fair,Rain\nFair,1-4,5-6\nRain,1-2,3-6\n",
    "a.txt": "Rumours (d100)\n01-50 A wolf was seen\nby the mill\n51-95 Rain\n96-00 Nothing\n\n"
    "d4 Finds 1 Rope 2 Coin 3-4 Bone\n",
    "a.json": '{"name": "Sky", "formula": "1d6", "description": "<p>a</p>", "results": [\n'
    '{"type": "text", "name": "Rain", "range": [1, 3], "weight": 1},\n'
    '{"type": 0, "text": "<b>Sun:</b> [[/r 1d4]]", "range": [4, 6]}]}',
    "links.md": "# Sky\n| dice: 1d2 | Sky | Then |\n|-|-|-|\n"
    "| 1 | `dice: 1d2[[links#^wind]]` | Sky |\n"
    "| 2 | Roll twice on Sky, `dice: [[#^wind]]\\|Force` [sky] | |\n^sky\n\n"
    "| Wind | Force |\n|-|-|\n| Calm | 0 |\n| Gale | 8 |\n\n^wind\n",
    "hex.txt": ";sky\n3,[1d6] <b>clouds</b> [with wind as w]\n"
    "1,[sky] [[wind] sky]\n\n;wind\n0,*a*\n",
    "own.csv": "trekwright table: sky\nacross: time\ncolumn dice: yes\nmodifier: 1\nlinks: yes\n"
    "d6,Day (d6),Night (d4)\n1-4,'=Sun \\[a],Owl\n5-6,[sky-night],\n",
    "a.db": '{"_id": "a", "name": "Sky", "formula": "1d6", "replacement": false, '
    '"results": [{"type": '
    '"pack", "text": "B", "documentCollection": "m.p", "documentId": "a", "range": [1, 2]}, '
    '{"text": "@UUID[RollTable.a]{Sky}", "range": [2, 2]}, {"text": "c", "range": [4, 6]}]}\n',
    "a.yml": "name: Sky\nformula: 1d4\nresults:\n  - name: Rain\n    range: [1, 3]\n"
    "  - type: document\n    documentUuid: RollTable.Sky\n    range:\n      - 3\n      - 4\n",
}


@pytest.mark.parametrize("name", TABLE_FILES)
def test_mangled_tables_and_pastes(tmp_path, name):
    dice = random.Random(name)
    texts = (mangled(dice, TABLE_FILES[name], LINE) for _ in range(ROUNDS))
    assert {is_read(tmp_path / name, text) for text in texts} == {True, False}


def test_damaged_modules(tmp_path):
    (tmp_path / "a.db").write_text(TABLE_FILES["a.db"], "utf-8")
    (module,) = trekwright.load(tmp_path / "a.db").build(tmp_path, formats=["foundry-module"])
    with zipfile.ZipFile(module) as archive:
        archive.extractall(tmp_path / "module")
    dice, outcomes = random.Random("module"), set()
    log = tmp_path / "module/packs/tables/000003.log"
    for source, file in ((module, module), (log.parent, log)):
        whole = file.read_bytes()
        for _ in range(ROUNDS):
            at = dice.randrange(len(whole))
            file.write_bytes(whole[:at] + dice.randbytes(1) + whole[at + dice.choice([1, 1, 9]) :])
            try:
                outcomes.add(bool(trekwright.load(source)))
            except trekwright.TrekwrightError:
                outcomes.add(False)
    assert outcomes == {True, False}


def test_a_lone_bar_under_a_table(tmp_path):
    assert is_read(tmp_path / "a.md", "| d2 | Sky |\n|-|-|\n| 1 | Rain |\n| 2 | Sun |\n\n|\n")


MAP_PIECES = [
    *NUMBERS,
    "0101",
    "-0101",
    "01.01",
    "9999.9999",
    "-",
    "\n",
    '"',
    "road",
    "1e99",
    "<p/>",
]
MAPS = {
    "a.txt": '0101 plains town "Ash"\n0102 swamp\n0201 plains "Tor"\n0101-0201 road\n',
    "a.map": "plains swamp .\nswamp plains plains\n",
    "a.csv": "Hex,Terrain,Place,Secret,Road\n0101,Plains,Ash,no,yes\n01.02,Swamp,Tor,,\n",
    "a.wxx": wxx(
        more=f"<features>{feature((150, 150), 'Ash')}</features>{wxx_path([(1, 1), (700, 500)])}"
    ),
}


@pytest.mark.parametrize("name", MAPS)
def test_slips_in_a_map(tmp_path, name):
    dice, outcomes = random.Random(name), set()
    (ruleset := tmp_path / "a.yaml").write_text(
        "format: 1\ninputs: {terrain: [Plains, Swamp], road: [no, yes]}\nturn: {hours: 8}\n"
        "trip: {legs: terrain, unit: hexes, hours: 2}\n"
        f"maps: {{a: {{file: {name}, legend: {{otherwise: Plains}}}}}}\n"
    )
    for _ in range(ROUNDS):
        text = mangled(dice, MAPS[name], MAP_PIECES)
        (tmp_path / name).write_bytes(packed(text) if name == "a.wxx" else text.encode())
        try:
            outcomes.add(bool(trekwright.load(ruleset)))
        except trekwright.TrekwrightError as error:
            outcomes.add(False)
            assert all(each.file and each.message for each in error.problems), text
        except Exception as error:
            raise AssertionError(f"{error!r} from {text!r}") from error
    assert True in outcomes
