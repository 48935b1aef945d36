"""A ruleset's own tables, as they print and as they are rolled."""

from fractions import Fraction

from ..base.markup import literal, name_key, plain, without_emphasis
from ..document import document as doc
from ..model.ruleset import Ruleset
from ..model.tables import MatchTable, RollTable, Table
from ..values.kinds import NA, Empty, Word, read_value
from ..values.showing import show_chance
from .marks import Marks


def printed_table(ruleset: Ruleset, marks: Marks, table: Table) -> doc.Table:
    names = _name_columns(table)
    columns = [
        doc.Column(header, "name" if at in names else "text")
        if at in names or not all(_is_figure(row.cells[at]) for row in table.body)
        else doc.Column(header, "figure")
        for at, header in enumerate(table.header)
    ]
    rows = []
    for line in table.body:
        cells = [
            doc.Cell(_name(ruleset, table, text) if at in names else _worded(marks, text))
            for at, text in enumerate(line.cells)
        ]
        marked = names[-1] if names else 0
        cells[marked] = cells[marked]._replace(
            rulings=marks.of(line.rulings - table.rulings), icon=line.icon
        )
        rows.append(cells)
    over_titles: tuple[str, ...] = ()
    if isinstance(table, RollTable | MatchTable) and table.across:
        subject = ruleset.inputs.get(table.across) or ruleset.rules.get(table.across)
        if not marks.secrecy.hides_source(table.across):
            over_titles = ((subject or ruleset.tables[table.across]).title,)
        for at in (at for at in range(len(columns)) if at not in names):
            over = doc.Cell(_name(ruleset, table, columns[at].label))
            columns[at] = doc.Column("", columns[at].kind, (over,))
    if isinstance(table, RollTable):
        _add_rolling(ruleset, marks, table, columns, rows)
    groups = [line.group for line in table.body]
    return doc.Table(
        id=table.id,
        title=table.title,
        place=table.place,
        note=table.note,
        rulings=marks.of(table.rulings),
        columns=tuple(columns),
        rows=tuple(
            doc.Row(tuple(cells), at > 0 and groups[at] != groups[at - 1])
            for at, cells in enumerate(rows)
        ),
        name_columns=next(at for at in range(len(columns) + 1) if at not in names),
        over_titles=over_titles,
    )


def _add_rolling(
    ruleset: Ruleset,
    marks: Marks,
    table: RollTable,
    columns: list[doc.Column],
    rows: list[list[doc.Cell]],
) -> None:
    """Tidy ranges and icons, and columns for links and chances."""
    entries, words = table.columns[0].entries, ruleset.words
    linked = any(map(marks.links, entries))
    columns[0] = doc.Column(table.header[0], "dice")
    columns += [doc.Column(table.links_header, "text")] if linked else []
    columns += [doc.Column(words["chance"], "chance")] if table.chances else []
    for cells, entry in zip(rows, entries, strict=True):
        cells[0] = cells[0]._replace(text=entry.label)
        if not table.across:
            cells[1] = cells[1]._replace(icon=entry.row.icon)
        if linked:
            links = marks.links(entry)
            titles = ", ".join(f"**{literal(plain(link.title))}**" for link in links)
            cells.append(doc.Cell(f"{words['roll_on']} {titles}" if links else "", links=links))
        if table.chances:
            chance = table.dice.chance(*entry.ranges)
            cells.append(doc.Cell(show_chance(chance) if chance else "–", chance=chance))


def _name_columns(table: Table) -> list[int]:
    if isinstance(table, MatchTable):
        return sorted(table.subject_columns)
    return [0, 1] if isinstance(table, RollTable) and not table.across else [0]


def _is_figure(written: str) -> bool:
    value = read_value(without_emphasis(written))
    return value is NA or isinstance(value, Fraction | Empty)


def _worded(marks: Marks, written: str) -> str:
    value = read_value(written)
    return marks.worded(written, value) if isinstance(value, Word) else written


def _name(ruleset: Ruleset, table: Table, written: str) -> str:
    catch_all = isinstance(table, MatchTable) and name_key(written) in ("any", "otherwise")
    return ruleset.words[name_key(written)] if catch_all else written


def rolls_of(marks: Marks, table: RollTable) -> list[doc.Roll]:
    return [
        doc.Roll(
            id=column.id,
            title=column.title,
            place=table.place,
            note=table.note,
            rulings=marks.of(table.rulings),
            block=table.id,
            dice=table.dice.label,
            formula=table.dice.formula,
            header="" if table.across else table.header[1],
            results=tuple(
                doc.RollResult(
                    totals,
                    table.dice.weight(totals),
                    marks.secrecy.name(entry.row),
                    marks.secrecy.details(entry.row),
                    marks.of(entry.row.rulings - table.rulings),
                    marks.links(entry),
                )
                for entry in column.entries
                for totals in entry.ranges
            ),
        )
        for column in table.columns
    ]
