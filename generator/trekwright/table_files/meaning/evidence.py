"""The one place where the evidence for a reading is weighed.

Nothing is rolled without evidence. These are its kinds, from the strongest down:

    the user        an option such as `--dice`
    a header        `2d6`, `Roll` or `Weight`; against it, `Level`
    a title         `Rumours (d6)`
    a sentence      `Roll 1d20 and add your standing`, shortly above
    the numbers     ranges that cover some usual dice, or weights that add up alike
    the file        one that is nothing but lists

Each function gives its verdict with a doubt, which is set only if another reading is plausible.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ...base.markup import name_key, plain, slug
from ...base.problems import Mistake
from ...values.dice import DICE_IN_TEXT, find_dice, read_dice
from ...values.ranges import Totals
from ..clues import vocabulary as words
from ..clues.columns import (
    USUAL_SIDES,
    Cells,
    are_amounts,
    are_sentences,
    are_wrapped,
    counts_up,
    covers_a_die,
    has_ranges,
    is_blank,
    is_index,
    mean_words,
    mostly_rolls,
    read_weight,
    span_of,
    sum_of,
)
from ..clues.dice_cells import (
    RowTotals,
    choice_of_dice,
    dice_in_title,
    heads_rolls,
    names_dice,
    read_roll,
    with_english_dice,
)
from ..clues.vocabulary import has_only_words, has_word
from ..regions.region import Region
from .dice_column import likely_dice, ranges_from_bounds

_LONG_LIST = 10
"""From this many rows on, a count that fits a die, or an order, is unlikely to be chance."""
_MOST_STATES = 120
_AT_RANDOM = re.compile(r"(?i)\b(?:roll (?:on|for|or|below)|at random|randomly)\b")
_EACH_COLUMN = re.compile(
    r"(?i)\b(?:(?:each|per|every) column|separately|individually|independently"
    r"|roll\b.{0,12}\b(?:twice|two times|three times)\b.{0,40}\b(?:combine|column))"
)


class Verdict(NamedTuple):
    holds: bool
    doubtful: bool = False


class DiceVerdict(NamedTuple):
    dice: str
    """Empty if the numbers only name their rows."""
    doubtful: bool = False
    rule: str = ""
    """The words that say how to roll, if they say more than the dice do."""
    modified: bool = False
    """Something is added to the dice."""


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


# Is it a table at all?


def is_prose(items: Cells) -> bool:
    """Whether a list is a paragraph, or a few remarks such as those that describe a relic."""
    few_remarks = len(items) < 4 and are_sentences(items) and mean_words(items) > 10
    return few_remarks or are_wrapped(items)


def list_is_a_table(region: Region) -> Verdict:
    """Whether a list among prose is one to roll on, and not steps, features or advice."""
    rolls = region.column(0) if region.width > 1 else []
    if has_ranges(rolls) and counts_up(rolls):
        return Verdict(True)
    count = len(region.rows)
    own = dice_in_title(region.title)[0]
    if any(_total_count(dice) == count for dice in (own, *(d for d, _ in _nearby_dice(region)))):
        return Verdict(True)
    # A list that nearly fits the dice in its title is a table with a mistake in it.
    nearly_fits = count > 3 and count <= _total_count(own) * 2 < count * 4
    if nearly_fits and (rolls or not are_sentences(region.column(0))):
        return Verdict(True)
    if has_word(region.title, words.STEPS) and count < 20:
        return Verdict(False)
    usual, called_random = count in USUAL_SIDES and count > 3, _is_called_random(region)
    if usual and (count >= 20 or (called_random and (count > 4 or bool(rolls)))):
        return Verdict(True, doubtful=not called_random)
    return Verdict(False, count >= 20 or (count > 4 and (called_random or (usual and bool(rolls)))))


def _is_called_random(region: Region) -> bool:
    said = any(_AT_RANDOM.search(line) for line in region.sentences[:1])
    return said or has_word(region.title or Path(region.place.file).stem, words.RANDOM)


def _is_only_for_reading(region: Region) -> bool:
    """Whether a table with no numbers is part of an article, and nothing says to roll on it."""
    if not region.in_article or _is_called_random(region):
        return False
    named = names_dice(region.heading(0)) or dice_in_title(region.title)[0]
    return not (named or list_is_a_table(region).holds)


def first_row_is_header(region: Region, among_others: bool) -> Verdict:
    """Whether the first cell of a bare list names it, as `Name` does, or is one of its results.

    Several lists in one file need names, so `among_others` their first cells are likely those.
    """
    top, *rest = (name_key(row.cells[0]) for row in region.all_rows)
    names_file = _stems(top) <= _stems(Path(region.place.file).stem)
    if has_only_words(top, words.GENERIC) or (names_file and len(rest) > 1):
        return Verdict(True, doubtful=not region.header)
    fits_without = len(rest) in USUAL_SIDES and len(rest) >= _LONG_LIST
    if among_others and not (region.header or region.title) and len(top.split()) < 5:
        return Verdict(True, doubtful=mean_words(rest) < 2 * len(top.split()))
    if not region.header:
        return Verdict(False, doubtful=fits_without and len(rest) >= 20)
    if heads_rolls(top) or top.endswith(":"):
        return Verdict(True)
    if len(rest) >= _LONG_LIST and [top, *rest][:_LONG_LIST] == sorted([top, *rest][:_LONG_LIST]):
        return Verdict(False)
    plural = top.endswith("s") and 4 * sum(each.endswith("s") for each in rest) < len(rest)
    return Verdict(fits_without or plural or len(rest) < _LONG_LIST, doubtful=True)


def columns_are_lists(region: Region) -> Verdict:
    """Whether columns with no rolls beside them are each a list: dogs' names, horses' names."""
    if not region.header or region.width < 2 or not all(headers := region.header.cells):
        return Verdict(False)
    if _is_only_for_reading(region):
        return Verdict(False)
    columns = [region.column(at) for at in range(region.width)]
    lists = [[cell for cell in cells if cell] for cells in columns]
    if any(map(_describes, headers)) or not all(map(_are_distinct_words, lists)):
        return Verdict(False)
    if any(cells[: len(own)] != own for cells, own in zip(columns, lists, strict=True)):
        return Verdict(False)
    if len(set(map(len, lists))) > 1 and min(map(len, lists)) > 1:
        return Verdict(True)
    fits_a_die = len(region.rows) in USUAL_SIDES and len(region.rows) >= 20
    holds = fits_a_die and (_headers_are_alike(headers) or _cells_are_alike(columns, 1.5))
    return Verdict(holds, doubtful=holds)


def any_cell_is_a_result(region: Region) -> bool:
    """Whether a grid under an empty header is one list of names, set in columns to save room."""
    cells = [cell for row in region.all_rows for cell in row.cells if cell]
    if not (region.header_guessed and region.width > 2 and _are_distinct_words(cells)):
        return False
    named = any(_describes(top) or has_word(top, words.GENERIC) for top in cells[: region.width])
    return not named and mean_words(cells) <= 3 and not re.search(r"\d", "".join(cells))


# What gives the chances?


def source_of_chances(region: Region, said_dice: str) -> tuple[Chances, int]:
    """What tells how likely each row is, and in which column."""
    if region.width == 1:
        rolled = said_dice or not _is_only_for_reading(region)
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
    if _total_count(said_dice or dice_in_title(region.title)[0]) == len(region.rows):
        return Chances.EQUAL, 0
    # With no header, names beside their descriptions are a list like any other.
    described = region.width == 2 and not region.header and are_sentences(region.column(1))
    return Chances.EQUAL if described and not region.in_article else Chances.NOTHING, 0


def _strength_as_rolls(region: Region, at: int) -> int:
    """How strongly a column claims to be the rolls, from 0 for not at all."""
    header, cells = region.heading(at), region.column(at)
    if not mostly_rolls(cells):
        # Under nothing but dice, cells that are no rolls are mistakes to report.
        dice, others = dice_in_title(header)
        return int(at == 0 and bool(dice) and len(others.split()) != 1)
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
    return int(unnamed and in_order and low == 1 and high in USUAL_SIDES and high >= _LONG_LIST)


def _has_weights(region: Region, at: int) -> bool:
    """Whether a column says how likely each row is: 3, 1, 2 under `Weight`, or under no header."""
    if region.header:
        if not has_only_words(region.heading(at), words.WEIGHT):
            return False
        # Beside a price, or with a unit, a weight is what a thing weighs.
        prices = (n for n in range(region.width) if has_word(region.heading(n), words.PRICE))
        if any(re.search(r"\d", "".join(region.column(n))) for n in prices):
            return False
    elif region.width != 2 or _is_only_for_reading(region):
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
    """Whether they may be other figures: unheaded, or `Weight` among several columns."""
    if not region.header:
        return "%" not in region.column(at)[0]
    may_weigh = region.width > 2 and has_word(region.heading(at), words.HEAVINESS)
    return may_weigh and sum_of(region.column(at)) not in (1, 100)


def _has_weights_by_column(region: Region) -> bool:
    """Whether each column after the results shares out the same sum, as for each season."""
    if not region.header or region.width < 3 or len(region.rows) < 2:
        return False
    headers = region.header.cells[1:]
    sums = {sum_of(region.column(at)) for at in range(1, region.width)}
    if None in sums or 0 in sums or not all(headers):
        return False
    called_weights = has_word(f"{region.title} {region.heading(0)}", words.WEIGHT)
    return sums in ({1}, {100}) or (_are_settings(headers) and (len(sums) == 1 or called_weights))


def _has_chances_by_row(region: Region) -> bool:
    """Whether each row shares out the same die, or a whole, among the results in the header."""
    if not region.header or region.width < 3 or len(region.rows) < 2:
        return False
    names, rows = region.column(0), [row.cells[1:] for row in region.rows]
    if not all(region.header.cells[1:] + names) or len(set(names)) < len(names):
        return False
    if covers_a_die(rows[0]):
        same_die = all(span_of(row) == span_of(rows[0]) and mostly_rolls(row) for row in rows)
        return same_die and _is_usual([*map(read_roll, rows[0])])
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
    states = [next((x for x in longest_first if _stems(x) <= _stems(h)), "") for h in headers]
    if sorted(states) != sorted(names):
        return []
    to_itself = (row.cells[1 + states.index(row.cells[0])] for row in region.rows)
    return states if any(not is_blank(cell) and cell != "0" for cell in to_itself) else []


# Which dice?


def named_dice(region: Region) -> str:
    """The dice that the header or the title names. Of several, those that reach the most rows."""
    if region.width > 1 and (offered := choice_of_dice(region.heading(0))):
        return max(offered, key=_total_count)
    headed = region.width > 1 and names_dice(region.heading(0))
    if headed and (in_header := find_dice(with_english_dice(region.heading(0)))):
        return in_header.label
    titles = [region.title, region.heading(0) if region.width == 1 else ""]
    if region.width == 2 and "(" in region.heading(1):
        titles.append(region.heading(1))
    return next((dice for title in titles if (dice := dice_in_title(title)[0])), "")


def dice_for_list(region: Region) -> str:
    """The dice that are named for a list with no numbers, if any are."""
    nearby = (dice for dice, _ in _nearby_dice(region) if _total_count(dice) == len(region.rows))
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
    low, high = span_of(cells) or (0, 0)
    likely, span = likely_dice(rolls)
    for dice, line in _nearby_dice(region):
        totals = read_dice(dice).totals
        modified = has_word(line, words.MODIFIED) or "+" in line.replace(dice, "")
        covered = low <= totals[0] and totals[-1] <= high
        if (low, high) == (totals[0], totals[-1]) and (counts_up(cells) or surely_rolls):
            return DiceVerdict(likely if likely == f"1{dice}" else dice)
        if (modified and (covered or perhaps_rolls) and counts_up(cells)) or (
            perhaps_rolls and not _is_usual(rolls) and (covered or line == region.note)
        ):
            return DiceVerdict(dice, rule=line, modified=modified)
    if not perhaps_rolls:
        return _dice_under_a_word(region, rolls)
    bonuses = any(cell.startswith("+") for cell in cells)
    if not surely_rolls and (bonuses or (header and len(cells) > 2 and not counts_up(cells))):
        return DiceVerdict("")
    if surely_rolls and high in USUAL_SIDES and ranges_from_bounds(rolls, f"1d{high}"):
        return DiceVerdict(f"1d{high}")
    if not likely:
        # Rows that are open at both ends, as `6 or less` to `10+`, suit any dice.
        if all(roll and None in roll[0] for roll in (rolls[0], rolls[-1])):
            return DiceVerdict("", doubtful=True)
        return None if surely_rolls or counts_up(cells) else DiceVerdict("")
    # 2 to 20 is as often d8+d12 as 2d10.
    return DiceVerdict(likely, span == (2, 20) or (has_ranges(cells) and not _is_usual(rolls)))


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
    if not _is_usual(rolls):
        return DiceVerdict("", doubtful=True)
    says_roll = has_word(region.heading(0), words.RANDOM | words.WEIGHT | words.GENERIC | {"score"})
    return DiceVerdict(likely, doubtful=not says_roll and span.low == 1)


def _is_usual(rolls: list[RowTotals | None]) -> bool:
    """Whether the rows run from end to end of dice that people own."""
    likely, span = likely_dice(rolls)
    if not likely:
        return False
    dice = read_dice(likely)
    low, high = dice.totals[0], dice.totals[-1]
    return span == Totals(low, high) and (low != 1 or high in USUAL_SIDES)


def _nearby_dice(region: Region) -> Iterator[tuple[str, str]]:
    """Each dice that a line shortly above tells the reader to roll, with that line."""
    for line in dict.fromkeys([*region.sentences, region.note]):
        text = with_english_dice(line)
        if has_word(text, words.RANDOM) or (text.count(" ") < 6 and dice_in_title(text)[0]):
            found = [match[0] for match in DICE_IN_TEXT.finditer(text)][:3]
            # Those that come straight after `roll` are the likeliest to be meant.
            found.sort(key=lambda dice: f"roll {dice}".lower() not in text.lower())
            yield from ((dice, line) for dice in found if _total_count(dice))


def _total_count(dice: str) -> int:
    """How many different totals the dice give, or 0 if they are none."""
    with suppress(Mistake):
        return len(read_dice(dice).totals)
    return 0


# One result, or several?


def columns_are_separate(region: Region) -> Verdict:
    """Whether each column after the rolls is a table: `Day | Night` are, `Beast | Notes` not."""
    headers = [region.heading(at) for at in range(1, region.width)]
    columns = [region.column(at) for at in range(1, region.width)]
    if len(headers) < 2 or not all(headers):
        return Verdict(False)
    full = all(map(all, columns))
    if full and any(_EACH_COLUMN.search(plain(line)) for line in (*region.sentences, region.note)):
        return Verdict(True)
    if any(has_word(header, words.DETAIL) for header in headers) and not _are_settings(headers, 1):
        return Verdict(False)
    if full and (_are_settings(headers) or _are_steps_of_a_scale(headers)):
        return Verdict(True)
    if not full or any(map(_describes, headers)) or any(map(are_amounts, columns)):
        return Verdict(False)
    if _headers_are_alike(headers):
        return Verdict(True)
    # Under the title `Boats for hire`, the column `Boat` is the result, and the others describe it.
    if _stems(headers[0]) <= _stems(region.title):
        return Verdict(False)
    a_roll_each = not has_ranges(region.column(0))
    if len(headers) == 2:
        long = a_roll_each and len(region.rows) >= _LONG_LIST
        alike = long and all(map(_are_distinct_words, columns)) and _cells_are_alike(columns, 1.5)
        return Verdict(alike and "name" in _stems(region.title), doubtful=alike)
    kinds = [set(map(name_key, cells)) for cells in columns]
    shared = len(set.union(*kinds)) < sum(map(len, kinds))
    return Verdict(
        shared or (a_roll_each and len(region.rows) > 4 and _cells_are_alike(columns, 4)), True
    )


def are_seasons(headers: Cells) -> bool:
    return sum(has_word(header, words.SEASON) for header in headers) > 1


def _are_settings(headers: Cells, share: float = 0.6) -> bool:
    """Whether the headers name times or places, of which one holds at a time."""
    settings = sum(has_word(h, words.SEASON | words.TIME | words.PLACE) for h in headers)
    return (share < 1 and are_seasons(headers)) or settings >= max(2, share * len(headers))


def _are_steps_of_a_scale(headers: Cells) -> bool:
    """Whether they differ only in their numbers, as `Level 1 | Level 2-3 | Level 4+` do."""
    numbered = all(has_word(h, words.SCALE) and re.search(r"\d", h) for h in headers)
    return numbered and len({frozenset(_stems(re.sub(r"\d", "", h))) for h in headers}) == 1


def _headers_are_alike(headers: Cells) -> bool:
    """Whether they are parts of a name, or differ in one word, as `Start A | Start B` do."""
    if all(has_word(h, words.NAME_PART) and len(h.split()) < 4 for h in headers):
        return True
    split = [slug(header).split("-") for header in headers]
    return len({own[-1] for own in split}) == 1 or all(
        len(own) > 1 and len(own[-1]) == 1 for own in split
    )


def _stems(text: str) -> set[str]:
    return {word.rstrip("s") for word in slug(text).split("-")}


def _describes(header: str) -> bool:
    return has_word(header, words.DETAIL | words.ATTRIBUTE)


def _are_distinct_words(cells: Cells) -> bool:
    """Whether the cells are words, of which hardly any is repeated."""
    if mostly_rolls(cells) or any(map(is_blank, cells)) or sum_of(cells) is not None:
        return False
    return 10 * len(set(cells)) >= 9 * len(cells)


def _cells_are_alike(columns: list[list[str]], ratio: float) -> bool:
    """Whether no column is far wordier than another, as a description is than a name."""
    lengths = [*map(mean_words, columns)]
    return max(lengths) <= ratio * min(lengths)
