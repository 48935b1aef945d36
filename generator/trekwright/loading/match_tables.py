"""Match tables, and the `across` headers that they share with roll tables."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal

from ..base import limits
from ..base.markup import id_key
from ..base.problems import AlreadyReported, Mistake, listed, quoted, suggestion
from ..base.scalar import Scalar
from ..model.tables import MatchRow, MatchTable, PrintedRow, RollTable, Table
from ..model.variables import NUMBER, Kind, matcher_for
from ..table_files.pipe_table import RawTable
from ..values.choices import Choices, column_id
from ..values.kinds import NA, Text
from ..values.matching import MatchColumns, split_commas
from .chosen_dice import give_chosen_dice, list_of_dice
from .columns import Columns
from .context import Context, line_of, printed_fields
from .roll_columns import settle_columns
from .specs import TableSpec
from .split_numbers import check_match_cells

_Pick = Literal["first", "lowest", "highest"]


def subjects_of(spec: TableSpec) -> list[Scalar]:
    """The inputs and rules that a table's `match` names."""
    return [
        Scalar(name.strip(), scalar.place)
        for scalar in spec.match or ()
        for name in scalar.text.split(",")
    ]


def build_match_table(context: Context, label: Scalar, spec: TableSpec, raw: RawTable) -> None:
    columns = Columns(context, raw, ("ruling",), leading=0, spec=spec)
    ids = [columns.all[at].id for at in columns.ordinary]
    subjects = subjects_of(spec)
    missing = [subject for subject in subjects if column_id(subject.text) not in ids]
    for subject in missing:
        context.problems.add(
            subject.place,
            f"match names {quoted(subject.text)}, and this table has no such column. "
            + suggestion(subject.text, ids),
        )
    choices = Choices(label.text, () if spec.across else columns.all)
    pick: _Pick = "first"
    pick_column = ""
    with context.problems.at(label.place):
        pick, pick_column = _pick(spec, choices)
    if missing:
        raise AlreadyReported
    positions = [ids.index(column_id(subject.text)) for subject in subjects]
    others = [at for printed, at in enumerate(columns.ordinary) if printed not in positions]
    if not subjects and len(raw.rows) > 1:
        raise Mistake("this table has several rows, so it needs `match` to choose between them.")
    if not others:
        raise Mistake("this table needs a column of results beside those that it matches.")
    rulings = context.rulings(spec.ruling)
    rows = [
        MatchRow(
            choices.add(
                row.cells[0], row.place, columns.cells(row), rulings=rulings | columns.rulings(row)
            ),
            [columns.cell(row, at) for at in others] if spec.across else [],
        )
        for row in raw.rows
    ]
    table = MatchTable(
        **printed_fields(label, spec),
        rulings=rulings,
        header=columns.header,
        body=[columns.printed(row) for row in raw.rows],
        secret_columns=columns.secret_ids,
        subjects=[id_key(subject.text) for subject in subjects],
        subject_columns=positions,
        choices=choices,
        rows=rows,
        pick=pick,
        pick_column=pick_column,
    )
    context.ruleset.tables[table.key] = table
    if pick != "first":
        _require_numbers(context, table)


def _pick(spec: TableSpec, choices: Choices) -> tuple[_Pick, str]:
    word, _, column = line_of(spec.pick).casefold().partition(" ")
    if not spec.pick or (word == "first" and not column):
        return "first", ""
    if word not in ("lowest", "highest") or not (column or spec.across):
        raise Mistake("pick takes first, lowest COLUMN or highest COLUMN.", spec.pick.place)
    if not spec.across and column_id(column) not in choices.columns:
        advice = suggestion(column, choices.columns)
        raise Mistake(f"this table has no column {quoted(column)}. {advice}", spec.pick.place)
    return ("lowest" if word == "lowest" else "highest"), column_id(column)


def _require_numbers(context: Context, table: MatchTable) -> None:
    for row, across in table.rows:
        for cell in across or [row.cells[table.pick_column]]:
            if cell.value is not NA and not isinstance(cell.value, Fraction):
                context.problems.add(
                    row.place,
                    f"`pick: {table.pick}` compares numbers, and {quoted(cell.written)} is not "
                    "one. Write a number or N.A.",
                )


def link_table(context: Context, table: Table, spec: TableSpec, raw: RawTable) -> None:
    """Read a table's match cells, now that the kinds of its subjects are known."""
    # A misspelt `pick` would make sound rows look unreachable.
    first_wins = line_of(spec.pick).casefold() in ("", "first") and not spec.has_errors
    if isinstance(table, MatchTable):
        _drop_retired(context, table)
        cells = [
            [
                Scalar(line.cells[at], row.place)
                for line, (row, _) in zip(table.body, table.rows, strict=True)
            ]
            for at in table.subject_columns
        ]
        table.columns = _match_columns(
            context, subjects_of(spec), cells, len(table.rows), first_wins, "row"
        )
    if spec.dice and isinstance(table, RollTable):
        names, chooser = give_chosen_dice(context, table, spec.dice), list_of_dice(spec.dice)
        table.across = id_key(chooser.text)
        table.across_columns = _match_columns(
            context, [chooser], [names], len(names), False, "column"
        )
    if spec.across and isinstance(table, RollTable):
        kind = _kind_of(context, spec.across)
        settle_columns(table, kind, raw.header.place, context.problems)
    if spec.across and isinstance(table, MatchTable | RollTable):
        leading = table.subject_columns if isinstance(table, MatchTable) else [0]
        headers = [
            Scalar(header, raw.header.place)
            for at, header in enumerate(table.header)
            if at not in leading
        ]
        table.across = id_key(spec.across.text)
        table.across_columns = _match_columns(
            context, [spec.across], [headers], len(headers), first_wins, "column"
        )


def _drop_retired(context: Context, table: MatchTable) -> None:
    """When a house rule removes a row of a list, what only matched that row goes with it."""
    for subject, at in zip(table.subjects, table.subject_columns, strict=True):
        variable = context.ruleset.inputs.get(subject) or context.ruleset.rules.get(subject)
        kind = variable and variable.kind
        if not isinstance(kind, Choices) or not (kind.retired or kind.family.retired):
            continue
        kept: list[tuple[PrintedRow, MatchRow]] = []
        for line, (row, across) in zip(table.body, table.rows, strict=True):
            items = split_commas(line.cells[at])
            left = [item for item in items if not kind.has_retired(Text(item))]
            if left or not items:
                line.cells[at] = ", ".join(left) if left != items else line.cells[at]
                kept.append((line, MatchRow(replace(row, rank=len(kept)), across)))
        if not kept:
            raise Mistake(f"every row of {table.id} is for a removed row. Remove the table too.")
        table.body, table.rows = [line for line, _ in kept], [row for _, row in kept]


def _kind_of(context: Context, subject: Scalar) -> Kind:
    table = context.ruleset.tables.get(context.require(subject.text, subject.place))
    is_cell = isinstance(table, MatchTable) and table.across
    return None if is_cell else context.variable(subject).kind


def _match_columns(
    context: Context,
    subjects: list[Scalar],
    cells: list[list[Scalar]],
    count: int,
    first_wins: bool,
    noun: str,
) -> MatchColumns:
    before = context.problems.count
    matchers = []
    for subject, column in zip(subjects, cells, strict=True):
        key = context.require(subject.text, subject.place)
        kind = _kind_of(context, subject)
        matcher = matcher_for(context.ids[key], kind)
        if kind == NUMBER:
            check_match_cells(column, key, context.ruleset, context.problems)
        for at, cell in enumerate(column):
            with context.problems.at(cell.place):
                matcher.add(at, cell.text)
        matchers.append(matcher)
    columns = MatchColumns(matchers, count)
    if first_wins and cells and context.problems.count == before:
        for at, winners in columns.never_first(limits.STEPS).items():
            lost, won = cells[0][at], [cells[0][winner] for winner in winners]
            if any(cell.place.file != lost.place.file for cell in won):
                # A house rule may overrule an inherited row.
                continue
            if noun == "row":
                this, rivals = "this row", [f"the row on line {cell.place.line}" for cell in won]
            else:
                this, rivals = f"the column {quoted(lost.text)}", [quoted(c.text) for c in won]
            reason = "no value fits it. Mend or remove it."
            if rivals:
                reason = f"{listed(rivals, 'or', most=4)} always wins. Move, narrow or remove one."
            context.problems.add(lost.place, f"{this} can never be reached: {reason}")
    return columns
