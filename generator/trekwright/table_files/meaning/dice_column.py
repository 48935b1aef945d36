"""A roll table's first column: its ranges made tidy, or made from weights, and its dice."""

import math
import re
from itertools import pairwise

from ...base import limits
from ...base.markup import plain
from ...base.problems import Mistake, OverLimit, Problems, quoted
from ...values.dice import read_dice
from ...values.ranges import Totals
from ..clues.columns import USUAL_SIDES, is_blank, read_weight
from ..clues.dates import ranges_from_dates
from ..clues.dice_cells import RowTotals, read_roll
from ..clues.vocabulary import SUM, has_only_words
from ..pipe_table import RawRow
from ..regions.region import Region


def one_die(sides: int) -> str:
    """The name of a die with so many sides. A d66 is two dice, so 66 sides are written `1d066`."""
    plain_die = len(read_dice(f"1d{sides}").pools) == 1
    return f"1d{sides}" if plain_die else f"1d0{sides}"


def roll_text(roll: RowTotals) -> str:
    return ", ".join(map(str, roll))


def rows_with_rolls(region: Region) -> tuple[list[RawRow], list[RawRow]]:
    """The rows without their sum, and those with no roll, each now joined to the row above it."""
    groups: list[list[RawRow]] = []
    for row in region.rows:
        # A dash alone means that the row cannot come up. Before `1: Griffon`, it is an indent.
        indented = is_blank(row.cells[0]) and re.match(r"\d+(?:[-–]\d+)?[:.)] ", row.cells[1])
        if groups and (indented or not row.cells[0]):
            groups[-1].append(row)
        elif row.cells[0] and is_blank(row.cells[0]):
            continue
        elif not (groups and row is region.rows[-1] and has_only_words(row.cells[0], SUM)):
            groups.append([row])
    rows = []
    for first, *rest in groups:
        results = zip(*(row.cells[1:] for row in (first, *rest)), strict=True)
        joined = [" ".join(filter(None, cells)) for cells in results] if rest else first.cells[1:]
        rows.append(RawRow([first.cells[0], *joined], first.place))
    return rows or region.rows, [row for group in groups for row in group[1:]]


def totals_by_row(rows: list[RawRow], problems: Problems) -> list[RowTotals | None]:
    """Each row's totals. None is a cell that cannot be read, which building then reports."""
    rolls = [read_roll(row.cells[0]) for row in rows]
    for at, totals in ranges_from_dates(rows, rolls, problems).items():
        rolls[at] = (totals,)
    if len(rolls) < 2:
        return rolls
    after_first, before_last = rolls[1] and rolls[1][0].low, rolls[-2] and rolls[-2][-1].high
    # The 0 on a ten-sided die is its 10, and on two of them 100.
    if rolls[-1] == ((0, 0),) and before_last in (9, 99, 999, 9999):
        rolls[-1] = (Totals(before_last + 1, before_last + 1),)
    # Above 01 to 09, 00 is a zero.
    if rows[0].cells[0] == "00" and after_first == 1 and before_last == 8:
        rolls[0] = (Totals(0, 0),)
    # At either end, the next number with any words around it is open, as `12 oder mehr` is.
    if not rolls[0] and isinstance(after_first, int) and _number_in(rows[0]) == after_first - 1:
        rolls[0] = (Totals(None, after_first - 1),)
    if not rolls[-1] and isinstance(before_last, int) and _number_in(rows[-1]) == before_last + 1:
        rolls[-1] = (Totals(before_last + 1, None),)
    return rolls


def _number_in(row: RawRow) -> int | None:
    numbers = re.findall(r"\d{1,9}", row.cells[0])
    return int(numbers[0]) if len(numbers) == 1 else None


def ranges_from_bounds(rolls: list[RowTotals | None], dice: str) -> list[RowTotals | None] | None:
    """The ranges of a column that has only one end of each: on a d20, 5, 15, 20 or 1, 6, 16."""
    totals = read_dice(dice).totals
    bounds = [roll[0].low for roll in rolls if roll and roll[0].low == roll[-1].high]
    numbers = [bound for bound in bounds if bound is not None]
    steps = [high - low for low, high in pairwise(numbers)]
    if len(numbers) < len(rolls) or totals[-1] - totals[0] >= len(totals):
        return None
    if len(steps) < 2 or min(steps) < 1 or 2 * steps.count(1) >= len(steps):
        return None
    if numbers[-1] == totals[-1]:
        starts = [totals[0], *(number + 1 for number in numbers)]
    elif numbers[0] == totals[0] and numbers[-1] < totals[-1]:
        starts = [*numbers, totals[-1] + 1]
    else:
        return None
    return [(Totals(low, following - 1),) for low, following in pairwise(starts)]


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
        return (one_die(high) if low == 1 and high in USUAL_SIDES else None), span
    if any(each.high is None for each in totals) and low > 0:
        high = next((low * sides for sides in USUAL_SIDES if low * sides >= high), high)
    if low == 1 < high:
        return one_die(high), span
    if low == 0 and high in (9, 99):
        return f"1d{high + 1}-1", span
    if 1 < low <= 6 and high % low == 0 and high // low in USUAL_SIDES:
        return f"{low}d{high // low}", span
    return None, span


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
            continue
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
