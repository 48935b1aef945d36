"""`trekwright import`"""

import sys
from pathlib import Path

import click

from ..base.problems import Problems
from ..table_files.options import ReadingOptions
from .found_tables import say_tables
from .table_options import table_options
from .terminal import aligned, answer, counted, say, say_warnings, warnings_printed


@click.command("import")
@click.argument("file", type=click.Path(allow_dash=True))
@click.option(
    "--into",
    required=True,
    type=click.Path(),
    metavar="RULESET",
    help="The ruleset that gets the tables or the map.",
)
@click.option(
    "--title", metavar="TEXT", help="The title of a map, or of a single table. Its id follows."
)
@click.option(
    "--replace", "may_replace", is_flag=True, help="Replace tables or a map of the same id."
)
@table_options
def import_tables(
    file: str, into: str, title: str | None, may_replace: bool, reading: ReadingOptions
) -> None:
    """Add the tables in FILE to a ruleset, or the hex map in it. With - as FILE, paste tables."""
    from ..authoring import importing
    from ..authoring.importing_maps import is_map

    if reading == ReadingOptions() and is_map(Path(file)):
        _import_map(Path(file), into, title, may_replace)
        return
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


def _import_map(file: Path, into: str, title: str | None, may_replace: bool) -> None:
    from ..authoring.importing_maps import import_map

    with warnings_printed() as problems:
        ruleset_file, region, legend, replaced = import_map(
            file, into, problems, title, may_replace
        )
    if legend:
        rows = [(each.words, each.terrain, each.remark()) for each in legend]
        say("This legend is proposed. Review it, and the map's other keys, in the ruleset.")
        for line in aligned(rows):
            say(f"  {line}")
    hexes = f"{len(region.hexes):,} {'hex' if len(region.hexes) == 1 else 'hexes'}"
    size = f"{hexes}, {counted(len(region.places), 'place')}"
    answer(f"{ruleset_file}: {'replaced' if replaced else 'added'} the map {region.id} ({size})")


def _read_paste(most_bytes: int) -> bytes:
    if sys.stdin.isatty():
        say("Paste the table. Then, on a new line, press Ctrl+D (on Windows, Ctrl+Z and Enter).")
    return sys.stdin.buffer.read(most_bytes)
