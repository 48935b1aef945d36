import json
import shutil
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

import trekwright
from trekwright.cli import main
from trekwright.render.print_options import ENGINES

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure(config):
    # The commands make room for deep formulas, which hypothesis notices.
    config.addinivalue_line("filterwarnings", "ignore:The recursion limit will not be reset")


@pytest.fixture
def write(tmp_path):
    """Writes a ruleset and gives its path. `format: 1` is line 1, so the text starts on line 2."""

    def write_ruleset(text, name="rules.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("format: 1\n" + textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write_ruleset


@pytest.fixture
def run():
    """Runs a command. An exception that a user would see as a traceback fails the test."""

    def run_command(*arguments, stdin=None):
        return CliRunner().invoke(main, [*map(str, arguments)], input=stdin, catch_exceptions=False)

    return run_command


@pytest.fixture
def answer(run):
    """What a command prints with --json."""

    def as_json(*arguments):
        result = run(*arguments, "--json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return as_json


@pytest.fixture
def shown(write):
    """What each rule of a ruleset shows, with the given values."""

    def look_up(text, given=None):
        answers = trekwright.load(write(text)).lookup(given)
        return {name: answer.shown for name, answer in answers.items()}

    return look_up


@pytest.fixture
def problems(write, run):
    """What `check` reports for a ruleset, as `line: message`."""

    def check(text):
        path = write(text)
        result = run("check", path)
        lines = [line for line in result.stderr.splitlines() if not line.startswith("warning: ")]
        assert result.exit_code == (1 if lines else 0)
        return [line.removeprefix(f"{path}:") for line in lines]

    return check


@pytest.fixture
def moor(write):
    """The path of a small ruleset that has one of most things."""
    return write(
        (Path(__file__).parent / "data/moor.yaml").read_text("utf-8").partition("\n")[2],
        "moor.yaml",
    )


@pytest.fixture(params=ENGINES)
def engine(request):
    """The name of each PDF engine in turn."""
    return request.param


@pytest.fixture(scope="session")
def browser():
    """The system's Chromium, driven by playwright."""
    from playwright.sync_api import sync_playwright

    programs = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    program = next(filter(None, programs), None)
    assert program, "These tests need chromium or google-chrome on your PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def tab(browser):
    """A new tab. An error in its scripts fails the test."""
    errors = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """Builds keep their printed runs here, and not in the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield
