from pathlib import Path

import pytest

from trekwright.base.problems import Problems
from trekwright.compose.compose import compose
from trekwright.loading.load import load_ruleset
from trekwright.model.edition import Edition
from trekwright.render.formats import render


class Phone:
    """A companion open at the size of a phone."""

    def __init__(self, tab, folder):
        self.tab, self.folder = tab, folder
        self.requests, self.complaints = [], []
        tab.set_viewport_size({"width": 360, "height": 740})
        tab.set_default_timeout(10_000)
        tab.on("request", lambda request: self.requests.append(request.url))
        tab.on("console", lambda message: self.complaints.append(message.text))

    def open(self, ruleset, file="companion.html", **edition):
        problems = Problems()
        document = compose(load_ruleset(ruleset, problems), problems, Edition(**edition))
        self.source = render("html", document, None)["companion.html"].decode()
        (self.folder / file).write_text(self.source, "utf-8")
        self.tab.goto((self.folder / file).as_uri())
        return self.tab

    def load_dice(self, *faces):
        """Each is a face and its die's sides."""
        numbers = [(face - 0.5) / sides for face, sides in faces]
        self.tab.evaluate("numbers => { Math.random = () => numbers.shift(); }", numbers)

    def press(self, name):
        self.tab.get_by_role("button", name=name).first.click()

    def choose(self, name):
        self.tab.get_by_role("radio", name=name, exact=True).check()

    def answers(self):
        cells = """() => [...document.querySelectorAll("#answers div")].map((cell) =>
            [cell.firstChild.textContent,
             cell.querySelector("dd span").innerHTML.replace(/<sup>.*|<[^>]*>/g, "")])"""
        return dict(self.tab.evaluate(cells))

    def log(self):
        """Oldest first: each entry's title and lines."""
        entries = """(items) => items.map((item) =>
            [...item.querySelectorAll("h3, p")].map((line) => line.textContent))"""
        return self.tab.locator("#entries li").evaluate_all(entries)[::-1]

    def stored(self):
        return self.tab.evaluate("({...localStorage})")

    def store(self, key, text):
        self.tab.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        self.tab.reload()


@pytest.fixture
def phone(tab, tmp_path):
    """A request for anything but the page, or a breach of its policy, fails the test."""
    opened = Phone(tab, tmp_path)
    yield opened
    own = ("data:", "blob:")
    pages = {path.as_uri() for path in tmp_path.glob("*.html")}
    assert {url for url in opened.requests if not url.startswith(own)} <= pages
    assert opened.complaints == []


@pytest.fixture
def answers():
    """A folder of small rulesets."""
    return Path(__file__).parents[2] / "data/answers"
