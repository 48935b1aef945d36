"""Telling the lines of a paste that start a row from those that only start with a number."""

import re
from dataclasses import dataclass
from functools import cached_property

from ..base.problems import Place
from .dice_cells import ends, read_roll
from .vocabulary import DANGLING

_NUMBER = r"[-+−–]?\d{1,9}"
_RANGE = (
    rf"[<>≤≥]=? ?{_NUMBER}|{_NUMBER}(?: ?(?:[-–—−‒‑‐]|\.\.|to) ?{_NUMBER}(?![\w%])|\+"
    r"| (?:or|and) (?:more|higher|above|greater|over|up|less|lower|below|fewer|under)\b"
    r"|(?:, ?\d{1,2}\b){1,20})?"
)
_MARK = r"[.):\]](?: |$)|[.)](?=[^\W\d])| ?[•·|:=] ?| [-–—] | |$"
_START = re.compile(rf"(?:[•*] )?[(\[]?({_RANGE})({_MARK})(.*)", re.IGNORECASE)
_SINGLE = re.compile(rf"()?({_NUMBER})({_MARK})(.*)")


@dataclass(frozen=True)
class Start:
    roll: str
    low: int
    high: int
    mark: str
    """What parts the roll from its result: nothing for a space, and a newline if none follows."""
    rest: str


@dataclass(frozen=True)
class Line:
    written: str
    place: Place
    after_blank: bool

    @cached_property
    def text(self) -> str:
        return " ".join(self.written.split())

    @cached_property
    def start(self) -> Start | None:
        """How the line reads if it starts a row."""
        first, tab, rest = self.written.strip().partition("\t")
        if tab and (roll := read_roll(first.strip())):
            return Start(first.strip(), *ends(roll), "\t", " ".join(rest.split()))
        if (parts := _START.fullmatch(self.text)) and (roll := read_roll(parts[1])):
            return Start(parts[1], *ends(roll), parts[2].strip() if parts[3] else "\n", parts[3])
        # In `5 - 3 wolves` the dash is no range.
        if (parts := _SINGLE.fullmatch(self.text)) and (roll := read_roll(parts[2])):
            return Start(parts[2], *ends(roll), parts[3].strip(), parts[4])
        return None

    @property
    def finished(self) -> bool:
        return self.text.rstrip("\"'”’)").endswith((".", "!", "?", "…"))


def lines_of(text: str, file: str) -> list[Line]:
    written = text.split("\n")
    return [
        Line(line, Place(file, at + 1), not at or not written[at - 1].strip())
        for at, line in enumerate(written)
        if line.strip(" \t\xa0\f-=_") and not re.fullmatch(r"```\w*", line.strip())
    ]


def follows(before: Start, after: Start) -> bool:
    """Whether no total lies between them. 21 follows 16 on a d66, and 0 follows 9 on a d10."""
    skips = before.high > 10 and before.high % 10 in (6, 8) and after.low % 10 == 1
    ten = (before.high, after.roll) == (9, "0")
    return ten or after.low == before.high + 1 or (skips and 0 < after.low - before.high < 6)


def starts_row(lines: list[Line], at: int, first: Start, last: Start, most: int | None) -> bool:
    """Whether a line starts a row after `last`, in a table whose dice roll up to `most`."""
    own = lines[at].start
    if not own:
        return False
    if first.mark == "\n":
        return own.mark == "\n"
    if own.mark and own.mark != "\n" and (own.mark == first.mark or follows(last, own)):
        return True

    def doubt(index: int) -> int:
        line, start = lines[index], lines[index].start
        assert start
        unlike = start.rest[:1].islower() and not first.rest[:1].islower()
        mid_sentence = not (line.after_blank or lines[index - 1].finished)
        dangling = mid_sentence and lines[index - 1].text.split()[-1].lower() in DANGLING
        return (
            2 * (unlike and mid_sentence) + dangling + 2 * (start.mark != first.mark) + mid_sentence
        )

    rival = None
    for index in range(at + 1, min(at + 12, len(lines))):
        if later := lines[index].start:
            if follows(last, later):
                rival = index
                break
            if follows(own, later) or later.low == first.low:
                break
    beyond = most is not None and own.low > most
    if follows(last, own):
        return doubt(at) <= doubt(rival) if rival else not (beyond and doubt(at) > 1)
    return doubt(at) == 0 or (doubt(at) == 1 and not rival and not beyond)
