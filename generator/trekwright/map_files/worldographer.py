"""Worldographer's `.wxx` files, which are XML, most often in gzip."""

import gzip
import io
import math
import re
import zlib
from html import unescape
from xml.etree.ElementTree import Element, ParseError, fromstring

from ..base import limits
from ..base.problems import Mistake, OverLimit, Place, quoted
from ..values.hexes import Address, Layout, Point
from .drawn import DrawnHex, DrawnMap, Label, check_path_length, landmark_in
from .tracing import Curve, hexes_along, longest_length

_SAVE_AGAIN = "Open it in Worldographer, and save it again."
_BOX, _STRIDE = 300, 225
"""In the file, every hex's box is 300 square, and columns (or rows) of them are 225 apart."""
_GM_ONLY_FIELD = 3
_UNTAGGED = "path"


def read_worldographer(content: bytes, file: str) -> DrawnMap:
    try:
        return _Reader(_root(content), Place(file)).read()
    except Mistake as mistake:
        raise Mistake(mistake.message, Place(file)) from mistake


def _root(content: bytes) -> Element:
    try:
        if content.startswith(b"\x1f\x8b"):
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(limits.UNPACKED_MAP_BYTES + 1)
        if len(content) > limits.UNPACKED_MAP_BYTES:
            most = limits.UNPACKED_MAP_BYTES // 2**20
            raise OverLimit(f"once unpacked, this file passes the limit of {most} MB.")
        return fromstring(content)
    except (OSError, EOFError, zlib.error, ParseError, ValueError, LookupError) as error:
        message = f"this is not a whole Worldographer map ({error}). {_SAVE_AGAIN}"
        raise Mistake(message) from error


def _number(element: Element, name: str, default: str = "") -> float:
    text = element.get(name, default).strip()
    if not re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]*)?([eE]-?[0-9]{1,2})?", text):
        raise Mistake(f"a <{element.tag}> has {quoted(text)} as its {name}. {_SAVE_AGAIN}")
    return float(text)


def _is_secret(element: Element | None) -> bool:
    return element is not None and element.get("isGMOnly") == "true"


def _label_text(label: Element | None) -> str:
    return "" if label is None else " ".join(" ".join(label.itertext()).split())


def _without_set(name: str) -> str:
    """`Classic/Flat Forest` is `Flat Forest`."""
    return name.rpartition("/")[2]


class _Reader:
    def __init__(self, root: Element, place: Place) -> None:
        self._root, self._place = root, place
        if (tiles := root.find("tiles")) is None:
            raise Mistake(f"this is not a Worldographer map, as it has no tiles. {_SAVE_AGAIN}")
        self._tiles, self._level = tiles, tiles.get("viewLevel", "WORLD")
        orientation = root.get("hexOrientation", "COLUMNS")
        if orientation not in ("COLUMNS", "ROWS"):
            raise Mistake(f"this map's tiles are {quoted(orientation)}. Only hexes can be read.")
        found = root.find("gridandnumbering")
        self._numbering = Element("gridandnumbering") if found is None else found
        self._first = Address(
            *(int(_number(self._numbering, f"numberFirst{part}", "0")) for part in ("Col", "Row"))
        )
        is_pointy = orientation == "ROWS"
        self._drawn = DrawnMap(Layout(is_pointy, (self._first[is_pointy] + 1) % 2))
        self._origin = self._drawn.layout.centre(self._first)

    def read(self) -> DrawnMap:
        self._read_tiles()
        self._read_places()
        self._read_paths()
        if any(not self._is_on_level(each) for each in self._root.iter("location")):
            self._warn(f"only this map's {self._level.lower()} level is read.")
        if self._root.get("mapProjection", "FLAT") != "FLAT":
            self._warn("this map is read as flat, so no route goes round the world.")
        if self._numbering.get("numberOrder", "COL_ROW") != "COL_ROW":
            self._warn("this map numbers its hexes row first. Here the column comes first.")
        return self._drawn

    def _warn(self, message: str) -> None:
        self._drawn.warnings.append((self._place, message))

    def _is_on_level(self, element: Element, name: str = "viewLevel") -> bool:
        return element.get(name, self._level) == self._level

    def _point(self, element: Element, x: str = "x", y: str = "y") -> Point:
        """In the layout's own units."""
        across, down = ((_number(element, name) - _BOX / 2) for name in (x, y))
        between_lines = math.sqrt(3) / 2 / _STRIDE
        if self._drawn.layout.is_pointy:
            return self._origin[0] + across / _BOX, self._origin[1] + down * between_lines
        return self._origin[0] + across * between_lines, self._origin[1] + down / _BOX

    def _hex_of(self, location: Element | None) -> Address | None:
        if location is None or not self._is_on_level(location):
            return None
        return self._drawn.layout.hex_at(self._point(location))

    def _read_tiles(self) -> None:
        names = self._root.findtext("terrainmap", "").strip().split("\t")
        terrains = dict(zip(names[1::2], map(_without_set, names[::2]), strict=False))
        # Each `tilerow` is a column, whichever way the hexes lie.
        for column, tiles in enumerate(self._tiles.iterfind("tilerow"), self._first.column):
            for row, line in enumerate((tiles.text or "").strip().splitlines(), self._first.row):
                address, fields = Address(column, row), line.split()
                if not fields or fields[0] not in terrains:
                    raise Mistake(
                        f"hex {address} has a terrain that the map does not list. {_SAVE_AGAIN}"
                    )
                is_secret = fields[_GM_ONLY_FIELD : _GM_ONLY_FIELD + 1] == ["1"]
                self._drawn.add_hex(address, DrawnHex(terrains[fields[0]], self._place, is_secret))
        for extra in self._root.iterfind("extraTerrain/mapLayer/terrainAndLocation"):
            x, _, y = extra.get("location", "").partition(",")
            corner = Element(extra.tag, x=x, y=y)
            centre = {name: str(_number(corner, name) + _BOX / 2) for name in ("x", "y")}
            address = self._drawn.layout.hex_at(self._point(Element(extra.tag, centre)))
            if beneath := self._drawn.hexes.get(address):
                text = f"{beneath.text} {_without_set(extra.get('name', ''))}"
                is_secret = beneath.is_secret or extra.get("gmOnly") == "true"
                self._drawn.add_hex(address, DrawnHex(text, self._place, is_secret))

    def _read_places(self) -> None:
        features: dict[str, Label] = {}
        for at, feature in enumerate(self._root.iterfind("features/feature")):
            if (address := self._hex_of(feature.find("location"))) is not None:
                label, kind = feature.find("label"), landmark_in(feature.get("type", ""))
                is_secret = _is_secret(feature) or (_is_secret(label) and bool(_label_text(label)))
                place = Label(address, _label_text(label), kind, is_secret=is_secret)
                features[feature.get("uuid") or str(at)] = place
        loose = [
            Label(address, _label_text(label), is_secret=_is_secret(label))
            for label in self._root.iterfind("labels/label")
            if (address := self._hex_of(label.find("location"))) is not None
        ]
        for note in self._root.iterfind("notes/note"):
            text, parent = _note_text(note), features.get(note.get("parent", ""))
            if parent and (parent.is_secret or not _is_secret(note)):
                features[note.get("parent", "")] = parent._replace(
                    key=f"{parent.key} {text}".strip()
                )
            elif (address := parent.hex if parent else self._hex_of_note(note)) is not None:
                loose.append(Label(address, "", key=text, is_secret=_is_secret(note)))
        every = (*features.values(), *loose)
        self._drawn.labels += (each for each in every if each.name or each.kind or each.key)

    def _hex_of_note(self, note: Element) -> Address | None:
        return self._hex_of(note) if "x" in note.attrib else None

    def _read_paths(self) -> None:
        shapes = [
            (shape, self._strokes(shape))
            for shape in self._root.iterfind("shapes/shape")
            if shape.get("type") == "Path" and self._is_on_level(shape, "currentShapeViewLevel")
        ]
        curves = (curve for _, strokes in shapes for stroke in strokes for curve in stroke)
        check_path_length(sum(map(longest_length, curves)), self._place)
        for shape, strokes in shapes:
            kind = next(iter(re.findall(r"[\w-]+", shape.get("tags", ""))), _UNTAGGED)
            for stroke in strokes:
                if len(hexes := hexes_along(stroke, self._drawn.layout)) > 1:
                    self._drawn.add_line(kind, hexes, self._place, _is_secret(shape))

    def _strokes(self, shape: Element) -> list[list[Curve]]:
        strokes: list[list[Curve]] = []
        last: Point | None = None
        for each in shape.iterfind("p"):
            point = self._point(each)
            if last is None or each.get("type") == "m":
                strokes.append([])
            elif each.get("type") == "c":
                pulls = self._point(each, "cx1", "cy1"), self._point(each, "cx2", "cy2")
                strokes[-1].append((last, *pulls, point))
            else:
                strokes[-1].append((last, point))
            last = point
        return strokes


def _note_text(note: Element) -> str:
    """Its words, without its HTML."""
    html = re.sub(r"(?is)\A.*?<body\b[^<>]*>", "", note.findtext("notetext", ""))
    spaced = re.sub(r"(?i)</?(?:p|br|div|li|h[1-6]|td)\b[^<>]*>", " ", html)
    return " ".join(unescape(re.sub(r"<[^<>]*>", "", spaced)).split()) or note.get("title", "")
