"""A roll table whose dice are chosen by a list: the same rows, rolled once for each of its rows."""

from dataclasses import replace

from ..base.markup import plain
from ..base.problems import AlreadyReported, Mistake, quoted, suggestion
from ..base.scalar import Scalar
from ..model.tables import ListTable, RollTable
from ..values.choices import column_id
from ..values.dice import read_dice
from .context import Context, line_of
from .roll_columns import across_names, check_gaps
from .roll_shapes import is_blank


def list_of_dice(source: Scalar) -> Scalar:
    """`region`, for `dice: region.die`."""
    return replace(source, text=line_of(source).partition(".")[0])


def give_chosen_dice(context: Context, table: RollTable, source: Scalar) -> list[Scalar]:
    """Gives the table a column for each row of the list, and returns the names of those rows."""
    name, _, column = line_of(source).partition(".")
    chooser = context.ruleset.tables.get(context.require(name, source.place)) if column else None
    if not isinstance(chooser, ListTable):
        raise Mistake("`dice` takes a column of a list, such as region.die.", source.place)
    if (key := column_id(column)) not in chooser.choices.columns:
        advice = suggestion(column, chooser.choices.columns)
        raise Mistake(f"{quoted(column)} is not a column of {chooser.id}. {advice}", source.place)
    if (chooser.secret or key in chooser.secret_columns) and not table.secret:
        message = f"{name}.{column} is secret, and {table.id} would print it. Make both secret."
        raise Mistake(message, source.place)
    (shared,), rows = table.columns, chooser.choices.rows
    table.dice_chosen_for = tuple(row.name for row in rows)
    table.columns = []
    names = across_names(table.id, table.title, [*table.dice_chosen_for])
    checked = {table.dice}
    for row, (own_id, title) in zip(rows, names, strict=True):
        written = row.cells[key].written
        with context.problems.at(row.place):
            dice = table.dice if is_blank(written) else read_dice(plain(written))
            table.columns.append(replace(shared, id=own_id, title=title, dice=dice))
            if dice not in checked:
                checked.add(dice)
                check_gaps(table.columns[-1], row.name, source.place, context.problems)
    if len(table.columns) < len(rows):
        raise AlreadyReported
    return [Scalar(row.name, row.place) for row in rows]
