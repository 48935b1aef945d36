"""Columns that a paste ran together, with only spaces between them."""

import re
from itertools import pairwise

from ..base.problems import Mistake, Place, listed
from ..values.dice import DICE_IN_TEXT
from .dice_cells import read_roll
from .numbered_lines import Line, Start, follows
from .vocabulary import SEASON, WEIGHT, is_only, says

_GAP = re.compile(r" *\t\s*|  +")
_MOST_WORDS = 200


def columns_of(header: Line, rows: list[list[Line]]) -> list[list[str]] | None:
    """The cells of the header and of each row, if there are several columns of results."""
    starts = [row[0].start for row in rows if row[0].start]
    rests = [" ".join(line.text for line in row[1:]) for row in rows]
    names = _GAP.split(header.written.strip())
    spaced = [_GAP.split(row[0].written.strip()) for row in rows]
    if len(names) > 2 and all(len(cells) == len(names) for cells in spaced):
        ends = zip(spaced, rests, strict=True)
        return [names, *([*cells[:-1], f"{cells[-1]} {rest}".strip()] for cells, rest in ends)]
    texts = [f"{start.rest} {rest}".strip() for start, rest in zip(starts, rests, strict=True)]
    dice = [*DICE_IN_TEXT.finditer(header.text)]
    if len(dice) > 1 and not dice[0].start():
        return _folded(header.text, dice, starts, texts)
    first, *names = header.text.split()
    if len(names) > 1 and all(says(name, SEASON) for name in names):
        return [[first, *names]] + [
            [start.roll, *_parted(text, names, row[0].place)]
            for start, text, row in zip(starts, texts, rows, strict=True)
        ]
    return None


def _parted(text: str, names: list[str], place: Place) -> list[str]:
    capitals = [
        0,
        *(at for at in range(1, len(text)) if text[at - 1] == " " and text[at].isupper()),
    ]
    if len(words := text.split()) == len(names):
        return words
    if len(capitals) == len(names):
        return [text[start:end].strip() for start, end in pairwise([*capitals, len(text)])]
    raise Mistake(
        f"nothing shows where the results for {listed(names)} part. Put a tab between them.", place
    )


def _folded(
    header: str, dice: list[re.Match[str]], starts: list[Start], texts: list[str]
) -> list[list[str]]:
    """Each further dice column is the numbers within the lines that go on counting."""
    stops = [found.start() for found in dice[1:]] + [len(header)]
    names = [
        cell
        for found, stop in zip(dice, stops, strict=True)
        for cell in (found[0], header[found.end() : stop].strip())
    ]
    rows = [[start.roll, text] for start, text in zip(starts, texts, strict=True)]
    previous = starts[-1]
    for _ in dice[1:]:
        for at, row in enumerate(rows):
            words = row[-1].split()
            for cut in range(1, min(len(words) - 1, _MOST_WORDS)):
                start = Line(" ".join(words[cut : cut + 5]), Place(""), False).start
                if start and (
                    follows(previous, start)
                    or (
                        not at
                        and start.low <= 2 < previous.high
                        and not _reaches(words[cut:], previous)
                    )
                ):
                    rest = " ".join(words[cut:])[len(start.roll) :].lstrip(" .):")
                    row[-1:] = [" ".join(words[:cut]), start.roll, rest]
                    previous = start
                    break
            else:
                row += ["", ""]
    return [names, *rows]


def _reaches(words: list[str], previous: Start) -> bool:
    """Whether a later number carries on from `previous`, so that an earlier one is only text."""
    return any(re.match(rf"0*{previous.high + 1}\b", word) for word in words)


def with_tabs_at_weights(text: str) -> str:
    """The text with a tab beside each weight, below a header that starts or ends with one."""
    lines, side = text.split("\n"), None
    for at, line in enumerate(lines):
        if len(words := line.split()) < 2 or re.search(r"[\t|]", line):
            continue
        below = [each.split() for each in lines[at + 1 : at + 4] if each.strip()]
        for end in (0, -1):
            heads = len(words) < 5 and words[end].isalpha() and is_only(words[end], WEIGHT)
            if heads and not re.search("[,;]", line):
                side = end if any(read_roll(each[end]) for each in below) else side
        if side == 0:
            lines[at] = f"{words[0]}\t{' '.join(words[1:])}"
        elif side:
            lines[at] = f"{' '.join(words[:-1])}\t{words[-1]}"
    return "\n".join(lines)
