"""Laid-out pages as the views that templates read."""

from collections.abc import Sequence

from ...document.document import Titled
from ..print_options import PageSetup
from .document_views import block_view, ruling_views
from .paging import Page
from .placing import Placed
from .shapes.base import Frame, Part, Shape
from .views import (
    BlockView,
    FootnotesView,
    FrameView,
    PageView,
    PaperView,
    PartView,
    PlacedView,
    ShapeView,
    SheetView,
    TypeView,
)


def sheet_view(setup: PageSetup) -> SheetView:
    return SheetView(
        paper=PaperView(setup.paper.width, setup.paper.height),
        width=setup.width,
        height=setup.height,
        margin=setup.margin,
        bleed=setup.bleed,
        beyond_trim=setup.beyond_trim,
        bleeds_at_spine=setup.bleeds_at_spine,
        crop_marks=setup.crop_marks,
    )


class PageViewer:
    """Makes the views of a book's pages. `entries` are the blocks that its contents link to."""

    def __init__(self, entries: Sequence[Titled]) -> None:
        # By identity, since the swap-in copies of a grid share an id and only the first is linked.
        self._entries = {id(entry) for entry in entries}
        self._linked: list[BlockView] = []

    def is_linked(self, block: BlockView) -> bool:
        return any(block is linked for linked in self._linked)

    def page(self, page: Page) -> PageView:
        footnotes = page.footnotes
        columns = [ruling_views(column) for column in footnotes.columns]
        return PageView(
            frame=_frame_view(page.frame),
            placed=[(self._placed(placed, page.frame), copy) for placed, copy in page.placed],
            footnotes=FootnotesView(columns, footnotes.width, footnotes.height),
            top=page.top,
            title=page.title,
            running=page.running,
            number=page.number,
        )

    def _placed(self, placed: Placed, frame: Frame) -> PlacedView:
        shape, part = self._shape(placed.shape), PartView(placed.part.slices, placed.part.width)
        is_mirrored = frame.document.direction == "rtl"
        left = frame.width - placed.left - part.width if is_mirrored else placed.left
        return PlacedView(shape, part, left, placed.top, placed.height, placed.extra)

    def _shape(self, shape: Shape) -> ShapeView:
        return ShapeView(
            template=shape.template,
            continued=shape.continued,
            copies=[self._block(copy) for copy in shape.copies],
            title=shape.title,
            subtitle=shape.subtitle,
            marker=shape.marker,
            is_last=shape.is_last,
            heading_height=lambda part: shape.heading_height(Part(part.slices, part.width)),
            body=lambda part, extra, copy: shape.body(Part(part.slices, part.width), extra, copy),
        )

    def _block(self, block: Titled) -> BlockView:
        view = block_view(block)
        if id(block) in self._entries:
            self._linked.append(view)
        return view


def _frame_view(frame: Frame) -> FrameView:
    sizes = TypeView(frame.font.size, frame.font.set_size, frame.font.small, frame.font.allowance)
    return FrameView(frame.width, frame.height, sizes, frame.alone)
