"""If one of these fails, run tools/prepare_fonts.py."""

import json
import runpy

import pytest
from fontTools.ttLib import TTFont

from trekwright.base.assets import TEMPLATES
from trekwright.render.embedding import LATIN

FONTS = TEMPLATES / "fonts"
TOOL = runpy.run_path(str(TEMPLATES.parent / "tools/prepare_fonts.py"))


def test_the_listed_widths_are_the_fonts_own():
    assert json.loads((FONTS / "widths.json").read_bytes()) == TOOL["all_widths"]()


@pytest.mark.parametrize("file", sorted(FONTS.glob("*.ttf")), ids=lambda file: file.stem)
def test_a_small_copy_has_its_fonts_latin_letters(file):
    def latin(font_file):
        listed = TOOL["widths"](font_file).items()
        return {each: width for width, characters in listed for each in LATIN & set(characters)}

    assert latin(FONTS / f"latin/{file.stem}.woff2") == latin(file)


def test_no_feature_is_needed_for_the_digits():
    for family, feature in TOOL["FEATURES"].items():
        for file in FONTS.glob(f"{family}-*.ttf"):
            with TTFont(file) as font:
                digits = {font.getBestCmap()[ord(digit)] for digit in "0123456789"}
                assert digits <= {*TOOL["substitutions"](font, feature).values()}
