"""Finding room for the names of places.

A name never covers another name or a place, and never leaves the drawing. Of the spots that are
left, it takes the one that is nearest and hides least. With none, it is left to the hex key.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...document.maps import Site
from .lettering import LEADING, Type, one_line
from .pen import UNIT, between, number, path, path_data, polygon
from .places import Pin
from .symbols import Inks
from .window import Box

_DIRECTIONS = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
"""From a place to its name, best first."""
_GAPS = (0.0, 22.0, 55.0)
"""From a place's symbol. A name that does not touch it has a line that leads there."""
_LONGEST_LINE = 13
"""In ems."""
_SMALLER = 0.82
_ONE_HEX = UNIT * 1.15


class Label(NamedTuple):
    site: Site
    pin: Pin
    lines: list[str]
    type: Type
    box: Box

    @property
    def is_far(self) -> bool:
        return math.dist(self.pin.at, self.box.nearest_to(self.pin.at)) > self.pin.box.width / 2 + 4

    def leader(self) -> list[tuple[float, float]]:
        """The ends of as much of it as shows."""
        end = self.box.nearest_to(self.pin.at)
        share = self.pin.box.width / 2 / math.dist(self.pin.at, end)
        return [between(self.pin.at, end, share), end]

    def leader_svg(self, inks: Inks) -> str:
        """It goes under the place's symbol."""
        line = polygon([self.pin.at, self.box.nearest_to(self.pin.at)], is_closed=False)
        return path(path_data([line]), "", inks.text, self.type.size / 10) if self.is_far else ""

    def svg(self, inks: Inks) -> str:
        box, size = self.box, self.type.size
        colour = inks.accent if self.site.is_secret else inks.text
        dashes = f' stroke-dasharray="{size / 4:.1f} {size / 5:.1f}"' * self.site.is_secret
        plate = (
            f'<rect x="{number(box.left)}" y="{number(box.top)}" width="{number(box.width)}" '
            f'height="{number(box.height)}" rx="{number(size / 4)}" fill="{inks.paper}" '
            f'stroke="{colour}" stroke-width="{size / 28:.2f}"{dashes}/>'
        )
        text = self.type.svg(self.lines, box.centre, colour, is_centred=True)
        return plate + text


class Obstacles:
    """Boxes, each with the cost of covering it, that can be found by where they are."""

    def __init__(self) -> None:
        self._cells: dict[tuple[int, int], list[tuple[Box, float]]] = defaultdict(list)

    def add(self, box: Box, cost: float = math.inf) -> None:
        for cell in self._cells_of(box):
            self._cells[cell].append((box, cost))

    def cost(self, box: Box) -> float:
        near = (each for cell in self._cells_of(box) for each in self._cells.get(cell, ()))
        return sum(cost for _, cost in dict.fromkeys(each for each in near if box.meets(each[0])))

    @staticmethod
    def _cells_of(box: Box) -> Iterator[tuple[int, int]]:
        left, top, right, bottom = (int(side // UNIT) for side in box)
        return ((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))


def place_labels(
    pins: Sequence[Pin], font: Type, bounds: Box, obstacles: Obstacles
) -> tuple[list[Label], list[Site]]:
    """The labels, and the places for whose names there is no room."""
    for pin in pins:
        obstacles.add(pin.box)
        # A name that is close to a second place might be taken for that one's.
        obstacles.add(Box.around(pin.at, pin.box.width + 24, pin.box.height + 24), 2)
    labels, left_out = [], []
    for pin, site in ((each, x) for each in pins for x in each.sites if one_line(x.name)):
        if label := _cheapest(_choices(site, pin, font, bounds), obstacles):
            labels.append(label)
            gap = label.type.size / 5
            obstacles.add(
                Box.around(label.box.centre, label.box.width + gap, label.box.height + gap)
            )
            for dot in _along_leader(label):
                obstacles.add(dot)
        else:
            left_out.append(site)
    return labels, left_out


def _along_leader(label: Label) -> Iterator[Box]:
    for step in range(2, 8) if label.is_far else ():
        start, end = label.leader()
        yield Box.around(between(start, end, step / 8), 2, 2)


def _cheapest(choices: Iterable[tuple[float, Label]], obstacles: Obstacles) -> Label | None:
    least, best = math.inf, None
    for cost, label in choices:
        if cost < least and (cost := cost + obstacles.cost(label.box)) < least:
            cost += sum(min(4, obstacles.cost(dot) / 6) for dot in _along_leader(label))
            if cost < least:
                least, best = cost, label
    return best


def _choices(site: Site, pin: Pin, font: Type, bounds: Box) -> Iterator[tuple[float, Label]]:
    """Each way to set the name within `bounds`, with how much it is disliked."""
    name, half = one_line(site.name), pin.box.width / 2 + 0.5
    for shrunk, own in enumerate((font, font._replace(size=font.size * _SMALLER))):
        for lines in _wrappings(name, own, bounds.width - own.size):
            width = max(map(own.width, lines)) + own.size * 0.55
            height = own.size * (len(lines) * LEADING + 0.1)
            edge = own.size / 20
            inside = Box.around(
                bounds.centre, bounds.width - width - edge, bounds.height - height - edge
            )
            if inside.width < 0 or inside.height < 0:
                continue
            dislike = 5 * shrunk + 0.8 * len(lines) + 1.5 * max(0, width / _ONE_HEX - 1)
            for far, gap in enumerate(_GAPS):
                for order, (across, down) in enumerate(_DIRECTIONS):
                    wanted = (
                        pin.at[0] + across * (half + gap + width / 2),
                        pin.at[1] + down * (half + gap + height / 2),
                    )
                    box = Box.around(inside.nearest_to(wanted), width, height)
                    cost = dislike + 4 * far + (0.4 * order if order < 4 else 3)
                    yield cost, Label(site, pin, lines, own, box)


def _wrappings(name: str, font: Type, room: float) -> list[list[str]]:
    """On one line, and on more that are as even as its words allow."""
    widest = min(room, font.size * _LONGEST_LINE)
    word = max(map(font.width, name.split()))
    found: dict[int, list[str]] = {}
    for share in (1, 0.75, 0.62, 0.52, 0.4):
        lines = font.wrapped(name, min(widest, max(word, font.width(name) * share)))
        if not found or not lines[-1].endswith("…"):
            found[len(lines)] = lines
    return list(found.values())
