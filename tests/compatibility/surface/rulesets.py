"""The keys that a ruleset may have, read from the schema that `new` writes."""

import json


def keys(workspace):
    """Paths such as `tables.*.rows`, and `format=1` for a key with fixed choices."""
    assert workspace.run("new for-its-schema").exit_code == 0
    schema = json.loads((workspace.folder / "for-its-schema/ruleset.schema.json").read_bytes())
    return sorted({path.removeprefix(".") for path in _paths(schema, "")})


def _paths(schema, path):
    if not isinstance(schema, dict):
        return
    for choice in schema.get("enum", ()):
        yield f"{path}={choice}"
    for key, inner in schema.get("properties", {}).items():
        yield f"{path}.{key}"
        yield from _paths(inner, f"{path}.{key}")
    for inner in [
        schema.get("additionalProperties"),
        *schema.get("patternProperties", {}).values(),
    ]:
        yield from _paths(inner, f"{path}.*")
    yield from _paths(schema.get("items"), f"{path}[]")
    for word in ("anyOf", "oneOf", "allOf"):
        for inner in schema.get(word, ()):
            yield from _paths(inner, path)
    for word in ("then", "else"):
        yield from _paths(schema.get(word), path)


def results(workspace, formulas):
    """Each formula's exact value, in a ruleset with a roll table `sky` and an input `hours`."""
    rules = {f"formula_{number}": formula for number, formula in enumerate(formulas)}
    ruleset = {"format": 1, "extends": "colours.yaml", "rules": rules}
    (workspace.folder / "formulas.yaml").write_text(json.dumps(ruleset), "utf-8")
    result = workspace.run("lookup formulas.yaml --json")
    assert result.exit_code == 0, result.stderr
    answers = json.loads(result.stdout)
    return {formula: answers[rule]["exact"] for rule, formula in rules.items()}
