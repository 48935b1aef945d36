"""Running a ruleset's examples and audits."""

from fractions import Fraction

from ..base.markup import name_key, plain
from ..base.problems import Mistake, OverLimit, Problems, quoted
from ..engine.evaluator import Evaluator
from ..engine.situation import Situation
from ..formula.operators import as_test
from ..formula.syntax import Comparison
from ..model.grids import Example, Expectation
from ..model.variables import Rule
from ..values.kinds import Row, Text, Value, read_given
from ..values.showing import CLOCK, show
from .cases import Failures, cases, in_words, values_of


def run_examples(evaluator: Evaluator, failures: Failures, problems: Problems) -> None:
    for example in evaluator.ruleset.examples:
        given = evaluator.defaults.given(example.given.items())
        for case in cases(example.over):
            try:
                faults = _faults(evaluator, example, given.given(values_of(case)))
            except Mistake as mistake:
                if not example.inherited or isinstance(mistake, OverLimit):
                    failures.add(mistake, example.place, case)
                    continue
                faults = [Mistake(mistake.message)]
            for fault in faults:
                when = f" with {in_words(case)}" if case else ""
                place = fault.place or example.place
                if example.inherited:
                    problems.warn(place, f"changed by the house rules{when}: {fault.message}")
                else:
                    advice = "Mend the rules or the example."
                    problems.add(place, f"this example fails{when}: {fault.message} {advice}")


def _faults(evaluator: Evaluator, example: Example, situation: Situation) -> list[Mistake]:
    faults = []
    for expectation in example.expect:
        shown, result = evaluator.shown(expectation.rule, situation)
        if not _agrees(expectation, shown, result.value):
            message = f"{expectation.rule.id} shows {quoted(plain(shown))}"
            faults.append(
                Mistake(f"{message}, not {quoted(expectation.shown)}.", expectation.place)
            )
    if (audit := example.holds) and not as_test(evaluator.result(audit, situation).value):
        sides = ""
        if isinstance(audit.formula, Comparison):
            left, right = (
                plain(show(evaluator.node(side, situation)))
                for side in (audit.formula.left, audit.formula.right)
            )
            sides = f" (the left is {left}, the right is {right})"
        faults.append(Mistake(f"{quoted(audit.id)} is no{sides}.", audit.place))
    return faults


def _agrees(expectation: Expectation, shown: str, value: Value) -> bool:
    rule, expected = expectation.rule, expectation.shown
    if isinstance(value, Row) and name_key(expected) in value.names:
        return True
    if isinstance(value, Fraction) and rule.unit and rule.unit != "%":
        expected = expected.removesuffix(rule.unit).strip()
    return _meaning(rule, expected) == _meaning(rule, shown)


def _meaning(rule: Rule, shown: str) -> object:
    if rule.unit == CLOCK and ":" in shown:
        return shown.replace("−", "-").lstrip("0")
    reading = read_given(plain(shown))
    if isinstance(reading, Text):
        return name_key(shown) if type(reading) is Text else ""
    return reading
