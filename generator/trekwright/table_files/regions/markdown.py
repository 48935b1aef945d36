"""The tables and lists in Markdown, as GitHub, Homebrewery, GM Binder and Obsidian write it."""

import html
import re

from ...base.markup import literal, plain
from ...base.problems import Place, Problems
from ..cells.markdown_lines import visible_lines, without_comments
from ..clues.dice_cells import dice_in_title, heads_rolls, is_roll
from ..pipe_table import RawRow, check_row_count, has_bar, is_rule_line, pipe_rows, split_cells
from .region import Region, warn_left_out

# Lines that only lay out a page: breaks, rules, the Homebrewery's braces and Obsidian's anchors.
_LAYOUT = re.compile(
    r"\\(?:page|column)\w*|\{\{[^{}]*(?:\}\})?|\}\}|\^[\w-]+|:+|[-_*]{3,}|```\w*|</?div[^<>]*>"
    r"|\{[^{}]*\}|`dice[^`]*`"
)
_ITEM = re.compile(r"(?:[-*+]|(\d{1,5})[.)])\s+(.*)")

# Wiki links, links, the Homebrewery's spans, HTML and highlights, each with what stands for it.
_INLINE = (
    (r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1"),
    (r"!?\[([^\[\]]*)\]\([^()]*\)", r"\1"),
    (r"\{\{[^\s{}]+ ([^{}]*)\}\}", r"\1"),
    (r"(?i)<br ?/?>", " "),
    (r"(?i)<(b|strong)>([^<>]+)</\1>", r"**\2**"),
    (r"(?i)<(i|em)>([^<>]+)</\1>", r"*\2*"),
    (r"==([^=\s][^=]*)==", r"\1"),
)


def _visible_words(text: str) -> str:
    """The words that a reader sees, with their emphasis."""
    for pattern, words in _INLINE:
        text = re.sub(pattern, words, text)
    return re.sub(r"`(?:dice: ?)?([^`]+)`", lambda code: literal(code[1]), text)


def _unescaped(text: str) -> str:
    """The text with entities such as `&amp;`, and escaped bars, as their characters."""
    text = re.sub(r"&#?\w{1,10};", lambda entity: literal(html.unescape(entity[0])), text)
    return " ".join(re.sub(r"(\\\\)|\\(\|)", r"\1\2", text).split())


def looks_like_markdown(text: str) -> bool:
    """Whether most lines have a bar, or one is a rule such as `|--|--|`."""
    lines = [line for line in text.split("\n") if line.strip()]
    barred = [line for line in lines if "|" in line]
    return 2 * len(barred) > len(lines) or any(is_rule_line(split_cells(x), 2) for x in barred)


def markdown_regions(text: str, file: str, problems: Problems) -> list[Region]:
    """The pipe tables, and the lists that are tables, each titled by the heading above it."""
    lines = [_visible_words(without_comments(line)).strip() for line in visible_lines(text)]
    lines = ["" if _LAYOUT.fullmatch(line) else line for line in lines]
    has_pipe_tables = any(_starts_pipe_table(lines, at) for at in range(len(lines)))
    regions: list[Region] = []
    prose = _Prose()
    at = 0
    while at < len(lines):
        region = None
        if _starts_pipe_table(lines, at):
            region, at = _pipe_table(lines, at, file, problems)
        elif _ITEM.fullmatch(lines[at]):
            region, at = _list(lines, at, file)
            if prose.ends_in_dice():
                prose.make_last_line_the_title()
            # Beside real tables, a list is prose unless dice are named for it.
            elif len(region.rows) < 2 or (has_pipe_tables and not dice_in_title(prose.title)[0]):
                prose.lines += region.rows
                continue
        else:
            prose.add(lines[at], Place(file, at + 1))
            at += 1
        if region:
            prose.give_title_and_note(region)
            regions.append(region)
    if regions:
        warn_left_out(prose.lines, problems)
    return regions


class _Prose:
    """The text around the tables, from which their titles and notes are taken."""

    def __init__(self) -> None:
        self.lines: list[RawRow] = []
        self.title = ""
        """The last heading, until a table takes it."""
        self._section_start = 0
        """How many of the lines came before the last heading or table."""

    def add(self, line: str, place: Place) -> None:
        if heading := re.fullmatch(r"#{1,6}\s*(.+)|\*\*([^*]+)\*\*:?|Table: (.+)", line):
            self._start_section(_unescaped(heading[heading.lastindex or 0].rstrip("# ")))
        elif re.fullmatch("=+", line) and self.lines:
            self._start_section(self.lines.pop().cells[0])
        elif line:
            self.lines.append(RawRow([_unescaped(line)], place))

    def ends_in_dice(self) -> bool:
        """Whether the section's last line is one such as `Rumours (d6)`."""
        in_section = len(self.lines) > self._section_start
        return in_section and bool(dice_in_title(self.lines[-1].cells[0])[0])

    def make_last_line_the_title(self) -> None:
        self.title = self.lines.pop().cells[0]

    def give_title_and_note(self, region: Region) -> None:
        """A single line between a heading and its table is the table's note."""
        if len(self.lines) == self._section_start + 1 and self.title:
            region.note = self.lines.pop().cells[0]
        region.title = self.title
        self._start_section("")

    def _start_section(self, title: str) -> None:
        self.title, self._section_start = title, len(self.lines)


def _is_rule(lines: list[str], at: int) -> bool:
    return at < len(lines) and "|" in lines[at] and is_rule_line(split_cells(lines[at]))


def _starts_pipe_table(lines: list[str], at: int) -> bool:
    """Whether a line is a header: it has a rule below it, or starts with a bar or dice."""
    if not has_bar(lines[at]):
        return False
    below = next((line for line in lines[at + 1 : at + 3] if line), "")
    framed = lines[at].startswith("|") or heads_rolls(split_cells(lines[at])[0])
    return _is_rule([below], 0) or (framed and has_bar(below))


def _pipe_table_end(lines: list[str], start: int) -> int:
    """The index after a table's last line. Past a blank line, only a new header ends it."""
    rows = 0
    for at in range(start, len(lines)):
        if not lines[at]:
            continue
        if not has_bar(lines[at]):
            return at
        cells = split_cells(lines[at])
        after_blank = rows > 1 and not lines[at - 1]
        if after_blank and (_is_rule(lines, at + 1) or any(map(heads_rolls, cells[:1]))):
            return at
        rows += not is_rule_line(cells, 1 if rows == 1 else 3)
    return len(lines)


def _pipe_table(
    lines: list[str], start: int, file: str, problems: Problems
) -> tuple[Region | None, int]:
    """The table that starts at a line, if it has rows, and the index of the line after it."""
    end = _pipe_table_end(lines, start)
    written = [(lines[at], Place(file, at + 1)) for at in range(start, end) if lines[at]]
    if len(written) == 2 and is_rule_line(split_cells(written[1][0])):
        written.pop()
    rows: list[RawRow] = []
    for cells, place in pipe_rows(written):
        rows.append(RawRow([*map(_unescaped, cells)], place))
        check_row_count(rows, headers=2)
    return _region_of(rows, problems), end


def _region_of(rows: list[RawRow], problems: Problems) -> Region | None:
    """A pipe table without its empty rows and columns. A first row such as `1 | Rain` is a result.

    Markdown demands a header, so people leave it empty, or put their first result in it.
    """
    width = len(rows[0].cells) if rows else 0
    for cells, place in rows:
        if any(cells[width:]):
            message = f"the header has {width} cells, and this row has {len(cells)}."
            problems.add(place, rf"{message} In text, write \|.")
    used = sorted({n for row in rows for n, cell in enumerate(row.cells[:width]) if cell})
    rows = [row.only(used) for row in rows]
    unheaded = bool(rows) and not rows[0].filled
    rows = [row for row in rows if row.filled]
    if len(rows) < 2:
        warn_left_out(rows, problems)
        return None
    top = rows[0].cells[0]
    if is_roll(top) or (unheaded and plain(top) == top and not heads_rolls(top) and len(used) < 2):
        return Region(None, rows)
    return Region(rows[0], rows[1:])


def _list(lines: list[str], at: int, file: str) -> tuple[Region, int]:
    """The list that starts at a line, and the index of the line after it."""
    rows: list[RawRow] = []
    numbers: list[str] = []
    while at < len(lines):
        if item := _ITEM.fullmatch(lines[at]):
            if rows and not lines[at - 1] and item[1] == "1" and numbers[-1] != "1":
                break
            numbers.append(item[1] or "")
            rows.append(RawRow([_unescaped(item[2])], Place(file, at + 1)))
            check_row_count(rows)
        elif lines[at] and (not lines[at - 1] or lines[at][0] in "#|"):
            break
        elif lines[at]:
            rows[-1].cells[0] += f" {_unescaped(lines[at])}"
        at += 1
    return Region(None, _with_rolls(rows, numbers)), at


def _with_rolls(items: list[RawRow], numbers: list[str]) -> list[RawRow]:
    """A list's items with a dice column, if they are numbered or all start like `1-3: Rain`.

    Items that are all numbered `1.` are not, since Markdown does the counting for them.
    """
    if all(numbers) and len(set(numbers)) > 1:
        return [RawRow([n, *row.cells], row.place) for n, row in zip(numbers, items, strict=True)]
    rolled = [
        RawRow([*parts.groups()], place)
        for (text,), place in items
        if (parts := re.fullmatch(r"(\S+?)[.:)] (.+)", text)) and is_roll(parts[1])
    ]
    return rolled if len(rolled) == len(items) else items
