import shutil
import subprocess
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
    refresh = "Refresh them as CONTRIBUTING.md says."
    assert not stale, f"These downloads are stale. {refresh}"
    assert (OUTPUT / name / "screen.pdf").is_file(), f"screen.pdf is missing. {refresh}"


@pytest.mark.parametrize("name", KEPT)
def test_a_fresh_clone_builds_without_moving_the_downloads(name, tmp_path, run):
    tracked = subprocess.check_output(["git", "ls-files", name], cwd=OUTPUT, text=True)
    for path in tracked.splitlines():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(OUTPUT / path, tmp_path / path)
    # This edition replaces or removes every download, as a machine with another Pango might.
    result = run("build", name, "--out", tmp_path, "--players", "--format", "markdown")
    assert (result.exit_code, result.stderr) == (0, ""), "Refresh output/ as CONTRIBUTING.md says."
    assert [folder.name for folder in tmp_path.iterdir()] == [name]
    assert not (tmp_path / name / "screen.pdf").exists()
