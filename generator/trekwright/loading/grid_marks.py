"""What makes a grid quicker to read: tints, rows of facts, and the marker on its inserts."""

from ..base.markup import id_key
from ..base.problems import Mistake, listed, suggestion
from ..base.scalar import Scalar
from ..model.grids import Axis, Grid, Tint
from ..model.variables import Rule, matcher_for
from ..values.matching import MatchColumns
from .context import Context, line_of, separate
from .grids import build_grid, shown_rule
from .notes import placeholders
from .specs import GridSpec, TintSpec

_MOST_LEVELS = 5


def build_marked_grid(context: Context, label: Scalar, spec: GridSpec) -> Grid:
    before = context.problems.count
    grid = build_grid(context, label, spec)
    if context.problems.count > before:
        return grid
    grid.subtitle = line_of(spec.subtitle)
    grid.subtitle_values = placeholders(context, spec.subtitle) if spec.subtitle else {}
    grid.facts = _rules(context, spec.facts, "facts", grid.columns, "columns", grid.rows)
    others = [*grid.rows, *grid.columns]
    grid.marker = _rules(context, spec.marker, "marker", grid.each, "each", others)
    if grid.facts and not grid.rows:
        raise Mistake("facts go under a grid's rows, so it needs `rows`.")
    if spec.tint and not spec.tint.has_errors:
        grid.tint = _tint(context, grid, spec.tint)
    return grid


def _rules(
    context: Context,
    names: list[Scalar] | None,
    key: str,
    along: list[Axis],
    axis_key: str,
    others: list[Axis],
) -> list[Rule]:
    """Rules that have one value for each step along an axis, whatever the other axes are."""
    rules = []
    for name in separate(names):
        with context.problems.at(name.place):
            if not along:
                raise Mistake(
                    f"`{key}` has a value for each of `{axis_key}`, which this grid lacks."
                )
            rule = shown_rule(context, name)
            if varying := [axis.variable.id for axis in others if axis.variable.key in rule.reads]:
                raise Mistake(
                    f"{rule.id} changes with {listed(varying)}, so it has no one value for `{key}` "
                    "to print. Put it in `show`."
                )
            rules.append(rule)
    return rules


def _tint(context: Context, grid: Grid, spec: TintSpec) -> Tint:
    if not spec.by or not 0 < len(spec.levels) <= _MOST_LEVELS:
        raise Mistake(
            f"tint needs `by` (a rule) and up to {_MOST_LEVELS} `levels`, lightest first, "
            'as in {"<=4": One turn, otherwise: Longer}.',
            spec.place,
        )
    shown = [rule.key for rule in grid.show]
    if id_key(spec.by.text) not in shown:
        raise Mistake(
            "nothing may be told by colour alone, so a tint goes by a rule in `show`. "
            + suggestion(spec.by.text, (rule.id for rule in grid.show)),
            spec.by.place,
        )
    position = shown.index(id_key(spec.by.text))
    matcher = matcher_for(grid.show[position].id, grid.show[position].kind)
    for level, (cell, _) in enumerate(spec.levels):
        with context.problems.at(cell.place):
            matcher.add(level, line_of(cell))
    meanings = [line_of(meaning) for _, meaning in spec.levels]
    return Tint(position, MatchColumns([matcher], len(meanings)), meanings)
