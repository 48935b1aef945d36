"""A ruleset's hex map, ready to be drawn."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ..values.hexes import Address, Layout
from .titled import Titled


class Terrain(NamedTuple):
    name: str
    other_names: tuple[str, ...] = ()
    """Its aliases and tags, which help to choose a symbol."""
    is_closed: bool = False
    """The legend makes it N.A."""


class Site(NamedTuple):
    """Something in a hex. With a name it is a place, and without one only a symbol or a key."""

    hex: Address
    name: str
    kind: str
    """Such as `town` or `ruin`, if the map says."""
    key: str
    is_secret: bool
    """The players' edition leaves it out."""


class Path(NamedTuple):
    kind: str
    """Plain text in lower case, such as `road`."""
    lines: tuple[tuple[Address, ...], ...]
    """Each hex touches the one before it. Some may lie off the map."""


@dataclass(frozen=True, kw_only=True)
class RegionMap(Titled):
    layout: Layout
    terrains: tuple[Terrain, ...]
    """Those that the map has, in the ruleset's order."""
    hexes: dict[Address, int]
    """The position of each one's terrain, by column and then by row."""
    sites: tuple[Site, ...]
    paths: tuple[Path, ...]
    scale: Fraction
    unit: str
    """A hex is `scale` of these across."""
    scale_in_words: str
    """Empty where that would only say that a hex is one hex."""
    boxes: int
    """How many boxes to tick there are on each border."""
    boxes_title: str = ""
    """What they count."""
    start: Address | None

    @property
    def keyed_sites(self) -> list[Site]:
        """Those that the hex key has a row for, in its order."""
        return [site for site in self.sites if site.name or site.key]
