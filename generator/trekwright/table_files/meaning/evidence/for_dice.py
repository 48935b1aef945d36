"""Which dice a table is rolled with."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ....base.markup import literal, plain
from ....base.problems import Mistake
from ....values.dice import DICE_IN_TEXT, find_dice, read_dice
from ....values.ranges import Totals
from ...clues import vocabulary as words
from ...clues.columns import (
    USUAL_SIDES,
    are_amounts,
    counts_up,
    has_bonuses,
    has_ranges,
    is_index,
    read_weight,
    span_of,
)
from ...clues.dice_cells import (
    RowTotals,
    choice_of_dice,
    dice_in_title,
    heads_rolls,
    names_dice,
    with_english_dice,
)
from ...clues.vocabulary import has_only_words, has_word
from ...regions.region import Region
from ..dice_column import likely_dice, ranges_from_bounds

_DICE_AND_MORE = re.compile(r"(?i)\((?P<all>(?P<dice>\d*d\d+) ?\+ ?[^\W\d][^()]{1,30})\)")
"""As in the title `Potions (1d20 + level)`."""


class DiceVerdict(NamedTuple):
    dice: str
    """Empty if the numbers only name their rows."""
    doubtful: bool = False
    rule: str = ""
    """The words that say how to roll, if they say more than the dice do."""
    modified: bool = False
    """Something is added to the dice."""


def named_dice(region: Region) -> str:
    """The dice that the header or the title names. Of several, those that reach the most rows."""
    if region.width > 1 and (offered := choice_of_dice(region.heading(0))):
        return max(offered, key=total_count)
    headed = region.width > 1 and names_dice(region.heading(0))
    if headed and (in_header := find_dice(with_english_dice(region.heading(0)))):
        return in_header.label
    titles = [region.title, region.heading(0) if region.width == 1 else ""]
    if region.width == 2 and "(" in region.heading(1):
        titles.append(region.heading(1))
    return next((dice for title in titles if (dice := dice_in_title(title)[0])), "")


def dice_for_list(region: Region) -> str:
    """The dice that are named for a list with no numbers, if any are."""
    nearby = (dice for dice, _ in nearby_dice(region) if total_count(dice) == len(region.rows))
    return named_dice(region) or next(nearby, "")


def dice_for_rolls(region: Region, rolls: list[RowTotals | None]) -> DiceVerdict | None:
    """The dice of the numbers in the first column, or None if they are rolls that fit no dice."""
    header, cells = region.heading(0), region.column(0)
    if dice := named_dice(region):
        return _verdict_on_named_dice(region, dice)
    if has_word(header, words.SCALE):
        return DiceVerdict("", doubtful=has_word(header, words.RANDOM))
    surely_rolls = heads_rolls(header) and not has_only_words(header, words.NUMBERING)
    perhaps_rolls = heads_rolls(header) or not header or has_only_words(header, words.NUMBERING)
    if said := _verdict_on_nearby_dice(region, rolls, surely_rolls, perhaps_rolls):
        return said
    low, high = span_of(cells) or (0, 0)
    likely, span = likely_dice(rolls)
    if not surely_rolls and has_bonuses(cells):
        return DiceVerdict("")
    if not perhaps_rolls:
        return _dice_under_a_word(region, rolls)
    if not surely_rolls and header and len(cells) > 2 and not counts_up(cells):
        return DiceVerdict("")
    if surely_rolls and high in USUAL_SIDES and ranges_from_bounds(rolls, f"1d{high}"):
        return DiceVerdict(f"1d{high}")
    # 5, 10 and so on to 30 are the steps of a scale, though 5d6 has those ends.
    if likely and low > 3 and ranges_from_bounds(rolls, likely):
        return DiceVerdict("", doubtful=True)
    if not likely:
        # Rows that are open at both ends, as `6 or less` to `10+`, suit any dice.
        is_open = all(roll and None in roll[0] for roll in (rolls[0], rolls[-1]))
        # Programs that save a table number its rows from 0.
        if is_open or (is_index(cells) and not surely_rolls):
            return DiceVerdict("", doubtful=True)
        return None if surely_rolls or counts_up(cells) else DiceVerdict("")
    # 2 to 20 is as often d8+d12 as 2d10, and 3 to 6 is more often a part of 3d6 than 3d2.
    has_rival = span == (2, 20) or bool(re.fullmatch(r"[2-6]d[23]", likely))
    # A database numbers its records, whether or not anyone rolls for them.
    like_records = not surely_rolls and bool(header) and region.width > 4
    unusual = (has_ranges(cells) or like_records) and not run_over_usual_dice(rolls)
    return DiceVerdict(likely, has_rival or unusual)


def _verdict_on_nearby_dice(
    region: Region, rolls: list[RowTotals | None], surely_rolls: bool, perhaps_rolls: bool
) -> DiceVerdict | None:
    """The first dice in the text above that suit the rows, if any do."""
    cells = region.column(0)
    for dice, line in nearby_dice(region):
        low, high = span_of(cells) or (0, 0)
        totals = read_dice(dice).totals
        modified = has_word(line, words.MODIFIED) or "+" in line.replace(dice, "")
        covered = low <= totals[0] and totals[-1] <= high
        if (low, high) == (totals[0], totals[-1]) and (counts_up(cells) or surely_rolls):
            likely = likely_dice(rolls)[0]
            return DiceVerdict(likely if likely == f"1{dice}" else dice)
        if (modified and (covered or perhaps_rolls) and counts_up(cells)) or (
            perhaps_rolls and not run_over_usual_dice(rolls) and (covered or line == region.note)
        ):
            leaves_rows_out = not modified and (low < totals[0] or totals[-1] < high)
            return DiceVerdict(dice, leaves_rows_out, line, modified)
    return None


def _verdict_on_named_dice(region: Region, dice: str) -> DiceVerdict:
    header = region.heading(0)
    if offered := choice_of_dice(header):
        return DiceVerdict(dice, doubtful=True, rule=f"{' or '.join(offered)}.")
    if names_dice(header) and dice_in_title(header)[1].startswith(("+", "−")):
        return DiceVerdict(dice, rule=f"{header}.", modified=True)
    rule = next((line for line in region.sentences[:1] if re.match(r"(?i)roll \S*d\d", line)), "")
    # Under `d20 roll needed to hit`, the numbers are targets, which are looked up.
    is_target = len(header.split()) > 3 and are_amounts(region.column(1))
    return DiceVerdict(dice, is_target, rule="" if dice.lower() in rule.lower().split() else rule)


def _dice_under_a_word(region: Region, rolls: list[RowTotals | None]) -> DiceVerdict:
    """Under a header that says nothing of dice, the numbers alone must show them."""
    cells = region.column(0)
    likely, span = likely_dice(rolls)
    gives_figures = all(read_weight(cell) is not None for cell in region.column(1))
    if not likely or gives_figures or not counts_up(cells):
        return DiceVerdict("")
    if not run_over_usual_dice(rolls):
        return DiceVerdict("", doubtful=True)
    says_roll = has_word(region.heading(0), words.RANDOM | words.WEIGHT | words.GENERIC | {"score"})
    return DiceVerdict(likely, doubtful=not says_roll and span.low == 1)


def run_over_usual_dice(rolls: list[RowTotals | None]) -> bool:
    """Whether the rows run from end to end of dice that people own."""
    likely, span = likely_dice(rolls)
    if not likely:
        return False
    dice = read_dice(likely)
    low, high = dice.totals[0], dice.totals[-1]
    return span == Totals(low, high) and (low != 1 or high in USUAL_SIDES)


def nearby_dice(region: Region) -> Iterator[tuple[str, str]]:
    """Each dice that a line shortly above tells the reader to roll, with that line."""
    if (formula := _DICE_AND_MORE.search(plain(region.title))) and total_count(formula["dice"]):
        yield formula["dice"], literal(formula["all"])
    for line in dict.fromkeys([*region.sentences, region.note]):
        text = with_english_dice(line)
        opens_list = region.numbered and line in region.sentences[:1]
        is_title = text.count(" ") < 6 and dice_in_title(text)[0]
        if opens_list or is_title or has_word(text, words.RANDOM):
            found = [match[0] for match in DICE_IN_TEXT.finditer(text)][:3]
            # Those that come straight after `roll` are the likeliest to be meant.
            found.sort(key=lambda dice: f"roll {dice}".lower() not in text.lower())
            yield from ((dice, line) for dice in found if total_count(dice))


def total_count(dice: str) -> int:
    """How many different totals the dice give, or 0 if they are none."""
    with suppress(Mistake):
        return len(read_dice(dice).totals)
    return 0
