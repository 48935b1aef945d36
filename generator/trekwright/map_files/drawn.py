"""A map as its file has it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from ..base import limits
from ..base.problems import OverLimit, Place
from ..values.hexes import Address, Layout

LANDMARKS = (
    *("capital", "city", "large-town", "town", "village", "hamlet", "thorp"),
    *("castle", "keep", "fort", "tower", "temple", "shrine", "ruins", "ruin"),
    *("dungeon", "cave", "mine", "camp", "port", "inn", "bridge"),
)
"""The words by which maps say what kind of place stands in a hex."""


@lru_cache(maxsize=4096)
def words_of(text: str) -> frozenset[str]:
    """In lower case. A hyphen does not split a word."""
    return frozenset(re.findall(r"[^\s,;./()]+", normalize("NFKC", text).casefold()))


def landmark_in(text: str) -> str:
    return next((word for word in LANDMARKS if word in words_of(text)), "")


class DrawnHex(NamedTuple):
    text: str
    """The words that say what it is, such as `green fir-forest`."""
    place: Place
    is_secret: bool = False


class Label(NamedTuple):
    """A place. One with no name is only a symbol."""

    hex: Address
    name: str
    kind: str = ""
    """One of `LANDMARKS`, or nothing."""
    key: str = ""
    """What the map says about it. Like its name, this is plain text."""
    is_secret: bool = False


class Line(NamedTuple):
    """A road, a river or the like."""

    kind: str
    hexes: tuple[Address, ...]
    """Each touches the one before it. Some may lie off the map."""
    is_secret: bool = False


@dataclass
class DrawnMap:
    layout: Layout
    hexes: dict[Address, DrawnHex] = field(default_factory=dict)
    labels: list[Label] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    warnings: list[tuple[Place, str]] = field(default_factory=list)
    _line_hexes: int = 0

    def add_hex(self, address: Address, drawn: DrawnHex) -> None:
        self.hexes[address] = drawn
        if len(self.hexes) > limits.MAP_HEXES:
            message = f"this map passes the limit of {limits.MAP_HEXES:,} hexes. Split it up."
            raise OverLimit(message, drawn.place)

    def add_line(
        self, kind: str, waypoints: Sequence[Address], place: Place, is_secret: bool = False
    ) -> None:
        hexes = tuple(islice(self.layout.line(waypoints), limits.PATH_HEXES + 1))
        self._line_hexes += len(hexes)
        check_path_length(self._line_hexes, place)
        self.lines.append(Line(kind.casefold(), hexes, is_secret))


def check_path_length(hexes: float, place: Place) -> None:
    if hexes > limits.PATH_HEXES:
        message = f"this map's paths pass the limit of {limits.PATH_HEXES:,} hexes in all."
        raise OverLimit(message, place)
