"""The Python side of painting. The page's side is in test_map_and_use.py."""

import shutil

import pytest
import yaml

from map_files.worldographer_files import centre, feature, packed, path, wxx
from trekwright.base.assets import RULESETS
from trekwright.studio import map_painting
from trekwright.studio.map_view import loaded_map


def apply(folder, painted):
    """As the page does."""
    ruleset = yaml.load((folder / "ruleset.yaml").read_text("utf-8"), yaml.BaseLoader)
    keys = ruleset["maps"]["otterdale"] | painted["keys"]
    ruleset["maps"]["otterdale"] = {key: value for key, value in keys.items() if value is not None}
    (folder / "ruleset.yaml").write_text(yaml.dump(ruleset, sort_keys=False), "utf-8")
    (folder / painted["file"]).write_text(painted["table"], "utf-8")
    return facts()


def facts():
    region = loaded_map("otterdale")[1]
    hexes = {
        str(at): (each.name, [value.name for _, value in each.inputs])
        for at, each in region.hexes.items()
    }
    paths = {p.kind: (p.lines, [(key, own.name) for key, own in p.inputs]) for p in region.paths}
    return hexes, region.sites, paths, region.layout, region.start, region.secret_columns


@pytest.fixture
def folder(tmp_path, monkeypatch):
    shutil.copytree(RULESETS / "otterdale", tmp_path, dirs_exist_ok=True)
    (tmp_path / "otterdale.yaml").rename(tmp_path / "ruleset.yaml")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_a_stroke_changes_nothing_else(folder):
    hexes, *rest = facts()
    painted = map_painting.paint_terrain("otterdale", ["0506", "1301"], "Ruins", False)
    now, *rest_now = apply(folder, painted)
    assert now == hexes | {"0506": ("Ruins", ["Dale"]), "1301": ("Ruins", [])}
    assert rest_now == rest
    assert map_painting.what_painting_changes("otterdale") == []


def test_a_worldographer_map_keeps_its_layout_and_its_secret_places(folder):
    more = f"<features>{feature(centre(1, 1, 'ROWS'), '*Lair*', gm_only='true')}</features>"
    more += path([(150, 150), (900, 600)])
    (folder / "a.wxx").write_bytes(packed(wxx(4, 3, "ROWS", more=more)))
    (folder / "ruleset.yaml").write_text(
        "format: 1\nextends: tread\nmaps: {otterdale: {file: a.wxx, legend: {otherwise: Forest}}}"
    )
    before = facts()
    assert "a.wxx" in map_painting.what_painting_changes("otterdale")[0]
    assert apply(folder, map_painting.paint_terrain("otterdale", [], None, False)) == before


def test_erasing_cuts_a_path_in_two(folder):
    paths = apply(folder, map_painting.erase_paths("otterdale", ["0506"], "Road"))[2]
    lines = [[str(at) for at in line.hexes] for line in paths["road"][0]]
    assert len(lines) == 3
    assert not any("0506" in line for line in lines)


def test_regions_and_places(folder):
    hexes = apply(folder, map_painting.paint_input("otterdale", ["0101"], "region", "Fens"))[0]
    assert hexes["0101"] == ("Mountains", ["Fens"])
    place = {"name": "Top", "kind": "tower", "key": 'Say "hi", twice', "isSecret": True}
    sites = apply(folder, map_painting.set_places("otterdale", "0101", [place]))[1]
    assert sites[0][1:] == tuple(place.values())
