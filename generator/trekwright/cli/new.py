"""`trekwright new`"""

from pathlib import Path

import click

from .completion import complete_ruleset
from .terminal import answer, say


@click.command()
@click.argument("name", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "parent",
    metavar="RULESET",
    shell_complete=complete_ruleset,
    help="Start house rules for this ruleset.",
)
def new(name: Path, parent: str | None) -> None:
    """Make a folder NAME with a short ruleset in it, ready to build."""
    from ..authoring.starters import start_ruleset

    answer(str(start_ruleset(name, parent)))
    typed = f'"{name}"' if " " in str(name) else name
    say(f"Open that file in a text editor. To print it: trekwright build {typed}")
