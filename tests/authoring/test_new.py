import json
import re
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", ["salt-road", "my *big* #1 [game]", "games/é"])
def test_a_new_ruleset_is_sound_and_points_to_its_schema(run, name):
    assert run("new", name).exit_code == 0
    checked = run("check", name)
    assert (checked.exit_code, checked.stderr) == (0, "")
    first = Path(name, "ruleset.yaml").read_text("utf-8").splitlines()[0]
    schema = Path(name, first.removeprefix("# yaml-language-server: $schema="))
    assert "$schema" in json.loads(schema.read_bytes())


def test_nothing_is_overwritten_or_left_behind(run, tmp_path):
    Path("mine").write_text("precious")
    assert "exists already" in run("new", "mine").stderr
    assert "Did you mean 'watch-trek'?" in run("new", "other", "--from", "watch-trk").stderr
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("mine", "precious")]


@pytest.mark.parametrize("parent", ["watch-trek", "tread", "long-road", "moor.yaml"])
def test_house_rules_change_nothing_until_their_examples_are_uncommented(run, moor, parent):
    assert run("new", "house/ours", "--from", parent).exit_code == 0
    assert run("diff", parent, "house/ours").stdout.startswith("No difference")
    file = Path("house/ours/ruleset.yaml")
    text = re.sub(r"(?m)^  # ", "  ", file.read_text("utf-8"))
    file.write_text(text, "utf-8")
    printed = run("diff", parent, "house/ours").stdout
    for sign in ("cells changed", "1 row added", "1 row removed", "Rules:", "the GM decides"):
        assert sign in printed
