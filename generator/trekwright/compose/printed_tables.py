"""A ruleset's own tables, as they print."""

from fractions import Fraction

from ..base.markup import as_words, literal, name_key, without_emphasis
from ..document import document as doc
from ..model.ruleset import Ruleset
from ..model.tables import MatchTable, PrintedRow, RollTable, Table, Wording
from ..values.kinds import NA, Empty, Word, read_value
from ..values.link_text import MARK
from ..values.showing import show_chance
from .marks import Marks
from .modifiers import DefaultModifier

_NEVER = "–"


def printed_table(
    ruleset: Ruleset, marks: Marks, table: Table, modifier: DefaultModifier | None = None
) -> doc.Table:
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
            _linked(marks, table, at, text)
            or doc.Cell(_name(ruleset, table, text) if at in names else _worded(marks, text))
            for at, text in enumerate(line.cells)
        ]
        marked = names[-1] if names else 0
        if line.rulings or line.icon:
            cells[marked] = cells[marked]._replace(
                rulings=marks.of(line.rulings - table.rulings), icon=line.icon
            )
        rows.append(cells)
    over_titles: tuple[str, ...] = ()
    names_axis = False
    if isinstance(table, RollTable | MatchTable) and table.prints_across:
        subject = ruleset.inputs.get(table.across) or ruleset.rules.get(table.across)
        names_axis = not marks.secrecy.hides_source(table.across)
        title = (subject or ruleset.tables[table.across]).title if names_axis else ""
        # An input that is only "the column" of this table tells a reader nothing.
        if title and name_key(title) not in ("column", name_key(as_words(f"{table.id}_column"))):
            over_titles = (title,)
        for at in (at for at in range(len(columns)) if at not in names):
            over = doc.Cell(_name(ruleset, table, columns[at].label))
            columns[at] = doc.Column("", columns[at].kind, (over,))
    subtitle, note = "", table.note
    if isinstance(table, RollTable):
        _add_ranges(table, columns, rows)
        _add_links(ruleset, marks, table, columns, rows)
        _add_chances(ruleset, table, modifier, columns, rows)
        if modifier:
            subtitle = f"{ruleset.words['modifier']}: {modifier.name or f'{modifier.value:+}'}"
        no_repeats = "" if table.repeats else ruleset.words["no_repeats"]
        note = " ".join(filter(None, [_chosen_dice(table), note, no_repeats]))
    headers = enumerate(() if names_axis else table.header)
    secret = {at for at, header in headers if marks.secrecy.hides_column(table, header)}
    shown = [at for at in range(len(columns)) if at not in secret]
    groups = [line.group for line in table.body]
    return doc.Table(
        id=table.id,
        title=table.title,
        place=table.place,
        subtitle=subtitle,
        note=note,
        rulings=marks.of(table.rulings),
        columns=tuple(columns[at] for at in shown),
        rows=tuple(
            doc.Row(tuple(cells[each] for each in shown), at > 0 and groups[at] != groups[at - 1])
            for at, cells in enumerate(rows)
        ),
        name_columns=next((n for n, at in enumerate(shown) if at not in names), len(shown)),
        over_titles=over_titles,
    )


def _chosen_dice(table: RollTable) -> str:
    """Each of the dice that a list may choose, with the rows that choose it."""
    names: dict[str, list[str]] = {}
    for name, column in zip(table.dice_chosen_for, table.columns, strict=False):
        names.setdefault(column.dice.label, []).append(name)
    return " ".join(f"{', '.join(own)}: **{literal(dice)}**." for dice, own in names.items())


def _linked(marks: Marks, table: Table, at: int, text: str) -> doc.Cell | None:
    if not isinstance(table, RollTable) or not table.wordings:
        return None
    is_result = at == 0 if table.has_results_down else at == 1 or bool(at and table.prints_across)
    wording = table.wordings.get((text, is_result))
    return wording and marks.links.cell(wording, text)


def _add_ranges(table: RollTable, columns: list[doc.Column], rows: list[list[doc.Cell]]) -> None:
    """Tidy ranges, the icons that rows have from their list, and the dice of each column."""
    differ = table.has_several_dice or (table.has_results_down and table.has_weights)
    if differ and table.prints_across:
        for at, own in enumerate(table.columns, 1):
            columns[at] = columns[at]._replace(
                over=(columns[at].over[0]._replace(dice=own.dice.label),)
            )
    if table.has_results_down:
        columns[1:] = [column._replace(kind="dice") for column in columns[1:]]
        return
    columns[0] = doc.Column(table.header[0], "dice")
    icons = {entry.ranges: entry.row.icon for entry in table.columns[0].entries}
    for cells, line in zip(rows, table.body, strict=True):
        cells[0] = cells[0]._replace(text=", ".join(map(str, line.ranges)) or _NEVER)
        if not table.prints_across and (icon := icons.get(line.ranges, line.icon)) != cells[1].icon:
            cells[1] = cells[1]._replace(icon=icon)


def _add_links(
    ruleset: Ruleset,
    marks: Marks,
    table: RollTable,
    columns: list[doc.Column],
    rows: list[list[doc.Cell]],
) -> None:
    def cell(line: PrintedRow) -> doc.Cell:
        links = tuple(link for link in table.links_after(line) if marks.links.named(link))
        text = f"{ruleset.words['roll_on']} {', '.join(MARK * len(links))}" if links else ""
        return marks.links.cell(Wording(text, links), text)

    if table.links_named and not marks.secrecy.hides_column(table, table.links_header):
        cells = [cell(line) for line in table.body]
        if any(each.links for each in cells):
            columns.append(doc.Column(table.links_header, "text"))
            for row, each in zip(rows, cells, strict=True):
                row.append(each)


def _add_chances(
    ruleset: Ruleset,
    table: RollTable,
    modifier: DefaultModifier | None,
    columns: list[doc.Column],
    rows: list[list[doc.Cell]],
) -> None:
    """Only if one figure holds for a whole row, and this edition may know it."""
    differ = table.has_results_down or table.has_several_dice
    if not table.chances or differ or (table.modifier and not modifier):
        return
    word = ruleset.words["chance"]
    title = f"{word} ({modifier.value:+})" if modifier and modifier.name else word
    columns.append(doc.Column(title, "chance"))
    by_entry = table.entry_chances(table.columns[0], modifier.value if modifier else 0)
    chances = {entry.ranges: chance for entry, chance in by_entry.items()}
    for cells, line in zip(rows, table.body, strict=True):
        chance = chances.get(line.ranges) or Fraction(0)
        cells.append(doc.Cell(show_chance(chance) if chance else _NEVER, chance=chance))


def _name_columns(table: Table) -> list[int]:
    if isinstance(table, MatchTable):
        return sorted(table.subject_columns)
    return [0, 1] if isinstance(table, RollTable) and not table.prints_across else [0]


def _is_figure(written: str) -> bool:
    value = read_value(without_emphasis(written))
    return value is NA or isinstance(value, Fraction | Empty)


def _worded(marks: Marks, written: str) -> str:
    value = read_value(written)
    return marks.worded(written, value) if isinstance(value, Word) else written


def _name(ruleset: Ruleset, table: Table, written: str) -> str:
    catch_all = isinstance(table, MatchTable) and name_key(written) in ("any", "otherwise")
    return ruleset.words[name_key(written)] if catch_all else written
