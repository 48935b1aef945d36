"""Our inline Markdown, made safe from the Homebrewery's own syntax, and measured."""

import re
import string
from functools import lru_cache
from html import unescape
from unicodedata import east_asian_width
from urllib.parse import quote

_SYNTAX = re.compile(
    r"""\\(?P<escaped>.)
    | (?P<ticks>`+)(?P<code>.+?)(?<!`)(?P=ticks)(?!`)
    | <(?P<bare>https?://[^>]*)>
    | \]\((?P<address>(?:\\.|[^\\)])*)\)
    | [{}^]                             # blocks, styles and superscripts
    | (?<![\w)*]): | :(?![\d *]|$)      # definitions, spacing and icons, unlike 4:45
    | (?<=-)-
    """,
    re.VERBOSE,
)
_UNSEEN = r"</?[a-z]+>|\]\([^)]*\)|[\[*]"
_LONGEST_WORD = 20
_LONG_WORD = re.compile(rf"\S{{{_LONGEST_WORD + 1},}}")
_LETTER = re.compile(rf"({_UNSEEN})|&#?\w+;|.")
_EMS = {
    **dict.fromkeys(string.printable, 0.6),
    **dict.fromkeys(" \N{NO-BREAK SPACE}!',-.:;·fijl", 0.3),
    **dict.fromkeys("()/[]IJrt", 0.42),
    **dict.fromkeys("acegsvxyz", 0.54),
    **dict.fromkeys("&ABCDEFGHKLNOPQRSTUVXYZw", 0.8),
    **dict.fromkeys("%@MWm", 1.0),
}
"""Upper estimates for the text fonts of its default theme."""


def _entities(words: str) -> str:
    return "".join(f"&#{ord(c)};" if c in string.punctuation else c for c in words)


def _link_to(address: str) -> str:
    return "](" + quote(address, safe="/:?#@!&+,;=%").replace("::", ":%3A") + ")"


def _inert_syntax(found: re.Match[str]) -> str:
    if code := found["code"]:
        padded = code[0] == code[-1] == " " and code.strip()
        return code_markdown(code[1:-1] if padded else code)
    if found["bare"]:
        return "[" + _entities(found["bare"]) + _link_to(found["bare"])
    if found["address"] is not None:
        return _link_to(found["address"].replace("\\", ""))
    return _entities(found["escaped"] or found[0])


def code_markdown(code: str) -> str:
    return f"<code>{_entities(code)}</code>"


def _with_break_points(word: re.Match[str]) -> str:
    """A very long word with `<wbr>` after every 20 letters."""
    letters, run, after_letter = [], 0, False
    for letter in _LETTER.finditer(word[0]):
        if run >= _LONGEST_WORD and after_letter and not letter[1]:
            letters.append("<wbr>")
            run = 0
        letters.append(letter[0])
        after_letter = not letter[1]
        # Figures that are joined by no-break spaces are meant to stay on one line.
        run = 0 if letter[0].isspace() else run + after_letter
    return "".join(letters)


@lru_cache(maxsize=4096)
def inert(source: str) -> str:
    """The Markdown with the Homebrewery's syntax as entities: `{{` becomes `&#123;&#123;`.

    Backslashes would not do, since page breaks and variables are found before they are read.
    """
    return _LONG_WORD.sub(_with_break_points, _SYNTAX.sub(_inert_syntax, source))


def _width(letter: str) -> float:
    return _EMS.get(letter) or (1.3 if east_asian_width(letter) in "WF" else 0.8)


@lru_cache(maxsize=4096)
def word_widths(source: str) -> tuple[float, ...]:
    """In ems, each with the space after it."""

    def typewritten(code: re.Match[str]) -> str:
        return "n" + re.sub(r"\S", "n", unescape(code[1].replace("<wbr>", " "))).replace(" ", "n ")

    source = re.sub("<code>(.*?)</code>", typewritten, source).replace("<wbr>", " ")
    words = unescape(re.sub(_UNSEEN, "", source)).split(" ")
    return tuple(sum(map(_width, word + " ")) for word in words)


def count_lines(source: str, ems: float) -> int:
    lines, used = 1, 0.0
    for width in word_widths(source):
        if used and used + width > ems + 0.001:
            lines, used = lines + 1, 0
        used += width
    return lines
