"""Tables, grids and flowers as pipe tables."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...base.markup import plain
from ...document.document import Cell, Column, Flower, Hex, Table
from ...document.rulings import Ruling
from ...values.link_text import MARK, filled
from ...values.showing import show_chance
from .text import Align, bold_markdown, escaped, inline_markdown, paragraph, pipe_table

_BETWEEN_VALUES = " · "
# In a wide grid, a browser would otherwise break some cells and not their neighbours.
_BETWEEN_FIGURES = "\N{NO-BREAK SPACE}·\N{NO-BREAK SPACE}"


class PipeTable(NamedTuple):
    rows: list[list[str]]
    """Inline Markdown, header first."""
    aligns: list[Align]
    name_columns: int = 0

    def __str__(self) -> str:
        return pipe_table(self.rows, self.aligns)


def table_key(table: Table, words: dict[str, str]) -> list[str]:
    """The lines that say what a table's columns and cells hold."""
    several = next((group for group in table.groups() if len(group) > 1), ())
    values = [inline_markdown(table.columns[at].label) for at in several]
    facts = [
        (words["columns"], ", ".join(map(inline_markdown, table.over_titles))),
        (words["each_cell"], _BETWEEN_VALUES.join(values)),
        *((label, inline_markdown(meaning)) for label, meaning in table.legend),
    ]
    lines = [
        inline_markdown(table.subtitle),
        *(f"{inline_markdown(label)}: {fact}" for label, fact in facts if fact),
    ]
    return [paragraph(line) for line in lines if line]


def insert_marker(table: Table) -> str:
    """What tells this copy of a grid from the others, besides its heading."""
    if not table.insert:
        return ""
    own = [(label, texts[table.insert.number]) for label, texts in table.insert.lines]
    if all(text in table.variant for _, text in own):
        return ""
    said = (f"{inline_markdown(label)}: {inline_markdown(text)}" for label, text in own)
    return paragraph(_BETWEEN_VALUES.join(said))


def ruling_line(ruling: Ruling) -> str:
    return paragraph(f"{inline_markdown('', (ruling,))} {inline_markdown(ruling.text)}")


def table_markdown(
    table: Table, words: dict[str, str], anchors: Mapping[str, str] | None = None
) -> PipeTable:
    """`anchors` holds the anchor of each table that can be linked to, by id."""
    groups = [slice(group.start, group.stop) for group in table.groups()]
    aligns = [_align(table.columns[group]) for group in groups]
    header = [_header(table.columns[group.start]) for group in groups]
    rows = [
        [
            _with_links(row.cells[group.start], anchors)
            if anchors and row.cells[group.start].links
            else _grid_cell(row.cells[group], align, words["na"])
            for group, align in zip(groups, aligns, strict=True)
        ]
        for row in table.rows
    ]
    for row in rows if table.to_write_on else ():
        # A row with nothing in it would have no height.
        row[0] = row[0] or "&nbsp;"
    gap = [""] * (table.name_columns - 1)
    rows += ([bold_markdown(fact.label), *gap, *map(_cell, fact.cells)] for fact in table.facts)
    return PipeTable([header, *rows], aligns, table.name_columns)


def _align(columns: Sequence[Column]) -> Align:
    if all(column.kind in ("figure", "chance") for column in columns):
        return "right"
    return "center" if columns[0].kind == "dice" else "left"


def _header(column: Column) -> str:
    return ", ".join(map(_cell, column.over)) if column.over else inline_markdown(column.label)


def _cell(cell: Cell) -> str:
    text = inline_markdown(cell.text, cell.rulings)
    return f"{text} ({escaped(cell.dice)})" if cell.dice else text


def _with_links(cell: Cell, anchors: Mapping[str, str]) -> str:
    titles = (
        f"[{escaped(plain(link.title), links=False)}](#{anchors[link.table]})"
        if link.table in anchors
        else bold_markdown(link.title)
        for link in cell.links
    )
    # After an exclamation mark, a link would be a picture.
    return filled(_cell(cell._replace(text=cell.marked)).replace(f"!{MARK}", f"\\!{MARK}"), titles)


def _grid_cell(cells: Sequence[Cell], align: Align, not_applicable: str) -> str:
    """One grid cell. Marks that all of its values share come once, at the end."""
    if len(cells) == 1 or (cells[0].text == not_applicable and len(set(cells)) == 1):
        return _cell(cells[0])
    if len({cell.rulings for cell in cells}) == 1:
        cells = [*(cell._replace(rulings=()) for cell in cells[:-1]), cells[-1]]
    return (_BETWEEN_FIGURES if align == "right" else _BETWEEN_VALUES).join(map(_cell, cells))


def flower_markdown(flower: Flower, words: dict[str, str]) -> Iterator[str | PipeTable]:
    """The flower's map, its key, and where each move leads from each hex."""
    said = {key: inline_markdown(text) for key, text in words.items()}
    start = next(each for each in flower.hexes if each.number == flower.start)
    yield paragraph(f"{said['start']}: {said['hex']} {start.number}, {_cell(start.name)}")
    yield _flower_map(flower, said["north"])
    yield paragraph(said["flower_help"])
    key = [
        [escaped(move.dice), inline_markdown(move.label), escaped(show_chance(move.chance))]
        for move in flower.moves
    ]
    header = [escaped(flower.dice), said["move"], said["chance"]]
    yield PipeTable([header, *key], ["center", "left", "right"])
    moves = [_cell(Cell(move.label, dice=move.dice)) for move in flower.moves]
    rows = [
        [str(each.number), _cell(each.name), *_hexes_reached(flower, each)] for each in flower.hexes
    ]
    aligns: list[Align] = ["right"] * (2 + len(moves))
    aligns[1] = "left"
    yield PipeTable([[said["hex"], said["result"], *moves], *rows], aligns, 2)
    if any(each.exceptions for each in flower.hexes):
        yield paragraph(said["flower_exceptions"])


def _flower_map(flower: Flower, north: str) -> PipeTable:
    """A row for each half hex, so that the columns interlock as they do on paper."""
    names = {
        (each.column, each.height): f"{each.number}. {_cell(each.name)}" for each in flower.hexes
    }
    columns = sorted({column for column, _ in names})
    heights = sorted({height for _, height in names}, reverse=True)
    header = [f"↑ {north}" if column == 0 else "" for column in columns]
    rows = [[names.get((column, height), "") for column in columns] for height in heights]
    return PipeTable([header, *rows], ["center"] * len(columns))


def _hexes_reached(flower: Flower, origin: Hex) -> Iterator[str]:
    for move in flower.moves:
        number = str(origin.leads_to[move.direction])
        yield bold_markdown(number) if move.direction in origin.exceptions else number
