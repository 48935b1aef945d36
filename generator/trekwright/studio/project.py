"""The open project, which is the working folder."""

from functools import cache
from pathlib import Path
from typing import Any

from ..base.assets import RULESETS
from ..base.problems import Problem, Problems
from ..building.options import BuildOptions
from ..loading.load import load_sound_ruleset
from ..model.ruleset import Ruleset
from ..model.typed import TypedValues
from ..render.job import read_paper
from ..render.print.theme import shipped_themes
from ..render.print_options import Printing

Json = dict[str, Any]
RULESET = Path("ruleset.yaml")


@cache
def sound_ruleset() -> Ruleset:
    return load_sound_ruleset(RULESET, Problems())


def problem_json(problem: Problem) -> Json:
    """A file is named by its path in the project, or among the bundled games."""
    file = Path(problem.file)
    folder = next(filter(file.is_relative_to, (Path.cwd(), RULESETS)), None)
    name = file.relative_to(folder).as_posix() if folder else problem.file
    return {"file": name, "line": problem.line, "message": problem.message}


def typed(given: dict[str, str]) -> TypedValues:
    return TypedValues(tuple(given.items()))


def build_options(settings: Json) -> BuildOptions:
    """The theme is a shipped one's name, or a folder of the project."""
    theme = settings["theme"]
    printing = Printing(
        read_paper(settings["paper"]),
        orientation=settings.get("orientation") or None,
        theme=theme if theme in shipped_themes() else Path(theme).resolve(),
    )
    return BuildOptions(printing, players=settings["players"])
