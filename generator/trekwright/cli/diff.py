"""`trekwright diff`"""

import click

from ..table_files.options import ReadingOptions
from .completion import complete_ruleset
from .table_options import table_options
from .terminal import aligned, answer, counted, warnings_printed

_MOST_LINES = 12
_GRID_SAMPLE = 4


@click.command()
@click.argument("before", shell_complete=complete_ruleset)
@click.argument("after", shell_complete=complete_ruleset)
@click.option("--all", "every_line", is_flag=True, help="List every change, however many.")
@table_options
def diff(before: str, after: str, every_line: bool, reading: ReadingOptions) -> None:
    """Show what changes from one ruleset to another, such as a game and its house rules."""
    from ..authoring.diff import compare_rulesets

    with warnings_printed() as problems:
        found = compare_rulesets(before, after, problems, reading)
    for each in found:
        count = len(each.lines)
        shown = each.lines if every_line else _sample(each.lines, each.is_grid)
        answer(": ".join(filter(None, [each.subject, "; ".join(each.remarks)])))
        answer("".join(f"  {line}\n" for line in aligned(shown)) + _more_line(count - len(shown)))
    if changed := [each for each in found if each.cells]:
        answer(f"{counted(sum(each.cells for each in changed), 'cell')} changed in all.")
    elif not found:
        answer("No difference in any table, grid, note or ruling.")


def _sample(lines: list[tuple[str, str]], of_grid: bool) -> list[tuple[str, str]]:
    if len(lines) <= (_GRID_SAMPLE if of_grid else _MOST_LINES) + 1:
        return lines
    if not of_grid:
        return lines[:_MOST_LINES]
    # From all over the grid, since the first few would be alike.
    return [lines[at * (len(lines) - 1) // (_GRID_SAMPLE - 1)] for at in range(_GRID_SAMPLE)]


def _more_line(count: int) -> str:
    return f"  and {count:,} more (--all lists them)\n" if count else ""
