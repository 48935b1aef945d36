"""What was stored in format 1 opens whole. Its files and results are frozen: never edit them."""

import csv
import json
import re
import shlex
import unicodedata
from pathlib import Path

import pytest

from compatibility.surface.colours import colours_in
from compatibility.surface.records import like
from render.print.proofs import overprinted, printed, squeezed
from render.vtt.modules import installed

FROZEN = Path(__file__).parent / "format-1"
RESULTS = json.loads((FROZEN / "results.json").read_text("utf-8"))
MARCH = "caravan/data/march.csv"


def foundry_ids(module):
    ids = {each["_key"]: each["name"] for pack in module.packs.values() for each in pack}
    for table in module.documents("tables"):
        ids |= {f"{table['_id']}.{each['_id']}": each["range"] for each in table["results"]}
    for journal in module.documents("journal"):
        ids |= {f"{journal['_id']}.{each['_id']}": each["name"] for each in journal["pages"]}
    return ids | {"module": module.manifest["id"]}


def words(text):
    return set(re.findall(r"[^\W\d_]{3,}", text.casefold()))


@pytest.fixture(autouse=True)
def _in_the_frozen_folder(monkeypatch):
    monkeypatch.chdir(FROZEN)


@pytest.mark.parametrize("command", RESULTS["answers"])
def test_answers(run, command):
    frozen = RESULTS["answers"][command]
    assert like(json.loads(run(*shlex.split(command), "--json").stdout), frozen) == frozen


@pytest.mark.parametrize("command", RESULTS["files"])
def test_files(run, tmp_path, command):
    assert run(*shlex.split(command), "--out", tmp_path).exit_code == 0
    frozen = RESULTS["files"][command]
    assert {path: (tmp_path / path).read_text("utf-8").splitlines() for path in frozen} == frozen


@pytest.mark.parametrize("ruleset", RESULTS["foundry ids"])
def test_foundry_ids(tmp_path, ruleset):
    frozen = RESULTS["foundry ids"][ruleset]
    assert like(foundry_ids(installed(ruleset, tmp_path)), frozen) == frozen


def test_every_word_is_printed(run, tmp_path):
    result = run("build", "caravan", "--format", "markdown", "--out", tmp_path)
    assert (result.exit_code, result.stderr) == (0, "")
    reference = (tmp_path / "caravan/reference.md").read_text("utf-8")
    assert set(RESULTS["printed words"].split()) - words(reference) == set()


@pytest.fixture(scope="module")
def themed():
    """The sheet and the screen, in a theme that replaces every template."""
    kinds = ("sheet", "screen")
    return {kind: printed(FROZEN / "caravan", kind, theme=FROZEN / "theme") for kind in kinds}


def test_a_theme_prints_every_word_and_none_over_another(themed):
    text = " ".join(page.extract_text() for page in themed["sheet"].pages)
    assert set(RESULTS["printed words"].split()) - words(text) == set()
    for proof in themed.values():
        assert (proof.warnings, overprinted(proof)) == ([], [])


@pytest.mark.parametrize("kind", ["sheet", "screen"])
def test_a_theme_prints_the_figures_in_their_rows(themed, kind):
    march = {}
    for cell in csv.DictReader(RESULTS["files"]["build caravan --format csv"][MARCH]):
        row = march.setdefault((cell["beast"], cell["ground"]), [cell["ground"]])
        row += [cell["speed"], cell["crossing"], cell["risk"]]
    rows = [*map(" ".join, march.values()), "Shelter 0 1 0", "4–5", "¾ 1 19%", "is 10 km"]

    def as_typed(text):
        """On paper, 13/32 is set as a true fraction."""
        return unicodedata.normalize("NFKC", squeezed(text)).replace("\u2044", "/")

    text = as_typed("".join(themed[kind].texts))
    assert [row for row in rows if as_typed(row) not in text] == []


def test_a_theme_prints_in_its_colours(themed):
    heading, rolled, first_tint = "#1f4d2e", "#203050", "#f0f6ec"
    for proof in themed.values():
        assert {heading, rolled, first_tint} <= colours_in(proof.pdf)
