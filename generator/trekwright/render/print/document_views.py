"""The Document and its pieces as the views that templates read."""

from collections.abc import Iterable

from ...base.direction import direction_of_text
from ...document.document import Cell, Document, Table, Titled
from ...document.rulings import Ruling
from .views import BlockView, CellView, DocumentView, InsertView, RulingView, TableView


def document_view(document: Document) -> DocumentView:
    return DocumentView(
        name=document.name,
        title=document.title,
        subtitle=document.subtitle,
        credit=document.credit,
        licence=document.licence,
        language=document.language,
        players=document.players,
        cover=document.cover,
        logo=document.logo,
        words=document.words,
        rulings=ruling_views(document.rulings),
        direction=document.direction,
    )


def ruling_views(rulings: Iterable[Ruling]) -> tuple[RulingView, ...]:
    return tuple(RulingView(ruling.mark, ruling.text) for ruling in rulings)


def block_view(block: Titled) -> BlockView:
    insert = block.insert if isinstance(block, Table) else None
    insert_view = InsertView(insert.number, insert.lines) if insert else None
    return BlockView(block.id, block.title, block.note, ruling_views(block.rulings), insert_view)


def table_view(table: Table) -> TableView:
    return TableView(table.name_columns, table.to_write_on, table.legend, table.tints)


def cell_view(cell: Cell) -> CellView:
    rulings = ruling_views(cell.rulings)
    return CellView(
        cell.text,
        rulings,
        cell.dice,
        cell.chance,
        cell.icon,
        cell.pips,
        cell.tint,
        direction_of_text(cell.text),
    )
