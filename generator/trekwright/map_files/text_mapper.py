"""Text Mapper's files: a line for each hex, such as `0202 grass town "Ashford"`, or each path."""

import re
from collections.abc import Iterable

from ..base.problems import Place
from ..values.hexes import Address, Layout
from .drawn import DrawnHex, DrawnMap, Label, landmark_in

_ADDRESS = r"(?:(-?\d{2,4})\.(-?\d{2,4})(?:\.(\d{2,4}))?|(-?\d\d)(-?\d\d)(\d\d)?)"
_HEX = re.compile(rf"{_ADDRESS}(?:\s+(?P<rest>.*))?", re.ASCII)
_PATH = re.compile(r"(?P<hexes>-?\d[\d.-]{8,}+)\s+(?P<kind>[^\s\"“]+).*")
_WAYPOINT = re.compile(rf"{_ADDRESS}(?:-|$)", re.ASCII)
_QUOTED = re.compile(
    r"""(?:\b(?P<key>[a-z]++)=)?["“](?P<text>[^"“”]*+)["”]\s*+\d*+(?P<moved>(?:\s*+[a-z]++\([^()]*+\))*)"""
)


def read_text_mapper(lines: Iterable[tuple[str, Place]], layout: Layout) -> DrawnMap:
    """As in Text Mapper, a line that is neither a hex nor a path is passed over."""
    drawn = DrawnMap(layout)
    for line, place in lines:
        if found := _HEX.fullmatch(line.strip()):
            _add_hex(drawn, _address(found), found["rest"] or "", place)
        elif (path := _PATH.fullmatch(line.strip())) and (stops := waypoints(path["hexes"])):
            drawn.add_line(path["kind"], stops, place)
    return drawn


def waypoints(text: str) -> list[Address] | None:
    """The addresses in `0101-0401-0604`, or None if it is not two or more of them."""
    found, at = [], 0
    while each := _WAYPOINT.match(text, at):
        found.append(_address(each))
        at = each.end()
    return found if at == len(text) and len(found) > 1 else None


def _address(found: re.Match[str]) -> Address:
    return Address(int(found[1] or found[4]), int(found[2] or found[5]))


def _add_hex(drawn: DrawnMap, address: Address, rest: str, place: Place) -> None:
    words = " ".join(_QUOTED.sub(" ", rest).split())
    # An address may come twice, and then both lines are drawn.
    earlier = drawn.hexes.get(address, DrawnHex("", place))
    drawn.add_hex(address, earlier._replace(text=f"{earlier.text} {words}".strip()))
    quoted = list(_QUOTED.finditer(rest))
    names = (each["text"] for each in quoted if each["key"] in (None, "name") and not each["moved"])
    name, kind = " ".join(next(names, "").split()), landmark_in(words)
    if name or kind:
        drawn.labels.append(Label(address, name, kind))
