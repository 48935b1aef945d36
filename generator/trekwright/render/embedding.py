"""Pictures and fonts as addresses that hold them, for pages that are one file."""

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from ..base.assets import TEMPLATES

LATIN = frozenset(
    [*map(chr, range(0x180)), *map(chr, range(0x2000, 0x2045)), *"€−≤≥≠→←◊∆⅓⅔⅕⅙⅛⅜⅝⅞ȘșȚț"]
)
"""Our fonts have a small copy with these, so most pages need no font cut for them."""
# The copyright, the font's names and its licence.
_NAMES_KEPT = [0, 1, 2, 4, 6, 13, 14]


def data_address(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def font_address(file: Path, characters: Iterable[str]) -> str:
    """A TTF or OTF with these characters and the Latin ones. One that is damaged stays whole."""
    others = frozenset(characters) - LATIN
    if file.parent == (TEMPLATES / "fonts").resolve():
        from .print.typesetting import advances

        if not (others := others.intersection(advances(file.stem) if others else ())):
            latin = file.parent / f"latin/{file.stem}.woff2"
            return data_address(latin.read_bytes(), "font/woff2")
    return data_address(_cut_down(file.read_bytes(), others), "font/woff")


def cutter(characters: Iterable[str]) -> Any:
    from fontTools import subset

    options = subset.Options(hinting=False, name_IDs=_NAMES_KEPT)
    # A theme may ask for small capitals, or for other digits.
    options.layout_features += ["smcp", "tnum", "lnum", "onum", "pnum"]
    options.drop_tables += ["meta"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=map(ord, characters))
    return subsetter


@lru_cache(maxsize=24)
def _cut_down(content: bytes, beyond_latin: frozenset[str]) -> bytes:
    from fontTools.ttLib import TTFont, TTLibError

    saved = BytesIO()
    try:
        with TTFont(BytesIO(content), recalcTimestamp=False, recalcBBoxes=False) as font:
            cutter(LATIN | beyond_latin).subset(font)
            font.flavor = "woff"
            font.save(saved)
    except TTLibError:
        return content
    return saved.getvalue()
