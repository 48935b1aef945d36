"""Tables whose links are known, written in a ruleset's own terms."""

import re
from collections.abc import Collection
from dataclasses import replace

from ...base.markup import id_key, literal, name_key, plain
from ...values.link_text import with_links_replaced
from ..meaning.inferred_table import InferredTable
from ..pipe_table import RawRow, RawTable
from .circles import Cut
from .marks import without_marks
from .names import column_target
from .resolving import Piece, ResolvedTable


def linked_tables(
    tables: list[ResolvedTable], outside: dict[str, str], cut: Cut
) -> list[InferredTable]:
    """The tables with `[id]` for each link among them, or to one `outside`, unless it is `cut`."""
    rolled = [each.table for each in tables if each.table.is_rolled]
    titles = outside | {table.id: table.title for table in rolled}
    names = {name_key(without_marks(name)) for pair in titles.items() for name in pair}
    for table in rolled:
        for header in table.across_values:
            names |= {
                id_key(column_target(table, header).column),
                name_key(f"{table.title}: {header}"),
            }
    ended = {table.id for table in rolled if _ends_its_sentences(table)}
    return [_written(each, titles, names, cut, ended) for each in tables]


def _ends_its_sentences(table: InferredTable) -> bool:
    at = table.result_columns
    return all(row.cells[n].endswith((".", "!", "?")) for row in table.raw.rows for n in at)


def _written(
    resolved: ResolvedTable, ids: Collection[str], names: set[str], cut: Cut, ended: set[str]
) -> InferredTable:
    table = resolved.table

    def is_link(piece: Piece) -> bool:
        to = piece.target
        return bool(to and to.table in ids and (table.id, to) not in cut)

    def text(cell: list[Piece], at: int) -> str:
        if not links:
            words = cell[0].words if len(cell) == 1 else "".join(piece.words for piece in cell)
            if "[" not in words:
                return words
            # Loading would warn of brackets that look like a link.
            idle = with_links_replaced(words, lambda name: "" if name_key(name) in names else None)
            return words if idle == words else _as_text(words)
        match cell:
            # The linked result brings its own full stop.
            case [*_, Piece(target=to, keeps_words=False) as link, Piece(".", None)]:
                cell = cell[:-1] if to and is_link(link) and to.table in ended else cell
        written = "".join(_link(each) if is_link(each) else _as_text(each.words) for each in cell)
        # A result that is only a table's name would be rolled.
        is_name = at in table.result_columns and name_key(written) in names
        return f"\\{literal(plain(written))}" if is_name else written

    links = any(x.target and is_link(x) for row in resolved.cells for cell in row for x in cell)
    rows = [
        RawRow([text(cell, at) for at, cell in enumerate(cells)], row.place)
        for cells, row in zip(resolved.cells, table.raw.rows, strict=True)
    ]
    header = RawRow([*map(without_marks, table.raw.header.cells)], table.raw.header.place)
    title, note = without_marks(table.title), without_marks(table.note)
    return replace(table, title=title, note=note, raw=RawTable(header, rows), links=links)


def _link(piece: Piece) -> str:
    assert piece.target
    links = ", ".join([f"[{piece.target.column or piece.target.table}]"] * piece.times)
    return f"{_as_text(piece.words)} ({links})" if piece.keeps_words else links


def _as_text(words: str) -> str:
    """Markdown in which no bracket opens a link, and no last backslash hides the next."""
    return re.sub(r"(\\.)|([\[\\])", lambda found: found[1] or f"\\{found[2]}", words)
