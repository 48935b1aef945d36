"""The scripts' rolls on tables against the engine's, with the same random numbers.

For longer: RANDOM_RULESETS=300.
"""

import os
import random
import re
from contextlib import suppress
from html import unescape
from itertools import takewhile
from pathlib import Path

import pytest

from compose.random_tables import sound_tables
from compose.scripts import Played, under_node
from trekwright.base.markup import id_key
from trekwright.base.problems import OverLimit
from trekwright.document.turn import UNKNOWN
from trekwright.engine import draws
from trekwright.engine.table_rolls import TableRoller
from trekwright.engine.turns import RolledTurn, Turns
from trekwright.model.tables import Link
from trekwright.render.web.script_modules import joined_script

MEETING = Path(__file__).parents[1] / "data/meeting.yaml"
SCRIPTS = {
    "finishRolls, rollOnTable": "web/table_rolls.js",
    "playTurn": "web/turn.js",
    "rollInPage": "companion/dice.js",
}


class RecordedRandom(random.Random):
    def random(self):
        self.numbers.append(number := super().random())
        return number


def journey(played, count):
    """Rolls for the scripts to make, each with what the engine made of the same numbers."""
    dice, source, shared = random.Random(1), RecordedRandom(2), draws.Draws()
    for case in played.random_cases(dice, count):
        table, source.numbers = dice.choice(played.document.playable_tables), []
        key, as_question = id_key(table.id), table.question is not None and dice.random() < 0.4
        situation, chosen = played.situation(case), list(case)
        known = played.questions[table.question].reads if as_question else ()
        for at, question in enumerate(played.questions):
            if question.default == UNKNOWN and at not in known and dice.random() < 0.7:
                chosen[at] = UNKNOWN
        held = [each.key for each, at in zip(played.inputs, chosen, strict=True) if at != UNKNOWN]
        roller = TableRoller(played.evaluator, source, held)
        roller.draws = shared
        if as_question:
            turns = Turns(played.evaluator, situation, [key], shared)
            turn = turns.roll_turn(turns.start, played.evaluator.named(key), source)
            roll, expected = {"question": table.question}, roller.finish(key, turn)
        else:
            column = dice.randrange(len(table.columns)) if table.column_step is None else None
            added = dice.choice([0, 0, 0, 1, -3, 40])
            roll = {"link": {"table": table.id, "column": column}, "added": added}
            expected = roller.roll(Link(key, column), RolledTurn(None, None, situation, {}), added)
        yield roll | {"chosen": chosen, "numbers": source.numbers}, expected


def words(html):
    return unescape(re.sub("</?(span|strong|em)>", "", html))


def as_in_engine(roll):
    details = [(each["header"], words(each["html"])) for each in roll["details"]]
    own = roll["title"]["text"], roll["rolled"]["dice"], roll["rolled"]["total"]
    then = [as_in_engine(each) for each in roll["then"]]
    return (*own, words(roll["html"]), details, then, roll["isInText"])


def size(roll):
    return 1 + sum(map(size, roll.then))


def within_the_cap(rolls):
    """Past 100 links the scripts leave tables to the GM, and so draw other rows from then on.
    A modifier can even hold a table to the row that links back to it."""
    with suppress(OverLimit):
        yield from takewhile(lambda each: size(each[1]) <= 101, rolls)


def test_random_tables(tmp_path, monkeypatch):
    # The scripts pick among the rows that are left after one try, which gives the same odds.
    monkeypatch.setattr(draws, "_PLAIN_TRIES", 1)
    games = [Played(MEETING), *sound_tables(tmp_path, int(os.environ.get("RANDOM_RULESETS", 12)))]
    journeys = [list(within_the_cap(journey(played, 40))) for played in games]
    job = {
        "scripts": {names: joined_script(path) for names, path in SCRIPTS.items()},
        "journeys": [
            {"turn": played.data(), "rolls": [roll for roll, _ in rolls]}
            for played, rolls in zip(games, journeys, strict=True)
        ],
    }
    found = under_node("roll-tables.mjs", job)
    for played, rolls, results in zip(games, journeys, found, strict=True):
        for (roll, expected), result in zip(rolls, results, strict=True):
            assert as_in_engine(result) == expected, (played.ruleset.place, roll)
    results = [each for own in found for each in own]
    assert len(results) > 30 * len(games)
    assert sum(bool(each["before"]) for each in results) > len(games)


def ids(questions):
    return [each.id for each in questions]


@pytest.mark.parametrize(
    ("turn", "in_turn", "for_tables"),
    [
        ("", [], ["region"]),
        ("turn: {roll: mood}", ["mood"], ["region"]),
        ("turn: {roll: meeting}", ["meeting", "region"], []),
    ],
)
def test_an_input_that_links_read_is_asked(write, turn, in_turn, for_tables):
    made = Played(write(MEETING.read_text("utf-8").removeprefix("format: 1\n") + turn)).turn
    assert (sorted(ids(made.questions)), ids(made.table_questions)) == (in_turn, for_tables)


def test_a_table_that_no_link_needs_a_column_of_asks_nothing(write):
    text = MEETING.read_text("utf-8").removeprefix("format: 1\n")
    played = Played(write(text.replace("[regional]", "[regional-wold]")))
    assert (played.questions, played.document.playable_tables[-1].column_step) == ((), None)


def test_a_modifier_is_not_tabulated(write):
    played = Played(
        write("""
        inputs: {a: 0..999, b: 0..999}
        tables:
          omen: {modifier: a * b, rows: "| d6 | Omen |\\n| 1-5 | Crow |\\n| 6 | Dove |"}
        turn: {roll: omen}
        """)
    )
    assert [len(each.rollers) for each in played.questions if each.id == "omen"] == [1]
    assert len(played.turn.program) < 10


def test_players_get_nothing_of_a_secret_link_or_modifier(write):
    path = write("""
        inputs: {hushland: [North, South], rank: [1, 2]}
        tables:
          rumour:
            links: yes
            secret: [Truth]
            modifier: plot.push
            rows: |
              | d2 | Rumour         | Truth  |
              | 1  | Gold in [lair] | [omen] |
              | 2  | War            | hush   |
          omen: {across: hushland, rows: "| d1 | North | South |\\n| 1 | Crow | Dove |"}
          lair: {secret: yes, title: hushLair, rows: "| d1 | Lair |\\n| 1 | hushCave |"}
          plot: {secret: yes, match: rank, rows: "| Rank | Push |\\n| 1 | 7771 |\\n| 2 | 7772 |"}
    """)
    secrets = re.compile("(?i)hush|777|lair|rank")
    assert len({*secrets.findall(str(Played(path).data()).lower())}) == 4
    data = Played(path, players=True).data()
    assert secrets.findall(str(data)) == []
    assert data["tables"][0]["columns"][0]["rows"][0]["name"] == ["Gold in …"]
