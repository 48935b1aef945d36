import re
import shlex
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/maps.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


def test_the_page_leads_from_a_map_to_a_route(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("vale.txt").write_text(blocks("text")[0])
    for command in blocks("sh")[1].splitlines():
        assert run(*shlex.split(command)[1:]).exit_code == 0
    assert Path("vale/ruleset.yaml").read_text("utf-8").endswith(blocks("yaml")[0])
    command, _, printed = blocks("console")[0].partition("\n")
    assert run(*shlex.split(command)[2:]).stdout == printed


@pytest.mark.parametrize("name", ["otterdale", "otterdale-tread"])
def test_the_example_region_works_under_each_game(name, run, answer, tmp_path):
    assert run("check", name).stderr == ""
    found = answer("route", name, "Thorn Abbey")
    assert (found["hexes"][0], found["hexes"][-1]) == ("0506", "1002")
    assert found["totals"]["rations"]["mean"] >= 4
    assert run("new", tmp_path / "mine", "--from", name).exit_code == 0
    assert answer("route", tmp_path / "mine", "Thorn Abbey") == found
