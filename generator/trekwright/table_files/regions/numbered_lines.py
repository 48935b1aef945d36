"""Telling the lines of a paste that start a row from those that only start with a number."""

import re
from dataclasses import dataclass
from functools import cached_property

from ...base.problems import Place
from ..clues.dice_cells import ends, read_roll
from ..clues.vocabulary import DANGLING, RANGE_WORDS

_NUMBER = r"[-+−–]?\d{1,9}"
_RANGE = (
    rf"[<>≤≥]=? ?{_NUMBER}|{_NUMBER}(?: ?(?:[-–—−‒‑‐]|\.\.|to|{RANGE_WORDS}) ?{_NUMBER}(?![\w%])"
    r"| al? \d{1,9}(?=[.:)])|\+"
    r"| (?:or|and) (?:more|higher|above|greater|over|up|less|lower|below|fewer|under)\b"
    r"|(?:, ?\d{1,2}\b){1,20})?"
)
_MARK = r"[.):\]](?: |$)|[.)](?=[^\W\d])| ?[•·|:=] ?| [-–—] | |$"
_START = re.compile(rf"(?:[•*] )?[(\[]?({_RANGE})({_MARK})(.*)", re.IGNORECASE)
_MARKED_HEADING = re.compile(r"(\*\*|={2,6})([^*=]*[^*= ][^*=]?)\1")
"""`**Omens**` or `== Omens ==`, as forums and wikis write it."""
_SINGLE = re.compile(rf"()?({_NUMBER})({_MARK})(.*)")


@dataclass(frozen=True)
class RowStart:
    """A line read as the start of a row: `3-4. Rain` has the roll `3-4` and the rest `Rain`."""

    roll: str
    low: int
    high: int
    mark: str
    """What parts the roll from its result: nothing for a space, and a newline if none follows."""
    rest: str


@dataclass(frozen=True)
class PastedLine:
    """A line of a paste that is not blank."""

    written: str
    place: Place
    after_blank: bool

    @cached_property
    def text(self) -> str:
        words = " ".join(self.written.split())
        return heading[2].strip() if (heading := _MARKED_HEADING.fullmatch(words)) else words

    @cached_property
    def start(self) -> RowStart | None:
        """How the line reads if it starts a row."""
        first, tab, rest = self.written.strip().partition("\t")
        if tab and (roll := read_roll(first.strip())):
            return RowStart(first.strip(), *ends(roll), "\t", " ".join(rest.split()))
        if (parts := _START.fullmatch(self.text)) and (roll := read_roll(parts[1])):
            return RowStart(parts[1], *ends(roll), parts[2].strip() if parts[3] else "\n", parts[3])
        # In `5 - 3 wolves` the dash is no range.
        if (parts := _SINGLE.fullmatch(self.text)) and (roll := read_roll(parts[2])):
            return RowStart(parts[2], *ends(roll), parts[3].strip(), parts[4])
        return None

    @property
    def finished(self) -> bool:
        """Whether the line ends a sentence."""
        return self.text.rstrip("\"'”’)").endswith((".", "!", "?", "…"))


def pasted_lines(text: str, file: str) -> list[PastedLine]:
    """The lines of a paste, without blank ones, rules and code fences."""
    written = text.split("\n")
    return [
        PastedLine(line, Place(file, at + 1), not at or not written[at - 1].strip())
        for at, line in enumerate(written)
        if re.search(r"[^\s=_#-]", line) and not re.fullmatch(r"```\w*", line.strip())
    ]


def follows(before: RowStart, after: RowStart) -> bool:
    """Whether no total lies between them. 21 follows 16 on a d66, and 0 follows 9 on a d10."""
    skips = before.high > 10 and before.high % 10 in (6, 8) and after.low % 10 == 1
    ten = (before.high, after.roll) == (9, "0")
    return ten or after.low == before.high + 1 or (skips and 0 < after.low - before.high < 6)


def starts_row(
    lines: list[PastedLine], at: int, first: RowStart, last: RowStart, highest: int | None
) -> bool:
    """Whether a line starts a row after `last`, in a table whose dice roll up to `highest`.

    After `2 A pit that is`, the line `30 feet deep` does not, and `3 Wolves` does.
    """
    own = lines[at].start
    if not own:
        return False
    if first.mark == "\n":
        return own.mark == "\n"
    if own.mark and own.mark != "\n" and (own.mark == first.mark or follows(last, own)):
        return True
    doubt = _doubt(lines, at, first)
    rival = _rival(lines, at, own, first, last)
    beyond_dice = highest is not None and own.low > highest
    if not follows(last, own):
        return doubt == 0 or (doubt == 1 and not rival and not beyond_dice)
    if rival:
        return doubt <= _doubt(lines, rival, first)
    return not (beyond_dice and doubt > 1)


def _doubt(lines: list[PastedLine], at: int, first: RowStart) -> int:
    """How much a numbered line looks like wrapped text, from 0 for not at all.

    It does if the line above is unfinished, and more if that ends in a word such as `within`, or if
    this line's case or mark is unlike the first row's.
    """
    start, above = lines[at].start, lines[at - 1]
    assert start
    doubt = 2 * (start.mark != first.mark)
    if not (lines[at].after_blank or above.finished):
        unlike_case = start.rest[:1].islower() and not first.rest[:1].islower()
        doubt += 1 + 2 * unlike_case + (above.text.split()[-1].lower() in DANGLING)
    return doubt


def _rival(
    lines: list[PastedLine], at: int, own: RowStart, first: RowStart, last: RowStart
) -> int | None:
    """The index of a line soon after `at` whose number would also be the next after `last`."""
    for index in range(at + 1, min(at + 12, len(lines))):
        if later := lines[index].start:
            if follows(last, later):
                return index
            if follows(own, later) or later.low == first.low:
                break
    return None
