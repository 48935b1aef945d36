"""The symbols of places, and the rings that mark a secret and the start."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ...document.maps import Site
from ...values.hexes import Address, Layout, Point
from .pen import circle, path, path_data, read_outline
from .symbols import Inks, Symbol, data_file
from .window import Box, centre_of

_SPOTS = (
    ((0, 2, 1.9),),
    ((-15, 2, 1.25), (15, 2, 1.25)),
    ((0, -12, 1.1), (-15, 13, 1.1), (15, 13, 1.1)),
)
"""For a hex with one symbol, two, and three or more. The hex key lists every place."""
_RING = 13.0
"""Its radius, where a symbol's is 10."""


@cache
def _symbols_by_kind() -> dict[str, Symbol]:
    entries = data_file("places")["kind"]
    return {word: Symbol.of(entry) for entry in entries for word in entry["words"].split()}


def symbol_of(site: Site) -> Symbol:
    plain = data_file("places")["named" if site.name else "noted"]
    return _symbols_by_kind().get(site.kind) or Symbol.of(plain)


class Marker(NamedTuple):
    symbol: Symbol
    is_secret: bool = False
    is_start: bool = False

    def svg(self, scale: float, inks: Inks) -> str:
        """Around 0 0, with a rim of paper that sets it off from the terrain."""
        spots = [(0.0, 0.0, scale)]
        ring = path_data([circle(0, 0, _RING)], spots)
        parts = [path(path_data(read_outline(self.symbol.body), spots), "", inks.paper, 4 * scale)]
        if self.is_secret:
            dashes = f"{3.6 * scale:.2f} {2.23 * scale:.2f}"
            parts.append(path(ring, inks.paper, inks.accent, 1.2 * scale, dashes))
        if self.is_start:
            outer = path_data([circle(0, 0, _RING + 2 * self.is_secret)], spots)
            parts.append(path(outer, "" if self.is_secret else inks.paper, inks.accent, scale))
        ink = inks.accent if self.is_secret else inks.text
        return "".join(parts) + self.symbol.svg(spots, inks.paper, ink, 1.15 * scale)


class Pin(NamedTuple):
    """A marker on the map, with the sites that it stands for."""

    marker: Marker
    at: Point
    scale: float
    sites: Sequence[Site]

    @property
    def box(self) -> Box:
        has_ring = self.marker.is_secret or self.marker.is_start
        side = 2 * (_RING + 0.5 if has_ring else 10.5) * self.scale
        return Box.around(self.at, side, side)


def pins_of(
    sites: Iterable[Site], layout: Layout, start: Address | None, scale: float
) -> list[Pin]:
    by_hex: dict[Address, dict[Marker, list[Site]]] = {start: {}} if start else {}
    for site in sites:
        marker = Marker(symbol_of(site), site.is_secret)
        by_hex.setdefault(site.hex, {}).setdefault(marker, []).append(site)
    pins = []
    for address, markers in by_hex.items():
        x, y = centre_of(layout, address)
        own = list(markers.items()) or [(Marker(Symbol()), [])]
        spots = _SPOTS[min(len(own), len(_SPOTS)) - 1]
        for at, (across, down, size) in enumerate(spots):
            marker, named = own[at]
            if at == len(spots) - 1:
                named = [site for _, others in own[at:] for site in others]
            marker = marker._replace(is_start=address == start and not at)
            size *= scale * (0.85 if marker.is_secret or marker.is_start else 1)
            pins.append(Pin(marker, (x + across * scale, y + down * scale), size, named))
    return pins
