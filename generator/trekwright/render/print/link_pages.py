"""Links on paper: a table's title in bold italics, with its page or panel if that is another."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ...base.markup import literal, plain
from ...base.problems import Problems
from ...document.document import Block, Cell, Document, Link, Table
from ...values.link_text import MARK, filled
from .book import Book
from .paging import TooLarge

_MOST_LAYOUTS = 6
_TOUCHING_A_LINK = re.compile(rf"(?<=[\w{MARK}])(?={MARK})|(?<={MARK})(?=\w)")

Pointers = dict[tuple[str, str], int]
"""The page to print, by the ids of the block that has a link and of the table that it leads to."""


class BookLayout(NamedTuple):
    book: Book
    warnings: Problems
    """They are passed on only if this is the layout that fits."""


def layout_with_links(
    document: Document, page_word: str, lay_out: Callable[[Document, Problems], Book]
) -> BookLayout:
    """Page numbers take room and may move a table, so it is laid out until they are all true.

    If they never are, or there is no room for them, the links are only titles.
    """

    def layout(pointers: Pointers) -> BookLayout:
        warnings = Problems()
        return BookLayout(lay_out(_with_links(document, page_word, pointers), warnings), warnings)

    bare = latest = layout({})
    printed: Pointers = {}
    for _ in range(_MOST_LAYOUTS):
        needed = _pointers(latest.book, printed)
        if needed == printed:
            return latest
        try:
            latest, printed = layout(needed), needed
        except TooLarge:
            break
    return bare


def _pointers(book: Book, printed: Pointers) -> Pointers:
    """One that is printed stays, as taking it out could move its table away again."""
    starts: dict[str, list[int]] = defaultdict(list)
    linking: dict[str, set[int]] = defaultdict(set)
    blocks = {}
    for page in book.pages:
        for placed, _ in page.placed:
            block = blocks[placed.shape.block.id] = placed.shape.block
            linking[block.id].add(page.number)
            if not (placed.shape.continued or placed.part.slices.start):
                starts[block.id].append(page.number)
    return {
        (source, target): starts[target][0]
        for source, block in blocks.items()
        if isinstance(block, Table)
        for target in {link.table for link in _links_in(block)} - {source}
        if target in starts
        and ((source, target) in printed or not linking[source] <= set(starts[target]))
    }


def _links_in(table: Table) -> Iterator[Link]:
    return (link for row in table.rows for cell in row.cells for link in cell.links)


def _with_links(document: Document, page_word: str, pointers: Pointers) -> Document:
    def written(source: Table, link: Link) -> str:
        page = pointers.get((source.id, link.table))
        # Underscores, since the user's own stars may be around it.
        title = f"___{literal(plain(link.title))}___"
        return f"{title} ({page_word}\u00a0{page})" if page else title

    def cell(source: Table, own: Cell) -> Cell:
        if not own.links:
            return own
        apart = _TOUCHING_A_LINK.sub("\u2009", own.marked)
        return own._replace(text=filled(apart, (written(source, link) for link in own.links)))

    # A block that is on two panels must stay one object.
    made: dict[int, Block] = {}

    def block(own: Block) -> Block:
        if not (isinstance(own, Table) and any(_links_in(own))):
            return own
        rows = (
            row._replace(cells=tuple(cell(own, each) for each in row.cells)) for row in own.rows
        )
        return made.setdefault(id(own), replace(own, rows=tuple(rows)))

    panels = (panel._replace(blocks=tuple(map(block, panel.blocks))) for panel in document.screen)
    return replace(document, sheet=tuple(map(block, document.sheet)), screen=tuple(panels))
