"""What Python tells the studio's forms. The forms themselves are in test_forms.py."""

import json
from pathlib import Path

import pytest
import yaml

from trekwright.authoring.yaml_writing import pipe_lines
from trekwright.base.problems import Problems
from trekwright.compose.compose import compose
from trekwright.loading.load import load_sound_ruleset
from trekwright.studio import requests
from trekwright.studio.outline import outline


@pytest.fixture
def ask(write, tmp_path, monkeypatch):
    """Asks about a ruleset, and gives the value or else the problems."""
    monkeypatch.chdir(tmp_path)

    def about(text, request, **arguments):
        write(text, "ruleset.yaml")
        requests.forget_files()
        reply = json.loads(requests.answer(request, json.dumps(arguments)))
        return reply.get("value") or reply["problems"]

    return about


def test_effective_rows_have_their_changes_and_their_places(ask, tmp_path):
    (tmp_path / "boats.csv").write_text("Boat;Speed\nCanoe;4,5\nRaft;2\n")
    game = """
        tables:
          boat:
            file: boats.csv
            add: |
              | Boat  | Speed |
              | Barge | 1     |
            remove: Raft
        rules: {broken: (}
    """
    assert ask(game, "tables.effective_rows", id="Boat")["rows"] == [
        {"cells": ["Boat", "Speed"], "file": "boats.csv", "line": 1},
        {"cells": ["Canoe", "4.5"], "file": "boats.csv", "line": 2},
        {"cells": ["Barge", "1"], "file": "ruleset.yaml", "line": 7},
    ]
    (problem,) = ask(game.replace(": Raft", ": Rift"), "tables.effective_rows", id="boat")
    assert (problem["line"], "no row" in problem["message"]) == (8, True)


def results(ruleset):
    """Each table's cells and links, and every rule's id."""
    compose(ruleset, Problems())
    tables = {
        key: (
            table.title,
            [row.cells for row in table.body],
            getattr(table, "has_links_in_text", None),
            getattr(table, "links_header", None),
        )
        for key, table in ruleset.tables.items()
    }
    return tables, list(ruleset.rules)


@pytest.mark.parametrize(
    ("game", "table"),
    [
        ("watch-trek", "danger_draw"),
        ("otterdale", "wayside"),
        ("otterdale", "creature"),
        ("mausritter", "hex_type"),
        ("cairn", "new_region"),
    ],
)
def test_writing_an_inherited_table_out_changes_nothing(game, table, ask, write):
    found = ask(f"extends: {game}", "tables.effective_rows", id=table)
    before = results(load_sound_ruleset(Path("ruleset.yaml"), Problems()))
    rows = "\n".join(pipe_lines([row["cells"] for row in found["rows"]]))
    tables = {table: found["keys"] | {"rows": rows}} | {other: {} for other in found["companions"]}
    path = write(yaml.safe_dump({"extends": game, "tables": tables}), "ruleset.yaml")
    assert results(load_sound_ruleset(path, Problems())) == before


def test_house_rules_that_retitle_a_table_keep_its_links(write):
    path = write("extends: otterdale\ntables: {wayside: {title: Seen}}")
    assert load_sound_ruleset(path, Problems()).tables["wayside"].has_links_in_text


@pytest.mark.parametrize(
    ("dice", "count", "ranges"),
    [
        ("d4", None, ["1", "2", "3", "4"]),
        ("Roll (2d6)", 3, ["2-4", "5-8", "9-12"]),
        ("d66", 3, ["11-16, 21-26", "31-36, 41-46", "51-56, 61-66"]),
        ("d%", None, [f"{n + 1}-{n + 10}" for n in range(0, 100, 10)]),
    ],
)
def test_totals_are_dealt_out_evenly(dice, count, ranges, ask):
    found = ask("", "tables.even_ranges", dice=dice, count=count)
    assert [each.replace("–", "-") for each in found] == ranges


def test_more_results_than_totals_are_refused(ask):
    (problem,) = ask("", "tables.even_ranges", dice="d4", count=5)
    assert "4 totals, and the table has 5 results" in problem["message"]


def test_the_automatic_panels_can_be_chosen_as_they_are(ask):
    game = "extends: watch-trek\nscreen: {}"
    settings = {"paper": "letter", "theme": "default", "players": False}
    panels = ask(game.format("[]"), "panels.automatic", settings=settings)
    printed = load_sound_ruleset(Path("ruleset.yaml"), Problems()).printed
    assert len(panels) > 1
    assert sorted(x for ids in panels for x in ids) == sorted(
        x for x in printed if printed[x].printed
    )
    assert ask(game.format(panels), "panels.automatic", settings=settings) == panels


def test_a_later_table_that_gave_way_is_not_offered_as_inherited(write):
    def offered(more):
        ruleset = load_sound_ruleset(write(f"extends: watch-trek\n{more}"), Problems())
        return "danger_draw" in outline(ruleset)["inherited"]["tables"]

    assert (offered(""), offered("rules: {danger: 2}")) == (True, False)
