"""Whether text runs from left to right ("ltr") or from right to left ("rtl"), as HTML names it."""

import re
import unicodedata

_RIGHT_TO_LEFT = {
    *("ar", "arc", "ckb", "dv", "fa", "he", "iw", "ks", "ps", "sd", "syr", "ug", "ur", "yi"),
}
_RIGHT_TO_LEFT_SCRIPTS = {"adlm", "arab", "hebr", "nkoo", "rohg", "syrc", "thaa"}
_WORD = re.compile(r"(?<![^\W_])[^\W\d_]+(?![^\W_])")


def direction_of_text(text: str) -> str:
    """That of its first word. Dice such as 2d6 are no word, and figures run left to right."""
    word = None if text.isascii() else _WORD.search(text)
    return "rtl" if word and unicodedata.bidirectional(word[0][0]) in ("R", "AL") else "ltr"


def direction_of_language(tag: str) -> str:
    """A script, as in `az-Arab`, outweighs the language."""
    language, *rest = tag.lower().split("-")
    if rest and len(rest[0]) == 4 and rest[0].isalpha():
        return "rtl" if rest[0] in _RIGHT_TO_LEFT_SCRIPTS else "ltr"
    return "rtl" if language in _RIGHT_TO_LEFT else "ltr"
