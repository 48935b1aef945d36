"""The part of a page that is opaque and in plain colours, which a press can take as it is.

This reads only what WeasyPrint writes: each operator ends a line, and its operands are on it.
"""

import math
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ...print_shops import INCH

_FILLS = {b"f", b"f*", b"TJ", b"Tj"}
_STROKES = {b"S", b"s"}
_FILLS_AND_STROKES = {b"B", b"B*", b"b", b"b*"}
_TEXT = {b"TJ", b"Tj"}
_PAINTS = _FILLS | _STROKES | _FILLS_AND_STROKES
_GEOMETRY = {
    *(b"m", b"l", b"c", b"v", b"y", b"h", b"re", b"n", b"W", b"W*"),
    *(b"w", b"J", b"j", b"M", b"d", b"BT", b"ET", b"Tf", b"Tm", b"Td", b"Ts"),
}

Matrix = tuple[float, float, float, float]
"""Without the translation, on which no size depends."""


class PlacedPicture(NamedTuple):
    pixels: tuple[int, int]
    ppi: float


@dataclass(frozen=True)
class _State:
    matrix: Matrix = (1, 0, 0, 1)
    fill_alpha: float = 1
    stroke_alpha: float = 1
    plain_fill: bool = True
    plain_stroke: bool = True
    """Not a pattern, a gradient or a colour in Lab."""
    strokes_text: bool = False
    is_blended: bool = False
    """Under a mask or a blend mode, or inside a group that is not opaque."""


@dataclass
class OpaquePage:
    """A page's drawing, with its groups written out in place and without its tags."""

    lines: list[bytes] = field(default_factory=list)
    images: dict[str, Any] = field(default_factory=dict)
    """Those that `lines` draw, by name."""
    pictures: list[PlacedPicture] = field(default_factory=list)
    """All of the page's, kept or not."""
    is_whole: bool = True
    """Nothing that shows was left out."""

    def read(self, content: bytes, resources: Any, state: _State | None = None) -> None:
        state, saved = state or _State(), []
        for line in content.split(b"\n"):
            operands, _, operator = line.rpartition(b" ")
            if operator in _GEOMETRY:
                self.lines.append(line)
            elif operator in _PAINTS:
                self._paint(line, operator, state)
            elif operator == b"q":
                saved.append(state)
                self.lines.append(line)
            elif operator == b"Q":
                state = saved.pop()
                self.lines.append(line)
            elif operator == b"gs":
                state = _with_settings(state, resources["/ExtGState"][operands.decode()])
            elif operator == b"Do":
                self._draw(operands.decode(), resources, state)
            elif operator == b"sh":
                self.is_whole = False
            else:
                state = self._set(operator, operands, state)

    def _set(self, operator: bytes, operands: bytes, state: _State) -> _State:
        if operator in (b"scn", b"SCN") and len(operands.split()) == 4:
            # Only CMYK has four.
            operator = b"k" if operator == b"scn" else b"K"
        if operator in (b"rg", b"k", b"RG", b"K", b"cm", b"Tr"):
            self.lines.append(b"%b %b" % (operands, operator))
        match operator:
            case b"rg" | b"k" | b"scn" if state.plain_fill != (operator != b"scn"):
                return replace(state, plain_fill=not state.plain_fill)
            case b"RG" | b"K" | b"SCN" if state.plain_stroke != (operator != b"SCN"):
                return replace(state, plain_stroke=not state.plain_stroke)
            case b"Tr":
                return replace(state, strokes_text=operands in (b"1", b"2"))
            case b"cm":
                a, b, c, d = map(float, operands.split()[:4])
                e, f, g, h = state.matrix
                matrix = a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h
                return replace(state, matrix=matrix)
        return state

    def _paint(self, line: bytes, operator: bytes, state: _State) -> None:
        inks = [] if operator in _STROKES else [(state.fill_alpha, state.plain_fill)]
        if operator not in _FILLS or (operator in _TEXT and state.strokes_text):
            inks.append((state.stroke_alpha, state.plain_stroke))
        if not state.is_blended and all(alpha == 1 and is_plain for alpha, is_plain in inks):
            self.lines.append(line)
            return
        if any(alpha for alpha, _ in inks):
            self.is_whole = False
        if operator not in _TEXT:
            self.lines.append(b"n")

    def _draw(self, name: str, resources: Any, state: _State) -> None:
        drawn = resources["/XObject"][name]
        is_blended = state.is_blended or state.fill_alpha != 1
        if drawn["/Subtype"] == "/Form":
            left, bottom, right, top = map(float, drawn["/BBox"])
            clip = b"%f %f %f %f re" % (left, bottom, right - left, top - bottom)
            self.lines += [b"q", clip, b"W", b"n"]
            inside = replace(state, fill_alpha=1, stroke_alpha=1, is_blended=is_blended)
            self.read(drawn.get_data(), drawn["/Resources"], inside)
            self.lines.append(b"Q")
            return
        pixels = int(drawn["/Width"]), int(drawn["/Height"])
        across, down = math.hypot(*state.matrix[:2]), math.hypot(*state.matrix[2:])
        if across and down:
            ppi = INCH * min(pixels[0] / across, pixels[1] / down)
            self.pictures.append(PlacedPicture(pixels, ppi))
        if is_blended or "/SMask" in drawn:
            self.is_whole = False
        else:
            self.images[name] = drawn
            self.lines.append(b"%b Do" % name.encode())


def _with_settings(state: _State, settings: Any) -> _State:
    blends = "/SMask" in settings or settings.get("/BM", "/Normal") != "/Normal"
    return replace(
        state,
        fill_alpha=float(settings.get("/ca", state.fill_alpha)),
        stroke_alpha=float(settings.get("/CA", state.stroke_alpha)),
        is_blended=state.is_blended or blends,
    )
