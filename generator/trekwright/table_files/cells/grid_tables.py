"""Tables that are drawn with `+---+` borders, as Pandoc and terminals draw them."""

import re
from itertools import groupby, zip_longest

from ..pipe_table import split_cells

_BORDER = re.compile(r"\+(?:[-=:]+\+)+")


def has_grid(lines: list[str]) -> bool:
    return any(_BORDER.fullmatch(line.strip()) for line in lines)


def with_grids_as_pipes(lines: list[str]) -> list[str]:
    """The lines, with each grid as a pipe table. Every row stays on the line where it starts."""
    written = []
    for drawn, group in groupby(lines, lambda line: line.startswith(("|", "+-", "+=", "+:"))):
        run = [*group]
        written += _pipe_lines(run) if drawn and has_grid(run) else run
    return written


def _pipe_lines(grid: list[str]) -> list[str]:
    """A rule follows the first row. Where borders part all rows, a row may have several lines."""
    inside = groupby(enumerate(grid), lambda pair: not pair[1].startswith("|"))
    boxes = [[*box] for is_border, box in inside if not is_border]
    numbered_within = any(re.match(r"\| *\d", line) for box in boxes for _, line in box[1:])
    if len(boxes) < 4 or numbered_within:
        boxes = [[line] for box in boxes for line in box]
    lines = [""] * len(grid)
    for box in boxes:
        columns = zip_longest(*(split_cells(line) for _, line in box), fillvalue="")
        lines[box[0][0]] = f"| {' | '.join(' '.join(cells) for cells in columns)} |"
    if len(boxes) > 1 and not lines[below := boxes[0][0][0] + 1]:
        lines[below] = "|-|"
    return lines
