"""What brought things are called: their files in messages, and their ids in the ruleset."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..authoring.adopting import ids_in
from ..base.markup import id_key, name_key, plain
from ..base.problems import Problem
from ..model.ruleset import Ruleset
from ..table_files.meaning.ids import FreeIds
from .project import Json, problem_json

BROUGHT = Path(".brought")


def path_of(file: Path) -> str:
    return file.relative_to(BROUGHT).as_posix()


def problems_json(problems: Iterable[Problem]) -> list[Json]:
    found = map(problem_json, dict.fromkeys(problems))
    return [each | {"file": each["file"].removeprefix(f"{BROUGHT}/")} for each in found]


class Name(NamedTuple):
    id: str
    title: str
    clash: Json | None
    """What the ruleset has under the id that was wanted, if anything."""
    replaces: bool = False


class Naming:
    """Gives each brought thing an id that is free, or the id of the thing that it replaces."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self._used = ids_in(ruleset)
        self._replaced: set[str] = set()

    def name(
        self, wanted: str, title: str, kind: type, may_replace: bool, others: Iterable[str] = ()
    ) -> Name:
        """It can replace only a thing of its own `kind`. `others` are ids that are yet to come."""
        key, ruleset = id_key(wanted), self.ruleset
        if key not in self._used:
            self._used.add(key)
            return Name(wanted, title, None)
        old = ruleset.printed.get(key) or ruleset.inputs.get(key) or ruleset.rules.get(key)
        clash = {"title": plain(old.title), "canReplace": isinstance(old, kind)} if old else None
        if old and may_replace and isinstance(old, kind) and key not in self._replaced:
            self._replaced.add(key)
            return Name(old.id, title, clash, replaces=True)
        self._used.add(name := FreeIds({*self._used, *others}).take(wanted))
        if not old or name_key(old.title) == name_key(title):
            title = f"{title} {name.rpartition('_')[2]}"
        return Name(name, title, clash)
