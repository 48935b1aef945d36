"""A table whose dice a list chooses, and tags that are written in a name."""

import json
from fractions import Fraction

import pytest
from icepool import d, d6

from play.test_links import document_of, rolls_of

OMENS = """
tables:
  land: |
    | Land        | Die    |
    | Fields      | d4     |
    | Wilds, deep |        |
    | Waste       | 2d6kh1 |
  omen:
    dice: land.die
    links: yes
    rows: |
      | d6  | Omen    | Also   |
      | 1-3 | Crows   | bird   |
      | 4-6 | A cairn | [bird] |
  bird: |
    | d2 | Bird |
    | 1  | Rook |
    | 2  | Kite |
"""
DICE = {"Fields": d(4), "Wilds, deep": d6, "Waste": d6.highest(2, 1)}


@pytest.mark.parametrize("land", DICE)
def test_the_odds_are_those_of_the_chosen_dice_here_and_in_a_vtt(run, write, land):
    path, cairn = write(OMENS), DICE[land].probability(">=", 4)
    counts = json.loads(run("odds", path, "omen", f"land={land}", "--follow", "--json").stdout)
    assert Fraction(counts["omen"]["A cairn"]) == cairn
    assert Fraction(counts["bird"]["Rook"]) == cairn / 2
    (roll,) = (each for each in rolls_of(path).values() if each.title == f"Omen: {land}")
    crows, cairns = roll.results
    assert Fraction(cairns.weight, crows.weight + cairns.weight) == cairn
    assert (crows.details, crows.links) == ((("Also", "bird"),), ())


def test_it_prints_once_with_its_dice_and_no_chances(write):
    printed = document_of(write(OMENS)).sheet[1]
    assert [column.label for column in printed.columns] == ["d6", "Omen", "Also"]
    assert printed.note == "Fields: **d4**. Wilds, deep: **d6**. Waste: **2d6kh1**."


def test_list_says_how_each_table_is_rolled(run, write):
    keys = "links: yes\n    repeats: no\n    modifier: 1\n    secret: [Also]"
    listed = run("list", write(OMENS.replace("links: yes", keys))).stdout
    how = "d4, d6 or 2d6kh1; by land; plus 1; no repeats; secret columns: also; links to bird"
    assert f"Roll tables\n  omen  {how}\n  bird  d2\n" in listed


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("d4  ", "d8  ", "under 'Fields', no row covers 7"),
        ("d4  ", "many", "we cannot roll 'many'"),
        ("land.die", "land.dice", "'dice' is not a column of land"),
        ("land.die", "lnad.die", "land"),
        ("land.die", "d6", "takes a column of a list"),
        ("land.die", "bird.bird", "takes a column of a list"),
        ("links: yes", "across: land", "cannot go with `across`"),
        ("land: |", "land:\n   secret: [Die]\n   rows: |", "land.die is secret"),
    ],
)
def test_mistakes(problems, right, wrong, said):
    (problem,) = problems(OMENS.replace(right, wrong))
    assert said in problem


def test_a_roll_of_none_says_how_to_mend_it(problems):
    text = 'inputs: {hits: {values: 0..3, roll: "dice(na, 3)"}}\nrules: {usual: average(hits)}\n'
    (problem,) = problems(text + 'notes: {said: "{{ usual }}"}')
    assert "the roll of hits is N.A." in problem


MARKED = """
inputs: {season: [Summer, Winter]}
tables:
  sky:
    across: season
    tags: yes
    rows: |
      | d2 | Summer       | Winter       |
      | 1  | Very (W) hot | Mist (V)     |
      | 2  | **Rain (W)** | Sleet (V, W) |
  land:
    tags: yes
    rows: |
      | Land      | Tags |
      | Fen (wet) | flat |
rules:
  wet: chance(sky is 'W')
  murky: chance(sky is 'V')
  boggy: land is 'wet' and land is 'flat'
"""


def test_tags_in_a_name(shown, problems):
    assert shown(MARKED) == {"wet": "0.5", "murky": "0", "boggy": "yes"}
    assert shown(MARKED, {"season": "Winter"}) == {"wet": "0.5", "murky": "1", "boggy": "yes"}
    assert "'W' is not a name" in problems(MARKED.replace("tags: yes", "tags: no"))[0]
