"""Whether several columns are one result with its details, or a table each."""

import re

from ....base.markup import name_key, plain, slug
from ...clues import vocabulary as words
from ...clues.columns import (
    Cells,
    are_amounts,
    covers_a_die,
    has_ranges,
    is_blank,
    mean_words,
    mostly_rolls,
    sum_of,
)
from ...clues.vocabulary import has_word
from ...regions.region import Region
from .verdict import LONG_LIST, Verdict

_EACH_COLUMN = re.compile(
    r"(?i)\b(?:(?:each|per|every) column|separately|individually|independently"
    r"|roll\b.{0,12}\b(?:twice|two times|three times)\b.{0,40}\b(?:combine|column))"
)


def columns_are_separate(region: Region) -> Verdict:
    """Whether each column after the rolls is a table: `Day | Night` are, `Beast | Notes` not."""
    headers = [region.heading(at) for at in range(1, region.width)]
    columns = [region.column(at) for at in range(1, region.width)]
    if len(headers) < 2 or not all(headers):
        return Verdict(False)
    full = all(map(all, columns))
    if full and any(_EACH_COLUMN.search(plain(line)) for line in (*region.sentences, region.note)):
        return Verdict(True)
    if full and (_are_listed_in(region.title, headers) or _are_a_second_roll(headers)):
        return Verdict(True)
    if any(has_word(header, words.DETAIL) for header in headers) and not are_settings(headers, 1):
        return Verdict(False)
    if full and (are_settings(headers) or _are_steps_of_a_scale(headers)):
        return Verdict(True)
    unsigned = ([cell.lstrip("+-−") for cell in cells] for cells in columns)
    if not full or any(map(heads_details, headers)) or any(map(are_amounts, unsigned)):
        return Verdict(False)
    if headers_are_alike(headers):
        return Verdict(True)
    # Under the title `Boats for hire`, the column `Boat` is the result, and the others describe it.
    if stems(headers[0]) <= stems(region.title):
        return Verdict(False)
    a_roll_each = not has_ranges(region.column(0))
    if len(headers) == 2:
        long = a_roll_each and len(region.rows) >= LONG_LIST
        alike = long and all(map(are_distinct_words, columns)) and cells_are_alike(columns, 1.5)
        # Two columns of single words are an oracle's, whose words are paired at random.
        paired = "name" in stems(region.title) or max(map(mean_words, columns)) < 1.2
        return Verdict(alike and paired, doubtful=alike)
    kinds = [set(map(name_key, cells)) for cells in columns]
    # A column with only a few values, such as a people for each trade, sorts the results.
    if len(kinds[0]) >= max(LONG_LIST, 5 * min(map(len, kinds))):
        return Verdict(False)
    shared = len(set.union(*kinds)) < sum(map(len, kinds))
    return Verdict(
        shared or (a_roll_each and len(region.rows) > 4 and cells_are_alike(columns, 4)), True
    )


def _are_listed_in(title: str, headers: Cells) -> bool:
    """Whether the title names three or more as equals, as `Places, Shrines and Relics` does."""
    return len(headers) > 2 and all(stems(header) <= stems(title) for header in headers)


def _are_a_second_roll(headers: Cells) -> bool:
    """Whether they share out a die, as `1-3 | 4-6` do, so that a roll picks the column."""
    return covers_a_die([plain(header) for header in headers])


def are_seasons(headers: Cells) -> bool:
    return sum(has_word(header, words.SEASON) for header in headers) > 1


def are_settings(headers: Cells, share: float = 0.6) -> bool:
    """Whether the headers name times or places, of which one holds at a time."""
    settings = sum(has_word(h, words.SEASON | words.TIME | words.PLACE) for h in headers)
    return (share < 1 and are_seasons(headers)) or settings >= max(2, share * len(headers))


def _are_steps_of_a_scale(headers: Cells) -> bool:
    """Whether they differ only in their numbers, as `Level 1 | Level 2-3 | Level 4+` do."""
    numbered = all(has_word(h, words.SCALE) and re.search(r"\d", h) for h in headers)
    return numbered and len({frozenset(stems(re.sub(r"\d", "", h))) for h in headers}) == 1


def headers_are_alike(headers: Cells) -> bool:
    """Whether they are parts of a name, or differ in one word, as `Start A | Start B` do."""
    if all(has_word(h, words.NAME_PART) and len(h.split()) < 4 for h in headers):
        return True
    split = [slug(header).split("-") for header in headers]
    return len({own[-1] for own in split}) == 1 or all(
        len(own) > 1 and len(own[-1]) == 1 for own in split
    )


def stems(text: str) -> set[str]:
    return {word.rstrip("s") for word in slug(text).split("-")}


def heads_details(header: str) -> bool:
    return has_word(header, words.DETAIL | words.ATTRIBUTE)


def are_distinct_words(cells: Cells) -> bool:
    """Whether the cells are words, of which hardly any is repeated."""
    if mostly_rolls(cells) or any(map(is_blank, cells)) or sum_of(cells) is not None:
        return False
    return 10 * len(set(cells)) >= 9 * len(cells)


def cells_are_alike(columns: list[list[str]], ratio: float) -> bool:
    """Whether no column is far wordier than another, as a description is than a name."""
    lengths = [*map(mean_words, columns)]
    return max(lengths) <= ratio * min(lengths)
