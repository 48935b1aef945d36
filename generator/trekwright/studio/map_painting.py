"""Painting on a map. Each stroke gives the whole map again, as `painted_file.py` writes it."""

from dataclasses import replace
from itertools import groupby

from ..authoring.map_proposal import inputs_along, proposed_scale, usual_terrain
from ..base.markup import id_key, plain
from ..base.problems import Mistake, Problems
from ..loading.context import line_of
from ..loading.load import load_ruleset, load_spec
from ..model.maps import Ground, Path, PathLine, Site
from ..values.hexes import Address, read_address
from ..values.kinds import NA, Text
from .map_view import loaded_map
from .painted_file import csv_text, file_for, written
from .project import RULESET, Json


def what_painting_changes(map_id: str) -> list[str]:
    """What a GM should be told before the first stroke, if anything."""
    _, region = loaded_map(map_id)
    specs = {id_key(label.text): spec for label, spec in load_spec(RULESET, Problems()).maps}
    if (file := line_of(specs[region.key].file)) in ("", file_for(map_id)):
        return []
    changes = [f"The studio paints on a copy, so later changes to {file} will not show."]
    if region.secret_hexes or any(line.is_secret for path in region.paths for line in path.lines):
        changes.append("In the copy, players see the hexes and paths that are now GM-only.")
    return changes


def new_map(map_id: str, columns: int, rows: int) -> Json:
    if not (trip := load_ruleset(RULESET, Problems()).trip):
        raise Mistake("a map needs a trip, which says how long each terrain takes to cross.")
    terrain, file = plain(usual_terrain(trip.legs).label), file_for(map_id)
    hexes = (Address(column + 1, row + 1) for column in range(columns) for row in range(rows))
    table = csv_text([["Hex", "Terrain"], *([str(at), terrain] for at in hexes)])
    return {"file": file, "table": table, "keys": {"file": file, "scale": proposed_scale(trip)}}


def paint_terrain(map_id: str, hexes: list[str], terrain: str | None, is_closed: bool) -> Json:
    """With no terrain, the hexes leave the map."""
    ruleset, region = loaded_map(map_id)
    assert ruleset.trip
    grounds = dict(region.hexes)
    for at in _addresses(hexes):
        old = grounds.pop(at, None)
        if terrain is not None:
            value = NA if is_closed else ruleset.trip.legs.accept(Text(terrain))
            grounds[at] = Ground(value, terrain, old.inputs if old else ())
    if not grounds:
        raise Mistake("a map needs at least one hex.")
    return written(ruleset, replace(region, hexes=dict(sorted(grounds.items()))))


def paint_input(map_id: str, hexes: list[str], name: str, value: str | None) -> Json:
    ruleset, region = loaded_map(map_id)
    variable, grounds = ruleset.variable(name), dict(region.hexes)
    own = () if value is None else ((variable.key, variable.accept(Text(value))),)
    for at in grounds.keys() & _addresses(hexes):
        others = tuple(each for each in grounds[at].inputs if each[0] != variable.key)
        grounds[at] = grounds[at]._replace(inputs=others + own)
    return written(ruleset, replace(region, hexes=grounds))


def draw_path(map_id: str, hexes: list[str], kind: str) -> Json:
    """A new kind of path gets the inputs that `import` would propose for it."""
    ruleset, region = loaded_map(map_id)
    assert ruleset.trip
    line, kind = tuple(region.layout.line(_addresses(hexes))), id_key(kind)
    paths = {path.kind: path for path in region.paths}
    old = paths.get(kind) or Path(kind, (), inputs_along(ruleset, ruleset.trip, kind))
    lines = list(old.lines)
    if lines and lines[-1].hexes[-1] == line[0]:
        line = lines.pop().hexes + line[1:]
    paths[kind] = old._replace(lines=(*lines, PathLine(line)))
    return written(ruleset, replace(region, paths=list(paths.values())))


def erase_paths(map_id: str, hexes: list[str], kind: str) -> Json:
    ruleset, region = loaded_map(map_id)
    erased = set(_addresses(hexes))

    def remaining(path: Path) -> Path:
        runs = (
            tuple(run)
            for line in path.lines
            for is_erased, run in groupby(line.hexes, erased.__contains__)
            if not is_erased
        )
        return path._replace(lines=tuple(PathLine(run) for run in runs if len(run) > 1))

    paths = [remaining(path) if path.kind == id_key(kind) else path for path in region.paths]
    return written(ruleset, replace(region, paths=paths))


def set_places(map_id: str, address: str, places: list[Json]) -> Json:
    """These take the place of all that is in the hex."""
    ruleset, region = loaded_map(map_id)
    (at,) = _addresses([address])
    own = [Site(at, each["name"], each["kind"], each["key"], each["isSecret"]) for each in places]
    others = [site for site in region.sites if site.hex != at]
    return written(ruleset, replace(region, sites=[*others, *own]))


def _addresses(hexes: list[str]) -> list[Address]:
    return [address for each in hexes if (address := read_address(each)) is not None]
