"""Drawings as SVG: icons, hex flowers and hex maps. Lengths are in points."""

import math
from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from ..base.icons import ICON_SIDE, icon_paths
from ..base.markup import plain
from ..document.document import Flower, Hex, HexMap
from ..values.flower import STAY, STEPS

ROOT3 = math.sqrt(3)
_Point = tuple[float, float]


class Palette(NamedTuple):
    """SVG in a PDF cannot read a stylesheet's colours, so they are passed in."""

    ink: str = "currentColor"
    line: str = "currentColor"
    accent: str = "currentColor"
    fill: str = "none"
    font: str = "inherit"
    colours_maps: bool = True


def hundredths(length: float) -> str:
    """The same in every Python, although from 3.12 on `sum` may differ in its last bit."""
    return f"{round(length, 7):z.2f}"


def _svg(title: str, box: tuple[float, float, float, float], parts: Sequence[str]) -> Markup:
    left, top, width, height = (f"{side:z.2f}" for side in box)
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}pt" '
        f'height="{height}pt" viewBox="{left} {top} {width} {height}">'
        f"<title>{escape(title)}</title>{''.join(parts)}</svg>"
    )


def _icon(name: str, centre: _Point, side: float, colour: str) -> str:
    place = f"translate({centre[0] - side / 2:z.2f} {centre[1] - side / 2:z.2f})"
    return (
        f'<path transform="{place} scale({side / ICON_SIDE:z.4f})" fill="{colour}" '
        f'd="{icon_paths()[name]}"/>'
    )


def icon_svg(name: str, title: str, side: float, colour: str = "currentColor") -> Markup:
    return _svg(title, (0, 0, side, side), [_icon(name, (side / 2, side / 2), side, colour)])


def pips_url(count: int, colour: str) -> str:
    squares = "".join(
        f'<rect x="{at * 4}" width="3" height="3" rx="0.6" fill="{colour}"/>' for at in range(count)
    )
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {count * 4} 3">{squares}</svg>'
    return f"data:image/svg+xml,{quote(svg)}"


def _toward(centre: _Point, degrees: float, distance: float) -> _Point:
    """Degrees run clockwise from the top."""
    angle = math.radians(degrees)
    return centre[0] + distance * math.sin(angle), centre[1] - distance * math.cos(angle)


def _bearing(move: str) -> int:
    return 60 * list(STEPS).index(move)


def _corners(centre: _Point, radius: float) -> list[_Point]:
    return [_toward(centre, 30 + 60 * corner, radius) for corner in range(6)]


def _outline(points: Sequence[_Point], closed: bool = True) -> str:
    return "M" + "L".join(f"{x:z.2f} {y:z.2f}" for x, y in points) + ("Z" if closed else "")


def _path(outline: str, stroke: str, width: float, fill: str = "none") -> str:
    return (
        f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{width:z.2f}" '
        'stroke-linejoin="round"/>'
    )


def _text(words: str, at: _Point, size: float, colour: str, font: str, bold: bool = False) -> str:
    return (
        f'<text x="{at[0]:z.2f}" y="{at[1] + size * 0.34:z.2f}" font-size="{size:z.2f}" '
        f'font-family="{font}" font-weight="{600 if bold else 400}" text-anchor="middle" '
        f'fill="{colour}">{escape(words)}</text>'
    )


def flower_size(radius: float, size: float) -> tuple[float, float]:
    """The width and height of a flower whose hexes have `radius` and whose text has `size`."""
    return 8 * radius + size / 2, 5 * ROOT3 * radius + size / 2


def flower_svg(
    flower: Flower,
    radius: float,
    size: float,
    lines: Callable[[Hex], Sequence[str]],
    palette: Palette,
) -> Markup:
    """`lines` gives the lines of a hex's label, which are set in text of `size`."""
    shapes, labels, edges = [], [], []
    for each in flower.hexes:
        centre = (1.5 * radius * each.column, -ROOT3 / 2 * radius * each.height)
        outline = _outline(_corners(centre, radius))
        if each.number == flower.start:
            edges.append(_path(outline, palette.line, size / 4))
        shaded = each.name.text != flower.hexes[flower.start - 1].name.text
        shapes.append(_path(outline, palette.line, 0.7, palette.fill if shaded else "none"))
        number_at = _toward(centre, 0, ROOT3 / 2 * radius - size * 0.8)
        labels.append(
            _text(str(each.number), number_at, max(7, size * 0.75), palette.line, palette.font)
        )
        labels += _label(each, centre, radius, size, lines(each), palette)
        for move in (move for move in each.exceptions if move != STAY):
            ends = [_toward(centre, _bearing(move) + turn, radius * 0.94) for turn in (-27, 27)]
            bar = _path(_outline(ends, closed=False), palette.accent, size / 3)
            blocked = each.leads_to[move] == each.number
            edges.append(bar if blocked else bar.replace("/>", ' stroke-dasharray="2.5 2.5"/>'))
    width, height = flower_size(radius, size)
    names = ", ".join(f"{each.number} {plain(each.name.text)}" for each in flower.hexes)
    box = (-width / 2, -height / 2, width, height)
    return _svg(f"{plain(flower.title)}: {names}", box, [*shapes, *edges, *labels])


def _label(
    each: Hex, centre: _Point, radius: float, size: float, lines: Sequence[str], palette: Palette
) -> list[str]:
    leading = size * 1.05
    room = ROOT3 * radius - 2.3 * size - leading * len(lines)
    icon = min(room, radius * 0.62) if each.name.icon and room >= size else 0
    top = centre[1] + size * 0.35 - (icon + leading * len(lines)) / 2
    parts = [_icon(each.name.icon, (centre[0], top + icon / 2), icon, palette.line)] if icon else []
    return parts + [
        _text(line, (centre[0], top + icon + leading * (at + 0.5)), size, palette.ink, palette.font)
        for at, line in enumerate(lines)
    ]


def key_size(size: float, widest_label: float) -> tuple[float, float]:
    return 6.6 * size + 2 * widest_label, 9 * size


def key_svg(flower: Flower, size: float, widths: Mapping[str, float], palette: Palette) -> Markup:
    """Which totals move which way. `widths` holds the width of each move's totals."""
    centre = (0.0, 0.0)
    parts = [_path(_outline(_corners(centre, 2 * size)), palette.line, 0.7)]
    parts.append(_text(flower.dice, centre, size, palette.line, palette.font, bold=True))
    for move in (move for move in flower.moves if move.direction != STAY):
        bearing = _bearing(move.direction)
        tip, neck = (_toward(centre, bearing, size * length) for length in (3.2, 2.6))
        head = [tip, *(_toward(neck, bearing + turn, size * 0.3) for turn in (90, -90))]
        shaft = _outline([_toward(centre, bearing, ROOT3 * size), neck], closed=False)
        parts.append(_path(shaft + _outline(head), palette.line, 0.9, palette.line))
        x, y = _toward(centre, bearing, size * (3.55 if bearing % 180 else 3.9))
        x += math.copysign(widths[move.dice] / 2, x) if bearing % 180 else 0
        parts.append(_text(move.dice, (x, y), size, palette.ink, palette.font, bold=True))
    width, height = key_size(size, max(widths.values()))
    moves = ", ".join(f"{move.dice} {plain(move.label)}" for move in flower.moves)
    return _svg(f"{flower.dice}: {moves}", (-width / 2, -height / 2, width, height), parts)


def map_size(hexes: HexMap, radius: float) -> tuple[float, float]:
    across = 1.5 * hexes.columns + 0.5
    down = ROOT3 * (hexes.rows + (0.5 if hexes.columns > 1 else 0))
    return (across + 0.3) * radius, (down + 0.3) * radius


def map_svg(hexes: HexMap, radius: float, palette: Palette) -> Markup:
    """Each border is drawn once, with its boxes in a row along it."""
    borders: dict[tuple[int, int], tuple[_Point, int]] = {}
    for column in range(hexes.columns):
        for row in range(hexes.rows):
            down = 2 * row + 1 + column % 2
            centre = (radius * (1 + 1.5 * column), ROOT3 / 2 * radius * down)
            for move, (right, up) in STEPS.items():
                middle = _toward(centre, _bearing(move), ROOT3 / 2 * radius)
                borders[2 * column + right, 2 * down - up] = middle, _bearing(move)
    side = min(radius / 5, radius * 0.66 / max(1, hexes.boxes))
    lines, boxes = [], []
    for middle, bearing in borders.values():
        along = bearing + 90
        for sign in (-1, 1):
            ends = (side * hexes.boxes / 2, radius / 2)
            lines.append(_outline([_toward(middle, along, sign * end) for end in ends], False))
        for box in range(hexes.boxes):
            at = _toward(middle, along, side * (box + 0.5 - hexes.boxes / 2))
            turns = range(bearing + 45, bearing + 405, 90)
            boxes.append(_outline([_toward(at, turn, side / math.sqrt(2)) for turn in turns]))
    parts = [_path("".join(lines), palette.line, 0.8), _path("".join(boxes), palette.line, 0.45)]
    margin = -0.15 * radius
    return _svg(plain(hexes.title), (margin, margin, *map_size(hexes, radius)), parts)
