"""The value of every rule in one situation."""

from typing import NamedTuple

from ..base.problems import NOWHERE, Mistake, OverLimit, Problems
from ..model.variables import Rule
from .evaluator import Evaluator, Result
from .situation import Situation


class RuleResults(NamedTuple):
    results: dict[Rule, Result]
    mistakes: list[Mistake]

    def checked(self) -> dict[Rule, Result]:
        problems = Problems()
        for mistake in self.mistakes:
            problems.add(mistake.place or NOWHERE, mistake.message)
        problems.raise_if_any()
        return self.results


def every_rule(evaluator: Evaluator, situation: Situation) -> RuleResults:
    """Each rule's result. One that only serves others may fail where they do not need it."""
    found = RuleResults({}, [])
    for key, rule in evaluator.ruleset.rules.items():
        try:
            found.results[rule] = evaluator.result(rule, situation)
        except OverLimit as mistake:
            found.mistakes.append(mistake)
            break
        except Mistake as mistake:
            if key not in evaluator.ruleset.analysis.helpers:
                found.mistakes.append(mistake)
    return found
