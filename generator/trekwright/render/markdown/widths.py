"""How wide text is in a text editor, so that the source of a pipe table lines up."""

import re
from functools import lru_cache
from unicodedata import category, east_asian_width

_NO_WIDTH = ("Mn", "Mc", "Me", "Cc", "Cf", "Zl", "Zp")
# A skin tone, what a joiner adds to an emoji, and the vowel and last letter of a Hangul syllable.
_PART_OF_THE_ONE_BEFORE = re.compile("[\U0001f3fb-\U0001f3ff\u1160-\u11ff\ud7b0-\ud7ff]|\u200d.")
_EMOJI_FORM = re.compile("(.)\ufe0f")


@lru_cache(maxsize=4096)
def editor_width(text: str) -> int:
    """In columns: `Ford` takes 4, `森` takes 2, and a combining accent takes none."""
    text = _PART_OF_THE_ONE_BEFORE.sub("", text)
    widened = sum(_width(c) == 1 and not c.isalpha() for c in _EMOJI_FORM.findall(text))
    return sum(map(_width, text)) + widened


def _width(character: str) -> int:
    if category(character) in _NO_WIDTH and character != "\N{SOFT HYPHEN}":
        return 0
    return 2 if east_asian_width(character) in "WF" else 1
