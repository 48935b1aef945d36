"""Sections on pages. Those tools hide what overflows, so every break is made here."""

from bisect import bisect_left
from collections.abc import Iterable

from ...base.problems import Mistake
from .parts import GAP, NARROW, SUBHEADING, WIDE, Line, Part, Section, height, markdown, too_wide

_PAGE = 900
"""Of 938 pixels inside the margins. The Homebrewery ends each page with a blank line."""
_MOST_PARTS = 60
_FEWEST_PARTS = 3
# The Homebrewery also reads \page and \column, but GM Binder's documents use only these.
_PAGE_BREAK, _COLUMN_BREAK = "\\pagebreak", "\\columnbreak"

_Chunk = list[Part]


def paged(sections: Iterable[Section]) -> str:
    pages = _Pages()
    for section in sections:
        pages.add(section)
    return pages.finished()


def _stacked(chunks: Iterable[_Chunk], width: float = NARROW) -> float:
    return sum(height(chunk, width) for chunk in chunks)


class _Pages:
    def __init__(self) -> None:
        self._written: list[str] = []
        self._top = 0.0
        """Where the columns that are being filled start."""
        self._columns: list[list[_Chunk]] = [[]]

    def finished(self) -> str:
        self._write_columns()
        return "\n\n".join(self._written) + "\n"

    def add(self, section: Section) -> None:
        width = WIDE if section.wide else NARROW
        if too_wide(section.parts):
            raise _misfit(section, "its row names leave no room beside them")
        if section.wide:
            self._level_columns()
        heading, done = section.heading, 0
        while True:
            parts = section.parts[done : done + _MOST_PARTS]
            room = _PAGE - self._top - _stacked(self._columns[-1])
            count = _fitting(heading, parts, width, room)
            fits = count == len(parts) and height([heading, *parts], width) <= room
            is_long = height([heading, *parts], width) > _PAGE
            if not fits and room < _PAGE and not (is_long and count >= _FEWEST_PARTS):
                self._advance()
                continue
            if not fits and not count:
                raise _misfit(section, "one of its rows or lines is taller than a page")
            if section.wide:
                self._write_wide([heading, *parts[:count]])
            else:
                self._columns[-1].append([heading, *parts[:count]])
            heading, done = section.continued, done + count
            if done == len(section.parts):
                return
            self._advance()

    def _advance(self) -> None:
        if len(self._columns) == 1 and self._columns[0]:
            self._columns.append([])
        else:
            self._write_columns()
            self._written.append(_PAGE_BREAK)
            self._top = 0

    def _level_columns(self) -> None:
        """Above a wide block, the browser would level them, and part headings from tables."""
        chunks = [chunk for column in self._columns for chunk in column]
        if len(chunks) == 1:
            self._columns = [[]]
            self._write_wide(chunks[0])
        elif chunks:
            cuts = ([chunks[:at], chunks[at:]] for at in range(1, len(chunks)))
            self._columns = min(cuts, key=lambda columns: max(map(_stacked, columns)))
            self._write_columns()

    def _write_columns(self) -> None:
        for at, column in enumerate(filter(None, self._columns)):
            self._written += [_COLUMN_BREAK] * at + [markdown(chunk) for chunk in column]
        self._top += max(map(_stacked, self._columns))
        self._columns = [[]]

    def _write_wide(self, chunk: _Chunk) -> None:
        self._written += ['<div class="wide">', markdown(chunk), "</div>"]
        self._top += height(chunk, WIDE) + GAP / 2


def _fitting(heading: Line, parts: list[Part], width: float, room: float) -> int:
    def overflows(count: int) -> bool:
        return height([heading, *parts[:count]], width) > room

    if not overflows(len(parts)):
        return len(parts)
    count = bisect_left(range(1, len(parts)), True, key=overflows)
    last = parts[count - 1]
    return count - (count > 1 and isinstance(last, Line) and last.style == SUBHEADING)


def _misfit(section: Section, reason: str) -> Mistake:
    return Mistake(
        f"{section.name} does not fit a Homebrewery page: {reason}. Shorten that text, or "
        "leave it off the sheet with `sheet` or `print: no`.",
        section.place,
    )
