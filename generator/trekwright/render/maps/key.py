"""A map's key and scale, in columns. Lengths are in points."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ...base.markup import as_words, literal
from ...document.maps import RegionMap
from .ground import box_side, box_strokes
from .lettering import LEADING, Type, one_line
from .looks import Look
from .paths import Style
from .pen import UNIT, number, path, path_data, polygon
from .places import Marker, symbol_of
from .symbols import Inks, Symbol
from .window import corners_of

_SAMPLE, _INDENT, _WIDEST_NAME, _SCALE_HEIGHT = 2.4, 3.3, 11.0, 2.9
"""In ems: a sample hex, from there to the names, the longest line of a name, and the scale."""
_LONGEST_BAR = 82
"""The room for the scale of the largest hex that is printed."""


class Entry(NamedTuple):
    name: str
    sample: Callable[[Inks], str]
    """It draws in a hex around 0 0, in the map's units."""


def entries_of(
    region: RegionMap, looks: Sequence[Look], styles: Sequence[Style], words: Mapping[str, str]
) -> Iterator[Entry]:
    hexagon = path_data([polygon(corners_of(region.layout))])

    def terrain_sample(look: Look, is_closed: bool, inks: Inks) -> str:
        outline = path(hexagon, look.fill(inks), inks.text, 5 if is_closed else 1.5)
        return outline + look.svg([(0, -7)], 1.12, False, inks)

    for terrain, look in zip(region.terrains, looks, strict=True):
        name = as_words(terrain.name)
        if terrain.is_closed and terrain.name != words["impassable"]:
            name = f"{name} ({words['impassable']})"
        yield Entry(name, partial(terrain_sample, look, terrain.is_closed))
    for style in styles:
        sample = partial(style.svg, "M-55 10C-20 -30 20 30 55 -10", scale=1.5)
        yield Entry(literal(as_words(style.kind)), sample)
    names: dict[Marker, str] = {}
    for site in region.sites:
        name = as_words(site.kind.replace("-", " ")) or words["place" if site.name else "note"]
        names.setdefault(Marker(symbol_of(site)), name)
    if any(site.is_secret for site in region.sites):
        names[Marker(Symbol(), is_secret=True)] = words["secret"]
    if region.start:
        names[Marker(Symbol(), is_start=True)] = words["start"]
    for marker, name in names.items():
        yield Entry(name, partial(marker.svg, 3.2 if marker.symbol.body else 2.6))
    if region.boxes:
        scale = min(2.5, UNIT / box_side(region.boxes) / region.boxes)
        boxes = path_data(box_strokes(region.boxes, (0, 0), (1, 0)), [(0, 0, scale)])
        yield Entry(region.boxes_title, lambda inks: path(boxes, "#fff", inks.text, 2))


class Key:
    """Entries in as many columns as `width` holds, under a scale unless `scale` is empty."""

    def __init__(self, entries: Sequence[Entry], scale: str, font: Type, width: float) -> None:
        self._font = font
        size = font.size
        room = min(width - size * _INDENT, size * _WIDEST_NAME)
        self._entries = [(each, font.wrapped(one_line(each.name), room)) for each in entries]
        self._scale = font.wrapped(one_line(scale), width)
        names = (font.width(line) for _, lines in self._entries for line in lines)
        column = max(names, default=0) + size * (_INDENT + 0.7)
        self.columns = max(1, min(int((width + size * 0.7) // column), len(entries)))
        rows = math.ceil(len(entries) / self.columns)
        self._rows = max(1, rows)
        self._column = min(column + 2 * size, (width + size * 0.7) / self.columns)
        lines = max((len(lines) for _, lines in self._entries), default=1)
        self.row_height = size * max(_SAMPLE + 0.4, lines * LEADING + 0.3)
        self._top = size * (_SCALE_HEIGHT + LEADING * (len(self._scale) - 1)) if scale else 0
        self.width = width
        self.height = self._top + rows * self.row_height
        self._needed = (
            max([math.ceil(len(entries) / self._rows) * column, *map(font.width, self._scale)]) + 1
        )

    def trimmed(self) -> "Key":
        """No wider than its columns need."""
        return self._remade(
            self._entries, self._scale, min(self.width, max(self._needed, _LONGEST_BAR))
        )

    def in_parts(self, height: float) -> Iterator["Key"]:
        """Keys that are each no taller than `height`, if a row is not."""
        count = self.columns * max(1, int((height - self._top) // self.row_height))
        for at in range(0, len(self._entries), count):
            scale = [] if at else self._scale
            yield self._remade(self._entries[at : at + count], scale, self.width)

    def _remade(
        self, entries: Sequence[tuple[Entry, list[str]]], scale: list[str], width: float
    ) -> "Key":
        return Key([entry for entry, _ in entries], literal(" ".join(scale)), self._font, width)

    def svg(self, hex_size: float, inks: Inks) -> str:
        """From 0 0. The scale's bar is as long as a hex of `hex_size` is across."""
        size = self._font.size
        parts = [self._scale_svg(hex_size, inks)] if self._scale else []
        for at, (entry, lines) in enumerate(self._entries):
            column, row = divmod(at, self._rows)
            x, y = column * self._column, self._top + (row + 0.5) * self.row_height
            place = f"translate({number(x + size * 1.5)} {number(y)})"
            parts += [
                f'<g transform="{place} scale({size * _SAMPLE / UNIT:.4f})">',
                f"{entry.sample(inks)}</g>",
                self._font.svg(lines, (x + size * _INDENT, y), inks.text),
            ]
        return "".join(parts)

    def _scale_svg(self, hex_size: float, inks: Inks) -> str:
        size, bar = self._font.size, min(hex_size, self.width - 1)
        ends = [(0.5, 0.0), (0.5, size / 2), (0.5 + bar, size / 2), (0.5 + bar, 0.0)]
        data = path_data([polygon(ends, is_closed=False)], [(0, size * 0.4, 1)])
        middle = size * (1.15 + LEADING * len(self._scale) / 2)
        return path(data, "", inks.text, 0.9) + self._font.svg(
            self._scale, (0.5, middle), inks.text
        )
