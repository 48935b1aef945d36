"""One table in an unusual layout, rewritten with its rolls in one column, beside their results."""

import re
from dataclasses import replace
from itertools import pairwise, product

from ...base.markup import literal, plain
from ...values.ranges import Totals
from ..clues.columns import (
    USUAL_SIDES,
    counts_up,
    covers_a_die,
    ends_in_its_sum,
    filled_down,
    is_blank,
    is_index,
    mostly_rolls,
    span_of,
    sum_of,
)
from ..clues.dice_cells import dice_in_title, heads_rolls, is_roll, names_dice, read_roll
from ..clues.vocabulary import HIGH, LOW, SCALE, SEASON, WEIGHT, has_only_words, has_word
from ..pipe_table import RawRow
from .region import Region

_MOST_SIDES = 20
_NUMBERED = re.compile(
    r"(?P<stars>[*_]{0,3})[(\[]?(?P<roll>\d{1,5}(?: ?[-–—] ?\d{1,5})?\+?)[.:)\]]?"
    r"(?: [-–—:](?=[*_]))?(?P<closed>(?P=stars))?[.:)]?(?: [-–—:])?(?: (?P<result>.*))?"
)


def in_usual_layout(region: Region) -> Region:
    lists = (_numbered_results, _numbered_columns, _numbered_first_column, _weighted_results)
    pairs_of_dice = (_six_by_six, _both_dice_in_one_cell, _two_dice)
    tidying = (_without_sum, _remarks_moved_to_results, _tidied_rolls)
    for rewritten in (*lists, *tidying, _sideways, *pairs_of_dice, _from_and_to):
        region = rewritten(region) or region
    return region


def starts_with_its_roll(cell: str) -> bool:
    """Whether a cell is like `1. Rain` or `**4** - Fog`, and not like `3 wolves`."""
    return bool(re.match(r"\d{1,3}(?:[-–]\d{1,3})?(?:[.:)]| [-–—]) \D", plain(cell)))


def with_inner_table_as_text(row: RawRow) -> RawRow:
    """A roll and its result, if the result has rolls of its own in further cells.

    `4 | Figurine | 1 | Owl | 2 | Goat` has the result `Figurine 1: Owl 2: Goat`.
    """
    roll, *others = row.cells
    written = [cell for cell in others if cell.strip(":- ")]
    if not any(map(is_roll, written[:-1])) or not (is_roll(roll) or is_blank(roll)):
        return row
    return RawRow([roll, " ".join(f"{x}:" if is_roll(x) else x for x in written)], row.place)


def _numbered_results(region: Region) -> Region | None:
    """A list whose results start with their rolls: `1-3: Rain`, but not `3 wolves`, `12 bats`."""
    if region.width > 1:
        return None
    rows = []
    for (text,), place in region.rows:
        if (parts := _NUMBERED.fullmatch(text)) and is_roll(parts["roll"]):
            reopened = "" if parts["closed"] else parts["stars"]
            rows.append(RawRow([parts["roll"], reopened + (parts["result"] or "")], place))
        else:
            rows.append(RawRow(["", text], place))
    rolls = [row.cells[0] for row in rows if row.cells[0]]
    results = sum(bool(row.cells[1]) for row in rows)
    if 5 * len(rolls) < 4 * len(rows) or 2 * results < len(rows):
        return None
    marked = all(re.match(r"\S+[.:)] ", text) for text in region.column(0))
    if not (marked or _count_from_an_end(rolls) or sum_of(rolls) == 100):
        return None
    header = region.header and RawRow(["", region.heading(0)], region.place)
    return replace(region, header=header, rows=rows, header_guessed=False)


def _count_from_an_end(rolls: list[str]) -> bool:
    """Whether they carry on from one another, and the first is the lowest or the highest."""
    spans = [span_of([roll]) or () for roll in rolls]
    return counts_up(rolls) and spans[0] in (min(spans), max(spans))


def _numbered_columns(region: Region) -> Region | None:
    """A grid whose every cell starts with its roll: `1. Rain | 4. Fog` becomes four cells."""
    cells = (cell for row in region.rows for cell in row.cells if cell)
    if region.width == 1 or not all(map(starts_with_its_roll, cells)):
        return None
    if not all(region.rows[0].cells):
        return None
    rows = [RawRow([], row.place) for row in region.rows]
    for at in range(region.width):
        if not (column := _numbered_results(region.only([at]))):
            return None
        parts = (row.cells for row in column.rows)
        for row, cell in zip(rows, region.column(at), strict=True):
            row.cells.extend(next(parts) if cell else ("", ""))
    headers = [each for at in range(region.width) for each in ("Roll", region.heading(at))]
    return replace(region, header=RawRow(headers, region.place), rows=rows, header_guessed=False)


def _numbered_first_column(region: Region) -> Region | None:
    """A table whose first cells start with their rolls, as in `**2** Rain | Cold`."""
    cells = region.column(0)
    if region.width == 1 or has_word(region.heading(0), SCALE):
        return None
    if not all(re.match(r"\*\*[\d–-]+[.:]?\*\* \D", cell) for cell in cells):
        return None
    first = _numbered_results(region.only([0]))
    if not (first and len(cells) > 3 and counts_up(first.column(0))):
        return None
    pairs = zip(first.rows, region.rows, strict=True)
    rows = [RawRow([*own.cells, *row.cells[1:]], row.place) for own, row in pairs]
    header = region.header and RawRow(["", *region.header.cells], region.place)
    return replace(region, header=header, rows=rows, header_guessed=False)


def _weighted_results(region: Region) -> Region | None:
    """A list whose results end in their weights, as `Wolves,3` does, perhaps below its title."""
    if region.width > 1 or region.header:
        return None
    parts = [re.fullmatch(r"(.*\D), ?(\d{1,3})", text) for text in region.column(0)]
    titled = not (parts[0] or region.title)
    if len(parts) < 3 or not all(parts[titled:]):
        return None
    pairs = zip(parts, region.rows, strict=True)
    rows = [RawRow([*each.groups()], row.place) for each, row in pairs if each]
    title = region.rows[0].cells[0] if titled else region.title
    return replace(region, rows=rows, title=title, header_guessed=False)


def _without_sum(region: Region) -> Region | None:
    """A table of weights without its `Total` row. A price list keeps its own."""
    headers = map(region.heading, range(region.width))
    weighted = any(has_word(header, WEIGHT | SEASON) for header in headers)
    if weighted and ends_in_its_sum([row.cells for row in region.rows]):
        return replace(region, rows=region.rows[:-1])
    return None


def _remarks_moved_to_results(region: Region) -> Region | None:
    """Under dice, `6 (rare) | Owl` becomes `6 | (rare) Owl`."""
    if region.width == 1 or not names_dice(region.heading(0)):
        return None
    rows = []
    for row in region.rows:
        roll, result, *details = row.cells
        parts = "(" in roll and re.fullmatch(r"([^()]+) (\([^()]+\))", plain(roll))
        if parts and is_roll(parts[1]):
            row = RawRow([parts[1], f"{literal(parts[2])} {result}".strip(), *details], row.place)
        rows.append(row)
    return replace(region, rows=rows)


def _tidied_rolls(region: Region) -> Region | None:
    """A dice column that is left empty for counting, or has percent signs, as in `01-40%`."""
    header, cells = region.heading(0), region.column(0)
    if region.width == 1 or not (heads_rolls(header) or has_only_words(header, WEIGHT)):
        return None
    rolls = [cell.removesuffix("%").strip() for cell in cells]
    if names_dice(header) and not any(cells):
        rolls = [str(number + 1) for number in range(len(cells))]
    elif rolls == cells or not covers_a_die(rolls):
        return None
    pairs = zip(rolls, region.rows, strict=True)
    return replace(region, rows=[RawRow([roll, *row.cells[1:]], row.place) for roll, row in pairs])


def _sideways(region: Region) -> Region | None:
    """A table whose rolls run along its top row, with the results beneath."""
    top, *below = region.all_rows
    labelled = heads_rolls(top.cells[0])
    rolls = top.cells[labelled:]
    if len(rolls) < 3 - labelled or not (all(map(is_roll, rolls)) and counts_up(rolls)):
        return None
    if not below or any(is_roll(row.cells[0]) for row in below):
        return None
    columns = zip(*(row.cells for row in region.all_rows), strict=True)
    rows = [RawRow([*cells], top.place) for cells in columns]
    return replace(region, header=rows.pop(0) if labelled else None, rows=rows)


def _six_by_six(region: Region) -> Region | None:
    """A d66 table as a square, with one die down the side and the other along the top."""
    if not (region.header and region.width == 7 and len(region.rows) == 6):
        return None
    corner, *tops = region.header.cells
    if not (is_index(tops) and is_index(region.column(0))):
        return None
    if corner and "d66" not in f"{corner} {region.title}".lower():
        return None
    rows = [
        RawRow([f"{tens}{units}", cells[units]], place)
        for tens, (cells, place) in enumerate(region.rows, 1)
        for units in range(1, 7)
    ]
    return replace(region, header=RawRow(["d66", ""], region.place), rows=rows)


def _both_dice_in_one_cell(region: Region) -> Region | None:
    """A table whose rolls run through every pair of two dice, as `1,1` to `4,6` or `1-1` do."""
    found = [re.fullmatch(r"(\d) ?[-–,./ ] ?(\d)", plain(cell)) for cell in region.column(0)]
    pairs = [(int(each[1]), int(each[2])) for each in found if each]
    if region.width == 1 or not pairs or len(pairs) < len(found):
        return None
    tens, units = pairs[-1]
    every_pair = [*product(range(1, tens + 1), range(1, units + 1))]
    if pairs != every_pair or not {tens, units} <= set(USUAL_SIDES):
        return None
    headers = [f"d{tens}", f"d{units}", *map(region.heading, range(1, region.width))]
    rows = [
        RawRow([*map(str, pair), *cells[1:]], place)
        for pair, (cells, place) in zip(pairs, region.rows, strict=True)
    ]
    return replace(region, header=RawRow(headers, region.place), rows=rows)


def _two_dice(region: Region) -> Region | None:
    """A table with a column for each of two dice, which become the digits of one roll.

    Under `d6 | d8`, the row `2 | 1-3` is 21-23. A dash for the second die is any roll of it.
    """
    if not region.header or region.width < 3:
        return None
    firsts, seconds = filled_down(region.column(0)), region.column(1)
    if len(set(firsts)) == len(firsts) or not (all(map(is_roll, firsts)) and mostly_rolls(seconds)):
        return None
    # A second column that never counts again is another way to roll the same results.
    if all(map(is_roll, seconds)) and counts_up(seconds):
        return None
    spans = [span_of(firsts) or (0, 0), span_of(seconds) or (0, 0)]
    if not all(low == 1 and high in USUAL_SIDES and high <= _MOST_SIDES for low, high in spans):
        return None
    (_, tens), (_, units) = spans
    headers = region.header.cells[:2]
    # With no dice in the headers, only a row for each of the 36 rolls shows it.
    every_pair = tens == units == 6 and len(set(zip(firsts, seconds, strict=True))) == 36
    if not (all(map(heads_rolls, headers)) or (every_pair and not has_word(headers[0], SCALE))):
        return None
    factor, rows = 10 if units < 10 else 100, []
    for first, second, (cells, place) in zip(firsts, seconds, region.rows, strict=True):
        own = (1, units) if is_blank(second) else span_of([second])
        if not own:
            return None
        low, high = span_of([first]) or (0, 0)
        totals = [Totals(n * factor + own[0], n * factor + own[1]) for n in range(low, high + 1)]
        rows.append(RawRow([", ".join(map(str, totals)), *cells[2:]], place))
    dice = "d66" if tens == units == 6 else f"d{tens}×{factor}+d{units}"
    digits = f"The first digit is the {plain(headers[0])}, and the rest the {plain(headers[1])}."
    note = region.note or ("" if dice == "d66" and all(map(names_dice, headers)) else digits)
    header = RawRow([dice, *region.header.cells[2:]], region.place)
    return replace(region, header=header, rows=rows, note=note)


def _from_and_to(region: Region) -> Region | None:
    """A table with a column for each end of a range: `1 | 3` becomes `1 to 3`."""
    at = next((at for at in range(region.width - 1) if _are_ends(region, at)), None)
    if at is None or region.width < 3:
        return None
    rows = []
    for cells, place in region.rows:
        low, high = cells[at : at + 2]
        rows.append(
            RawRow([f"{low} to {high}" if high else low, *cells[:at], *cells[at + 2 :]], place)
        )
    header = region.header
    if header:
        # `Min level | Max level` are the ends of something that is not rolled.
        if has_word(region.heading(at), SCALE):
            return None
        dice = dice_in_title(region.heading(at))[0] or "Roll"
        header = RawRow([dice, *header.cells[:at], *header.cells[at + 2 :]], header.place)
    return replace(region, header=header, rows=rows)


def _are_ends(region: Region, at: int) -> bool:
    lows, highs = region.column(at), region.column(at + 1)
    named = has_word(region.heading(at), LOW) and has_word(region.heading(at + 1), HIGH)
    if named and not at:
        return mostly_rolls(lows)
    if (region.heading(at) and not named) or len(lows) < 2:
        return False
    if not all(cell.isdecimal() and read_roll(cell) for cell in (*lows, *highs)):
        return False
    pairs = [(int(low), int(high) or 100) for low, high in zip(lows, highs, strict=True)]
    joins = sum(low == high + 1 for (_, high), (low, _) in pairwise(pairs))
    return 3 * joins >= 2 * (len(pairs) - 1) and any(low < high for low, high in pairs)
