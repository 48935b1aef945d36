"""What the page's table editor cannot tell from a ruleset's own text."""

from itertools import pairwise

from ..base.markup import id_key
from ..base.problems import Mistake, Place, Problem, Problems, quoted
from ..loading.load import load_spec
from ..loading.specs import RulesetSpec, TableSpec
from ..loading.tables import read_rows
from ..table_files.pipe_table import RawRow
from ..values.dice import find_dice, read_dice
from ..values.ranges import runs
from .outline import as_written
from .project import RULESET, Json, problem_json

_ROW_KEYS = ("rows", "file", "change", "add", "remove")
_MOST_NEW_ROWS = 20
_ROWS_FOR_LARGE_DICE = 10


def effective_rows(id: str) -> Json:
    """The header and rows of a table that is inherited, changed or in a file.

    `keys` and `companions` are what house rules must write beside those rows to keep the game as
    it is: keys of this table, and the ids of other tables that must be named.
    """
    problems = Problems()
    with problems.at(Place(str(RULESET))):
        # A mistake elsewhere in the ruleset does not keep this table from being edited.
        spec = load_spec(RULESET, Problems())
        tables = {id_key(label.text): table for label, table in spec.tables}
        if (table := tables.get(id_key(id))) is None:
            raise Mistake(f"there is no table {quoted(id)}.")
        with problems.at(table.place):
            raw = read_rows(table, problems)
            problems.raise_if_any()
            is_later = id_key(id) in spec.later_tables
            return {
                "rows": [_row(each) for each in (raw.header, *raw.rows)],
                "keys": _keys_to_repeat(table, is_later),
                "companions": _resting_on(id_key(id), spec) if is_later else [],
            }
    raise problems.as_error()


def _row(row: RawRow) -> Json:
    place = problem_json(Problem(*row.place, ""))
    return {"cells": row.cells, "file": place["file"], "line": place["line"]}


def _keys_to_repeat(table: TableSpec, is_later: bool) -> Json:
    """New rows inherit no word on how rows are written, and nothing from a game's later table."""
    keys = as_written(table)
    assert isinstance(keys, dict)
    repeated = keys.keys() - _ROW_KEYS if is_later else ("links", "weights")
    return {name: value for name, value in keys.items() if name in repeated and value}


def _resting_on(key: str, spec: RulesetSpec) -> list[str]:
    """The later tables that would give way with this one, as house rules do not name them."""
    return [
        label.text
        for label, table in spec.tables
        if key in spec.later_tables.get(id_key(label.text), ()) and table.place.file != str(RULESET)
    ]


def even_ranges(dice: str, count: int | None = None) -> list[str]:
    """Every total of the dice, dealt out in order over so many rows, or over a handy number."""
    totals = (find_dice(dice) or read_dice(dice)).totals
    if count is None:
        count = len(totals) if len(totals) <= _MOST_NEW_ROWS else _ROWS_FOR_LARGE_DICE
    if not 0 < count <= len(totals):
        raise Mistake(
            f"{quoted(dice)} has {len(totals)} totals, and the table has {count} results. "
            "Change the dice in the first header, or the number of rows."
        )
    bounds = pairwise(len(totals) * at // count for at in range(count + 1))
    return [", ".join(map(str, runs(totals[start:stop]))) for start, stop in bounds]
