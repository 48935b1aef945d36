"""Asks the scripts of the companion and the macro for a turn's answers, under Node."""

import json
import subprocess
from html import escape
from pathlib import Path

from trekwright.base.problems import Problems
from trekwright.compose.compose import compose
from trekwright.compose.offers import Offers
from trekwright.compose.playable_maps import open_maps, values_set_by
from trekwright.compose.secrecy import Secrecy
from trekwright.engine.evaluator import Evaluator
from trekwright.loading.load import load_ruleset
from trekwright.model.edition import Edition
from trekwright.render.web.answers_json import AnswersJson
from trekwright.render.web.script_modules import joined_script
from trekwright.render.web.tables_json import TablesJson


class Played:
    """One edition of a ruleset. A case has an option's position for each question."""

    def __init__(self, path, players=False):
        self.problems = Problems()
        self.ruleset = ruleset = load_ruleset(path, self.problems)
        self.document = compose(ruleset, self.problems, Edition(players=players))
        self.turn = self.document.turn
        self.evaluator = Evaluator(ruleset)
        secrecy = Secrecy(ruleset, players)
        on_maps = values_set_by(open_maps(ruleset, secrecy), ruleset.trip)
        self.offers = Offers(ruleset.inputs, self.evaluator.defaults, secrecy, on_maps)
        self.questions = self.turn.questions + self.turn.table_questions
        self.inputs = [ruleset.variable(question.id) for question in self.questions]

    def data(self):
        """The companion's turn, with labels as they were typed."""
        tables = map(TablesJson(self.document, str, escape).table, self.document.playable_tables)
        return AnswersJson(self.document, str).turn(list(tables), with_table_questions=True)

    def random_cases(self, dice, count):
        sizes = [len(question.options) for question in self.questions]
        return [[dice.randrange(size) for size in sizes] for _ in range(count)]

    def situation(self, case):
        return self.evaluator.defaults.given(
            (each.key, self.offers.of(each.key).values[option])
            for each, option in zip(self.inputs, case, strict=True)
        )

    def shown(self, **options):
        """Each answer's text, or None, where the named questions have these options."""
        case = [
            each.default if each.id not in options else _position(each, options[each.id])
            for each in self.questions
        ]
        ((found,),) = looked_up([(self, [case])])
        return {
            answer.id: each["shown"] and each["shown"]["html"]
            for answer, each in zip(self.turn.answers, found["answers"], strict=True)
        }


def _position(question, option):
    return -1 if option is None else question.options.index(option)


def looked_up(jobs):
    """For each Played with its cases, what the scripts find in each case."""
    turns = [{"turn": played.data(), "cases": cases} for played, cases in jobs]
    return under_node("look-up.mjs", {"script": joined_script("web/lookup.js"), "turns": turns})


def under_node(file, job):
    done = subprocess.run(
        ["node", Path(__file__).parents[1] / "node" / file],
        input=json.dumps(job),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout)
