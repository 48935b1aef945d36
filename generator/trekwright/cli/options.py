"""The options that say how a ruleset is printed, and where to."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from ..base.problems import Mistake
from ..render.job import read_length, read_paper
from ..render.print_options import ENGINES, PRINTERS
from .completion import complete_given

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _read_with(read: Callable[[str], object]) -> Callable[..., object]:
    def callback(context: click.Context, option: click.Parameter, value: str | None) -> object:
        try:
            return None if value is None else read(value)
        except Mistake as mistake:
            raise click.BadParameter(mistake.message) from mistake

    return callback


out_option = click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="output",
    metavar="DIR",
    help="Write to DIR/<ruleset>/.  [default: output]",
)
paper_option = click.option(
    "--paper",
    default="letter",
    callback=_read_with(read_paper),
    metavar="SIZE",
    help="letter, a4, a5, or a size such as 280x217mm.  [default: letter]",
)
theme_option = click.option(
    "--theme",
    default="default",
    metavar="NAME|DIR",
    help="default, ink-saving, large-print, or a theme folder of your own.",
)
engine_option = click.option(
    "--engine",
    type=click.Choice(ENGINES, case_sensitive=False),
    help="What makes the PDFs. plutoprint is quicker, but writes no tags.  "
    "[default: weasyprint, if it can load]",
)
_PRINTING = (
    paper_option,
    click.option(
        "--orientation",
        type=click.Choice(["landscape", "portrait"], case_sensitive=False),
        help="Of the screen's panels.  [default: landscape, or a custom size as written]",
    ),
    click.option(
        "--panels",
        type=click.IntRange(1, 100),
        metavar="N",
        help="How many panels the screen has, such as 3, 4 or 5.",
    ),
    theme_option,
    click.option("--booklet", is_flag=True, help="Also write booklet.pdf, to fold in half."),
    click.option(
        "--printer",
        type=click.Choice(PRINTERS, case_sensitive=False),
        help="Use this print shop's bleed and margins. A build also writes its interior and cover.",
    ),
    click.option(
        "--bleed",
        callback=_read_with(read_length),
        metavar="LENGTH",
        help="Bleed, such as 3mm or 0.125in.",
    ),
    click.option("--crop-marks", is_flag=True, help="Mark where the pages are trimmed."),
)


def page_options(command: _Command) -> _Command:
    """Gives a command a keyword argument for each field of `Printing` but the engine."""
    for option in reversed(_PRINTING):
        command = option(command)
    return command


def printing_options(command: _Command) -> _Command:
    return page_options(engine_option(command))


given_option = click.option(
    "--given",
    multiple=True,
    metavar="INPUT=VALUE",
    shell_complete=complete_given,
    help="Fix an input, to print only the insert that a party needs. May be repeated.",
)
