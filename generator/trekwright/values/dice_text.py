"""Finding the dice in a sentence."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..base.problems import Mistake
from .dice import DICE_IN_TEXT, Dice, read_dice

_DICE_OR_ADDRESS = re.compile(
    rf"https?://\S+|(?P<dice>{DICE_IN_TEXT.pattern})(?P<thousands>(?:,[0-9]{{3}})+\b)?",
    re.IGNORECASE,
)
_LAST_NUMBER = re.compile(r" ?[-+−–*×x] ?[0-9]+\Z", re.IGNORECASE)
_NUMBER_GOES_ON = re.compile(r"[.,:/][0-9]")


class DiceInText(NamedTuple):
    start: int
    written: str
    dice: Dice


def dice_in(words: str) -> Iterator[DiceInText]:
    """The dice in plain words that can be rolled."""
    for found in _DICE_OR_ADDRESS.finditer(words):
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
