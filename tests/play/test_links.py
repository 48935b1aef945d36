"""Links in results: what they roll, their exact odds, and the copies that a VTT gets."""

import json
import random
import re
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from icepool import d

from trekwright.base.problems import Problems
from trekwright.compose.compose import compose
from trekwright.loading.load import load_ruleset
from trekwright.model.edition import Edition
from trekwright.values.branching import Endless, average_counts

MEETING = Path(__file__).parents[1] / "data/meeting.yaml"
BY_KIND = """
inputs:
  land: [Moor, Fen]
tables:
  check:
    links: yes
    rows: |
      | d6  | Check      |
      | 1-5 | Nothing    |
      | 6   | [creature] |
  kind:
    across: land
    rows: |
      | d4  | Moor  | Fen   |
      | 1   | Beast | Folk  |
      | 2-4 | Folk  | Beast |
  creature:
    across: kind
    rows: |
      | d2 | Beast | Folk   |
      | 1  | Hare  | Drover |
      | 2  | Stoat | Reeve  |
"""


@pytest.fixture
def as_json(run):
    def answer(*arguments):
        result = run(*arguments, "--json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return answer


def document_of(path, players=False):
    problems = Problems()
    return compose(load_ruleset(path, problems), problems, Edition(players=players))


def rolls_of(path, players=False):
    return {roll.id: roll for roll in document_of(path, players).rolls}


def every_roll(rolls):
    for roll in rolls:
        yield roll
        yield from every_roll(roll["then"])


def test_a_roll_gives_finished_text(as_json):
    one = r"(A boar|\d+ \(2d6\) wolves|A (sullen|merry) (tanner|tinker)|A leech|A troll)"
    rolls = as_json("roll", MEETING, "meeting", "region=Marsh", "--times", 300, "--seed", 1)
    assert all(re.fullmatch(f"{one}( and {one})*", each["result"]) for each in rolls)
    pair = next(each for each in rolls if each["total"] == 6)
    assert pair["result"] == " and ".join(each["result"] for each in pair["then"])
    assert set(pair) == {"table", "dice", "total", "result", "details", "then"}


def test_followed_odds_are_exact_and_agree_with_rolling(as_json):
    odds = as_json("odds", MEETING, "meeting", "region=Marsh", "--follow")
    assert odds["meeting"]["Animal"] == "1/2"
    assert odds["animal"] == {"A boar": "1/4", "2d6 wolves": "1/4"}
    assert odds["regional"] == {"A leech": "1/8", "A troll": "1/8"}
    rolls = as_json("roll", MEETING, "meeting", "region=Marsh", "--times", 8000, "--seed", 1)
    counts = Counter(each["result"] for each in every_roll(rolls) if not each["then"])
    for table in ("mood", "trade", "regional"):
        for result, count in odds[table].items():
            assert counts[result] / 8000 == pytest.approx(Fraction(count), abs=0.02)


def test_plain_odds_use_the_row_as_typed(as_json):
    assert as_json("odds", MEETING, "meeting")["A [mood] [trade]"] == "1/3"


def test_a_table_across_a_roll_table_rolls_that_first(as_json, write):
    path = write(BY_KIND)
    beast = (d(4) >= 2).probability(True) * (d(6) == 6).probability(True)
    assert as_json("odds", path, "check", "land=Fen", "--follow")["creature"]["Hare"] == str(
        beast / 2
    )
    assert list(as_json("odds", path, "check", "kind=Folk", "--follow")["creature"]) == [
        "Drover",
        "Reeve",
    ]
    rolled = Counter(
        e["result"]
        for e in as_json("roll", path, "check", "land=Fen", "--times", 4000, "--seed", 2)
    )
    assert rolled["Hare"] / 4000 == pytest.approx(beast / 2, abs=0.015)


def test_a_vtt_gets_a_copy_for_each_value():
    rolls = rolls_of(MEETING)
    assert list(rolls)[:2] == ["meeting-wold", "meeting-marsh"]
    links = [[link.roll for link in each.links] for each in rolls["meeting-marsh"].results]
    assert links == [["animal"], ["mood", "trade"], ["regional-marsh"], ["meeting-marsh"] * 2]
    assert rolls["meeting-wold"].results[1].name == "A **Mood** **Trade**"


def test_in_a_vtt_a_rolled_column_is_reached_from_the_rows_that_choose_it(write):
    rolls = rolls_of(write(BY_KIND))
    assert [link.roll for link in rolls["check-fen"].results[1].links] == ["creature-fen"]
    rows = [(each.weight, each.links[0].roll) for each in rolls["creature-fen"].results]
    assert rows == [(1, "creature-folk"), (3, "creature-beast")]


def test_a_row_is_its_tables_value_under_its_own_links(as_json, write):
    path = write("""
        tables:
          kind:
            links: yes
            rows: |
              | d2 | Kind  | Meet       |
              | 1  | Beast | [creature] |
              | 2  | Folk  | [creature] |
          creature:
            across: kind
            rows: |
              | d1 | Beast | Folk   |
              | 1  | Hare  | Drover |
    """)
    rolls = as_json("roll", path, "kind", "--times", 30, "--seed", 1)
    met = {(each["result"], each["details"]["Meet"]) for each in rolls}
    assert met == {("Beast", "Hare"), ("Folk", "Drover")}
    assert list(rolls_of(path)) == ["kind", "creature-beast", "creature-folk"]


def table(name, *results, keys="links: yes"):
    rows = "".join(f"      | {n} | {each} |\n" for n, each in enumerate(results, 1))
    return f"  {name}:\n    {keys}\n    rows: |\n      | d{len(results)} | Result |\n{rows}"


@pytest.mark.parametrize(
    ("written", "rolled"),
    [
        ("[gem]", "opal"),
        ("[[Gem]]", "opal"),
        ("GEM", "opal"),
        (r"\Gem", "Gem"),
        (r"\[gem] and [gem]", "[gem] and opal"),
        ("**a [gem] ring**", "a opal ring"),
        ("Hoard", "Hoard"),
        ("[ ] 1d1 [gem]", "[ ] 1 (1d1) opal"),
    ],
)
def test_ways_to_write_a_link(as_json, write, written, rolled):
    path = write("tables:\n" + table("hoard", written) + table("gem", "opal"))
    assert as_json("roll", path, "hoard")[0]["result"] == rolled


def test_a_long_chain_costs_no_more_than_its_rows(as_json, write):
    chain = "".join(table(f"t{n}", f"a[t{n + 1}]", f"b[t{n + 1}]") for n in range(200))
    path = write("tables:\n" + chain + table("t200", "end"))
    assert re.fullmatch("[ab]{200}end", as_json("roll", path, "t0")[0]["result"])
    assert as_json("odds", path, "t0", "--follow")["t200"] == {"end": "1"}


def test_a_name_that_is_no_table_is_an_error_with_the_nearest(problems):
    (problem,) = problems("tables:\n" + table("hoard", "[gems]") + table("gem", "opal"))
    assert problem.startswith("7: 'gems' is not a roll table to roll on. Did you mean")


def test_without_the_key_brackets_stay_text_with_a_warning(run, write):
    path = write("tables:\n" + table("hoard", "[gem]", keys="note: x") + table("gem", "opal"))
    result = run("roll", path, "hoard")
    assert result.stdout == "d1 = 1: [gem]\n"
    assert ":7: [gem] names a roll table" in result.stderr


def test_a_column_headed_yes_is_still_a_column_of_links(as_json, write):
    text = "tables:\n" + table("a", "[x] | gem").replace("Result", "Result | Yes")
    (rolled,) = as_json("roll", write(text + table("gem", "opal")), "a")
    assert (rolled["result"], rolled["then"][0]["result"]) == ("[x]", "opal")


@pytest.mark.parametrize(
    ("rows", "ends"), [(["x", "x", "[a] [a]"], True), (["x", "[a] [a]"], False)]
)
def test_a_circle_must_end_on_average(problems, rows, ends):
    found = problems("tables:\n" + table("a", *rows))
    assert [("circle (a → a)" in each) for each in found] == [True] * (not ends)


def test_a_circle_that_one_value_makes_endless_is_an_error(problems):
    keys = "links: yes\n    modifier: luck"
    (problem,) = problems(
        "inputs: {luck: 0..2}\ntables:\n" + table("a", "x", "x", "[a]", keys=keys)
    )
    assert "circle (a → a)" in problem


def test_average_counts_agree_with_summing_the_series():
    dice = random.Random(5)
    for _ in range(60):
        graph = {
            a: {
                b: Fraction(dice.randint(1, 5), 9)
                for b in dice.sample(range(6), dice.randint(0, 3))
            }
            for a in range(6)
        }
        total, wave = Counter(), {0: 1.0}
        for _ in range(2000):
            total.update(wave)
            wave = {b: sum(n * float(graph[a].get(b, 0)) for a, n in wave.items()) for b in graph}
        try:
            exact = average_counts([0], graph.get)
        except Endless:
            assert max(total.values()) > 500
        else:
            assert {roll: n for roll, n in total.items() if n} == pytest.approx(exact, rel=1e-3)


def test_players_do_not_learn_the_name_of_a_secret_table(write):
    path = write("tables:\n" + table("a", "A [hush] ring") + table("hush", "x", keys="secret: yes"))
    assert "hush" not in repr(document_of(path, players=True).sheet).lower()
    assert rolls_of(path, players=True)["a"].results[0].name == "A … ring"


def test_house_rules_may_remove_or_retitle_a_table_that_inherited_rows_link_to(as_json, write):
    write(
        "tables:\n" + table("a", "[Gem] in a [box]") + table("gem", "opal") + table("box", "tin"),
        "base.yaml",
    )
    path = write("extends: base.yaml\nremove: box\ntables: {gem: {title: Stones}}")
    assert as_json("roll", path, "a")[0]["result"] == "opal in a Box"


def test_the_almanac_gives_finished_text(run, write):
    path = write(BY_KIND + "turn: {roll: check}")
    listing = run("almanac", path, "--days", 60, "--seed", 1).stdout
    assert "Drover" in listing
    assert "[" not in listing


def test_a_rule_or_an_input_can_be_rolled(as_json, write):
    text = BY_KIND.replace("inputs:", "inputs:\n  luck: d2")
    path = write(text + "rules:\n  meets: if(luck = 1, check, 'Calm')")
    rolls = as_json("roll", path, "meets", "--times", 300, "--seed", 1)
    assert {each["result"] for each in rolls} >= {"Calm", "Nothing", "Drover"}
    assert all((each["result"] == "Calm") == (each["then"][0]["total"] == 2) for each in rolls)
    assert {
        each["total"] for each in as_json("roll", path, "luck", "--times", 40, "--seed", 1)
    } == {1, 2}
