"""A map for the page to show, and to point at."""

from collections.abc import Sequence

from ..base.markup import id_key, plain
from ..base.problems import Mistake, Problems
from ..compose.maps import drawn_map
from ..document.maps import Terrain
from ..loading.load import load_ruleset
from ..map_files.drawn import LANDMARKS
from ..model.maps import Map
from ..model.ruleset import Ruleset
from ..render.maps.drawing import MapArtist, Options
from ..render.maps.looks import looks_of
from ..render.maps.pen import UNIT
from ..render.maps.window import Window, centre_of, corners_of
from ..values.showing import show
from .project import RULESET, Json

_HEX_SIZE, _TEXT_SIZE = 56, 12


def loaded_map(map_id: str) -> tuple[Ruleset, Map]:
    """A mistake elsewhere in the ruleset does not keep a map from being painted."""
    ruleset = load_ruleset(RULESET, problems := Problems())
    if region := ruleset.maps.get(id_key(map_id)):
        return ruleset, region
    problems.raise_if_any()
    raise Mistake("this map is no longer in the project.")


def view(map_id: str) -> Json:
    """Lengths are in the picture's own units. Around the map is a ring of empty cells."""
    ruleset, region = loaded_map(map_id)
    assert ruleset.trip
    drawn = drawn_map(ruleset, region)
    options = Options(_HEX_SIZE, text_size=_TEXT_SIZE, is_file=True)
    drawing = MapArtist(drawn, ruleset.words).draw(options)
    inner = Window.around(region.hexes)
    outer = Window(*(range(each.start - (each.start != 0), each.stop + 1) for each in inner))
    centres = ((at, centre_of(region.layout, at)) for at in outer.addresses())
    cells = [
        {
            "hex": str(at),
            **at._asdict(),
            "x": round(x),
            "y": round(y),
            "terrain": drawn.hexes.get(at),
        }
        for at, (x, y) in centres
    ]
    held: dict[str, dict[str, str]] = {}
    for at, ground in region.hexes.items():
        for key, value in ground.inputs:
            held.setdefault(ruleset.inputs[key].id, {})[str(at)] = plain(show(value))
    return {
        "picture": drawing.svg("px"),
        "pictureBounds": drawing.bounds,
        "bounds": outer.bounds(region.layout),
        "pixelsInAUnit": _HEX_SIZE / UNIT,
        "corners": corners_of(region.layout),
        "cells": cells,
        "terrains": [{"name": plain(x.name), "isClosed": x.is_closed} for x in drawn.terrains],
        "colours": _colours([Terrain(each.label) for each in ruleset.trip.legs.options])
        | _colours(drawn.terrains),
        "held": held,
        "places": [
            {"hex": str(at), "name": name, "kind": kind, "key": key, "isSecret": is_secret}
            for at, name, kind, key, is_secret in region.sites
        ],
        "kinds": LANDMARKS,
        "paths": [path.kind for path in region.paths],
        "start": region.start and str(region.start),
        "unit": plain(ruleset.trip.unit),
    }


def _colours(terrains: Sequence[Terrain]) -> dict[str, str]:
    looks = zip(terrains, looks_of(terrains), strict=True)
    return {plain(terrain.name): look.colour for terrain, look in looks}
