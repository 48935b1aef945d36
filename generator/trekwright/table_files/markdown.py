"""The tables and lists in Markdown, as GitHub, Homebrewery, GM Binder and Obsidian write it."""

import html
import re

from ..base.markup import literal, plain
from ..base.problems import Place, Problems
from .blocks import leave_out
from .dice_cells import dice_in_title, heads_rolls, is_roll
from .model import Block, filled, picked
from .pipe_table import RawRow, check_row_count, is_rule_line, split_cells

_UNSEEN = re.compile(
    r"\A---\n(?=[\w-]+:).*?\n---$|<style\b.*?(?:</style>|\Z)|<!--.*?(?:-->|\Z)|^%%.*?(?:%%|\Z)"
    r"|^(```|~~~)(?!(?:markdown|md)?$)[^\n]*\n.*?(?:^\1|\Z)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_LAYOUT = re.compile(
    r"\\(?:page|column)\w*|\{\{[^{}]*(?:\}\})?|\}\}|\^[\w-]+|:+|[-_*]{3,}|```\w*|</?div[^<>]*>"
    r"|\{[^{}]*\}|`dice[^`]*`"
)
_ITEM = re.compile(r"(?:[-*+]|(\d{1,5})[.)])\s+(.*)")
_BAR = re.compile(r"(?<!\\)\|")
_INLINE = (
    (r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1"),
    (r"!?\[([^\[\]]*)\]\([^()]*\)", r"\1"),
    (r"\{\{[^\s{}]+ ([^{}]*)\}\}", r"\1"),
    (r"(?i)<br ?/?>", " "),
    (r"(?i)<(b|strong)>([^<>]+)</\1>", r"**\2**"),
    (r"(?i)<(i|em)>([^<>]+)</\1>", r"*\2*"),
    (r"==([^=\s][^=]*)==", r"\1"),
)


def _inline(text: str) -> str:
    """The words that a reader sees, with their emphasis."""
    for pattern, words in _INLINE:
        text = re.sub(pattern, words, text)
    return re.sub(r"`(?:dice: ?)?([^`]+)`", lambda code: literal(code[1]), text)


def _cell(text: str) -> str:
    text = re.sub(r"&#?\w{1,10};", lambda entity: literal(html.unescape(entity[0])), text)
    return " ".join(re.sub(r"(\\\\)|\\(\|)", r"\1\2", text).split())


def looks_like_markdown(text: str) -> bool:
    lines = [line for line in text.split("\n") if line.strip()]
    barred = [line for line in lines if "|" in line]
    return 2 * len(barred) > len(lines) or any(is_rule_line(split_cells(x), 2) for x in barred)


def markdown_blocks(text: str, file: str, problems: Problems) -> list[Block]:
    seen = _UNSEEN.sub(lambda unseen: "\n" * unseen[0].count("\n"), text)
    lines = [_inline(re.sub(r"^\s*(?:> ?)*(?:\[!\w+\][-+]? ?)?", "", x)) for x in seen.split("\n")]
    lines = ["" if _LAYOUT.fullmatch(line.strip()) else line.strip() for line in lines]
    has_grids = any(_starts_grid(lines, at) for at in range(len(lines)))
    blocks: list[Block] = []
    prose: list[RawRow] = []
    title, at, since = "", 0, 0
    while at < len(lines):
        line, place, block = lines[at], Place(file, at + 1), None
        if _starts_grid(lines, at):
            block, at = _grid(lines, at, file, problems)
        elif _ITEM.fullmatch(line):
            block, at = _list(lines, at, file)
            lead = prose[-1].cells[0] if len(prose) > since else ""
            # Beside real tables, a list is prose unless dice are named for it.
            if dice_in_title(lead)[0]:
                title = prose.pop().cells[0]
            elif len(block.rows) < 2 or (has_grids and not dice_in_title(title)[0]):
                prose += block.rows
                continue
        else:
            at += 1
            if heading := re.fullmatch(r"#{1,6}\s*(.+)|\*\*([^*]+)\*\*:?|Table: (.+)", line):
                title, since = _cell(heading[heading.lastindex or 0].rstrip("# ")), len(prose)
            elif re.fullmatch("=+", line) and prose:
                title, since = prose.pop().cells[0], len(prose)
            elif line:
                prose.append(RawRow([_cell(line)], place))
        if block:
            if len(prose) == since + 1 and title:
                block.note = prose.pop().cells[0]
            block.title, title, since = title, "", len(prose)
            blocks.append(block)
    if blocks:
        leave_out(prose, problems)
    return blocks


def _is_rule(lines: list[str], at: int) -> bool:
    return at < len(lines) and "|" in lines[at] and is_rule_line(split_cells(lines[at]))


def _starts_grid(lines: list[str], at: int) -> bool:
    if not _BAR.search(lines[at]):
        return False
    below = next((line for line in lines[at + 1 : at + 3] if line), "")
    framed = lines[at].startswith("|") or heads_rolls(split_cells(lines[at])[0])
    return _is_rule([below], 0) or (framed and bool(_BAR.search(below)))


def _grid(lines: list[str], at: int, file: str, problems: Problems) -> tuple[Block | None, int]:
    rows: list[RawRow] = []
    while at < len(lines) and (not lines[at] or _BAR.search(lines[at])):
        cells = split_cells(lines[at])
        parted = len(rows) > 1 and lines[at] and not lines[at - 1]
        if parted and (_is_rule(lines, at + 1) or any(map(heads_rolls, cells[:1]))):
            break
        if lines[at] and not is_rule_line(cells, 1 if len(rows) == 1 else 3):
            rows.append(RawRow([*map(_cell, cells)], Place(file, at + 1)))
            check_row_count(rows, headers=2)
        at += 1
    width = len(rows[0].cells) if rows else 0
    for cells, place in rows:
        if any(cells[width:]):
            message = f"the header has {width} cells, and this row has {len(cells)}."
            problems.add(place, rf"{message} In text, write \|.")
    used = sorted({n for row in rows for n, cell in enumerate(row.cells[:width]) if cell})
    rows = [picked(row, used) for row in rows]
    unheaded = bool(rows) and not filled(rows[0])
    rows = [row for row in rows if filled(row)]
    if len(rows) < 2:
        leave_out(rows, problems)
        return None, at
    top = rows[0].cells[0]
    if is_roll(top) or (unheaded and plain(top) == top and not heads_rolls(top) and len(used) < 2):
        return Block(None, rows), at
    return Block(rows[0], rows[1:]), at


def _list(lines: list[str], at: int, file: str) -> tuple[Block, int]:
    rows: list[RawRow] = []
    numbers: list[str] = []
    while at < len(lines):
        if item := _ITEM.fullmatch(lines[at]):
            if rows and not lines[at - 1] and item[1] == "1" and numbers[-1] != "1":
                break
            numbers.append(item[1] or "")
            rows.append(RawRow([_cell(item[2])], Place(file, at + 1)))
            check_row_count(rows)
        elif lines[at] and (not lines[at - 1] or lines[at][0] in "#|"):
            break
        elif lines[at]:
            rows[-1].cells[0] += f" {_cell(lines[at])}"
        at += 1
    if all(numbers) and len(set(numbers)) > 1:
        rows = [RawRow([n, *row.cells], row.place) for n, row in zip(numbers, rows, strict=True)]
    elif all(parts := [re.fullmatch(r"(\S+?)[.:)] (.+)", row.cells[0]) for row in rows]):
        pairs = [[*part.groups()] for part in parts if part and is_roll(part[1])]
        if len(pairs) == len(rows):
            rows = [RawRow(pair, row.place) for pair, row in zip(pairs, rows, strict=True)]
    return Block(None, rows), at
