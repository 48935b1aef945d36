"""Making a ruleset into house rules for a bundled game, with nothing of either lost."""

import re
from pathlib import Path
from typing import NamedTuple

from ..base.assets import RULESETS
from ..base.markup import id_key, plain
from ..base.problems import Mistake, Problems, listed
from ..loading.load import load_ruleset
from ..loading.yaml_nodes import UnsavedText
from ..model.ruleset import Ruleset
from ..table_files.meaning.ids import FreeIds
from .renaming import Renamed, with_ids_renamed


class Adoption(NamedTuple):
    text: str
    renamed: list[Renamed]


def ids_in(ruleset: Ruleset) -> set[str]:
    return {*ruleset.tables, *ruleset.inputs, *ruleset.rules, *ruleset.printed}


def under_game(file: Path, text: str, game: str) -> Adoption:
    """Whatever has one of the game's ids gets another, or it would take that thing's place."""
    own = load_ruleset(file, before := Problems(), unsaved=UnsavedText(text, ()))
    if len(own.origin.rulesets) > 1:
        raise Mistake(
            "this project builds on another ruleset, which has no `trip`. Add one in Text, and "
            "bring the map again."
        )
    parent = load_ruleset(RULESETS / game, Problems())
    free = FreeIds(ids_in(own) | ids_in(parent))
    new_ids = {key: free.take(key) for key in sorted(ids_in(own) & ids_in(parent))}
    text, renamed = with_ids_renamed(text, new_ids)
    # A name that was missed is a mistake here. Once the game is extended, it would mean the game's.
    load_ruleset(file, after := Problems(), unsaved=UnsavedText(text, ()))
    if after.count > before.count:
        raise Mistake(
            f"{plain(parent.about.title)} has its own {listed([*map(id_key, new_ids)])}, and your "
            "rules need yours under the same names. Choose another game, or give your own a `trip` "
            "in Text."
        )
    line = rf"\g<0>\n\g<margin>extends: {game}"
    text = re.sub(r"(?mi)^(?P<margin> *)[\"']?format[\"']? *:.*", line, text, count=1)
    return Adoption(text, renamed)
