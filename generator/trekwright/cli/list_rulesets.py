"""`trekwright list`"""

import click

from ..base.assets import RULESETS, bundled_rulesets
from ..base.markup import plain
from ..base.problems import listed
from ..model.ruleset import Ruleset
from ..model.tables import RollTable
from ..model.variables import Input
from ..table_files.options import ReadingOptions
from .completion import complete_ruleset
from .given import loaded
from .table_options import table_options
from .terminal import aligned, answer


@click.command("list")
@click.argument("ruleset", required=False, shell_complete=complete_ruleset)
@table_options
def list_rulesets(ruleset: str | None, reading: ReadingOptions) -> None:
    """List the bundled rulesets, or the inputs and rules of one."""
    if ruleset:
        lines = _contents(loaded(ruleset, reading))
    else:
        lines = aligned(
            (name, plain(loaded(RULESETS / name, ReadingOptions()).about.title))
            for name in bundled_rulesets()
        )
    answer("\n".join(lines))


def _contents(ruleset: Ruleset) -> list[str]:
    sections = {
        "Inputs": [(each.id, _values(each)) for each in ruleset.inputs.values()],
        "Rules": [(rule.id, plain(rule.title)) for rule in ruleset.rules.values()],
        "Roll tables": [
            (each.id, _how_rolled(ruleset, each)) for each in ruleset.roll_tables.values()
        ],
        "Printable": [(thing.id, plain(thing.title)) for thing in ruleset.printed.values()],
    }
    lines = [plain(ruleset.about.title)]
    for heading, rows in sections.items():
        lines += ["", heading, *(f"  {line}" for line in aligned(rows))] if rows else []
    return lines


def _how_rolled(ruleset: Ruleset, table: RollTable) -> str:
    dice = listed([*dict.fromkeys(column.dice.label for column in table.columns)], "or")
    entries = (entry for column in table.columns for entry in column.entries)
    reached = dict.fromkeys(link.table for entry in entries for link in table.links_of(entry))
    remarks = {
        f"{dice} by weight" if table.has_weights else dice: True,
        f"by {table.across}": table.across,
        f"plus {table.modifier and table.modifier.title}": table.modifier,
        "no repeats": not table.repeats,
        "secret": table.secret,
        f"secret columns: {listed(sorted(table.secret_columns))}": table.secret_columns,
        f"links to {listed([ruleset.tables[key].id for key in reached], most=20)}": reached,
    }
    return "; ".join(remark for remark, holds in remarks.items() if holds)


def _values(each: Input) -> str:
    labels = [plain(option.label) for option in each.options]
    return f"{listed(labels, 'or', most=20)} (default: {plain(each.option(each.default).label)})"
