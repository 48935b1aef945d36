"""Notes. A long one is set in columns of one width, and has a slice for every few lines."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from ....document.document import Cell, Column, Note, Row, Table
from ...html_text import note_tree
from .base import Frame, Part, Shape
from .prose import Fragment, Prose, inline_markdown
from .table import table_shapes

_NARROWEST, _COLUMN, _COMFORTABLE, _WIDEST = 15, 21, 32, 56
"""In ems of prose."""


def note_shapes(note: Note, frame: Frame) -> list[Shape]:
    """One shape, unless a table is too wide for the note's columns and so is set on its own."""
    prose = Prose(note, frame)
    nodes = note_tree(note.text).children
    whole = NoteShape(note, frame, prose, nodes)

    def stands_alone(node: SyntaxTreeNode) -> bool:
        is_plain = node.type == "table" and all(each.type != "image" for each in node.walk())
        return is_plain and bool(node.children[1:]) and prose.least_width(node) > whole.narrowest

    if not any(map(stands_alone, nodes)):
        return [whole]
    shapes: list[Shape] = []
    for is_table, run in groupby(nodes, stands_alone):
        if is_table:
            shapes += (s for node in run for s in table_shapes([_as_table(note, node)], frame))
        else:
            shapes.append(NoteShape(note, frame, prose, list(run)))
    # The contents link to the note itself, so it begins with that, and the rest continue it.
    shapes[0].copies, shapes[0].block = [note], note
    for shape in shapes[1:]:
        shape.continued = True
    return shapes


def _as_table(note: Note, table: SyntaxTreeNode) -> Table:
    header, *rows = (
        [inline_markdown(cell) for cell in row.children]
        for part in table.children
        for row in part.children
    )
    return Table(
        id=note.id,
        title=note.title,
        place=note.place,
        note=note.note,
        rulings=note.rulings,
        columns=tuple(Column(label, "text" if at else "name") for at, label in enumerate(header)),
        rows=tuple(Row(tuple(map(Cell, texts))) for texts in rows),
        name_columns=1,
    )


class NoteShape(Shape):
    """A note's `nodes`. Up to 60% of a page tall they stay whole, or else are cut into slices."""

    template = "note.html"

    def __init__(self, note: Note, frame: Frame, prose: Prose, nodes: list[SyntaxTreeNode]) -> None:
        super().__init__([note], frame)
        self._size = size = self.font.prose
        self._prose = prose
        self._nodes = nodes
        self._heights = [prose.measure(node) for node in nodes]
        least = min(frame.width, max([size * _NARROWEST, *map(prose.least_width, nodes)]))
        self._widths = least, max(least, size * _WIDEST)
        self._slices: list[list[Fragment]] = []
        if self.height(Part(range(1), min(frame.width, self.widest))) > frame.height * 0.6:
            gutter = frame.gap_across
            columns = min(4, max(1, int(frame.width / (size * _COLUMN))))
            width = min((frame.width + gutter) / columns - gutter, self.widest)
            self._widths = width, width
            fragments = (fragment for node in nodes for fragment in prose.cut(node, width))
            self._slices = list(self._slices_of(fragments))
            self.slice_count = max(1, len(self._slices))

    @property
    def narrowest(self) -> float:
        return self._widths[0]

    @property
    def widest(self) -> float:
        return self._widths[1]

    @cached_property
    def best_width(self) -> float:
        """That of a comfortable line, or less if all of its lines are shorter."""
        if self._slices:
            return self.widest
        comfortable = self._size * _COMFORTABLE
        lowest = self.body_height(Part(range(1), comfortable))
        narrower = (comfortable * share for share in (0.6, 0.8, 1))
        return next(w for w in narrower if self.body_height(Part(range(1), w)) <= lowest)

    def width_in(self, room: float, widest: float) -> float:
        # Slices were cut for one width.
        return widest if self._slices else room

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
        if self._slices:
            return Markup(_joined_html(self._fragments(part)))
        return Markup("".join(map(self._prose.html, self._nodes)))


def _joined_html(fragments: list[Fragment], depth: int = 0) -> str:
    html = ""
    for shared, run in groupby(fragments, lambda fragment: fragment.wrappers[depth : depth + 1]):
        if shared:
            html += shared[0].opening + _joined_html(list(run), depth + 1) + shared[0].closing
        else:
            html += "".join(fragment.html for fragment in run)
    return html
