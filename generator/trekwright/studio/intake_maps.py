"""A brought map, with the legend, paths and scale that `import` would propose."""

from pathlib import Path

from ..authoring.importing_maps import map_title, words_on_map
from ..authoring.map_proposal import inputs_along, path_inputs, propose_legend, proposed_scale
from ..base.markup import literal, plain
from ..base.problems import Place, Problems
from ..model.maps import Map
from ..model.ruleset import Ruleset
from ..model.turn import Trip
from ..table_files.meaning.ids import FreeIds
from .intake_names import Naming, path_of, problems_json
from .project import Json


def review_map(file: Path, said: Json, naming: Naming) -> Json:
    """It has no proposal if it is skipped or cannot be read, or if there is no trip."""
    title, problems, proposal = literal(map_title(file, said.get("title"))), Problems(), None
    name = naming.name(FreeIds().take(title), title, Map, said.get("replaces", False))
    if (trip := naming.ruleset.trip) and not said.get("isSkipped"):
        with problems.at(Place(str(file))):
            proposal = _proposal(naming.ruleset, trip, *words_on_map(file, trip, problems))
    return name._asdict() | {
        "path": path_of(file),
        "plainTitle": plain(name.title),
        "proposal": proposal,
        "errors": problems_json(problems.errors),
        "warnings": problems_json(problems.warnings),
    }


def _proposal(ruleset: Ruleset, trip: Trip, texts: list[str], kinds: list[str]) -> Json:
    def along(kind: str) -> tuple[str, str] | None:
        given = ((ruleset.inputs[key], value) for key, value in inputs_along(ruleset, trip, kind))
        return next(((each.id, plain(each.option(value).label)) for each, value in given), None)

    return {
        "hexCount": len(texts),
        "terrains": [plain(option.label) for option in trip.legs.options],
        "legend": [
            {"words": x.words, "terrain": x.terrain, "hexCount": x.hexes, "isGuess": x.is_guess}
            for x in propose_legend(trip.legs, texts)
        ],
        "paths": [{"kind": kind, "given": along(kind)} for kind in kinds],
        "inputs": [
            {"id": x.id, "title": plain(x.title), "options": [plain(o.label) for o in x.options]}
            for x in path_inputs(ruleset, trip)
        ],
        "scale": proposed_scale(trip) or "",
        "unit": plain(trip.unit),
    }
