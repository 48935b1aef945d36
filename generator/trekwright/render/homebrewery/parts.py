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


class Style(NamedTuple):
    em: float
    line: float
    gap: float
    indent: float = 0


TITLE = Style(34, 34, 8)
HEADING = Style(22, 22, 15)
SUBHEADING = Style(18, 16, 21)
PARAGRAPH = Style(13, 16.1, 0, indent=13)
ITEM = Style(13, 16.1, 0, indent=20)
INNER_ITEM = Style(13, 16.1, 0, indent=58)


class Line(NamedTuple):
    """A paragraph, a heading or an item of a list, as finished Markdown."""

    source: str
    style: Style = PARAGRAPH
    marker: str = ""


@dataclass(frozen=True, eq=False)
class Header:
    cells: tuple[str, ...]
    aligns: tuple[Align, ...]


class Row(NamedTuple):
    header: Header
    cells: tuple[str, ...]


Part = Line | Row


class Section(NamedTuple):
    """Parts under one heading, which is repeated if they are cut."""

    heading: Line
    continued: Line
    parts: list[Part]
    wide: bool
    name: str
    """What an error calls it."""
    place: Place


def _runs(parts: Sequence[Part]) -> Iterator[tuple[Header | Style, list[Part]]]:
    def kind(part: Part) -> Header | Style:
        if isinstance(part, Row):
            return part.header
        return ITEM if part.style == INNER_ITEM else part.style

    return ((key, list(run)) for key, run in groupby(parts, kind))


def _cells(header: Header, run: Sequence[Part]) -> list[tuple[str, ...]]:
    return [header.cells, *(part.cells for part in run if isinstance(part, Row))]


def markdown(parts: Sequence[Part]) -> str:
    written = []
    for kind, run in _runs(parts):
        if isinstance(kind, Header):
            written.append(pipe_table(_cells(kind, run), kind.aligns))
        else:
            lines = (part.marker + part.source for part in run if isinstance(part, Line))
            written.append(("\n" if kind == ITEM else "\n\n").join(lines))
    return "\n\n".join(written)


def height(parts: Sequence[Part], width: float) -> float:
    total = 0.0
    for kind, run in _runs(parts):
        if isinstance(kind, Header):
            total += _table_height(_cells(kind, run), width)
        for source, style, _ in (part for part in run if isinstance(part, Line)):
            total += style.gap + style.line * count_lines(source, (width - style.indent) / style.em)
        total += GAP if isinstance(kind, Header) or kind in (PARAGRAPH, ITEM) else 0
    return total


def _extents(rows: Sequence[Sequence[str]]) -> tuple[list[float], list[float]]:
    """How wide each column is with every line broken, and with none."""
    columns = [[word_widths(cell) for cell in set(cells)] for cells in zip(*rows, strict=True)]
    least = [_TABLE_EM * max(map(max, column)) for column in columns]
    return least, [_TABLE_EM * max(map(sum, column)) for column in columns]


def _table_height(rows: Sequence[Sequence[str]], width: float) -> float:
    """A browser shares out the spare width by how much more each column could use."""
    least, most = _extents(rows)
    share = max(0, width - sum(least)) / max(1, sum(most) - sum(least))
    ems = [(low + share * (high - low)) / _TABLE_EM for low, high in zip(least, most, strict=True)]
    return _TABLE_LINE * sum(max(map(count_lines, row, ems)) for row in rows)


def _comfortable(rows: Sequence[Sequence[str]]) -> list[float]:
    """Widths at which no word is cut and long texts are not squeezed."""
    return [max(low, min(high / 3, 120)) for low, high in zip(*_extents(rows), strict=True)]


def needs_both_columns(parts: Sequence[Part]) -> bool:
    tables = (_cells(kind, run) for kind, run in _runs(parts) if isinstance(kind, Header))
    return any(
        sum(_comfortable(rows)) > NARROW or sum(_extents(rows)[1]) > 1.3 * NARROW for rows in tables
    )


def too_wide(parts: Sequence[Part]) -> bool:
    tables = (_cells(kind, run) for kind, run in _runs(parts) if isinstance(kind, Header))
    return any(sum(_extents(rows)[0]) > WIDE for rows in tables)


def table_parts(table: PipeTable) -> Iterator[list[Part]]:
    """The rows, once for each run of columns that fits the page. Their names are repeated."""
    rows = [[inert(cell) for cell in row] for row in table.rows]
    widths, names = _comfortable(rows), range(table.name_columns)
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
        header = Header(head, tuple(aligns[at] for at in run))
        yield [Row(header, cells) for cells in body or [("",) * len(run)]]
