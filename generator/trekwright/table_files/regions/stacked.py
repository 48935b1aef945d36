"""Parting the tables that lie above one another in the same columns of a sheet.

A lone cell is a row with one cell written, which is not a roll. It may be a title, a note, the rest
of the row above, or an item in a list of one column. Only the rows after it show which.
"""

from itertools import zip_longest

from ...base.markup import plain
from ...base.problems import Problems
from ..clues.columns import is_index, span_of
from ..clues.dice_cells import heads_rolls, is_roll
from ..clues.vocabulary import WEIGHT, has_only_words
from ..pipe_table import RawRow, check_row_count
from .region import Region, warn_left_out


def stacked_regions(rows: list[RawRow], problems: Problems, wraps: bool) -> list[Region]:
    """The tables from top to bottom. With `wraps`, a lone cell may be the rest of a row."""
    return _StackReader(problems, wraps).read(rows)


class _StackReader:
    """Goes down the rows once, and holds lone cells back until it is clear what they are."""

    def __init__(self, problems: Problems, wraps: bool) -> None:
        self._problems = problems
        self._wraps = wraps
        self._regions: list[Region] = []
        self._lone_runs: list[list[RawRow]] = []
        """The lone cells since a table's last row, in runs that blank rows part.

        The first run touches that row, and is empty if a blank row follows the table.
        """

    def read(self, rows: list[RawRow]) -> list[Region]:
        written = [at for at, row in enumerate(rows) if row.filled]
        for at, following in zip_longest(written, written[1:]):
            row, after_blank = rows[at], not at or not rows[at - 1].filled
            if _is_lone_cell(row):
                self._hold_back(row, after_blank)
            elif self._starts_table(row, after_blank, rows[following] if following else None):
                self._start_table(row)
            else:
                self._continue_table(row)
        self._end_table(another_follows=False)
        for region in self._regions:
            if not region.rows:
                warn_left_out(region.all_rows, self._problems)
        return [region for region in self._regions if region.rows]

    def _hold_back(self, row: RawRow, after_blank: bool) -> None:
        if not self._lone_runs:
            self._lone_runs.append([])
        if after_blank:
            self._lone_runs.append([])
        self._lone_runs[-1].append(row)

    def _starts_table(self, row: RawRow, after_blank: bool, below: RawRow | None) -> bool:
        """Whether a row starts a new table. A blank row alone is not enough to show it."""
        if not self._regions:
            return True
        table, at = self._regions[-1], _first_written(row)
        rolled = is_roll(row.cells[at])
        above_rolls = bool(below and not rolled and is_roll(below.cells[at]))
        parted = after_blank or len(self._lone_runs) > 1
        if not table.rows:
            # What was taken for a header, such as `By Ann | 2024`, gives way to a better one.
            better = _is_header(row) or not _is_header(table.all_rows[0])
            return (above_rolls and better) or (_is_header(row) and _names_weights(row))
        if _is_header(row):
            return above_rolls or parted or _names_weights(row)
        if table.header and _names_weights(table.header):
            return parted and not _has_figure(row)
        top = table.rows[0].cells[at]
        if rolled:
            return _counts_again(top, row.cells[at]) and (parted or bool(self._lone_runs))
        if not parted or is_roll(top) or _has_figure(row):
            return parted and is_roll(top)
        # Among rows of nothing but words, a header looks like any other row.
        if not (self._lone_runs or _has_figure(table.rows[-1])):
            if len(table.rows) == 1 or not below:
                return False
            message = "read as the header of another table. If not, remove the blank row above."
            self._problems.warn(row.place, message)
        return True

    def _start_table(self, row: RawRow) -> None:
        title, note = _title_and_note(self._end_table(another_follows=True))
        # `Level | 1 | 2 | 3` numbers its columns.
        numbers_columns = row.filled > 3 and is_index(row.cells[1:]) and not is_roll(row.cells[0])
        if (
            numbers_columns
            or _is_header(row)
            or not (any(map(is_roll, row.cells)) or _ends_in_a_sentence(row))
        ):
            self._regions.append(Region(row, [], title, note))
        else:
            self._regions.append(Region(None, [row], title, note))

    def _continue_table(self, row: RawRow) -> None:
        table = self._regions[-1]
        self._add_lone_cells(table, [each for run in self._lone_runs for each in run])
        self._lone_runs = []
        table.rows.append(row)
        check_row_count(table.rows)

    def _add_lone_cells(self, table: Region, lone_cells: list[RawRow]) -> None:
        """Each becomes a row, but for words in a dice column: those are wrapped, or left out."""
        for row in lone_cells:
            if not (table.rows and _is_in_dice_column(row, table.rows[0])):
                table.rows.append(row)
            elif self._wraps:
                above = table.rows[-1]
                end = max(at for at, cell in enumerate(above.cells) if cell)
                above.cells[end] += f" {_first_text(row)}"
                self._problems.warn(row.place, "read as the rest of the row above.")
            else:
                warn_left_out([row], self._problems)

    def _end_table(self, another_follows: bool) -> list[RawRow]:
        """Settles the lone cells below a table, and gives up to two that head the next one."""
        runs, self._lone_runs = self._lone_runs, []
        if runs and runs[0] and self._regions:
            # Those that touch the table above are its own, but for a title that touches both.
            ends_in_title = another_follows and len(runs) == 1 and runs[0][-1].cells[0] != ""
            own = len(runs[0]) - ends_in_title
            self._add_lone_cells(self._regions[-1], runs[0][:own])
            runs[0] = runs[0][own:]
        loose = self._take_lists([run for run in runs if run], another_follows)
        heads = loose[-2:] if another_follows else []
        warn_left_out(loose[: len(loose) - len(heads)], self._problems)
        return heads

    def _take_lists(self, runs: list[list[RawRow]], another_follows: bool) -> list[RawRow]:
        """Makes a list of each run of three lone cells or more, and gives the cells left over.

        Where there is no other table, two cells are enough, and blank rows may part them all.
        """
        if not (another_follows or self._regions) and all(len(run) == 1 for run in runs):
            runs = [[row for run in runs for row in run]]
        loose: list[RawRow] = []
        for run in runs:
            if len(run) >= (3 if another_follows or self._regions else 2):
                title = _first_text(loose.pop()) if loose else ""
                self._regions.append(_one_column_list(run, title))
            else:
                loose += run
        return loose


def _first_written(row: RawRow) -> int:
    return next(at for at, cell in enumerate(row.cells) if cell)


def _first_text(row: RawRow) -> str:
    return row.cells[_first_written(row)]


def _is_lone_cell(row: RawRow) -> bool:
    return row.filled == 1 and not is_roll(_first_text(row))


def _is_header(row: RawRow) -> bool:
    """Whether the row's own words show it to be a header, as `d6 | Sky` and `Sky | Weight` do."""
    first = _first_text(row)
    return row.filled > 1 and not is_roll(first) and (heads_rolls(first) or _names_weights(row))


def _ends_in_a_sentence(row: RawRow) -> bool:
    last = [cell for cell in row.cells if cell][-1]
    return row.filled == 2 and last.endswith(".") and last.count(" ") > 5


def _names_weights(row: RawRow) -> bool:
    return any(has_only_words(cell, WEIGHT) for cell in row.cells)


def _has_figure(row: RawRow) -> bool:
    return any(cell[:1].isdigit() for cell in row.cells)


def _counts_again(top: str, roll: str) -> bool:
    """Whether a roll is no higher than a table's first, as `1-2` is in a table that starts at 1."""
    first, own = span_of([top]), span_of([roll])
    return not first or bool(own and own[0] <= first[0])


def _is_in_dice_column(lone_cell: RawRow, top: RawRow) -> bool:
    return _first_written(lone_cell) <= _first_written(top) and is_roll(_first_text(top))


def _title_and_note(lone_cells: list[RawRow]) -> tuple[str, str]:
    """What the lone cells above a table say.

    `Weather` above `Roll at dawn.` is a title and a note. In `Fen tables` above `Weather`, the
    nearer is the table's title, and the other is the sheet's.
    """
    upper, lower = [*map(_first_text, lone_cells), "", ""][:2]
    if lower and not lower.endswith((".", "!")) and lower.count(" ") < 6:
        return lower, upper if upper.endswith(".") else ""
    return upper, lower


def _one_column_list(lone_cells: list[RawRow], title: str) -> Region:
    """A list whose first cell is its header if it reads like one: `Omens`, but not `a crow`."""
    width = len(lone_cells[0].cells)
    rows = [RawRow([_first_text(row)], row.place).only(range(width)) for row in lone_cells]
    top = plain(rows[0].cells[0])
    like_a_result = top[0].islower() or top[0].isdigit() or top[-1] in ".!" or top.count(" ") > 4
    if like_a_result and not (heads_rolls(top) and not top[0].isdigit()):
        return Region(None, rows, title, header_guessed=True)
    return Region(rows[0], rows[1:], title, header_guessed=True)
