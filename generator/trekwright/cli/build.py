"""`trekwright build`"""

from pathlib import Path
from typing import Any

import click

from ..base.assets import RULESETS, bundled_rulesets
from ..base.markup import id_key
from ..base.problems import Place, Problem, TrekwrightError, WrongArguments, failure
from ..building.build import build_ruleset
from ..building.destination import output_folder
from ..building.options import BuildOptions, chosen_formats
from ..loading.load import load_ruleset
from ..render.formats import FORMATS
from ..render.job import Job
from ..render.print_options import Printing
from ..table_files.options import ReadingOptions
from .completion import complete_ruleset
from .found_tables import say_found
from .given import typed_values
from .options import given_option, out_option, printing_options
from .table_options import table_options
from .terminal import answer, counted, report, say, warnings_printed


@click.command()
@click.argument("rulesets", nargs=-1, metavar="[RULESET]...", shell_complete=complete_ruleset)
@out_option
@click.option(
    "--format",
    "formats",
    type=click.Choice([*FORMATS, "all"], case_sensitive=False),
    multiple=True,
    help=f"May be repeated.  [default: {', '.join(chosen_formats(None))}]",
)
@printing_options
@given_option
@click.option("--players", is_flag=True, help="Leave out everything secret, in every format.")
@click.option(
    "--foundry-version",
    type=click.Choice([12, 13]),
    default=Job.foundry_version,
    help="Which Foundry the loose roll tables are for. 13 suits 14 too.  [default: 13]",
)
@table_options
@click.pass_context
def build(
    context: click.Context,
    /,
    rulesets: tuple[str, ...],
    out: Path,
    formats: tuple[str, ...],
    given: tuple[str, ...],
    players: bool,
    foundry_version: int,
    reading: ReadingOptions,
    **printing: Any,
) -> None:
    """Check rulesets, then write their outputs. By default, every bundled ruleset."""
    sources: list[str | Path] = [*rulesets] or [RULESETS / name for name in bundled_rulesets()]
    options = BuildOptions(Printing(**printing), foundry_version, players, typed_values(given))
    files: dict[str, str] = {}
    said: set[Problem] = set()
    failed = False
    for source in sources:
        with warnings_printed(said) as problems:
            try:
                ruleset = load_ruleset(source, problems, reading)
                say_found(ruleset, most=12)
                file, folder = ruleset.place.file, output_folder(out, ruleset.name)
                if (other := files.setdefault(id_key(folder.name), file)) != file:
                    message = f"this and {other} would share one output folder. Rename one of them."
                    raise failure(message, Place(file))
                built = build_ruleset(ruleset, out, chosen_formats(formats), options, problems)
            except WrongArguments:
                raise
            except TrekwrightError as error:
                report(error)
                failed = True
            else:
                for reason in built.skipped if formats else ():
                    say(reason)
                answer(f"{folder}: {counted(len(built.files), 'file')}")
                if problems.bad_tables:
                    report(problems.as_error())
                    failed = True
    context.exit(int(failed))
