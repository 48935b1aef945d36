"""`trekwright check`"""

import click

from ..base.problems import Problems, TrekwrightError
from ..building.check import check_ruleset
from ..loading.load import load_ruleset
from ..table_files.options import ReadingOptions
from .completion import complete_ruleset
from .found_tables import say_found
from .table_options import table_options
from .terminal import answer, counted, report, say_warnings


@click.command()
@click.argument(
    "rulesets", nargs=-1, required=True, metavar="RULESET...", shell_complete=complete_ruleset
)
@table_options
@click.pass_context
def check(context: click.Context, rulesets: tuple[str, ...], reading: ReadingOptions) -> None:
    """Report every problem in rulesets, and write nothing."""
    failed = False
    for source in rulesets:
        problems = Problems()
        try:
            ruleset = load_ruleset(source, problems, reading)
            say_found(ruleset)
            checked = check_ruleset(ruleset, problems)
        except TrekwrightError as error:
            report(error)
            failed = True
        else:
            cells = counted(checked.grid_cells, "grid cell")
            answer(f"{ruleset.name}: OK ({cells}, {counted(checked.examples, 'example')})")
        say_warnings(problems)
    context.exit(int(failed))
