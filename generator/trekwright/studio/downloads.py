"""The files of a build, for the page to save."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from ..base.problems import Problems
from ..building.rendering import render_formats
from ..compose.compose import compose
from ..render.formats import FORMATS
from .project import Json, build_options, problem_json, sound_ruleset


def build(formats: list[str], settings: Json) -> Json:
    """The file to save, if there is one, and why any format has none."""
    ruleset, options, problems = sound_ruleset(), build_options(settings), Problems()
    document = compose(ruleset, problems, options.edition(ruleset, problems))
    of_the_game = set(problems.warnings)
    made = render_formats(document, formats, options.job(problems)).files
    files = {path: content for own in made.values() for path, content in own.items()}
    name = Path.cwd().name + "-players" * options.players
    return {
        "file": _as_one_file(name, formats, files) if files else None,
        "lacking": {each: FORMATS[each].lacking for each, own in made.items() if not own},
        "warnings": [problem_json(each) for each in problems.warnings if each not in of_the_game],
    }


def _as_one_file(name: str, formats: list[str], files: dict[str, bytes]) -> Json:
    """One file comes as it is, and several come as a zip."""
    if len(formats) == 1:
        # The module's zip holds its manifest too. The loose copy is only for publishing.
        files.pop("module.json", None)
    if len(files) == 1:
        ((path, content),) = files.items()
        ending = Path(path).name
    else:
        with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for path, content in files.items():
                archive.writestr(f"{name}/{path}", content)
        ending, content = f"{'all' if formats[1:] else formats[0]}.zip", packed.getvalue()
    return {"name": f"{name}-{ending}", "base64": b64encode(content).decode()}
