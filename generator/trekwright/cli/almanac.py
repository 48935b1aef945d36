"""`trekwright almanac`"""

import random
from pathlib import Path

import click

from ..base.markup import literal, plain
from ..base.problems import Problems
from ..render.job import Job
from ..render.print_options import Paper, Printing
from ..table_files.options import ReadingOptions
from .completion import complete_given, complete_ruleset
from .dice_options import seed_option
from .given import evaluator_for, situation_of
from .options import out_option, paper_option, theme_option
from .table_options import table_options
from .terminal import aligned, answer, answer_json, say, say_warnings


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
    as_json: bool,
    reading: ReadingOptions,
) -> None:
    """Roll the weather ahead, and write it as almanac.pdf, almanac.md and almanac.csv."""
    from ..building.build import write_almanac
    from ..compose.almanac import almanac_document, roll_ahead

    evaluator = evaluator_for(ruleset, reading)
    rules = evaluator.ruleset
    situation, chosen = situation_of(evaluator, given)
    used = str(random.randrange(1_000_000)) if seed is None else seed
    rolled = roll_ahead(evaluator, situation, chosen, days, used)
    if seed is None:
        say(f"To get these days again, add --seed {used}.")
    subtitle = " · ".join([f"{rules.words['seed']} {literal(used)}", *map(literal, given)])
    document = almanac_document(rules, rolled, subtitle)
    header, lines = document.grids[0].header, document.grids[0].lines
    rows = [[plain(text) for text in line] for line in (header, *lines)]
    if as_json:
        turns = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
        answer_json([turn | {"day": int(turn["day"]), "turn": int(turn["turn"])} for turn in turns])
        return
    answer("\n".join(aligned(rows)))
    job = Job(printing=Printing(paper, theme=theme), problems=Problems())
    for file in write_almanac(document, out, job):
        say(f"Wrote {file}")
    say_warnings(job.problems)
