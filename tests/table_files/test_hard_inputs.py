import html
import json
import re
from pathlib import Path

import pytest

INPUTS = Path(__file__).parents[1] / "data/inputs"
EXPECTED = {
    name: expected
    for file in ("expected.json", "expected-2.json")
    for name, expected in json.loads((INPUTS / file).read_text("utf-8")).items()
}


def reading(file):
    table = json.loads(file.read_text("utf-8"))
    return table["formula"], [[*row["range"], words(row)] for row in table["results"]]


def words(result):
    """What Foundry shows: the name and the description, with each roll as its label."""
    rich = re.sub(r"<[^>]*>", "", result["description"].replace("</p><p>", " "))
    shown = re.sub(r"\[\[/r [^][]*\]\]\{(.*?)\}", r"\1", rich).replace("\u2060", "")
    return f"{result['name']} {html.unescape(shown)}".strip()


@pytest.mark.parametrize("name", EXPECTED)
def test_each_gives_its_reading_in_foundry(name, run, tmp_path):
    result = run("build", INPUTS / name, "--format", "foundry", "--out", tmp_path)
    expected = EXPECTED[name]
    if tokens := expected.get("refuse") or expected.get("or_refuse"):
        assert result.exit_code == 1
        said = result.stderr.replace(str(INPUTS / name), "").lower()
        assert all(token in said for token in tokens)
        return
    assert result.exit_code == 0, result.stderr
    tables = [reading(file) for file in tmp_path.glob("*/foundry/*.json")]
    # Foundry has no open ends, so they are written far beyond the dice.
    for _, rows in tables:
        for row in rows:
            row[:2] = [None if abs(end) > 500 else end for end in row[:2]]
    wanted = [(table["formula"], table["rows"]) for table in expected["tables"]]
    assert sorted(tables, key=str) == sorted(wanted, key=str)
