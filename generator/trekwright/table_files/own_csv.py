"""A roll table as our `csv` format writes it. Nothing in such a file is inferred."""

import re
from itertools import takewhile

from ..base.markup import as_words, literal
from ..base.problems import Mistake, Place, quoted
from ..base.spreadsheet_text import TABLE_KEY, unguarded
from .cells.delimited import beyond_header, delimited_rows
from .links.marks import Reference, marked
from .meaning.inferred_table import InferredTable
from .pipe_table import RawRow, RawTable

_START = re.compile(rf'^[ \t,;"]*{TABLE_KEY}:', re.IGNORECASE | re.MULTILINE)
_SETTING = re.compile(
    rf"({TABLE_KEY}|title|note|across|remembers|column dice|modifier|links|repeats): ?(.*)", re.I
)
_HEADER = re.compile(r'(?m)^[,;\t]*(?:"[^":\n]+"|[^":,;\t\n]+)([,;\t])')
_ESCAPE_OR_LINK = re.compile(r"\\([\\\[])|\[([^\[\]]+)\]|.[^\\\[]*")


def is_own_csv(text: str) -> bool:
    return bool(_START.search(text[:1000]))


def read_own_csv(text: str, file: str) -> InferredTable:
    """Lines such as `title: Weather`, and then the table as a ruleset has it."""
    # Whatever someone has put above it is no part of the table.
    start = found.start() if (found := _START.search(text)) else 0
    text = "\n" * text.count("\n", 0, start) + text[start:]
    # A spreadsheet may have saved it again with another separator, which follows the dice.
    separator = found[1] if (found := _HEADER.search(text)) else ","
    rows = [row for row in delimited_rows(text, separator, file) if row.filled]
    margin = min(next(at for at, cell in enumerate(row.cells) if cell) for row in rows)
    rows = [RawRow(cells[margin:], place) for cells, place in rows]
    lines = (_SETTING.fullmatch(f"{separator} ".join(filter(None, row.cells))) for row in rows)
    settings = [(line[1].lower(), line[2]) for line in takewhile(bool, lines) if line]
    keys = dict(settings)
    if len(rows) == len(settings):
        raise Mistake("this table has no header and no rows.", rows[-1].place)
    header, *body = rows[len(settings) :]
    name, across = keys.get(TABLE_KEY, ""), keys.get("across", "")
    for each in (name, across or name):
        if not re.fullmatch(r"[^\W\d]\w*", each):
            message = f"{quoted(each)} cannot be an id. Use letters, digits and _."
            raise Mistake(message, Place(file, 1))
    width = max(2, *(at + 1 for at, cell in enumerate(header.cells) if cell))
    width = max([width, *(min(len(header.cells), _used(row)) for row in body)])
    for row in body:
        if _used(row) > width:
            raise beyond_header(row.cells[_used(row) - 1], row.place, header.place, separator)
    links = keys.get("links", "").lower() == "yes"
    return InferredTable(
        name,
        literal(keys.get("title") or as_words(name)),
        RawTable(_row(header, width, False), [_row(row, width, links) for row in body]),
        literal(keys.get("note", "")),
        across=across,
        remembers=keys.get("remembers", "").lower() == "yes",
        has_column_dice=keys.get("column dice", "").lower() == "yes",
        repeats=keys.get("repeats", "").lower() != "no",
        modifier=keys.get("modifier", ""),
        links_are_marked=True,
    )


def _used(row: RawRow) -> int:
    return max(at + 1 for at, cell in enumerate(row.cells) if cell)


def _row(row: RawRow, width: int, links: bool) -> RawRow:
    cells = map(unguarded, row.only(range(width)).cells)
    return RawRow(
        [_ESCAPE_OR_LINK.sub(_piece, x) if links else literal(x) for x in cells], row.place
    )


def _piece(found: re.Match[str]) -> str:
    if found[2]:
        return marked(literal(found[0]), Reference(found[2]))
    return literal(found[1] or found[0])
