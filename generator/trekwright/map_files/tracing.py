"""Which hexes a freely drawn line runs through."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ..values.hexes import Address, Layout, Point

_SAMPLES_IN_A_HEX = 10
_GRAZE = 0.42
"""A line that comes no nearer than this to a hex's centre only grazes it. Its sides are at 0.5."""

Curve = Sequence[Point]
"""Two points for a straight piece, or four for a cubic curve."""


def longest_length(curve: Curve) -> float:
    return sum(math.dist(*pair) for pair in pairwise(curve))


def hexes_along(curves: Sequence[Curve], layout: Layout) -> list[Address]:
    """A hex that is only grazed is left out, if the hexes before and after it touch."""
    kept: list[tuple[Address, float]] = []
    points = (point for curve in curves for point in _points_on(curve))
    for address, inside in groupby(points, layout.hex_at):
        nearest = min(math.dist(point, layout.centre(address)) for point in inside)
        near = [address, *layout.neighbours(address)]
        while len(kept) > 1 and kept[-1][1] > _GRAZE and kept[-2][0] in near:
            kept.pop()
        if kept and kept[-1][0] == address:
            nearest = min(nearest, kept.pop()[1])
        kept.append((address, nearest))
    return [address for address, _ in kept]


def _points_on(curve: Curve) -> Iterator[Point]:
    count = math.ceil(longest_length(curve) * _SAMPLES_IN_A_HEX) or 1
    for share in (at / count for at in range(count + 1)):
        points = curve
        while len(points) > 1:
            points = [
                (x + (to_x - x) * share, y + (to_y - y) * share)
                for (x, y), (to_x, to_y) in pairwise(points)
            ]
        yield points[0]
