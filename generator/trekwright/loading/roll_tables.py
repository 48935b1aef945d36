"""Roll tables: dice, ranges that cover every total once, and results."""

from dataclasses import replace

from ..base.markup import name_key, slug
from ..base.problems import Mistake, quoted
from ..base.scalar import Scalar
from ..model.tables import Entry, RollColumn, RollTable
from ..table_files.pipe_table import SPECIAL_COLUMNS, RawRow, RawTable
from ..values.choices import Choices
from ..values.dice import Dice
from ..values.kinds import Row, Text
from .columns import Columns
from .context import Context, PrintedFields, printed_fields
from .dice_ranges import read_dice_column
from .lists import add_row, check_names, register
from .specs import TableSpec


def build_roll_table(
    context: Context, label: Scalar, spec: TableSpec, raw: RawTable, dice: Dice
) -> None:
    if len(raw.header.cells) < 2:
        raise Mistake("a roll table needs a second column, for its results.", raw.header.place)
    special = ("ruling",) if spec.across else SPECIAL_COLUMNS
    columns = Columns(context, raw, special, leading=2, spec=spec)
    ranges = read_dice_column(raw, dice, context.problems)
    parent = context.choices(spec.of) if spec.of else None
    results = _Results(context, columns, label.text, parent, spec)
    results.choices.retired = raw.retired
    fields = printed_fields(label, spec)
    positions = columns.ordinary[1:] if spec.across else [1]
    headers = [columns.all[at].header for at in positions]
    names = _across_names(fields, headers) if spec.across else [(fields["id"], fields["title"])]
    rolled = [
        RollColumn(
            *name,
            [
                Entry(totals, row, raw_row.place, columns.links(raw_row))
                for totals, raw_row in zip(ranges, raw.rows, strict=True)
                if (row := results.row(raw_row, at))
            ],
        )
        for name, at in zip(names, positions, strict=True)
    ]
    if not parent:
        check_names(context, results.choices, may_repeat=True)
    table = RollTable(
        **fields,
        rulings=results.rulings,
        header=columns.header,
        body=[columns.printed(row) for row in raw.rows],
        dice=dice,
        choices=results.choices,
        columns=rolled,
        links_header=columns.links_header,
        chances=spec.chances,
    )
    register(context, table, results.choices, spec.default)


def restore_linked_results(
    context: Context, table: RollTable, spec: TableSpec, raw: RawTable
) -> bool:
    """Builds the table again without `links`, if that names one of its columns of results.

    Across the places Road and Wild, `links: Wild` would make every result under Road roll on
    whatever stands beside it. Whether it is so shows only once the values of `across` are known.
    """
    subject = context.ruleset.inputs.get(table.across) or context.ruleset.rules.get(table.across)
    if not (spec.links and subject and isinstance(subject.kind, Choices) and table.across_columns):
        return False
    header, (matcher,) = Text(table.links_header), table.across_columns.matchers
    values = subject.kind.named(header) or subject.kind.tagged(header.text)
    if all(matcher.fitting(value) & ~matcher.last_resorts for value in values):
        return False
    cells = [row.cells[raw.header.cells.index(header.text)] for row in raw.rows]
    parent = table.choices.parent
    if not all(parent.named(Text(cell)) if parent else cell for cell in cells):
        return False
    context.problems.warn(
        spec.links.place,
        f"{quoted(header.text)} is a value of {subject.id}, so that column holds results and "
        "`links` is ignored. Remove it, or put the links in a column of their own, such as Then.",
    )
    before = context.ruleset.inputs[table.key]
    spec.links = None
    build_roll_table(context, Scalar(table.id, table.place), spec, raw, table.dice)
    after = context.ruleset.inputs[table.key]
    after.rolled_table, after.rolled_with = before.rolled_table, before.rolled_with
    return True


def _across_names(table: PrintedFields, headers: list[str]) -> list[tuple[str, str]]:
    """An id and a title for each column. Headers such as <5 and >5 are told apart by number."""
    names: dict[str, str] = {}
    for number, header in enumerate(headers, 1):
        name = f"{table['id']}-{slug(header) or number}"
        while name in names:
            name += f"-{number}"
        names[name] = f"{table['title']}: {header}"
    return list(names.items())


class _Results:
    """Turns result cells into rows: new ones, or rows of the list that `of` names."""

    def __init__(
        self, context: Context, columns: Columns, name: str, of: Choices | None, spec: TableSpec
    ) -> None:
        self._context = context
        self._columns = columns
        self._across = bool(spec.across)
        self._distinct: dict[object, Row] = {}
        self.rulings = context.rulings(spec.ruling)
        own = [] if self._across else columns.all[2:] if of else columns.all
        self._own = {column.id for column in own}
        self.choices = Choices(name, own, of)

    def row(self, raw: RawRow, at: int) -> Row | None:
        if not self._across and not self.choices.parent:
            return add_row(self.choices, self._columns, raw, at, self.rulings)
        with self._context.problems.at(raw.place):
            row = self._shared(raw, at)
            cited = self._columns.rulings(raw)
            return replace(row, rulings=row.rulings | cited) if cited else row
        return None

    def _shared(self, raw: RawRow, at: int) -> Row:
        name, parent = raw.cells[at], self.choices.parent
        if not parent:
            if not name:
                raise Mistake(
                    f"the result under {quoted(self._columns.all[at].header)} is empty. "
                    "Repeat the result from above, or write a dash for nothing."
                )
            if name_key(name) not in self._distinct:
                row = self.choices.add(name, raw.place, rulings=self.rulings)
                self._distinct[row.key] = row
            return self._distinct[name_key(name)]
        base = parent.row(Text(name))
        cells = {k: cell for k, cell in self._columns.cells(raw).items() if k in self._own}
        identity = (base.key, *(cell.written for cell in cells.values()))
        if identity not in self._distinct:
            self._distinct[identity] = row = replace(
                base,
                place=raw.place,
                called=name,
                icon=self._columns.icon(raw) or base.icon,
                cells=base.cells | cells,
                names=base.names | set(map(name_key, self._columns.items(raw, "aliases"))),
                tags=base.tags | set(map(name_key, self._columns.items(raw, "tags"))),
                rulings=base.rulings | self.rulings,
                details=(() if self._across else self._columns.details(raw, at)) + base.details,
            )
            self.choices.include(row)
        return self._distinct[identity]
