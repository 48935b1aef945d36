"""Names, measured in our own font, and digits drawn as strokes.

Hex numbers are strokes because WeasyPrint lays out each letter of a drawing by itself, slowly.
"""

import unicodedata
from html import escape
from typing import NamedTuple

from ...base.markup import plain
from ...values.hexes import Point
from ..print.typesetting import SANS, advances
from .pen import number, path_data, read_outline

LEADING = 1.12
"""In ems."""
DIGIT_WIDTH = 0.72
"""In heights of a digit."""
_UNKNOWN_WIDTH = 1.05
_MOST_LINES = 3
_DIGITS = {
    "0": "M0 -5C-3.4 -5 -3.4 5 0 5C3.4 5 3.4 -5 0 -5",
    "1": "M-2 -3.2L0.5 -5L0.5 5",
    "2": "M-2.3 -3.6C-0.5 -6.8 6.2 -4.2 -2.3 5L2.5 5",
    "3": "M-2.2 -4.1C2 -7 4.2 -1.2 -0.6 -0.4C4.8 -0.2 2.4 7.4 -2.4 4",
    "4": "M-0.2 -5L-2.6 2.2L2.7 2.2M1.3 -1.2L1.3 5",
    "5": "M2.2 -5L-1.8 -5L-2 -0.8C4.6 -2.8 3.2 7.8 -2.4 4.1",
    "6": "M1.7 -4.8C-3.6 -6 -3.6 5 0 5C3.8 5 3.2 -4.2 -2.3 0.2",
    "7": "M-2.4 -5L2.4 -5L-1 5",
    "8": "M0 -0.4C-3.2 -2 -2.6 -5 0 -5C2.6 -5 3.2 -2 0 -0.4C-3.6 1.2 -3 5 0 5C3 5 3.6 1.2 0 -0.4",
    "9": "M-1.7 4.8C3.6 6 3.6 -5 0 -5C-3.8 -5 -3.2 4.2 2.3 -0.2",
    "-": "M-1.8 0.5L1.8 0.5",
}


def digits_data(digits: str, middle: Point, height: float) -> str:
    """Path data for digits whose middle is at `middle`."""
    step = height * DIGIT_WIDTH
    first = middle[0] - step * (len(digits) - 1) / 2
    return "".join(
        path_data(read_outline(_DIGITS[digit]), [(first + at * step, middle[1], height / 10)])
        for at, digit in enumerate(digits)
    )


def one_line(text: str) -> str:
    """Inline Markdown as its words, with no character that XML forbids."""
    words = " ".join(unicodedata.normalize("NFC", plain(text)).split())
    return "".join(
        each
        for each in words
        if unicodedata.category(each) not in ("Cc", "Cs") and each not in "\ufffe\uffff"
    )


class Type(NamedTuple):
    size: float
    is_bold: bool = False
    is_held: bool = False
    """Each line is held to its measured width, for a viewer that may lack our font."""

    def width(self, line: str) -> float:
        known = advances(SANS[2 * self.is_bold])
        return self.size * sum(known.get(each, _UNKNOWN_WIDTH) for each in line)

    def wrapped(self, text: str, width: float) -> list[str]:
        """Three lines at most, each no wider than `width`. What they cannot hold ends in …"""
        lines: list[str] = []
        while text and len(lines) < _MOST_LINES:
            stop = self._letters_within(text, width)
            if stop < len(text) and len(lines) == _MOST_LINES - 1:
                return [*lines, text[: self._letters_within(text, width - self.width("…"))] + "…"]
            if stop < len(text):
                stop = max(text.rfind(" ", 0, stop + 1), text.rfind("-", 0, stop)) + 1 or stop
            lines.append(text[:stop].rstrip())
            text = text[stop:].lstrip()
        return lines

    def _letters_within(self, text: str, width: float) -> int:
        for count, letter in enumerate(text):
            if (width := width - self.width(letter)) < -0.01:
                return max(count, 1)
        return len(text)

    def svg(self, lines: list[str], at: Point, colour: str, is_centred: bool = False) -> str:
        """`at` is halfway down the lines, at their left end or their centre."""
        parts = []
        for count, line in enumerate(lines):
            width = self.width(line)
            x = at[0] - (width / 2 if is_centred else 0)
            y = at[1] + self.size * (LEADING * (count - (len(lines) - 1) / 2) + 0.32)
            held = f' textLength="{number(width)}" lengthAdjust="spacingAndGlyphs"' * self.is_held
            bold = ' font-weight="600"' * self.is_bold
            parts.append(
                f'<text x="{number(x)}" y="{number(y)}" font-size="{self.size:.2f}"{bold}{held} '
                f'fill="{colour}">{escape(line)}</text>'
            )
        return "".join(parts)
