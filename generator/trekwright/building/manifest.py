"""What earlier builds wrote into an output folder, and from what."""

import json
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from .cache import file_digest

MANIFEST = ".trekwright.json"
SHIPPED = ".trekwright-shipped.json"
"""A copy of the record that is committed with downloads. Builds read it, and never change it."""
ALMANAC = "almanac"
"""An almanac's files are recorded as if they were a format of this name."""


class Written(NamedTuple):
    """One format's files."""

    files: dict[str, str]
    """The digest of each, by its path."""
    key: str = ""
    """The cache's key, if they may be kept while it stays the same."""
    checked_cleanly: bool = False
    """Checking the ruleset gave no warning that a later build would have to repeat."""
    ruleset: str = ""
    """Which ruleset they were made from, if that is known."""

    def is_current(self, folder: Path, key: str) -> bool:
        try:
            return self.key == key and all(
                file_digest(folder / path) == wanted for path, wanted in self.files.items()
            )
        except OSError:
            return False


def read_manifest(folder: Path, file: str = MANIFEST) -> dict[str, Written]:
    """By format. What cannot be understood is left out, so it is neither kept nor deleted."""
    try:
        formats = json.loads((folder / file).read_bytes())["formats"]
        found = {
            name: Written(
                {path: str(was) for path, was in written["files"].items()},
                written.get("key", ""),
                written.get("checked_cleanly", False),
                str(written.get("ruleset", "")),
            )
            for name, written in formats.items()
        }
        return {
            name: each for name, each in found.items() if all(map(_is_inside, each.files.keys()))
        }
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return {}


def manifest_bytes(formats: dict[str, Written]) -> bytes:
    content = {"formats": {name: written._asdict() for name, written in formats.items()}}
    return json.dumps(content, indent=1, sort_keys=True).encode() + b"\n"


def _is_inside(path: str) -> bool:
    climbs = Path(path).is_absolute() or ".." in PurePosixPath(path).parts
    return not (climbs or "\\" in path or "\0" in path)
