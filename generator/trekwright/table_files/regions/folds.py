"""Tables that were folded or split to fit a page."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from ...base.markup import name_key
from ...base.problems import Problems
from ...values.dice import read_dice
from ..clues.dice_cells import (
    dice_in_title,
    ends,
    heads_rolls,
    is_roll,
    mostly_rolls,
    names_dice,
    read_roll,
    span_of,
)
from ..clues.vocabulary import HIGH, LOW, WEIGHT, has_only_words, has_word
from ..pipe_table import RawRow, check_row_count
from .region import Region


def unfolded(regions: Iterable[Region], problems: Problems) -> list[Region]:
    """The regions with each whole table in one of its own.

    A d20 table that is printed as 1-10 beside 11-20 is first cut in two, and then joined, since the
    second part carries on from the first.
    """
    whole: list[Region] = []
    for part in (
        part
        for region in regions
        for part in _column_groups(_with_from_and_to_joined(region))
        if part.rows
    ):
        if whole and _continues(whole[-1], part):
            above = whole[-1]
            above.rows = [*above.rows, *part.rows]
            if _is_rolled(above):
                above.rows.sort(key=_row_span)
            check_row_count(above.rows)
            where = "to their left" if part.place == above.place else f"on line {above.place.line}"
            problems.warn(part.place, f"further rows read as part of the table {where}.")
        else:
            whole.append(part)
    return whole


def _row_span(row: RawRow) -> tuple[int, int]:
    return span_of(row.cells[:1]) or (0, 0)


def _is_rolled(region: Region) -> bool:
    weighted = has_only_words(region.heading(0), WEIGHT)
    return region.width > 1 and not weighted and mostly_rolls(region.column(0))


def _with_from_and_to_joined(region: Region) -> Region:
    """The region with `From | To` columns made into one: `1 | 3` becomes `1 to 3`."""
    if not (region.header and region.width > 2):
        return region
    if not (
        has_word(region.heading(0), LOW)
        and has_word(region.heading(1), HIGH)
        and _is_rolled(region)
    ):
        return region
    rows = [
        RawRow([f"{low} to {high}" if high else low, *rest], place)
        for (low, high, *rest), place in region.rows
    ]
    dice = dice_in_title(region.heading(0))[0] or "Roll"
    return replace(region, header=RawRow([dice, *region.header.cells[2:]], region.place), rows=rows)


def _covers_a_die_once(cells: list[str]) -> bool:
    """Whether cells such as `1-2`, `3`, `4-6` run up from a low total, in any order."""
    rolls = [read_roll(cell) for cell in cells if cell.strip("-–— ")]
    spans = sorted(ends(roll) for roll in rolls if roll)
    if spans and spans[0][0] in (11, 111):
        spans = _counted_from_one(spans)
    joined = all(0 < low - high <= 2 for (_, high), (low, _) in pairwise(spans))
    ranged = any(low < high for low, high in spans)
    return len(spans) == len(rolls) > 1 and joined and ranged and spans[0][0] <= 3


def _counted_from_one(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The spans by their place among the totals, if those are a d66's or the like: 21 is 7th."""
    for dice in ("d66", "d88", "d666"):
        places = {total: place for place, total in enumerate(read_dice(dice).totals, 1)}
        if all(end in places for span in spans for end in span):
            return [(places[low], places[high]) for low, high in spans]
    return spans


def _rival_roll_columns(region: Region) -> list[int]:
    """The columns that roll the same dice under names of their own, such as Summer and Winter."""
    named = (at for at in range(region.width) if region.heading(at))
    columns = [at for at in named if _covers_a_die_once(region.column(at))]
    if not 1 < len(columns) < region.width or any(
        heads_rolls(region.heading(at)) for at in columns
    ):
        return []
    return columns if len({span_of(region.column(at)) for at in columns}) == 1 else []


def _table_per_roll_column(region: Region, columns: Sequence[int]) -> list[Region]:
    """A table for each column given, where results run down the side and the cells are their rolls.

    `Sky | Summer | Winter` above `Rain | 1-2 | 1-5` gives a table for each season.
    """
    parts = []
    others = sorted(set(range(region.width)).difference(columns))
    for at in columns:
        part, heading = region.only([at, *others]), region.heading(at)
        title = ": ".join(filter(None, [region.title, "" if heads_rolls(heading) else heading]))
        dice = dice_in_title(heading)[0] or dice_in_title(region.title)[0] or "Roll"
        rows = sorted((row for row in part.rows if is_roll(row.cells[0])), key=_row_span)
        header = RawRow([dice, *map(region.heading, others)], region.place)
        parts.append(Region(header, rows, title, region.note))
    return parts


def _column_groups(region: Region) -> list[Region]:
    """The tables, or the parts of one, that share a region's rows with no empty column between.

    `d6 | Sky | d6 | Wind` has two, and so have `Sky | d6 | Wind | d6` and
    `Sky | Weight | Wind | Weight`.
    """
    width = region.width
    if rivals := _rival_roll_columns(region):
        return _table_per_roll_column(region, rivals)
    if _is_rolled(region):
        starts = [0]
        for at in range(2, width - 1):
            if at - starts[-1] > 1 and _is_another_dice_column(region, at):
                starts.append(at)
        return _cut_before(starts, region)
    if width > 2 and all(_covers_a_die_once(region.column(at)) for at in range(1, width)):
        return _table_per_roll_column(region, range(1, width))
    headers = [name_key(region.heading(at)) for at in range(width)]
    weights = [at for at, header in enumerate(headers) if has_only_words(header, WEIGHT)]
    step = weights[1] - weights[0] if len(weights) > 1 else 0
    if step > 1 and weights[0] < step and weights == [*range(weights[0], width, step)]:
        return _cut_before([*range(0, width, step)], region)
    if width in (4, 6, 8) and all(map(names_dice, headers[1::2])):
        return [region.only([at + 1, at]) for at in range(0, width, 2)]
    return [region]


def _cut_before(columns: list[int], region: Region) -> list[Region]:
    """A part that starts at each of the columns. The first keeps the title and the note."""
    if len(columns) == 1:
        return [region]
    parts = [region.only(range(*pair)) for pair in pairwise([*columns, region.width])]
    for part in parts[1:]:
        part.title = part.note = ""
    return parts


def _is_another_dice_column(region: Region, at: int) -> bool:
    """Whether a column of rolls is headed like one or, with no header, counts on from the first."""
    heading = region.heading(at)
    if not mostly_rolls(region.column(at)):
        return False
    if heading:
        same = name_key(heading) == name_key(region.heading(0))
        return same or names_dice(heading) or name_key(heading) == "roll"
    first, own = span_of(region.column(0)), span_of(region.column(at))
    return bool(first and own and own[0] > first[1])


def _continues(above: Region, part: Region) -> bool:
    """Whether `part` is more of the table above, as 11-20 is after 1-10 under the same headers."""
    if part.width != above.width:
        return False
    if not (_is_rolled(above) and _is_rolled(part)):
        # With no rolls to count on from, only the same header under no new title shows it.
        repeated = part.header and above.header and part.header.cells == above.header.cells
        return bool(repeated) and not part.title and not (_is_rolled(above) or _is_rolled(part))
    first, second = span_of(above.column(0)), span_of(part.column(0))
    if not (first and second) or second[0] <= first[0] or second[1] == first[1]:
        return False
    same = [
        name_key(part.heading(at)) in ("", name_key(above.heading(at))) for at in range(part.width)
    ]
    if second[0] > first[1]:
        return all(same) or (same[0] and heads_rolls(above.heading(0)) and not part.title)
    return all(same) and name_key(part.title) in ("", name_key(above.title))
