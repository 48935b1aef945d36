"""A roll table's first column: its ranges made tidy, or made from weights, and its dice."""

import math
import re
from fractions import Fraction

from ...base import limits
from ...base.markup import plain
from ...base.problems import Mistake, OverLimit, Problems, quoted
from ...values.dice import read_dice
from ...values.kinds import read_number
from ...values.ranges import Totals
from ..clues.dates import ranges_from_dates
from ..clues.dice_cells import RowTotals, read_roll
from ..clues.vocabulary import SUM, has_only_words
from ..pipe_table import RawRow
from ..regions.region import Region

_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)


def one_die(sides: int) -> str:
    """The name of a die with so many sides. A d66 is two dice, so 66 sides are written `1d066`."""
    plain_die = len(read_dice(f"1d{sides}").pools) == 1
    return f"1d{sides}" if plain_die else f"1d0{sides}"


def roll_text(roll: RowTotals) -> str:
    return ", ".join(map(str, roll))


def totals_by_row(region: Region, problems: Problems) -> list[RowTotals | None]:
    """Each row's totals. None is a cell that cannot be read, which building then reports."""
    rolls = [read_roll(cell) for cell in region.column(0)]
    for at, totals in ranges_from_dates(region.rows, rolls, problems).items():
        rolls[at] = (totals,)
    # The 0 on a ten-sided die is its 10.
    if len(rolls) > 1 and rolls[-1] == ((0, 0),) and rolls[-2] and rolls[-2][-1].high == 9:
        rolls[-1] = (Totals(10, 10),)
    return rolls


def likely_dice(rolls: list[RowTotals | None]) -> tuple[str | None, Totals]:
    """The usual dice whose totals run from the first row to the last, if any, and those ends.

    2 to 12 is 2d6, 11 to 66 is d66, 0 to 99 is 1d100-1, and 1 to `19+` is 1d20.
    """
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
    """The number in a cell such as `3`, `0.5`, `0,5` or `25 %`."""
    text = re.sub(r"^(\d+),(\d\d?|\d{4,})(?!\d)|^(0),(\d+)", r"\1\3.\2\4", plain(cell))
    return read_number(text.replace(" %", "%"))


def weights_as_ranges(region: Region, at: int, problems: Problems) -> tuple[list[RawRow], int]:
    """The rows with a range in place of each weight, and the sides of the die that rolls them.

    The weights 3 and 1 become 1-3 and 4. Fractions are scaled up to whole numbers, and 0.75 and
    0.25, which add up to 1, become 1-75 and 76-100.
    """
    weighted = []
    percentages = any("%" in cell for cell in region.column(at))
    for row in region.rows:
        cell = row.cells[at]
        weight = read_weight(cell)
        if weight is None or weight < 0:
            what = f"the weight {quoted(plain(cell))}" if cell else "an empty weight"
            problems.add(row.place, f"{what} cannot be used. Write a number, such as 3 or 0.5.")
        elif weight == 0:
            problems.warn(row.place, "left out, as its weight is 0.")
        elif row is region.rows[-1] and any(has_only_words(each, SUM) for each in row.cells):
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
        raise OverLimit(message, region.place)
    if not rows:
        raise Mistake("no row of this table has a weight above 0.", region.place)
    return rows, total
