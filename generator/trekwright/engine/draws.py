"""Rolling on tables in which no row comes twice until all have come."""

import random

from ..model.tables import Entry, RollColumn
from ..values.dice import Dice

_PLAIN_TRIES = 20


class Draws:
    """Remembers which rows have come."""

    def __init__(self) -> None:
        self._drawn: dict[RollColumn, set[Entry]] = {}

    def total(self, dice: Dice, without_repeats: RollColumn | None, source: random.Random) -> int:
        if not (column := without_repeats):
            return dice.roll(source)
        drawn = self._drawn.setdefault(column, set())
        # Rolling again is quickest while most rows are left, and gives the same odds.
        tries = (dice.roll(source) for _ in range(_PLAIN_TRIES))
        total = next((each for each in tries if column.nearest_entry(each) not in drawn), None)
        if total is None:
            left = [each for each in dice.totals if column.nearest_entry(each) not in drawn]
            if left:
                (total,) = source.choices(left, [dice.ways[each] for each in left])
            else:
                drawn.clear()
                total = dice.roll(source)
        drawn.add(column.nearest_entry(total))
        return total
