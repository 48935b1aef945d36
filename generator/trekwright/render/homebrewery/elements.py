"""What goes on a page, with its height in CSS pixels in the Homebrewery's default theme."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from ...base.problems import Place
from ..markdown.tables import PipeTable
from ..markdown.text import Align, pipe_table
from .text import count_lines, inert, word_widths

WIDE, NARROW = 672, 319
"""A letter page inside its margins, and one of its two columns."""
GAP = 13
_TABLE_EM, _TABLE_LINE = 11.3, 16
"""The tables' font is 12 pixels, and narrower than the one that `word_widths` goes by."""


class ParagraphStyle(NamedTuple):
    em: float
    line: float
    gap: float
    indent: float = 0


TITLE = ParagraphStyle(34, 34, 8)
HEADING = ParagraphStyle(22, 22, 15)
SUBHEADING = ParagraphStyle(18, 16, 21)
PARAGRAPH = ParagraphStyle(13, 16.1, 0, indent=13)
ITEM = ParagraphStyle(13, 16.1, 0, indent=20)
INNER_ITEM = ParagraphStyle(13, 16.1, 0, indent=58)


class Paragraph(NamedTuple):
    """A paragraph, a heading or an item of a list, as finished Markdown."""

    source: str
    style: ParagraphStyle = PARAGRAPH
    marker: str = ""


@dataclass(frozen=True, eq=False)
class TableHeader:
    cells: tuple[str, ...]
    aligns: tuple[Align, ...]


class TableRow(NamedTuple):
    header: TableHeader
    cells: tuple[str, ...]


Element = Paragraph | TableRow


class Passage(NamedTuple):
    """Elements under one heading, which is repeated if they are cut."""

    heading: Paragraph
    continued: Paragraph
    elements: list[Element]
    wide: bool
    name: str
    """What an error calls it."""
    place: Place


def _runs(
    elements: Sequence[Element],
) -> Iterator[tuple[TableHeader | ParagraphStyle, list[Element]]]:
    def kind(element: Element) -> TableHeader | ParagraphStyle:
        if isinstance(element, TableRow):
            return element.header
        return ITEM if element.style == INNER_ITEM else element.style

    return ((key, list(run)) for key, run in groupby(elements, kind))


def _cells(header: TableHeader, run: Sequence[Element]) -> list[tuple[str, ...]]:
    return [header.cells, *(element.cells for element in run if isinstance(element, TableRow))]


def markdown(elements: Sequence[Element]) -> str:
    written = []
    for kind, run in _runs(elements):
        if isinstance(kind, TableHeader):
            written.append(pipe_table(_cells(kind, run), kind.aligns))
        else:
            lines = (
                element.marker + element.source for element in run if isinstance(element, Paragraph)
            )
            written.append(("\n" if kind == ITEM else "\n\n").join(lines))
    return "\n\n".join(written)


def height(elements: Sequence[Element], width: float) -> float:
    total = 0.0
    for kind, run in _runs(elements):
        if isinstance(kind, TableHeader):
            total += _table_height(_cells(kind, run), width)
        for source, style, _ in (element for element in run if isinstance(element, Paragraph)):
            total += style.gap + style.line * count_lines(source, (width - style.indent) / style.em)
        total += GAP if isinstance(kind, TableHeader) or kind in (PARAGRAPH, ITEM) else 0
    return total


def _least_and_most_widths(rows: Sequence[Sequence[str]]) -> tuple[list[float], list[float]]:
    """How wide each column is with every line broken, and with none."""
    columns = [[word_widths(cell) for cell in set(cells)] for cells in zip(*rows, strict=True)]
    least = [_TABLE_EM * max(map(max, column)) for column in columns]
    return least, [_TABLE_EM * max(map(sum, column)) for column in columns]


def _table_height(rows: Sequence[Sequence[str]], width: float) -> float:
    """Its height in a browser, which gives spare width to the columns that could use most."""
    least, most = _least_and_most_widths(rows)
    share = max(0, width - sum(least)) / max(1, sum(most) - sum(least))
    ems = [(low + share * (high - low)) / _TABLE_EM for low, high in zip(least, most, strict=True)]
    return _TABLE_LINE * sum(max(map(count_lines, row, ems)) for row in rows)


def _comfortable_widths(rows: Sequence[Sequence[str]]) -> list[float]:
    """Widths at which no word is cut and long texts are not squeezed."""
    return [
        max(low, min(high / 3, 120))
        for low, high in zip(*_least_and_most_widths(rows), strict=True)
    ]


def needs_both_columns(elements: Sequence[Element]) -> bool:
    """Whether a table would be squeezed in one column, or is 30% wider than one unwrapped."""
    tables = (_cells(kind, run) for kind, run in _runs(elements) if isinstance(kind, TableHeader))
    return any(
        sum(_comfortable_widths(rows)) > NARROW
        or sum(_least_and_most_widths(rows)[1]) > 1.3 * NARROW
        for rows in tables
    )


def too_wide(elements: Sequence[Element]) -> bool:
    """Whether a table is wider than the page even with every line broken."""
    tables = (_cells(kind, run) for kind, run in _runs(elements) if isinstance(kind, TableHeader))
    return any(sum(_least_and_most_widths(rows)[0]) > WIDE for rows in tables)


def table_elements(table: PipeTable) -> Iterator[list[Element]]:
    """The rows, once for each run of columns that fits the page. Their names are repeated."""
    rows = [[inert(cell) for cell in row] for row in table.rows]
    widths, names = _comfortable_widths(rows), range(table.name_columns)
    runs, used = [list(names)], sum(widths[: len(names)])
    for at in range(len(names), len(widths)):
        if used + widths[at] > WIDE and len(runs[-1]) > len(names):
            runs.append(list(names))
            used = sum(widths[: len(names)])
        runs[-1].append(at)
        used += widths[at]
    # Cells have no padding, so a figure set right would touch the next column's words.
    aligns: list[Align] = ["left" if align == "left" else "center" for align in table.aligns]
    for run in runs:
        head, *body = (tuple(row[at] for at in run) for row in rows)
        header = TableHeader(head, tuple(aligns[at] for at in run))
        yield [TableRow(header, cells) for cells in body or [("",) * len(run)]]
