"""All that a print template is handed: finished values, under the names that themes rely on.

Users copy the templates, so no field here may be renamed, removed or moved (templates unpack some
views). A view holds only plain values and other views. That leaves the Document and the layout code
free to change. Lengths are in points, and text is inline Markdown.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup


class RulingView(NamedTuple):
    mark: str
    text: str


class DocumentView(NamedTuple):
    name: str
    title: str
    subtitle: str
    credit: str
    licence: str
    language: str
    players: bool
    cover: Path | None
    logo: Path | None
    words: dict[str, str]
    rulings: tuple[RulingView, ...]
    direction: str
    """`ltr` or `rtl`."""


class InsertView(NamedTuple):
    number: int
    lines: tuple[tuple[str, tuple[str, ...]], ...]


class BlockView(NamedTuple):
    id: str
    title: str
    note: str
    rulings: tuple[RulingView, ...]
    insert: InsertView | None


class CellView(NamedTuple):
    text: str
    rulings: tuple[RulingView, ...]
    dice: str
    chance: Fraction | None
    icon: str
    pips: int
    tint: int
    direction: str


class ColumnView(NamedTuple):
    label: str
    kind: str


class MetricsView(NamedTuple):
    """How all the cells of one column are set."""

    column: ColumnView
    wraps: bool
    pips: bool
    bold: bool
    indent: float
    dice_width: float
    longest_chance: Fraction


class HeadCellView(NamedTuple):
    cell: CellView
    span: int
    style: str
    align: str
    starts_group: bool


class HeadRowView(NamedTuple):
    cells: list[HeadCellView]
    height: float


class BodyCellView(NamedTuple):
    cell: CellView
    metrics: MetricsView
    starts_group: bool
    indent: float
    """The padding that centres a column of figures, and lines up their decimal points."""


class BodyRowView(NamedTuple):
    cells: list[BodyCellView]
    height: float
    starts_group: bool

    def tints(self, widths: list[float]) -> Iterator[tuple[int, float, float]]:
        """Each run of one tint, with its left and its width. Only copied templates use it."""
        edges = [0, *accumulate(widths)]
        for tint, run in groupby(range(len(widths)), lambda at: self.cells[at].cell.tint):
            first, *rest = run
            if tint:
                yield tint, edges[first], edges[first + len(rest) + 1] - edges[first]


class FactRowView(NamedTuple):
    label: str
    cells: list[tuple[CellView, int]]
    """Each with the number of columns that it spans."""
    height: float
    indents: list[float]
    """The padding that puts each cell under the figures above. It is empty for running text."""


class TableView(NamedTuple):
    name_columns: int
    to_write_on: bool
    legend: tuple[tuple[str, str], ...]
    tints: tuple[tuple[int, str], ...]


class TableBodyView(NamedTuple):
    table: TableView
    widths: list[float]
    head: list[HeadRowView]
    rows: list[BodyRowView]
    facts: list[FactRowView]
    ruled: bool


class FlowerBodyView(NamedTuple):
    drawing: Markup
    key: Markup
    sentences: list[str]
    beside: bool
    drawing_size: tuple[float, float]
    key_size: tuple[float, float]
    key_top: float
    """Where a key that is beside the flower begins, so that they end together."""


class ContentsBodyView(NamedTuple):
    columns: list[list[tuple[BlockView, int]]]
    """Each entry with its page's number."""
    width: float


BodyView = TableBodyView | FlowerBodyView | ContentsBodyView | Markup
"""What goes under a heading. A note and a map are finished HTML."""


class PartView(NamedTuple):
    slices: range
    width: float


class MarkerView(NamedTuple):
    """The strip beside an insert's title that shows which copy it is."""

    label_width: float
    width: float
    height: float


class ShapeView(NamedTuple):
    """The functions are those of the same name in `shapes.base.Shape`."""

    template: str
    continued: bool
    copies: list[BlockView]
    title: Callable[[int], str]
    subtitle: Callable[[range, int], str]
    marker: Callable[[float], MarkerView | None]
    is_last: Callable[[range], bool]
    heading_height: Callable[[PartView], float]
    body: Callable[[PartView, float, int], BodyView]


class PlacedView(NamedTuple):
    shape: ShapeView
    part: PartView
    left: float
    top: float
    height: float
    extra: float


class TypeView(NamedTuple):
    size: float
    set_size: float
    small: float
    slack: float
    """`size` and `small` are this many times as large as the text is set."""


class FrameView(NamedTuple):
    width: float
    height: float
    type: TypeView
    alone: bool


class FootnotesView(NamedTuple):
    columns: list[tuple[RulingView, ...]]
    width: float
    height: float


class PageView(NamedTuple):
    frame: FrameView
    placed: list[tuple[PlacedView, int]]
    """Each with the swap-in copy that this page shows."""
    footnotes: FootnotesView
    top: float
    title: str
    running: str
    number: int


class PaperView(NamedTuple):
    width: float
    height: float


class SheetView(NamedTuple):
    paper: PaperView
    width: float
    height: float
    margin: float
    bleed: float
    beyond_trim: float
    bleeds_at_spine: bool
    crop_marks: bool


class BookView(NamedTuple):
    sheet: SheetView
    pages: list[PageView]
    foot: str
    foot_height: float
    opens: Callable[[BlockView], bool]
    """Whether the contents link to this block."""
