"""Passages on pages. The Homebrewery and GM Binder hide overflow, so every break is made here."""

from bisect import bisect_left
from collections.abc import Iterable

from ...base.problems import Mistake
from .elements import (
    GAP,
    NARROW,
    SUBHEADING,
    WIDE,
    Element,
    Paragraph,
    Passage,
    height,
    markdown,
    too_wide,
)

_PAGE = 900
"""Of 938 pixels inside the margins. The Homebrewery ends each page with a blank line."""
_MOST_PARTS = 60
_FEWEST_PARTS = 3
# The Homebrewery also reads \page and \column, but GM Binder's documents use only these.
_PAGE_BREAK, _COLUMN_BREAK = "\\pagebreak", "\\columnbreak"

_Chunk = list[Element]


def paged(passages: Iterable[Passage]) -> str:
    pages = _Pages()
    for passage in passages:
        pages.add(passage)
    return pages.finished()


def _stacked_height(chunks: Iterable[_Chunk], width: float = NARROW) -> float:
    return sum(height(chunk, width) for chunk in chunks)


class _Pages:
    """Fills two columns to a page. A wide passage goes across both."""

    def __init__(self) -> None:
        self._written: list[str] = []
        self._top = 0.0
        """Where the columns that are being filled start."""
        self._columns: list[list[_Chunk]] = [[]]

    def finished(self) -> str:
        self._write_columns()
        return "\n\n".join(self._written) + "\n"

    def add(self, passage: Passage) -> None:
        """Adds a passage whole, here or in the next column. Only one taller than a page is cut."""
        width = WIDE if passage.wide else NARROW
        if too_wide(passage.elements):
            raise _too_large(passage, "its row names leave no room beside them")
        if passage.wide:
            self._level_columns()
        heading, done = passage.heading, 0
        while True:
            elements = passage.elements[done : done + _MOST_PARTS]
            room = _PAGE - self._top - _stacked_height(self._columns[-1])
            count = _count_that_fits(heading, elements, width, room)
            fits = count == len(elements) and height([heading, *elements], width) <= room
            is_long = height([heading, *elements], width) > _PAGE
            if not fits and room < _PAGE and not (is_long and count >= _FEWEST_PARTS):
                self._next_column()
                continue
            if not fits and not count:
                raise _too_large(passage, "one of its rows or lines is taller than a page")
            if passage.wide:
                self._write_wide([heading, *elements[:count]])
            else:
                self._columns[-1].append([heading, *elements[:count]])
            heading, done = passage.continued, done + count
            if done == len(passage.elements):
                return
            self._next_column()

    def _next_column(self) -> None:
        if len(self._columns) == 1 and self._columns[0]:
            self._columns.append([])
        else:
            self._write_columns()
            self._written.append(_PAGE_BREAK)
            self._top = 0

    def _level_columns(self) -> None:
        """Ends the columns at even heights. A browser would part headings from tables to do so."""
        chunks = [chunk for column in self._columns for chunk in column]
        if len(chunks) == 1:
            self._columns = [[]]
            self._write_wide(chunks[0])
        elif chunks:
            cuts = ([chunks[:at], chunks[at:]] for at in range(1, len(chunks)))
            self._columns = min(cuts, key=lambda columns: max(map(_stacked_height, columns)))
            self._write_columns()

    def _write_columns(self) -> None:
        for at, column in enumerate(filter(None, self._columns)):
            self._written += [_COLUMN_BREAK] * at + [markdown(chunk) for chunk in column]
        self._top += max(map(_stacked_height, self._columns))
        self._columns = [[]]

    def _write_wide(self, chunk: _Chunk) -> None:
        self._written += ['<div class="wide">', markdown(chunk), "</div>"]
        self._top += height(chunk, WIDE) + GAP / 2


def _count_that_fits(heading: Paragraph, elements: list[Element], width: float, room: float) -> int:
    """How many elements fit under the heading. A subheading is not left last."""

    def overflows(count: int) -> bool:
        return height([heading, *elements[:count]], width) > room

    if not overflows(len(elements)):
        return len(elements)
    count = bisect_left(range(1, len(elements)), True, key=overflows)
    last = elements[count - 1]
    return count - (count > 1 and isinstance(last, Paragraph) and last.style == SUBHEADING)


def _too_large(passage: Passage, reason: str) -> Mistake:
    return Mistake(
        f"{passage.name} does not fit a Homebrewery page: {reason}. Shorten that text, or "
        "leave it off the sheet with `sheet` or `print: no`.",
        passage.place,
    )
