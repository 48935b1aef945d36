"""The rows of a `<table>` that is written in a Markdown note."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path

from ...base.problems import Place
from ..pipe_table import RawRow, check_row_count
from .workbook_size import check_area

_WIDEST_SPAN = 100


@dataclass
class _Cell:
    along: int
    down: int
    words: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join("".join(self.words).split())


class _TableParser(HTMLParser):
    """Closing tags may be missing, as HTML allows. A table inside a cell is that cell's words."""

    def __init__(self) -> None:
        super().__init__()
        self.caption = _Cell(1, 1)
        self.rows: list[tuple[int, list[_Cell]]] = []
        """Each with its line, counted from 1."""
        self._cell: _Cell | None = None
        self._depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._depth += tag == "table"
        if self._depth > 1 or tag in ("p", "li", "div"):
            self.handle_data(" ")
        elif tag == "caption":
            self._cell = self.caption
        elif tag == "tr":
            self.rows.append((self.getpos()[0], []))
        elif tag in ("td", "th"):
            self.rows = self.rows or [(self.getpos()[0], [])]
            spans = dict(attrs)
            self._cell = _Cell(_span(spans.get("colspan")), _span(spans.get("rowspan")))
            self.rows[-1][1].append(self._cell)

    def handle_endtag(self, tag: str) -> None:
        self._depth -= tag == "table"
        if self._depth < 1:
            self._cell = None

    def handle_data(self, data: str) -> None:
        if self._cell:
            self._cell.words.append(data)


def _span(written: str | None) -> int:
    digits = (written or "").strip()[:4]
    return min(max(int(digits), 1), _WIDEST_SPAN) if digits.isdecimal() else 1


def html_table_end(lines: list[str], start: int) -> int:
    """The index after the line that closes the table which opens at `start`."""
    depth = 0
    for at in range(start, len(lines)):
        depth += lines[at].lower().count("<table") - lines[at].lower().count("</table")
        if depth < 1:
            return at + 1
    return len(lines)


def html_table(lines: list[str], place: Place) -> tuple[str, list[RawRow]]:
    """A table's caption, and its rows, all of one width. A cell is repeated wherever it spans.

    A first row whose one cell spans several columns is the caption.
    """
    parser = _TableParser()
    # The parser gives up on the marked sections that Word pastes.
    parser.feed("\n".join(lines).replace("<![", "<!"))
    parser.close()
    caption, written = parser.caption, [(line, cells) for line, cells in parser.rows if cells]
    if written and len(top := written[0][1]) == 1 and top[0].along > 1:
        caption, written = top[0], written[1:]
    spanned = sum(cell.along * cell.down for _, cells in written for cell in cells)
    check_area(spanned, 1, Path(place.file))
    grid: list[dict[int, str]] = [{} for _ in written]
    for number, (_, cells) in enumerate(written):
        at = 0
        for cell in cells:
            while at in grid[number]:
                at += 1
            covered = dict.fromkeys(range(at, at + cell.along), cell.text)
            for row in grid[number : number + cell.down]:
                row.update(covered)
    width = max((max(row) + 1 for row in grid), default=0)
    check_area(len(grid), width, Path(place.file))
    rows = [
        RawRow([row.get(at, "") for at in range(width)], Place(place.file, place.line + line - 1))
        for (line, _), row in zip(written, grid, strict=True)
    ]
    check_row_count(rows, headers=1)
    return caption.text, rows
