"""Cutting a region that holds several tables, with no empty row or column between them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile, zip_longest

from ...base.markup import name_key, plain
from ..clues.columns import counts_up, covers_a_die, filled_down, mostly_rolls, span_of, sum_of
from ..clues.dice_cells import dice_in_title, heads_rolls, is_roll, names_dice
from ..clues.vocabulary import PLACE, ROLL, WEIGHT, has_only_words, has_word
from ..pipe_table import RawRow
from .region import Region, row_span

_MOST_KEYS = 6
"""How many columns are tried as the one that names each row's table, besides the last."""


def cut_at_headers(region: Region) -> list[Region]:
    """A part for each header among the rows, and each subheading where the count restarts.

    Other subheadings, such as `Upstairs` between 3 and 4, only group the rows, and are dropped.
    A remark below the last row joins the note.
    """
    region = _from_late_header(region)
    if region.width == 1 or not any(map(is_roll, region.column(0))):
        return [region]
    rolled = mostly_rolls(region.column(0))
    parts = [replace(region, rows=[])]
    for row, below in zip_longest(region.rows, region.rows[1:]):
        first, above = row.cells[0], parts[-1]
        spans_the_row = first and set(row.cells) <= {"", first}
        if rolled and not below and spans_the_row and not re.search(r"\d", first):
            above.note = f"{above.note} {first}".strip()
        elif not first or is_roll(first) or not (below and _starts_with_a_roll(below)):
            above.rows.append(row)
        elif heads_rolls(first) and row.filled > 1:
            parts.append(_part_under(row, above))
        elif not rolled or not spans_the_row or any(map(str.isdigit, first[:1])):
            above.rows.append(row)
        elif above.rows and row_span(below)[0] <= row_span(above.rows[0])[0]:
            parts.append(Region(above.header, [], plain(first), section=region.title))
    return [part for part in parts if part.rows]


def _starts_with_a_roll(row: RawRow) -> bool:
    """`2 o menos` is a roll too, in words that only the rows below it make clear."""
    return is_roll(row.cells[0]) or is_roll(row.cells[0].partition(" ")[0])


def cut_at_restarts(region: Region) -> list[Region]:
    """A table for each run of rolls, where unheaded rows count through the same die again."""
    cells = region.column(0)
    if region.header or region.width == 1 or cells[0] not in cells[1:]:
        return [region]
    size = cells.index(cells[0], 1)
    if size < 4 or not counts_up(cells[:size]) or cells != cells[:size] * (len(cells) // size):
        return [region]
    return [replace(region, rows=region.rows[at : at + size]) for at in range(0, len(cells), size)]


def _from_late_header(region: Region) -> Region:
    """The region without a row such as `Chance | 1-2` above its header, which becomes its note."""
    if len(rows := region.all_rows) < 4 or any(map(is_roll, rows[1].cells)):
        return region
    if rows[0].filled >= rows[1].filled:
        return region
    for at, cell in enumerate(rows[1].cells):
        only_dice = at and names_dice(cell) and not dice_in_title(cell)[1]
        if only_dice and counts_up([row.cells[at] for row in rows[2:]]):
            note = " ".join(filter(None, [region.note, *rows[0].cells]))
            return replace(region, header=rows[1], rows=rows[2:], note=note)
    return region


def _part_under(header: RawRow, above: Region) -> Region:
    """A new part. If only another header lies above its own, that one gives titles."""
    if above.rows:
        return Region(header, [], section=above.title or above.section)
    return replace(above, header=header, rows=[], over_header=above.header)


def cut_by_key(region: Region) -> list[Region]:
    """A table for each value of a column such as `Region`, if each has rolls or weights of its own.

    A first column that has one value in every row is the table's title.
    """
    if region.width < 3 or len(region.rows) < 2:
        return [region]
    columns = range(region.width)
    counted = [
        at
        for at in columns[:_MOST_KEYS]
        if has_only_words(heading := region.heading(at), WEIGHT)
        or ((heads_rolls(heading) or not heading) and mostly_rolls(region.column(at)))
    ]
    for key in sorted({*columns[:_MOST_KEYS], columns[-1]}) if counted else ():
        groups: dict[str, list[RawRow]] = {}
        for name, row in zip(filled_down(region.column(key)), region.rows, strict=True):
            groups.setdefault(name, []).append(row)
        if key in counted or "" in groups or (key and len(groups) == 1):
            continue
        if 2 * len(groups) > len(region.rows):
            continue
        parts = [replace(region, rows=rows) for rows in groups.values()]
        if any(_each_has_its_own(parts, key, at) for at in counted):
            others = [at for at in columns if at != key]
            return [
                replace(part.only(others), title=_key_title(region, key, name))
                for name, part in zip(groups, parts, strict=True)
            ]
    return [region]


def _each_has_its_own(parts: list[Region], key: int, at: int) -> bool:
    """Whether every part counts from the start again, or has weights that add up alike."""
    columns = [part.column(at) for part in parts]
    if has_only_words(parts[0].heading(at), WEIGHT) and not covers_a_die(columns[0]):
        sums = set(map(sum_of, columns))
        return None not in sums and (sums <= {1, 100} or has_word(parts[0].heading(key), PLACE))
    restarts = len({(span_of(cells) or (0,))[0] for cells in columns}) == 1
    # Rolls such as 5, 15, 20 do not count up, but then every part has the very same ones.
    alike = len(set(map(tuple, columns))) == 1 and len(set(columns[0])) == len(columns[0]) > 2
    return restarts and (alike or all(counts_up(cells) or len(cells) == 1 for cells in columns))


def _key_title(region: Region, key: int, name: str) -> str:
    own = f"{region.heading(key)} {name}".strip() if is_roll(name) else name
    return f"{region.title}: {own}" if region.title else own


def cut_into_columns(region: Region) -> list[Region]:
    """The tables, or the parts of one, that share a region's rows.

    `d6 | Sky | d6 | Wind` has two, and so have `Sky | d6 | Wind | d6` and
    `Sky | Weight | Wind | Weight`.
    """
    width = region.width
    if rivals := _rival_roll_columns(region) or _alternative_dice(region):
        return _table_per_roll_column(region, rivals)
    if region.is_rolled:
        starts = [0]
        for at in range(2, width - 1):
            if at - starts[-1] > 1 and _is_another_dice_column(region, at):
                starts.append(at)
        return _cut_before(starts, region)
    if width > 2 and all(covers_a_die(region.column(at)) for at in range(1, width)):
        return _table_per_roll_column(region, range(1, width))
    headers = [name_key(region.heading(at)) for at in range(width)]
    weights = [at for at, header in enumerate(headers) if has_only_words(header, WEIGHT)]
    step = weights[1] - weights[0] if len(weights) > 1 else 0
    if step > 1 and weights[0] < step and weights == [*range(weights[0], width, step)]:
        return _cut_before([*range(0, width, step)], region)
    if width in (4, 6, 8) and all(map(names_dice, headers[1::2])):
        return [region.only([at + 1, at]) for at in range(0, width, 2)]
    return [region]


def _rival_roll_columns(region: Region) -> list[int]:
    """The columns that roll the same dice under names of their own, such as Summer and Winter."""
    named = (at for at in range(region.width) if region.heading(at))
    columns = [at for at in named if covers_a_die(region.column(at))]
    if not 1 < len(columns) < region.width or any(
        heads_rolls(region.heading(at)) for at in columns
    ):
        return []
    return columns if len({span_of(region.column(at)) for at in columns}) == 1 else []


def _alternative_dice(region: Region) -> list[int]:
    """The first columns, if each rolls other dice for the same results: `d4 | d100 | Item`."""
    named = [*takewhile(lambda at: names_dice(region.heading(at)), range(region.width - 1))]
    columns = [region.column(at) for at in named]
    differ = len(set(map(span_of, columns))) == len(columns) > 1
    return named if differ and all(map(counts_up, columns)) else []


def _table_per_roll_column(region: Region, columns: Sequence[int]) -> list[Region]:
    """A table for each column given, where results run down the side and the cells are their rolls.

    `Sky | Summer | Winter` above `Rain | 1-2 | 1-5` gives a table for each season.
    """
    parts = []
    others = sorted(set(range(region.width)).difference(columns))
    for at in columns:
        part, heading = region.only([at, *others]), region.heading(at)
        own = (dice_in_title(heading)[1] or heading) if names_dice(heading) else heading
        title = ": ".join(filter(None, [region.title, "" if has_only_words(own, ROLL) else own]))
        dice = dice_in_title(heading)[0] or dice_in_title(region.title)[0] or "Roll"
        rows = [row for row in part.rows if is_roll(row.cells[0])]
        # A spreadsheet drops a zero from the 00 that ends a d100.
        if len(rows) > 1 and rows[-1].cells[0] == "0" and row_span(rows[-2])[1] == 99:
            rows[-1].cells[0] = "100"
        rows.sort(key=row_span)
        header = RawRow([dice, *map(region.heading, others)], region.place)
        parts.append(replace(region, header=header, rows=rows, title=title))
    return parts


def _cut_before(columns: list[int], region: Region) -> list[Region]:
    """A part that starts at each of the columns. The first keeps the title and the note."""
    if len(columns) == 1:
        return [region]
    parts = [region.only(range(*pair)) for pair in pairwise([*columns, region.width])]
    for part in parts[1:]:
        part.title, part.note, part.section = "", "", region.title or region.section
    if region.over_header:
        for part, at in zip(parts, columns, strict=True):
            part.title = region.over_header.cells[at] or part.title
    return parts


def _is_another_dice_column(region: Region, at: int) -> bool:
    """Whether a column of rolls is headed like one or, with no header, counts on from the first."""
    heading = region.heading(at)
    if not mostly_rolls(region.column(at)):
        return False
    if heading:
        same = name_key(heading) == name_key(region.heading(0))
        beside_rolls = heads_rolls(region.heading(0)) or counts_up(region.column(0))
        return same or (beside_rolls and (names_dice(heading) or name_key(heading) == "roll"))
    first, own = span_of(region.column(0)), span_of(region.column(at))
    return bool(first and own and own[0] > first[1])
