"""The cells and headers of a dice column, as people and spreadsheets leave them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ...base.markup import plain
from ...base.problems import Mistake
from ...values.dice import DICE_IN_TEXT
from ...values.ranges import Totals, read_range
from .dates import date_readings
from .vocabulary import RANGE_WORDS, ROLL, has_only_words

RowTotals = tuple[Totals, ...]
"""The totals for which a row is rolled: `1-3, 6` is two ranges."""
_OPEN_END = 10**12
_LONGEST = 200
_STARTS_AS_A_ROLL = re.compile(r"[\W_]{0,6}\d")


@lru_cache(maxsize=32768)
def read_roll(cell: str) -> RowTotals | None:
    """The totals that a cell such as `3-4`, `(5)` or `1, 2 or 6` stands for.

    None if it is something else, such as `1.5`, `25%` or `3 wolves`.
    """
    if len(cell) > _LONGEST or not _STARTS_AS_A_ROLL.match(cell):
        return None
    if cell.isdecimal() and cell != "00":
        return (Totals(int(cell), int(cell)),)
    # Wrappings: ="3-4" and '3-4 from spreadsheets, and (3), [3] and 3. from lists.
    text = re.sub(r'^="(.*)"$|^[\'(\[]|[.):\]]$', r"\1", plain(cell).strip())
    # Other scripts' digits become 0 to 9.
    text = re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text)
    # 3.0 is 3, and 3--4, 3->4 and 3~4 are 3-4.
    text = re.sub(r"(?<=\d)\.0\b", "", re.sub(r"--+(?=\s)|[‐―~→]|-\\?>", "-", text))
    text = re.sub(rf"^(\d+)(?:--| (?:{RANGE_WORDS}|al?) )", r"\1-", text)
    text = re.sub(r"^(\d+) ?[-–−]$", r"\1 or less", text)
    # On a ten-sided die, 9-0 is 9-10.
    text = re.sub(r"^([1-9]) ?[-–] ?0$", r"\1-10", text)
    # In 00-05 the count starts at nothing, and in 96-0 it ends at a hundred.
    text = re.sub(r"^00(?= ?[-–] ?\d)", "0", re.sub(r"^([1-9]\d) ?[-–] ?0$", r"\1-100", text))
    ranges: list[Totals] = []
    for part in re.split(r"[,;]|(?i: or | and | & )(?=\d)", text):
        if re.search(r"\d\.\d|[/%×x¼½¾]", part):
            return None
        try:
            span = read_range(part, of_dice=True)
        except Mistake:
            return None
        if not span:
            return None
        totals = span.totals()
        if ranges and ranges[-1].high is not None and totals.low == ranges[-1].high + 1:
            totals = Totals(ranges.pop().low, totals.high)
        ranges.append(totals)
    return tuple(ranges)


@lru_cache(maxsize=32768)
def is_roll(cell: str) -> bool:
    """Whether a cell is a roll, or a date that a spreadsheet may have made of one."""
    return bool(cell and (read_roll(cell) or date_readings(cell)))


def ends(roll: Sequence[Totals]) -> tuple[int, int]:
    """The lowest and the highest total. An open end counts as a very large number."""
    return (
        min(-_OPEN_END if low is None else low for low, _ in roll),
        max(_OPEN_END if high is None else high for _, high in roll),
    )


def with_english_dice(header: str) -> str:
    """The header as plain text, with dice such as `2W6`, or a lone `k20` or `d 6`, as `2d6`."""
    text = re.sub(r"(?i)^(\d*) ?(?:[tkкд]|d )(?=(?:[468]|10|12|20|66|100)$)", r"\1d", plain(header))
    return re.sub(r"(?i)(?<![\w.])(\d*)w(?=\d+\b|%)", r"\1d", text)


@lru_cache(maxsize=4096)
def names_dice(header: str) -> bool:
    """Whether a header has dice in it, as `Roll (2d6)` and `d%` have. A sentence is no header."""
    dice = re.search(r"(?i)(?<![\w.])\d*d(?:\d|%|f\b)", with_english_dice(header))
    return bool(dice) and header.count(" ") < 10


def choice_of_dice(header: str) -> list[str]:
    """The dice of a header that offers several for the same rows: `1d6;2d6` or `d12 or d20`."""
    parts = [each.strip() for each in re.split(r"[;,/]| or ", with_english_dice(header))]
    return parts if len(set(parts)) > 1 and all(map(DICE_IN_TEXT.fullmatch, parts)) else []


def heads_rolls(header: str) -> bool:
    """Whether a header is that of a dice column: `2d6`, `Roll`, `#`, or `2D` for two dice."""
    only_count = bool(re.fullmatch(r"[1-6][dD]", plain(header)))
    return names_dice(header) or has_only_words(header, ROLL) or only_count


@lru_cache(maxsize=4096)
def dice_in_title(title: str) -> tuple[str, str]:
    """The dice that open or close a title, or stand in its parentheses, and its other words.

    `d6 Rumours` and `Rumours (roll d6)` both give `d6` and `Rumours`. `Lose 1d4 days` gives no
    dice, and all its words.
    """
    text = with_english_dice(title)[:_LONGEST]
    for match in DICE_IN_TEXT.finditer(text):
        before, after = text[: match.start()], text[match.end() :]
        before = re.sub(r"(?i)\b(?:roll|dice|die):? (?:an? )?$", "", before)
        if before.endswith(("(", "[")) and after.startswith((")", "]")):
            before, after = before[:-1].rstrip(), after[1:]
        elif before.strip() and after.strip(" .:"):
            continue
        words = re.sub(r"(?i)^(?:roll|dice|die):? *$", "", before) + ("" if after == "." else after)
        return match[0], words.strip(" :,-–—|\t")
    return "", title
