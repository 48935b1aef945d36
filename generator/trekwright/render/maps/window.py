"""Parts of a map, and the room that they take in SVG units."""

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

from ...values.hexes import Address, Layout, Point
from .pen import UNIT

RADIUS = UNIT / math.sqrt(3)
"""From a hex's centre to a corner."""
_MARGIN = 4
"""Room for the line around the map."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def nearest_to(self, point: Point) -> Point:
        x, y = point
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)


def centre_of(layout: Layout, address: Address) -> Point:
    x, y = layout.centre(address)
    return x * UNIT, y * UNIT


def corners_of(layout: Layout) -> list[Point]:
    """Those of a hex whose centre is 0 0."""
    x, y = layout.centre(Address(0, 0))
    return [((a - x) * UNIT, (b - y) * UNIT) for a, b in layout.corners(Address(0, 0))]


class Window(NamedTuple):
    """The hexes in these columns and rows, by the map's own numbers."""

    columns: range
    rows: range

    @classmethod
    def around(cls, hexes: Collection[Address]) -> "Window":
        columns, rows = ({address[axis] for address in hexes} for axis in (0, 1))
        return cls(range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1))

    def has(self, address: Address) -> bool:
        return address.column in self.columns and address.row in self.rows

    def addresses(self) -> Iterator[Address]:
        return (Address(column, row) for column in self.columns for row in self.rows)

    def bounds(self, layout: Layout) -> Box:
        columns, rows = ((*each[:2], *each[-2:]) for each in self)
        centres = [centre_of(layout, Address(column, row)) for column in columns for row in rows]
        xs, ys = zip(*centres, strict=True)
        across, down = (UNIT / 2, RADIUS) if layout.is_pointy else (RADIUS, UNIT / 2)
        across, down = across + _MARGIN, down + _MARGIN
        return Box(min(xs) - across, min(ys) - down, max(xs) + across, max(ys) + down)
