"""What a table says more briefly on paper, where room is short."""

from dataclasses import replace

from ...base.markup import literal, plain
from ...document.document import Block, Cell, Document, Table


def tidied(document: Document) -> Document:
    # A block that is on two panels must stay one object.
    made: dict[int, Block] = {}

    def block(own: Block) -> Block:
        if isinstance(own, Table) and id(own) not in made:
            brief = _with_equal_chances_said_once(own, document)
            made[id(own)] = _with_assumptions_set_apart(_with_switches_named(brief, document))
        return made.get(id(own), own)

    panels = (panel._replace(blocks=tuple(map(block, panel.blocks))) for panel in document.screen)
    return replace(document, sheet=tuple(map(block, document.sheet)), screen=tuple(panels))


def _with_equal_chances_said_once(table: Table, document: Document) -> Table:
    """A column of six times 17% becomes the subtitle "17% each"."""
    if table.columns[-1].kind != "chance" or len({r.cells[-1].chance for r in table.rows}) > 1:
        return table
    chance = f"{table.rows[0].cells[-1].text} {document.words['each']}" if table.rows[1:] else ""
    return replace(
        table,
        subtitle="; ".join(filter(None, [table.subtitle, chance])),
        columns=table.columns[:-1],
        rows=tuple(row._replace(cells=row.cells[:-1]) for row in table.rows),
    )


def _with_assumptions_set_apart(table: Table) -> Table:
    """They are in italics, apart from the author's note."""
    if not table.assumed:
        return table
    assumed = literal(plain(table.assumed))
    return replace(table, note=f"{table.note.removesuffix(table.assumed)}*{assumed}*")


def _with_switches_named(table: Table, document: Document) -> Table:
    """Columns of no and yes under the title Mounted become "Not mounted" and "Mounted"."""
    words = document.words
    for level, title in reversed(list(enumerate(table.over_titles))):
        values = {column.over[level] for column in table.columns if column.over}
        if values != {Cell(words["no"]), Cell(words["yes"])}:
            continue
        # Only a single English word is sure to make sense after "Not".
        is_negated = document.language.startswith("en") and plain(title).isalpha()
        names = {text: f"{title}: {text}" for text in (words["no"], words["yes"])}
        if is_negated:
            negated = title.lower() if title.istitle() else title
            names = {words["no"]: f"Not {negated}", words["yes"]: title}
        columns = tuple(
            column._replace(over=(*over[:level], Cell(names[over[level].text]), *over[level + 1 :]))
            if (over := column.over)
            else column
            for column in table.columns
        )
        titles = (*table.over_titles[:level], *table.over_titles[level + 1 :])
        table = replace(table, columns=columns, over_titles=titles)
    return table
