"""Notes. A long one is set in columns of one width, and has a slice for every few lines."""

from collections.abc import Iterator
from itertools import groupby

from markupsafe import Markup

from ....document.document import Note
from ...html_text import note_tree
from .base import GUTTER, Frame, Part, Shape
from .prose import Fragment, Prose

_NARROWEST, _COLUMN, _WIDEST = 15, 21, 56
"""In ems of prose."""


class NoteShape(Shape):
    """A note. Up to 60% of a page tall it stays whole, and a longer one is cut into slices."""

    template = "note.html"

    def __init__(self, note: Note, frame: Frame) -> None:
        super().__init__([note], frame)
        self._size = size = self.font.prose
        self._prose = prose = Prose(note, frame)
        self._tree = note_tree(note.text)
        self._heights = [prose.measure(node) for node in self._tree.children]
        self._widths = min(frame.width, size * _NARROWEST), size * _WIDEST
        self._slices: list[list[Fragment]] = []
        if self.height(Part(range(1), min(frame.width, self.widest))) > frame.height * 0.6:
            gutter = self.font.size * GUTTER
            columns = min(4, max(1, int(frame.width / (size * _COLUMN))))
            width = min((frame.width + gutter) / columns - gutter, self.widest)
            self._widths = width, width
            fragments = (
                fragment for node in self._tree.children for fragment in prose.cut(node, width)
            )
            self._slices = list(self._slices_of(fragments))
            self.slice_count = max(1, len(self._slices))

    @property
    def narrowest(self) -> float:
        return self._widths[0]

    @property
    def widest(self) -> float:
        return self._widths[1]

    def _slices_of(self, fragments: Iterator[Fragment]) -> Iterator[list[Fragment]]:
        """Runs of about a tenth of a page. None ends with a heading, if anything follows it."""
        run: list[Fragment] = []
        for fragment in fragments:
            run.append(fragment)
            if (
                not fragment.is_heading
                and sum(each.height for each in run) > self.frame.height / 10
            ):
                yield run
                run = []
        if run:
            yield run

    def _fragments(self, part: Part) -> list[Fragment]:
        return [fragment for at in part.slices for fragment in self._slices[at]]

    def body_height(self, part: Part) -> float:
        if not self._slices:
            return sum(height(part.width) for height in self._heights) + self._size * 0.1
        fragments = self._fragments(part)
        wrappers = {each.node: each.height for fragment in fragments for each in fragment.wrappers}
        return (
            sum(fragment.height for fragment in fragments)
            + sum(wrappers.values())
            + self._size * 0.1
        )

    def body(self, part: Part, extra: float, copy: int) -> Markup:
        return Markup(
            _joined_html(self._fragments(part)) if self._slices else self._prose.html(self._tree)
        )


def _joined_html(fragments: list[Fragment], depth: int = 0) -> str:
    html = ""
    for shared, run in groupby(fragments, lambda fragment: fragment.wrappers[depth : depth + 1]):
        if shared:
            html += shared[0].opening + _joined_html(list(run), depth + 1) + shared[0].closing
        else:
            html += "".join(fragment.html for fragment in run)
    return html
