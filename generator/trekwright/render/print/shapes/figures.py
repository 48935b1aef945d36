"""How a figure is set on paper, and where its units are."""

import re
import unicodedata

_FRACTION = re.compile(r"([-+×]?)(?:([0-9]+) )?([0-9]+)/([0-9]+)(%?)")
_GLYPHS = {unicodedata.normalize("NFKC", glyph): glyph for glyph in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}
_UP_TO_UNITS = re.compile(r"[^0-9]*[0-9]+(?:,[0-9]{3})*")


def figure(text: str) -> str:
    """A figure with a true minus sign."""
    return f"−{text[1:]}" if text[:1] == "-" and text[1:2].isdigit() else text


def with_true_fraction(number: str) -> str:
    """`5 1/3` as `5⅓`, if fonts have that. It is for numbers only: in a text, 1/4 may be a date."""
    found = "/" in number and _FRACTION.fullmatch(number)
    if not found:
        return number
    sign, whole, top, bottom, unit = found.groups("")
    glyph = _GLYPHS.get(f"{top}⁄{bottom}")
    return sign.replace("-", "−") + whole + glyph + unit if glyph else number


def after_units(number: str) -> str:
    """What follows the units digit: `.5` of 2.5, `:20` of 5:20, `%` of 17%."""
    head = _UP_TO_UNITS.match(number)
    return number[head.end() :] if head else ""
