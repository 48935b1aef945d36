"""Characters that no font of ours, or of the theme's, has."""

import re
import unicodedata
from html import unescape

from fontTools.ttLib import TTLibError

from ...base.problems import Place, Problems, listed
from .theme import Theme
from .typesetting import SANS, SERIF, advances, font_file


def warn_of_missing_glyphs(html: str, theme: Theme, place: Place, problems: Problems) -> None:
    used = set(unescape(re.sub(r"<[^>]*>", "", html)))
    used = {c for c in used if not c.isspace() and unicodedata.category(c) != "Cf"}
    used -= advances(font_file(SANS.files[0]), SANS.tabular).keys()
    used -= advances(font_file(SERIF.files[0]), SERIF.tabular).keys()
    for file in sorted(theme.folder.rglob("*")) if used else ():
        if file.suffix.lower() in (".ttf", ".otf", ".woff", ".woff2"):
            try:
                used -= advances(file).keys()
            except TTLibError:
                problems.warn(Place(str(file)), "this font cannot be read.")
    if used:
        names = [f"{c} (U+{ord(c):04X} {unicodedata.name(c, 'unnamed')})" for c in sorted(used)]
        problems.warn(
            place,
            f"our fonts do not have {listed(names, 'or')}. A font of this computer is used if it "
            "has one, so the PDF may differ elsewhere. Replace it, or add a font in a theme.",
        )
