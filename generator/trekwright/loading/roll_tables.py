"""Roll tables: dice, ranges that cover every total once, and results."""

import math
from dataclasses import replace

from ..base.markup import name_key, plain, slug
from ..base.problems import Mistake, Place, Problems, listed, quoted
from ..base.scalar import Scalar
from ..model.tables import Entry, RollColumn, RollTable
from ..table_files.pipe_table import SPECIAL_COLUMNS, RawRow, RawTable
from ..values.choices import Choices
from ..values.dice import Dice
from ..values.kinds import Row, Text
from ..values.matching import split_commas
from ..values.ranges import Totals, read_range, runs
from .columns import Columns
from .context import Context, PrintedFields, printed_fields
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
                icon=self._columns.icon(raw) or base.icon,
                cells=base.cells | cells,
                names=base.names | set(map(name_key, self._columns.items(raw, "aliases"))),
                tags=base.tags | set(map(name_key, self._columns.items(raw, "tags"))),
                rulings=base.rulings | self.rulings,
                details=(() if self._across else self._columns.details(raw, at)) + base.details,
            )
            self.choices.include(row)
        return self._distinct[identity]


def read_dice_column(raw: RawTable, dice: Dice, problems: Problems) -> list[tuple[Totals, ...]]:
    """Each row's totals, checked to cover everything that the dice can give exactly once."""
    before = problems.count
    ranges: list[tuple[Totals, ...]] = [()] * len(raw.rows)
    for at, row in enumerate(raw.rows):
        with problems.at(row.place):
            ranges[at] = tuple(map(_totals, split_commas(plain(row.cells[0])) or [""]))
    lines = [
        (totals, row.place) for row, own in zip(raw.rows, ranges, strict=True) for totals in own
    ]
    lines.sort(key=lambda line: _ends(line[0]))
    all_read = problems.count == before
    _report_overlaps(lines, problems)
    if all_read:
        with problems.at(raw.header.place):
            _report_gaps(lines, dice, problems)
    return ranges


def _totals(written: str) -> Totals:
    found = read_range(written, of_dice=True)
    if not found:
        raise Mistake(
            f"{quoted(written)} is not a number or a range, and the dice column needs one. "
            "Ranges look like 7, 3-4, 11+ or 2 or less."
        )
    low, high = _ends(totals := found.totals())
    if low > high:
        raise Mistake(f"no roll can give {quoted(written)}. For two totals, write 3-4 or 3, 4.")
    return totals


def _ends(totals: Totals) -> tuple[float, float]:
    low, high = totals
    return (-math.inf if low is None else low, math.inf if high is None else high)


def _spelled(ranges: list[Totals]) -> str:
    """Short runs number by number, so that each missing one can be seen."""
    words: list[object] = []
    for low, high in ranges:
        if low is not None and high is not None and high - low < 6:
            words += range(low, high + 1)
        else:
            words.append(Totals(low, high))
    return listed(words, most=40)


def _report_overlaps(lines: list[tuple[Totals, Place]], problems: Problems) -> None:
    reaching, reaching_place = lines[0] if lines else (Totals(0, 0), Place(""))
    for totals, place in lines[1:]:
        (low, high), (_, reach) = _ends(totals), _ends(reaching)
        if low <= reach:
            doubled = Totals(totals.low, totals.high if high < reach else reaching.high)
            first, second = sorted([place, reaching_place])
            problems.add(
                second,
                f"this row and the row on line {first.line} both cover {_spelled([doubled])}. "
                "Give each total to one row only.",
            )
        if high > reach:
            reaching, reaching_place = totals, place


def _report_gaps(lines: list[tuple[Totals, Place]], dice: Dice, problems: Problems) -> None:
    def report(stop: int, place: Place) -> None:
        if missing := dice.totals[covered:stop]:
            problems.add(
                place,
                f"no row covers {_spelled(runs(missing))}, which {dice.label} can roll. "
                "Add a row, or widen a range.",
            )

    covered = 0
    for totals, place in lines:
        positions = dice.positions(totals)
        report(positions.start, place)
        covered = max(covered, positions.stop)
    report(len(dice.totals), lines[-1][1])
