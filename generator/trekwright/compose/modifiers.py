"""A roll table's modifier, for outputs that have no current inputs to work it out with."""

from typing import NamedTuple

from ..base.markup import as_words, literal
from ..engine.evaluator import Evaluator
from ..engine.rolled_inputs import modifier_of
from ..engine.situation import Situation
from ..formula.syntax import Member, Name
from ..model.ruleset import Ruleset
from ..model.tables import RollTable
from ..model.variables import Rule
from ..values.choices import Choices
from .secrecy import Secrecy


class DefaultModifier(NamedTuple):
    value: int
    name: str
    """What readers know it by. It is empty if the modifier is always this number."""


def default_modifier(
    evaluator: Evaluator, secrecy: Secrecy, table: RollTable, defaults: Situation
) -> DefaultModifier | None:
    """None if the table has none, or this edition may not know it."""
    if not table.modifier:
        return None
    value = modifier_of(evaluator, table, defaults)
    if secrecy.rests_on_secret(table.modifier):
        return None
    name = _name(evaluator.ruleset, table.modifier) if table.modifier.reads else ""
    return DefaultModifier(value, name)


def _name(ruleset: Ruleset, modifier: Rule) -> str:
    formula = modifier.formula
    owner = formula.row if isinstance(formula, Member) else formula
    if not isinstance(owner, Name):
        return literal(modifier.title.replace("_", " "))
    named = ruleset.inputs.get(owner.key) or ruleset.rules.get(owner.key)
    title = (named or ruleset.tables[owner.key]).title
    if not isinstance(formula, Member):
        return title
    kind = ruleset.analysis.kinds.get(owner)
    column = kind.columns[formula.column].header if isinstance(kind, Choices) else ""
    return f"{column or as_words(formula.column)} ({title})"
