"""Whether words with no rolls beside them are a list to roll on, and where it starts."""

import re
from collections.abc import Mapping
from pathlib import Path

from ....base.markup import name_key, plain, slug
from ...clues import vocabulary as words
from ...clues.columns import (
    USUAL_SIDES,
    Cells,
    are_amounts,
    are_sentences,
    are_wrapped,
    counts_up,
    has_ranges,
    mean_words,
)
from ...clues.dice_cells import (
    dice_in_title,
    heads_rolls,
    names_dice,
)
from ...clues.vocabulary import has_only_words, has_word
from ...regions.region import Region
from .for_columns import (
    are_distinct_words,
    cells_are_alike,
    headers_are_alike,
    heads_details,
    stems,
)
from .for_dice import nearby_dice, total_count
from .verdict import LONG_LIST, Verdict

_AT_RANDOM = re.compile(r"(?i)\b(?:roll (?:on|for|or|below)|at random|randomly)\b")
_GIVES_DICE = re.compile(r"(?i)(?<!dice)(?<!roll): \d*d\d")
_LEADS_IN = re.compile(r"(?:[.,]{3}|…)$")


def is_prose(items: Cells) -> bool:
    """Whether a list is a paragraph, or a few remarks such as those that describe a relic."""
    few_remarks = len(items) < 4 and are_sentences(items) and mean_words(items) > 10
    return few_remarks or are_wrapped(items)


def are_notes(lists: list[Region]) -> bool:
    """Whether Markdown lists are an outline, as session notes or rules in bullets are.

    There, text stands between the lists, and many of them make two, three or five points.
    """
    lengths = [len(each.rows) for each in lists if _makes_points(each)]
    many = len(lengths) >= max(2, len(lists) / 4) and 3 * lengths.count(4) <= 2 * len(lengths)
    return many and sum(bool(each.sentences) for each in lists) > 1


def _makes_points(region: Region) -> bool:
    few = len(region.rows) < 6 and mean_words(region.column(-1)) > 4
    return few and not list_is_a_table(region).holds


def list_is_a_table(region: Region, numbered_lengths: Mapping[int, int] = {}) -> Verdict:
    """Whether a list among prose is one to roll on, and not steps, features or advice.

    `numbered_lengths` counts the numbered lists in its file, by their lengths.
    """
    rolls = region.column(0) if region.width > 1 else []
    if has_ranges(rolls) and counts_up(rolls):
        return Verdict(True)
    count = len(region.rows)
    own = dice_in_title(region.title)[0]
    if any(total_count(dice) == count for dice in (own, *(d for d, _ in nearby_dice(region)))):
        return Verdict(True)
    # A list that nearly fits the dice in its title is a table with a mistake in it.
    nearly_fits = count > 3 and count <= total_count(own) * 2 < count * 4
    if nearly_fits and (rolls or not are_sentences(region.column(0))):
        return Verdict(True)
    usual, called_random = count in USUAL_SIDES and count > 3, _is_called_random(region)
    in_sequence = has_word(region.title, words.STEPS) and count < 20
    if in_sequence or (has_word(region.title, words.CALENDAR) and not called_random):
        return Verdict(False)
    has_twin = numbered_lengths.get(count, 0) > 1
    if count >= 20 and region.numbered:
        counted = plain(region.title).startswith(f"{count} ")
        return Verdict(True, doubtful=not (called_random or has_twin or counted))
    if usual and (count >= 20 or (called_random and (count > 4 or bool(rolls)))):
        return Verdict(True, doubtful=not called_random)
    items = region.column(-1)
    among_tables = sum(numbered_lengths.get(sides, 0) for sides in USUAL_SIDES if sides > 4) > 3
    like_results = has_twin or among_tables or mean_words(items) < 5
    if region.numbered and usual and count > 4 and like_results and not _are_instructions(items):
        return Verdict(True, doubtful=not has_twin)
    return Verdict(False, count >= 20 or (count > 4 and (called_random or (usual and bool(rolls)))))


def _are_instructions(items: Cells) -> bool:
    first_words = (plain(item).partition(" ")[0] for item in items)
    return 3 * sum(has_word(word, words.INSTRUCTIONS) for word in first_words) >= len(items)


def _is_called_random(region: Region) -> bool:
    said = any(_AT_RANDOM.search(line) for line in region.sentences[:1])
    return said or has_word(region.title or Path(region.place.file).stem, words.RANDOM)


def is_only_for_reading(region: Region) -> bool:
    """Whether a table with no numbers is part of an article, and nothing says to roll on it."""
    if not region.in_article or _is_called_random(region):
        return False
    # `Hit points: 2d6` above two more such lines gives a figure, and heads nothing.
    headed = names_dice(region.heading(0)) and not _GIVES_DICE.search(plain(region.heading(0)))
    return not (headed or dice_in_title(region.title)[0] or list_is_a_table(region).holds)


def first_row_is_header(region: Region, among_others: bool) -> Verdict:
    """Whether the first cell of a bare list names it, as `Name` does, or is one of its results.

    Several lists in one file need names, so `among_others` their first cells are likely those.
    """
    top, *rest = (name_key(row.cells[0]) for row in region.all_rows)
    leads_in, *others = (bool(_LEADS_IN.search(row.cells[0])) for row in region.all_rows)
    if leads_in and not any(others):
        return Verdict(True)
    file = Path(region.place.file).stem
    names_file = stems(top) <= stems(f"{file} {region.title} {slug(file).replace('-', '')}")
    if has_only_words(top, words.GENERIC) or (names_file and len(rest) > 1):
        return Verdict(True, doubtful=not region.header)
    fits_without = len(rest) in USUAL_SIDES and len(rest) >= LONG_LIST
    if among_others and not (region.header or region.title) and len(top.split()) < 5:
        return Verdict(True, doubtful=mean_words(rest) < 2 * len(top.split()))
    if not region.header:
        return Verdict(False, doubtful=fits_without and len(rest) >= 20)
    if heads_rolls(top) or top.endswith(":"):
        return Verdict(True)
    if len(rest) + 1 in USUAL_SIDES and len(rest) > 4:
        return Verdict(False, doubtful=True)
    if len(rest) >= LONG_LIST and [top, *rest][:LONG_LIST] == sorted([top, *rest][:LONG_LIST]):
        return Verdict(False)
    plural = top.endswith("s") and 4 * sum(each.endswith("s") for each in rest) < len(rest)
    return Verdict(fits_without or plural or len(rest) < LONG_LIST, doubtful=True)


def columns_are_lists(region: Region) -> Verdict:
    """Whether columns with no rolls beside them are each a list: dogs' names, horses' names."""
    if not region.header or region.width < 2 or not all(headers := region.header.cells):
        return Verdict(False)
    if is_only_for_reading(region):
        return Verdict(False)
    columns = [region.column(at) for at in range(region.width)]
    lists = [[cell for cell in cells if cell] for cells in columns]
    if any(map(heads_details, headers)) or not all(map(are_distinct_words, lists)):
        return Verdict(False)
    if any(cells[: len(own)] != own for cells, own in zip(columns, lists, strict=True)):
        return Verdict(False)
    if len(set(map(len, lists))) > 1 and min(map(len, lists)) > 1:
        return Verdict(True)
    fits_a_die = len(region.rows) in USUAL_SIDES and len(region.rows) >= 20
    holds = fits_a_die and (headers_are_alike(headers) or cells_are_alike(columns, 1.5))
    return Verdict(holds, doubtful=holds)


def any_cell_is_a_result(region: Region) -> bool:
    """Whether a grid under an empty header is one list of names, set in columns to save room."""
    cells = [cell for row in region.all_rows for cell in row.cells if cell]
    if not (region.header_guessed and region.width > 2 and are_distinct_words(cells)):
        return False
    named = any(heads_details(top) or has_word(top, words.GENERIC) for top in cells[: region.width])
    return not named and mean_words(cells) <= 3 and not re.search(r"\d", "".join(cells))


def is_a_list_with_details(region: Region) -> bool:
    """Whether rows of words are results: there are just a hundred, or they are called `Rumours`."""
    columns = [region.column(at) for at in range(region.width)]
    if region.in_article or len(region.rows) < 6 or any(map(are_amounts, columns)):
        return False
    if any(has_word(region.heading(at), words.PRICE) for at in range(region.width)):
        return False
    name = slug(region.title or Path(region.place.file).stem).split("-")
    called = "random" in name or name[-1] in words.RANDOM - {"table", "tables"}
    happens = has_only_words(region.heading(0), words.HAPPENING) and mean_words(columns[0]) > 4
    return called or happens or len(region.rows) == 100
