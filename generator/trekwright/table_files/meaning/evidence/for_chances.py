"""What tells how likely each row is: rolls, weights, or nothing but their count."""

import re
from enum import Enum, auto

from ...clues import vocabulary as words
from ...clues.columns import (
    USUAL_SIDES,
    are_amounts,
    are_sentences,
    counts_up,
    covers_a_die,
    has_bonuses,
    has_ranges,
    is_blank,
    is_index,
    mostly_rolls,
    read_weight,
    span_of,
    sum_of,
)
from ...clues.dice_cells import (
    dice_in_title,
    heads_rolls,
    names_dice,
    read_roll,
)
from ...clues.vocabulary import has_only_words, has_word
from ...regions.region import Region
from .for_columns import are_settings, stems
from .for_dice import run_over_usual_dice, total_count
from .for_lists import is_a_list_with_details, is_only_for_reading
from .verdict import LONG_LIST

_MOST_STATES = 120


class Chances(Enum):
    """What tells how likely each row is."""

    NOTHING = auto()
    EQUAL = auto()
    ROLLS = auto()
    WEIGHTS = auto()
    BY_COLUMN = auto()
    """Each column has weights for the results down the side, as for each season."""
    BY_ROW = auto()
    """Each row has weights or ranges for the results along the top."""


def source_of_chances(region: Region, said_dice: str) -> tuple[Chances, int]:
    """What tells how likely each row is, and in which column."""
    if region.width == 1:
        rolled = said_dice or not is_only_for_reading(region)
        return Chances.EQUAL if rolled else Chances.NOTHING, 0
    strength, at = max((_strength_as_rolls(region, at), -at) for at in range(region.width))
    weights = next((each for each in range(region.width) if _has_weights(region, each)), None)
    rolls_first = at == 0 != weights and strength and heads_rolls(region.heading(0))
    if weights is not None and not (rolls_first or (strength and names_dice(region.heading(-at)))):
        return Chances.WEIGHTS, weights
    if strength:
        return Chances.ROLLS, -at
    if _has_chances_by_row(region):
        return Chances.BY_ROW, 1
    if _has_weights_by_column(region):
        return Chances.BY_COLUMN, 1
    if total_count(said_dice or dice_in_title(region.title)[0]) == len(region.rows):
        return Chances.EQUAL, 0
    if is_a_list_with_details(region):
        return Chances.EQUAL, 0
    # With no header, names beside their descriptions are a list like any other.
    described = region.width == 2 and not region.header and are_sentences(region.column(1))
    return Chances.EQUAL if described and not region.in_article else Chances.NOTHING, 0


def _strength_as_rolls(region: Region, at: int) -> int:
    """How strongly a column claims to be the rolls, from 0 for not at all."""
    header, cells = region.heading(at), region.column(at)
    # Under `Die`, a 20 in every row names the die, and the rolls are in the next column.
    if len(cells) > 2 and len(set(cells)) == 1 and region.width > 2:
        return 0
    if not mostly_rolls(cells):
        # Under nothing but dice, cells that are no rolls are mistakes to report.
        dice, others = dice_in_title(header)
        return int(at == 0 and bool(dice) and len(others.split()) != 1)
    # `+10` and `+0` under `d100 modifier` are added to a roll.
    if at and has_bonuses(cells):
        return 0
    in_order = at == 0 or counts_up(cells) or len(cells) == 1
    if names_dice(header):
        return 5 if in_order or is_index(region.column(0)) else 1
    numbering = has_only_words(header, words.NUMBERING)
    if in_order and heads_rolls(header) and not numbering:
        return 4
    unnamed = numbering or not header or has_only_words(header, words.WEIGHT)
    if at and unnamed and covers_a_die(cells) and not heads_rolls(region.heading(0)):
        return 3
    if at == 0:
        return 2
    low, high = span_of(cells) or (0, 0)
    # A table's only figures, if they share out a d100, are rolls under any name but a scale's.
    if in_order and (low, high) == (1, 100) and has_ranges(cells) and not unnamed:
        beside = (region.column(each) for each in range(region.width) if each != at)
        return int(not (has_word(header, words.SCALE) or any(map(mostly_rolls, beside))))
    return int(unnamed and in_order and low == 1 and high in USUAL_SIDES and high >= LONG_LIST)


def _has_weights(region: Region, at: int) -> bool:
    """Whether a column says how likely each row is: 3, 1, 2 under `Weight`, or under no header."""
    if region.header:
        if not has_only_words(region.heading(at), words.WEIGHT):
            return False
        # Beside a price, or with a unit, a weight is what a thing weighs.
        prices = (n for n in range(region.width) if has_word(region.heading(n), words.PRICE))
        if any(re.search(r"\d", "".join(region.column(n))) for n in prices):
            return False
        # In an article, chances among other figures are each row's own, unless they make a whole.
        if region.width > 2 and is_only_for_reading(region):
            return sum_of(region.column(at)) in (1, 100)
    elif region.width != 2 or is_only_for_reading(region):
        return False
    cells = region.column(at)
    # Under `Chance`, a first column that counts the sides of a die has the rolls.
    if at == 0 and is_index(cells) and len(cells) in USUAL_SIDES and len(cells) > 4:
        return False
    numbers = [weight for cell in cells if (weight := read_weight(cell)) is not None]
    if region.header:
        enough = 2 * len(numbers) + (region.width == 2) > len(cells)
        return enough and not has_ranges([cell for cell in cells if read_weight(cell) is None])
    if len(numbers) < len(cells):
        return False
    if at == 1:
        return not mostly_rolls(region.column(0))
    # Unheaded numbers are rolls if they count upwards, or end in the 0 of a ten-sided die.
    counting = numbers == sorted(numbers) or len(set(numbers)) == max(numbers)
    return not (counting or numbers[-1] == 0)


def weights_are_doubtful(region: Region, at: int) -> bool:
    """Whether they may be other figures: unheaded, or each row's own among its other figures."""
    if not region.header:
        return "%" not in region.column(at)[0]
    may_weigh = region.width > 2 and has_word(region.heading(at), words.HEAVINESS)
    figures = sum(are_amounts(region.column(each)) for each in range(region.width))
    return (may_weigh or figures > 3) and sum_of(region.column(at)) not in (1, 100)


def _has_weights_by_column(region: Region) -> bool:
    """Whether each column after the results shares out the same sum, as for each season."""
    if not region.header or region.width < 3 or len(region.rows) < 2:
        return False
    headers = region.header.cells[1:]
    sums = {sum_of(region.column(at)) for at in range(1, region.width)}
    if None in sums or 0 in sums or not all(headers):
        return False
    called_weights = has_word(f"{region.title} {region.heading(0)}", words.WEIGHT)
    return sums in ({1}, {100}) or (are_settings(headers) and (len(sums) == 1 or called_weights))


def _has_chances_by_row(region: Region) -> bool:
    """Whether each row shares out the same die, or a whole, among the results in the header."""
    if not region.header or region.width < 3 or len(region.rows) < 2:
        return False
    names, rows = region.column(0), [row.cells[1:] for row in region.rows]
    if not all(region.header.cells[1:] + names) or len(set(names)) < len(names):
        return False
    if covers_a_die(rows[0]):
        same_die = all(span_of(row) == span_of(rows[0]) and mostly_rolls(row) for row in rows)
        return same_die and run_over_usual_dice([*map(read_roll, rows[0])])
    sums = set(map(sum_of, rows))
    return sums in ({1}, {100}) or (
        len(sums - {None}) == len(sums) == 1 and bool(states_of(region))
    )


def states_of(region: Region) -> list[str]:
    """The row that each column names, if they all do: `Fair tomorrow` follows from a `Fair` day.

    Distances between places have that shape too, but there nothing leads to itself.
    """
    names, headers = region.column(0), [region.heading(at) for at in range(1, region.width)]
    if len(names) != len(headers) or len(names) > _MOST_STATES:
        return []
    longest_first = sorted(names, key=len, reverse=True)
    states = [next((x for x in longest_first if stems(x) <= stems(h)), "") for h in headers]
    if sorted(states) != sorted(names):
        return []
    to_itself = (row.cells[1 + states.index(row.cells[0])] for row in region.rows)
    return states if any(not is_blank(cell) and cell != "0" for cell in to_itself) else []
