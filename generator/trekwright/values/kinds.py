"""The kinds of value, and how they are read from what a user typed."""

import re
import unicodedata
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Final, NamedTuple

from ..base import limits
from ..base.problems import OverLimit, Place

if TYPE_CHECKING:
    from .choices import Choices


class Word:
    """Yes, no or none. Not `bool`, which Python would confuse with the numbers 1 and 0."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __repr__(self) -> str:
        return self.text


YES: Final = Word("yes")
NO: Final = Word("no")
NA: Final = Word("N.A.")


@dataclass(frozen=True)
class Text:
    """A line of inline Markdown. `source` names the cell that it came from, for messages."""

    text: str
    source: str = field(default="", compare=False)


@dataclass(frozen=True)
class Empty(Text):
    """Nothing, or a lone dash."""


@dataclass(frozen=True, eq=False)
class Row:
    """A row of a table, or one value of a listed input."""

    name: str
    place: Place
    rank: int
    family: "Choices"
    """The list that gives the row its order and neighbours."""
    key: str
    names: frozenset[str]
    """The keys of its name and aliases."""
    tags: frozenset[str]
    reading: "Plain"
    """The name read as a value, so that a row named 3 counts as that number."""
    cells: dict[str, "Cell"]
    rulings: frozenset[str]
    details: tuple["Detail", ...] = ()
    icon: str = ""
    group: str = ""
    called: str = ""
    """The name or alias by which a table or flower that is `of` its list asked for it."""


class Detail(NamedTuple):
    """A printed cell after a row's name that is not empty."""

    header: str
    text: str
    secret: bool


Plain = Fraction | Word | Text
Value = Plain | Row


class Cell(NamedTuple):
    written: str
    value: Plain
    secret: bool = False


VULGAR = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
_DASHES = {"", "-", "–", "—", "−", "‒", "―"}
_WORDS = {"yes": YES, "no": NO, "n.a.": NA, "n.a": NA, "n/a": NA}
_ENDS_A_NUMBER = frozenset(f"0123456789%{VULGAR}")
_NUMBER = re.compile(
    rf"""(?:[×x]\ ?)? (?P<sign>[-+−–])?
    (?: (?:(?P<whole>[0-9]+)\ )? (?P<top>[0-9]+)[/⁄](?P<bottom>[0-9]+)
      | (?:(?P<units>[0-9]+)\ ?)? (?P<vulgar>[{VULGAR}])
      | (?P<decimal>[0-9]+(?:\.[0-9]+)?|\.[0-9]+) )
    (?P<percent>\ ?%)?""",
    re.VERBOSE | re.IGNORECASE,
)
TOO_BIG: int = 10**limits.DIGITS
TOO_SMALL = -TOO_BIG
TOO_MANY_DIGITS = f"a number here passes the limit of {limits.DIGITS:,} digits."


@lru_cache(maxsize=4096)
def read_number(written: str) -> Fraction | None:
    parts = _NUMBER.fullmatch(" ".join(written.split()))
    if not parts:
        return None
    groups = ("whole", "top", "bottom", "units", "decimal")
    if any(len((parts[group] or "").replace(".", "")) > limits.DIGITS for group in groups):
        raise OverLimit(TOO_MANY_DIGITS)
    if parts["decimal"]:
        number = Fraction(parts["decimal"])
    elif parts["vulgar"]:
        part = Fraction(unicodedata.normalize("NFKC", parts["vulgar"]).replace("⁄", "/"))
        number = int(parts["units"] or 0) + part
    elif int(parts["bottom"]):
        number = int(parts["whole"] or 0) + Fraction(int(parts["top"]), int(parts["bottom"]))
    else:
        return None
    if parts["percent"]:
        number /= 100
    return number if parts["sign"] in (None, "+") else -number


def is_empty(written: str) -> bool:
    return written.strip() in _DASHES


def read_value(written: str, source: str = "") -> Plain:
    text = written.strip()
    if text in _DASHES:
        return Empty(text, source)
    if (word := _WORDS.get(text.casefold())) is not None:
        return word
    number = read_number(text) if text[-1] in _ENDS_A_NUMBER else None
    return Text(text, source) if number is None else number


def read_given(written: str, source: str = "") -> Plain:
    """A value that is given, expected or matched. There, none may be written as in a formula."""
    return NA if written.strip().casefold() == "na" else read_value(written, source)


def within_limit(number: Fraction) -> Fraction:
    if not TOO_SMALL < number.numerator < TOO_BIG or number.denominator > TOO_BIG:
        raise OverLimit(TOO_MANY_DIGITS)
    return number


def truth(test: bool) -> Word:
    return YES if test else NO
