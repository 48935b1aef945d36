"""Repeating the value of a workbook's merged cell in the cells that it covers."""

from collections.abc import Iterable
from pathlib import Path

from ..clues.dice_cells import heads_rolls, is_roll
from ..pipe_table import RawRow
from .workbook_size import Merge, check_area, check_text_size


def repeat_merged(rows: list[RawRow], merges: Iterable[Merge], path: Path) -> None:
    """Fills the covered cells that are part of a table. Merges that are only layout stay single.

    `Beast` beside three results is repeated, and so is `Rain` under both `Summer` and `Winter`. A
    title over a whole table is not, nor is a roll beside a result that takes two rows.
    """
    width = len(rows[0].cells) if rows else 0
    written = [
        (top, left, range(top, min(bottom + 1, len(rows))), range(left, min(right + 1, width)))
        for (top, left), (bottom, right) in merges
        if top < len(rows) and left < width and rows[top].cells[left]
    ]
    if not written:
        return
    check_area(sum(len(down) * len(along) for _, _, down, along in written), 1, path)
    check_text_size(sum(len(rows[t].cells[c]) * len(d) * len(a) for t, c, d, a in written), path)
    wide = {(top, left) for top, left, _, along in written if len(along) > 1}
    first_rows: dict[int, int] = {}
    in_table, dice_columns = set(), set()
    for number, row in enumerate(rows):
        for at, cell in enumerate(row.cells):
            if cell and (number, at) not in wide:
                in_table.add(number)
                if first_rows.setdefault(at, number) == number and heads_rolls(cell):
                    dice_columns.add(at)
    for top, left, down, _ in written:
        starts_table = left == 0 or not rows[top].cells[left - 1]
        if starts_table and left in dice_columns and is_roll(rows[top].cells[left]):
            in_table.difference_update(down[1:])
    for top, left, down, along in written:
        value = rows[top].cells[left]
        columns = [at for at in along if at == left or first_rows.get(at, top) < top]
        for number in in_table.intersection(down):
            for at in columns:
                rows[number].cells[at] = value
