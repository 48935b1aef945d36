"""Prepares the files in templates/fonts. Run it after adding or updating one.

It makes the digits that we print a font's usual ones, since plutoprint loses the text of any glyph
that a font feature chooses. It also lists every character's width, so that planning opens no font,
and cuts a small copy of each font for web pages in the Latin alphabet.
"""

import json
from collections import defaultdict
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from trekwright.render.embedding import LATIN, cutter

FONTS = Path(__file__).parents[1] / "templates/fonts"
FEATURES = {"FiraSansCondensed": "tnum", "Alegreya": "lnum"}
"""Tables need digits of one width, and notes need digits of one height."""


def substitutions(font: TTFont, feature: str) -> dict[str, str]:
    table = font["GSUB"].table
    records = (each for each in table.FeatureList.FeatureRecord if each.FeatureTag == feature)
    lookups = {at for record in records for at in record.Feature.LookupListIndex}
    parts = (part for at in sorted(lookups) for part in table.LookupList.Lookup[at].SubTable)
    return {a: b for part in parts for a, b in getattr(part, "ExtSubTable", part).mapping.items()}


def apply_feature(file: Path, feature: str) -> None:
    with TTFont(file) as font:
        chosen = substitutions(font, feature)
    # Only the character map is opened, so every other table is saved as it is.
    font = TTFont(file, recalcTimestamp=False, recalcBBoxes=False)
    for table in font["cmap"].tables:
        table.cmap = {code: chosen.get(glyph, glyph) for code, glyph in table.cmap.items()}
    font.save(file)


def widths(file: Path) -> dict[str, str]:
    """The characters that have each width, in ems."""
    found: dict[str, str] = defaultdict(str)
    with TTFont(file) as font:
        for code, glyph in sorted(font.getBestCmap().items()):
            found[str(font["hmtx"][glyph][0] / font["head"].unitsPerEm)] += chr(code)
    return found


def save_latin_copy(file: Path) -> None:
    options = subset.Options(flavor="woff2")
    with TTFont(file, recalcTimestamp=False, recalcBBoxes=False) as font:
        cutter(LATIN).subset(font)
        subset.save_font(font, FONTS / f"latin/{file.stem}.woff2", options)


def all_widths() -> dict[str, dict[str, str]]:
    return {file.stem: widths(file) for file in sorted(FONTS.glob("*.ttf"))}


if __name__ == "__main__":
    for family, feature in FEATURES.items():
        for file in FONTS.glob(f"{family}-*.ttf"):
            apply_feature(file, feature)
    for file in FONTS.glob("*.ttf"):
        save_latin_copy(file)
    (FONTS / "widths.json").write_text(json.dumps(all_widths()) + "\n", "utf-8")
