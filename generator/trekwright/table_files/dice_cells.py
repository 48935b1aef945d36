"""The cells and headers of a dice column, as people and spreadsheets leave them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ..base.markup import plain
from ..base.problems import Mistake
from ..values.dice import DICE_IN_TEXT
from ..values.ranges import Totals, read_range
from .dates import date_readings
from .vocabulary import ROLL, is_only

Roll = tuple[Totals, ...]
FAR = 10**12
_LONGEST = 200
_STARTS_AS_A_ROLL = re.compile(r"[\W_]{0,6}\d")


def read_roll(cell: str) -> Roll | None:
    """The totals that a cell stands for, or None if it is something else."""
    return _read_roll(cell) if len(cell) <= _LONGEST and _STARTS_AS_A_ROLL.match(cell) else None


@lru_cache(maxsize=32768)
def _read_roll(cell: str) -> Roll | None:
    if cell.isdecimal() and cell != "00":
        return (Totals(int(cell), int(cell)),)
    text = re.sub(r'^="(.*)"$|^[\'(\[]|[.):\]]$', r"\1", plain(cell).strip())
    text = re.sub(r"(?<=\d)\.0\b", "", re.sub(r"--+(?=\s)|(?<=^\d)--|[‐―~]", "-", text))
    text = re.sub(r"^(\d+) ?[-–−]$", r"\1 or less", text)
    text = re.sub(r"^([1-9]) ?[-–] ?0$", r"\1-10", text)
    found: list[Totals] = []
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
        if found and found[-1].high is not None and totals.low == found[-1].high + 1:
            totals = Totals(found.pop().low, totals.high)
        found.append(totals)
    return tuple(found)


def is_roll(cell: str) -> bool:
    return bool(cell and (read_roll(cell) or date_readings(cell)))


def mostly_rolls(cells: Sequence[str]) -> bool:
    written = [cell for cell in cells if cell.strip("-–— ")]
    return 2 * sum(map(is_roll, written)) > len(written)


def ends(roll: Sequence[Totals]) -> tuple[int, int]:
    """The lowest and the highest total. An open end is far away."""
    return (
        min(-FAR if low is None else low for low, _ in roll),
        max(FAR if high is None else high for _, high in roll),
    )


def span_of(cells: Sequence[str]) -> tuple[int, int] | None:
    """From the lowest total in a column to the highest."""
    totals: list[Totals] = []
    for cell in cells:
        totals += read_roll(cell) or list(date_readings(cell).values())[:1]
    return ends(totals) if totals else None


def in_english(header: str) -> str:
    """German dice are written 2W6."""
    return re.sub(r"(?i)(?<![\w.])(\d*)w(?=\d+\b|%)", r"\1d", plain(header))


def names_dice(header: str) -> bool:
    return bool(re.search(r"(?i)(?<![\w.])\d*d(?:\d|%)", in_english(header)))


def heads_rolls(header: str) -> bool:
    return names_dice(header) or is_only(header, ROLL)


def dice_in_title(title: str) -> tuple[str, str]:
    """The dice that open or close a title, or stand in its parentheses, and its other words."""
    text = in_english(title)[:_LONGEST]
    for found in DICE_IN_TEXT.finditer(text):
        before, after = text[: found.start()], text[found.end() :]
        before = re.sub(r"(?i)\b(?:roll|dice|die):? (?:an? )?$", "", before)
        if before.endswith(("(", "[")) and after.startswith((")", "]")):
            before, after = before[:-1].rstrip(), after[1:]
        elif before.strip() and after.strip(" .:"):
            continue
        words = re.sub(r"(?i)^(?:roll|dice|die):? *$", "", before) + after
        return found[0], words.strip(" :,-–—|\t")
    return "", title
