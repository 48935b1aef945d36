"""The whole of a map with its key, for a page that scrolls."""

from collections.abc import Mapping

from markupsafe import Markup

from ...document.maps import RegionMap
from .drawing import MapArtist, Options, Side
from .lettering import Type

_HEX, _TEXT, _MARGIN = 64, 12, 10
_NARROWEST_KEY, _WIDEST_KEY = 300, 900
"""All in pixels."""


def whole_map(region: RegionMap, words: Mapping[str, str], is_file: bool) -> Markup:
    artist = MapArtist(region, words)
    drawing = artist.draw(Options(_HEX, text_size=_TEXT, is_file=is_file))
    width = min(max(drawing.size[0], _NARROWEST_KEY), _WIDEST_KEY)
    key = artist.key(Type(_TEXT, is_held=is_file), width)
    # Where only a corner of a large map is in view at first, its key is in that corner.
    side: Side = "above" if drawing.size[1] > _WIDEST_KEY else "beneath"
    return drawing.with_key(key, _MARGIN, side).with_margin(_MARGIN).svg("px")
