"""What all shapes share: a heading above, a line of notes beneath, and slices."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ....base.markup import literal
from ....document.document import Document, Table, Titled
from ....document.rulings import Rulings
from ...drawing import Palette
from ..typesetting import DISPLAY, LEADING, SERIF, USUAL_SIZE, FontSizes, MeasuredText
from ..views import BodyView, MarkerView

TITLE, LARGE_TITLE, GUTTER = 1.5, 2.35, 1.9
"""In ems."""
BLOCK_CELLS = 40
"""A heading with a note or a drawing takes about as long to print as so many cells."""


@dataclass(frozen=True)
class Frame:
    """The room on a page, in points, and how its blocks are set."""

    document: Document
    width: float
    height: float
    font: FontSizes
    palette: Palette
    alone: bool = False
    """The page holds one block, whose title is then the page's."""
    on_screen: bool = False
    usual_size: float = USUAL_SIZE
    """The theme's size of text, from which `font` grows where there is room."""
    opening: float = 0
    """How much less room the first page has, for its title."""
    joins_siblings: bool = True

    @property
    def gap_across(self) -> float:
        return self.font.size * GUTTER

    @property
    def gap_down(self) -> float:
        return self.font.size * 1.2


class Part(NamedTuple):
    """A run of a shape's slices at a width."""

    slices: range
    width: float


def marks_of(rulings: Rulings) -> str:
    """The marks of footnotes as they follow a text, such as `a b`."""
    return literal("\u2009".join(ruling.mark for ruling in rulings))


class Shape(ABC):
    """A block as measured for a page: it knows its height at any width, and what to draw.

    It may be cut between its slices, to go on in another column or on another page. `copies` holds
    the block, or the swap-in copies of a grid, which share one shape so that they line up.
    """

    slice_count = 1
    continued = False
    """An earlier shape began this block."""

    def __init__(self, copies: Sequence[Titled], frame: Frame) -> None:
        self.copies = copies
        self.block = copies[0]
        self.frame = frame
        self.font = frame.font
        self.title_size = self.font.size * (LARGE_TITLE if frame.alone else TITLE)
        self.legend = self.font.measure(self.block.note, self.font.small)

    @property
    @abstractmethod
    def template(self) -> str:
        """The file in templates/print that draws its body."""

    @property
    @abstractmethod
    def narrowest(self) -> float: ...

    @property
    @abstractmethod
    def widest(self) -> float:
        """The width past which it only gains empty space."""

    @property
    def best_width(self) -> float:
        return self.widest

    @property
    def lowest_from(self) -> float:
        """The width past which it gets no lower."""
        return self.widest

    def width_in(self, room: float, widest: float) -> float:
        """The width that it takes of some room. `widest` is that of its whole family."""
        return min(room, widest)

    def halved(self, width: float) -> "Shape | None":
        """A short shape as two slices, which may stand side by side but never on two pages."""
        return None

    @abstractmethod
    def body_height(self, part: Part) -> float: ...

    @abstractmethod
    def body(self, part: Part, extra: float, copy: int) -> BodyView:
        """What the template draws, `extra` points taller than it must be."""

    def stretch(self, part: Part) -> float:
        """How much taller it can be and look no worse."""
        return 0

    def utmost_stretch(self, part: Part) -> float:
        """How much taller it can be, for the sake of ending level with something."""
        return self.stretch(part)

    def cell_count(self, part: Part) -> int:
        """How much work it is to print, counted in table cells."""
        return BLOCK_CELLS

    def cited(self, slices: range, copy: int) -> Rulings:
        return self.copies[copy].cited()

    def is_last(self, slices: range) -> bool:
        return slices.stop == self.slice_count

    def height(self, part: Part) -> float:
        heading = self.heading_height(part)
        return heading + self.body_height(part) + self.legend_height(part)

    def title(self, copy: int) -> str:
        block = self.copies[copy]
        return block.heading if isinstance(block, Table) else block.title

    def subtitle(self, slices: range, copy: int) -> str:
        block = self.copies[copy]
        parts = [block.subtitle if isinstance(block, Table) else ""]
        if self.continued or slices.start:
            parts.append(f"({self.frame.document.words['continued']})")
        return " ".join(filter(None, parts))

    @cached_property
    def _headings(self) -> dict[bool, list[MeasuredText]]:
        """Of the first part and of later ones, for each copy."""

        def heading(copy: int, later: bool) -> MeasuredText:
            title = self.font.measure(self.title(copy), self.title_size, DISPLAY)
            marks = self.font.measure(marks_of(self.copies[copy].rulings), bold=True).width
            subtitle = self.subtitle(range(later, 2), copy)
            after = self.font.measure(subtitle, self.font.prose, SERIF)
            return title.with_suffix(marks and marks + 3).followed_by(after, self.font.size * 0.6)

        copies = range(len(self.copies))
        return {later: [heading(copy, later) for copy in copies] for later in (False, True)}

    @cached_property
    def heading_width(self) -> float:
        return max(words.width for words in self._headings[False])

    @cached_property
    def _marker(self) -> MarkerView | None:
        block = self.block
        if not (isinstance(block, Table) and block.insert and self.frame.on_screen):
            return None
        size, lines = self.font.small, block.insert.lines
        label = max(self.font.measure(label, size).width for label, _ in lines) + size
        texts = (text for _, texts in lines for text in texts)
        cell = max(self.font.measure(text, size, bold=True).width for text in texts) + size * 1.4
        return MarkerView(label, label + cell * len(lines[0][1]), len(lines) * size * 1.45)

    def marker(self, width: float) -> MarkerView | None:
        """The marker of a swap-in insert, if this is one and there is room beside its title."""
        marker = self._marker
        return marker if marker and marker.width + self.heading_width + 12 <= width else None

    def heading_height(self, part: Part) -> float:
        marker = self.marker(part.width)
        width = part.width - (marker.width if marker else 0)
        lines = max(
            words.lines(width) for words in self._headings[self.continued or part.slices.start > 0]
        )
        height = max(lines * self.title_size * 1.1, marker.height if marker else 0)
        return height + self.title_size * 0.26

    def legend_height(self, part: Part) -> float:
        lines = self.legend.lines(part.width) if self.is_last(part.slices) else 0
        return lines and self.font.small * (lines * LEADING + 0.45)
