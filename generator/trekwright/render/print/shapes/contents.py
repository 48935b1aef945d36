"""The table of contents."""

from ..added_blocks import Contents
from ..document_views import block_view
from ..typesetting import LEADING
from ..views import ContentsBodyView
from .base import Frame, Part, Shape


class ContentsShape(Shape):
    """The contents, in columns across the page."""

    template = "contents.html"

    def __init__(self, contents: Contents, frame: Frame) -> None:
        super().__init__([contents], frame)
        self._contents = contents
        self._columns = max(1, int(frame.width / (self.font.size * 16)))
        self._in_a_slice = self._columns * max(1, int(frame.height / (self.font.size * 9)))
        self.slice_count = -(-len(contents.entries) // self._in_a_slice)

    @property
    def narrowest(self) -> float:
        return self.frame.width

    @property
    def widest(self) -> float:
        return self.frame.width

    def body(self, part: Part, extra: float, copy: int) -> ContentsBodyView:
        contents, slices, each, count = self._contents, part.slices, self._in_a_slice, self._columns
        entries = contents.entries[slices.start * each : slices.stop * each]
        numbered = [(block_view(entry), contents.pages.get(entry.id, 0)) for entry in entries]
        depth = -(-len(entries) // count)
        columns = [numbered[at : at + depth] for at in range(0, len(entries), depth)]
        return ContentsBodyView(columns, (part.width + self.font.size * 2) / count)

    def body_height(self, part: Part) -> float:
        columns, width = self.body(part, 0, 0)
        size = self.font.size
        return max(
            sum(
                size * (0.2 + LEADING * self.font.measure(entry.title).lines(width - size * 4.5))
                for entry, _ in column
            )
            for column in columns
        )
