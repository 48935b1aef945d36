"""Where a map's hexes lie on a Foundry Scene that has no padding.

Foundry counts rows and columns from 0 at the Scene's corner, and its first row (or column, with
pointy tops) has hexes that the edge cuts in half. So the map starts at the second of each.
"""

import math
from typing import NamedTuple

from ...document.maps import RegionMap
from ...values.hexes import Address, Layout, Point

GRID_SIZE = 100
"""Pixels from a hex's centre to its neighbour's."""
_CORNER_TO_CORNER = 2 / math.sqrt(3)
_GRID_TYPES = {(True, False): 2, (True, True): 3, (False, False): 4, (False, True): 5}
"""By whether tops are pointy, and whether Foundry's even rows or columns are the shifted ones."""


class Frame(NamedTuple):
    layout: Layout
    grid_type: int
    corner: Point
    """The Scene's top left corner, as a point of the Layout."""
    width: int
    height: int

    def pixel(self, address: Address) -> Point:
        """A hex's centre."""
        (x, y), (left, top) = self.layout.centre(address), self.corner
        return (x - left) * GRID_SIZE, (y - top) * GRID_SIZE


def frame_of(region: RegionMap) -> Frame:
    # A line is a column of flat-topped hexes, or a row of pointy ones.
    is_pointy = region.layout.is_pointy
    lines = {address[is_pointy] for address in region.hexes}
    positions = {address[not is_pointy] for address in region.hexes}
    first_line, first_position = min(lines) - 1, min(positions) - 1
    edge = (0.75 * first_line - 0.5) * _CORNER_TO_CORNER
    across = (0.75 * (max(lines) - first_line + 2) + 0.25) * _CORNER_TO_CORNER
    along = max(positions) - first_position + 1.5
    corner = (first_position, edge) if is_pointy else (edge, first_position)
    width, height = (along, across) if is_pointy else (across, along)
    grid_type = _GRID_TYPES[is_pointy, first_line % 2 == region.layout.shifted]
    return Frame(
        region.layout, grid_type, corner, round(width * GRID_SIZE), round(height * GRID_SIZE)
    )
