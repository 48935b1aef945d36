import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from trekwright.base.assets import RULESETS
from trekwright.loading.schema import json_schema

ROOT = Path(__file__).parents[2]
GOOD = [*sorted(RULESETS.glob("*/ruleset.yaml")), *sorted(ROOT.glob("tests/data/*.yaml"))]


def complaints(text):
    validator = jsonschema.Draft7Validator(json_schema())
    # Through JSON, as an editor's keys are always text.
    data = json.loads(json.dumps(yaml.safe_load(text)))
    return [error.json_path for error in validator.iter_errors(data)]


def test_the_committed_schema_is_fresh():
    committed = json.loads((ROOT / "docs/ruleset.schema.json").read_text("utf-8"))
    fresh = committed == json_schema()
    assert fresh, "Run: uv run python -m trekwright.loading.schema > docs/ruleset.schema.json"


def test_it_is_a_schema_that_describes_its_keys():
    schema = json_schema()
    jsonschema.Draft7Validator.check_schema(schema)
    rule, short = schema["properties"]["rules"]["additionalProperties"]["anyOf"]
    assert rule["properties"]["is"]["description"] == short["description"] == "The formula."


@pytest.mark.parametrize("file", GOOD, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_real_rulesets_are_valid(file):
    assert complaints(file.read_text("utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        "rules: {hours: 8, tired: yes, half: {is: 0.5, pips: 'No'}}",
        "title: 1984\nsubtitle:\ntables:\nexamples:",
        "inputs: {days: [1, 2], wet: {values: [yes, no], default: no}, far: 0..3}",
        "notes: {a: Text, b: {text: More, print: no}}\nsheet: a\nscreen: [a, [b], {show: a}]",
    ],
)
def test_short_forms_and_values_that_are_not_text_to_an_editor(text, problems):
    assert problems(text) == []
    assert complaints(f"format: 1\n{text}") == []


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("tabels: {}", "$"),
        ("title: [a, b]", "$.title"),
        ("rules: [a]", "$.rules"),
        ("rules: {a: {is: 1, rund: 1}}", "$.rules.a"),
        ("rules: {a: {is: 1, pips: maybe}}", "$.rules.a"),
        ("grids: {a: text}", "$.grids.a"),
        ("sheet: [[a]]", "$.sheet[0]"),
        ("examples: [{expcet: {}}]", "$.examples"),
    ],
)
def test_what_check_refuses_is_marked(text, path, problems):
    assert problems(text)
    assert complaints(f"format: 1\n{text}") == [path]


def test_the_format_is_needed():
    assert (complaints("title: A"), complaints("format: 2")) == (["$"], ["$.format"])
