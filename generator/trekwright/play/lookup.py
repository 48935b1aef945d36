"""Every rule's value in one situation."""

from collections.abc import Collection
from typing import NamedTuple

from ..base.markup import plain
from ..engine.evaluator import Evaluator
from ..engine.every_rule import every_rule
from ..engine.explain import explain
from ..engine.given import read_situation
from ..model.ruleset import Ruleset
from ..model.typed import TypedValues
from ..model.variables import Rule
from ..values.kinds import Value
from ..values.showing import footnote_mark


class InputValue(NamedTuple):
    id: str
    label: str
    is_given: bool


class Footnote(NamedTuple):
    mark: str
    text: str


class RuleValue(NamedTuple):
    rule: Rule
    value: Value
    shown: str
    rulings: list[Footnote]
    working: list[str]
    """The calculation and the table rows that it used, if they were asked for."""


class Lookup(NamedTuple):
    inputs: list[InputValue]
    """Those that were given, or that a rule reads."""
    rules: list[RuleValue]
    rulings: list[Footnote]
    """Every one that some value rests on."""


def look_up(ruleset: Ruleset, typed: TypedValues, with_working: bool = False) -> Lookup:
    evaluator = Evaluator(ruleset)
    situation, given = read_situation(evaluator, typed)
    results = every_rule(evaluator, situation).checked()
    footnotes = {
        key: Footnote(footnote_mark(number, len(ruleset.rulings)), plain(text))
        for number, (key, text) in enumerate(ruleset.rulings.items())
    }

    def footnotes_of(cited: Collection[str]) -> list[Footnote]:
        return [footnote for key, footnote in footnotes.items() if key in cited] if cited else []

    read = given.union(*(rule.reads for rule in results))
    inputs = [
        InputValue(each.id, plain(each.option(situation.inputs[key]).label), key in given)
        for key, each in ruleset.inputs.items()
        if key in read or not results
    ]
    rules = [
        RuleValue(
            rule,
            value,
            rule.shown(value),
            footnotes_of(cited),
            explain(evaluator, rule, situation) if with_working else [],
        )
        for rule, (value, cited) in results.items()
    ]
    every_cited = {key for _, cited in results.values() for key in cited}
    return Lookup(inputs, rules, footnotes_of(every_cited))
