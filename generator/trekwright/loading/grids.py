"""Grids and examples, which both try rules in given situations."""

from math import prod

from ..base import limits
from ..base.problems import AlreadyReported, Mistake, OverLimit, Place, quoted
from ..base.scalar import Scalar
from ..formula.syntax import Member, Name
from ..model.grids import Axis, Example, Expectation, Grid
from ..model.variables import NUMBER, Input, Option, Rule, Variable
from ..values.choices import Choices
from ..values.kinds import Row, Text
from ..values.showing import show
from .context import Context, line_of, printed_fields, separate
from .formulas import check_formula, mentioned_in
from .inputs import read_steps
from .rules import parse_at
from .specs import ExampleSpec, GivenSpec, GridSpec


def build_grid(context: Context, label: Scalar, spec: GridSpec) -> Grid:
    if not (spec.show or spec.has_errors):
        context.problems.add(label.place, "this grid needs `show`: the rules in its cells.")
    axes = [separate(names) for names in (spec.each, spec.rows, spec.columns)]
    (each, rows, columns), given = _axes(context, axes, spec.given)
    shown: dict[str, Rule] = {}
    for name in separate(spec.show):
        with context.problems.at(name.place):
            rule = shown_rule(context, name)
            if rule.key in shown:
                raise Mistake(f"{rule.id} is shown twice. Remove one of them.")
            shown[rule.key] = rule
    return Grid(
        **printed_fields(label, spec),
        each=each,
        rows=rows,
        columns=columns,
        given=given,
        show=list(shown.values()),
    )


def build_example(context: Context, spec: ExampleSpec) -> Example:
    if not (spec.expect or spec.holds or spec.has_errors):
        raise Mistake("this example checks nothing. Give it `expect`, or `over` and `holds`.")
    (over,), given = _axes(context, [separate(spec.over)], spec.given)
    expect = []
    for name, shown in spec.expect:
        with context.problems.at(name.place):
            expect.append(Expectation(shown_rule(context, name), line_of(shown), shown.place))
    check_cell_count(prod(len(axis.options) for axis in over), spec.place)
    holds = unnamed_rule(context, spec.holds) if spec.holds else None
    if holds and holds.kind == NUMBER:
        raise Mistake("holds needs a test, such as a = b, and this is a number.", holds.place)
    return Example(
        place=spec.place,
        given={axis.variable.key: axis.options[0].value for axis in given},
        over=over,
        expect=expect,
        holds=holds,
    )


def check_cell_count(cells: int, place: Place) -> None:
    if cells > limits.GRID_CELLS:
        raise OverLimit(
            f"this brings the build past the limit of {limits.GRID_CELLS:,} grid cells. "
            "Narrow an axis with `given`, or use a larger step.",
            place,
        )


def shown_rule(context: Context, name: Scalar) -> Rule:
    """A rule, or else an input or a table's cell, dressed as one."""
    ruleset = context.ruleset
    owner, dot, _ = name.text.partition(".")
    key = context.require(owner, name.place)
    if key in context.broken:
        raise AlreadyReported
    if key in ruleset.rules and not dot:
        return ruleset.rules[key]
    rule = unnamed_rule(context, name)
    if isinstance(rule.formula, Member) and isinstance(rule.formula.row, Name):
        kind = ruleset.analysis.kinds.get(rule.formula.row)
        column = kind.columns.get(rule.formula.column) if isinstance(kind, Choices) else None
        rule.title, rule.as_written = column.header if column else rule.formula.column, True
    elif isinstance(rule.formula, Name):
        rule.title = (ruleset.inputs.get(key) or ruleset.tables[key]).title
    else:
        raise Mistake(f"{quoted(name.text)} is a formula. Make it a rule, and name that here.")
    return rule


def unnamed_rule(context: Context, source: Scalar) -> Rule:
    text = line_of(source)
    rule = Rule(id=text, title=text, place=source.place, formula=parse_at(context, source))
    check_formula(context, rule)
    if context.broken.intersection(mentioned_in(rule.formula)):
        raise AlreadyReported
    return rule


def _axes(
    context: Context, groups: list[list[Scalar]], given: GivenSpec
) -> tuple[list[list[Axis]], list[Axis]]:
    """Each group's axes, narrowed by `given`, and the rest of what is given."""
    chosen: dict[str, Axis] = {}
    places: dict[str, Place] = {}
    before = context.problems.count
    for name, values in given:
        with context.problems.at(name.place):
            variable = _sound(context, name)
            chosen[variable.key] = Axis(variable, _options(variable, values))
            places[variable.key] = name.place
    all_given = context.problems.count == before
    used: set[str] = set()
    axes: list[list[Axis]] = [[] for _ in groups]
    for group, names in zip(axes, groups, strict=True):
        for name in names:
            with context.problems.at(name.place):
                variable = _sound(context, name)
                if variable.key in used:
                    raise Mistake(f"{variable.id} is an axis twice. Remove one of them.")
                used.add(variable.key)
                if all_given:
                    narrowed = chosen.pop(variable.key, None)
                    group.append(narrowed or _whole_axis(variable))
    for key, axis in chosen.items():
        if len(axis.options) > 1 and context.problems.count == before:
            context.problems.add(
                places[key], f"{axis.variable.id} is not an axis, so it takes just one value."
            )
    return axes, list(chosen.values())


def _sound(context: Context, name: Scalar) -> Variable:
    variable = context.variable(name)
    if variable.key in context.broken:
        raise AlreadyReported
    return variable


def _whole_axis(variable: Variable) -> Axis:
    if not isinstance(variable, Input):
        raise Mistake(
            f"{variable.id} is a rule, so it has no values of its own to be an axis. "
            f"List some: given: {{{variable.id}: [1, 2, 3]}}."
        )
    if isinstance(variable.kind, Choices):
        variable.kind.require_distinct()
    return Axis(variable, variable.options)


def _options(variable: Variable, values: Scalar | list[Scalar]) -> list[Option]:
    options: dict[object, Option] = {}
    for item in [values] if isinstance(values, Scalar) else values:
        try:
            options |= {option.value: option for option in _meanings(variable, item)}
        except Mistake as mistake:
            raise Mistake(mistake.message, item.place) from mistake
        if len(options) > limits.INPUT_VALUES:
            raise OverLimit(f"this passes the limit of {limits.INPUT_VALUES:,} values in an input.")
    if not options:
        raise Mistake(f"{variable.id} is given an empty list, or only rows that were removed.")
    return list(options.values())


def _meanings(variable: Variable, item: Scalar) -> list[Option]:
    """A tag stands for its rows, and a range for its numbers."""
    text = line_of(item)
    if isinstance(variable.kind, Choices):
        if variable.kind.has_retired(Text(text)):
            return []
        rows = variable.kind.tagged(text) or [variable.kind.row(Text(text))]
        return [Option(row, row.name) for row in rows]
    if (variable.kind or ".." in text) and len(steps := read_steps(item) or []) > 1:
        return steps
    value = variable.accept(Text(text))
    return [Option(value, show(value) if isinstance(value, Row) else text)]
