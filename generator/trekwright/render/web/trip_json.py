"""A trip and its maps, as the data that templates/web/types.js describes."""

from collections.abc import Callable
from typing import Any

from ...document.trip import PlayableMap, PlayableTrip, TripRule
from ...values.hexes import Address

Json = dict[str, Any]


def trip_json(trip: PlayableTrip, name: Callable[[str], Json]) -> Json:
    """`name` gives users' text as plain text and as HTML."""
    borders = trip.borders
    return {
        "unit": name(trip.unit),
        "timeUnit": name(trip.time_unit),
        "legs": trip.legs,
        "turnHours": _rule(trip.turn_hours),
        "hours": _rule(trip.hours),
        "delay": _rule(trip.delay),
        "totals": [
            {"id": x.id, "title": name(x.title), "unit": name(x.unit), "rule": _rule(x.rule)}
            for x in trip.totals
        ],
        "varying": [
            {
                "question": each.question,
                "rolledWith": each.rolled_with,
                "usual": each.usual,
                "diceStep": each.dice_step,
                "faces": dict(each.faces),
                "moves": each.moves,
            }
            for each in trip.varying
        ],
        "borders": borders
        and borders._asdict() | {"gain": _rule(borders.gain), "fade": _rule(borders.fade)},
        "maps": [_map(each, name) for each in trip.maps],
    }


def _rule(rule: TripRule | None) -> Json | None:
    return rule._asdict() if rule else None


def _map(region: PlayableMap, name: Callable[[str], Json]) -> Json:
    return {
        "id": region.id,
        "title": name(region.title),
        "layout": {"isPointy": region.layout.is_pointy, "shifted": region.layout.shifted},
        "scale": region.scale,
        "grounds": [
            {
                "name": name(each.name),
                "terrain": each.terrain,
                "inputs": each.inputs,
                "whenLeft": each.when_left,
                "besidePath": each.beside_path,
            }
            for each in region.grounds
        ],
        "runs": _runs(region.hexes),
        "paths": [path._asdict() for path in region.paths],
        "given": region.given,
        "places": [{"name": name(text), "hex": str(address)} for text, address in region.places],
        "start": region.start and str(region.start),
    }


def _runs(hexes: dict[Address, int]) -> list[list[int]]:
    """Each unbroken run down a column: its column, its first row, and then its grounds."""
    runs: list[list[int]] = []
    following = None
    for (column, row), ground in hexes.items():
        if (column, row) != following:
            runs.append([column, row])
        runs[-1].append(ground)
        following = (column, row + 1)
    return runs
