"""Outlines as short SVG path data, and stamps for whatever is drawn many times."""

import hashlib
import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ...values.hexes import Point

UNIT = 100
"""SVG units from a hex's centre to its neighbour's."""

Spot = tuple[float, float, float]
"""Where to draw something, and how many times its own size."""

_PREFIX = "\0"
"""It stands for the start of each id until all of them are known."""
_QUARTER_CIRCLE = 0.5523
"""How far along its tangents a Bézier curve's handles lie, in radii."""


class Stroke(NamedTuple):
    """A line through points. Each step is one point, or a curve's two handles and its end."""

    start: Point
    steps: tuple[tuple[Point, ...], ...]
    is_closed: bool = False


def number(value: float) -> str:
    return f"{round(value, 1) + 0.0:.1f}".removesuffix(".0")


def polygon(points: Sequence[Point], is_closed: bool = True) -> Stroke:
    return Stroke(points[0], tuple((point,) for point in points[1:]), is_closed)


def circle(x: float, y: float, radius: float) -> Stroke:
    handle = radius * _QUARTER_CIRCLE
    quarter = [(radius, handle), (handle, radius), (0.0, radius)]
    steps = []
    for _ in range(4):
        steps.append(tuple((x + across, y + down) for across, down in quarter))
        quarter = [(-down, across) for across, down in quarter]
    return Stroke((x + radius, y), tuple(steps), True)


@cache
def read_outline(data: str) -> tuple[Stroke, ...]:
    """Path data as templates/maps/terrains.toml describes it."""
    strokes: list[Stroke] = []
    for command, rest in re.findall(r"([MLQCZO])([^A-Z]*)", data):
        numbers = list(map(float, rest.split()))
        if command == "O":
            strokes.append(circle(*numbers))
            continue
        points = tuple(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "M":
            strokes.append(Stroke(points[0], ()))
            continue
        start, steps, _ = strokes.pop()
        if command == "Q":
            ends = (steps[-1][-1] if steps else start, points[1])
            points = (*(between(end, points[0], 2 / 3) for end in ends), points[1])
        strokes.append(Stroke(start, (*steps, points) if points else steps, command == "Z"))
    return tuple(strokes)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def path_data(strokes: Sequence[Stroke], spots: Iterable[Spot] = ((0, 0, 1),)) -> str:
    """The strokes at each spot. Steps are relative, between rounded points, so no error adds up."""
    parts = []
    for left, top, scale in spots:
        for start, steps, is_closed in strokes:
            x, y = round(left + start[0] * scale, 1), round(top + start[1] * scale, 1)
            parts.append(f"M{number(x)} {number(y)}")
            for step in steps:
                points = [(round(left + a * scale, 1), round(top + b * scale, 1)) for a, b in step]
                moves = " ".join(f"{number(a - x)} {number(b - y)}" for a, b in points)
                parts.append(("c" if step[1:] else "l") + moves)
                x, y = points[-1]
            parts.append("z" * is_closed)
    return "".join(parts).replace(" -", "-")


def path(data: str, fill: str = "", stroke: str = "", width: float = 0, dashes: str = "") -> str:
    """It inherits no fill and no stroke, and round joins and caps, from the drawing's root."""
    attributes = {
        "fill": fill,
        "stroke": stroke,
        "stroke-width": f"{width:.3g}" if stroke else "",
        "stroke-dasharray": dashes,
        "stroke-linecap": dashes and "butt",
    }
    given = "".join(f' {name}="{value}"' for name, value in attributes.items() if value)
    return f'<path d="{data}"{given}/>' if data else ""


class Stamps:
    """Defines each drawing once, and puts it anywhere."""

    def __init__(self) -> None:
        self._ids: dict[Hashable, str] = {}
        self._definitions: list[str] = []

    def put(self, draw: Callable[..., str], arguments: tuple[Hashable, ...], at: Point) -> str:
        """What `draw(*arguments)` draws around 0 0, moved to `at`."""
        if (name := self._ids.get((draw, arguments))) is None:
            name = self._ids[draw, arguments] = f"{_PREFIX}{len(self._ids):x}"
            self._definitions.append(f'<g id="{name}">{draw(*arguments)}</g>')
        return f'<use href="#{name}" x="{number(at[0])}" y="{number(at[1])}"/>'

    def defined_before(self, body: str) -> str:
        """The ids come from the definitions, so two drawings on one page cannot be mixed up."""
        definitions = f"<defs>{''.join(self._definitions)}</defs>"
        digest = hashlib.sha256(definitions.encode()).hexdigest()
        return (definitions + body).replace(_PREFIX, f"m{digest[:7]}")
