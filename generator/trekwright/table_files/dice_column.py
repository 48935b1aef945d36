"""A roll table's first column: its ranges made tidy, or made from weights, and its dice."""

import math
import re
from fractions import Fraction

from ..base import limits
from ..base.markup import plain
from ..base.problems import Mistake, OverLimit, Problems, quoted
from ..values.dice import read_dice
from ..values.kinds import read_number
from ..values.ranges import Totals
from .dates import restored
from .dice_cells import Roll, read_roll
from .model import Block
from .pipe_table import RawRow
from .vocabulary import SUM, is_only

_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)


def one_die(sides: int) -> str:
    """A d66 is two dice, so the die with 66 sides is written with a zero."""
    plain_die = len(read_dice(f"1d{sides}").pools) == 1
    return f"1d{sides}" if plain_die else f"1d0{sides}"


def written(roll: Roll) -> str:
    return ", ".join(map(str, roll))


def tidy_rolls(block: Block, problems: Problems) -> list[Roll | None]:
    """Each row's totals. None is a cell that cannot be read, which building then reports."""
    rolls = [read_roll(cell) for cell in block.column(0)]
    for at, totals in restored(block.rows, rolls, problems).items():
        rolls[at] = (totals,)
    # The 0 on a ten-sided die is its 10.
    if len(rolls) > 1 and rolls[-1] == ((0, 0),) and rolls[-2] and rolls[-2][-1].high == 9:
        rolls[-1] = (Totals(10, 10),)
    return rolls


def likely_dice(rolls: list[Roll | None]) -> tuple[str | None, Totals]:
    """The usual dice whose totals run from the first row to the last, and those ends."""
    totals = [each for roll in rolls for each in roll or ()]
    numbers = [end for each in totals for end in each if end is not None]
    low, high = min(numbers, default=0), max(numbers, default=0)
    span = Totals(low, high)
    for digits in ("66", "666", "88"):
        fits = all(set(str(number)) <= set("12345678"[: int(digits[0])]) for number in numbers)
        if fits and (low, high) == (int("1" * len(digits)), int(digits)):
            return f"d{digits}", span
    if any(each.low is None for each in totals) and (low, high) not in ((2, 12), (3, 18)):
        return (one_die(high) if low == 1 and high in _SIDES else None), span
    if any(each.high is None for each in totals) and low > 0:
        high = next((low * sides for sides in _SIDES if low * sides >= high), high)
    if low == 1 < high:
        return one_die(high), span
    if low == 0 and high in (9, 99):
        return f"1d{high + 1}-1", span
    if 1 < low <= 6 and high % low == 0 and high // low in _SIDES:
        return f"{low}d{high // low}", span
    return None, span


def read_weight(cell: str) -> Fraction | None:
    text = re.sub(r"^(\d+),(\d\d?|\d{4,})(?!\d)|^(0),(\d+)", r"\1\3.\2\4", plain(cell))
    return read_number(text.replace(" %", "%"))


def by_weight(block: Block, at: int, problems: Problems) -> tuple[list[RawRow], int]:
    """The rows with a range in place of each weight, and the sum of the weights."""
    weighted = []
    percentages = any("%" in cell for cell in block.column(at))
    for row in block.rows:
        cell = row.cells[at]
        weight = read_weight(cell)
        if weight is None or weight < 0:
            what = f"the weight {quoted(plain(cell))}" if cell else "an empty weight"
            problems.add(row.place, f"{what} cannot be used. Write a number, such as 3 or 0.5.")
        elif weight == 0:
            problems.warn(row.place, "left out, as its weight is 0.")
        elif row is block.rows[-1] and any(is_only(each, SUM) for each in row.cells):
            problems.warn(row.place, "left out, as it is the sum of the weights.")
        else:
            weighted.append((weight * (100 if percentages and "%" in cell else 1), row))
    scale = math.lcm(*(weight.denominator for weight, _ in weighted))
    if sum(weight for weight, _ in weighted) == 1 and 100 % scale == 0 and scale > 1:
        scale = 100
    rows, total = [], 0
    for weight, (cells, place) in weighted:
        totals = Totals(total + 1, total := total + int(weight * scale))
        rows.append(RawRow([str(totals), *cells[:at], *cells[at + 1 :]], place))
    if total > limits.STEPS:
        message = "these weights need a die of over a million sides, the limit. Round them."
        raise OverLimit(message, block.place)
    if not rows:
        raise Mistake("no row of this table has a weight above 0.", block.place)
    return rows, total
