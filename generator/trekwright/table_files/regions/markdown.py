"""The tables and lists in Markdown, as GitHub, Homebrewery, GM Binder and Obsidian write it."""

import html
import re
from dataclasses import replace
from itertools import groupby, pairwise

from ...base.markup import literal, plain
from ...base.problems import Place, Problems
from ...values.dice import DICE_IN_TEXT
from ..cells.grid_tables import has_grid, with_grids_as_pipes
from ..cells.html_tables import html_table, html_table_end
from ..cells.markdown_lines import visible_lines, without_comments
from ..clues.columns import counts_up, is_amount, is_index
from ..clues.dice_cells import dice_in_title, heads_rolls, is_roll
from ..links.dice_roller import with_rollers_marked
from ..pipe_table import RawRow, check_row_count, has_bar, is_rule_line, pipe_rows, split_cells
from .layouts import starts_with_its_roll, with_inner_table_as_text
from .region import Region, warn_left_out

# Lines that only lay out a page: breaks, rules, the Homebrewery's braces and Obsidian's anchors.
_LAYOUT = re.compile(
    r"\\(?:page|column)\w*|\{\{[^{}]*(?:\}\})?|\}\}|\^[\w-]+|:+|[-_*]{3,}|```\w*"
    r"|</?(?:div|details)[^<>]*>"
    r"|\{[^{}]*\}|`dice[^`]*`"
)
_ITEM = re.compile(
    r"(?:[-*+]|(\d{1,5})[.)]"
    r"|(?=\d+(?: ?[-–] ?\d+|\+)[.:)] |\d+: |\*\*\d+(?:[-–]\d+|\+)?[.:)]?\*\*))"
    r"(?:(?<=.)\s+|(?<=\d[.)])(?=[^\W\d_])|^)(.*)"
)
"""A bullet or a number and its text, or a whole line such as `1-3. Rain` or `**4** Fog`."""
_BARE_ROW = re.compile(r"\d{1,5}(?:[-–]\d{1,5})?\+?\s[^|]+")
_SHORT_LINE = re.compile(r"[^\W\d][^|*]{0,40}")
_NAVIGATION = re.compile(
    r"(?:[-*+]|\d+\.) +\[[^\[\]]*\]\(#[^()]*\)|#[\w/-]+(?: +#[\w/-]+)+|#(?:[a-z]|\w+/)[\w/-]*"
)
"""An entry in a table of contents, or a line of Obsidian's tags."""
_PROPERTY_HEADING = re.compile(r"(?i)#{2,6} +(?:category|source|author|tags?): ")
_HTML_TABLE = re.compile(r"(?i)(?:<(?:div|center|figure)[^<>]*> ?)*<table[ >]")
_NEARBY_LINES = 3
_FEW_LINES = 10
"""So many lines of text may only introduce the tables in a note."""

# Wiki links, links, the Homebrewery's spans, HTML and highlights, each with what stands for it.
_INLINE = (
    (r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1"),
    (r"!?\[([^\[\]]*)\]\([^()]*\)", r"\1"),
    (r"\{\{[^\s{}]+ ([^{}]*)\}\}", r"\1"),
    (r"(?i)<br ?/?>", " "),
    (r"(?i) (</(?:b|strong|i|em)>)", r"\1 "),
    (r"(?i)<(b|strong)>([^<>]+)</\1>", r"**\2**"),
    (r"(?i)<(i|em)>([^<>]+)</\1>", r"*\2*"),
    (r"(?i)</?(?:span|font|small|sup|sub|u|a|center|mark)\b[^<>]*>", ""),
    (r"(?i)^(?:<details[^<>]*> ?)?<(summary|h[1-6])[^<>]*>\**([^<>*]+)\**</\1>$", r"**\2**"),
    (r"==([^=\s][^=]*)==", r"\1"),
)


def _visible_words(text: str) -> str:
    """The words that a reader sees, with their emphasis."""
    if not re.search(r"[\[{<=`]", text):
        return text
    for pattern, words in _INLINE:
        text = re.sub(pattern, words, text)
    return re.sub(r"`([^`]+)`", lambda code: _code_as_text(code[1]), text)


def _code_as_text(code: str) -> str:
    """Code with its bars still escaped. Of Dice Roller's `dice: 1d6|avg`, only the dice."""
    code = re.sub(r"^dice: ?(.*?)(?:\\?\|.*)?$", r"\1", code)
    return r"\|".join(map(literal, code.split(r"\|")))


def _unescaped(text: str) -> str:
    """The text with entities such as `&amp;`, and escaped bars, as their characters."""
    if "&" in text:
        text = re.sub(r"&#?\w{1,10};", lambda entity: literal(html.unescape(entity[0])), text)
    if "\\" in text:
        text = re.sub(r"(\\\\)|\\(\|)", r"\1\2", text)
    return " ".join(text.split())


def looks_like_markdown(text: str) -> bool:
    """Whether most lines have a bar, or one is a rule such as `|--|--|`."""
    lines = [line for line in text.split("\n") if line.strip()]
    barred = [line for line in lines if "|" in line]
    ruled = any(is_rule_line(split_cells(line), 2) for line in barred)
    drawn = (bool(barred) and has_grid(lines)) or any(map(_HTML_TABLE.match, lines))
    return ruled or drawn or 2 * len(barred) > len(lines)


def markdown_regions(text: str, file: str, problems: Problems) -> list[Region]:
    """The pipe tables and the lists, each with the heading and the sentences above it."""
    shown = with_grids_as_pipes(visible_lines(text))
    shown = ["" if _NAVIGATION.fullmatch(line) else line for line in shown]
    shown = [with_rollers_marked(x) if has_bar(x) or _ITEM.match(x) else x for x in shown]
    lines = [_visible_words(without_comments(line)).strip() for line in shown]
    lines = ["" if _LAYOUT.fullmatch(line) else line for line in lines]
    lines = _without_subtitle(lines)
    indents = [len(line) - len(line.lstrip()) for line in text.expandtabs(4).split("\n")]
    has_tables = any(
        _starts_pipe_table(lines, at) or _HTML_TABLE.match(line) for at, line in enumerate(lines)
    )
    if has_tables or any(map(_ITEM.fullmatch, lines)):
        lines = _with_bare_blocks_as_lists(_with_bare_rows_as_items(lines), shown)
    has_spans = bool(re.search(r"(?m)^(?:\\page|\\column|\{\{)", text))
    regions: list[Region] = []
    lists: list[Region] = []
    prose = _Prose()
    at = 0
    while at < len(lines):
        if _HTML_TABLE.match(lines[at]):
            start, at = at, html_table_end(lines, at)
            caption, rows = html_table(lines[start:at], Place(file, start + 1))
            prose.add(caption and f"Table: {plain(caption)}")
            if table := _region_of(rows, problems):
                regions.append(prose.introduced(table))
        elif _starts_pipe_table(lines, at):
            if below := _below_caption(lines, at):
                prose.add(f"Table: {plain(_unescaped(split_cells(lines[at])[0]))}")
                at = below
            table, at = _pipe_table(lines, at, file, has_spans, problems)
            if table:
                regions.append(prose.introduced(table))
        elif _ITEM.fullmatch(lines[at]):
            items, at = _list(lines, indents, at, file)
            if len(items.rows) > 1:
                lists.append(prose.introduced_list(items, has_tables))
                regions.append(lists[-1])
            else:
                prose.add(items.rows[0].cells[-1])
        else:
            prose.add(_unescaped(lines[at]))
            at += 1
    for each in lists:
        each.among_prose = has_tables or 2 * prose.count > sum(len(x.rows) for x in lists)
    is_article = prose.count > max(_FEW_LINES, sum(len(each.rows) for each in regions) / 2)
    for each in regions:
        each.in_article = is_article and not (each.among_prose or _has_block_id(each, shown))
    return regions


def _without_subtitle(lines: list[str]) -> list[str]:
    """If a note has only its title and a heading such as `Category: Space`, the title counts."""
    headings = [at for at, line in enumerate(lines) if line.startswith("#")]
    if len(headings) != 2 or not _PROPERTY_HEADING.match(lines[headings[1]]):
        return lines
    return ["" if at == headings[1] else line for at, line in enumerate(lines)]


def _has_block_id(table: Region, lines: list[str]) -> bool:
    """Whether a line such as `^omens` follows it, by which Dice Roller can roll any table."""
    last = table.rows[-1].place.line
    return any(line.startswith("^") for line in lines[last : last + 2])


def _with_bare_rows_as_items(lines: list[str]) -> list[str]:
    """The lines, with a bullet before each in a run such as `1-2 Rain`, `3 Fog`, `4 Sun`."""
    marked = []
    for numbered, group in groupby(lines, lambda line: bool(_BARE_ROW.fullmatch(line))):
        run = [*group]
        are_rows = numbered and len(run) > 2 and counts_up([line.split()[0] for line in run])
        marked += [f"- {line}" for line in run] if are_rows else run
    return marked


def _with_bare_blocks_as_lists(lines: list[str], shown: list[str]) -> list[str]:
    """The lines, with bullets before a run of short ones that ends in a block id such as `^omens`.

    A short line that stands alone above the run becomes its heading.
    """
    marked = [*lines]
    groups = groupby(range(len(lines)), lambda at: bool(_SHORT_LINE.fullmatch(lines[at])))
    runs = [[*run] for short, run in groups if short]
    for above, run in pairwise([[], *runs]):
        if len(run) > 5 and "".join(shown[run[-1] + 1 : run[-1] + 2]).startswith("^"):
            for at in run:
                marked[at] = f"- {lines[at]}"
            if len(above) == 1 and not any(lines[above[0] + 1 : run[0]]):
                marked[above[0]] = f"**{lines[above[0]]}**"
    return marked


class _Prose:
    """The text around the tables, from which their titles and notes are taken."""

    def __init__(self) -> None:
        self.count = 0
        """How many lines of text the file has."""
        self._title = ""
        """The last heading, until a table takes it."""
        self._headings: dict[int, str] = {}
        """Those that the text is under, by their level."""
        self._lines: list[str] = []
        """Those since the last heading or table."""
        self._lists: list[Region] = []
        """Those that have the title, and left it for a table."""

    def add(self, line: str) -> None:
        if heading := re.fullmatch(r"(#{1,6})\s*(.+)|\*\*([^*]+)\*\*:?|Table: (.+)", line):
            self._start_section(
                heading[heading.lastindex or 0].rstrip("# "), len(heading[1] or "") or 7
            )
        elif re.fullmatch("=+", line) and self._lines:
            self._start_section(self._lines.pop(), 1)
        elif line:
            self._lines.append(line)
            self.count += 1

    def introduced(self, region: Region) -> Region:
        """The region with the title, and with a single line below that as its note."""
        region = self._described(region)
        for each in self._lists:
            each.title = each.title and f"{each.title} list"
        self._title, self._lines, self._lists = "", [], []
        return region

    def introduced_list(self, region: Region, has_tables: bool) -> Region:
        """A line such as `Rumours (d6)` is a list's title. Other lists leave theirs for a table."""
        if self._lines and dice_in_title(self._lines[-1])[0]:
            self._title = self._lines.pop()
        if not has_tables or dice_in_title(self._title)[0]:
            return self.introduced(region)
        region = self._described(region)
        self._lines += region.column(-1)
        self._lists.append(region)
        return region

    def _described(self, region: Region) -> Region:
        above = [heading for heading in self._headings.values() if heading != self._title]
        return replace(
            region,
            title=self._title,
            note=self._lines[0] if self._title and len(self._lines) == 1 else "",
            section=above[-1] if above else "",
            sentences=tuple(reversed(self._lines[-_NEARBY_LINES:])),
        )

    def _start_section(self, title: str, level: int) -> None:
        self._headings = {n: each for n, each in self._headings.items() if n < level}
        self._headings[level] = self._title = title
        self._lines, self._lists = [], []


def _is_rule(lines: list[str], at: int) -> bool:
    return at < len(lines) and "|" in lines[at] and is_rule_line(split_cells(lines[at]))


def _starts_pipe_table(lines: list[str], at: int) -> bool:
    """Whether a line is a header: it has a rule below it, or starts with a bar or dice."""
    if not has_bar(lines[at]):
        return False
    below = next((line for line in lines[at + 1 : at + 3] if line), "")
    first = split_cells(lines[at])[0]
    # A sentence may have dice and a bar in it too.
    only_dice = heads_rolls(first) and first.count(" ") < 3 and not below.startswith("|")
    return _is_rule([below], 0) or ((lines[at].startswith("|") or only_dice) and has_bar(below))


def _below_caption(lines: list[str], at: int) -> int:
    """The index of the header, if a table starts with one cell that spans its columns, or 0."""
    below = [
        n for n in range(at + 1, min(at + 6, len(lines))) if lines[n] and not _is_rule(lines, n)
    ]
    wider = len(below) > 1 and all(len(split_cells(lines[n])) > 1 for n in below[:2])
    return below[0] if wider and len(cells := split_cells(lines[at])) == 1 and cells[0] else 0


def _pipe_table_end(lines: list[str], start: int) -> int:
    """The index after a table's last line. A blank line alone does not end it."""
    rows = 0
    for at in range(start, len(lines)):
        if not lines[at]:
            continue
        if not has_bar(lines[at]):
            return at
        after_blank = rows > 1 and not lines[at - 1]
        if rows > 1 and not after_blank:
            continue
        cells = split_cells(lines[at])
        is_prose = lines[start].startswith("|") and not (lines[at][0] == "|" or is_roll(cells[0]))
        if after_blank and (is_prose or _is_rule(lines, at + 1) or heads_rolls(cells[0])):
            return at
        rows += not is_rule_line(cells, 1 if rows == 1 else 3)
    return len(lines)


def _pipe_table(
    lines: list[str], start: int, file: str, has_spans: bool, problems: Problems
) -> tuple[Region | None, int]:
    """The table that starts at a line, if it has rows, and the index of the line after it."""
    end = _pipe_table_end(lines, start)
    written = [(lines[at], Place(file, at + 1)) for at in range(start, end) if lines[at]]
    if len(written) == 2 and is_rule_line(split_cells(written[1][0])):
        written.pop()
    two_headers = len(written) > 3 and not _is_rule([written[1][0]], 0)
    two_headers = two_headers and _is_rule([written[2][0]], 0) and "||" in written[0][0]
    if two_headers:
        del written[2]
    if has_spans or two_headers:
        written = [(_with_spans_repeated(line), place) for line, place in written]
    rows: list[RawRow] = []
    for cells, place in pipe_rows(written):
        above = rows[-1].cells if rows else []
        # In the Homebrewery, ^ carries on the cell above.
        cells = [
            above[n] if c == "^" and n < len(above) else _unescaped(c) for n, c in enumerate(cells)
        ]
        rows.append(RawRow(cells, place))
        check_row_count(rows, headers=2)
    if two_headers and len(rows) > 2:
        upper, (lower, place) = rows[0].only(range(len(rows[1].cells))).cells, rows[1]
        joined = [
            own if own and lower.count(own) == 1 else f"{over} {own}".strip()
            for over, own in zip(upper, lower, strict=True)
        ]
        rows[:2] = [RawRow(joined, place)]
    return _region_of(rows, problems), end


def _with_spans_repeated(line: str) -> str:
    """In the Homebrewery, `| Rain ||` is one cell that is two columns wide."""
    cells = re.split(r"(?<!\\)\|", line)
    for at in range(2, len(cells) - 1):
        cells[at] = cells[at] or cells[at - 1]
    return "|".join(cells)


def _region_of(rows: list[RawRow], problems: Problems) -> Region | None:
    """A pipe table without its empty rows and columns. A first row such as `1 | Rain` is a result.

    Markdown demands a header, so people leave it empty, or put their first result in it.
    """
    width = len(rows[0].cells) if rows else 0
    if width == 2:
        rows = [*map(with_inner_table_as_text, rows)]
    for cells, place in rows:
        if any(cells[width:]):
            message = f"the header has {width} cells, and this row has {len(cells)}."
            problems.add(place, rf"{message} In text, write \|.")
    used = sorted({n for row in rows for n, cell in enumerate(row.cells[:width]) if cell})
    # In a form that is not filled in yet, the numbers are rolls that still lack their results.
    if used == [0] and width > 1 and is_index([row.cells[0] for row in rows if row.filled]):
        used = [0, 1]
    rows = [row.only(used) for row in rows]
    unheaded = bool(rows) and not rows[0].filled
    rows = [row for row in rows if row.filled]
    if len(rows) < 2:
        warn_left_out(rows, problems)
        return None
    top, *beside = rows[0].cells
    # `d6 Omens` is a header, and `Sickle (d6)` is a weapon.
    unmarked = unheaded and plain(top) == top and not heads_rolls(top.partition(" (")[0])
    above_words = unmarked and not is_roll(rows[1].cells[0])
    lists_dice = unheaded and all(DICE_IN_TEXT.fullmatch(plain(row.cells[0])) for row in rows)
    if is_roll(top) or lists_dice or all(map(starts_with_its_roll, rows[0].cells)):
        return Region(None, rows)
    if (unmarked and not beside) or (above_words and is_amount(beside[-1])):
        return Region(None, rows)
    return Region(rows[0], rows[1:], header_guessed=above_words)


def _list(lines: list[str], indents: list[int], start: int, file: str) -> tuple[Region, int]:
    """The list that starts at a line, and the index of the line after it.

    An item that is indented further is part of the one above. Items that are all numbered `1.` get
    no numbers, since Markdown does the counting for them.
    """
    texts: list[list[str]] = []
    places: list[Place] = []
    numbers: list[str] = []
    at = start
    while at < len(lines):
        item = _ITEM.fullmatch(lines[at])
        if item and indents[at] < indents[start] + 2:
            if texts and not lines[at - 1] and item[1] == "1" and numbers[-1] != "1":
                break
            numbers.append(item[1] or "")
            places.append(Place(file, at + 1))
            texts.append([item[2]])
        elif lines[at] and not item and (not lines[at - 1] or lines[at][0] in "#|"):
            break
        elif lines[at]:
            texts[-1].append(lines[at])
        at += 1
    counted = len(set(numbers)) > 1
    rows = [
        RawRow([_unescaped(" ".join([f"{number}." if number and counted else "", *text]))], place)
        for number, text, place in zip(numbers, texts, places, strict=True)
    ]
    check_row_count(rows)
    return Region(None, rows, is_markdown_list=True, numbered=all(numbers)), at
