"""What an HTML table needs beyond the Document: its header's spans, and a flower's moves."""

from itertools import groupby
from typing import NamedTuple

from ...document.document import Cell, Column, Flower, Row, Table


class SpanningHeader(NamedTuple):
    cell: Cell
    kind: str
    """A column's kind, or `over` for a value of a grid's column axis."""
    first: int
    columns: int = 1
    rows: int = 1


def header_rows(table: Table) -> list[list[SpanningHeader]]:
    """A row for each column axis, and one for the labels if a grid cell has several values."""
    columns = table.columns
    axes = max(len(column.over) for column in columns)
    labelled = not axes or any(len(group) > 1 for group in table.groups())
    rows: list[list[SpanningHeader]] = [[] for _ in range(axes + labelled)]
    for at, column in enumerate(columns):
        if not column.over:
            rows[0].append(SpanningHeader(Cell(column.label), column.kind, at, rows=len(rows)))
        elif labelled:
            rows[-1].append(SpanningHeader(Cell(column.label), column.kind, at))
    for axis in range(axes):
        paths = [column.over[: axis + 1] for column in columns]
        for path, run in groupby(range(len(columns)), paths.__getitem__):
            members = list(run)
            if path:
                rows[axis].append(SpanningHeader(path[axis], "over", members[0], len(members)))
    return [sorted(row, key=lambda head: head.first) for row in rows]


def moves_table(flower: Flower, words: dict[str, str]) -> Table:
    """Where each move leads from each hex. It also gives the names that no hex has room for."""
    moves = (Column("", "dice", (Cell(m.label, dice=m.dice),)) for m in flower.moves)
    rows = []
    for each in flower.hexes:
        reached = (
            Cell(
                ("**{}**" if direction in each.exceptions else "{}").format(
                    each.leads_to[direction]
                )
            )
            for direction in (move.direction for move in flower.moves)
        )
        rows.append(Row((Cell(str(each.number)), each.name, *reached)))
    return Table(
        id=flower.id,
        title=flower.title,
        place=flower.place,
        columns=(Column(words["hex"], "dice"), Column(words["result"], "name"), *moves),
        rows=tuple(rows),
        name_columns=2,
    )
