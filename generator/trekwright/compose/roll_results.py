"""A column of a roll table as something to roll, with its links' titles and marks."""

from collections.abc import Callable, Sequence
from itertools import islice

from ..document import document as doc
from ..model.tables import Entry, RollColumn, RollTable, Wording
from ..values.dice import Dice
from .marks import Marks

LinksOf = Callable[[Entry], Sequence[doc.Link | None]]
"""Where each link of an entry leads. One that leads nowhere stays as words."""


def column_roll(
    marks: Marks, table: RollTable, column: RollColumn, dice: Dice, links_of: LinksOf
) -> doc.Roll:
    results = []
    for totals, entry in table.faces(column):
        own = doc.RollResult(
            totals,
            dice.weight(totals),
            marks.secrecy.name(entry.row),
            marks.secrecy.details(entry.row),
            marks.of(entry.row.rulings - table.rulings),
        )
        linked = _linked(marks, table, entry, own, links_of(entry)) if table.has_links else own
        results.append(linked)
    return doc.Roll(
        id=column.id,
        title=column.title,
        place=table.place,
        note=table.note,
        rulings=marks.of(table.rulings),
        block=table.id,
        dice=dice.label,
        formula=dice.formula,
        header="" if table.prints_across else table.header[1],
        results=tuple(results),
        repeats=table.repeats,
    )


def _linked(
    marks: Marks,
    table: RollTable,
    entry: Entry,
    result: doc.RollResult,
    targets: Sequence[doc.Link | None],
) -> doc.RollResult:
    waiting, titles = iter(targets), marks.links
    links: list[doc.Link] = []

    def texts(wording: Wording, typed: str, own: list[doc.Link | None]) -> tuple[str, str]:
        links.extend(filter(None, own))
        return titles.with_titles(wording, typed), titles.marked(wording, typed, [*map(bool, own)])

    first, *others = table.wordings_of(entry)
    if first.text == entry.row.name:
        first = Wording(result.name)
    name, marked_name = texts(first, result.name, [*islice(waiting, len(first.links))])
    details, marked_details = [], []
    for detail, wording in zip(entry.row.details, others, strict=True):
        own = [*islice(waiting, len(wording.links))]
        if not marks.secrecy.hides_cell(detail):
            text, marked_text = texts(wording, detail.text, own)
            details.append((detail.header, text))
            marked_details.append((detail.header, marked_text))
    marked = doc.MarkedResult(marked_name, tuple(marked_details), len(links)) if links else None
    if not marks.secrecy.hides_column(table, table.links_header):
        links += filter(None, waiting)
    return result._replace(
        name=name,
        details=tuple(details),
        links=tuple(links),
        marked=marked,
        typed=result.name if name != result.name else "",
    )
