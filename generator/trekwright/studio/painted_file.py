"""A map as the studio keeps it: a table of every hex, and its paths among the ruleset's keys."""

import csv
import io
from collections import defaultdict

from ..base.markup import id_key, plain
from ..model.maps import Map, Site
from ..model.ruleset import Ruleset
from ..values.hexes import LAYOUTS, Address
from ..values.kinds import NA
from ..values.showing import show
from .project import Json


def file_for(map_id: str) -> str:
    return f"{id_key(map_id)}-painted.csv"


def written(ruleset: Ruleset, region: Map) -> Json:
    """The file, its table, and the map's keys that go with it. A key that is None is removed."""
    closed = sorted({plain(x.name) for x in region.hexes.values() if x.terrain is NA and x.name})
    layout = next(name for name, each in LAYOUTS.items() if each == region.layout)
    paths = {
        path.kind: {
            "given": {ruleset.inputs[key].id: plain(show(value)) for key, value in path.inputs},
            "along": ["-".join(map(str, line.hexes)) for line in path.lines if line.hexes[1:]],
        }
        for path in region.paths
        if path.lines
    }
    keys: Json = {
        "file": file_for(region.id),
        "painted": None,
        "rows": None,
        "layout": None if layout == "columns" else layout,
        "legend": dict.fromkeys(closed, NA.text),
        "paths": paths,
        "start": str(region.start) if region.start in region.hexes else None,
    }
    if region.secret_columns:
        keys["secret"] = sorted(region.secret_columns)
    return {"file": keys["file"], "table": _table(ruleset, region), "keys": keys}


def _table(ruleset: Ruleset, region: Map) -> str:
    held = {key for ground in region.hexes.values() for key, _ in ground.inputs}
    held |= region.secret_columns - {"place", "key"}
    inputs = {key: each.id for key, each in ruleset.inputs.items() if key in held}
    sites: dict[Address, list[Site]] = defaultdict(list)
    for site in region.sites:
        sites[site.hex].append(site)
    lines = [["Hex", "Terrain", *inputs.values(), "Place", "Symbol", "Key", "Secret"]]
    for at, ground in region.hexes.items():
        values = {key: plain(show(value)) for key, value in ground.inputs}
        own = [str(at), plain(ground.name) or NA.text, *(values.get(key, "") for key in inputs)]
        for site in sites[at] or [Site(at)]:
            lines.append([*own, site.name, site.kind, site.key, "yes" * site.is_secret])
    return csv_text(lines)


def csv_text(lines: list[list[str]]) -> str:
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows(lines)
    return file.getvalue()
