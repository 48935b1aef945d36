"""Text Mapper's files: a line for each hex, such as `0202 grass town "Ashford"`, or each path."""

import re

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
_FENCE = re.compile(r"(?ms)^(`{3,}|~{3,}) *text-mapper *\n(?P<map>.*?)^\1")
_SETTING = re.compile(
    r"[#<]|(?:include|license|text|glow|label|other|url|option)\s|\S+\s+(?:attributes|path|lib|xml)\s"
)
_UNREAD = (
    "this line is passed over, as it is neither a hex such as `0101 forest` nor a path such as "
    "`0101-0304 road`."
)


def read_text_mapper(text: str, file: str, layout: Layout | None) -> DrawnMap:
    """`text` may be an Obsidian note with the map in a code block, whose options give a layout."""
    fence = _FENCE.search(text)
    first_line = 1 + (text.count("\n", 0, fence.start("map")) if fence else 0)
    lines = [line.strip() for line in (fence["map"] if fence else text).split("\n")]
    options = {line.split()[-1].casefold() for line in lines if line.startswith("option ")}
    drawn = DrawnMap(layout or Layout("horizontal" in options, int("swap-even-odd" in options)))
    levels: dict[int, Place] = {}
    for number, line in enumerate(lines, first_line):
        place = Place(file, number)
        found, path = _HEX.fullmatch(line), _PATH.fullmatch(line)
        stops = waypoints(path["hexes"]) if path else None
        first = found or (_WAYPOINT.match(line) if stops else None)
        if not first:
            if re.match(r"-?\d", line):
                drawn.warnings.append((place, _UNREAD))
            continue
        level = int(first[3] or first[6] or 0)
        levels.setdefault(level, place)
        if level != next(iter(levels)):
            continue
        if found:
            _add_hex(drawn, _address(found), found["rest"] or "", place)
        elif path and stops:
            drawn.add_line(path["kind"], stops, place)
    for level, place in list(levels.items())[1:]:
        drawn.warnings.append((place, f"a map has one level, so level {level} is left out."))
    return drawn


def has_map_block(note: str) -> bool:
    return bool(_FENCE.search(note))


def has_hex_lines(text: str) -> bool:
    return any(_HEX.fullmatch(line.strip()) for line in text.split("\n"))


def looks_like_text_mapper(text: str) -> bool:
    """Whether this is a map, and not a numbered list: hexes fill an area, and have few words."""
    if has_map_block(text):
        return True
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    lines = [line for line in lines if not (_SETTING.match(line) or _PATH.fullmatch(line))]
    found = [each for line in lines if (each := _HEX.fullmatch(line))]
    hexes = set(map(_address, found))
    if len(hexes) < 4 or 2 * len(found) < len(lines):
        return False
    columns, rows = (max(each) - min(each) + 1 for each in zip(*hexes, strict=True))
    is_counting = rows == 100 and max(row for _, row in hexes) == 99
    words = sum(len(_QUOTED.sub(" ", each["rest"] or "").split()) for each in found)
    return (
        columns > 1
        and not is_counting
        and 4 * len(hexes) > columns * rows
        and words < 5 * len(found)
    )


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
