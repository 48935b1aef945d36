"""Today's surface contains that of every release. The records are frozen: never edit them."""

import http.client
import json
import os
import signal
import socket
import statistics
import subprocess
import sys
from collections import Counter
from importlib.metadata import entry_points

import pdfplumber
import pytest

from compatibility.surface import api, commands, companion, rulesets, vtt
from compatibility.surface.colours import colours_in
from compatibility.surface.records import FOLDER, RELEASES, like, lost, read
from compatibility.surface.runs import Workspace


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def workspace(release, tmp_path):
    return Workspace(release, tmp_path)


@pytest.fixture(scope="module")
def replayed(release, tmp_path_factory):
    """The folder in which the release's commands have been run again, and their outcomes."""
    workspace = Workspace(release, tmp_path_factory.mktemp("replayed"))
    return workspace.folder, {line: workspace.outcome(line) for line in read(release, "runs")}


def test_commands_and_options(release):
    recorded, parameters = read(release, "commands"), commands.parameters()
    today = {command: {} for command in parameters}
    for command, by_name in parameters.items():
        for name, parameter in by_name.items():
            values = recorded.get(command, {}).get(name, {}).get("accepts", [])
            accepted = [value for value in values if commands.accepts(parameter, value)]
            today[command][name] = commands.described(parameter) | {"accepts": accepted}
    assert lost(recorded, today) == []
    newly_required = [
        (command, name)
        for command in recorded
        for name, parameter in parameters[command].items()
        if parameter.required and name not in recorded[command]
    ]
    assert newly_required == []


def test_statuses_file_names_columns_and_json(release, replayed):
    """What failed may come to succeed, but not to fail in another way."""
    _, today = replayed
    promised = {
        line: outcome
        for line, outcome in read(release, "runs").items()
        if outcome["status"] == 0 or today[line]["status"] != 0
    }
    assert lost(promised, today) == []


@pytest.mark.parametrize(
    "record", [*FOLDER.glob("*/answers.json")], ids=lambda file: file.parent.name
)
def test_answers(record, tmp_path):
    workspace, recorded = Workspace(record.parent, tmp_path), read(record.parent, "answers")
    today = {line: json.loads(workspace.run(line).stdout) for line in recorded}
    assert like(today, recorded) == recorded


def test_the_command_is_installed_and_completes():
    (script,) = entry_points(group="console_scripts", name="trekwright")
    start = f"import {script.module}; {script.module}.{script.attr}()"
    environment = os.environ | {"_TREKWRIGHT_COMPLETE": "bash_source"}
    done = subprocess.run([sys.executable, "-c", start], env=environment, capture_output=True)
    assert (done.returncode, b"complete " in done.stdout) == (0, True)


def test_the_preview_prints_its_address_and_serves_a_page_there(workspace):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    arguments = ["preview", "colours.yaml", "--no-open", "--port", str(port)]
    command = [sys.executable, "-m", "trekwright", *arguments]
    with subprocess.Popen(command, cwd=workspace.folder, stdout=subprocess.PIPE) as preview:
        try:
            assert f":{port}" in preview.stdout.readline().decode()
            connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
            connection.request("GET", "/")
            with connection.getresponse() as page:
                assert (page.status, page.headers.get_content_type()) == (200, "text/html")
        finally:
            preview.send_signal(signal.SIGTERM)


def test_api_signatures(release):
    recorded = read(release, "api")["signatures"]
    today = {name: api.described(name) for name in recorded}
    assert lost(recorded, today) == []
    newly_required = [
        (name, way)
        for name in recorded
        for way, facts in today[name].items()
        if "default" not in facts
        and way not in recorded[name]
        and f"position {facts.get('position')}" not in recorded[name]
    ]
    assert newly_required == []


def test_api_objects(release, workspace):
    assert lost(read(release, "api")["objects"], api.observed(workspace.folder)) == []


def test_ruleset_keys(release, workspace):
    assert lost(read(release, "rulesets")["keys"], rulesets.keys(workspace)) == []


def test_formula_functions(release, workspace):
    recorded = read(release, "rulesets")["formulas"]
    assert rulesets.results(workspace, recorded) == recorded


def test_words_keys(release, write, run):
    words = dict.fromkeys(read(release, "rulesets")["words"], "Wort")
    result = run("check", write(f"rules: {{far: 1}}\nwords: {json.dumps(words)}"))
    assert result.exit_code == 0, result.stderr


def test_icon_names(release, write, run):
    icons = read(release, "rulesets")["icons"]
    rows = "| Sky | Icon |\n" + "".join(f"| Sky {n} | {icon} |\n" for n, icon in enumerate(icons))
    result = run("check", write(f"tables: {json.dumps({'sky': {'icons': 'Icon', 'rows': rows}})}"))
    assert result.exit_code == 0, result.stderr


def test_each_theme_setting_takes_effect(release, workspace):
    names = read(release, "themes")["colours"]
    colours = {name: f"#{40 + 10 * number:02x}8040" for number, name in enumerate(names)}
    settings = "".join(f"{name}: {colour}; " for name, colour in colours.items())
    (workspace.folder / "own").mkdir()
    (workspace.folder / "own/theme.css").write_text(f":root {{ {settings}--text-size: 17pt }}")
    assert workspace.run("build colours.yaml --format pdf --theme own").exit_code == 0
    sheet = workspace.folder / "output/colours/sheet.pdf"
    painted = colours_in(sheet.read_bytes())
    assert [name for name, colour in colours.items() if colour not in painted] == []
    with pdfplumber.open(sheet) as pdf:
        digits = [char for page in pdf.pages for char in page.chars if char["text"].isdigit()]
    assert statistics.mode(round(char["size"]) for char in digits) >= 17


def test_each_template_of_a_theme_is_read(release, workspace):
    """A copy with a mistake in it is reported only if it takes the place of ours."""
    ignored = []
    for name in read(release, "themes")["templates"]:
        theme = workspace.folder / f"own-{name.removesuffix('.html')}"
        theme.mkdir()
        (theme / "theme.css").write_text(":root { --text-size: 9pt }")
        (theme / name).write_text("{% no_such_tag %}")
        result = workspace.run(f"build templates.yaml --format pdf --theme {theme.name}")
        if f"{name}:1:" not in result.stderr:
            ignored.append(name)
    assert ignored == []


def test_names_that_worlds_and_vaults_link_to(release, replayed):
    folder, _ = replayed
    recorded = read(release, "links")
    assert lost(recorded, {name: vtt.links(folder / "vtt" / name) for name in recorded}) == []


def test_macros_recall_what_they_saved(release, replayed):
    folder, _ = replayed
    forgotten = {}
    for name, states in read(release, "macros").items():
        macros = vtt.macros(folder / "vtt" / name)
        for number, state in enumerate(states):
            recalled = vtt.recalled(macros, state["flags"])
            if missing := Counter(state["recalled"]) - Counter(recalled):
                forgotten[name, number] = list(missing)
    assert forgotten == {}


@pytest.mark.parametrize("edition", ["output", "players"])
def test_a_companion_log_opens_whole_and_can_be_undone(release, replayed, tab, edition):
    folder, _ = replayed
    logs = read(release, "companion")
    (page,) = (page for page in logs if page.startswith(edition))
    recorded = logs[page]
    with companion.opened(tab, folder, page):
        tab.evaluate("(stored) => Object.assign(localStorage, stored)", recorded["storage"])
        tab.reload()
        assert companion.button(tab, "Undo").is_enabled(), "the log was not opened"
        # Each is looked for after the one before, so the lines keep their order.
        lines = iter(companion.saved_log(tab))
        assert [line for line in recorded["text"] if line not in lines] == []
        steps = companion.undo_everything(tab)
    for then, now in zip(recorded["choices while undoing"], steps, strict=True):
        assert lost(then, now) == []
