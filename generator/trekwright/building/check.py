"""The job `check`: work out everything that a build would, and write nothing."""

from typing import NamedTuple

from ..base.problems import Problems
from ..compose.compose import compose
from ..model.ruleset import Ruleset
from ..render.checking import check_rendering


class Checked(NamedTuple):
    grid_cells: int
    examples: int


def check_ruleset(ruleset: Ruleset, problems: Problems) -> Checked:
    """Raises every problem, the loader's too. Warnings are left in `problems`."""
    document = compose(ruleset, problems, with_lines=False)
    check_rendering(document, problems)
    problems.raise_if_incomplete()
    return Checked(sum(len(grid.lines) for grid in document.grids), len(ruleset.examples))
