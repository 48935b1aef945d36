"""The pictures of the maps on which the page plays a journey, and what it shows of their hexes."""

from ...document.document import Document
from ...document.maps import RegionMap
from ..html_text import inline_html
from ..maps.drawing import MapArtist, Options
from ..maps.ground import box_strokes
from ..maps.pen import UNIT
from ..web.answers_json import Json

_LABEL_SIZE = 24
"""In the drawing's own units. It can be read where a hex is just large enough to tap."""


def map_pictures(document: Document) -> list[Json]:
    """One for each of the trip's maps, as templates/companion/data.js describes it."""
    regions = {region.id: region for region in document.maps}
    played = document.turn.trip.maps if document.turn.trip else ()
    return [_picture(regions[each.id], document) for each in played]


def _picture(region: RegionMap, document: Document) -> Json:
    options = Options(UNIT, text_size=_LABEL_SIZE, is_file=True)
    drawing = MapArtist(region, document.words).draw(options)
    sides = ("left", "top", "width", "height")
    box = {side: round(getattr(drawing.bounds, side) / UNIT, 4) for side in sides}
    keys = [(str(site.hex), str(inline_html(site.key))) for site in region.sites if site.key]
    return {"svg": drawing.svg("px"), "box": box, "keys": keys}


def border_boxes(document: Document) -> list[list[tuple[float, float]]]:
    """The corners of each box on a level border whose middle is 0 0, in hexes' widths."""
    count = max((region.boxes for region in document.maps), default=0)
    strokes = box_strokes(count, (0, 0), (1, 0)) if count else []
    corners = ([each.start, *(step[-1] for step in each.steps)] for each in strokes)
    return [[(round(x / UNIT, 4), round(y / UNIT, 4)) for x, y in box] for box in corners]
