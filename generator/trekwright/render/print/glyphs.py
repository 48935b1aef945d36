"""Characters that no font of ours, or of the theme's, has."""

import re
import string
import unicodedata
from collections.abc import Sequence
from html import unescape
from pathlib import Path

from ...base.problems import Place, Problems, listed
from ...document.document import Document
from ...values.link_text import MARK
from .typesetting import SANS, SERIF, advances

FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")
SURELY_THERE = frozenset(string.printable + "–—−‘’“”…·×÷¼½¾°→†‡§¶©±≤≥éèàäöüßñç")
"""Our fonts have these, so most rulesets are checked without opening a font."""
_NOT_PRINTED = ("id", "place", "pictures")


def printed_characters(document: Document) -> set[str]:
    """Those of every text that the sheet and the screen are made from."""
    if not (document.sheet or any(panel.blocks for panel in document.screen)):
        return set()
    texts = {document.title, document.subtitle, document.credit, document.licence}
    texts.update(document.words.values())
    waiting: list[Sequence[object]] = [document.sheet, document.screen, document.rulings]
    while waiting:
        for each in filter(None, waiting.pop()):
            if isinstance(each, str):
                texts.add(each)
            elif isinstance(each, (tuple, list)):
                waiting.append(each)
            elif names := getattr(each, "__dataclass_fields__", None):
                waiting.append([getattr(each, name) for name in names if name not in _NOT_PRINTED])
    return set("".join(texts)) - {MARK}


def characters_in(html: str) -> set[str]:
    return set(unescape(re.sub(r"<[^>]*>", "", html)))


def warn_of_missing_glyphs(
    characters: set[str], place: Place, problems: Problems, theme: Path | None = None
) -> None:
    used = characters - SURELY_THERE
    used = {c for c in used if not c.isspace() and unicodedata.category(c) != "Cf"}
    if not used:
        return
    used -= advances(SANS[0]).keys() | advances(SERIF[0]).keys()
    for file in sorted(theme.rglob("*")) if used and theme else ():
        if file.suffix.lower() in FONT_SUFFIXES:
            used -= _characters_of(file, problems)
    if used:
        names = [f"{c} (U+{ord(c):04X} {unicodedata.name(c, 'unnamed')})" for c in sorted(used)]
        problems.warn(
            place,
            f"our fonts do not have {listed(names, 'or')}. A font of this computer is used if it "
            "has one, so the PDF may differ elsewhere. Replace it, or add a font in a theme.",
        )


def _characters_of(font_file: Path, problems: Problems) -> set[str]:
    from fontTools.ttLib import TTFont, TTLibError

    try:
        with TTFont(font_file, lazy=True) as font:
            return set(map(chr, font.getBestCmap() or ()))
    except TTLibError:
        problems.warn(Place(str(font_file)), "this font cannot be read.")
        return set()
