from itertools import product

import pytest

from trekwright.base.problems import Problems
from trekwright.engine.evaluator import Evaluator
from trekwright.loading.load import load_ruleset


@pytest.mark.parametrize("name", ["cairn", "long-road", "mausritter", "watch-trek", "wwn"])
def test_no_percentage_is_rounded_to_nothing_or_to_a_certainty(name):
    ruleset = load_ruleset(name, Problems())
    evaluator = Evaluator(ruleset)
    rules = [rule for rule in ruleset.rules.values() if rule.unit == "%"]
    assert rules
    for rule in rules:
        keys = sorted(rule.reads & ruleset.inputs.keys())
        for options in product(*(ruleset.inputs[key].options for key in keys)):
            given = zip(keys, (option.value for option in options), strict=True)
            shown, result = evaluator.shown(rule, evaluator.defaults.given(given))
            assert (shown in ("0%", "100%")) == (result.value in (0, 1)), (rule.id, result.value)
