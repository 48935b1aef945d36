"""The geometry of a hex map: addresses, neighbours, centres, and lines between waypoints."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_ADDRESS = re.compile(r"(-?[0-9]{1,4})\.(-?[0-9]{2,4})|(-?[0-9]{1,2})(-?[0-9]{2})")
_BETWEEN_LINES = math.sqrt(3) / 2
"""From one column of flat-topped hexes to the next, where neighbours' centres are 1 apart."""

# Text Mapper's order, NW N NE SE S SW, which decides ties in `line`.
_FROM_SHIFTED = ((-1, 0), (0, -1), (1, 0), (1, 1), (0, 1), (-1, 1))
_FROM_UNSHIFTED = ((-1, -1), (0, -1), (1, -1), (1, 0), (0, 1), (-1, 0))

HEX_UNITS = ("hex", "hexes")
"""The names of a trip's unit that need no scale."""

Point = tuple[float, float]


class Address(NamedTuple):
    """A hex, by the map's own numbers."""

    column: int
    row: int

    def __str__(self) -> str:
        parts = (f"{'-' if number < 0 else ''}{abs(number):02}" for number in self)
        return ("." if max(map(abs, self)) > 99 else "").join(parts)


def read_address(text: str) -> Address | None:
    """`0101`, `01.01`, or `101` where a spreadsheet dropped the zero."""
    found = _ADDRESS.fullmatch(text.strip())
    return found and Address(int(found[1] or found[3]), int(found[2] or found[4]))


class Layout(NamedTuple):
    """How hexes lie. Flat tops make straight columns, and pointy tops make straight rows."""

    is_pointy: bool = False
    shifted: int = 0
    """0 if the even columns lie lower, or the even rows further right. 1 if the odd ones do."""

    def offsets(self, address: Address) -> Sequence[tuple[int, int]]:
        """The change of column and of row to each neighbour."""
        steps = _FROM_SHIFTED if address[self.is_pointy] % 2 == self.shifted else _FROM_UNSHIFTED
        return [(across, down) for down, across in steps] if self.is_pointy else steps

    def neighbours(self, address: Address) -> list[Address]:
        column, row = address
        return [Address(column + across, row + down) for across, down in self.offsets(address)]

    def centre(self, address: Address) -> Point:
        """Neighbours' centres are 1 apart, and y grows downward."""
        line, along = address[::-1] if self.is_pointy else address
        point = line * _BETWEEN_LINES, along + (0.5 if line % 2 == self.shifted else 0.0)
        return (point[1], point[0]) if self.is_pointy else point

    def corners(self, address: Address) -> list[Point]:
        """Clockwise."""
        x, y = self.centre(address)
        angles = (math.radians(60 * at + 30 * self.is_pointy) for at in range(6))
        return [(x + math.cos(a) / math.sqrt(3), y + math.sin(a) / math.sqrt(3)) for a in angles]

    def hex_at(self, point: Point) -> Address:
        x, y = point[::-1] if self.is_pointy else point
        nearest = []
        for line in (first := math.floor(x / _BETWEEN_LINES), first + 1):
            shift = 0.5 if line % 2 == self.shifted else 0.0
            along = round(y - shift)
            nearest.append((math.hypot(x - line * _BETWEEN_LINES, y - shift - along), line, along))
        _, line, along = min(nearest)
        return Address(along, line) if self.is_pointy else Address(line, along)

    def line(self, waypoints: Sequence[Address]) -> Iterator[Address]:
        """Every hex from the first waypoint to the last, as Text Mapper draws its paths.

        Each step goes to the neighbour whose column and row numbers are nearest to the next
        waypoint's. That is not always the straightest line.
        """
        yield (here := waypoints[0])
        for goal in waypoints[1:]:
            while here != goal:
                around = self.neighbours(here)
                squares = [(a.column - goal.column) ** 2 + (a.row - goal.row) ** 2 for a in around]
                yield (here := around[squares.index(min(squares))])


LAYOUTS = {
    "columns": Layout(False, 0),
    "columns-up": Layout(False, 1),
    "rows": Layout(True, 0),
    "rows-left": Layout(True, 1),
}
