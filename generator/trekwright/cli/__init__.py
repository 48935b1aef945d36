"""The command line: a thin module for each command."""

import io
import sys
from importlib import import_module

import click

from ..base.problems import Mistake, Place, TrekwrightError, WrongArguments, failure
from ..base.progress import drawn_with
from . import completion  # noqa: F401  (it registers our bash script)
from .terminal import progress_bar, report

_MODULES = {
    "almanac": "almanac",
    "build": "build",
    "check": "check",
    "diff": "diff",
    "import": "import_tables",
    "list": "list_rulesets",
    "lookup": "lookup",
    "new": "new",
    "odds": "odds",
    "preview": "preview",
    "roll": "roll",
    "route": "route",
    "trip": "trip",
}
"""Each command's module, in which its function has the same name."""


class _Commands(click.Group):
    def list_commands(self, context: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        # Only the command that runs is imported, so that each starts quickly.
        module = _MODULES.get(name)
        return getattr(import_module(f".{module}", __name__), module) if module else None

    def invoke(self, context: click.Context) -> object:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        try:
            with drawn_with(progress_bar):
                return super().invoke(context)
        except WrongArguments as error:
            report(error)
            context.exit(2)
        except TrekwrightError as error:
            report(error)
        except Mistake as mistake:
            report(failure(mistake.message, mistake.place))
        except BrokenPipeError:
            raise
        except OSError as error:
            report(failure(f"{error.strerror}.", Place(str(error.filename or ""))))
        context.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="trekwright")
def main() -> None:
    """Write travel rules once; get GM screens, reference sheets and VTT tables that agree.

    A RULESET is a bundled ruleset's name (see `list`), a folder or a file.
    """
