"""Checking a formula against the ruleset: its names, its kind, and the inputs that it reads."""

from fractions import Fraction

from ..base.problems import AlreadyReported, Mistake, Place, quoted, suggestion
from ..base.scalar import Scalar
from ..formula.functions import FOREIGN_FUNCTIONS, FUNCTIONS, MAKE_DICE, OVER_ROLLS, OVER_ROWS
from ..formula.operators import as_number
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
    walk,
)
from ..model.tables import MatchTable, RollTable
from ..model.variables import NUMBER, Kind, Rule, matcher_for
from ..values.choices import Choices
from ..values.kinds import NA, Text, read_value
from .context import Context


def names_in(formula: Node) -> list[str]:
    return [node.key for node in walk(formula) if isinstance(node, Name)]


def mentioned_in(formula: Node) -> list[str]:
    """The names that a formula needs, and those that it only replaces."""
    replacing = (node for node in walk(formula) if isinstance(node, Replace))
    return names_in(formula) + [name.key for node in replacing for name, _ in node.replacements]


def check_formula(context: Context, rule: Rule) -> frozenset[str]:
    """Settle the rule's kind, and return the inputs that it reads."""
    checker = _Checker(context, rule.place)
    rule.kind = checker.kind(rule.formula)
    rule.reads = frozenset(checker.reads)
    context.formulas.append(rule)
    return rule.reads


def check_modifier(context: Context, modifier: Rule) -> None:
    """A roll table's modifier, which must be a number."""
    checker = _Checker(context, modifier.place)
    with context.problems.at(modifier.place):
        modifier.kind = checker._operands([modifier.formula], numeric=True)
    modifier.reads = frozenset(checker.reads)
    context.formulas.append(modifier)


class _Checker:
    def __init__(self, context: Context, place: Place) -> None:
        self._context = context
        self._ruleset = context.ruleset
        self._place = place
        self.reads: set[str] = set()

    def kind(self, node: Node, for_cell: bool = False) -> Kind:
        """What is known of a node's value. A mistake in one part does not hide the others'."""
        found = None
        with self._context.problems.at(self._place):
            found = self._ruleset.analysis.kinds[node] = self._kind(node, for_cell)
        return found

    def _kind(self, node: Node, for_cell: bool) -> Kind:
        match node:
            case Literal():
                return NUMBER if isinstance(node.value, Fraction) else None
            case Name():
                kind = self._named(node, for_cell)
                self.reads |= self._ruleset.analysis.reads.get(node.key, frozenset())
                return kind
            case Member():
                self._member(node)
            case Index():
                return self._index(node)
            case Replace():
                return self._replace(node, for_cell)
            case Call():
                return self._call(node)
            case Comparison():
                self._comparison(node)
            case Prefix():
                return self._operands([node.operand], numeric=node.operator != "not")
            case Chain():
                operands = [node.first, *(operand for _, operand in node.rest)]
                return self._operands(operands, numeric=node.rest[0][0] not in ("and", "or"))
        return None

    def _operands(self, operands: list[Node], numeric: bool) -> Kind:
        for operand in operands:
            kind = self.kind(operand)
            if numeric and isinstance(operand, Literal):
                as_number(operand.value)
            elif numeric and isinstance(kind, Choices) and not kind.has_numbers:
                column = list(kind.columns)[1:2] or ["column"]
                raise Mistake(
                    f"a number is needed, and {kind.name} is a name. "
                    f"Use one of its cells, as in {kind.name}.{column[0]}."
                )
        return NUMBER if numeric else None

    def _named(self, name: Name, for_cell: bool) -> Kind:
        if name.key not in self._context.ids:
            raise self._unknown(name)
        table = self._ruleset.tables.get(self._context.require(name.key))
        if not isinstance(table, MatchTable):
            return self._ruleset.variable(name.key).kind
        if for_cell and table.across:
            raise Mistake(f"{table.id} has `across`, so its id alone is the cell. Drop the dot.")
        if not for_cell and not table.across:
            columns = [f"{table.id}.{c}" for c in table.choices.columns if c not in table.subjects]
            raise Mistake(f"{table.id} is a whole row. {suggestion('', columns)}")
        return table.choices if for_cell else None

    def _unknown(self, name: Name) -> Mistake:
        advice = suggestion(name.written, self._context.ids.values())
        for variable in self._ruleset.inputs.values():
            if isinstance(variable.kind, Choices) and variable.kind.knows(Text(name.written)):
                advice = f"For the name in {variable.id}, put it in quotes: '{name.written}'."
                break
        else:
            if name.key in FUNCTIONS:
                advice = f"For the function, write {FUNCTIONS[name.key].usage}."
            elif name.key in ("true", "false"):
                advice = "Write yes or no."
            elif not advice.endswith("?"):
                advice += " Text needs quotes inside the formula, as in \"'Some text'\"."
        return Mistake(f"{quoted(name.written)} is not a table, an input or a rule. {advice}")

    def _member(self, node: Member) -> None:
        kind = self.kind(node.row, for_cell=True)
        if kind == NUMBER:
            raise Mistake(f"a number has no cells, so it cannot have .{node.column} after it.")
        if isinstance(kind, Choices) and node.column not in kind.columns:
            raise Mistake(
                f"{kind.name} has no column {quoted(node.column)}. "
                + suggestion(node.column, kind.columns)
            )

    def _index(self, node: Index) -> Choices:
        self.kind(node.name)
        kind = self._named(node.table, False) if isinstance(node.table, Name) else None
        if not isinstance(kind, Choices):
            raise Mistake("[ ] chooses a row by name, so the id of a list belongs in front of it.")
        if not isinstance(node.name, Literal):
            kind.require_distinct()
        elif node.name.value is not NA:
            kind.row(node.name.value)
        return kind

    def _replace(self, node: Replace, for_cell: bool) -> Kind:
        kind = self._named(node.target, for_cell)
        self.reads |= self._ruleset.analysis.reads.get(node.target.key, set()) - self._replacements(
            node
        )
        return kind

    def _replacements(self, node: Replace) -> set[str]:
        replaced: set[str] = set()
        for name, value in node.replacements:
            self.kind(value)
            variable = self._context.variable(Scalar(name.written, self._place))
            if name.key in replaced:
                raise Mistake(f"{name.written} is replaced twice. Remove one of them.")
            replaced.add(name.key)
            if isinstance(value, Literal):
                variable.accept(value.value)
        return replaced

    def _call(self, node: Call) -> Kind:
        function = FUNCTIONS.get(node.function)
        if not function:
            raise self._unknown_function(node)
        if not function.fewest <= len(node.arguments) <= function.most:
            raise Mistake(
                f"{node.function} cannot take {len(node.arguments)} values. Write {function.usage}."
            )
        if node.function == "rolled":
            return self._rolled(*node.arguments)
        if node.function in OVER_ROLLS:
            return self._over_rolls(node)
        if node.function in OVER_ROWS:
            return self._over_rows(node)
        if node.function in MAKE_DICE:
            self._operands(list(node.arguments), numeric=True)
            return None
        if node.function not in ("if", "ifna", "min", "max", "clamp", "step"):
            return self._operands(list(node.arguments), numeric=True)
        kinds = [self.kind(argument) for argument in node.arguments]
        if node.function == "step":
            return kinds[0].family if isinstance(kinds[0], Choices) else None
        skip = node.function == "if"
        return self._shared(node, list(zip(node.arguments, kinds, strict=True))[skip:])

    def _unknown_function(self, node: Call) -> Mistake:
        # Only `name(input = value)` can be a misspelt rule.
        replaces = all(isinstance(a, Comparison) and a.operator == "=" for a in node.arguments)
        names = [*FUNCTIONS, *(self._context.ids.values() if replaces else ())]
        advice = FOREIGN_FUNCTIONS.get(node.function) or suggestion(node.function, names)
        return Mistake(f"{quoted(node.function)} is not a function or a rule. {advice}")

    def _over_rows(self, node: Call) -> Kind:
        formula, *named = node.arguments
        if any(isinstance(each, Call) and each.function in OVER_ROWS for each in walk(formula)):
            raise Mistake(
                f"{node.function}(…) has another such function inside it. Make that one a rule."
            )
        before = self._context.problems.count
        inner = _Checker(self._context, self._place)
        kind = inner._operands([formula], True) if node.function == "total" else inner.kind(formula)
        if self._context.problems.count > before:
            raise AlreadyReported
        inputs = self._ruleset.inputs
        owners = named or [each.row for each in walk(formula) if isinstance(each, Member)]
        lists = {each.key for each in owners if isinstance(each, Name) and each.key in inputs}
        if len(lists) != 1 or not lists <= inner.reads:
            raise Mistake(
                f"{node.function}(…) must read one list, to go over its rows. Write "
                f"{FUNCTIONS[node.function].usage} if x is a rule or reads several lists."
            )
        self.reads |= inner.reads - lists
        self._ruleset.analysis.lists_gone_over[node] = lists.pop()
        return kind

    def _over_rolls(self, node: Call) -> Kind:
        before = self._context.problems.count
        inner = _Checker(self._context, self._place)
        inner._operands([node.arguments[0]], numeric=node.function == "average")
        inputs, varying = self._ruleset.inputs, self._context.varying
        rolled = set()
        for roll in node.arguments[1:]:
            if not isinstance(roll, Name) or self._context.require(roll.written) not in varying:
                advice = suggestion("", (inputs[key].id for key in inputs if key in varying))
                raise Mistake(
                    f"after its first value, {node.function} takes what to roll. {advice}"
                )
            rolled.add(roll.key)
        driven = {key for read in rolled or inner.reads for key in inputs[read].rolled_with}
        self.reads |= (inner.reads | driven) - (rolled or varying)
        if self._context.problems.count == before and not self._context.broken:
            self._warn_if_nothing_is_rolled(node.function, inner.reads, rolled)
        return NUMBER

    def _warn_if_nothing_is_rolled(self, function: str, reads: set[str], named: set[str]) -> None:
        inputs = self._ruleset.inputs
        behind = {key for read in reads for key in inputs[read].rolled_with}
        if not behind:
            result = "0% or 100%" if function == "chance" else "just the current value"
            self._context.problems.warn(
                self._place,
                f"nothing in this {function}(…) is rolled, so it is {result}. It must read a table "
                "with dice, such as d12, as its first header, or an input that is dice.",
            )
        elif named and not named & behind:
            self._context.problems.warn(
                self._place,
                f"this {function}(…) does not read what it names to roll, so nothing varies. "
                + suggestion("", sorted(inputs[k].id for k in behind & self._context.varying)),
            )

    def _shared(self, call: Call, results: list[tuple[Node, Kind]]) -> Kind:
        """The kind of a function that gives back one of its arguments."""
        results = [(n, k) for n, k in results if not (isinstance(n, Literal) and n.value is NA)]
        kinds = [kind for _, kind in results]
        lists = [kind for kind in kinds if isinstance(kind, Choices)]
        ordering = call.function not in ("if", "ifna")
        if NUMBER in kinds:
            return NUMBER if ordering or all(kind == NUMBER for kind in kinds) else None
        if not lists or any(other.family is not lists[0].family for other in lists):
            return None
        shared = lists[0] if all(other is lists[0] for other in lists) else lists[0].family
        for node, kind in results:
            if isinstance(node, Literal) and ordering:
                shared.family.row(node.value)
            elif kind is None and not (isinstance(node, Literal) and shared.named(node.value)):
                return shared if ordering and not shared.has_numbers else None
        return shared

    def _rolled(self, source: Node, total: Node) -> Choices:
        self._operands([total], numeric=True)
        name = source.target if isinstance(source, Replace) else source
        table = None
        if isinstance(name, Name):
            self._named(name, for_cell=False)
            table = self._ruleset.tables.get(name.key)
        if not isinstance(table, RollTable):
            raise Mistake("rolled(table, total) needs the id of a roll table first.")
        replaced = self._replacements(source) if isinstance(source, Replace) else set()
        self.reads |= self._ruleset.analysis.reads.get(table.across, set()) - replaced
        return table.choices

    def _comparison(self, node: Comparison) -> None:
        left, right = self.kind(node.left), self.kind(node.right)
        subject = node.left.written if isinstance(node.left, Name) else "the left side"
        if node.operator == "is":
            if isinstance(node.right, Literal) and isinstance(node.right.value, Text):
                matcher_for(subject, left).add(0, node.right.value.text)
            elif isinstance(node.right, Literal):
                self._comparable(left, node.right, ordering=False)
            return
        for kind, other in ((left, node.right), (right, node.left)):
            if isinstance(other, Literal):
                self._comparable(kind, other, ordering=node.operator not in ("=", "<>"))

    @staticmethod
    def _comparable(kind: Kind, literal: Literal, ordering: bool) -> None:
        value = literal.value
        reading = read_value(value.text) if isinstance(value, Text) else value
        if value is NA:
            return
        if kind == NUMBER and reading is not NA and not isinstance(reading, Fraction):
            raise Mistake(
                f"a number is compared with {literal.written}, which is not one. "
                "To test for a range, write x is '3-4'."
            )
        if isinstance(kind, Choices) and not (isinstance(value, Fraction) and kind.has_numbers):
            if ordering:
                kind.family.row(value)
            elif not kind.knows(value):
                raise kind.unknown(value)
