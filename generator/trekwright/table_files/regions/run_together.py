"""Columns that a paste ran together, with only spaces between them."""

import re
from itertools import pairwise

from ...base.problems import Mistake, Place, listed
from ...values.dice import DICE_IN_TEXT
from ..clues.dice_cells import read_roll
from ..clues.vocabulary import SEASON, WEIGHT, has_only_words, has_word
from .numbered_lines import PastedLine, RowStart, follows

_GAP = re.compile(r" *\t\s*|  +")
_MOST_WORDS = 200


def separated_columns(header: PastedLine, rows: list[list[PastedLine]]) -> list[list[str]] | None:
    """The cells of the header and of each row, if there are several columns of results.

    They show as wide gaps in every line, as further dice in the header (`d6 Sky d6 Wind`), or as
    seasons (`d6 Summer Winter`).
    """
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
        return _split_at_dice_columns(header.text, dice, starts, texts)
    first, *names = header.text.split()
    if len(names) > 1 and all(has_word(name, SEASON) for name in names):
        return [[first, *names]] + [
            [start.roll, *_split_by_season(text, names, row[0].place)]
            for start, text, row in zip(starts, texts, rows, strict=True)
        ]
    return None


def _split_by_season(text: str, names: list[str], place: Place) -> list[str]:
    """A cell for each name, split at words or else capitals: `Light rain Deep snow` is two."""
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


def _split_at_dice_columns(
    header: str, dice: list[re.Match[str]], starts: list[RowStart], texts: list[str]
) -> list[list[str]]:
    """The header and rows, split at the numbers that go on counting.

    Under `d6 Sky d6 Sky`, with rows 1 to 3, the line `1 Fair 4 Rain` is four cells.
    """
    stops = [match.start() for match in dice[1:]] + [len(header)]
    names = [
        cell
        for match, stop in zip(dice, stops, strict=True)
        for cell in (match[0], header[match.end() : stop].strip())
    ]
    rows = [[start.roll, text] for start, text in zip(starts, texts, strict=True)]
    previous = starts[-1]
    for _ in dice[1:]:
        for at, row in enumerate(rows):
            if split := _split_at_next_roll(row[-1], previous, may_restart=not at):
                before, previous, after = split
                row[-1:] = [before, previous.roll, after]
            else:
                row += ["", ""]
    return [names, *rows]


def _split_at_next_roll(
    text: str, previous: RowStart, may_restart: bool
) -> tuple[str, RowStart, str] | None:
    """The words before the roll that follows `previous`, that roll, and the words after it.

    With `may_restart` the roll may be a 1 or a 2 instead, which starts a table of its own.
    """
    words = text.split()
    for cut in range(1, min(len(words) - 1, _MOST_WORDS)):
        start = PastedLine(" ".join(words[cut : cut + 5]), Place(""), False).start
        if not start:
            continue
        restarts = may_restart and start.low <= 2 < previous.high
        if follows(previous, start) or (restarts and not _counts_on_later(words[cut:], previous)):
            after = " ".join(words[cut:])[len(start.roll) :].lstrip(" .):")
            return " ".join(words[:cut]), start, after
    return None


def _counts_on_later(words: list[str], previous: RowStart) -> bool:
    """Whether a later number carries on from `previous`, so that an earlier one is only text."""
    return any(re.match(rf"0*{previous.high + 1}\b", word) for word in words)


def with_tabs_at_weights(text: str) -> str:
    """The text with a tab beside each weight, below a header that starts or ends with one.

    Below `Monster Weight`, the line `Giant rat 3` gets a tab before its 3.
    """
    lines, side = text.split("\n"), None
    for at, line in enumerate(lines):
        if len(words := line.split()) < 2 or re.search(r"[\t|]", line):
            continue
        below = [each.split() for each in lines[at + 1 : at + 4] if each.strip()]
        for end in (0, -1):
            heads = len(words) < 5 and words[end].isalpha() and has_only_words(words[end], WEIGHT)
            if heads and not re.search("[,;]", line):
                side = end if any(read_roll(each[end]) for each in below) else side
        if side == 0:
            lines[at] = f"{words[0]}\t{' '.join(words[1:])}"
        elif side:
            lines[at] = f"{' '.join(words[:-1])}\t{words[-1]}"
    return "\n".join(lines)
