"""The working behind a look-up, as a person would write it."""

from fractions import Fraction

from ..base.markup import name_key, plain
from ..formula.functions import OVER_ROLLS, OVER_ROWS
from ..formula.operators import as_test
from ..formula.parser import level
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
from ..model.tables import MatchTable
from ..model.variables import Rule
from ..values.kinds import NA, Cell, Row, Text, Value
from ..values.showing import show, with_unit
from .evaluator import Evaluator
from .situation import Situation

_SIGNS = {"*": "×", "/": "÷", "-": "−", "<=": "≤", ">=": "≥", "<>": "≠"}
_TIGHTEST = 9


def explain(evaluator: Evaluator, rule: Rule, situation: Situation) -> list[str]:
    """The calculation, and then a line for each match table row that it used."""
    value = evaluator.result(rule, situation).value
    exact, shown = show(value, None, rule.unit, rule.signed), rule.shown(value)
    answer = with_unit(exact, value, rule.unit)
    if shown != exact:
        answer += f", shown as {with_unit(shown, value, rule.unit)}"
    if rule.key in dict(situation.rules):
        return [f"{answer} (given)"]
    writer = _Writer(evaluator, situation)
    working = writer.write(rule.formula)
    if isinstance(rule.formula, Member):
        answer += writer.origin(rule.formula)
    elif not isinstance(rule.formula, Literal) and working not in (plain(exact), answer):
        answer = f"{working} {'=' if isinstance(value, Fraction) else 'gives'} {answer}"
    return [answer, *writer.reasons]


class _Writer:
    """Writes a formula with values in place of its names, leaving out the branches not taken."""

    def __init__(self, evaluator: Evaluator, situation: Situation) -> None:
        self._evaluator = evaluator
        self._ruleset = evaluator.ruleset
        self._situation = situation
        self.reasons: dict[str, None] = {}

    def _value(self, node: Node) -> Value:
        return self._evaluator.node(node, self._situation)

    def write(self, node: Node, loosest: int = 0) -> str:
        match node:
            case Literal():
                return plain(show(node.value)) if node.written[0] in "'\"" else node.written
            case Name():
                return self._name(node)
            case Member():
                return self._member(node)
            case Index():
                return plain(show(self._value(node)))
            case Replace():
                changes = ", ".join(f"{n.written} = {self.write(v)}" for n, v in node.replacements)
                return f"{self._number(self._value(node))} ({node.target.written} with {changes})"
            case Call():
                return self._call(node, loosest)
            case Prefix():
                sign = "not " if node.operator == "not" else _SIGNS.get(node.operator, "")
                text = sign + self.write(node.operand, _TIGHTEST)
                return f"({text})" if loosest >= level("=" if sign == "not " else "^") else text
            case Chain():
                return self._joined(node.first, node.rest, loosest)
            case Comparison():
                return self._joined(node.left, ((node.operator, node.right),), loosest)

    def _joined(self, first: Node, rest: tuple[tuple[str, Node], ...], loosest: int) -> str:
        own = level(rest[0][0])
        # Powers and comparisons are not read from the left, so their left side keeps brackets.
        text, last = self.write(first, own + (own in (level("^"), level("=")))), first
        for operator, operand in rest:
            if operator in ("and", "or") and as_test(self._value(last)) == (operator == "or"):
                break
            text += f" {_SIGNS.get(operator, operator)} {self.write(operand, own + 1)}"
            last = operand
        return f"({text})" if own < loosest else text

    def _call(self, node: Call, loosest: int) -> str:
        first = node.arguments[0]
        if node.function == "if":
            passed = as_test(self._value(first))
            test = first.written if isinstance(first, Name) else self.write(first)
            self.reasons[f"{test}: {'yes' if passed else 'no'}"] = None
            return self.write(node.arguments[1 if passed else 2], loosest)
        if node.function == "ifna":
            if self._value(first) is not NA:
                return self.write(first, loosest)
            self.reasons[f"{self.write(first)} is N.A."] = None
            return self.write(node.arguments[1], loosest)
        if node.function in OVER_ROLLS:
            return f"the {node.function} over every roll"
        if node.function in OVER_ROWS:
            return self._over_rows(node)
        if node.function == "rolled":
            return f"{plain(show(self._value(node)))} (rolled {self.write(node.arguments[1])})"
        return f"{node.function}({', '.join([self.write(each) for each in node.arguments])})"

    def _over_rows(self, node: Call) -> str:
        listed = self._ruleset.inputs[self._ruleset.analysis.lists_gone_over[node]]
        each_row = (
            _Writer(self._evaluator, self._situation.given([(listed.key, row)]))
            for row, _ in listed.options
        )
        return f"{node.function}({', '.join(each.write(node.arguments[0]) for each in each_row)})"

    @staticmethod
    def _number(value: Value, written: str = "") -> str:
        text = plain(written or show(value))
        if isinstance(value, Fraction):
            text = text.lstrip("×xX+ ")
            return f"({text})" if "/" in text else text
        return text

    def _name(self, node: Name) -> str:
        value, table = self._value(node), self._ruleset.tables.get(node.key)
        if isinstance(table, MatchTable):
            cell = self._matched(table)
            return self._number(value, cell.written if cell else "")
        variable = self._ruleset.variable(node.key)
        if isinstance(value, Row):
            number = self._number(value)
            return number if isinstance(value.reading, Text) else f"{number} ({variable.id})"
        return f"{self._number(value)} ({variable.id})"

    def origin(self, node: Member) -> str:
        """What follows a value that is simply a cell."""
        row = self._value(node.row)
        return f" ({self._label(node, row).strip('()')})" if isinstance(row, Row) else ""

    def _label(self, node: Member, row: Row) -> str:
        table = self._ruleset.tables.get(node.row.key) if isinstance(node.row, Name) else None
        if not isinstance(table, MatchTable):
            return plain(row.name)
        self._matched(table)
        if name_key(table.body[row.rank].cells[table.subject_columns[0]]) == "otherwise":
            return f"({table.id})"
        subject = self._evaluator.named(table.subjects[0])(self._situation)
        # A name speaks for itself, while 5 or yes needs its input's id.
        is_name = isinstance(subject.reading if isinstance(subject, Row) else subject, Text)
        return plain(show(subject)) if is_name else f"{table.subjects[0]} = {plain(show(subject))}"

    def _member(self, node: Member) -> str:
        row = self._value(node.row)
        if not isinstance(row, Row):
            return show(row)
        label = self._label(node, row)
        cell, column = row.cells[node.column], row.family.columns.get(node.column)
        figure = self._number(cell.value, cell.written)
        if not isinstance(cell.value, Fraction):
            return f"{figure or 'empty'} ({label.strip('()')})"
        if column and column.unit:
            return f"{figure} {column.unit}"
        return f"{figure} ({label})" if " = " in label else f"{figure} {label}"

    def _matched(self, table: MatchTable) -> Cell | None:
        row, cell = self._evaluator.match(table, self._situation)
        cells = " | ".join(map(plain, table.body[row.rank].cells))
        self.reasons[f"{table.id}, line {row.place.line}: {cells}"] = None
        return cell
