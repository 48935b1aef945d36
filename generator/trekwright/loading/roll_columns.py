"""The columns of a roll table with `across`: their names, their own dice, and their gaps."""

import re
from dataclasses import replace

from ..base.markup import plain, slug
from ..base.problems import Mistake, Place, Problems, quoted
from ..model.tables import RollColumn, RollTable
from ..model.variables import NUMBER, Kind
from ..table_files.pipe_table import RawRow, RawTable
from ..values.choices import Choices
from ..values.dice import Dice, read_dice
from ..values.kinds import Text
from .dice_ranges import read_dice_column
from .roll_shapes import is_blank


def across_names(table_id: str, title: str, headers: list[str]) -> list[tuple[str, str]]:
    """An id and a title for each column. Headers such as <5 and >5 are told apart by number."""
    names: dict[str, str] = {}
    for number, header in enumerate(headers, 1):
        name = f"{table_id}-{slug(header) or number}"
        while name in names:
            name += f"-{number}"
        names[name] = f"{title}: {header}"
    return list(names.items())


def header_with_dice(header: str) -> tuple[str, Dice] | None:
    """`Night (d4)` as its words and its dice."""
    parts = re.fullmatch(r"(.*\S)\s*\(([^()]+)\)([*_]*)", header)
    try:
        return parts and (parts[1] + parts[3], read_dice(plain(parts[2])))
    except Mistake:
        return None


def settle_columns(table: RollTable, kind: Kind, place: Place, problems: Problems) -> None:
    """Gives columns their own dice, and checks their cells against the dice.

    This waits until the `kind` of what the table is across is known, as `Night (d4)` may be the
    name of a value.
    """
    has_empty_cells = table.has_results_down or not all(all(row.cells) for row in table.body)
    for at, column in enumerate(table.columns, 1):
        is_a_value = _is_a_value(table.header[at], kind, has_empty_cells)
        if own := None if is_a_value else header_with_dice(table.header[at]):
            table.header[at] = own[0]
            table.columns[at - 1] = column = _with_own_dice(column, own[1])
        if own or table.has_results_down:
            check_gaps(column, table.header[at], place, problems)
        else:
            _check_cells(table, at, problems)
    names = across_names(table.id, table.title, table.header[1:])
    table.columns = [
        replace(column, id=name, title=title)
        for column, (name, title) in zip(table.columns, names, strict=True)
    ]


def _is_a_value(header: str, kind: Kind, has_empty_cells: bool) -> bool:
    if isinstance(kind, Choices):
        return kind.knows(Text(header)) or kind.knows(Text(header.rpartition(",")[2].strip()))
    return kind != NUMBER and not has_empty_cells


def _with_own_dice(column: RollColumn, dice: Dice) -> RollColumn:
    """A dash beyond the dice only fills an empty cell."""
    entries = [e for e in column.entries if dice.weight(*e.ranges) or not is_blank(e.written)]
    return replace(column, dice=dice, entries=entries)


def check_gaps(column: RollColumn, header: str, place: Place, problems: Problems) -> None:
    if not column.entries:
        raise Mistake(f"nothing can come up under {quoted(header)}. Fill it in.", place)
    rows = [RawRow([entry.label], entry.place) for entry in column.entries]
    own = Problems()
    read_dice_column(RawTable(RawRow([header], place), rows), column.dice, own)
    for problem in own.as_error().problems:
        place = Place(problem.file, problem.line)
        problems.add(place, f"under {quoted(header)}, {problem.message}")


def _check_cells(table: RollTable, at: int, problems: Problems) -> None:
    for line in table.body:
        if not line.cells[at]:
            problems.add(
                line.place,
                f"the result under {quoted(table.header[at])} is empty. Repeat the result from "
                "above, or write a dash for nothing.",
            )
