"""The chance of each value of a formula, without trying every combination of its rolls.

In `a + b + c > 30`, no two operands share a roll. So the chances of `a + b` follow from those of
`a` and of `b`, and so on: with three d20, that is 1,200 steps where there are 8,000 combinations.
Parts that share a roll, or that remember the turn before, are tried in every combination.
"""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial
from itertools import product

from ..base import limits
from ..base.problems import Mistake
from ..formula.arithmetic import ARITHMETIC, calculated
from ..formula.operators import COMPARISONS
from ..formula.syntax import Chain, Comparison, Name, Node, children
from ..model.ruleset import Ruleset
from ..model.variables import Rule
from ..values.choices import Choices
from ..values.kinds import Value, truth
from .operations import inputs_mentioned
from .situation import Compiled, Situation


@dataclass(frozen=True, eq=False)
class Spread:
    chances: dict[Value, Fraction]
    rulings: frozenset[str]
    ways: int
    """In how many ways the rolls behind it can fall."""


OverRolls = Callable[[Compiled, set[str], Situation], Spread]
_SpreadOf = Callable[[Situation], Spread]
_Operation = Callable[[Value, Value], Value]


class Spreads:
    """For one `chance` or `average`, which rolls the inputs in `varying`."""

    def __init__(
        self,
        ruleset: Ruleset,
        compile_node: Callable[[Node], Compiled],
        over_rolls: OverRolls,
        varying: set[str],
    ) -> None:
        self._ruleset = ruleset
        self._compile = compile_node
        self._over_rolls = over_rolls
        self._varying = varying
        self._of_rules: dict[str, _SpreadOf] = {}

    def of_formula(self, formula: Node) -> _SpreadOf:
        whole = partial(self._over_rolls, self._compile(formula), self._varying)
        inputs = [self._ruleset.inputs[key] for key in self._varying]
        if any(each.flower or each.previous for each in inputs):
            return whole
        by_parts = self._of_part(formula)

        def spread(situation: Situation) -> Spread:
            # A part's spread does not know of replaced rules, and `whole` enforces the limit.
            with suppress(_TooManyWays):
                if not situation.rules:
                    return by_parts(situation)
            return whole(situation)

        return spread

    def _of_part(self, node: Node) -> _SpreadOf:
        if not self._inputs_of(node) & self._varying:
            return self._tried(node)
        if isinstance(node, Name) and (rule := self._ruleset.rules.get(node.key)):
            if rule.key not in self._of_rules:
                self._of_rules[rule.key] = _of_rule(rule, self._of_part(rule.formula))
            return self._of_rules[rule.key]
        operations, operands = self._operations(node), children(node)
        rolls = [key for each in operands for key in self._inputs_of(each) & self._varying]
        if not operations or len(rolls) > len(set(rolls)):
            return self._tried(node)
        first, *rest = map(self._of_part, operands)
        combinations = [cache(partial(_combined, operation)) for operation in operations]

        def spread(situation: Situation) -> Spread:
            total = first(situation)
            for combine, operand in zip(combinations, rest, strict=True):
                total = combine(total, operand(situation))
            return total

        return spread

    def _operations(self, node: Node) -> list[_Operation]:
        """What joins a node's operands, if it always works out all of them."""
        if isinstance(node, Chain) and node.rest[0][0] in ARITHMETIC:
            return [partial(calculated, operator) for operator, _ in node.rest]
        if isinstance(node, Comparison) and node.operator != "is":
            kinds = map(self._ruleset.analysis.kinds.get, (node.left, node.right))
            if not any(isinstance(kind, Choices) for kind in kinds):
                compare = COMPARISONS[node.operator]
                return [lambda left, right: truth(compare(left, right))]
        return []

    def _inputs_of(self, node: Node) -> set[str]:
        read = inputs_mentioned(self._ruleset, node)
        return read.union(*(self._ruleset.inputs[key].rolled_with for key in read))

    def _tried(self, node: Node) -> _SpreadOf:
        """A part's spread, found by trying its rolls, once for each case of its other inputs."""
        compiled, inputs = self._compile(node), self._inputs_of(node)
        rolls, others = inputs & self._varying, sorted(inputs - self._varying)
        known: dict[tuple[Value, ...], Spread] = {}

        def spread(situation: Situation) -> Spread:
            case = tuple(situation.inputs[key] for key in others)
            if case not in known:
                known[case] = self._over_rolls(compiled, rolls, situation)
            return known[case]

        return spread


class _TooManyWays(Exception):
    """The rolls can fall in more ways than the limit."""


def _combined(operation: _Operation, left: Spread, right: Spread) -> Spread:
    if left.ways * right.ways > limits.ROLL_CASES:
        raise _TooManyWays
    chances: dict[Value, Fraction] = defaultdict(Fraction)
    for (a, a_chance), (b, b_chance) in product(left.chances.items(), right.chances.items()):
        chances[operation(a, b)] += a_chance * b_chance
    return Spread(chances, left.rulings | right.rulings, left.ways * right.ways)


def _of_rule(rule: Rule, of_formula: _SpreadOf) -> _SpreadOf:
    """It adds the rule's rulings, and gives a mistake the rule's place."""

    @cache
    def cited(spread: Spread) -> Spread:
        return replace(spread, rulings=spread.rulings | rule.rulings)

    def spread(situation: Situation) -> Spread:
        try:
            return cited(of_formula(situation))
        except Mistake as mistake:
            mistake.place = mistake.place or rule.place
            raise

    return spread
