"""Measuring text from the fonts' own widths, which is far quicker than laying it out."""

import json
import math
import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from ...base.assets import TEMPLATES
from ...base.markup import spans

USUAL_SIZE = 9.0
LEADING = 1.22
"""The height of a line, in ems. It is the same in the stylesheet."""


Family = tuple[str, str, str, str]
"""The names of its fonts, by 2 × bold + italic."""

SANS: Family = (
    *("FiraSansCondensed-Regular", "FiraSansCondensed-Italic"),
    *("FiraSansCondensed-SemiBold", "FiraSansCondensed-SemiBoldItalic"),
)
SERIF: Family = ("Alegreya-Regular", "Alegreya-Italic", "Alegreya-Bold", "Alegreya-BoldItalic")
DISPLAY: Family = ("GrenzeGotisch-SemiBold",) * 4


@cache
def _listed_widths() -> dict[str, dict[str, str]]:
    """As tools/prepare_fonts.py wrote them."""
    widths: dict[str, dict[str, str]] = json.loads((TEMPLATES / "fonts/widths.json").read_bytes())
    return widths


@cache
def advances(font: str) -> dict[str, float]:
    """The width of each character that one of our fonts has, in ems."""
    listed = _listed_widths()[font].items()
    return {each: float(width) for width, characters in listed for each in characters}


def _guessed_width(character: str) -> float:
    """A character that we lack comes from some system font, so assume a wide one of its kind."""
    return {"R": 0.7, "AL": 0.8, "NSM": 0.1}.get(unicodedata.bidirectional(character), 1.05)


@lru_cache(maxsize=2**17)
def _word_widths(text: str, family: Family, bold: bool) -> tuple[float, ...]:
    """The widths, in ems, of the pieces between which a line may break."""
    widths = [0.0]
    for span in spans(text):
        known = advances(family[2 * (bold or span.bold) + span.italic])
        for piece in re.split("( )", span.text):
            if piece == " ":
                widths.append(0.0)
            else:
                widths[-1] += sum(
                    known[each] if each in known else _guessed_width(each) for each in piece
                )
    return tuple(width for width in widths if width)


class MeasuredText(NamedTuple):
    """A line of text, measured in points."""

    widths: tuple[float, ...]
    space: float

    @property
    def width(self) -> float:
        return sum(self.widths) + self.space * max(0, len(self.widths) - 1)

    @property
    def longest(self) -> float:
        return max(self.widths, default=0)

    def followed_by(self, other: "MeasuredText", gap: float = 0) -> "MeasuredText":
        """This text followed by `other`, whose first word has `gap` in front of it."""
        after = (other.widths[0] + gap, *other.widths[1:]) if other.widths else ()
        return MeasuredText((*self.widths, *after), max(self.space, other.space))

    def with_suffix(self, extra: float) -> "MeasuredText":
        """This text with its last word `extra` points wider, as for a footnote's mark."""
        *before, last = self.widths or (0.0,)
        return MeasuredText((*before, last + extra), self.space) if extra else self

    def lines(self, width: float) -> int:
        """How many lines it takes. Three words of 40 pt take two lines in a width of 100 pt."""
        width = max(width, 1.0) + 0.01
        count, used = 0, math.inf
        for word in self.widths:
            if used + self.space + word <= width:
                used += self.space + word
            elif word <= width:
                count, used = count + 1, word
            else:
                # It is broken between letters, which wastes a little of each line.
                count, used = count + math.ceil(word / max(width - 4 * self.space, 1.0)), width
        return count


@dataclass(frozen=True)
class FontSizes:
    """The sizes of one page's text, in points."""

    size: float
    allowance: float = 1.0
    """`size` is this many times the size that is printed, for a theme that needs more room."""

    @property
    def set_size(self) -> float:
        return self.size / self.allowance

    @property
    def small(self) -> float:
        """For labels and footnotes. It only goes under 9 when `size` does."""
        return max(self.size * 0.88, min(self.size, USUAL_SIZE * self.allowance))

    @property
    def prose(self) -> float:
        return self.size * 1.06

    def measure(
        self, text: str, size: float | None = None, family: Family = SANS, bold: bool = False
    ) -> MeasuredText:
        # Kerning mostly tightens text. The extra hundredth covers the pairs that it loosens.
        return _measured(text, (size or self.size) * 1.01, family, bold)


@lru_cache(maxsize=2**14)
def _measured(text: str, scale: float, family: Family, bold: bool) -> MeasuredText:
    widths = tuple(width * scale for width in _word_widths(text, family, bold))
    return MeasuredText(widths, advances(family[0])[" "] * scale)
