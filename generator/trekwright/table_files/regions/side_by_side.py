"""Finding the tables on a sheet, by parting those that lie side by side."""

from dataclasses import replace
from itertools import groupby

from ...base.problems import Problems
from ..clues.columns import mostly_rolls
from ..clues.vocabulary import WEIGHT, has_only_words
from ..pipe_table import RawRow
from .region import Region
from .stacked import stacked_regions


def regions_on_sheet(rows: list[RawRow], problems: Problems, wraps: bool = False) -> list[Region]:
    """The tables in reading order.

    The sheet is cut at empty columns, and each strip into the tables above one another. Those are
    cut again, since a wide table may hide the gap between two narrow ones below it. With `wraps`,
    a lone cell between two rows is the rest of the upper one.
    """
    regions = []
    for columns in _column_strips(rows):
        for region in stacked_regions([row.only(columns) for row in rows], problems, wraps):
            strips = _column_strips(region.all_rows)
            if len(strips) == 1:
                regions.append(region.only(strips[0]))
                continue
            parts = regions_on_sheet(region.all_rows, problems, wraps)
            if parts and not parts[0].title:
                parts[0] = replace(parts[0], title=region.title, note=region.note)
            regions += parts
    return sorted(regions, key=lambda region: region.place.line)


def _column_strips(rows: list[RawRow]) -> list[list[int]]:
    """The columns in use, parted where an empty one lies between two tables."""
    columns: dict[int, dict[int, str]] = {}
    for number, row in enumerate(rows):
        for at, cell in enumerate(row.cells):
            if cell:
                columns.setdefault(at, {})[number] = cell
    strips: list[list[int]] = []
    for _, run in groupby(enumerate(sorted(columns)), lambda pair: pair[1] - pair[0]):
        adjacent = [at for _, at in run]
        if strips and _are_one_table(strips[-1], adjacent, columns):
            strips[-1] += adjacent
        else:
            strips.append(adjacent)
    return strips


def _are_one_table(left: list[int], right: list[int], columns: dict[int, dict[int, str]]) -> bool:
    """Whether the empty column between two strips is only spacing.

    It is if one side is no table alone: a title or a column of rolls on the left, or on the right
    ticks, a column of weights, or remarks that end level with the table. `columns` has the written
    cells of each column, by the number of their row.
    """
    first_left, first_right = columns[left[0]], columns[right[0]]
    if len(left) == 1 and (len(first_left) == 1 or mostly_rolls([*first_left.values()])):
        return True
    if all(len(cell) == 1 and not cell.isdigit() for at in right for cell in columns[at].values()):
        return True
    if len(right) > 1:
        return False
    cells = [*first_right.values()]
    level = first_right.keys() <= first_left.keys() and max(first_right) == max(first_left)
    return has_only_words(cells[0], WEIGHT) or (level and len(left) > 1 and not mostly_rolls(cells))
