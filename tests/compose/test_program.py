"""The scripts' evaluator against the engine. For longer: RANDOM_RULESETS=500."""

import itertools
import json
import os
import random
from fractions import Fraction

import pytest

from compose.random_rulesets import sound_rulesets
from compose.scripts import Played, looked_up
from trekwright.base.problems import Mistake
from trekwright.compose.axes import titled_with_unit
from trekwright.compose.link_titles import LinkTitles
from trekwright.compose.secrecy import Secrecy
from trekwright.engine.rolled_inputs import die_of
from trekwright.values.kinds import Word
from trekwright.values.showing import label_unit

GAMES = ["watch-trek", "long-road", "tread", "cairn", "mausritter", "srd-5e", "wwn"]


def by_engine(played, rule, situation):
    try:
        text, (value, cited) = played.evaluator.shown(rule, situation)
    except Mistake:
        return None
    text = LinkTitles(played.ruleset, Secrecy(played.ruleset)).titled(text)
    if isinstance(value, Word):
        text = played.ruleset.words[text.replace(".", "").lower()]
    unit = "" if titled_with_unit(rule) == rule.title else label_unit(value, rule.unit)
    rulings = sorted(list(played.ruleset.rulings).index(key) for key in cited)
    return {"html": f"{text} {unit}" if unit else text, "rulings": rulings}


def dice_by_engine(played, asked, situation):
    if asked.flower or not (asked.roll or asked.rolled_table):
        return None
    try:
        return die_of(played.evaluator, asked.key, situation).dice.label
    except Mistake:
        return "–"


def carried_by_engine(played, asked, situation):
    if not asked.previous:
        return -1
    value = asked.accept(played.evaluator.value(asked.previous, situation))
    return played.offers.of(asked.key).position(value)


def assert_agree(games, count):
    jobs = [(played, played.random_cases(random.Random(1), count)) for played in games]
    compared = 0
    for (played, cases), results in zip(jobs, looked_up(jobs), strict=True):
        rules = Secrecy(played.ruleset).results()
        for case, found in zip(cases, results, strict=True):
            situation = played.situation(case)
            for rule, answer in zip(rules, found["answers"], strict=True):
                expected = by_engine(played, rule, situation)
                assert answer["shown"] == expected, (played.ruleset.place, rule.id, situation)
                compared += expected is not None
            assert found["dice"] == [dice_by_engine(played, e, situation) for e in played.inputs]
            assert found["carried"] == [
                carried_by_engine(played, e, situation) for e in played.inputs
            ]
    assert compared >= count * len(games)


def test_random_rulesets(tmp_path):
    count = int(os.environ.get("RANDOM_RULESETS", 20))
    assert_agree([Played(path) for path in sound_rulesets(tmp_path, count)], 12)


def test_the_bundled_games():
    assert_agree([Played(name) for name in GAMES], 60)


def test_twelve_inputs_take_a_small_program(write):
    lists = "".join(f"  i{n}: [1, 0.75, 0.5, 1.5, 2]\n" for n in range(12))
    product = " * ".join(f"i{n}" for n in range(12))
    played = Played(write(f"inputs:\n{lists}rules:\n  miles: 3 * {product}"))
    assert len(played.turn.program) < 50
    assert played.shown(i0="0.5", i11="1.5") == {"miles": "2.25"}
    assert not played.problems.warnings


def test_a_chance_over_three_dice_is_not_tabulated(write):
    played = Played(
        write("""
        inputs: {a: d20, b: d20, c: d20, bonus: 0..9, penalty: 0..9, dc: 5..30}
        rules: {wins: {is: chance(a + b + c + bonus > dc + penalty)}}
    """)
    )
    wins = sum(sum(dice) + 2 > 30 + 7 for dice in itertools.product(range(1, 21), repeat=3))
    (shown,) = played.shown(bonus="2", penalty="7", dc="30").values()
    assert Fraction(shown) == Fraction(wins, 8000)
    assert len(json.dumps(played.data())) < 20_000
    assert not played.problems.warnings


def test_a_long_chain_of_rules_does_not_overflow_the_stack(write):
    rules = "".join(f"  r{n}: r{n - 1} + a\n" for n in range(1, 5001))
    played = Played(write(f"inputs: {{a: 1..100}}\nrules:\n  r0: a\n{rules}"))
    assert played.shown(a="2") == {"r5000": "10002"}


def test_a_match_table_with_many_subjects(write):
    text = """
    inputs: {a: 1..30, b: 1..30, c: 1..30, d: 1..30}
    tables:
      toll:
        match: [a, b, c, d]
        rows: |
          | A   | B   | C   | D   | Coins |
          | 1-5 | any | 3   | any | 1     |
          | 9   | 2-4 | any | 20+ | 2     |
          | 12  | 7   | 1   | 1-9 | 3     |
          | any | any | any | any | 4     |
    rules: {coins: toll.coins}
    """
    played = Played(write(text))
    assert "firstSharedBit" in [step["kind"] for step in played.turn.program]
    assert played.shown(a="9", b="3", d="25") == {"coins": "2"}
    assert_agree([played], 300)


@pytest.mark.parametrize(("night", "shown"), [("no", "0"), ("yes", None)])
def test_an_answer_waits_for_dice_only_where_they_matter(write, night, shown):
    text = """
    inputs: {night: [no, yes], luck: d6}
    rules: {lost: "if(night, 1, 0) * luck"}
    """
    assert Played(write(text)).shown(night=night, luck=None) == {"lost": shown}
