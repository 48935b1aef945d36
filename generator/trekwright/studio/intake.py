"""The review of what a user has brought: what is in it, and the ruleset's text once it is added.

The page keeps those files in a hidden folder of the project until they are accepted.
"""

from pathlib import Path

from ..authoring.adopting import under_game
from ..authoring.importing_maps import is_map
from ..base.problems import Mistake, Problems
from ..loading.load import is_set_of_tables, load_ruleset
from ..loading.yaml_nodes import UnsavedText
from ..map_files.recognising import WORLDOGRAPHER
from ..table_files.foundry_export.leveldb import is_database
from ..table_files.sets.folder import files_in
from .intake_maps import review_map
from .intake_names import BROUGHT, Naming, path_of
from .intake_tables import review_tables
from .project import RULESET, Json


def review(text: str, game: str, tables: dict[str, dict[str, Json]], maps: dict[str, Json]) -> Json:
    """`tables` has the user's corrections by file and by id in that file, and `maps` by file.

    If there is a map and the ruleset has no trip, it becomes house rules for the bundled `game`.
    """
    sources, map_files, unknown = _sorted_files()
    ruleset = load_ruleset(RULESET, Problems(), unsaved=UnsavedText(text, ()))
    has_map = any(not maps.get(path_of(file), {}).get("isSkipped") for file in map_files)
    adoption: Json | None = None
    if has_map and not ruleset.trip:
        adoption = {"error": "", "renamed": []}
        try:
            text, renamed = under_game(RULESET, text, game)
            adoption["renamed"] = [each._asdict() for each in renamed]
            ruleset = load_ruleset(RULESET, Problems(), unsaved=UnsavedText(text, ()))
        except Mistake as mistake:
            adoption["error"] = mistake.message
    naming = Naming(ruleset)
    return review_tables(sources, tables, text, naming) | {
        "maps": [review_map(file, maps.get(path_of(file), {}), naming) for file in map_files],
        "adoption": adoption,
        "unknown": [*map(path_of, unknown)],
    }


def _sorted_files() -> tuple[list[Path], list[Path], list[Path]]:
    """The files of tables, the maps, and the loose files that are neither."""
    sources: list[Path] = []
    maps: list[Path] = []
    unknown: list[Path] = []
    for top in sorted(BROUGHT.glob("*")):
        if top.is_dir() and not is_database([each.name for each in top.iterdir()]):
            drawn = (
                x for x in sorted(top.rglob("*")) if x.suffix.lower() in (WORLDOGRAPHER, ".map")
            )
            files = [*files_in(top), *drawn]
        else:
            files = [top]
        for file in files:
            if is_map(file):
                maps.append(file)
            elif file != top or is_set_of_tables(file):
                sources.append(file)
            else:
                unknown.append(file)
    return sources, maps, unknown
