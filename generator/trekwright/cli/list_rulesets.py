"""`trekwright list`"""

import click

from ..base.assets import RULESETS, bundled_rulesets
from ..base.markup import plain
from ..base.problems import Problems, listed
from ..loading.load import load_ruleset
from ..model.ruleset import Ruleset
from ..model.variables import Input
from ..table_files.options import ReadingOptions
from .completion import complete_ruleset
from .table_options import table_options
from .terminal import aligned, answer, say_warnings


@click.command("list")
@click.argument("ruleset", required=False, shell_complete=complete_ruleset)
@table_options
def list_rulesets(ruleset: str | None, reading: ReadingOptions) -> None:
    """List the bundled rulesets, or the inputs and rules of one."""
    problems = Problems()
    if ruleset:
        loaded = load_ruleset(ruleset, problems, reading)
        say_warnings(problems)
        problems.raise_if_any()
        lines = _contents(loaded)
    else:
        lines = aligned(
            (name, plain(load_ruleset(RULESETS / name, problems).about.title))
            for name in bundled_rulesets()
        )
    answer("\n".join(lines))


def _contents(ruleset: Ruleset) -> list[str]:
    sections = {
        "Inputs": [(each.id, _values(each)) for each in ruleset.inputs.values()],
        "Rules": [(rule.id, plain(rule.title)) for rule in ruleset.rules.values()],
        "Printable": [(thing.id, plain(thing.title)) for thing in ruleset.printed.values()],
    }
    lines = [plain(ruleset.about.title)]
    for heading, rows in sections.items():
        lines += ["", heading, *(f"  {line}" for line in aligned(rows))] if rows else []
    return lines


def _values(each: Input) -> str:
    labels = [plain(option.label) for option in each.options]
    return f"{listed(labels, 'or', most=20)} (default: {plain(each.option(each.default).label)})"
