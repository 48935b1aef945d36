"""Links in results and the other shapes of roll tables, in the travel macro."""

from pathlib import Path

import pytest

from render.vtt.macro_world import COMMAND, World, card, lines

ENCOUNTER = Path(__file__).parents[2] / "data/answers/encounter.yaml"


@pytest.fixture
def rolling(write):
    """A world whose turn rolls other tables of that ruleset."""
    text = ENCOUNTER.read_text("utf-8").removeprefix("format: 1\n")
    return lambda ids, **edition: World(
        write(text.replace("roll: check", f"roll: {ids}")), **edition
    )


def test_a_linked_encounter_is_finished_by_the_chosen_inputs():
    wolves, tracks = World(ENCOUNTER).play(
        {"choose": {"Time": "Night"}, "totals": [1, 2, 1, 7]},
        {"choose": {"Terrain": "Road", "Charm": "2"}, "totals": [3, 2, 5, 4, 5]},
    )
    assert wolves["formulas"] == ["1d6", "1d8", "1d2", "2d6"]
    assert lines(wolves)[1] == "Check: 7 (2d6) wolves (d6: 1)"
    assert lines(tracks)[1:3] == [
        "Check: Tracks of 4 (1d6) pilgrims, friendly (d6: 3)",
        "Kind: Road (d8: 2) · Folk (d7: 5) · Reaction (2d6+2: 7)",
    ]


def test_pools_are_written_for_foundry_and_a_modifier_may_pass_the_end(rolling):
    (report,) = rolling("[reaction, forage, omen]").play({"totals": [2, 3, -1]})
    assert report["formulas"] == ["2d6", "5d6cs>=6", "4df"]
    assert lines(report)[1:4] == [
        "Reaction: wary (2d6-2: 0)",
        "Forage: A feast (5d6>=6: 3)",
        "Omen: Crows (4dF: -1)",
    ]


def test_rows_that_have_come_are_remembered_until_a_new_journey(rolling):
    world = rolling("rumour")
    reports = [world.play({"totals": [1]})[0] for _ in range(3)]
    assert sorted(lines(each)[1][-2] for each in reports) == ["1", "2", "3"]
    _, cleared, again = world.play({"totals": [1, 1]}, {"button": "New journey"}, {"totals": [1]})
    assert cleared["messages"] == []
    assert lines(again)[1] == "Rumour: The mill is haunted (d3: 1)"


def test_a_secret_column_is_only_in_the_full_macro(rolling):
    assert "Truth: It is geese" in lines(rolling("rumour").play({"totals": [1]})[0])
    command = rolling("rumour", players=True).commands["travel"]
    assert ("haunted" in command, "geese" in command) == (True, False)


def test_results_cannot_join_to_make_a_chat_command(write):
    world = World(
        write(r"""
        tables:
          sign:
            links: yes
            rows: |
              | d2  | Sign                         |
              | 1-2 | \[[open]/r d6]] @[word]\[x] |
          open: |
            | d2  | Open |
            | 1-2 | [    |
          word: |
            | d2  | Word |
            | 1-2 | UUID |
        turn: {roll: sign}
        """)
    )
    (report,) = world.play({"totals": [1, 4, 1, 1]})
    assert "UUID" in card(report)
    assert COMMAND.findall(card(report)) == []
