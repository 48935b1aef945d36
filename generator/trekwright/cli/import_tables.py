"""`trekwright import`"""

import sys

import click

from ..base.problems import Problems
from ..table_files.options import ReadingOptions
from .found_tables import say_tables
from .table_options import table_options
from .terminal import answer, counted, say, say_warnings


@click.command("import")
@click.argument("file", type=click.Path(allow_dash=True))
@click.option(
    "--into",
    required=True,
    type=click.Path(),
    metavar="RULESET",
    help="The ruleset that gets the tables.",
)
@click.option("--title", metavar="TEXT", help="The title of a single table. Its id follows.")
@click.option("--replace", "may_replace", is_flag=True, help="Replace tables of the same id.")
@table_options
def import_tables(
    file: str, into: str, title: str | None, may_replace: bool, reading: ReadingOptions
) -> None:
    """Add the tables in FILE to a ruleset. With - as FILE, paste them."""
    from ..authoring import importing

    source = _read_paste if file == "-" else file
    problems = Problems()
    try:
        imported = importing.import_tables(
            source, into, problems, reading=reading, title=title, may_replace=may_replace
        )
    except importing.TitleForSeveralTables as error:
        message = f"--title names one table, and there are {error.count} here."
        raise click.UsageError(message) from error
    finally:
        say_warnings(problems)
    say_tables(each.table for each in imported)
    for table in imported:
        done = "replaced" if table.replaced else "added"
        answer(f"{table.ruleset_file}: {done} {table.id} ({counted(table.row_count, 'row')})")


def _read_paste(most_bytes: int) -> bytes:
    if sys.stdin.isatty():
        say("Paste the table. Then, on a new line, press Ctrl+D (on Windows, Ctrl+Z and Enter).")
    return sys.stdin.buffer.read(most_bytes)
