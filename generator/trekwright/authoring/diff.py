"""What changes from one ruleset to another, such as a game and its house rules."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..base.markup import literal
from ..base.problems import Mistake, Problems
from ..compose.compose import compose
from ..compose.diff import Difference, changed_values, differences
from ..document.document import Document
from ..engine.evaluator import Evaluator
from ..engine.rolled_inputs import die_of
from ..loading.load import is_set_of_tables, load_ruleset, locate
from ..model.named import Printable
from ..model.ruleset import Ruleset
from ..model.tables import Table
from ..model.typed import TypedValues
from ..play.lookup import look_up
from ..table_files.options import ReadingOptions
from ..values.showing import with_unit


def compare_rulesets(
    before: str, after: str, problems: Problems, reading: ReadingOptions
) -> list[Difference]:
    """If only one of the two is a file of tables, `reading` is for that one."""
    are_tables = [is_set_of_tables(locate(source)) for source in (before, after)]
    old, new = (
        _worked_out(source, problems, reading if own or not any(are_tables) else None)
        for source, own in zip((before, after), are_tables, strict=True)
    )
    # A bad table is missing from its side, but nobody added or removed it.
    problems.warn_of(problems.bad_tables)
    found = differences(old.document, new.document, left_out=problems.bad_tables.values())
    defaults = ["with every input at its default"]
    shared = old.ruleset.printed.keys() & new.ruleset.printed.keys()
    first = [
        Difference("Rules", defaults, changed_values(_rules(old.ruleset), _rules(new.ruleset))),
        Difference("Dice", defaults, changed_values(_dice(old.ruleset), _dice(new.ruleset))),
        Difference(
            "Secret", [], changed_values(*(_secrets(x.ruleset, shared) for x in (old, new)))
        ),
    ]
    return [*(each for each in first if each.lines), *found]


class _Side(NamedTuple):
    ruleset: Ruleset
    document: Document


def _worked_out(source: str, problems: Problems, reading: ReadingOptions | None) -> _Side:
    ruleset = load_ruleset(source, problems, reading)
    # A table that never prints still changes the game.
    document = compose(replace(ruleset, sheet=list(ruleset.printed)), problems)
    if problems.errors:
        raise problems.as_error()
    return _Side(ruleset, document)


def _rules(ruleset: Ruleset) -> dict[str, str]:
    rules = look_up(ruleset, TypedValues()).rules
    return {x.rule.id: with_unit(x.shown, x.value, x.rule.unit) for x in rules}


def _dice(ruleset: Ruleset) -> dict[str, str]:
    """Of the inputs that are dice. One that cannot be rolled at the defaults is left out."""
    evaluator, labels = Evaluator(ruleset), {}
    for key, each in ruleset.inputs.items():
        if each.roll:
            with suppress(Mistake):
                labels[each.id] = literal(die_of(evaluator, key, evaluator.defaults).dice.label)
    return labels


def _secrets(ruleset: Ruleset, keys: Collection[str]) -> dict[str, str]:
    def secret(thing: Printable) -> str:
        columns = sorted(thing.secret_columns) if isinstance(thing, Table) else []
        return "yes" if thing.secret else literal(", ".join(columns)) or "no"

    return {key: secret(thing) for key, thing in ruleset.printed.items() if key in keys}
