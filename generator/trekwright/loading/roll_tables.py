"""Roll tables: dice, ranges that cover every total once, and results."""

from dataclasses import replace

from ..base.markup import name_key
from ..base.problems import Mistake, quoted
from ..base.scalar import Scalar
from ..model.tables import Entry, PrintedRow, RollColumn, RollTable
from ..model.variables import Rule
from ..table_files.pipe_table import SPECIAL_COLUMNS, RawRow, RawTable
from ..values.choices import Choices
from ..values.dice import Dice
from ..values.kinds import Row, Text
from ..values.ranges import Totals
from .columns import Columns
from .context import Context, line_of, printed_fields
from .dice_ranges import read_dice_column, totals_of_cell
from .lists import add_row, check_names, register
from .roll_shapes import (
    has_ranges_across,
    is_blank,
    ranges_label,
    weighted,
    with_dice_column,
)
from .rules import parse_at
from .specs import TableSpec

_Ranges = list[tuple[Totals, ...]]


def build_roll_table(
    context: Context, label: Scalar, spec: TableSpec, raw: RawTable, dice: Dice | None
) -> None:
    """There are no `dice` if the table has weights."""
    if len(raw.header.cells) < 2:
        second = "weights" if spec.weights else "results"
        raise Mistake(f"a roll table needs a second column, for its {second}.", raw.header.place)
    results_down = bool(spec.across) and (spec.weights or has_ranges_across(raw))
    ranges: _Ranges = []
    if spec.weights and not spec.across:
        dice, ranges = column = weighted(raw, 1, context.problems)
        weights = Scalar(raw.header.cells[1], raw.header.place)
        raw, spec = with_dice_column(raw, column), replace(spec, hide=[*(spec.hide or ()), weights])
    special = ("ruling",) if spec.across else SPECIAL_COLUMNS
    columns = Columns(context, raw, special, leading=2, spec=spec)
    parent = context.choices(spec.of) if spec.of else None
    results = _Results(context, columns, label.text, parent, spec)
    results.choices.retired = raw.retired
    fields = printed_fields(label, spec)
    body = [columns.printed(row) for row in raw.rows]
    if results_down:
        rolled = _columns_of_ranges(context, columns, results, body, dice)
    else:
        assert dice
        ranges = ranges or read_dice_column(raw, dice, context.problems)
        body = [line._replace(ranges=own) for line, own in zip(body, ranges, strict=True)]
        positions = columns.ordinary[1:] if spec.across else [1]
        rolled = [(dice, results.entries(at, ranges)) for at in positions]
    if not parent:
        check_names(context, results.choices, may_repeat=True)
    table = RollTable(
        **fields,
        rulings=results.rulings,
        header=columns.header,
        body=body,
        secret_columns=columns.secret_ids,
        dice=dice or rolled[0][0],
        choices=results.choices,
        columns=[RollColumn(fields["id"], fields["title"], *each) for each in rolled],
        has_results_down=results_down,
        has_weights=spec.weights,
        modifier=_modifier(context, spec.modifier) if spec.modifier else None,
        repeats=spec.repeats,
        has_links_in_text=bool(columns.has_links_in_text),
        links_header=columns.links_header,
        chances=spec.chances,
    )
    register(context, table, results.choices, spec.default)


def _modifier(context: Context, source: Scalar) -> Rule:
    text = line_of(source)
    return Rule(id=text, title=text, place=source.place, formula=parse_at(context, source))


def _columns_of_ranges(
    context: Context,
    columns: Columns,
    results: "_Results",
    body: list[PrintedRow],
    dice: Dice | None,
) -> list[tuple[Dice, list[Entry]]]:
    """For results down the side. The cells of `body` become the ranges, as they print."""
    raw, rolled = columns.raw, []
    for printed_at, at in enumerate(columns.ordinary[1:], 1):
        if dice:
            own, ranges = dice, [_ranges_in(context, row, at) for row in raw.rows]
        else:
            own, ranges = weighted(raw, at, context.problems)
        for line, totals in zip(body, ranges, strict=True):
            line.cells[printed_at] = ranges_label(totals)
        rolled.append((own, results.entries(0, ranges)))
    return rolled


def _ranges_in(context: Context, row: RawRow, at: int) -> tuple[Totals, ...]:
    with context.problems.at(row.place):
        return () if is_blank(row.cells[at]) else totals_of_cell(row.cells[at])
    return ()


def restore_linked_results(
    context: Context, table: RollTable, spec: TableSpec, raw: RawTable
) -> bool:
    """Builds the table again without `links`, if that names one of its columns of results.

    Across the places Road and Wild, `links: Wild` would make every result under Road roll on
    whatever stands beside it. Whether it is so shows only once the values of `across` are known.
    """
    subject = context.ruleset.inputs.get(table.across) or context.ruleset.rules.get(table.across)
    if not (
        spec.links
        and table.links_header
        and subject
        and isinstance(subject.kind, Choices)
        and table.across_columns
    ):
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
    build_roll_table(
        context, Scalar(table.id, table.place), spec, raw, None if spec.weights else table.dice
    )
    after = context.ruleset.inputs[table.key]
    after.rolled_table, after.rolled_with = before.rolled_table, before.rolled_with
    return True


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

    def entries(self, at: int, ranges: _Ranges) -> list[Entry]:
        """The results in one column. A row with no range is a choice that is never rolled."""
        return [
            Entry(totals, row, raw.place, self._columns.links(raw), raw.cells[at])
            for totals, raw in zip(ranges, self._columns.raw.rows, strict=True)
            # Whether a cell under `across` may be empty depends on its column's dice.
            if (raw.cells[at] or not (self._across and at))
            and (row := self._row(raw, at))
            and totals
        ]

    def _row(self, raw: RawRow, at: int) -> Row | None:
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
                raise Mistake("this row has no result. Fill in its first cell.")
            if name_key(name) not in self._distinct:
                tags = self._columns.tags(raw, at)
                row = self.choices.add(name, raw.place, tags=tags, rulings=self.rulings)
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
                tags=base.tags | set(map(name_key, self._columns.tags(raw, at))),
                rulings=base.rulings | self.rulings,
                details=(() if self._across else self._columns.details(raw, at)) + base.details,
            )
            self.choices.include(row)
        return self._distinct[identity]
