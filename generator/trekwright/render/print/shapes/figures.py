"""How a figure is set on paper, and where its units are."""

import re
import unicodedata

_FRACTION = re.compile(r"([-+×]?)(?:([0-9]+) )?([0-9]+)/([0-9]+)(%?)")
_GLYPHS = {unicodedata.normalize("NFKC", glyph): glyph for glyph in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}
_RAISED, _LOWERED = (str.maketrans("0123456789", each) for each in ("⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"))
_UP_TO_UNITS = re.compile(r"[^0-9]*[0-9]+(?:,[0-9]{3})*")


def figure(text: str) -> str:
    """A figure with a true minus sign."""
    return f"−{text[1:]}" if text[:1] == "-" and text[1:2].isdigit() else text


def with_true_fraction(number: str) -> str:
    """`5 1/3` as `5⅓`, and `2/7` as `²⁄₇`. It is for numbers only: in a text, 1/4 may be a date."""
    found = "/" in number and _FRACTION.fullmatch(number)
    if not found or int(found[3]) >= int(found[4]):
        return number
    sign, whole, top, bottom, unit = found.groups("")
    built = f"{top.translate(_RAISED)}⁄{bottom.translate(_LOWERED)}"
    return sign.replace("-", "−") + whole + _GLYPHS.get(f"{top}⁄{bottom}", built) + unit


def after_units(number: str) -> str:
    """What follows the units digit: `.5` of 2.5, `:20` of 5:20, `%` of 17%."""
    head = _UP_TO_UNITS.match(number)
    return number[head.end() :] if head else ""
