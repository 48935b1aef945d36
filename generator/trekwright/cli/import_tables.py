"""`trekwright import`"""

import sys
from dataclasses import replace
from pathlib import Path

import click

from ..base import limits
from ..base.markup import literal
from ..base.problems import OverLimit, Place, Problems, failure
from ..table_files.files import TOO_LARGE, decoded
from ..table_files.finding import find_pasted_tables, find_tables
from ..table_files.ids import unique_ids
from ..table_files.model import InferredTable
from ..table_files.options import ReadingOptions
from .table_options import table_options
from .terminal import answer, counted, say, say_warnings

_PASTE = "(paste)"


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

    target = importing.file_to_change(into)
    problems = Problems()
    tables: list[InferredTable] = []
    with problems.at(Place(_PASTE if file == "-" else file)):
        tables = _found(file, reading, problems)
    say_warnings(problems)
    problems.raise_if_any()
    if title:
        if len(tables) != 1:
            raise click.UsageError(f"--title names one table, and there are {len(tables)} here.")
        tables = unique_ids([replace(tables[0], id="", title=literal(" ".join(title.split())))])
    replaced = importing.import_tables(tables, target, may_replace)
    for table in tables:
        done = "replaced" if table.id in replaced else "added"
        answer(f"{target}: {done} {table.id} ({counted(len(table.raw.rows), 'row')})")


def _found(file: str, reading: ReadingOptions, problems: Problems) -> list[InferredTable]:
    if file != "-":
        if Path(file).suffix.lower() in (".yaml", ".yml"):
            message = "this is a ruleset, not a file of tables. To build on it, use `new --from`."
            raise failure(message, Place(file))
        return find_tables(Path(file), reading, problems)
    if sys.stdin.isatty():
        say("Paste the table. Then, on a new line, press Ctrl+D (on Windows, Ctrl+Z and Enter).")
    pasted = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
    if len(pasted) > limits.FILE_BYTES:
        raise OverLimit(f"{TOO_LARGE}.")
    return find_pasted_tables(decoded(pasted, _PASTE), _PASTE, reading, problems)
