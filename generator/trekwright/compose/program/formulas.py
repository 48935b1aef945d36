"""A formula as steps. It mirrors `engine/compiler.py`, and the tests hold the two together."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import partial

from ...base import limits
from ...base.problems import Mistake
from ...engine.operations import CellTest, cell_of, known_in, row_of
from ...formula.arithmetic import ARITHMETIC
from ...formula.functions import FUNCTIONS, MAKE_DICE, OVER_ROLLS, OVER_ROWS
from ...formula.syntax import (
    Call,
    Chain,
    Comparison,
    Index,
    Literal,
    Member,
    Name,
    Node,
    Prefix,
    Replace,
    children,
)
from ...model.ruleset import Ruleset
from ...model.tables import MatchTable, RollTable
from ...model.variables import Input, Kind, Rule, Variable
from ...values.choices import Choices
from ...values.kinds import NO, YES, Row, Text, Value, truth
from ..secrecy import Secrecy
from . import numbers, rolls
from .steps import (
    FAILURE,
    Operation,
    Step,
    TooLarge,
    after,
    are_few,
    as_yes_or_no,
    banded,
    choose,
    citing,
    constant,
    has_number,
    if_none,
    make_step,
    table,
    with_symbols,
)
from .tables import column_number, matched, rolled_row

Scope = dict[str, Step]
"""The inputs and rules that are replaced, by `rule(input = value)` or by being rolled."""


class Translator:
    """`step_of_input` gives the step that stands for an input wherever nothing replaces it."""

    def __init__(
        self, ruleset: Ruleset, secrecy: Secrecy, step_of_input: Callable[[Input], Step]
    ) -> None:
        self.ruleset = ruleset
        self.secrecy = secrecy
        self._step_of_input = step_of_input
        self._named: dict[object, Step] = {}
        self._parts = 0

    def shown(self, rule: Rule, scope: Scope) -> Step:
        """A rule of the ruleset's own, or one that a grid or a turn made of a table's cell."""
        self._parts = 0
        if self.ruleset.rules.get(rule.key) is rule:
            return self.named(rule.key, scope)
        return self.step(rule.formula, scope)

    def named(self, key: str, scope: Scope) -> Step:
        ruleset = self.ruleset
        reads = ruleset.analysis.reads[key]
        case = key, frozenset(x for x in scope.items() if x[0] in reads or x[0] in ruleset.rules)
        if case not in self._named:
            self._named[case] = FAILURE if self.secrecy.hides_source(key) else self._new(key, scope)
        return self._named[case]

    def _new(self, key: str, scope: Scope) -> Step:
        ruleset = self.ruleset
        if key in ruleset.inputs:
            return _cited(scope.get(key) or self._step_of_input(ruleset.inputs[key]))
        if rule := ruleset.rules.get(key):
            return scope.get(key) or citing(self.step(rule.formula, scope), rule.rulings)
        source = ruleset.tables[key]
        assert isinstance(source, MatchTable)
        subjects = [self._by_name(self.named(subject, scope)) for subject in source.subjects]
        return matched(source, subjects, self.across(source, scope))

    def across(self, source: MatchTable | RollTable, scope: Scope) -> Step | None:
        return self._by_name(self.named(source.across, scope)) if source.across else None

    def step(self, node: Node, scope: Scope) -> Step:
        self._parts += 1
        if self._parts > limits.PROGRAM_STEPS:
            raise TooLarge(f"takes more steps than the limit, {limits.PROGRAM_STEPS:,}")
        match node:
            case Literal():
                return constant(node.value)
            case Name():
                return self.named(node.key, scope)
            case Member():
                return self.cell(self.step(node.row, scope), node.column, cell_of)
            case Index():
                return self._row(self.step(node.name, scope), self.ruleset.analysis.kinds[node])
            case Replace():
                return self._replaced(node, scope, partial(self.named, node.target.key))
            case Call():
                return self._call(node, scope)
            case Prefix():
                return self._prefix(node, scope)
            case Chain():
                return self._chain(node, scope)
            case Comparison():
                return self._comparison(node, scope)

    def cell(self, row: Step, column: str, read: Callable[[Value, str], object]) -> Step:
        def open_cell(value: Value) -> object:
            cell = value.cells.get(column) if isinstance(value, Row) else None
            return None if cell and self.secrecy.hides_cell(cell) else read(value, column)

        return table(open_cell, banded(row, ()))

    def accepted(self, variable: Variable, value: Step) -> Step:
        """The value that an input or a rule takes when it is given this one."""
        if isinstance(variable.kind, Choices):
            return self._row(value, variable.kind, variable.accept)
        return with_symbols(variable.accept, value)

    def _row(self, name: Step, kind: Kind, find: Operation | None = None) -> Step:
        """The row of a list that has this name. Unless `find` looks for it, it is cited."""
        if not isinstance(kind, Choices):
            return name
        readings = (row.reading for row in (*kind.rows, *kind.family.rows))
        known = banded(name, (each for each in readings if isinstance(each, Fraction)))
        rows = self._open_rows(table(find or partial(row_of, kind), known))
        return rows if find else _cited(rows)

    def _open_rows(self, step: Step) -> Step:
        """A row of a secret list fails, for an operation that would tell of its place in it."""
        return with_symbols(lambda row: None if self.secrecy.hides_list_of(row) else row, step)

    def _by_name(self, step: Step) -> Step:
        """A row of a secret list may still be matched, unless the list has tags or aliases."""
        lists = {row.family for row in step.symbols if self.secrecy.hides_list_of(row)}
        tells = any(row.tags or len(row.names) > 1 for each in lists for row in each.rows)
        return self._open_rows(step) if tells else step

    def _replaced(self, node: Node, scope: Scope, inside: Callable[[Scope], Step]) -> Step:
        pairs = node.replacements if isinstance(node, Replace) else ()
        changes = {
            name.key: self.accepted(self.ruleset.variable(name.key), self.step(value, scope))
            for name, value in pairs
        }
        return after(list(changes.values()), lambda: inside(scope | changes))

    def _test(self, node: Node, scope: Scope) -> Step:
        return as_yes_or_no(self.step(node, scope))

    def _prefix(self, node: Prefix, scope: Scope) -> Step:
        if node.operator == "not":
            return table(lambda test: truth(test is NO), self._test(node.operand, scope))
        return numbers.chain(
            [node.operator], [constant(Fraction(0)), self.step(node.operand, scope)]
        )

    def _chain(self, node: Chain, scope: Scope) -> Step:
        operators = [operator for operator, _ in node.rest]
        if operators[0] in ARITHMETIC:
            return numbers.chain(operators, [self.step(each, scope) for each in children(node)])
        decisive, undecided = (YES, NO) if operators[0] == "or" else (NO, YES)
        tests = []
        for operand in children(node):
            tests.append(self._test(operand, scope))
            if undecided not in tests[-1].values:
                break
        values = [decisive] * any(decisive in test.values for test in tests)
        values += [undecided] * (undecided in tests[-1].values)
        return make_step(operators[0], tests, values)

    def _comparison(self, node: Comparison, scope: Scope) -> Step:
        hide = self._by_name if node.operator in ("is", "=", "<>") else self._open_rows
        left, right = (hide(self.step(side, scope)) for side in (node.left, node.right))
        if node.operator == "is":
            return _fits_cell(CellTest(self.ruleset, node), left, right)
        checked = (
            self._checked(left, node.left, node.right),
            self._checked(right, node.right, node.left),
        )
        return numbers.comparison(node.operator, *checked)

    def _checked(self, step: Step, node: Node, other: Node) -> Step:
        kind = self.ruleset.analysis.kinds.get(other)
        if not isinstance(kind, Choices) or isinstance(node, Literal):
            return step
        return with_symbols(partial(known_in, kind), step)

    def _call(self, node: Call, scope: Scope) -> Step:
        name, kind = node.function, self.ruleset.analysis.kinds.get(node)

        def argument(at: int) -> Step:
            written = node.arguments[at]
            is_name = isinstance(written, Literal) and isinstance(written.value, Text)
            return self._row(self.step(written, scope), kind if is_name else None)

        if name == "if":
            return choose(as_yes_or_no(argument(0)), partial(argument, 1), partial(argument, 2))
        if name == "ifna":
            return if_none(argument(0), partial(argument, 1))
        if name == "rolled":
            return self._rolled(node.arguments[0], self.step(node.arguments[1], scope), scope)
        if name in OVER_ROLLS:
            return rolls.over_rolls(self, node, scope)
        if name in OVER_ROWS:
            return self._over_rows(node, scope)
        operands = [self._open_rows(argument(at)) for at in range(len(node.arguments))]
        if name in MAKE_DICE:
            return numbers.dice(name, operands)
        if name == "step":
            return _cited(_stepped(*operands))
        if name in ("min", "max", "clamp"):
            return _cited(numbers.extreme(name, operands))
        return numbers.function(name, operands)

    def _over_rows(self, node: Call, scope: Scope) -> Step:
        listed = self.ruleset.inputs[self.ruleset.analysis.lists_gone_over[node]]
        operands = [
            self._open_rows(self.step(node.arguments[0], scope | {listed.key: constant(row)}))
            for row, _ in listed.options
        ]
        if (joined_by := OVER_ROWS[node.function]) == "+":
            return numbers.chain(["+"] * len(operands), [constant(Fraction(0)), *operands])
        return numbers.extreme(joined_by, operands)

    def _rolled(self, written: Node, total: Step, scope: Scope) -> Step:
        name = written.target if isinstance(written, Replace) else written
        source = self.ruleset.tables[name.key] if isinstance(name, Name) else None
        assert isinstance(source, RollTable)
        if self.secrecy.hides(source):
            return FAILURE

        def column(inside: Scope) -> Step:
            return column_number(source, self.across(source, inside))

        replacing = written if source.across else name
        return _cited(rolled_row(source, total, lambda: self._replaced(replacing, scope, column)))


def _cited(step: Step) -> Step:
    """The same value. If it is a row, its rulings are cited."""

    def rulings_of(value: object) -> frozenset[str]:
        return value.rulings if isinstance(value, Row) else frozenset()

    return with_symbols(lambda value: value, step, rulings_of)


def _fits_cell(test: CellTest, left: Step, right: Step) -> Step:
    """`left is right`"""
    ends: list[object] = []
    for cell in right.symbols:
        with suppress(Mistake):
            matcher = test.matcher(cell)
            ends += matcher.ends() if matcher else [cell.reading] if isinstance(cell, Row) else []
    known = banded(left, (end for end in ends if isinstance(end, Fraction)))
    if not right.has_numbers:
        return table(test.fits, known, right)
    return choose(
        has_number(right),
        lambda: numbers.comparison("=", left, right),
        lambda: table(test.fits, known, right, among=[known.values, right.symbols]),
    )


def _stepped(row: Step, rows_on: Step) -> Step:
    """`step(row, n)`"""
    apply = FUNCTIONS["step"].apply
    assert apply
    longest = max((len(x.family.rows) for x in row.symbols if isinstance(x, Row)), default=0)
    if not are_few([rows_on], most=2 * longest):
        rows_on = banded(numbers.whole(rows_on), map(Fraction, range(-longest, longest + 1)))
    return table(lambda *values: apply(list(values)), banded(row, ()), rows_on)
