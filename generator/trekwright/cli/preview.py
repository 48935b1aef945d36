"""`trekwright preview`"""

import contextlib
import threading
from typing import Any

import click

from ..building.options import BuildOptions
from ..render.print_options import Printing
from ..table_files.options import ReadingOptions
from .completion import complete_ruleset
from .given import typed_values
from .options import given_option, page_options
from .table_options import table_options
from .terminal import answer, say


@click.command()
@click.argument("ruleset", shell_complete=complete_ruleset)
@page_options
@given_option
@click.option("--players", is_flag=True, help="Leave out everything secret.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="The port to serve on.  [default: any that is free]",
)
@click.option("--no-open", is_flag=True, help="Print the address, but do not open a browser.")
@table_options
def preview(
    ruleset: str,
    given: tuple[str, ...],
    players: bool,
    port: int,
    no_open: bool,
    reading: ReadingOptions,
    **printing: Any,
) -> None:
    """Show the printed pages in a browser, and update them on every save."""
    import webbrowser

    from ..preview.builder import Subject
    from ..preview.session import Preview

    options = BuildOptions(Printing(**printing), players=players, given=typed_values(given))
    live = Preview(Subject(ruleset, options.printing, reading, options.edition), port, say)
    with contextlib.suppress(KeyboardInterrupt):
        answer(live.address)
        say("Save the ruleset to update the pages. Press Ctrl+C to stop.")
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[live.address], daemon=True).start()
        live.run()
