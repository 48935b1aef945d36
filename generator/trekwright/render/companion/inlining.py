"""Pictures and fonts as addresses that hold them."""

import string
from base64 import b64encode
from functools import lru_cache
from io import BytesIO

from fontTools import subset
from fontTools.ttLib import TTFont

from ...base.assets import TEMPLATES

_FONTS = (
    ("Trek Sans", 400, "FiraSansCondensed-Regular"),
    ("Trek Sans", 600, "FiraSansCondensed-SemiBold"),
    ("Trek Display", 600, "GrenzeGotisch-SemiBold"),
)
_KINDS = {".svg": "image/svg+xml", ".jpg": "image/jpeg", ".woff": "font/woff"}
_USUAL = frozenset(string.printable + "–—−‘’“”…·×÷¼½¾°→*†‡§¶©\u00a0\u2009")
# The copyright, the font's names and its licence.
_NAMES_KEPT = [0, 1, 2, 4, 6, 13, 14]


def data_address(content: bytes, suffix: str) -> str:
    return f"data:{_KINDS.get(suffix, f'image/{suffix[1:]}')};base64,{b64encode(content).decode()}"


def font_faces(text: str) -> str:
    """The printed screen's fonts, cut down to the characters of this text."""
    characters = _USUAL.union(text)
    return "".join(
        f'@font-face {{ font-family: "{family}"; font-weight: {weight}; '
        f"src: url({data_address(_cut_down(file, characters), '.woff')}); }}\n"
        for family, weight, file in _FONTS
    )


@lru_cache(maxsize=12)
def _cut_down(file: str, characters: frozenset[str]) -> bytes:
    options = subset.Options(layout_features=["tnum", "lnum"], hinting=False, name_IDs=_NAMES_KEPT)
    options.drop_tables += ["GPOS", "meta"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=map(ord, characters))
    saved = BytesIO()
    with TTFont(TEMPLATES / f"fonts/{file}.ttf", recalcTimestamp=False, recalcBBoxes=False) as font:
        cutter.subset(font)
        font.flavor = "woff"
        font.save(saved)
    return saved.getvalue()
