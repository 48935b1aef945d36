"""Finding a table's rows, and telling which of the three kinds it is."""

import re

from ..base.markup import plain
from ..base.problems import Mistake, Problems, quoted
from ..base.scalar import Scalar
from ..table_files.files import file_inside, folder_of
from ..table_files.pipe_table import RawTable, read_pipe_table
from ..values.dice import Dice, find_dice
from .context import Context, line_of
from .lists import build_list
from .match_tables import build_match_table
from .roll_columns import header_with_dice
from .roll_shapes import has_ranges_across, is_ranges, with_weights_second
from .roll_tables import build_roll_table
from .specs import TableSpec
from .table_edits import edited

_FOREIGN_DICE = re.compile(r"(?i)(?<![\w.])([0-9]*) ?(?:[wtk] ?|d )([0-9]+\b|%)")
"""Dice as German, Swedish and Polish write them (W6, T6, k6), or with a space (d 6)."""


def read_rows(spec: TableSpec, problems: Problems) -> RawTable:
    raw = _written_rows(spec, problems)
    if spec.weights and not spec.across:
        raw = with_weights_second(raw)
    has_dice_column = bool(_dice(spec, raw)) and not (spec.across and has_ranges_across(raw))
    return edited(raw, spec, has_dice_column, problems)


def _written_rows(spec: TableSpec, problems: Problems) -> RawTable:
    if spec.inferred:
        return spec.inferred
    if spec.rows and spec.file:
        raise Mistake("a table takes `rows` or `file`, not both.", spec.file.place)
    if spec.rows:
        return read_pipe_table(spec.rows, problems)
    if not spec.file and (spec.change or spec.add or spec.remove):
        raise spec.lacking("there is no inherited table of this id to change. Check its spelling.")
    if not spec.file:
        raise spec.lacking("this table needs `rows` (a pipe table) or `file`.")
    from ..table_files.single_table import read_table_file

    try:
        return read_table_file(file_inside(folder_of(spec.file), line_of(spec.file)))
    except Mistake as mistake:
        raise Mistake(mistake.message, mistake.place or spec.file.place) from mistake


def _dice(spec: TableSpec, raw: RawTable) -> Dice | None:
    if spec.match or spec.roll is False or spec.weights:
        return None
    try:
        return find_dice(plain(raw.header.cells[0])) or _dice_of_every_column(spec, raw)
    except Mistake as mistake:
        raise Mistake(mistake.message, raw.header.place) from mistake


def _dice_of_every_column(spec: TableSpec, raw: RawTable) -> Dice | None:
    """In `| Roll | Day (d8) | Night (d4) |`, the first column's. One row is a match table."""
    if not spec.across or len(raw.rows) < 2:
        return None
    own = header_with_dice(raw.header.cells[1]) if len(raw.header.cells) > 1 else None
    return own and own[1]


def build_table(context: Context, label: Scalar, spec: TableSpec, raw: RawTable) -> None:
    dice = _dice(spec, raw)
    if spec.weights and (spec.match or spec.roll is False):
        raise Mistake("`weights` makes a roll table, so it cannot have `match` or `roll: no`.")
    if spec.dice and (spec.across or spec.weights):
        message = "`dice` cannot go with `across` or `weights`, which give each column its dice."
        raise Mistake(message, spec.dice.place)
    if dice or spec.weights:
        _refuse(context, "a roll table", pick=spec.pick)
        build_roll_table(context, label, spec, raw, dice)
        return
    if not (spec.match or spec.roll is False or spec.inferred):
        _warn_of_unread_dice(context, raw)
    if spec.roll:
        raise Mistake("a roll table has dice, such as 2d6, as its first header.", raw.header.place)
    for_rolls = {
        "of": spec.of,
        "links": spec.links,
        "modifier": spec.modifier,
        "dice": spec.dice,
        "repeats": None if spec.repeats else label,
    }
    if spec.match or spec.across:
        _refuse(context, "a match table", **for_rolls, default=spec.default)
        build_match_table(context, label, spec, raw)
    else:
        _refuse(context, "a list, with no `match` and no dice", **for_rolls, pick=spec.pick)
        build_list(context, label, spec, raw)


def _warn_of_unread_dice(context: Context, raw: RawTable) -> None:
    header = plain(raw.header.cells[0])
    if foreign := _FOREIGN_DICE.search(header):
        mend = f"Write {foreign[1]}d{foreign[2]}"
    elif header.casefold() in ("roll", "die", "dice"):
        mend = f"Name the dice, as in {header} (d6),"
    else:
        return
    if any(is_ranges(row.cells[0]) for row in raw.rows):
        context.problems.warn(
            raw.header.place,
            f"{quoted(header)} is not read as dice, so this table is never rolled. {mend} to roll "
            "it, or give it `roll: no`.",
        )


def _refuse(context: Context, kind: str, **keys: Scalar | None) -> None:
    for name, value in keys.items():
        if value:
            context.problems.add(value.place, f"`{name}` does nothing here: this is {kind}.")
