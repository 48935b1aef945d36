"""Works out rules and match tables, each once for each combination of the inputs that it reads."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple

from ..base import limits
from ..base.problems import Mistake, OverLimit
from ..base.recursion import allow_depth
from ..formula.syntax import Member, Node, walk
from ..model.ruleset import Ruleset
from ..model.tables import MatchTable
from ..model.variables import Rule
from ..values.kinds import Cell, Row, Value
from .compiler import Compiler
from .situation import UNROLLED, Compiled, Situation, Unrolled
from .spreads import Spread
from .tables import fitting_row
from .turns import Turns

_NONE: frozenset[str] = frozenset()
_TOO_MANY_STEPS = "working this out passes the limit of a million steps in one look-up."
_CALL_STEPS = 5
"""What reaching a rule or table costs, beside the parts of its formula."""


class Result(NamedTuple):
    value: Value
    rulings: frozenset[str]


class Evaluator:
    """Works out a ruleset's values in any situation, and remembers them.

    While it works, it gathers the rulings of each rule and row that it passes, and counts its
    steps against the limit. Both start afresh with each call of `result`.
    """

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.defaults = Situation.default(ruleset)
        self._cited = _NONE
        self._steps = 0
        self.rolls_tried = 0
        """Over its whole life, for callers that must know when to give up a search."""
        self._named: dict[str, Compiled] = {}
        self._nodes: dict[Node, Compiled] = {}
        self._compiler = Compiler(ruleset, self.named, self._cite, self._over_rolls)
        allow_depth(limits.NESTING + sum(map(_size, ruleset.rules.values())) + len(ruleset.tables))

    def result(self, rule: Rule, situation: Situation) -> Result:
        """One look-up. The rule may be the ruleset's own, or one that a grid or example made."""
        self._cited, self._steps = _NONE, 0
        if self.ruleset.rules.get(rule.key) is rule:
            return Result(self.named(rule.key)(situation), self._cited)
        try:
            return Result(self.node(rule.formula, situation), self._cited)
        except Mistake as mistake:
            mistake.place = mistake.place or rule.place
            raise

    def showing_once(self, rule: Rule) -> Callable[[Situation], tuple[str, Result]]:
        """`shown`, for cases that will not come again and in which the rule is not replaced.

        A mistake may lack its place, which `shown` then finds.
        """
        if rule.as_written or self.ruleset.rules.get(rule.key) is not rule:
            return partial(self.shown, rule)
        work_out, size = self._compiled(rule), _steps_of(rule)

        def shown(situation: Situation) -> tuple[str, Result]:
            self._cited, self._steps = rule.rulings, size
            value = work_out(situation)
            return rule.shown(value), Result(value, self._cited)

        return shown

    def shown(self, rule: Rule, situation: Situation) -> tuple[str, Result]:
        result = self.result(rule, situation)
        if rule.as_written and isinstance(rule.formula, Member):
            row = self.node(rule.formula.row, situation)
            if isinstance(row, Row):
                return row.cells[rule.formula.column].written, result
        return rule.shown(result.value), result

    def node(self, node: Node, situation: Situation) -> Value:
        if node not in self._nodes:
            self._nodes[node] = self._compiler.compile(node)
        return self._nodes[node](situation)

    def named(self, key: str) -> Compiled:
        if key not in self._named:
            is_input = key in self.ruleset.inputs
            self._named[key] = self._input(key) if is_input else self._memoized(key)
        return self._named[key]

    def value(self, key: str, situation: Situation) -> Value:
        """One look-up of an input or a rule."""
        self._steps = 0
        return self.named(key)(situation)

    def _over_rolls(self, inner: Compiled, varying: set[str], situation: Situation) -> Spread:
        """The chance of each value of a formula, in the long run of these inputs."""
        outer, cited, ways = self._cited, set[str](), 0

        def find(here: Situation) -> Value:
            nonlocal ways
            self._cited = _NONE
            value = inner(here)
            cited.update(self._cited)
            ways += 1
            return value

        if varying:
            start = situation.given((key, self.defaults.inputs[key]) for key in varying)
            chances = Turns(self, start, varying).long_run(find)
        else:
            chances = {find(situation): Fraction(1)}
        self._cited = outer
        self.rolls_tried += ways
        return Spread(chances, frozenset(cited), ways)

    def _cite(self, rulings: frozenset[str]) -> None:
        self._cited |= rulings

    def _input(self, key: str) -> Compiled:
        def read(situation: Situation) -> Value:
            value = situation.inputs[key]
            if value is UNROLLED:
                raise Unrolled(key)
            if isinstance(value, Row) and value.rulings:
                self._cited |= value.rulings
            return value

        return read

    def _memoized(self, key: str) -> Compiled:
        source = self.ruleset.rules.get(key) or self.ruleset.tables[key]
        assert isinstance(source, Rule | MatchTable)
        reads = sorted(self.ruleset.analysis.reads[key])
        read_inputs: Callable[[dict[str, Value]], object] = (
            itemgetter(*reads) if reads else lambda inputs: None
        )
        size = _steps_of(source)
        known: dict[object, list[Any]] = {}
        work_out: Compiled | None = None

        def evaluate(situation: Situation) -> Value:
            nonlocal work_out
            inputs, replacements = situation
            for replaced, value in replacements:
                if replaced == key:
                    return value
            case = (read_inputs(inputs), replacements) if replacements else (read_inputs(inputs),)
            # Hashing a fraction is slow, so the case is looked for only once.
            result = known.setdefault(case, [])
            if not result:
                self._steps += size
                if self._steps > limits.STEPS:
                    raise OverLimit(_TOO_MANY_STEPS, source.place)
                # Compiled on first use, so that a long chain of rules is not one deep call.
                work_out = work_out or self._compiled(source)
                outer, self._cited = self._cited, source.rulings
                try:
                    result += work_out(situation), self._cited
                except Mistake as mistake:
                    mistake.place = mistake.place or source.place
                    raise
                self._cited = outer
            if result[1]:
                self._cited |= result[1]
            found: Value = result[0]
            return found

        return evaluate

    def _compiled(self, source: Rule | MatchTable) -> Compiled:
        if isinstance(source, Rule):
            return self._compiler.compile(source.formula)

        def fitting(situation: Situation) -> Value:
            row, cell = self.match(source, situation)
            self._cited |= row.rulings
            return cell.value if cell else row

        return fitting

    def match(self, table: MatchTable, situation: Situation) -> tuple[Row, Cell | None]:
        """The row that fits, and its cell if the table has `across`."""
        values = [self.named(subject)(situation) for subject in table.subjects]
        across = self.named(table.across)(situation) if table.across else None
        return fitting_row(table, values, across)


def _steps_of(source: Rule | MatchTable) -> int:
    return _CALL_STEPS + (_size(source) if isinstance(source, Rule) else len(source.subjects))


def _size(rule: Rule) -> int:
    return sum(1 for _ in walk(rule.formula))
