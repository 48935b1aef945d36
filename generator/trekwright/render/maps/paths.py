"""Roads, rivers and other paths as smooth curves.

A path crosses each border at a right angle, and curves only inside its hexes, so it never strays
into another. Kinds that cross the same border do so side by side, each in a lane.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from ...document.maps import Path, RegionMap
from ...values.hexes import Address, Point
from .pen import UNIT, Stroke, between, path, path_data
from .symbols import PAPER, Inks, data_file, words_in
from .window import centre_of

Curve = tuple[Point, Point, Point, Point]
"""A Bézier curve: its start, its two handles and its end."""

_LANE, _ALL_LANES = 13.0, 46.0


class Line(NamedTuple):
    """One stroke of a style, as templates/maps/paths.toml describes it."""

    colour: str
    width: float
    dashes: str = ""
    grey: str = "#222"


class Style(NamedTuple):
    kind: str
    lines: tuple[Line, ...]

    def svg(self, data: str, inks: Inks, scale: float = 1) -> str:
        return "".join(
            path(data, "", colour if inks.has_colour else grey, width * scale, dashes)
            for colour, width, dashes, grey in self.lines
        )


def styles_of(paths: Sequence[Path]) -> list[Style]:
    """A different one for each kind, from the lowest to the highest."""
    listed = data_file("paths")
    kinds = list(dict.fromkeys(each.kind for each in paths if each.lines))
    styles = []
    for entry in listed["style"]:
        words = entry["words"].split()
        if fitting := [kind for kind in kinds if words_in(kind).intersection(words)]:
            kinds.remove(kind := min(fitting, key=len))
            styles.append(Style(kind, tuple(Line(**each) for each in entry["strokes"])))
    for dots, kind in enumerate(kinds):
        colour = listed["spare_colours"][dots % len(listed["spare_colours"])]
        dashes = "14 3.5" + " 3 3.5" * dots if dots else "3 3.5"
        styles.append(Style(kind, (Line(PAPER, 6.5, grey="#fff"), Line(colour, 3, dashes))))
    return styles


def point_on(curve: Curve, share: float) -> Point:
    points: Sequence[Point] = curve
    while points[1:]:
        points = [between(start, end, share) for start, end in pairwise(points)]
    return points[0]


class _Arm(NamedTuple):
    """Where a path meets one of a hex's borders."""

    at: Point
    inward: Point
    """1 long."""

    def ahead(self, distance: float) -> Point:
        return self.at[0] + self.inward[0] * distance, self.at[1] + self.inward[1] * distance


class Network:
    """A map's paths. Lines of one kind that run together, as rivers do, are drawn once."""

    def __init__(self, region: RegionMap, with_places: Collection[Address]) -> None:
        self._layout = region.layout
        self._with_places = with_places
        self._lanes: dict[tuple[Address, Address], list[str]] = {}
        """The kinds on each border, which is named in the direction that it was first crossed."""
        self._neighbours: dict[tuple[str, Address], dict[Address, None]] = defaultdict(dict)
        for kind, lines in region.paths:
            for here, there in (step for line in lines for step in pairwise(line)):
                kinds = self._lanes.get((there, here)) or self._lanes.setdefault((here, there), [])
                kinds += [kind] * (kind not in kinds)
                self._neighbours[kind, here][there] = self._neighbours[kind, there][here] = None
        self.hexes = {address for _, address in self._neighbours}

    def _arm(self, kind: str, here: Address, there: Address) -> _Arm:
        border = (here, there) if (here, there) in self._lanes else (there, here)
        kinds = self._lanes[border]
        start, end = (centre_of(self._layout, each) for each in border)
        across, down = (end[0] - start[0]) / UNIT, (end[1] - start[1]) / UNIT
        aside = (kinds.index(kind) - (len(kinds) - 1) / 2) * min(_LANE, _ALL_LANES / len(kinds))
        x, y = between(start, end, 0.5)
        inward = (-across, -down) if border[0] == here else (across, down)
        return _Arm((x - down * aside, y + across * aside), inward)

    def curves(self, kind: str, address: Address) -> list[Curve]:
        """The straightest way through the hex, which the others join. All lead to a place."""
        arms = [self._arm(kind, address, to) for to in self._neighbours.get((kind, address), ())]
        if not arms:
            return []
        if len(arms) == 1 or address in self._with_places:
            xs, ys = zip(*(arm.ahead(UNIT / 2) for arm in arms), strict=True)
            return [_to_hub(arm, (sum(xs) / len(xs), sum(ys) / len(ys))) for arm in arms]
        pairs = combinations(arms, 2)
        start, end = max(pairs, key=lambda pair: round(math.dist(*(a.inward for a in pair)), 3))
        reach = math.dist(start.at, end.at) * 0.39
        through = start.at, start.ahead(reach), end.ahead(reach), end.at
        hub = point_on(through, 0.5)
        return [through, *(_to_hub(arm, hub) for arm in arms if arm not in (start, end))]


def _to_hub(arm: _Arm, hub: Point) -> Curve:
    handle = arm.ahead(math.dist(arm.at, hub) * 0.45)
    return arm.at, handle, between(handle, hub, 0.5), hub


def joined_data(curves: Iterable[Curve]) -> str:
    """Path data in which curves that meet are one line, so that its dashes are even."""
    return path_data(list(_joined(list(curves))))


def _joined(curves: list[Curve]) -> Iterator[Stroke]:
    ends: dict[Point, list[tuple[int, Curve]]] = defaultdict(list)
    for at, curve in enumerate(curves):
        ends[curve[0]].append((at, curve))
        ends[curve[3]].append((at, curve[::-1]))
    drawn: set[int] = set()
    for start in sorted(ends, key=lambda point: len(ends[point]) == 2):
        while True:
            here, steps = start, []
            while onward := next((each for each in ends[here] if each[0] not in drawn), None):
                drawn.add(onward[0])
                steps.append(onward[1][1:])
                here = onward[1][3]
            if not steps:
                break
            yield Stroke(start, tuple(steps))
