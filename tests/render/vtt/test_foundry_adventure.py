"""The Adventure: Scenes whose grids lie on their pictures, and pins that open the hex key."""

import io
import json
import math
import random
import re
from collections import defaultdict
from itertools import product

import pytest
from PIL import Image

from render.vtt import foundry_grid
from render.vtt.macro_world import loaded
from render.vtt.modules import installed, node
from render.vtt.test_foundry import commands
from render.vtt.test_foundry_module import HOSTILE, elements, without, words_of
from trekwright.render.vtt.foundry_adventure import adventure

GAME = {
    "tables": {"ground": "| Ground | Hours |\n| Grass | 2 |\n| Forest | 3 |\n| Desert | 4 |"},
    "turn": {"hours": 8},
    "trip": {"legs": "ground", "unit": "miles", "hours": "ground.hours"},
}
# Which way 0201 (with flat tops) or 0102 (with pointy ones) lies from 0101, by the manual.
LAYOUTS = {"columns": (1, 1), "columns-up": (1, -1), "rows": (1, 1), "rows-left": (-1, 1)}
CORNERS = [(1, 1), (2, 1), (0, 4), (-3, 98)]


def ruleset(write, name="rules.yaml", **maps):
    keys = GAME | {"maps": {key: {"scale": 2.5, **each} for key, each in maps.items()}}
    return write(
        "\n".join(f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in keys.items()),
        name,
    )


def table(header, rows):
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in [header.split(), *rows])


def made(path, **edition):
    (found,), files = adventure(loaded(path, **edition)[1])
    return found, files


def pages_by_pin(found, scene):
    pages = {(j["_id"], page["_id"]): page for j in found["journal"] for page in j["pages"]}
    return [(pin, pages[pin["entryId"], pin["pageId"]]) for pin in scene["notes"]]


@pytest.mark.parametrize(("layout", "first"), list(product(LAYOUTS, CORNERS)))
def test_foundrys_grid_lies_on_the_hexes_of_the_picture(write, tab, layout, first):
    chance = random.Random(str(first))
    hexes = list(product(range(first[0], first[0] + 5), range(first[1], first[1] + 4)))
    terrains = {each: chance.choice(["Grass", "Forest", "Desert"]) for each in hexes}
    rows = [(f"{c}.{r:02}", terrains[c, r], "Start" * ((c, r) == first)) for c, r in hexes]
    found, files = made(
        ruleset(write, m={"layout": layout, "rows": table("Hex Terrain Key", rows)})
    )
    (scene,), (picture,) = found["scenes"], files.values()
    grid, size = scene["grid"], {side: scene[side] for side in ("width", "height")}
    assert (scene["padding"], grid["distance"], grid["units"]) == (0, 2.5, "miles")
    tab.set_viewport_size(size)
    tab.set_content(
        f"<style>svg {{position: fixed; inset: 0; width: 100%; height: 100%}}</style>"
        f"{picture.decode()}"
    )
    pixels = Image.open(io.BytesIO(tab.screenshot())).convert("RGB")

    (pin,) = scene["notes"]
    top, left = foundry_grid.offset_at(scene, (pin["x"], pin["y"]))
    assert math.dist((pin["x"], pin["y"]), foundry_grid.centre(grid, top, left)) < 1
    colours = defaultdict(set)
    for (column, row), terrain in terrains.items():
        offset = top + row - first[1], left + column - first[0]
        x, y = foundry_grid.centre(grid, *offset)
        for a, b in foundry_grid.corners(grid, *offset):
            # Five pixels inside each corner, so a picture that is further out shows.
            colours[terrain].add(pixels.getpixel((int(a + (x - a) / 11), int(b + (y - b) / 11))))
    assert [len(each) for each in colours.values()] == [1, 1, 1]
    assert len(set.union(*colours.values())) == 3


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_lies_as_the_manual_says(write, layout):
    other = "0201" if "columns" in layout else "0102"
    rows = table("Hex Terrain Place", [("0101", "Grass", "A"), (other, "Grass", "B")])
    a, b = made(ruleset(write, m={"layout": layout, "rows": rows}))[0]["scenes"][0]["notes"]
    across, down = (87, 50) if "columns" in layout else (50, 87)
    wanted = across * LAYOUTS[layout][0], down * LAYOUTS[layout][1]
    assert (b["x"] - a["x"], b["y"] - a["y"]) == pytest.approx(wanted, abs=1)


def test_foundrys_tool_reads_it_back_and_every_field_is_one_that_foundry_has(tmp_path):
    module, declared = installed("otterdale", tmp_path), node("read_schemas.mjs")
    (found,) = module.documents("adventures")
    assert without(found, "_key") == made("otterdale")[0]
    pack = module.manifest["packs"][-1]
    assert (pack["type"], pack["ownership"]["PLAYER"]) == ("Adventure", "NONE")
    (scene,), (entry,) = found["scenes"], found["journal"]
    kinds = {
        "adventure": [without(found, "_key")],
        "scene": [scene],
        "grid": [scene["grid"]],
        "note": scene["notes"],
        "journal-entry": [entry],
        "journal-entry-page": entry["pages"],
    }
    for kind, documents in kinds.items():
        for each in documents:
            assert set(each) <= set(declared[kind])
            assert kind == "grid" or re.fullmatch("[A-Za-z0-9]{16}", each["_id"])
            assert ("_stats" in each) == ("_stats" in declared[kind])
    html = "".join(page["text"]["content"] for page in entry["pages"])
    assert {tag for tag, _ in elements(html)} <= set(declared["tags"])
    assert (module.folder.parents[1] / scene["background"]["src"]).is_file()
    pinned = {pin["text"]: page for pin, page in pages_by_pin(found, scene)}
    assert len(pinned) == 13 and all(name == page["name"] for name, page in pinned.items())
    assert words_of(pinned["Saltby"]["text"]["content"].replace("</p><p>", "\n")) == (
        "Hex: 1008 · Terrain: Grassland · Region: Dale\n"
        "Salt pans and a toll gate. The reeve takes bribes."
    )


def test_players_see_the_players_map_and_no_pin_or_page():
    (whole, pictures), (open_only, open_pictures) = (
        made("otterdale", players=players) for players in (False, True)
    )
    assert pictures == open_pictures
    (picture,) = pictures.values()
    assert b"Saltby" in picture and b"Wyvern" not in picture
    assert whole["journal"][0]["ownership"] == {"default": 0}
    assert not any("ownership" in page for page in whole["journal"][0]["pages"])
    for secret in ("Wyvern", "bribes"):
        assert secret in json.dumps(whole) and secret not in json.dumps(open_only)


def test_only_an_open_map_gets_a_scene(write, tmp_path):
    hidden, plain = {"painted": "Grass Forest", "secret": True}, {"painted": "Grass Desert"}
    assert "adventures" not in installed(ruleset(write, vault=hidden), tmp_path).packs
    found, _ = made(ruleset(write, vault=hidden, moor=plain))
    assert [(s["name"], s["notes"]) for s in found["scenes"]] == [("Moor", [])]
    assert found["journal"] == []


def test_every_row_of_the_key_has_its_own_pin_in_its_hex_and_text_stays_text(write):
    rows = [
        ("0101", "Grass", "Well", ""),
        ("0201", "Grass", "Well", ""),
        ("0201", "", "Well", "Dry"),
        ("0201", "", HOSTILE, f"1d6 rats {HOSTILE}"),
        ("0301", "Forest", "", "Bones"),
    ]
    found, _ = made(ruleset(write, m={"rows": table("Hex Terrain Place Key", rows)}))
    (scene,) = found["scenes"]
    pinned = pages_by_pin(found, scene)
    for distinct in (lambda p: p["_id"], lambda p: p["pageId"], lambda p: (p["x"], p["y"])):
        assert len({distinct(pin) for pin, _ in pinned}) == len(pinned)
    places = [
        (pin["text"].replace("\u2060", ""), foundry_grid.offset_at(scene, (pin["x"], pin["y"]))[1])
        for pin, _ in pinned
    ]
    assert places[0] == ("Well", 1) and places[-3:] == [("Well", 2), (HOSTILE, 2), ("0301", 3)]
    html = pinned[-2][1]["text"]["content"]
    assert HOSTILE in words_of(html) and "b" not in {tag for tag, _ in elements(html)}
    assert [each.partition("]]")[0] for each in commands(html)] == ["[[/r 1d6"]


def test_ids_outlast_a_new_title_a_larger_map_and_a_place_that_moves(write):
    def ids(title, rows):
        path = ruleset(write, m={"title": title, "rows": table("Hex Terrain Place", rows)})
        return set(re.findall(r'"_id": "(\w+)"', json.dumps(made(path)[0])))

    before = ids("Old", [("0202", "Grass", "Mill")])
    after = ids("New", [("0101", "Grass", "Ford"), ("0201", "Forest", "Mill")])
    assert len(before) == 5 and before < after and len(after) == 7


def test_a_wide_maps_picture_fits_in_a_texture(write):
    found, files = made(ruleset(write, m={"painted": "Grass " * 400}))
    (scene,), (picture,) = found["scenes"], files.values()
    width, height = map(float, re.search(rb'width="(.*?)px" height="(.*?)px"', picture).groups())
    assert width == 8192 < scene["width"]
    assert width / height == pytest.approx(scene["width"] / scene["height"], rel=1e-3)
