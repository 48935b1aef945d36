"""What follows from a house rule's edits to a table, for the parts that are inherited."""

from ..base.markup import name_key, plain
from ..base.problems import AlreadyReported, Place, Problems, quoted
from ..base.scalar import Scalar
from ..table_files.pipe_table import RawRow, RawTable, read_pipe_table
from ..values.choices import column_id
from ..values.dice import find_dice
from ..values.matching import split_commas
from .dice_ranges import totals_and_faults
from .key_types import FLAG_WORDS
from .specs import TableSpec


def names_in(header: RawRow, rows: list[RawRow], rolled: bool) -> frozenset[str]:
    """The keys of the rows' names, aliases and tags."""
    ids = list(map(column_id, header.cells))
    listing = [at for at, name in enumerate(ids) if name in ("aliases", "tags")]
    names = [row.cells[rolled and len(ids) > 1] for row in rows]
    names += (name for row in rows for at in listing for name in split_commas(row.cells[at]))
    return frozenset(map(name_key, names))


def former_names(rows: Scalar, rolled: bool) -> frozenset[str]:
    """The keys of the names in inherited rows that a house rule replaces."""
    # What is wrong with rows that are replaced no longer matters.
    with Problems().at(rows.place):
        former = read_pipe_table(rows, Problems())
        return names_in(former.header, former.rows, rolled)
    return frozenset()


def forget_stale_keys(spec: TableSpec, table: RawTable, rolled: bool) -> None:
    """Drops inherited keys, such as `default` and `icons`, whose row or column is gone."""
    ids = set(map(column_id, table.header.cells))

    def inherited(value: Scalar) -> bool:
        return value.place.file != spec.place.file

    for name in ("icons", "groups", "links"):
        # `links: yes` names no column.
        known = ids.union(FLAG_WORDS) if name == "links" else ids
        value = getattr(spec, name)
        if value and inherited(value) and column_id(value.text) not in known:
            setattr(spec, name, None)
    spec.hide = [
        name for name in spec.hide or () if column_id(name.text) in ids or not inherited(name)
    ]
    removed = table.retired - names_in(table.header, table.rows, rolled)
    if spec.default and inherited(spec.default) and name_key(spec.default.text) in removed:
        spec.default = None


def check_edited_ranges(table: RawTable, edit: Place, problems: Problems) -> None:
    """Reports the gaps and overlaps that a house rule's edits leave in a roll table.

    They are the house rule's to mend, so each is reported in its file: on its own row, or else at
    `edit`. Rows are named by their cells, since an inherited row's line is in another file.
    """
    dice = find_dice(plain(table.header.cells[0]))
    assert dice
    _, faults = totals_and_faults(table, dice)
    for row, message, earlier_row in faults:
        rows = [row]
        if earlier_row:
            rows.append(earlier_row)
            message = f"the rows {_row_name(earlier_row)} and {_row_name(row)} {message}"
        problems.add(next((r.place for r in rows if r.place.file == edit.file), edit), message)
    if faults:
        raise AlreadyReported


def _row_name(row: RawRow) -> str:
    return quoted(" ".join(row.cells[:2]))
