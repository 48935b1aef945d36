"""A route in words."""

import math
from collections.abc import Sequence
from itertools import groupby

from ..base.markup import plain
from ..engine.travel.map_steps import StepKind
from ..model.maps import Map
from ..values.hexes import Address
from ..values.showing import show

_COMPASS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)


def hex_in_words(region: Map, address: Address) -> str:
    name = next((site.name for site in region.places if site.hex == address), "")
    return f"{plain(name)} ({address})" if name else str(address)


def heading(region: Map, stops: Sequence[Address], steps: int, unit: str) -> str:
    distance = _hexes(steps)
    if region.scale != 1 and unit:
        distance += f", or {show(steps * region.scale)} {plain(unit)}"
    return f"{' to '.join(hex_in_words(region, stop) for stop in stops)}: {distance}"


def _hexes(count: int) -> str:
    return f"{count} {'hex' if count == 1 else 'hexes'}"


def directions(region: Map, hexes: Sequence[Address], kinds: Sequence[StepKind]) -> list[str]:
    """A line for each stretch of one path, or of one terrain."""
    lines, at = [], 0
    for ground, run in groupby(map(_ground, kinds)):
        count = len(list(run))
        start, end = hexes[at], hexes[at + count]
        distance = f"{_hexes(count)} {_bearing(region, start, end)}"
        lines.append(f"{distance} {ground}, to {hex_in_words(region, end)}")
        at += count
    return lines


def _ground(kind: StepKind) -> str:
    return f"along the {kind.path}" if kind.path else f"through {plain(show(kind.terrain))}"


def _bearing(region: Map, start: Address, end: Address) -> str:
    (x, y), (to_x, to_y) = region.layout.centre(start), region.layout.centre(end)
    return _COMPASS[round(math.atan2(to_y - y, to_x - x) / math.tau * 8) % 8]
