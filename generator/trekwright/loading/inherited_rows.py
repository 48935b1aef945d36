"""What follows from a house rule's edits to a table, for the parts that are inherited."""

import re

from ..base.markup import name_key, plain
from ..base.problems import AlreadyReported, Place, Problems, quoted
from ..base.scalar import Scalar
from ..table_files.pipe_table import RawRow, RawTable, read_pipe_table
from ..values.choices import column_id
from ..values.dice import find_dice
from ..values.matching import split_commas
from .dice_ranges import read_dice_column
from .specs import TableSpec


def names_in(header: RawRow, rows: list[RawRow], rolled: bool) -> frozenset[str]:
    """The keys of the rows' names, aliases and tags."""
    ids = list(map(column_id, header.cells))
    listing = [at for at, name in enumerate(ids) if name in ("aliases", "tags")]
    names = [row.cells[rolled and len(ids) > 1] for row in rows]
    names += (name for row in rows for at in listing for name in split_commas(row.cells[at]))
    return frozenset(map(name_key, names))


def former_names(rows: Scalar, rolled: bool) -> frozenset[str]:
    # What is wrong with rows that are replaced no longer matters.
    with Problems().at(rows.place):
        former = read_pipe_table(rows, Problems())
        return names_in(former.header, former.rows, rolled)
    return frozenset()


def forget_stale_keys(spec: TableSpec, table: RawTable, rolled: bool) -> None:
    """An inherited key goes with the row or column that it names."""
    ids = set(map(column_id, table.header.cells))

    def inherited(value: Scalar) -> bool:
        return value.place.file != spec.place.file

    for name in ("icons", "groups", "links"):
        if (value := getattr(spec, name)) and inherited(value) and column_id(value.text) not in ids:
            setattr(spec, name, None)
    spec.hide = [
        name for name in spec.hide or () if column_id(name.text) in ids or not inherited(name)
    ]
    left = table.retired - names_in(table.header, table.rows, rolled)
    if spec.default and inherited(spec.default) and name_key(spec.default.text) in left:
        spec.default = None


def check_edited_ranges(table: RawTable, edit: Place, problems: Problems) -> None:
    """Gaps and overlaps are the house rule's to mend, so inherited rows go by name, not line."""
    dice = find_dice(plain(table.header.cells[0]))
    assert dice
    numbered = [RawRow(row.cells, Place("", at)) for at, row in enumerate(table.rows)]
    found = Problems()
    read_dice_column(RawTable(table.header, numbered), dice, found)
    for problem in found.as_error().problems:
        rows, message = [table.rows[problem.line]], problem.message
        if overlap := re.match(r"this row and the row on line (\d+)", message):
            rows.append(table.rows[int(overlap[1])])
            names = " and ".join(quoted(" ".join(row.cells[:2])) for row in reversed(rows))
            message = f"the rows {names}{message[overlap.end() :]}"
        problems.add(next((r.place for r in rows if r.place.file == edit.file), edit), message)
    if found.count:
        raise AlreadyReported
