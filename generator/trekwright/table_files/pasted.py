"""The tables in plain text, as it is pasted from a PDF or a web page."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from ..base.problems import Mistake, Problems, listed
from ..values.dice import read_dice
from .blocks import leave_out
from .dice_cells import dice_in_title, heads_rolls
from .model import Block
from .numbered_lines import Line, Start, follows, lines_of, starts_row
from .pipe_table import RawRow
from .run_together import columns_of

_BULLET = re.compile(r"^[-*•·–◦▪] +")


@dataclass
class _Table:
    above: list[Line]
    """The lines since the table before, of which the last few may be its title and header."""
    starts: list[Start] = field(default_factory=list)
    rows: list[list[Line]] = field(default_factory=list)
    most: int | None = None


def pasted_blocks(text: str, file: str, problems: Problems) -> list[Block]:
    lines = lines_of(text, file)
    tables, after = _numbered(lines)
    blocks: list[Block] = []
    loose: list[Line] = []
    for table in tables:
        loose += table.above
        if _is_real(table):
            block = _block(table, loose, problems)
            blocks += [*_bare_lists(loose, problems, alone=False), block]
            loose = []
        else:
            loose += [line for row in table.rows for line in row]
    return blocks + _bare_lists(loose + after, problems, alone=not blocks)


def _heads(line: Line) -> bool:
    first, *others = line.text.split()
    named = not line.start and heads_rolls(first) and len(others) < 6 and not line.finished
    return named or bool(dice_in_title(line.text)[0])


def _numbered(lines: list[Line]) -> tuple[list[_Table], list[Line]]:
    tables: list[_Table] = []
    loose: list[Line] = []
    for at, line in enumerate(lines):
        start, table = line.start, tables[-1] if tables else None
        if not start:
            loose.append(line)
            continue
        if table:
            first, last = table.starts[0], table.starts[-1]
            if not last.rest and not loose and not follows(last, start):
                loose.append(line)
                continue
            heading = [each for each in loose[-4:] if each.after_blank or _heads(each)]
            row = starts_row(lines, at, first, last, table.most)
            fresh = bool(loose) and not follows(last, start) and start.low <= max(first.low, 3)
            if first.mark == "\n":
                fresh = fresh and len(loose) > 1
            if not (fresh and (row or heading)):
                if row:
                    # A table that is split over columns or pages repeats its header.
                    repeats = {each.text for each in table.above[-4:]}
                    table.rows[-1] += [each for each in loose if each.text not in repeats]
                    table.starts.append(start)
                    table.rows.append([line])
                    loose = []
                else:
                    loose.append(line)
                continue
            loose = _finish(table, loose, more=True)
        tables.append(_Table(loose, [start], [[line]], _highest(loose)))
        loose = []
    return tables, _finish(tables[-1], loose, more=False) if tables else loose


def _highest(above: list[Line]) -> int | None:
    for line in reversed(above[-4:]):
        with suppress(Mistake):
            return read_dice(dice_in_title(line.text)[0]).totals[-1]
    return None


def _finish(table: _Table, loose: list[Line], more: bool) -> list[Line]:
    """Gives the last row the lines that carry it on, and returns the others."""
    row = table.rows[-1]
    sentences = len(table.rows) > 1 and all(each[-1].finished for each in table.rows[:-1])
    cells = min(map(len, table.rows[:-1]), default=2) if not table.starts[-1].rest else 0
    for at, line in enumerate(loose):
        if len(row) >= cells:
            if line.after_blank or (more and _heads(line) and not line.finished):
                return loose[at:]
            wrapped = not line.text[0].isupper() or (sentences and not row[-1].finished)
            if more and not wrapped:
                return loose[at:]
        row.append(line)
    return []


def _is_real(table: _Table) -> bool:
    """A bare list may have results that start with numbers, but they do not count upwards."""
    starts = table.starts
    counting = sum(follows(*pair) for pair in pairwise(starts))
    lines = sum(map(len, table.rows))
    if len(starts) < 2:
        return starts[0].low <= 1 < starts[0].high and any(map(_heads, table.above[-1:]))
    if starts[0].mark or (starts[0].low <= 2 and any(map(_heads, table.above[-1:]))):
        return True
    few_wraps = lines <= 1.5 * len(starts) and (len(starts) > 2 or lines == len(starts))
    sentences = all(row[-1].finished for row in table.rows)
    capitals = all(start.rest[:1].isupper() for start in starts)
    return 2 * counting >= len(starts) - 1 and (few_wraps or sentences or capitals)


def _block(table: _Table, above: list[Line], problems: Problems) -> Block:
    """Takes the table's title and header off the end of `above`."""
    own_lines = table.starts[0].mark == "\n"
    texts = [
        [*filter(None, [start.rest]), *(line.text for line in row[1:])]
        for start, row in zip(table.starts, table.rows, strict=True)
    ]
    width = len(texts[0]) if own_lines and len(set(map(len, texts))) == 1 else 1
    header: list[str] = []
    place = table.rows[0][0].place
    for count in dict.fromkeys([width + 1, 2] if own_lines else []):
        if len(above) >= count > 1 and heads_rolls(above[-count].text) and not header:
            header, place = [line.text for line in above[-count:]], above[-count].place
            del above[-count:]
    if not header and above and _heads(above[-1]):
        dice, words = dice_in_title(above[-1].text)
        titled = len(above) > 1 and not above[-2].finished and not above[-1].after_blank
        if columns := None if own_lines else columns_of(above[-1], table.rows):
            header, texts = columns[0], [cells[1:] for cells in columns[1:]]
        elif not dice:
            header = [*above[-1].text.partition(" ")[::2]]
        elif (titled or not words) and heads_rolls(above[-1].text.split()[0]):
            header = [dice, words]
        if header:
            place = above.pop().place
    if len(header) < 3:
        wrapped = [row[0].place.line for row, t in zip(table.rows, texts, strict=True) if t[1:]]
        texts = [[" ".join(text)] for text in texts]
        if wrapped:
            message = f"joined wrapped lines to each row that starts on line {listed(wrapped)}."
            problems.warn(place, message)
    note = (
        above.pop().text if len(above) > 1 and above[-1].finished and not _heads(above[-1]) else ""
    )
    title = above.pop().text if above else ""
    rows = [
        RawRow([start.roll, *text], row[0].place)
        for start, row, text in zip(table.starts, table.rows, texts, strict=True)
    ]
    return Block(RawRow(header, place) if header else None, rows, title, note)


def _bare_lists(lines: list[Line], problems: Problems, alone: bool) -> list[Block]:
    runs: list[list[Line]] = []
    spaced = alone and all(line.after_blank for line in lines[2:])
    for line in lines:
        if not runs or (line.after_blank and not spaced):
            runs.append([])
        runs[-1].append(line)
    blocks: list[Block] = []
    loose: list[Line] = []
    for run in runs:
        titled = _is_title(run)
        prose = not (alone or titled or _BULLET.match(run[-1].text)) and run[-1].finished
        if alone and blocks and not (titled or loose) and run is runs[-1]:
            blocks[-1].rows += map(_item, run)
        elif len(run) < (2 if alone and run is runs[-1] else 3) or prose:
            loose += run
        else:
            title = run.pop(0).text if titled else loose.pop().text if loose else ""
            blocks.append(Block(None, [*map(_item, run)], title, header_guessed=not title))
    leave_out([*map(_item, loose)], problems)
    return blocks


def _item(line: Line) -> RawRow:
    return RawRow([_BULLET.sub("", line.text)], line.place)


def _is_title(run: list[Line]) -> bool:
    top = run[0].text
    if top.endswith(":") or (_BULLET.match(run[-1].text) and not _BULLET.match(top)):
        return True
    dice = dice_in_title(top)[0]
    # `1d4 rats` is a result, unless four results follow it.
    if dice[:1].isdigit() and top.startswith(dice):
        return dice.lower() == f"1d{len(run) - 1}"
    return bool(dice)
