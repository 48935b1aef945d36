"""The companion's pictures and fonts, as addresses that hold them."""

from ...base.assets import TEMPLATES
from ..embedding import data_address, font_address

_FONTS = (
    ("Trek Sans", 400, "FiraSansCondensed-Regular"),
    ("Trek Sans", 600, "FiraSansCondensed-SemiBold"),
    ("Trek Display", 600, "GrenzeGotisch-SemiBold"),
)
_KINDS = {".svg": "image/svg+xml", ".jpg": "image/jpeg"}


def picture_address(content: bytes, suffix: str) -> str:
    return data_address(content, _KINDS.get(suffix, f"image/{suffix[1:]}"))


def font_faces(text: str) -> str:
    """The printed screen's fonts, cut down to the characters of this text."""
    fonts, characters = (TEMPLATES / "fonts").resolve(), set(text)
    return "".join(
        f'@font-face {{ font-family: "{family}"; font-weight: {weight}; '
        f"src: url({font_address(fonts / f'{name}.ttf', characters)}); }}\n"
        for family, weight, name in _FONTS
    )
