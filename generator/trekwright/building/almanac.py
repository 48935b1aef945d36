"""The job `almanac`: roll turns ahead, and write them as a PDF, Markdown and CSV."""

from pathlib import Path

from ..base.markup import literal
from ..base.problems import Problems
from ..compose.almanac import ComposedAlmanac, compose_almanac
from ..document.document import Document
from ..engine.almanac import roll_ahead
from ..engine.evaluator import Evaluator
from ..engine.given import read_situation
from ..model.ruleset import Ruleset
from ..model.typed import TypedValues
from ..render.job import Job
from ..render.print_options import Printing
from .destination import destination
from .manifest import ALMANAC
from .output import write_outputs
from .rendering import render_formats


def roll_almanac(ruleset: Ruleset, typed: TypedValues, days: int, seed: str) -> ComposedAlmanac:
    evaluator = Evaluator(ruleset)
    rolled = roll_ahead(evaluator, *read_situation(evaluator, typed), days, seed)
    subtitle = [f"{ruleset.words['seed']} {literal(seed)}", *map(literal, typed.written())]
    return compose_almanac(ruleset, rolled, " · ".join(subtitle))


def write_almanac(
    ruleset: Ruleset, document: Document, out: Path, printing: Printing, problems: Problems
) -> list[Path]:
    job = Job(printing, problems)
    made = render_formats(document, ["pdf", "markdown", "csv"], job, pages_will_do=True)
    files = {
        f"{ALMANAC}{Path(path).suffix}": content
        for each in made.files.values()
        for path, content in each.items()
    }
    written = write_outputs(destination(ruleset, out, job), {ALMANAC: files}, problems)
    made.unavailable.raise_if_any()
    return written
