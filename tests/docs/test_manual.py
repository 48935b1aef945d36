"""The manual's examples work, and it leaves nothing out."""

import re
import shlex
from dataclasses import fields
from pathlib import Path

import pytest

import trekwright
from trekwright.cli import main
from trekwright.formula.functions import FUNCTIONS
from trekwright.loading import specs

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


RULESETS = [block for block in blocks("format", "yaml") if block.startswith("format: 1")]
(LAYOUT,) = (block for block in blocks("format", "yaml") if block not in RULESETS)
RULESETS += blocks("roll-tables", "yaml") + blocks("map-format", "yaml")


@pytest.mark.parametrize("text", [*RULESETS, RULESETS[0] + LAYOUT], ids=range(len(RULESETS) + 1))
def test_a_ruleset_in_the_manual_passes_its_check(text, run, tmp_path):
    (path := tmp_path / "example.yaml").write_text(text, "utf-8")
    result = run("check", path)
    # One example has a row that only a modifier reaches, and one has a table that rolls itself.
    of_a_vtt = re.compile("Roll20 cannot add|Foundry cannot draw in a circle")
    said = [line for line in result.stderr.splitlines() if not of_a_vtt.search(line)]
    assert (result.exit_code, said) == (0, [])


def test_every_key_and_function_is_in_the_manual():
    kinds = [
        kind for name, kind in vars(specs).items() if re.fullmatch(r"(?!Given|Inputs).+Spec", name)
    ]
    keys = {field.name.rstrip("_") for kind in kinds for field in fields(kind) if field.metadata}
    named = set(re.findall(r"`(\w+)[`:(]", page("format") + page("map-format")))
    assert (keys | set(FUNCTIONS)) - named == set()


def test_every_command_and_option_is_in_the_manual():
    commands = {name: main.get_command(None, name) for name in main.list_commands(None)}
    options = {flag for each in commands.values() for p in each.params for flag in p.opts}
    wanted = {f"## {name}" for name in commands} | {o for o in options if o.startswith("--")}
    assert {word for word in wanted if word not in page("commands")} == set()


@pytest.mark.parametrize("shown", blocks("odds", "console"), ids=lambda shown: shown.split()[2])
def test_a_command_prints_what_the_manual_shows(shown, run):
    command, _, printed = shown.partition("\n")
    assert run(*shlex.split(command)[2:]).stdout == printed


def test_the_api_example(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (example,) = blocks("api", "python")
    exec(example, {})
    assert "Did you mean 'Rain'?" in capsys.readouterr().out
    assert set(re.findall(r"^## `(\w+)", page("api"), re.MULTILINE)) == set(trekwright.__all__)
