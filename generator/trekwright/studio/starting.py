"""A new game, as `trekwright new` starts it."""

import tempfile
from pathlib import Path

from ..authoring.starters import start_ruleset


def new_game(folder: str) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        text = start_ruleset(Path(scratch, folder), None).read_text("utf-8")
    # The studio's editor needs no schema, so the project has none.
    return "".join(line for line in text.splitlines(True) if "ruleset.schema.json" not in line)
