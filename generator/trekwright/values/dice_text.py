"""Finding the dice in a sentence."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..base.problems import Mistake
from .dice import DICE_IN_TEXT, Dice, read_dice

_PLACES = (
    "area|building|cave|cell|chamber|door|entry|exit|grid|handout|house|key|level|location|map"
    "|page|region|route|section|sector|site|square|table|tile|zone"
)
_LABEL = r"(?-i:D)[0-9]+\b"
_NAME_OF_A_PLACE = (
    # `area d6` may well be a roll, so after most words only a capital D makes a name.
    rf"\b(?:(?:hex|hexes|rooms?)\s\#?d[0-9]+\b|(?:hex|hexe|room|{_PLACES})s?\s\#?{_LABEL})"
    rf"(?:(?:\s?[-–/&]\s?|,?\s(?:and|or|to)\s|,\s?(?={_LABEL}(?!\s(?!and|or)\w))){_LABEL})*"
)
"""`hex D12`, and `rooms D4, D6 and D8`. In `hex D12, D6 wolves`, the D6 is dice."""
_IN_QUOTES = rf"[\"'“‘„«]{DICE_IN_TEXT.pattern}[\"'”’“»]"
_A_DIE = rf"(?:an?|another|the)\s{DICE_IN_TEXT.pattern}"
_TO_BE_ROLLED = (
    rf"\b(?:re-?)?roll(?:s|ed|ing)?\s(?:{_A_DIE}(?:\s(?:and|or)\s{_A_DIE})*"
    rf"|{DICE_IN_TEXT.pattern}\stimes\s(?:on|from)\b)"
)
"""In `roll a d12` and `roll 1d4 times on Gems`, the reader is told what to do."""
_DICE_OR_OTHER = re.compile(
    rf"https?://\S+|{_NAME_OF_A_PLACE}|{_IN_QUOTES}|{_TO_BE_ROLLED}"
    rf"|(?P<dice>{DICE_IN_TEXT.pattern})(?P<thousands>(?:,[0-9]{{3}})+\b)?",
    re.IGNORECASE,
)
_LAST_NUMBER = re.compile(r" ?[-+−–*×x] ?[0-9]+\Z", re.IGNORECASE)
_NUMBER_GOES_ON = re.compile(r"[.,:/][0-9]")


class DiceInText(NamedTuple):
    start: int
    written: str
    dice: Dice


def dice_in(words: str) -> Iterator[DiceInText]:
    """The dice in plain words that stand for an amount, and can be rolled."""
    for found in _DICE_OR_OTHER.finditer(words):
        if not (written := found["dice"]):
            continue
        if found["thousands"] and _LAST_NUMBER.search(written):
            written = found[0]
        elif _NUMBER_GOES_ON.match(words, found.end("dice")):
            # `1d6 × 1.5` is not `1d6 × 1`.
            written = _LAST_NUMBER.sub("", written)
        try:
            dice = read_dice(written.replace(",", ""))
        except Mistake:
            continue
        yield DiceInText(found.start(), written, dice)
