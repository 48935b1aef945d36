from pathlib import Path

import pytest

import trekwright
from trekwright.base.assets import RULESETS

OUTPUT = Path(__file__).parents[2] / "output"
KEPT = ["long-road", "tread", "watch-trek"]


def text_files(folder):
    files = [*folder.glob("reference.md"), *folder.glob("foundry/*")]
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@pytest.mark.parametrize("name", KEPT)
def test_the_downloads_are_current(name, tmp_path):
    trekwright.load(RULESETS / name).build(tmp_path, formats=["markdown", "foundry"])
    fresh, kept = text_files(tmp_path / name), text_files(OUTPUT / name)
    stale = sorted(file for file in fresh | kept if fresh.get(file) != kept.get(file))
    refresh = f"Delete output/{name}, run `uv run trekwright build {name}`, and commit the result."
    assert not stale, f"These downloads are stale. {refresh}"
    assert (OUTPUT / name / "screen.pdf").is_file(), f"screen.pdf is missing. {refresh}"
