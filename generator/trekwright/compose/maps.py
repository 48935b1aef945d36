"""What a map prints: its drawing, its hex key and its chart of times."""

from ..base.markup import name_key, plain
from ..document import document as doc
from ..document import maps as doc_maps
from ..model.maps import Ground, Map
from ..model.ruleset import Ruleset
from ..values.hexes import HEX_UNITS
from ..values.kinds import NA, Row
from ..values.showing import show
from .marks import Marks
from .secrecy import Secrecy


def drawn_map(ruleset: Ruleset, region: Map) -> doc_maps.RegionMap:
    assert ruleset.trip
    trip, words = ruleset.trip, ruleset.words
    order = {option.value: at for at, option in enumerate(trip.legs.options)}
    grounds = sorted(
        dict.fromkeys(region.hexes.values()), key=lambda each: order.get(each.terrain, len(order))
    )
    terrains: dict[doc_maps.Terrain, int] = {}
    positions = {x: terrains.setdefault(_terrain(x, words), len(terrains)) for x in grounds}
    unit = plain(trip.unit)
    return doc_maps.RegionMap(
        id=region.id,
        title=region.title,
        place=region.place,
        note=region.note,
        layout=region.layout,
        terrains=tuple(terrains),
        hexes={address: positions[ground] for address, ground in region.hexes.items()},
        sites=tuple(doc_maps.Site(*site) for site in region.sites),
        paths=tuple(
            doc_maps.Path(path.kind, tuple(line.hexes for line in path.lines))
            for path in region.paths
        ),
        scale=region.scale,
        unit=unit,
        scale_in_words=f"{words['one_hex']} = {show(region.scale)} {trip.unit}".rstrip()
        if region.scale != 1 or name_key(unit) not in HEX_UNITS
        else "",
        boxes=len(trip.borders.marks.options) - 1 if trip.borders else 0,
        boxes_title=trip.borders.marks.title if trip.borders else "",
        start=region.start,
    )


def shared_map(
    ruleset: Ruleset, region: Map, drawn: doc_maps.RegionMap, key: doc.Table | None
) -> doc.SharedMap | None:
    """None if the players may see nothing of it."""
    secrecy = Secrecy(ruleset, players=True)
    if secrecy.hides(region) or not (seen := secrecy.seen(region)).hexes:
        return None
    return doc.SharedMap(drawn, drawn_map(ruleset, seen), key)


def _terrain(ground: Ground, words: dict[str, str]) -> doc_maps.Terrain:
    if ground.terrain is NA:
        return doc_maps.Terrain(ground.name or words["impassable"], is_closed=True)
    row = ground.terrain
    if not isinstance(row, Row) or row.family.secret:
        return doc_maps.Terrain(ground.name)
    return doc_maps.Terrain(ground.name, tuple(sorted(row.names - {row.key} | row.tags)))


def hex_key(ruleset: Ruleset, marks: Marks, region: Map) -> doc.Table | None:
    """A row for each place, and for each other hex that has something said of it."""
    words = ruleset.words
    sites = [site for site in region.sites if site.name or site.key]
    if not sites:
        return None
    grounds = [region.hexes[site.hex] for site in sites]
    columns: list[tuple[doc.Column, list[str]]] = [
        (doc.Column(words["hex"], "name"), [str(site.hex) for site in sites]),
        (doc.Column(words["place"], "text"), [site.name for site in sites]),
        (doc.Column(words["terrain"], "text"), [_terrain(each, words).name for each in grounds]),
    ]
    for key, each in ruleset.inputs.items():
        values = [dict(ground.inputs).get(key) for ground in grounds]
        named = [v if v is not None and marks.secrecy.may_name(each, v) else None for v in values]
        texts = ["" if v is None else marks.worded(each.option(v).label, v) for v in named]
        columns.append((doc.Column(each.title, "text"), texts))
    secrets = [words["yes"] if site.is_secret else "" for site in sites]
    columns.append((doc.Column(words["secret"], "text"), secrets))
    columns.append((doc.Column(words["key"], "text"), [site.key for site in sites]))
    columns = [(column, texts) for column, texts in columns if any(texts)]
    lines = zip(*(texts for _, texts in columns), strict=True)
    return doc.Table(
        id=f"{region.id}-key",
        title=f"{region.title}: {words['hex_key']}",
        place=region.place,
        columns=tuple(column for column, _ in columns),
        rows=tuple(doc.Row(tuple(map(doc.Cell, line))) for line in lines),
        name_columns=1,
    )
