"""A hex map, with its terrains as values of the trip's legs."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from ..base.markup import name_key, plain
from ..base.problems import Mistake, listed, quoted, suggestion
from ..values.hexes import Address, Layout, read_address
from ..values.kinds import Value
from .named import Printable
from .variables import Given

Inputs = tuple[tuple[str, Value], ...]
"""Some inputs' keys, each with a value."""


class Ground(NamedTuple):
    """What a hex is."""

    terrain: Value
    """N.A. if it cannot be entered."""
    name: str
    """The terrain's name, or the map's own word for a hex that cannot be entered."""
    inputs: Inputs = ()


class Site(NamedTuple):
    """Something in a hex. With a name it is a place, and without one only a symbol or a key."""

    hex: Address
    name: str = ""
    kind: str = ""
    key: str = ""
    is_secret: bool = False


class PathLine(NamedTuple):
    hexes: tuple[Address, ...]
    is_secret: bool = False


class Path(NamedTuple):
    """Every road, or every river. With no inputs it is only drawn."""

    kind: str
    lines: tuple[PathLine, ...]
    inputs: Inputs = ()


@dataclass(kw_only=True, eq=False)
class Map(Printable):
    layout: Layout
    hexes: dict[Address, Ground]
    """By column, and then by row."""
    sites: list[Site]
    paths: list[Path]
    given: Given
    """With the trip's `on_maps` beneath the map's own."""
    scale: Fraction
    start: Address | None = None
    secret_columns: frozenset[str] = frozenset()
    secret_hexes: frozenset[Address] = frozenset()

    @cached_property
    def places(self) -> list[Site]:
        return [site for site in self.sites if site.name]

    @cached_property
    def _name_counts(self) -> Counter[str]:
        return Counter(name_key(site.name) for site in self.places)

    def distinct_name(self, place: Site) -> str:
        repeats = self._name_counts[name_key(place.name)] > 1
        return f"{place.name} ({place.hex})" if repeats else place.name

    def find(self, written: str) -> Address:
        """The hex that a place's name or an address means."""
        key = name_key(written)
        names = ((site, (site.name, self.distinct_name(site))) for site in self.places)
        hexes = sorted({site.hex for site, own in names if key in map(name_key, own)})
        address = read_address(written)
        if address is not None and address in self.hexes:
            return address
        if len(hexes) > 1:
            raise Mistake(f"{quoted(written)} is in {listed(hexes)}. Give the one that you mean.")
        if hexes:
            return hexes[0]
        span = f"{min(self.hexes)} to {max(self.hexes)}"
        if address is not None:
            raise Mistake(f"hex {address} is not on {self.id}, which runs from {span}.")
        places = [plain(site.name) for site in self.places]
        advice = suggestion(written, places) if places else f"Give a hex from {span}."
        raise Mistake(f"{quoted(written)} is not a place or a hex on {self.id}. {advice}")

    def without_secrets(self) -> "Map":
        hidden = self.secret_columns
        hexes = {
            address: ground._replace(inputs=tuple(x for x in ground.inputs if x[0] not in hidden))
            for address, ground in self.hexes.items()
            if address not in self.secret_hexes
        }
        sites = [site for site in self.sites if not site.is_secret and site.hex in hexes]
        if "place" in hidden:
            sites = [site._replace(name="", kind="") for site in sites]
        if "key" in hidden:
            sites = [site._replace(key="") for site in sites]
        paths = [p._replace(lines=tuple(x for x in p.lines if not x.is_secret)) for p in self.paths]
        return replace(
            self,
            hexes=hexes,
            sites=[site for site in sites if site.name or site.kind or site.key],
            paths=[path for path in paths if path.lines],
            start=self.start if self.start in hexes else None,
        )
