"""`trekwright check`"""

import click

from ..base.problems import Problems, TrekwrightError
from ..compose.compose import compose
from ..loading.load import load_ruleset
from ..table_files.options import ReadingOptions
from .completion import complete_ruleset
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
            document = compose(ruleset, problems)
        except TrekwrightError as error:
            report(error)
            failed = True
        else:
            cells = counted(sum(len(grid.lines) for grid in document.grids), "grid cell")
            answer(f"{ruleset.name}: OK ({cells}, {counted(len(ruleset.examples), 'example')})")
        say_warnings(problems)
    context.exit(int(failed))
