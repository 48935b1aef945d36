"""Finding the tables on a sheet: under titles, above one another and side by side."""

from dataclasses import replace
from itertools import groupby, pairwise

from ..base.markup import plain
from ..base.problems import Problems, quoted
from .dice_cells import heads_rolls, is_roll, mostly_rolls, span_of
from .model import Block, filled, picked
from .pipe_table import RawRow, check_row_count
from .vocabulary import WEIGHT, is_only


def blocks_on(rows: list[RawRow], problems: Problems, wraps: bool = False) -> list[Block]:
    """In reading order. With `wraps`, a lone cell between two rows carries on the first."""
    blocks = []
    for columns in _strips(rows):
        strip = [picked(row, columns) for row in rows]
        for block in _Stack(problems, wraps).read(strip):
            parts = _strips(lines := _lines(block))
            if len(parts) == 1:
                blocks.append(block.only(parts[0]))
            else:
                blocks += _retitled(blocks_on(lines, problems, wraps), block)
    return sorted(blocks, key=lambda block: block.place.line)


def _lines(block: Block) -> list[RawRow]:
    return [block.header, *block.rows] if block.header else block.rows


def _retitled(parts: list[Block], whole: Block) -> list[Block]:
    if parts and not parts[0].title:
        parts[0] = replace(parts[0], title=whole.title, note=whole.note)
    return parts


def leave_out(rows: list[RawRow], problems: Problems) -> None:
    if rows:
        words = quoted(plain(" ".join(rows[0].cells)))
        more = f" and {len(rows) - 1:,} more of the lines below." if len(rows) > 1 else ""
        problems.warn(rows[0].place, f"left out, as no part of a table: {words}{more}")


def _strips(rows: list[RawRow]) -> list[list[int]]:
    """The columns in use, parted where an empty one lies between two tables."""
    used: dict[int, list[int]] = {}
    for number, row in enumerate(rows):
        for at, cell in enumerate(row.cells):
            if cell:
                used.setdefault(at, []).append(number)
    strips: list[list[int]] = []
    for _, run in groupby(enumerate(sorted(used)), lambda pair: pair[1] - pair[0]):
        columns = [at for _, at in run]
        if strips:
            before, first = strips[-1], columns[0]
            own = [rows[number].cells[first] for number in used[first]]
            beside = set(used[first]) <= set(used[before[0]])
            lone = len(before) == 1 and (
                len(used[before[0]]) == 1
                or mostly_rolls([rows[number].cells[before[0]] for number in used[before[0]]])
            )
            weights = len(columns) == 1 and is_only(own[0], WEIGHT)
            level = beside and used[first][-1] == used[before[0]][-1] and len(before) > 1
            if lone or weights or (level and len(columns) == 1 and not mostly_rolls(own)):
                before += columns
                continue
        strips.append(columns)
    return strips


def _first(row: RawRow) -> int:
    return next(at for at, cell in enumerate(row.cells) if cell)


def _is_caption(row: RawRow) -> bool:
    return filled(row) == 1 and not is_roll(row.cells[_first(row)])


def _is_header(row: RawRow) -> bool:
    """Whether the row's own words show it to be one."""
    return (
        filled(row) > 1
        and not any(map(is_roll, row.cells[: _first(row) + 1]))
        and (heads_rolls(row.cells[_first(row)]) or any(is_only(c, WEIGHT) for c in row.cells))
    )


class _Stack:
    """Reads the tables that lie above one another in the same columns."""

    def __init__(self, problems: Problems, wraps: bool) -> None:
        self._problems = problems
        self._wraps = wraps
        self._blocks: list[Block] = []
        self._captions: list[list[RawRow]] = []
        """The lone cells since the last row of a table, in runs that blank rows part."""

    def read(self, rows: list[RawRow]) -> list[Block]:
        written = [at for at, row in enumerate(rows) if filled(row)]
        for at, following in pairwise([*written, None]):
            assert at is not None
            row, gap = rows[at], not at or not filled(rows[at - 1])
            if not _is_caption(row):
                self._add(row, gap, None if following is None else rows[following])
            elif gap or not self._captions:
                self._captions += [[]] * (gap and not self._captions) + [[row]]
            else:
                self._captions[-1].append(row)
        self._close(keep=0)
        for block in self._blocks:
            leave_out([] if block.rows else _lines(block), self._problems)
        return [block for block in self._blocks if block.rows]

    def _add(self, row: RawRow, gap: bool, below: RawRow | None) -> None:
        last = self._blocks[-1] if self._blocks else None
        at = _first(row)
        rolled = is_roll(row.cells[at])
        above_rolls = bool(below and not rolled and is_roll(below.cells[at]))
        parted = gap or len(self._captions) > 1
        if last is None:
            starts = True
        elif not last.rows:
            starts = _is_header(row) or (above_rolls and not _is_header(_lines(last)[0]))
        elif _is_header(row):
            starts = above_rolls or parted or any(is_only(cell, WEIGHT) for cell in row.cells)
        elif last.header and any(is_only(cell, WEIGHT) for cell in last.header.cells):
            starts = parted and not any(cell[:1].isdigit() for cell in row.cells)
        elif rolled:
            top, own = span_of([last.rows[0].cells[at]]), span_of([row.cells[at]])
            again = not top or bool(own and own[0] <= top[0])
            starts = again and (parted or bool(self._captions))
        else:
            after_rolls = is_roll(last.rows[0].cells[at])
            starts = parted and (after_rolls or not any(c[:1].isdigit() for c in row.cells))
        if starts:
            titles = [" ".join(filter(None, each.cells)) for each in self._close(keep=2)]
            headed = _is_header(row) or not any(map(is_roll, row.cells))
            title, note = [*titles, "", ""][:2]
            # Of two titles, the nearer is the table's own, and the other is the sheet's.
            if note and not note.endswith((".", "!")) and note.count(" ") < 6:
                title, note = note, title if title.endswith(".") else ""
            self._blocks.append(
                Block(row if headed else None, [] if headed else [row], title, note)
            )
        elif last:
            self._carry_on(last, [each for run in self._captions for each in run])
            self._captions = []
            last.rows.append(row)
            check_row_count(last.rows)

    def _carry_on(self, block: Block, lone: list[RawRow]) -> None:
        for row in lone:
            above = block.rows[-1] if block.rows else None
            top = block.rows[0] if above else row
            if not above or _first(row) > _first(top) or not is_roll(top.cells[_first(top)]):
                block.rows.append(row)
            elif self._wraps:
                end = max(at for at, cell in enumerate(above.cells) if cell)
                above.cells[end] += f" {row.cells[_first(row)]}"
                self._problems.warn(row.place, "read as the rest of the row above.")
            else:
                leave_out([row], self._problems)

    def _close(self, keep: int) -> list[RawRow]:
        """Ends the table above, and gives the lone cells that are the next one's title and note."""
        runs, self._captions = self._captions, []
        if runs and runs[0] and self._blocks:
            # Those that touch the table above are its own, but for a title that touches both.
            titles = bool(keep) and len(runs) == 1 and runs[0][-1].cells[0] != ""
            own = len(runs[0]) - titles
            self._carry_on(self._blocks[-1], runs[0][:own])
            runs[0] = runs[0][own:]
        runs = [run for run in runs if run]
        if not (keep or self._blocks) and all(len(run) == 1 for run in runs):
            runs = [[row for run in runs for row in run]] if runs else []
        loose: list[RawRow] = []
        for run in runs:
            if len(run) > 2 or (len(run) == 2 and not (keep or self._blocks)):
                title = loose.pop() if loose else None
                rows = [RawRow([row.cells[_first(row)]], row.place) for row in run]
                words = title.cells[_first(title)] if title else ""
                self._blocks.append(_one_column(rows, words, len(run[0].cells)))
            else:
                loose += run
        kept = loose[-keep:] if keep else []
        leave_out(loose[: len(loose) - len(kept)], self._problems)
        return kept


def _one_column(rows: list[RawRow], title: str, width: int) -> Block:
    top = plain(rows[0].cells[0])
    like_a_result = top[0].islower() or top[0].isdigit() or top[-1] in ".!" or top.count(" ") > 4
    rows = [picked(row, range(width)) for row in rows]
    if like_a_result and not (heads_rolls(top) and not top[0].isdigit()):
        return Block(None, rows, title, header_guessed=True)
    return Block(rows[0], rows[1:], title, header_guessed=True)
