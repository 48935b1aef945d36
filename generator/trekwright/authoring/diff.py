"""What changes from one ruleset to another, such as a game and its house rules."""

from dataclasses import replace

from ..base.problems import Problems
from ..compose.compose import compose
from ..compose.diff import Difference, changed_values, differences
from ..document.document import Document
from ..loading.load import load_ruleset
from ..model.typed import TypedValues
from ..play.lookup import look_up
from ..values.showing import with_unit


def compare_rulesets(before: str, after: str, problems: Problems) -> list[Difference]:
    old, old_rules = _worked_out(before, problems)
    new, new_rules = _worked_out(after, problems)
    found = differences(old, new)
    if rules := changed_values(old_rules, new_rules):
        found.insert(0, Difference("Rules", ["with every input at its default"], rules))
    return found


def _worked_out(source: str, problems: Problems) -> tuple[Document, dict[str, str]]:
    """The document, and what each rule shows with every input at its default."""
    ruleset = load_ruleset(source, problems)
    # A table that never prints still changes the game.
    document = compose(replace(ruleset, sheet=list(ruleset.printed)), problems)
    problems.raise_if_incomplete()
    rules = look_up(ruleset, TypedValues()).rules
    return document, {x.rule.id: with_unit(x.shown, x.value, x.rule.unit) for x in rules}
