"""What every hex has: its terrain, its number, and the lines and boxes on its borders.

Neighbours that look alike share a stamp. That keeps a large map small, and quick to show.
"""

import math
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import TypeVar

from ...document.maps import RegionMap
from ...values.hexes import Address, Point
from .lettering import DIGIT_WIDTH, digits_data
from .looks import Look
from .pen import UNIT, Stamps, Stroke, between, circle, path, path_data, polygon
from .symbols import Inks
from .window import RADIUS, Box, centre_of, corners_of

_Kind = TypeVar("_Kind", bound=Hashable)

_GRID = "#888"
_NUMBER = "#444"
_NUMBERS_IN_A_STAMP = 16
_BOXES_IN_A_ROW = 6


def box_side(boxes: int) -> float:
    """In SVG units."""
    return min(12.0, RADIUS * 0.8 / math.ceil(boxes / _box_rows(boxes)))


def _box_rows(boxes: int) -> int:
    return math.ceil(math.sqrt(boxes / _BOXES_IN_A_ROW))


def box_strokes(boxes: int, middle: Point, along: Point) -> list[Stroke]:
    """The boxes of one border. `along` is its direction, 1 long."""
    side, rows = box_side(boxes), _box_rows(boxes)
    in_a_row = math.ceil(boxes / rows)

    def corner(across: float, down: float) -> Point:
        a, b = (across - in_a_row / 2) * side, (down - rows / 2) * side
        return middle[0] + a * along[0] - b * along[1], middle[1] + a * along[1] + b * along[0]

    return [
        polygon([corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)])
        for y, x in (divmod(at, in_a_row) for at in range(boxes))
    ]


def _stretches(hexes: Sequence[Address], axis: int) -> Iterator[list[Address]]:
    """Neighbours along a row, or along a column, cut at the same numbers in every one."""
    ordered = sorted(hexes, key=lambda address: (address[1 - axis], address[axis]))
    for _, run in groupby(
        enumerate(ordered),
        lambda at: (at[1][1 - axis], at[1][axis] - at[0], at[1][axis] // _NUMBERS_IN_A_STAMP),
    ):
        yield [address for _, address in run]


class Ground:
    """The layers of some of a map's hexes. `boxes` is how many to draw on each border."""

    def __init__(
        self,
        region: RegionMap,
        hexes: Sequence[Address],
        hex_size: float,
        text_size: float,
        boxes: int,
        inks: Inks,
        stamps: Stamps,
    ) -> None:
        self._region = region
        self._layout = layout = region.layout
        self._hexes = hexes
        self._boxes = boxes
        self._inks = inks
        self._stamps = stamps
        self._corners = corners_of(layout)
        self._longest_run = 1 if len(hexes) < 300 else 4 if len(hexes) < 5000 else 16
        self._grid_width = min(1.4, 0.55 * UNIT / hex_size)
        inset = box_side(boxes) * _box_rows(boxes) / 2 if boxes else 0
        self.scale = 1 - inset / 40
        """How much a hex's symbols shrink to leave room for its boxes."""
        self._digit = min(13.5, max(8, 0.64 * text_size * UNIT / hex_size)) * self.scale
        self._number_y = (-41 if layout.is_pointy else -45) + inset + self._digit / 2

    def _runs(self, kinds: Mapping[Address, _Kind]) -> Iterator[tuple[Point, _Kind, int]]:
        """Hexes of one kind in a straight line: the first's centre, and a power of two of them."""
        along = 0 if self._layout.is_pointy else 1
        ordered = sorted(kinds, key=lambda address: (address[1 - along], address[along]))
        for (*_, kind), members in groupby(
            enumerate(ordered), lambda at: (at[1][1 - along], at[1][along] - at[0], kinds[at[1]])
        ):
            run, done = [address for _, address in members], 0
            while done < len(run):
                length = min(self._longest_run, 1 << (len(run) - done).bit_length() - 1)
                yield centre_of(self._layout, run[done]), kind, length
                done += length

    def _centres(self, length: int) -> list[Point]:
        steps = [float(at * UNIT) for at in range(length)]
        return [(step, 0.0) if self._layout.is_pointy else (0.0, step) for step in steps]

    def terrain(self, looks: Sequence[Look], with_places: Collection[Address]) -> str:
        def draw(terrain: int, has_place: bool, length: int) -> str:
            look, centres = looks[terrain], self._centres(length)
            outline = path_data([polygon(self._corners)], [(x, y, 1) for x, y in centres])
            hexes = path(outline, look.fill(self._inks), _GRID, self._grid_width)
            return hexes + look.svg(centres, self.scale, has_place, self._inks)

        kinds = {each: (self._region.hexes[each], each in with_places) for each in self._hexes}
        return "".join(
            self._stamps.put(draw, (*kind, length), at) for at, kind, length in self._runs(kinds)
        )

    def _sides(self) -> list[tuple[Point, Point]]:
        """The ends of a hex's border with each neighbour, in the order of `Layout.neighbours`."""
        origin = Address(0, 0)
        x, y = centre_of(self._layout, origin)
        sides = list(pairwise([*self._corners, self._corners[0]]))
        return [
            min(sides, key=lambda side: math.dist(between(side[0], side[1], 0.5), (a - x, b - y)))
            for a, b in (centre_of(self._layout, each) for each in self._layout.neighbours(origin))
        ]

    def _open_hexes(self) -> set[Address]:
        region = self._region
        return {each for each in self._hexes if not region.terrains[region.hexes[each]].is_closed}

    def edges(self) -> str:
        """A strong line where the map ends, and around whatever cannot be entered."""
        sides, region = self._sides(), self._region
        is_closed = [terrain.is_closed for terrain in region.terrains]

        def draw(strong: tuple[int, ...], length: int) -> str:
            lines = [polygon(sides[at], is_closed=False) for at in strong]
            data = path_data(lines, [(x, y, 1) for x, y in self._centres(length)])
            return path(data, "", self._inks.text, self._grid_width * 2.2)

        kinds = {}
        for address in self._hexes:
            own = is_closed[region.hexes[address]]
            around = map(region.hexes.get, self._layout.neighbours(address))
            if strong := tuple(
                at for at, other in enumerate(around) if other is None or is_closed[other] > own
            ):
                kinds[address] = strong
        return "".join(
            self._stamps.put(draw, (kind, length), at) for at, kind, length in self._runs(kinds)
        )

    def boxes(self, bridged: Collection[Address]) -> str:
        """On each border that can be crossed. A path may lead through the hexes of `bridged`."""
        sides = self._sides()

        def draw(borders: tuple[int, ...], length: int) -> str:
            strokes = []
            for start, end in (sides[at] for at in borders):
                along = (end[0] - start[0]) / RADIUS, (end[1] - start[1]) / RADIUS
                strokes += box_strokes(self._boxes, between(start, end, 0.5), along)
            data = path_data(strokes, [(x, y, 1) for x, y in self._centres(length)])
            return path(data, "#fff", _NUMBER, self._grid_width * 0.8)

        crossed = self._open_hexes() | {each for each in self._hexes if each in bridged}
        kinds = {}
        for address in crossed if self._boxes else ():
            # The other three borders are drawn with the neighbours.
            around = enumerate(self._layout.neighbours(address)[:3])
            if borders := tuple(at for at, other in around if other in crossed):
                kinds[address] = borders
        return "".join(
            self._stamps.put(draw, (kind, length), at) for at, kind, length in self._runs(kinds)
        )

    def number_box(self, address: Address) -> Box:
        x, y = centre_of(self._layout, address)
        width = self._digit * DIGIT_WIDTH * len(str(address))
        return Box.around((x, y + self._number_y), width, self._digit)

    def _half_data(self, axis: int, value: int, centre: Point) -> str:
        """The column's digits end at the middle of the hex, and the row's start there."""
        digits = f"{'-' * (value < 0)}{abs(value):02}"
        away = self._digit * (len(digits) * DIGIT_WIDTH / 2 + 0.12)
        middle = centre[0] + (away if axis else -away), centre[1] + self._number_y
        return digits_data(digits, middle, self._digit)

    def clearings(self, hexes: Iterable[Address], looks: Sequence[Look]) -> str:
        """The terrain's colour around these hexes' numbers, so that they show over a path."""

        def draw(axis: int, value: int, fill: str) -> str:
            return path(self._half_data(axis, value, (0, 0)), "", fill, self._digit * 0.42)

        return "".join(
            self._stamps.put(
                draw,
                (axis, address[axis], looks[self._region.hexes[address]].fill(self._inks)),
                centre_of(self._layout, address),
            )
            for address in hexes
            for axis in (0, 1)
        )

    def numbers(self) -> str:
        """A stamp holds the column numbers of a stretch of any row, or the other way round."""
        layout = self._layout

        def draw(axis: int, values: tuple[int, ...]) -> str:
            centres = [centre_of(layout, Address(*((0, v) if axis else (v, 0)))) for v in values]
            left, top = centres[0]
            data = "".join(
                self._half_data(axis, value, (x - left, y - top))
                for value, (x, y) in zip(values, centres, strict=True)
            )
            return path(data, "", _NUMBER, self._digit * 0.115)

        def draw_dots(length: int) -> str:
            dot = circle(0, self._number_y + self._digit * 0.47, self._digit * 0.09)
            return path(path_data([dot], [(x, y, 1) for x, y in self._centres(length)]), _NUMBER)

        parts = []
        for axis in (0, 1):
            for stretch in _stretches(self._hexes, axis):
                values = tuple(address[axis] for address in stretch)
                parts.append(self._stamps.put(draw, (axis, values), centre_of(layout, stretch[0])))
        dotted = {each: True for each in self._hexes if max(map(abs, each)) > 99}
        parts += (self._stamps.put(draw_dots, (n,), at) for at, _, n in self._runs(dotted))
        return "".join(parts)
