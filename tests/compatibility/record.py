"""Records a release's surface in a new folder, which the tests then hold every later one to.

On the released commit, from tests/:  uv run python -m compatibility.record 0.3

First put what the release brought in recorded_runs.txt and FORMULAS. Input files are taken from
the last record, unless the new folder has an inputs/ of its own.
"""

import html
import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from .surface import api, commands, companion, rulesets, vtt
from .surface.records import FOLDER, RELEASES
from .surface.runs import Workspace

ROOT = FOLDER.parents[1]
CALLABLES = ["load", "Ruleset.lookup", "Ruleset.build", "Answer", "Problem"]
FORMULAS = [
    "if(hours = 1, 2, 3)",
    "ifna(na, 4)",
    "min(3, 2, 5)",
    "max(3, 2, 5)",
    "clamp(9, 1, 5)",
    "abs(-3)",
    "round(2.5)",
    "mround(7, 5)",
    "floor(7.5)",
    "floor(7.5, 5)",
    "ceil(7.5)",
    "ceil(7.5, 5)",
    "step(sky['Rain'], 1)",
    "rolled(sky, 2)",
    "chance(sky = 'Rain')",
    "chance(sky = 'Rain', sky)",
    "average(sky.pace)",
    "average(sky.pace, sky)",
    "dice(2, 6)",
    "successes(3, 6, 5)",
    "lowest(sky.pace)",
    "highest(sky.pace)",
    "total(sky.pace)",
    "total(sky.pace * 2, sky)",
]


def command_line():
    return {
        command: {
            name: commands.described(each) | {"accepts": commands.notable_values(each)}
            for name, each in parameters.items()
        }
        for command, parameters in commands.parameters().items()
    }


def runs(workspace):
    lines = (FOLDER / "recorded_runs.txt").read_text("utf-8").splitlines()
    return {line: workspace.outcome(line) for line in lines if line and not line.startswith("#")}


def ruleset_format(workspace):
    words = (ROOT / "docs/looks.md").read_text("utf-8").partition("| Key | In English |")[2]
    manual = (ROOT / "docs/format.md").read_text("utf-8")
    functions = manual.partition("### Functions")[2].partition("\n#")[0]
    used = {formula.partition("(")[0] for formula in FORMULAS}
    assert set(re.findall(r"`(\w+)\(", functions)) <= used, "FORMULAS lacks a function"
    assert words, "docs/looks.md has no table of words"
    return {
        "keys": rulesets.keys(workspace),
        "words": re.findall(r"^\| `(\w+)`", words.partition("\n\n")[0], re.MULTILINE),
        "icons": sorted(json.loads((ROOT / "templates/icons/weather-icons.json").read_bytes())),
        "formulas": rulesets.results(workspace, FORMULAS),
    }


def themes():
    settings = re.findall(
        r"(--[\w-]+): *#", (ROOT / "templates/print/style.css").read_text("utf-8")
    )
    return {
        "colours": settings,
        "templates": sorted(file.name for file in (ROOT / "templates/print").glob("*.html")),
    }


def answers(workspace, lines):
    certain = (line for line in lines if "--json" in line and "--seed" not in line)
    return {line: json.loads(workspace.run(line).stdout) for line in certain}


def macro_states(built):
    """What is saved after a turn with every last option, and then after the flowers move."""
    macros = vtt.macros(built)
    looks = [{"macro": key, "dismiss": True, "dialog": True} for key in macros]
    turns, flowers = [], []
    for key, report in zip(macros, vtt.play(macros, looks, {})[0], strict=True):
        menus = re.findall("<select.*?</select>", report["dialog"]["content"])
        options = [re.findall("<option[^>]*>([^<]*)", menu) for menu in menus]
        fields = dict(zip(report["shown"], options, strict=True))
        if list(fields) == ["Hex"]:
            flowers.append((key, fields["Hex"]))
        else:
            last = {label: html.unescape(names[-1]) for label, names in fields.items()}
            turns.append({"macro": key, "choose": last, "tick": dict.fromkeys(last, False)})

    def to_hex(number):
        return [
            {"macro": key, "choose": {"Hex": html.unescape(hexes[number - 1])}}
            | {"button": "Go to this hex"}
            for key, hexes in flowers
        ]

    states, flags = [], {}
    for played in filter(None, [to_hex(2) + turns, to_hex(3)]):
        _, flags = vtt.play(macros, played, flags)
        states.append({"flags": flags, "recalled": vtt.recalled(macros, flags)})
        assert states[-1]["recalled"] != vtt.recalled(macros, {})
    return states


def companion_log(browser, workspace, page):
    """A short journey across the Reach, with every kind of entry."""
    tab = browser.new_page()
    with companion.opened(tab, workspace.folder, page):
        tab.get_by_role("combobox", name="Place").select_option(label="Brill")
        companion.button(tab, "Go here").click()
        companion.button(tab, "Next March").click()
        tab.get_by_role("textbox").first.fill("A heron, <b>far</b> off.\nIt left.")
        companion.button(tab, "Rumours").click()
        tab.get_by_role("combobox", name="Place").select_option(label="The Abbey")
        companion.button(tab, "Go here").click()
        companion.button(tab, "Next March").click()
        return {
            "storage": tab.evaluate("({...localStorage})"),
            "text": companion.saved_log(tab),
            "choices while undoing": companion.undo_everything(tab),
        }


def companion_logs(workspace):
    program = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        pages = [f"{out}/reach/companion.html" for out in ("output", "players")]
        return {page: companion_log(browser, workspace, page) for page in pages}


def record(release, workspace):
    parts = {"commands": command_line(), "runs": runs(workspace)}
    built = sorted((workspace.folder / "vtt").iterdir())
    parts |= {
        "api": {
            "signatures": {name: api.described(name) for name in CALLABLES},
            "objects": api.observed(workspace.folder),
        },
        "answers": answers(workspace, parts["runs"]),
        "rulesets": ruleset_format(workspace),
        "themes": themes(),
        "links": {each.name: vtt.links(each) for each in built if each.is_dir()},
        "macros": {each.name: macro_states(each) for each in built if each.is_dir()},
        "companion": companion_logs(workspace),
    }
    for name, part in parts.items():
        text = json.dumps(part, indent=1, ensure_ascii=False)
        (release / f"{name}.json").write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    (version,) = sys.argv[1:]
    release = FOLDER / f"release-{version}"
    if any(release.glob("*.json")):
        sys.exit(f"{release.name} is recorded already, and a record is never changed.")
    if not (release / "inputs").exists():
        shutil.copytree(RELEASES[-1] / "inputs", release / "inputs")
    with tempfile.TemporaryDirectory() as scratch:
        record(release, Workspace(release, Path(scratch)))
