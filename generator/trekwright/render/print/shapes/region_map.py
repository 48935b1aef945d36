"""A ruleset's hex map: as large as a page allows, or in parts that overlap."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from ....document.maps import RegionMap
from ....values.hexes import Address, Layout
from ...maps.drawing import Drawing, MapArtist, Options, Side
from ...maps.ground import box_side
from ...maps.key import Key
from ...maps.lettering import Type
from ...maps.pen import UNIT
from ...maps.symbols import Inks
from ...maps.window import Box, Window
from .base import BLOCK_CELLS, Frame, Part, Shape

_SMALLEST_HEX, _SMALLEST_IN_AN_ATLAS = 3.1, 2.5
"""In ems."""
_LARGEST_HEX, _SMALLEST_BOX = 80.0, 4.5
"""In points. A box must hold a pencil mark."""
_ATLAS = 12
"""A map that needs more pages than this has smaller hexes."""
_OVERLAP = 2
"""The columns or rows that neighbouring parts share."""
_KEY_COLUMN = 13
"""In ems."""
_SLACK = 1.0
"""Points that are kept free, for rounding."""


class _Plan(NamedTuple):
    windows: list[Window]
    hex_size: float
    key: Key | None
    side: Side

    @property
    def cost(self) -> float:
        """In pages. A key by itself is less handy, so it must save more than the page it takes."""
        return len(self.windows) + (0 if self.key else 1.5)

    def size(self, bounds: Box, gap: float) -> tuple[float, float]:
        width, height = (side * self.hex_size / UNIT for side in (bounds.width, bounds.height))
        if not self.key:
            return width, height
        if self.side == "beside":
            return width + gap + self.key.width, max(height, self.key.height)
        return max(width, self.key.width), height + gap + self.key.height


def region_shapes(region: RegionMap, frame: Frame) -> list[Shape]:
    """A shape for each part. A key that would crowd them comes after them."""
    artist = MapArtist(region, frame.document.words)
    font = Type(_text_size(frame))
    width, height = _room(artist, frame)
    keys: list[tuple[Key | None, Side]] = [(None, "beneath")]
    if (key := artist.key(font, width).trimmed()).height < height / 2.5:
        keys.append((key, "beneath"))
    for columns in (1, 2):
        key = artist.key(font, columns * _KEY_COLUMN * font.size).trimmed()
        if key.height <= height and key.width < width / 2.5:
            keys.append((key, "beside"))

    def plan(ems: float) -> _Plan:
        least = ems * font.size
        if region.boxes:
            least = max(least, min(_SMALLEST_BOX * UNIT / box_side(region.boxes), _LARGEST_HEX))
        plans = (_plan(artist, (width, height), least, key, side, font.size) for key, side in keys)
        return min(plans, key=lambda each: (each.cost, -round(each.hex_size)))

    chosen = plan(_SMALLEST_HEX)
    if len(chosen.windows) > _ATLAS:
        chosen = plan(_SMALLEST_IN_AN_ATLAS)
    # A window at a ragged edge may hold nothing.
    filled = [w for w in chosen.windows if any(at in region.hexes for at in w.addresses())]
    chosen = chosen._replace(windows=filled)
    shapes: list[Shape] = [RegionShape(artist, frame, chosen, at) for at in range(len(filled))]
    if not chosen.key:
        keys_apart = artist.key(font, width).in_parts(height / 2)
        shapes += (_KeyShape(region, frame, each, chosen.hex_size) for each in keys_apart)
    return shapes


def _room(artist: MapArtist, frame: Frame) -> tuple[float, float]:
    """What a page has left beside the heading, the note and the title of a sheet that it opens."""
    whole = _Plan([artist.whole] * 2, 0, None, "beneath")
    trial, part = RegionShape(artist, frame, whole, 1), Part(range(1), frame.width)
    taken = trial.heading_height(part) + min(trial.legend_height(part), frame.height / 2)
    if not frame.on_screen and frame.document.sheet[0] is artist.region:
        taken += frame.opening
    return frame.width - _SLACK, max(frame.height - taken - 2 * _SLACK, frame.height / 4)


def _plan(
    artist: MapArtist,
    room: tuple[float, float],
    least: float,
    key: Key | None,
    side: Side,
    gap: float,
) -> _Plan:
    """The fewest parts whose hexes are at least `least` across, and then the largest hexes."""
    width, height = room
    if key:
        width -= (key.width + gap) * (side == "beside")
        height -= (key.height + gap) * (side == "beneath")
    layout, whole = artist.region.layout, artist.whole
    columns = _parts(whole.columns, _most_lines(layout, 0, width * UNIT / least))
    rows = list(_parts(whole.rows, _most_lines(layout, 1, height * UNIT / least)))
    windows = sorted((Window(c, r) for c in columns for r in rows), key=lambda w: w.rows.start)
    bounds = windows[0].bounds(layout)
    hex_size = min(_LARGEST_HEX, UNIT * width / bounds.width, UNIT * height / bounds.height)
    return _Plan(windows, hex_size, key, side)


def _most_lines(layout: Layout, axis: int, room: float) -> int:
    """How many columns, or rows, so many SVG units hold."""
    two, three = (Window(range(n), range(n)).bounds(layout) for n in (2, 3))
    short, long = ((each.height if axis else each.width) for each in (two, three))
    return max(_OVERLAP + 1, 2 + math.floor((room - short) / (long - short)))


def _parts(lines: range, most: int) -> Iterator[range]:
    """As few as will do, all of one length: 1 to 10, at most 7 at a time, are 1-6 and 5-10."""
    count = max(1, math.ceil((len(lines) - _OVERLAP) / (most - _OVERLAP)))
    length = math.ceil((len(lines) + _OVERLAP * (count - 1)) / count)
    for at in range(count):
        start = at * (len(lines) - length) // max(1, count - 1)
        yield lines[start : start + length]


def _text_size(frame: Frame) -> float:
    """It does not grow with the page's other text, as the room is better given to the hexes."""
    return min(frame.font.set_size, frame.usual_size)


def _inks(frame: Frame) -> Inks:
    return Inks(frame.palette.ink, frame.palette.accent, frame.palette.colours_maps)


class RegionShape(Shape):
    """One of a plan's windows, with the key."""

    template = "map.html"

    def __init__(self, artist: MapArtist, frame: Frame, plan: _Plan, number: int) -> None:
        super().__init__([artist.region], frame)
        self._artist = artist
        self._plan = plan
        self._number = number
        self.window = plan.windows[number]
        self._gap = _text_size(frame)
        self._size = plan.size(self.window.bounds(artist.region.layout), self._gap)
        self.continued = number > 0

    @property
    def narrowest(self) -> float:
        return self.frame.width

    @property
    def widest(self) -> float:
        return self.frame.width

    def subtitle(self, slices: range, copy: int) -> str:
        """Which part this is, and its first and last hexes."""
        count, (columns, rows) = len(self._plan.windows), self.window
        first, last = (Address(columns[at], rows[at]) for at in (0, -1))
        return f"{self._number + 1}/{count} · {first} – {last}" if count > 1 else ""

    def is_last(self, slices: range) -> bool:
        return self._number == len(self._plan.windows) - 1

    def body_height(self, part: Part) -> float:
        return self._size[1] + _SLACK

    def cell_count(self, part: Part) -> int:
        return BLOCK_CELLS + len(self.window.columns) * len(self.window.rows)

    def body(self, part: Part, extra: float, copy: int) -> Markup:
        plan, size = self._plan, _text_size(self.frame)
        text_size = min(max(plan.hex_size * 0.155, size * 0.8, 7), size * 1.3)
        options = Options(plan.hex_size, self.window, text_size=text_size, inks=_inks(self.frame))
        drawing = self._artist.draw(options)
        return (drawing.with_key(plan.key, self._gap, plan.side) if plan.key else drawing).svg()


class _KeyShape(Shape):
    template = "map.html"
    continued = True

    def __init__(self, region: RegionMap, frame: Frame, key: Key, hex_size: float) -> None:
        super().__init__([region], frame)
        self._key = key
        self._options = Options(hex_size, inks=_inks(frame))

    @property
    def narrowest(self) -> float:
        return self.frame.width

    @property
    def widest(self) -> float:
        return self.frame.width

    def is_last(self, slices: range) -> bool:
        return False

    def body_height(self, part: Part) -> float:
        return self._key.height + _SLACK

    def body(self, part: Part, extra: float, copy: int) -> Markup:
        nothing = Drawing(self.frame.document.words["key"], self._options, Box(0, 0, 0, 0), "")
        return nothing.with_key(self._key, 0).svg()
