"""Syntax to Python closures, each of which takes a situation and gives a value."""

from collections.abc import Callable
from fractions import Fraction

from ..formula.arithmetic import ARITHMETIC, TO_STEP, Ratio, as_ratio, as_value
from ..formula.functions import FUNCTIONS, OVER_ROLLS, OVER_ROWS
from ..formula.operators import COMPARISONS, as_number, as_test
from ..formula.syntax import (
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
)
from ..model.ruleset import Ruleset
from ..model.tables import RollTable
from ..values.choices import Choices
from ..values.kinds import NA, Row, Text, Value, truth, within_limit
from .operations import CellTest, cell_of, known_in, rolls_of_call, row_of
from .situation import Compiled, Situation
from .spreads import OverRolls, Spreads
from .tables import current_column, rolled_entry

_CompiledRatio = Callable[[Situation], Ratio | None]


class Compiler:
    """Turns a formula into a function of a situation, so that its tree is walked only once.

    The evaluator lends it three things: `named` gives the function for an input, a rule or a match
    table; `cite` notes rulings; and `over_rolls` gives a function's values with their chances.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        named: Callable[[str], Compiled],
        cite: Callable[[frozenset[str]], None],
        over_rolls: OverRolls,
    ) -> None:
        self._over_rolls = over_rolls
        self._ruleset = ruleset
        self._named = named
        self._cite = cite

    def compile(self, node: Node) -> Compiled:
        match node:
            case Literal(value=value):
                return lambda situation: value
            case Name():
                return self._named(node.key)
            case Member():
                return self._member(node)
            case Index():
                return self._as_row(self.compile(node.name), self._ruleset.analysis.kinds[node])
            case Replace():
                target, replaced = self._named(node.target.key), self.replaced(node)
                return lambda situation: target(replaced(situation))
            case Call():
                return self._number(node) if node.function in TO_STEP else self._call(node)
            case Prefix():
                return self._prefix(node)
            case Chain():
                return self._number(node) if node.rest[0][0] in ARITHMETIC else self._logic(node)
            case Comparison():
                return self._fits_cell(node) if node.operator == "is" else self._comparison(node)

    def replaced(self, node: Node) -> Callable[[Situation], Situation]:
        """The situation inside `rule(input = value)`."""
        pairs = node.replacements if isinstance(node, Replace) else ()
        changes = [(self._ruleset.variable(n.key), self.compile(value)) for n, value in pairs]
        return lambda situation: situation.given(
            [(variable.key, variable.accept(value(situation))) for variable, value in changes]
        )

    def _cited(self, row: Value) -> Value:
        if isinstance(row, Row) and row.rulings:
            self._cite(row.rulings)
        return row

    def _as_row(self, name: Compiled, kind: object) -> Compiled:
        if not isinstance(kind, Choices):
            return name
        return lambda situation: self._cited(row_of(kind, name(situation)))

    def _member(self, node: Member) -> Compiled:
        owner, column = self.compile(node.row), node.column
        return lambda situation: cell_of(owner(situation), column)

    def _prefix(self, node: Prefix) -> Compiled:
        operand = self.compile(node.operand)
        if node.operator == "not":
            return lambda situation: truth(not as_test(operand(situation)))
        sign = -1 if node.operator == "-" else 1
        return lambda situation: NA if (n := as_number(operand(situation))) is None else sign * n

    def _number(self, node: Node) -> Compiled:
        ratio = self._ratio(node)
        return lambda situation: as_value(ratio(situation))

    def _ratio(self, node: Node) -> _CompiledRatio:
        """Arithmetic stays in whole numbers until its result is needed."""
        match node:
            case Literal(value=Fraction() as number):
                known = number.as_integer_ratio()
                return lambda situation: known
            case Chain() if node.rest[0][0] in ARITHMETIC:
                return self._sum(node)
            case Call() if node.function in TO_STEP:
                return self._to_step(node)
        value = self.compile(node)
        return lambda situation: as_ratio(value(situation))

    def _sum(self, node: Chain) -> _CompiledRatio:
        first = self._ratio(node.first)
        rest = [(ARITHMETIC[operator], self._ratio(operand)) for operator, operand in node.rest]

        def calculate(situation: Situation) -> Ratio | None:
            total = first(situation)
            for apply, operand in rest:
                # Worked out even after N.A., for its rulings and mistakes.
                other = operand(situation)
                total = total and other and apply(total, other)
            return total

        return calculate

    def _to_step(self, node: Call) -> _CompiledRatio:
        apply, arguments = TO_STEP[node.function], [*map(self._ratio, node.arguments)]

        def calculate(situation: Situation) -> Ratio | None:
            ratios = [each(situation) for each in arguments]
            return None if None in ratios else apply(*ratios)

        return calculate

    def _logic(self, node: Chain) -> Compiled:
        tests = [self.compile(node.first), *(self.compile(operand) for _, operand in node.rest)]
        decisive = node.rest[0][0] == "or"

        def decide(situation: Situation) -> Value:
            for test in tests:
                if as_test(test(situation)) == decisive:
                    return truth(decisive)
            return truth(not decisive)

        return decide

    def _comparison(self, node: Comparison) -> Compiled:
        left, right = (
            self._checked_against(node.left, node.right),
            self._checked_against(node.right, node.left),
        )
        compare = COMPARISONS[node.operator]
        return lambda situation: truth(compare(left(situation), right(situation)))

    def _checked_against(self, node: Node, other: Node) -> Compiled:
        compiled, kind = self.compile(node), self._ruleset.analysis.kinds.get(other)
        if not isinstance(kind, Choices) or isinstance(node, Literal):
            return compiled
        return lambda situation: known_in(kind, compiled(situation))

    def _fits_cell(self, node: Comparison) -> Compiled:
        left, right = self.compile(node.left), self.compile(node.right)
        fits = CellTest(self._ruleset, node).fits
        return lambda situation: fits(left(situation), right(situation))

    def _call(self, node: Call) -> Compiled:
        if node.function == "rolled":
            return self._rolled(*node.arguments)
        if node.function in OVER_ROLLS:
            return self._chance_or_average(node)
        if node.function in OVER_ROWS:
            return self._over_rows(node)
        kind = self._ruleset.analysis.kinds.get(node)
        arguments = [
            self._as_row(self.compile(argument), kind)
            if isinstance(argument, Literal) and isinstance(argument.value, Text)
            else self.compile(argument)
            for argument in node.arguments
        ]
        if node.function == "if":
            test, then, otherwise = arguments
            return lambda situation: (then if as_test(test(situation)) else otherwise)(situation)
        if node.function == "ifna":
            first, fallback = arguments
            return lambda situation: fallback(situation) if (v := first(situation)) is NA else v
        apply = FUNCTIONS[node.function].apply
        assert apply
        return lambda situation: self._cited(apply([each(situation) for each in arguments]))

    def _over_rows(self, node: Call) -> Compiled:
        listed = self._ruleset.inputs[self._ruleset.analysis.lists_gone_over[node]]
        inner, apply = self.compile(node.arguments[0]), FUNCTIONS[node.function].apply
        assert apply
        return lambda situation: apply(
            [inner(situation.given([(listed.key, row)])) for row, _ in listed.options]
        )

    def _chance_or_average(self, node: Call) -> Compiled:
        varying = rolls_of_call(self._ruleset, node)
        spreads = Spreads(self._ruleset, self.compile, self._over_rolls, varying)
        spread_of = spreads.of_formula(node.arguments[0])

        def expected(situation: Situation) -> Value:
            spread, total = spread_of(situation), Fraction(0)
            self._cite(spread.rulings)
            for value, chance in spread.chances.items():
                number = as_test(value) if node.function == "chance" else as_number(value)
                if number is None:
                    return NA
                total += number * chance
            return within_limit(total)

        return expected

    def _rolled(self, source: Node, total_node: Node) -> Compiled:
        name = source.target if isinstance(source, Replace) else source
        table = self._ruleset.tables[name.key] if isinstance(name, Name) else None
        assert isinstance(table, RollTable)
        total, replaced = self.compile(total_node), self.replaced(source)
        across = self._named(table.across) if table.across else None

        def row(situation: Situation) -> Value:
            number = as_number(total(situation))
            if number is None:
                return NA
            column = current_column(table, across(replaced(situation)) if across else None)
            return self._cited(rolled_entry(table, column, number).row)

        return row
