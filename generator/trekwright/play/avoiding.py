"""What a route is told to keep out of."""

from collections.abc import Iterable
from typing import NamedTuple

from ..base.markup import id_key, name_key, plain
from ..base.problems import Mistake, quoted, suggestion
from ..model.maps import Map
from ..model.turn import Trip
from ..values.hexes import Address, read_address
from ..values.kinds import Row, Value


class Avoided(NamedTuple):
    hexes: set[Address]
    terrains: set[Value]
    paths: set[str]


def read_avoided(region: Map, trip: Trip, written: Iterable[str]) -> Avoided:
    """Each is a terrain or its tag, a kind of path, a place or a hex."""
    avoided = Avoided(set(), set(), set())
    places = {name_key(site.name) for site in region.places}
    for each in written:
        key = name_key(each)
        terrains = {
            value
            for value, label in trip.legs.options
            if key in (value.names | value.tags if isinstance(value, Row) else [name_key(label)])
        }
        paths = {path.kind for path in region.paths if path.kind == id_key(each)}
        avoided.terrains.update(terrains)
        avoided.paths.update(paths)
        if terrains or paths:
            continue
        if key not in places and read_address(each) is None:
            names = [option.label for option in trip.legs.options]
            names += [*(path.kind for path in region.paths), *(x.name for x in region.places)]
            advice = suggestion(each, map(plain, names))
            raise Mistake(f"{quoted(each)} is not a terrain, a path, a place or a hex. {advice}")
        avoided.hexes.add(region.find(each))
    avoided.hexes.update(at for at, own in region.hexes.items() if own.terrain in avoided.terrains)
    return avoided
