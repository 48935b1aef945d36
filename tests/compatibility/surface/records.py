"""Where the records are, and how today's surface is compared with one."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[1]
RELEASES = sorted(FOLDER.glob("release-*"))


def read(release, part):
    return json.loads((release / f"{part}.json").read_text("utf-8"))


def lost(recorded, today, path=""):
    """What the record has and today lacks. A dict may gain keys, and a list may gain items."""
    if isinstance(recorded, dict) and isinstance(today, dict):
        losses = [f"{path}/{key}" for key in recorded if key not in today]
        for key in recorded.keys() & today.keys():
            losses += lost(recorded[key], today[key], f"{path}/{key}")
        return sorted(losses)
    if isinstance(recorded, list) and isinstance(today, list):
        return [f"{path}/{item}" for item in recorded if item not in today]
    return [] if recorded == today else [f"{path} was {recorded!r} and is {today!r}"]


def like(found, frozen):
    """Leaves out the keys that a later release has added."""
    if isinstance(found, dict) and isinstance(frozen, dict):
        return {key: like(found[key], frozen[key]) for key in frozen if key in found}
    if isinstance(found, list) and isinstance(frozen, list) and len(found) == len(frozen):
        return [*map(like, found, frozen)]
    return pytest.approx(found, abs=1e-5) if isinstance(found, float) else found
