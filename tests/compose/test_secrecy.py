"""What the players' edition leaves out, and what it keeps. For longer: RANDOM_RULESETS=200."""

import os
import random
import re
from pathlib import Path

import pytest

from compose.random_rulesets import sound_rulesets
from compose.scripts import Played, looked_up
from compose.test_editions import hushed, outputs
from compose.test_program import by_engine
from trekwright.compose.secrecy import Secrecy
from trekwright.document.document import Note, Table
from trekwright.model.uses import keys_used_by

SECRETS = Path(__file__).parents[1] / "data/secrets"
COUNT = int(os.environ.get("RANDOM_RULESETS", 10))
NO_PDF = [
    "markdown",
    "homebrewery",
    "csv",
    "html",
    "foundry",
    "foundry-module",
    "roll20",
    "obsidian",
]


def built_for_players(run, path, folder, formats=NO_PDF):
    result = run("build", path, "--players", "--out", folder, *(f"--format={f}" for f in formats))
    assert result.exit_code == 0, result.stderr
    return outputs(folder / path.stem)


def values_printed(document):
    """The cells of open grids and the text of open notes. Subtitles and rulings are not values."""
    grids = {grid.id for grid in document.grids}
    for block in document.sheet:
        if isinstance(block, Note):
            yield block.text
        elif isinstance(block, Table) and block.id in grids:
            yield from (cell.text for row in block.rows for cell in row.cells)


@pytest.fixture(scope="module")
def random_files(tmp_path_factory):
    return list(sound_rulesets(tmp_path_factory.mktemp("secrets"), COUNT, secrets=True))


def test_no_output_has_a_secret_that_no_open_grid_prints(random_files, run, tmp_path):
    allowed_somewhere = set()
    for at, path in enumerate(random_files):
        allowed = hushed({"": " ".join(values_printed(Played(path, players=True).document))})
        files = built_for_players(run, path, tmp_path, NO_PDF + ["pdf"] * (at == 0))
        leaks = {name: hushed({name: text}) - allowed for name, text in files.items()}
        assert {name: words for name, words in leaks.items() if words} == {}, path.read_text()
        allowed_somewhere |= allowed
    assert allowed_somewhere


def test_players_get_every_open_answer_and_no_wrong_one(random_files):
    games = [Played(path, players=True) for path in random_files]
    jobs = [(played, played.random_cases(random.Random(1), 12)) for played in games]
    open_answers = 0
    for (played, cases), results in zip(jobs, looked_up(jobs), strict=True):
        secret = {key for key, thing in played.ruleset.printed.items() if thing.secret} | {"way"}
        secret |= {"sky"} if "clouds" in secret else set()
        secret |= {"omen"}  # It has a secret column, and may have a secret modifier.
        for case, found in zip(cases, results, strict=True):
            shown = {
                a.id: f["shown"] for a, f in zip(played.turn.answers, found["answers"], strict=True)
            }
            for rule in Secrecy(played.ruleset).results():
                expected = by_engine(played, rule, played.situation(case))
                is_open = not keys_used_by(played.ruleset, [rule]) & secret
                if is_open or shown.get(rule.id):
                    assert text_of(shown.get(rule.id)) == text_of(expected), (
                        played.ruleset.place,
                        rule.id,
                    )
                open_answers += is_open
    assert open_answers > 12 * len(games)


def text_of(shown):
    return shown and shown["html"]


@pytest.mark.parametrize("name", ["hoard", "pass", "spy", "tunnel"])
def test_nothing_marked_is_in_any_file(name, run, tmp_path):
    files = built_for_players(run, SECRETS / f"{name}.yaml", tmp_path)
    text = re.sub(r"base64,[\w+/=]+", "", " ".join(files.values()))
    assert re.findall(r"SECRET|ZZ[A-Z ]{4}|zzduke|\b3d6\b|Knows the tunnel", text) == []


def test_a_secret_value_is_shown_only_where_an_open_grid_prints_it():
    played = Played(SECRETS / "hoard.yaml", players=True)
    assert played.shown(land="Moor") == {"loot": "Known crown"}
    assert played.shown(land="Wood") == {"loot": None}


def test_an_input_that_only_secrets_vary_is_neither_asked_nor_named():
    played = Played(SECRETS / "pass.yaml", players=True)
    assert [question.id for question in played.turn.questions] == ["ground"]
    assert played.shown(ground="Peaks") == {"miles": "6"}
    assert played.document.sheet[-1].subtitle == ""
    assert Played(SECRETS / "pass.yaml").document.sheet[-2].subtitle == "Way: High road"


def test_an_unrelated_secret_removes_no_answer(write):
    assert Played(SECRETS / "one-secret-note.yaml", players=True).shown() == {"miles": "16"}
    path = write("extends: srd-5e\nnotes: {plot: {text: The butler, secret: yes}}")
    assert Played(path, players=True).shown() == Played("srd-5e").shown()


def test_a_panel_of_secrets_is_left_out_with_its_title(write):
    path = write("""
        notes: {plot: {text: The butler, secret: yes}, news: Rain}
        screen: [{title: The traitor, show: plot}, {title: Town, show: news}]
    """)
    assert [panel.title for panel in Played(path, players=True).document.screen] == ["Town"]


def test_a_secret_list_offers_only_the_rows_that_an_open_table_prints(write):
    path = write("""
        tables:
          beast:
            secret: yes
            rows: |
              | Beast    | Aliases | Fears |
              | Werewolf | Big dog | hush  |
              | Lich     |         | hush  |
              | Boar     |         | hush  |
          seen:
            of: beast
            rows: |
              | d2 | Seen    |
              | 1  | Big dog |
              | 2  | Boar    |
        turn: {roll: seen, show: seen}
    """)
    played = Played(path, players=True)
    assert [question.options for question in played.turn.questions] == [("Big dog", "Boar")]
    assert not re.search(
        "Werewolf|Lich|hush", str(played.document.turn) + str(played.document.rolls)
    )
