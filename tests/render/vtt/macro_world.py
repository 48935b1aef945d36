"""Runs macros under Node, against a stand-in for Foundry, and reads their chat cards."""

import json
import re
import subprocess
from html import unescape
from pathlib import Path

from trekwright.base.problems import Problems
from trekwright.compose.compose import compose
from trekwright.loading.load import load_ruleset
from trekwright.model.edition import Edition
from trekwright.render.vtt.macros import scripts

NODE = Path(__file__).parents[2] / "node"
COMMAND = re.compile(r"\[\[(.*?)\]{2,3}(?:\{([^}]+)\})?|[@&]\w+\[")


def loaded(ruleset, **edition):
    problems = Problems()
    model = load_ruleset(ruleset, problems)
    return model, compose(model, problems, Edition(**edition))


class World:
    """One Foundry user, whose flags outlive a change of module."""

    def __init__(self, ruleset, **edition):
        self.flags = {}
        self.scene = None
        self.install(ruleset, **edition)

    def install(self, ruleset, **edition):
        self.model, self.document = loaded(ruleset, **edition)
        self.commands = {script.key: script.command for script in scripts(self.document)}

    def play(self, *runs):
        runs = [{"macro": "travel", **run} for run in runs]
        state = {"flags": self.flags, "scene": self.scene}
        job = json.dumps({"commands": self.commands, "runs": runs, **state})
        done = subprocess.run(
            ["node", NODE / "run-macros.mjs"], input=job, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr[-2000:]
        result = json.loads(done.stdout)
        self.flags = result["flags"]
        if self.scene:
            self.scene["tokens"] = result["tokens"]
        return result["reports"]


def card(report):
    (message,) = report["messages"]
    return message["content"]


def text(html):
    """As chat shows it: a roll button shows its label."""
    words = unescape(re.sub("<[^>]*>", "", re.sub("<sup>.*?</sup>", "", html)))
    return COMMAND.sub(r"\2", words).replace("\u2060", "")


def lines(report):
    return [text(line) for line in re.split("</p>|<br>|</table>", card(report))]


def cells(report):
    return dict(re.findall("<tr><td[^>]*>(.*?)</td><td[^>]*>(.*?)</td>", card(report)))


def results(report):
    return {text(title): text(value) for title, value in cells(report).items()}
