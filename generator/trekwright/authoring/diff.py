"""What changes from one ruleset to another, such as a game and its house rules."""

from dataclasses import replace

from ..base.problems import Problems
from ..compose.compose import compose
from ..compose.diff import Difference, changed_values, differences
from ..document.document import Document
from ..loading.load import is_set_of_tables, load_ruleset, locate
from ..model.typed import TypedValues
from ..play.lookup import look_up
from ..table_files.options import ReadingOptions
from ..values.showing import with_unit


def compare_rulesets(
    before: str, after: str, problems: Problems, reading: ReadingOptions
) -> list[Difference]:
    """If only one of the two is a file of tables, `reading` is for that one."""
    are_tables = [is_set_of_tables(locate(source)) for source in (before, after)]
    (old, old_rules), (new, new_rules) = (
        _worked_out(source, problems, reading if own or not any(are_tables) else None)
        for source, own in zip((before, after), are_tables, strict=True)
    )
    found = differences(old, new)
    if rules := changed_values(old_rules, new_rules):
        found.insert(0, Difference("Rules", ["with every input at its default"], rules))
    return found


def _worked_out(
    source: str, problems: Problems, reading: ReadingOptions | None
) -> tuple[Document, dict[str, str]]:
    """The document, and what each rule shows with every input at its default."""
    ruleset = load_ruleset(source, problems, reading)
    # A table that never prints still changes the game.
    document = compose(replace(ruleset, sheet=list(ruleset.printed)), problems)
    problems.raise_if_incomplete()
    rules = look_up(ruleset, TypedValues()).rules
    return document, {x.rule.id: with_unit(x.shown, x.value, x.rule.unit) for x in rules}
