"""`trekwright almanac`"""

import random
from pathlib import Path

import click

from ..base.markup import plain
from ..render.print_options import Paper, Printing
from ..table_files.options import ReadingOptions
from .completion import complete_given, complete_ruleset
from .dice_options import seed_option
from .given import loaded, typed_values
from .options import engine_option, out_option, paper_option, theme_option
from .table_options import table_options
from .terminal import aligned, answer, answer_json, say, warnings_printed


@click.command()
@click.argument("ruleset", shell_complete=complete_ruleset)
@click.argument("given", nargs=-1, metavar="[INPUT=VALUE]...", shell_complete=complete_given)
@click.option(
    "--days",
    type=click.IntRange(1, 10_000),
    default=30,
    metavar="N",
    help="How many days. [default: 30]",
)
@seed_option
@out_option
@paper_option
@theme_option
@engine_option
@click.option(
    "--json", "as_json", is_flag=True, help="Print the turns as JSON, and write no files."
)
@table_options
def almanac(
    ruleset: str,
    given: tuple[str, ...],
    days: int,
    seed: str | None,
    out: Path,
    paper: Paper,
    theme: str,
    engine: str | None,
    as_json: bool,
    reading: ReadingOptions,
) -> None:
    """Roll the weather ahead, and write it as almanac.pdf, almanac.md and almanac.csv."""
    from ..building.almanac import roll_almanac, write_almanac

    used = str(random.randrange(1_000_000)) if seed is None else seed
    model = loaded(ruleset, reading)
    document, listing = roll_almanac(model, typed_values(given), days, used)
    if seed is None:
        say(f"To get these days again, add --seed {used}.")
    data = document.grids[0] if as_json else listing
    rows = [[plain(text) for text in line] for line in (data.header, *data.lines)]
    if as_json:
        turns = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
        answer_json([turn | {"day": int(turn["day"]), "turn": int(turn["turn"])} for turn in turns])
        return
    answer("\n".join(aligned(rows)))
    printing = Printing(paper, theme=theme, engine=engine)
    with warnings_printed() as problems:
        for file in write_almanac(model, document, out, printing, problems):
            say(f"Wrote {file}")
