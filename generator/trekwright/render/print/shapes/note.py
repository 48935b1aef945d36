"""Notes. A long one is set in columns of one width, and has a slice for every few lines."""

from collections.abc import Iterator
from itertools import groupby

from markupsafe import Markup

from ....document.document import Note
from ...html_text import note_tree
from .base import GUTTER, Frame, Part, Shape
from .prose import Piece, Prose

_NARROWEST, _COLUMN, _WIDEST = 15, 21, 56
"""In ems of prose."""


class NoteShape(Shape):
    template = "note.html"

    def __init__(self, note: Note, frame: Frame) -> None:
        super().__init__([note], frame)
        self._size = size = self.type.prose
        self._prose = prose = Prose(note, frame)
        self._tree = note_tree(note.text)
        self._heights = [prose.measure(node) for node in self._tree.children]
        self._widths = min(frame.width, size * _NARROWEST), size * _WIDEST
        self._slices: list[list[Piece]] = []
        if self.height(Part(range(1), min(frame.width, self.widest))) > frame.height * 0.6:
            gutter = self.type.size * GUTTER
            columns = min(4, max(1, int(frame.width / (size * _COLUMN))))
            width = min((frame.width + gutter) / columns - gutter, self.widest)
            self._widths = width, width
            pieces = (piece for node in self._tree.children for piece in prose.cut(node, width))
            self._slices = list(self._gathered(pieces))
            self.slice_count = max(1, len(self._slices))

    @property
    def narrowest(self) -> float:
        return self._widths[0]

    @property
    def widest(self) -> float:
        return self._widths[1]

    def _gathered(self, pieces: Iterator[Piece]) -> Iterator[list[Piece]]:
        run: list[Piece] = []
        for piece in pieces:
            run.append(piece)
            if not piece.is_heading and sum(each.height for each in run) > self.frame.height / 10:
                yield run
                run = []
        if run:
            yield run

    def _pieces(self, part: Part) -> list[Piece]:
        return [piece for at in part.slices for piece in self._slices[at]]

    def body_height(self, part: Part) -> float:
        if not self._slices:
            return sum(height(part.width) for height in self._heights) + self._size * 0.1
        pieces = self._pieces(part)
        wrappers = {each.node: each.height for piece in pieces for each in piece.wrappers}
        return sum(piece.height for piece in pieces) + sum(wrappers.values()) + self._size * 0.1

    def body(self, part: Part, extra: float, copy: int) -> Markup:
        return Markup(
            _wrapped(self._pieces(part)) if self._slices else self._prose.html(self._tree)
        )


def _wrapped(pieces: list[Piece], depth: int = 0) -> str:
    html = ""
    for shared, run in groupby(pieces, lambda piece: piece.wrappers[depth : depth + 1]):
        if shared:
            html += shared[0].opening + _wrapped(list(run), depth + 1) + shared[0].closing
        else:
            html += "".join(piece.html for piece in run)
    return html
