"""A RegionMap as SVG.

    artist = MapArtist(region, document.words)
    drawing = artist.draw(Options(hex_size=48, numbers=False))
    drawing.svg()

**Where things are.** A point (x, y) of `Layout.centre` or `Layout.corners` is at (100x, 100y) in
the SVG's own units, whatever the window and the hex size. `Drawing.bounds` is the `viewBox`. The
SVG's `width` and `height` make neighbours' centres `hex_size` apart, and `Drawing.position` gives a
point in those lengths, from the top left corner.

It has only opaque paths, rectangles, text and `use`, which every engine and press draws alike.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from html import escape
from typing import Literal, NamedTuple

from markupsafe import Markup

from ...base.assets import TEMPLATES
from ...document.maps import RegionMap, Site
from ...values.hexes import Address, Point
from ..drawing import hundredths
from ..embedding import font_address
from ..print.typesetting import SANS
from .ground import Ground
from .key import Entry, Key, entries_of
from .labels import Label, Obstacles, place_labels
from .lettering import Type, one_line
from .looks import looks_of
from .paths import Network, joined_data, point_on, styles_of
from .pen import UNIT, Stamps, number
from .places import Marker, pins_of
from .symbols import Inks
from .window import Box, Window, centre_of

_FONTS = "Trek Sans, Fira Sans Condensed, Arial Narrow, sans-serif"
_COST_OF_A_NUMBER, _COST_OF_A_PATH, _COST_OF_BOXES = 2.0, 0.5, 3.0
"""What a label pays for covering each."""


Side = Literal["beneath", "above", "beside"]


class Options(NamedTuple):
    hex_size: float = 48
    """From a hex's centre to its neighbour's, in the unit that `Drawing.svg` is given."""
    window: Window | None = None
    """The part to draw, if not the whole."""
    numbers: bool = True
    labels: bool = True
    boxes: bool = True
    text_size: float = 9
    """Of labels, in the same unit as `hex_size`. Hex numbers follow it, as far as a hex allows."""
    inks: Inks = Inks()
    is_file: bool = False
    """It will be a picture by itself, so it carries its own paper and fonts."""


@dataclass(frozen=True)
class Drawing:
    title: str
    options: Options
    bounds: Box
    body: str
    labels: Sequence[Label] = ()
    unlabelled: Sequence[Site] = ()
    """The places for whose names there was no room."""

    @property
    def size(self) -> tuple[float, float]:
        scale = self.options.hex_size / UNIT
        return self.bounds.width * scale, self.bounds.height * scale

    def position(self, point: Point) -> Point:
        """Where a point of the Layout is, from the top left corner, in the lengths of `size`."""
        x, y, scale = *point, self.options.hex_size
        return (x - self.bounds.left / UNIT) * scale, (y - self.bounds.top / UNIT) * scale

    def with_key(self, key: Key, gap: float, side: Side = "beneath") -> "Drawing":
        scale, old = UNIT / self.options.hex_size, self.bounds
        width, height, gap = key.width * scale, key.height * scale, gap * scale
        x, y = {
            "beneath": (old.centre[0] - width / 2, old.bottom + gap),
            "above": (old.left, old.top - gap - height),
            "beside": (old.right + gap, old.top),
        }[side]
        left, top = min(old.left, x), min(old.top, y)
        bounds = Box(left, top, max(old.right, x + width), max(old.bottom, y + height))
        drawn = key.svg(self.options.hex_size, self.options.inks)
        place = f"translate({number(x)} {number(y)}) scale({scale:.4f})"
        return replace(self, bounds=bounds, body=f'{self.body}<g transform="{place}">{drawn}</g>')

    def with_margin(self, margin: float) -> "Drawing":
        both = 2 * margin * UNIT / self.options.hex_size
        old = self.bounds
        return replace(self, bounds=Box.around(old.centre, old.width + both, old.height + both))

    def svg(self, unit: Literal["pt", "px"] = "pt") -> Markup:
        (width, height), box = self.size, self.bounds
        sides = [hundredths(side) for side in (box.left, box.top, box.width, box.height)]
        paper = '<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>'
        paper = paper.format(*sides, self.options.inks.paper)
        own = self._fonts() + paper if self.options.is_file else ""
        return Markup(
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{hundredths(width)}{unit}" '
            f'height="{hundredths(height)}{unit}" viewBox="{" ".join(sides)}">'
            f"<title>{escape(self.title)}</title>{own}"
            '<g fill="none" stroke-linejoin="round" stroke-linecap="round" direction="ltr" '
            f'font-family="{_FONTS}">{self.body}</g></svg>'
        )

    def _fonts(self) -> str:
        folder, characters = (TEMPLATES / "fonts").resolve(), set(self.body)
        faces = (
            f'@font-face{{font-family:"Trek Sans";font-weight:{weight};'
            f"src:url({font_address(folder / f'{font}.ttf', characters)})}}"
            for weight, font in ((400, SANS[0]), (600, SANS[2]))
        )
        return f"<style>{''.join(faces)}</style>" if "<text" in self.body else ""


class MapArtist:
    """Draws one map. A terrain or a path looks the same in all of its drawings."""

    def __init__(self, region: RegionMap, words: Mapping[str, str]) -> None:
        self.region = region
        self.whole = Window.around(region.hexes)
        self.looks = looks_of(region.terrains)
        self.styles = styles_of(region.paths)
        self.entries: list[Entry] = list(entries_of(region, self.looks, self.styles, words))
        self.scale = region.scale_in_words or words["one_hex"]
        self._with_places = {site.hex for site in region.sites}

    @cached_property
    def network(self) -> Network:
        return Network(self.region, self._with_places)

    def key(self, font: Type, width: float) -> Key:
        return Key(self.entries, self.scale, font, width)

    def draw(self, options: Options) -> Drawing:
        """Without a key. `Drawing.with_key` adds one."""
        region, inks, window = self.region, options.inks, options.window or self.whole
        if options.window:
            hexes = [each for each in window.addresses() if each in region.hexes]
        else:
            hexes = sorted(region.hexes)
        stamps = Stamps()
        boxes = region.boxes if options.boxes else 0
        ground = Ground(region, hexes, options.hex_size, options.text_size, boxes, inks, stamps)
        layers = [ground.terrain(self.looks, self._with_places), ground.edges()]

        obstacles = Obstacles()
        paths, crossed = self._paths(hexes, ground, inks, obstacles)
        layers.append(paths)
        layers.append(ground.boxes(self.network.hexes))
        if options.numbers:
            layers += [ground.clearings(crossed, self.looks), ground.numbers()]

        sites = (site for site in region.sites if window.has(site.hex))
        start = region.start if region.start and window.has(region.start) else None
        pins = pins_of(sites, region.layout, start, ground.scale)

        bounds = window.bounds(region.layout)
        labels: list[Label] = []
        unlabelled: list[Site] = []
        if options.labels:
            self._add_surroundings(obstacles, window, ground, options.numbers, bool(boxes))
            font = Type(options.text_size * UNIT / options.hex_size, True, options.is_file)
            labels, unlabelled = place_labels(pins, font, bounds, obstacles)
        layers += (label.leader_svg(inks) for label in labels)
        layers += (stamps.put(Marker.svg, (pin.marker, pin.scale, inks), pin.at) for pin in pins)
        layers += (label.svg(inks) for label in labels)
        body = stamps.defined_before("".join(layers))
        return Drawing(one_line(region.title), options, bounds, body, labels, unlabelled)

    def _paths(
        self, hexes: Sequence[Address], ground: Ground, inks: Inks, obstacles: Obstacles
    ) -> tuple[str, list[Address]]:
        """Their layer, and the hexes whose numbers they cross. It adds them to `obstacles`."""
        parts, crossed = [], set()
        on_paths = [each for each in hexes if each in self.network.hexes]
        for style in self.styles:
            curves = [(at, each) for at in on_paths for each in self.network.curves(style.kind, at)]
            parts.append(style.svg(joined_data(curve for _, curve in curves), inks))
            for address, curve in curves:
                number_box = ground.number_box(address)
                for tenth in (1, 3, 5, 7, 9):
                    dot = Box.around(point_on(curve, tenth / 10), 9, 9)
                    obstacles.add(dot, _COST_OF_A_PATH)
                    crossed |= {address} if dot.meets(number_box) else set()
        return "".join(parts), sorted(crossed)

    def _add_surroundings(
        self, obstacles: Obstacles, window: Window, ground: Ground, numbers: bool, boxes: bool
    ) -> None:
        """The numbers and boxes near places, which labels had better not cover."""
        layout = self.region.layout
        near = {each for each in self._with_places if window.has(each)}
        for _ in range(2):
            near |= {other for each in near for other in layout.neighbours(each)}
        for address in sorted(near.intersection(self.region.hexes)):
            if numbers:
                # The hex key finds a place by its number.
                weight = 3 if address in self._with_places else 1
                obstacles.add(ground.number_box(address), _COST_OF_A_NUMBER * weight)
            x, y = centre_of(layout, address)
            for a, b in (
                centre_of(layout, each) for each in layout.neighbours(address)[:3] * boxes
            ):
                obstacles.add(Box.around(((x + a) / 2, (y + b) / 2), 26, 20), _COST_OF_BOXES)
