"""Hex flowers and blank hex maps."""

from functools import cached_property

from markupsafe import Markup

from ....base.markup import literal, plain
from ....document.document import Cell, Column, Flower, Hex, HexMap, Row, Table
from ...drawing import ROOT3, flower_size, flower_svg, key_size, key_svg, map_size, map_svg
from ...phrases import flower_help
from ..typesetting import LEADING
from ..views import FlowerBodyView
from .base import Frame, Part, Shape
from .table import table_shapes

_LARGEST_HEX = 5.4
"""A hex's radius, in ems."""
_SMALLEST_MAP_HEX = 4
"""A hex's radius, in points."""


def flower_shapes(flower: Flower, frame: Frame) -> list[Shape]:
    """Names too long for any hex go in a table, and the hexes keep their numbers."""
    shape = FlowerShape(flower, frame, named=True)
    whole = Part(range(1), frame.width)
    if shape.narrowest <= frame.width and shape.height(whole) <= frame.height * 0.95:
        return [shape]
    words = frame.document.words
    names = Table(
        id=flower.id,
        title=flower.title,
        place=flower.place,
        columns=(Column(words["hex"], "dice"), Column(words["result"], "name")),
        rows=tuple(Row((Cell(str(each.number)), each.name)) for each in flower.hexes),
        name_columns=2,
    )
    return [FlowerShape(flower, frame, named=False), *table_shapes([names], frame)]


class FlowerShape(Shape):
    """A flower with the smallest hexes that hold its names, and its key beside or beneath it.

    Without `named`, the hexes show only their numbers.
    """

    template = "flower.html"

    def __init__(self, flower: Flower, frame: Frame, named: bool) -> None:
        super().__init__([flower], frame)
        self._flower = flower
        self._named = named
        self._size = size = self.font.small
        self._sentences = flower_help(frame.document, flower)
        self._help = self.font.measure(" ".join(self._sentences), size)
        self._totals = {
            m.dice: self.font.measure(m.dice, size, bold=True).width for m in flower.moves
        }
        self._key = key_size(size, max(self._totals.values()))
        self._radius = size * 2
        while not all(self._fits(each) for each in flower.hexes) and self._radius < frame.width:
            self._radius *= 1.04

    def _width(self, words: str) -> float:
        return self.font.measure(literal(words), self._size).width

    def _lines(self, each: Hex, radius: float) -> list[str]:
        name = plain(each.name.text) + "".join(ruling.mark for ruling in each.name.rulings)
        lines: list[str] = []
        for word in name.split() if self._named else ():
            if lines and self._width(f"{lines[-1]} {word}") <= radius * 1.3:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def _fits(self, each: Hex) -> bool:
        lines, radius, size = self._lines(each, self._radius), self._radius, self._size
        icon = size * 1.3 if each.name.icon and self._named else 0
        height = len(lines) * size * 1.05 + icon
        # A hex narrows away from its middle, where the last line sits.
        room = 2 * radius - 2 / ROOT3 * (height / 2 + size * 0.7) - 2
        fits_across = all(self._width(line) <= room for line in lines)
        return fits_across and height + size * 2.3 <= ROOT3 * radius

    @cached_property
    def narrowest(self) -> float:
        return max(flower_size(self._radius, self._size)[0], self._key[0] + self._size * 9)

    @cached_property
    def widest(self) -> float:
        radius = max(self._radius, self._size * _LARGEST_HEX)
        return flower_size(radius, self._size)[0] + self._side_width

    @property
    def _side_width(self) -> float:
        return self._key[0] + self._size * 3

    def _help_height(self, width: float) -> float:
        return self._help.lines(width - self._size) * self._size * LEADING

    @property
    def _column_height(self) -> float:
        return self._key[1] + self._help_height(self._side_width) + self._size / 2

    def _height_beneath(self, width: float, beside: bool) -> float:
        help_height = self._help_height(width - self._key[0])
        return 0 if beside else max(self._key[1], help_height) + self._size / 2

    def _height(self, width: float, radius: float, beside: bool) -> float:
        drawing = flower_size(radius, self._size)[1]
        return max(
            drawing + self._height_beneath(width, beside), self._column_height if beside else 0
        )

    def _largest_radii(self, width: float) -> dict[bool, float]:
        """The largest radius with the key beneath and, if there is room for that, beside."""
        beneath, beside = ((width - side - self._size / 2) / 8 for side in (0, self._side_width))
        radii = {False: beneath, True: beside} if beside >= self._radius else {False: beneath}
        most = self._size * _LARGEST_HEX
        return {key: max(self._radius, min(radius, most)) for key, radius in radii.items()}

    def body_height(self, part: Part) -> float:
        radii = self._largest_radii(part.width)
        return min(self._height(part.width, self._radius, beside) for beside in radii)

    def stretch(self, part: Part) -> float:
        radii = self._largest_radii(part.width).items()
        beside, radius = max(radii, key=lambda option: (option[1], option[0]))
        return max(0.0, self._height(part.width, radius, beside) - self.body_height(part))

    def body(self, part: Part, extra: float, copy: int) -> FlowerBodyView:
        flower, size, palette = self._flower, self._size, self.frame.palette
        height = self.body_height(part) + extra
        radii = {
            beside: min(
                most, (height - self._height_beneath(part.width, beside) - size / 2) / (5 * ROOT3)
            )
            for beside, most in self._largest_radii(part.width).items()
            if self._height(part.width, self._radius, beside) < height + 0.01
        }
        # With the key beneath, a slightly smaller flower fills its room better.
        beside = max(radii, key=lambda beside: radii[beside] * (0.88 if beside else 1))
        radius = radii[beside]
        return FlowerBodyView(
            flower_svg(flower, radius, size, lambda each: self._lines(each, self._radius), palette),
            key_svg(flower, size, self._totals, palette),
            self._sentences,
            beside,
            flower_size(radius, size),
            (self._side_width if beside else self._key[0], self._key[1]),
            max(0.0, flower_size(radius, size)[1] - self._column_height),
        )


class MapShape(Shape):
    """A blank hex map, nearly as large as the page allows."""

    template = "map.html"

    def __init__(self, hexes: HexMap, frame: Frame) -> None:
        super().__init__([hexes], frame)
        self._hexes = hexes
        self._unit = map_size(hexes, 1)
        room = frame.height - self.font.size * 9
        # As large as a page allows, since it is drawn on, but boxes must hold a pencil mark.
        fitting = min(60, frame.width / self._unit[0], room / self._unit[1])
        self._radius = max(fitting * 0.8, min(fitting, 14), _SMALLEST_MAP_HEX)

    @property
    def narrowest(self) -> float:
        width = self._unit[0] * self._radius
        # Nothing is squeezed in beside a map that takes most of the width.
        return max(width, self.frame.width) if width > self.frame.width * 0.6 else width

    @property
    def widest(self) -> float:
        return self.frame.width

    def body_height(self, part: Part) -> float:
        return self._unit[1] * self._radius

    def stretch(self, part: Part) -> float:
        return self._unit[1] * (part.width / self._unit[0] - self._radius)

    def body(self, part: Part, extra: float, copy: int) -> Markup:
        return map_svg(self._hexes, self._radius + extra / self._unit[1], self.frame.palette)
