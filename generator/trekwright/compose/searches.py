"""Limits on a search through cases, each of which the engine works out."""

from collections.abc import Iterable
from enum import Enum

from ..engine.evaluator import Evaluator

MOST_CASES = 3_000
_MOST_ROLLS = 3_000
"""One case can take thousands of rolls, in a `chance` or an `average`."""


class Search(Enum):
    FOUND = "found"
    NOT_THERE = "not there"
    GAVE_UP = "gave up"


def search(evaluator: Evaluator, tests: Iterable[bool]) -> Search:
    """Looks for a test that holds. They should be worked out one at a time, as they are taken."""
    rolls_before = evaluator.rolls_tried
    for count, holds in enumerate(tests):
        if holds:
            return Search.FOUND
        if count >= MOST_CASES or evaluator.rolls_tried - rolls_before > _MOST_ROLLS:
            return Search.GAVE_UP
    return Search.NOT_THERE
