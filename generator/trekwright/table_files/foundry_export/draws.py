"""What Foundry draws for each total: every result whose range holds it, or else another roll."""

from collections import defaultdict
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...base import limits
from ...base.problems import Mistake, OverLimit
from ...values.dice import Dice, read_dice
from ...values.ranges import Totals
from ..meaning.dice_column import one_die


class Draw(NamedTuple):
    span: tuple[int, int]
    results: list[int]
    """The positions of the results that come up together."""


def draws_of(spans: list[tuple[int, int]]) -> list[Draw]:
    """Ascending rows that do not overlap: 1-4 and 3-6 give 1-2, 3-4 with both results, and 5-6."""
    starting, ending = defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
    for at, (low, high) in enumerate(spans):
        starting[low].add(at)
        ending[high + 1].add(at)
    draws, current, size = [], set[int](), 0
    for edge, following in pairwise(sorted({*starting, *ending})):
        current -= ending[edge]
        current |= starting[edge]
        if (size := size + len(current)) > 10 * limits.TABLE_ROWS:
            raise OverLimit(f"these ranges overlap more than {10 * limits.TABLE_ROWS:,} times.")
        if current:
            draws.append(Draw((edge, following - 1), sorted(current)))
    return draws


def without_gaps(draws: list[Draw], dice: Dice) -> tuple[list[Draw], Dice]:
    """If some totals have no row, the rows on one die, with the odds of rolling those again."""
    weights = [dice.weight(Totals(*draw.span)) for draw in draws]
    if sum(weights) == dice.outcomes:
        return draws, dice
    if not any(weights):
        raise Mistake(f"{dice.label} can roll none of these rows. Mend the table's formula.")
    rows = zip(draws, weights, accumulate(weights), strict=True)
    renumbered = [draw._replace(span=(end - own + 1, end)) for draw, own, end in rows if own]
    return renumbered, read_dice(one_die(sum(weights)).removeprefix("1"))
