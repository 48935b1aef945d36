"""The files of a build, for the page to save."""

from base64 import b64encode

from ..base.problems import Problems
from ..building.rendering import render_formats
from ..compose.compose import compose
from ..render.formats import FORMATS
from .project import Json, build_options, problem_json, sound_ruleset


def build(formats: list[str], settings: Json) -> Json:
    """Each file's contents in base 64, by its path, and why any format has none."""
    ruleset, options, problems = sound_ruleset(), build_options(settings), Problems()
    document = compose(ruleset, problems, options.edition(ruleset, problems))
    of_the_game = set(problems.warnings)
    made = render_formats(document, formats, options.job(problems)).files
    return {
        "files": {
            path: b64encode(content).decode()
            for files in made.values()
            for path, content in files.items()
        },
        "lacking": {name: FORMATS[name].lacking for name, files in made.items() if not files},
        "warnings": [problem_json(each) for each in problems.warnings if each not in of_the_game],
    }
