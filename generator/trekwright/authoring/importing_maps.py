"""The `import` job for a map: its file is put beside a ruleset, with a legend to review."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..base.markup import as_words, id_key, literal
from ..base.problems import Mistake, Place, Problems, failure
from ..loading.load import load_ruleset
from ..loading.maps.hex_table import terrain_words
from ..loading.maps.sources import read_map_file
from ..map_files.drawn import DrawnMap
from ..map_files.recognising import is_drawn_map
from ..model.maps import Map
from ..model.turn import Trip
from ..table_files.files import read_bytes
from ..table_files.meaning.ids import FreeIds
from ..table_files.options import DELIMITED, MARKDOWN, WORKBOOKS
from .insertion import RulesetText
from .map_proposal import Proposal, propose_legend, proposed_keys
from .saving import checked_result, file_to_change, save
from .yaml_writing import yaml_text


class ImportedMap(NamedTuple):
    ruleset_file: Path
    map: Map
    legend: list[Proposal]
    replaced: bool


def is_map(file: Path) -> bool:
    """Whether this is a drawn map, or a table of hexes with their terrains."""
    with suppress(Mistake):
        if file.is_file() and is_drawn_map(file, read_bytes(file)):
            return True
        if file.is_file() and file.suffix.lower() in (*DELIMITED, *MARKDOWN, *WORKBOOKS):
            found = read_map_file(file, None)
            return isinstance(found, DrawnMap) or bool(terrain_words(found))
    return False


def words_on_map(source: Path, trip: Trip, problems: Problems) -> tuple[list[str], list[str]]:
    """What the map says of each hex, and its kinds of path."""
    found = read_map_file(source, None)
    if not isinstance(found, DrawnMap):
        return terrain_words(found, trip.legs.key), []
    for place, message in found.warnings:
        problems.warn(place, message)
    kinds = list(dict.fromkeys(line.kind for line in found.lines))
    return [each.text for each in found.hexes.values()], kinds


def map_title(source: Path, given: str | None) -> str:
    return " ".join((given or as_words(source.stem.replace("-", " "))).split())


def import_map(
    source: Path, into: str, problems: Problems, title: str | None = None, may_replace: bool = False
) -> ImportedMap:
    """Nothing is changed unless the result has no problem."""
    file = file_to_change(into)
    before, ruleset = read_bytes(file), load_ruleset(file, Problems())
    if not (trip := ruleset.trip):
        raise failure(
            "a map's terrains are the legs of a trip, and this ruleset has no `trip`. Add one, or "
            "start from a bundled game with `trekwright new NAME --from GAME`.",
            ruleset.place,
        )
    texts, kinds = words_on_map(source, trip, problems)
    title = map_title(source, title)
    name = FreeIds(set()).take(literal(title))
    if (taken := ruleset.printed.get(id_key(name))) and not (
        may_replace and isinstance(taken, Map)
    ):
        advice = "Add --replace to replace it, or give" if isinstance(taken, Map) else "Give"
        message = f"the id {name} is in use here. {advice} the map another name with --title."
        raise failure(message, taken.place)

    folder = file.parent.resolve()
    is_inside = source.resolve().is_relative_to(folder)
    beside = source.resolve() if is_inside else folder / source.name
    legend = propose_legend(trip.legs, texts)
    keys = [f"title: {yaml_text(literal(title))}"] if title != as_words(name) else []
    keys += [f"file: {yaml_text(beside.relative_to(folder).as_posix())}"]
    text = RulesetText(before.decode(), str(file))
    text.put_map(name, [*keys, *proposed_keys(ruleset, trip, legend, kinds)], Place(str(file)))
    is_copied = _copy(source, beside)
    try:
        result = checked_result(file, text)
        save(file, before, str(text).encode())
    except BaseException:
        if is_copied:
            beside.unlink()
        raise
    return ImportedMap(file, result.maps[id_key(name)], legend, bool(taken))


def _copy(source: Path, beside: Path) -> bool:
    """False if the same file is there already."""
    content = read_bytes(source)
    if beside.is_file() and read_bytes(beside) == content:
        return False
    try:
        with beside.open("xb") as copy:
            copy.write(content)
    except FileExistsError as error:
        message = "another file of this name is here. Rename one, or copy the new map over it."
        raise failure(message, Place(str(beside))) from error
    return True
