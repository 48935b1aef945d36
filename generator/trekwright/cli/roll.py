"""`trekwright roll`"""

from collections.abc import Iterator
from itertools import islice

import click

from ..engine.table_rolls import TableRoll
from ..play.roll import roll_on
from ..table_files.options import ReadingOptions
from .completion import complete_given, complete_ruleset
from .dice_options import complete_table, seed_option
from .given import loaded, typed_values
from .table_options import table_options
from .terminal import answer, answer_json


@click.command()
@click.argument("ruleset", shell_complete=complete_ruleset)
@click.argument("table", shell_complete=complete_table)
@click.argument("given", nargs=-1, metavar="[INPUT=VALUE]...", shell_complete=complete_given)
@click.option(
    "--times", type=click.IntRange(1, 100_000), default=1, metavar="N", help="Roll N times."
)
@click.option("--modifier", type=int, default=0, metavar="M", help="Add M to each roll on TABLE.")
@seed_option
@click.option("--json", "as_json", is_flag=True, help="Print the rolls as JSON.")
@table_options
def roll(
    ruleset: str,
    table: str,
    given: tuple[str, ...],
    times: int,
    modifier: int,
    seed: str | None,
    as_json: bool,
    reading: ReadingOptions,
) -> None:
    """Roll on a table or a flower, following its links and rolling the dice in its results.

    TABLE may also be an input that is dice, or a rule, for which all that it reads is rolled.
    """
    rules = loaded(ruleset, reading, [table, *given])
    endless = roll_on(rules, table, typed_values(given), modifier, seed)
    rolls = list(islice(endless, times))
    if as_json:
        answer_json([_json(each) for each in rolls])
    else:
        answer("\n".join(line for each in rolls for line in _lines(each)))


def _json(rolled: TableRoll) -> dict[str, object]:
    return {
        "table": rolled.table,
        "dice": rolled.dice,
        "total": rolled.total,
        "result": rolled.result,
        "details": dict(rolled.details),
        "then": list(map(_json, rolled.then)),
    }


def _lines(rolled: TableRoll, linked: bool = False) -> Iterator[str]:
    table = f"→ {rolled.table}, " if linked else ""
    how = rolled.table if rolled.total is None else f"{table}{rolled.dice} = {rolled.total}"
    yield f"{how}: {rolled.result}"
    yield from (f"    {header}: {text}" for header, text in rolled.details)
    yield from (f"    {line}" for each in rolled.then for line in _lines(each, linked=True))
