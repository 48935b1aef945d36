"""Warnings about a ruleset that is sound, but very likely does not say what was meant."""

from ..base.problems import Place, Problems
from ..formula.syntax import Call, Member, Name, walk
from ..model.grids import Grid
from ..model.ruleset import Ruleset
from ..model.uses import keys_behind
from .context import Context
from .split_numbers import check_call
from .unmatched_texts import warn_of_unmatched_texts

_OVER_ROWS = {"min": "lowest", "max": "highest"}


def warn_of_likely_mistakes(context: Context) -> None:
    ruleset, problems = context.ruleset, context.problems
    for rule in context.formulas:
        for call in (node for node in walk(rule.formula) if isinstance(node, Call)):
            check_call(call, rule.place, problems)
            if call.function in _OVER_ROWS and len(call.arguments) == 1:
                _warn_of_lone_value(call, rule.place, problems)
    for grid in ruleset.grids:
        _warn_of_unread_axes(ruleset, grid, problems)
    warn_of_unmatched_texts(context)


def _warn_of_lone_value(call: Call, place: Place, problems: Problems) -> None:
    name, over_rows, (only,) = call.function, _OVER_ROWS[call.function], call.arguments
    if isinstance(only, Member) and isinstance(only.row, Name):
        cell = f"{only.row.written}.{only.column}"
        message = (
            f"{name}({cell}) is only the cell in the current row of {only.row.written}. "
            f"For the {over_rows} of all its rows, write {over_rows}({cell})."
        )
    else:
        message = (
            f"{name} of one value is just that value. Give it several, as in {name}(a, b), "
            f"or write {over_rows}(list.column) to go over a list's rows."
        )
    problems.warn(place, message)


def _warn_of_unread_axes(ruleset: Ruleset, grid: Grid, problems: Problems) -> None:
    read = keys_behind(ruleset, grid, grid.rules)
    axes = {"inserts": grid.each, "rows": grid.rows, "columns": grid.columns}
    for parts, each in axes.items():
        for variable, options in each:
            if len(options) > 1 and variable.key not in read:
                problems.warn(
                    grid.place,
                    f"nothing that {grid.id} shows depends on {variable.id}, so its {parts} are "
                    f"the same for every {variable.id}. Use an input that its rules read, or make "
                    f"one of them read {variable.id}.",
                )
