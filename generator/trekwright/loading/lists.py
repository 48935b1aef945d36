"""Lists: tables that are named by their first column."""

from ..base.markup import name_key
from ..base.problems import Mistake, quoted
from ..base.scalar import Scalar
from ..model.tables import ListTable, Table
from ..model.variables import Input, Option
from ..table_files.pipe_table import SPECIAL_COLUMNS, RawRow, RawTable
from ..values.choices import Choices
from ..values.kinds import Row, Text
from .columns import Columns
from .context import Context, line_of, printed_fields
from .specs import TableSpec


def build_list(context: Context, label: Scalar, spec: TableSpec, raw: RawTable) -> None:
    columns = Columns(context, raw, SPECIAL_COLUMNS, leading=1, spec=spec)
    rulings = context.rulings(spec.ruling)
    choices = Choices(label.text, columns.all)
    choices.retired = raw.retired
    for row in raw.rows:
        if row.cells[0]:
            add_row(choices, columns, row, 0, rulings)
        else:
            context.problems.add(row.place, "this row has no name. Fill in its first cell.")
    check_names(context, choices, may_repeat=False)
    table = ListTable(
        **printed_fields(label, spec),
        rulings=rulings,
        header=columns.header,
        body=[columns.printed(row) for row in raw.rows],
        secret_columns=columns.secret_ids,
        choices=choices,
    )
    register(context, table, choices, spec.default)


def add_row(
    choices: Choices, columns: Columns, row: RawRow, name_at: int, rulings: frozenset[str]
) -> Row:
    return choices.add(
        row.cells[name_at],
        row.place,
        columns.cells(row),
        columns.items(row, "aliases"),
        columns.tags(row, name_at),
        rulings | columns.rulings(row),
        columns.details(row, name_at),
        columns.icon(row),
        columns.group(row),
    )


def check_names(context: Context, choices: Choices, may_repeat: bool) -> None:
    owners: dict[str, Row] = {}
    for row in choices.rows:
        for name in sorted(row.names):
            owner = owners.setdefault(name, row)
            if owner is not row and not (may_repeat and owner.key == row.key):
                spelling = row.name if name == row.key else name
                context.problems.add(
                    row.place,
                    f"{quoted(spelling)} is already a name or alias in {choices.name}, on line "
                    f"{owner.place.line}. Rename or remove one of them.",
                )
    for row in choices.rows:
        for tag in sorted(row.tags & owners.keys()):
            context.problems.add(
                row.place,
                f"the tag {quoted(tag)} is also a name of the row on line "
                f"{owners[tag].place.line}. Call the tag something else, such as {tag}_like.",
            )


def register(context: Context, table: Table, choices: Choices, default: Scalar | None) -> None:
    """Add a list or roll table to the ruleset, as a table and as an input."""
    if not choices.rows:
        raise Mistake("this table has no usable row.")
    current = choices.rows[0]
    if default:
        with context.problems.at(default.place):
            name = Text(line_of(default))
            current = next(iter(choices.named(name)), None) or choices.row(name)
    # A title describes the whole table, while the first header says what one row is.
    name_header = table.header[0] if isinstance(table, ListTable) else ""
    choices.secret = table.secret
    context.ruleset.tables[table.key] = table
    context.ruleset.inputs[table.key] = Input(
        id=table.id,
        title=name_header if name_key(name_header) else table.title,
        place=table.place,
        kind=choices,
        options=[Option(row, row.name) for row in choices.rows],
        default=current,
    )
