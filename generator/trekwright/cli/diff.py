"""`trekwright diff`"""

from dataclasses import replace

import click

from ..base.problems import Problems
from ..compose.compose import compose
from ..document.document import Document
from ..engine.evaluator import Evaluator
from ..engine.every_rule import every_rule
from ..engine.explain import with_unit
from ..loading.load import load_ruleset
from ..values.showing import show
from .completion import complete_ruleset
from .terminal import aligned, answer, counted, say_warnings

_MOST_LINES = 12
_GRID_SAMPLE = 4


@click.command()
@click.argument("before", shell_complete=complete_ruleset)
@click.argument("after", shell_complete=complete_ruleset)
@click.option("--all", "every_line", is_flag=True, help="List every change, however many.")
def diff(before: str, after: str, every_line: bool) -> None:
    """Show what changes from one ruleset to another, such as a game and its house rules."""
    from ..compose.diff import Difference, changed_values, differences

    (old, old_rules), (new, new_rules) = _worked_out(before), _worked_out(after)
    found = differences(old, new)
    if rules := changed_values(old_rules, new_rules):
        found.insert(0, Difference("Rules", ["with every input at its default"], rules))
    for each in found:
        count = len(each.lines)
        shown = each.lines if every_line else _some(each.lines, each.subject.startswith("Grid "))
        answer(": ".join(filter(None, [each.subject, "; ".join(each.remarks)])))
        answer("".join(f"  {line}\n" for line in aligned(shown)) + _rest(count - len(shown)))
    if changed := [each for each in found if each.cells]:
        answer(f"{counted(sum(each.cells for each in changed), 'cell')} changed in all.")
    elif not found:
        answer("No difference in any table, grid, note or ruling.")


def _some(lines: list[tuple[str, str]], of_grid: bool) -> list[tuple[str, str]]:
    if len(lines) <= (_GRID_SAMPLE if of_grid else _MOST_LINES) + 1:
        return lines
    if not of_grid:
        return lines[:_MOST_LINES]
    # From all over the grid, since the first few would be alike.
    return [lines[at * (len(lines) - 1) // (_GRID_SAMPLE - 1)] for at in range(_GRID_SAMPLE)]


def _rest(count: int) -> str:
    return f"  and {count:,} more (--all lists them)\n" if count else ""


def _worked_out(source: str) -> tuple[Document, dict[str, str]]:
    problems = Problems()
    ruleset = load_ruleset(source, problems)
    # A table that never prints still changes the game.
    ruleset = replace(ruleset, sheet=list(ruleset.printed))
    document = compose(ruleset, problems)
    say_warnings(problems)
    evaluator = Evaluator(ruleset)
    results = every_rule(evaluator, evaluator.defaults).checked()
    return document, {
        rule.id: with_unit(show(value, rule.step, rule.unit), value, rule.unit)
        for rule, (value, _) in results.items()
    }
