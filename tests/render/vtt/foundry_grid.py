"""Foundry's hex grids, written from its formulas and with nothing of ours.

`i` is a row and `j` a column, from 0 at the corner of a Scene with no padding.
"""

import math

POINTY, EVEN = {2, 3}, {3, 5}


def centre(grid, i, j):
    size = grid["size"]
    long = 2 * size / math.sqrt(3)
    line, along = (i, j) if grid["type"] in POINTY else (j, i)
    is_shifted = (line % 2 == 0) == (grid["type"] in EVEN)
    point = long * (0.75 * line + 0.5), size * (along + 0.5 * is_shifted)
    return point[::-1] if grid["type"] in POINTY else point


def corners(grid, i, j):
    size, (x, y) = grid["size"], centre(grid, i, j)
    long = 2 * size / math.sqrt(3)
    half = [(long / 2, 0), (long / 4, size / 2), (-long / 4, size / 2)]
    around = half + [(-a, -b) for a, b in half]
    return [(x + b, y + a) if grid["type"] in POINTY else (x + a, y + b) for a, b in around]


def offsets(scene):
    """Every hex that may touch the Scene."""
    rows, columns = (
        int(scene[side] / scene["grid"]["size"] * 1.2) + 2 for side in ("height", "width")
    )
    return [(i, j) for i in range(rows) for j in range(columns)]


def offset_at(scene, point):
    return min(offsets(scene), key=lambda each: math.dist(point, centre(scene["grid"], *each)))
