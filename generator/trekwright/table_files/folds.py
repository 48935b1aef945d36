"""Tables that were folded or split to fit a page."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from ..base.markup import name_key
from ..base.problems import Problems
from .dice_cells import (
    dice_in_title,
    ends,
    heads_rolls,
    is_roll,
    mostly_rolls,
    names_dice,
    read_roll,
    span_of,
)
from .model import Block
from .pipe_table import RawRow, check_row_count
from .vocabulary import HIGH, LOW, WEIGHT, is_only, says


def unfolded(blocks: Iterable[Block], problems: Problems) -> list[Block]:
    whole: list[Block] = []
    for part in (part for block in blocks for part in _parts(_with_ranges(block)) if part.rows):
        if whole and _continues(whole[-1], part):
            above = whole[-1]
            above.rows = [*above.rows, *part.rows]
            if _is_rolled(above):
                above.rows.sort(key=_low)
            check_row_count(above.rows)
            where = "to their left" if part.place == above.place else f"on line {above.place.line}"
            problems.warn(part.place, f"further rows read as part of the table {where}.")
        else:
            whole.append(part)
    return whole


def _low(row: RawRow) -> tuple[int, int]:
    return span_of(row.cells[:1]) or (0, 0)


def _is_rolled(block: Block) -> bool:
    weighted = is_only(block.heading(0), WEIGHT)
    return block.width > 1 and not weighted and mostly_rolls(block.column(0))


def _with_ranges(block: Block) -> Block:
    """The block with a column of low ends and a column of high ends made into one."""
    if not (block.header and block.width > 2):
        return block
    if not (says(block.heading(0), LOW) and says(block.heading(1), HIGH) and _is_rolled(block)):
        return block
    rows = [
        RawRow([f"{low} to {high}" if high else low, *rest], place)
        for (low, high, *rest), place in block.rows
    ]
    dice = dice_in_title(block.heading(0))[0] or "Roll"
    return replace(block, header=RawRow([dice, *block.header.cells[2:]], block.place), rows=rows)


def _covers_once(cells: list[str]) -> bool:
    rolls = [read_roll(cell) for cell in cells if cell.strip("-–— ")]
    spans = sorted(ends(roll) for roll in rolls if roll)
    joined = all(0 < low - high <= 2 for (_, high), (low, _) in pairwise(spans))
    ranged = any(low < high for low, high in spans)
    return len(spans) == len(rolls) > 1 and joined and ranged and spans[0][0] <= 3


def _by_columns_of_rolls(block: Block) -> list[Block]:
    """A table for each column, where results run down the side and the cells are their rolls."""
    parts = []
    for at in range(1, block.width):
        part, heading = block.only([at, 0]), block.heading(at)
        title = ": ".join(filter(None, [block.title, "" if heads_rolls(heading) else heading]))
        dice = dice_in_title(heading)[0] or dice_in_title(block.title)[0] or "Roll"
        rows = sorted((row for row in part.rows if is_roll(row.cells[0])), key=_low)
        header = RawRow([dice, block.heading(0)], block.place)
        parts.append(Block(header, rows, title, block.note))
    return parts


def _parts(block: Block) -> list[Block]:
    """A block for each dice column or repeated header, with the columns up to the next."""
    starts = [0]
    headers = [name_key(block.heading(at)) for at in range(block.width)]
    weights = [at for at, header in enumerate(headers) if is_only(header, WEIGHT)]
    step = weights[1] - weights[0] if len(weights) > 1 else 0
    if _is_rolled(block):
        for at in range(2, block.width - 1):
            if at - starts[-1] > 1 and _starts_again(block, at):
                starts.append(at)
    elif block.width > 2 and all(_covers_once(block.column(at)) for at in range(1, block.width)):
        return _by_columns_of_rolls(block)
    elif step > 1 and weights[0] < step and weights == [*range(weights[0], block.width, step)]:
        starts = [*range(0, block.width, step)]
    elif block.width in (4, 6, 8) and all(map(names_dice, headers[1::2])):
        return [block.only([at + 1, at]) for at in range(0, block.width, 2)]
    if len(starts) == 1:
        return [block]
    parts = [block.only(range(*pair)) for pair in pairwise([*starts, block.width])]
    for part in parts[1:]:
        part.title = part.note = ""
    return parts


def _starts_again(block: Block, at: int) -> bool:
    heading = block.heading(at)
    if not mostly_rolls(block.column(at)):
        return False
    if heading:
        same = name_key(heading) == name_key(block.heading(0))
        return same or names_dice(heading) or name_key(heading) == "roll"
    first, own = span_of(block.column(0)), span_of(block.column(at))
    return bool(first and own and own[0] > first[1])


def _continues(above: Block, part: Block) -> bool:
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
