"""What each terrain looks like. No two on a map have the same symbols, so it reads in grey."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count
from typing import Any, Literal, NamedTuple

from ...document.maps import Terrain
from ...values.hexes import Point
from .lettering import digits_data
from .pen import Spot, path
from .symbols import PAPER, Inks, Symbol, data_file, mixed, words_in

Density = Literal["sparse", "usual", "dense"]

_SPOTS: dict[str, tuple[Spot, ...]] = {
    "sparse": ((-15, -5, 1.3), (15, 17, 1.3)),
    "usual": ((0, -10, 1.4), (-18, 17, 1.4), (18, 17, 1.4)),
    "dense": (
        *((-13, -15, 1.05), (13, -15, 1.05), (26, 7, 1.05), (0, 7, 1.05)),
        *((-26, 7, 1.05), (-13, 29, 1.05), (13, 29, 1.05)),
    ),
}
_AROUND_A_PLACE: tuple[Spot, ...] = (
    *((-36, 3, 0.75), (36, 3, 0.75), (29, -18, 0.75)),
    *((-29, -18, 0.75), (-28, 23, 0.75), (28, 23, 0.75)),
)
_HOW_MANY_AROUND = {"sparse": 2, "usual": 4, "dense": 6}
_DARK = "#1c1a14"


class Look(NamedTuple):
    symbols: tuple[Symbol, ...]
    """They take turns across the hex."""
    density: Density
    colour: str
    number: int = 0
    """It stands in place of symbols on a map with more terrains than there are patterns."""

    def fill(self, inks: Inks) -> str:
        return self.colour if inks.has_colour else inks.paper

    def svg(self, centres: Sequence[Point], scale: float, has_place: bool, inks: Inks) -> str:
        """Its symbols, in a hex around each centre."""
        ink = mixed(self.colour, _DARK, 0.62) if inks.has_colour else "#444"
        around = _AROUND_A_PLACE[: _HOW_MANY_AROUND[self.density]]
        own = around if has_place else _SPOTS[self.density]
        if self.number:
            middles = ((x, y + (34 if has_place else 8) * scale) for x, y in centres)
            height = (12 if has_place else 26) * scale
            data = "".join(digits_data(str(self.number), each, height) for each in middles)
            return path(data, "", ink, height / 9)
        parts = []
        for turn, symbol in enumerate(self.symbols):
            spots = [
                (x + across * scale, y + down * scale, size * scale)
                for x, y in centres
                for across, down, size in own[turn :: len(self.symbols)]
            ]
            fill = symbol.fill if inks.has_colour else inks.paper
            parts.append(symbol.svg(spots, fill, ink, 1.35 * own[0][2] ** 0.5 * scale))
        return "".join(parts)


def looks_of(terrains: Sequence[Terrain]) -> list[Look]:
    """One for each. A terrain whose own name gives a symbol has the first claim to it."""
    looks: dict[int, Look] = {}
    taken: set[tuple[frozenset[Symbol], Density, int]] = set()
    spare = _spare_looks()
    for at in sorted(range(len(terrains)), key=lambda at: not _entries(terrains[at].name)):
        for choices in (_fitting_looks(terrains[at]), spare):
            look = next((each for each in choices if _in_grey(each) not in taken), None)
            if look:
                looks[at] = look
                taken.add(_in_grey(look))
                break
    return [looks[at] for at in range(len(terrains))]


def _in_grey(look: Look) -> tuple[frozenset[Symbol], Density, int]:
    return frozenset(look.symbols), look.density, look.number


def _entries(name: str) -> list[dict[str, Any]]:
    words = words_in(name)
    by_sort: dict[str, dict[str, Any]] = {}
    for entry in data_file("terrains")["landscape"]:
        if not words.isdisjoint(entry["words"].split()):
            by_sort.setdefault(entry["sort"], entry)
    return list(by_sort.values())[:2]


def _fitting_looks(terrain: Terrain) -> Iterator[Look]:
    """Those of its names, and then the first of them with each pattern among its symbols."""
    vocabulary = data_file("terrains")
    named = [(name, _entries(name)) for name in (terrain.name, *terrain.other_names)]
    looks = [_look(name, entries) for name, entries in named if entries]
    if not looks and terrain.is_closed:
        looks = [_look("", [vocabulary["closed"]])]
    # Another name must not give a forest the symbol of a swamp.
    yield from looks[:1] if named[0][1] else looks
    for first in looks[:1]:
        for at, pattern in enumerate(vocabulary["patterns"]):
            colour = mixed(first.colour, _spare_colour(at + 3), 0.35)
            density: Density = "usual" if first.density == "sparse" else first.density
            yield Look((*first.symbols, Symbol.of(pattern)), density, colour)


def _look(name: str, entries: list[dict[str, Any]]) -> Look:
    symbols, words = tuple(map(Symbol.of, entries)), words_in(name)
    colour = mixed(entries[0]["colour"], entries[-1]["colour"], 0.6)
    if words.intersection(data_file("terrains")["dense"].split()):
        return Look(symbols, "dense", mixed(colour, _DARK, 0.1))
    if words.intersection(data_file("terrains")["sparse"].split()):
        return Look(symbols, "sparse", mixed(colour, PAPER, 0.35))
    return Look(symbols, "usual", colour)


def _spare_colour(at: int) -> str:
    colours: list[str] = data_file("terrains")["spare_colours"]
    return colours[at % len(colours)]


def _spare_looks() -> Iterator[Look]:
    """Each pattern, then each pair of them, and then numbers without end."""
    patterns = list(map(Symbol.of, data_file("terrains")["patterns"]))
    for at, symbols in enumerate([*combinations(patterns, 1), *combinations(patterns, 2)]):
        yield Look(symbols, "dense", _spare_colour(at))
    for number in count(1):
        yield Look((), "usual", _spare_colour(number), number)
