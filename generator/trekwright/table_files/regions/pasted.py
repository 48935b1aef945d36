"""The tables in plain text, as it is pasted from a PDF or a web page."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from ...base.problems import Mistake, Problems, listed
from ...values.dice import read_dice
from ..clues.columns import are_wrapped
from ..clues.dice_cells import dice_in_title, heads_rolls
from ..pipe_table import RawRow
from .numbered_lines import PastedLine, RowStart, follows, pasted_lines, starts_row
from .region import Region, warn_left_out
from .run_together import separated_columns

_PARAGRAPH = 200
"""A line of more characters may be a whole paragraph."""
_BULLET = re.compile(r"^[-*•·–◦▪] +")
_HEADING = re.compile(r"^#+ +(?=\D)")
_PROPERTY = re.compile(r"[A-Za-z-]+: ")
_QUOTED_ITEM = re.compile(r'^"([^"]+)",$')
"""A line that was copied from a program's list."""


@dataclass
class _NumberedRows:
    """Lines that start with rolls, with their wrapped lines. They may yet prove to be no table."""

    above: list[PastedLine]
    """The lines since the table before, of which the last few may be its title and header."""
    starts: list[RowStart] = field(default_factory=list)
    rows: list[list[PastedLine]] = field(default_factory=list)
    highest: int | None = None
    """The highest total of the dice that are named above, if any are."""


def pasted_regions(text: str, file: str, problems: Problems) -> list[Region]:
    """The numbered tables in a paste, and the lists without numbers between them."""
    lines = pasted_lines(text, file)
    tables, after = _numbered_runs(lines)
    regions: list[Region] = []
    loose: list[PastedLine] = []
    for table in tables:
        loose += table.above
        if _is_table(table):
            region = _region_of(table, loose, problems)
            regions += [*_bare_lists(loose, problems, alone=False), region]
            loose = []
        else:
            loose += [line for row in table.rows for line in row]
    regions += _bare_lists(loose + after, problems, alone=not regions)
    if len(regions) > 1 and _is_a_document(lines, regions):
        for region in regions:
            region.among_prose = region.width == 1
    return regions


def _is_a_document(lines: list[PastedLine], regions: list[Region]) -> bool:
    """Whether so much of the text is in paragraphs that a run of lines need not be a table."""
    tables = (each for each in regions if each.width > 1 or not _is_running_text(each.column(0)))
    in_tables = {n for x in tables for n in range(x.place.line, x.rows[-1].place.line + 1)}
    outside = (line.text for line in lines if line.place.line not in in_tables)
    prose = [text for text in outside if text.count(" ") > 8]
    return len(prose) > 2 and 4 * sum(map(len, prose)) > sum(len(line.text) for line in lines)


def _is_running_text(lines: list[str]) -> bool:
    """Whether the lines are one wrapped paragraph, or whole paragraphs among their headings."""
    longest, shortest = max(map(len, lines)), min(map(len, lines))
    return are_wrapped(lines) or longest > max(_PARAGRAPH, 8 * shortest)


def _is_heading(line: PastedLine) -> bool:
    """Whether a line reads like `Roll Weather` or `Weather (d6)`."""
    first, *others = line.text.split()
    named = not line.start and heads_rolls(first) and len(others) < 6 and not line.finished
    return named or bool(dice_in_title(line.text)[0])


def _numbered_runs(lines: list[PastedLine]) -> tuple[list[_NumberedRows], list[PastedLine]]:
    """Each run of numbered rows, and the lines that are left after the last."""
    tables: list[_NumberedRows] = []
    loose: list[PastedLine] = []
    for at, line in enumerate(lines):
        start, table = line.start, tables[-1] if tables else None
        if not start or (table and not loose and _is_awaited_result(start, table)):
            loose.append(line)
            continue
        if table:
            is_row = starts_row(lines, at, table.starts[0], table.starts[-1], table.highest)
            if not _starts_another_table(start, is_row, table, loose):
                if is_row:
                    _add_row(table, line, start, loose)
                    loose = []
                else:
                    loose.append(line)
                continue
            loose = _take_wrapped_lines(table, loose, another_follows=True)
        tables.append(_NumberedRows(loose, [start], [[line]], _highest_total(loose)))
        loose = []
    if tables:
        loose = _take_wrapped_lines(tables[-1], loose, another_follows=False)
    return tables, loose


def _is_awaited_result(start: RowStart, table: _NumberedRows) -> bool:
    """Whether a line such as `12 wolves` is the result of a roll that stood alone above it."""
    last = table.starts[-1]
    return not last.rest and not follows(last, start)


def _starts_another_table(
    start: RowStart, is_row: bool, table: _NumberedRows, between: list[PastedLine]
) -> bool:
    """Whether the count begins again after some other lines, as `1` does after `6` and a title."""
    first, last = table.starts[0], table.starts[-1]
    # Where each roll has a line of its own, the first line after it is only its result.
    parted = len(between) > (1 if first.mark == "\n" else 0)
    counts_again = not follows(last, start) and start.low <= max(first.low, 3)
    headed = any(line.after_blank or _is_heading(line) for line in between[-4:])
    return parted and counts_again and (is_row or headed)


def _add_row(
    table: _NumberedRows, line: PastedLine, start: RowStart, between: list[PastedLine]
) -> None:
    """Starts a row. The lines `between` it and the last row are the rest of that one."""
    # A table that is split over columns or pages repeats its header.
    repeats = {each.text for each in table.above[-4:]}
    table.rows[-1] += [each for each in between if each.text not in repeats]
    table.starts.append(start)
    table.rows.append([line])


def _highest_total(above: list[PastedLine]) -> int | None:
    for line in reversed(above[-4:]):
        with suppress(Mistake):
            return read_dice(dice_in_title(line.text)[0]).totals[-1]
    return None


def _take_wrapped_lines(
    table: _NumberedRows, loose: list[PastedLine], another_follows: bool
) -> list[PastedLine]:
    """Gives the last row the lines that carry it on, and returns the others.

    A blank line ends the row. Before another table, so does a line that starts with a capital,
    unless every other row ends a sentence and this one does not yet.
    """
    row = table.rows[-1]
    sentences = len(table.rows) > 1 and all(each[-1].finished for each in table.rows[:-1])
    cells = min(map(len, table.rows[:-1]), default=2) if not table.starts[-1].rest else 0
    for at, line in enumerate(loose):
        if len(row) >= cells:
            if line.after_blank or (another_follows and _is_heading(line) and not line.finished):
                return loose[at:]
            wrapped = not line.text[0].isupper() or (sentences and not row[-1].finished)
            if another_follows and not wrapped:
                return loose[at:]
        row.append(line)
    return []


def _is_table(table: _NumberedRows) -> bool:
    """Whether the numbers are rolls.

    The results in a list may start with numbers too, as `3 wolves` and `12 bats` do, but those do
    not count upwards.
    """
    starts = table.starts
    counting = sum(follows(*pair) for pair in pairwise(starts))
    lines = sum(map(len, table.rows))
    if len(starts) < 2:
        return starts[0].low <= 1 < starts[0].high and any(map(_is_heading, table.above[-1:]))
    if 2 * counting < len(starts) - 1:
        # Numbers may head whole lists, and only a list makes a result likelier by repeating it.
        head_lists = starts[0].mark == "\n" and lines > 5 * len(starts)
        if head_lists or (len(set(starts)) < len(starts) / 2 and starts[0].rest):
            return False
    if starts[0].mark or (starts[0].low <= 2 and any(map(_is_heading, table.above[-1:]))):
        return True
    few_wraps = lines <= 1.5 * len(starts) and (len(starts) > 2 or lines == len(starts))
    sentences = all(row[-1].finished for row in table.rows)
    capitals = all(start.rest[:1].isupper() for start in starts)
    return 2 * counting >= len(starts) - 1 and (few_wraps or sentences or capitals)


def _region_of(table: _NumberedRows, above: list[PastedLine], problems: Problems) -> Region:
    """The table as a region. Its header, note and title are taken off the end of `above`."""
    texts = [
        [*filter(None, [start.rest]), *(line.text for line in row[1:])]
        for start, row in zip(table.starts, table.rows, strict=True)
    ]
    cell_per_line = table.starts[0].mark == "\n"
    header = _take_header_lines(above, texts) if cell_per_line else None
    if not header and above and _is_heading(above[-1]):
        if columns := None if cell_per_line else separated_columns(above[-1], table.rows):
            header = RawRow(columns[0], above.pop().place)
            texts = [cells[1:] for cells in columns[1:]]
        else:
            header = _take_two_column_header(above)
    if not header or len(header.cells) < 3:
        texts = [[" ".join(text)] for text in texts]
        _warn_of_doubtful_wraps(table, problems)
    has_note = len(above) > 1 and above[-1].finished and not _is_heading(above[-1])
    note = above.pop().text if has_note else ""
    title = above.pop().text if above else ""
    rows = [
        RawRow([start.roll, *text], row[0].place)
        for start, row, text in zip(table.starts, table.rows, texts, strict=True)
    ]
    # On forums, as in Markdown, people number every item 1 and let the page count them.
    if not header and len(rows) > 2 and {each.roll for each in table.starts} == {"1"}:
        return Region(None, [row.only([1]) for row in rows], title, note)
    return Region(header, rows, title, note)


def _warn_of_doubtful_wraps(table: _NumberedRows, problems: Problems) -> None:
    """Warns of lines that were joined to a finished row, and may be something else.

    A row that was wrongly taken for wrapped text needs no warning, as it leaves a gap, unless it
    was the last. A number alone may be that of a page.
    """
    doubtful = [
        line.place
        for start, row in zip(table.starts, table.rows, strict=True)
        for above, line in pairwise(row[0 if start.rest else 1 :])
        if line.after_blank
        or line.text.isdecimal()
        or (row is table.rows[-1] and (above.finished or line.start or line.text[0].isupper()))
    ]
    if doubtful:
        lines = listed([place.line for place in doubtful])
        problems.warn(doubtful[0], f"read as the rest of the row above: line {lines}.")


def _take_header_lines(above: list[PastedLine], texts: list[list[str]]) -> RawRow | None:
    """Takes a header with a cell on each line off `above`: `d6`, then `Sky`, then `Wind`."""
    width = len(texts[0]) if len(set(map(len, texts))) == 1 else 1
    for count in (width + 1, 2):
        if len(above) >= count > 1 and heads_rolls(above[-count].text):
            header = RawRow([line.text for line in above[-count:]], above[-count].place)
            del above[-count:]
            return header
    return None


def _take_two_column_header(above: list[PastedLine]) -> RawRow | None:
    """Takes a line such as `Roll Weather` off `above`.

    `d6 Weather` is the header only below a title. Otherwise it stays, to be the title itself.
    """
    line = above[-1]
    dice, words = dice_in_title(line.text)
    if not dice:
        first, _, rest = line.text.partition(" ")
        return RawRow([first, rest], above.pop().place)
    below_title = len(above) > 1 and not above[-2].finished and not line.after_blank
    if (below_title or not words) and heads_rolls(line.text.split()[0]):
        return RawRow([dice, words], above.pop().place)
    return None


def _bare_lists(lines: list[PastedLine], problems: Problems, alone: bool) -> list[Region]:
    """The lists with one result on each line and no numbers. Other lines are left out.

    A list is three lines or more between blank ones. When the paste has no numbered table, it is
    `alone`: then two lines are enough, and so are lines with blank ones between them all.
    """
    runs: list[list[PastedLine]] = []
    spaced = alone and all(line.after_blank for line in lines[2:])
    for line in lines:
        if not runs or (line.after_blank and not spaced) or _HEADING.match(line.text):
            runs.append([])
        runs[-1].append(line)
    regions: list[Region] = []
    loose: list[PastedLine] = []
    for run in runs:
        titled, touches_above = _starts_with_title(run), not run[0].after_blank
        prose = not (alone or titled or _BULLET.match(run[-1].text)) and run[-1].finished
        prose = prose or (not alone and all(_PROPERTY.match(line.text) for line in run))
        if alone and len(regions) == 1 and not (titled or loose) and run is runs[-1]:
            regions[-1].rows += map(_list_row, run)
        elif len(run) < (2 if alone and run is runs[-1] else 3) or prose:
            loose += run
        else:
            title = run.pop(0).text if titled else loose.pop().text if loose else ""
            title, note = _HEADING.sub("", title), ""
            if titled and loose and touches_above and dice_in_title(loose[-1].text)[0]:
                title, note = loose.pop().text, title
            rows = [*map(_list_row, run)]
            # Some programs want the count of the results above them.
            words = "" if title == str(len(rows)) else title
            regions.append(Region(None, rows, words, note, header_guessed=not title))
    warn_left_out([*map(_list_row, loose)], problems)
    return regions


def _list_row(line: PastedLine) -> RawRow:
    return RawRow([_QUOTED_ITEM.sub(r"\1", _BULLET.sub("", line.text))], line.place)


def _starts_with_title(run: list[PastedLine]) -> bool:
    """Whether the first line is a title: `Omens:`, `Omens (d6)`, or a line above bullets."""
    top = run[0].text
    above_bullets = _BULLET.match(run[-1].text) and not _BULLET.match(top)
    above_words = top.isdecimal() and not run[-1].start
    if top.endswith(":") or _HEADING.match(top) or above_bullets or above_words:
        return True
    dice = dice_in_title(top)[0]
    with suppress(Mistake):
        if len(read_dice(dice).totals) == len(run) - 1:
            return True
    # If the dice do not fit the list, `1d4 rats` and `A drover with [d6] geese` are results.
    at_an_end = top.rstrip(")]").endswith(dice) or (top.startswith(dice) and dice[:1].isalpha())
    return bool(dice) and at_an_end and not any(dice_in_title(each.text)[0] for each in run[1:])
