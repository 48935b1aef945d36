"""The Python API: how its names are called, and the types of what they give."""

import inspect
from functools import reduce

import trekwright


def signature_of(name):
    return inspect.signature(reduce(getattr, name.split("."), trekwright))


def described(name):
    """For each parameter: its place, its name and its default, where a caller can use them."""
    facts = {}
    for place, each in enumerate(signature_of(name).parameters.values()):
        if each.name == "self":
            continue
        by_place, by_name = f"position {place}", f"keyword {each.name}"
        ways = {
            each.POSITIONAL_ONLY: [by_place],
            each.KEYWORD_ONLY: [by_name],
            each.POSITIONAL_OR_KEYWORD: [by_place, by_name],
        }.get(each.kind, [])
        for way in ways:
            facts[way] = {} if each.default is each.empty else {"default": repr(each.default)}
        if len(ways) == 2:
            facts[by_name]["position"] = place
    return facts


def observed(folder):
    """The members of real objects, each with its type and value."""
    rules = trekwright.load(folder / "caravan")
    answers = rules.lookup({"beast": "Horse", "ground": "Dunes", "sky@": 5, "stormed": True})
    files = rules.build(folder / "from-python", formats=["markdown"], paper="a4")
    try:
        trekwright.load(folder / "broken.yaml")
    except trekwright.TrekwrightError as raised:
        error = raised
    problem = error.problems[0]
    return {
        "names": sorted(name for name in trekwright.__all__ if hasattr(trekwright, name)),
        "Ruleset": {
            "is what load gives": isinstance(rules, trekwright.Ruleset),
            "name": rules.name,
            "title": rules.title,
            "lookup gives a dict": isinstance(answers, dict),
            "build gives a list": isinstance(files, list),
            "built": [file.relative_to(folder).as_posix() for file in files],
        },
        "Answer": {
            "is what lookup gives": isinstance(answers["speed"], trekwright.Answer),
            "not applicable": repr(rules.lookup({"ground": "Cliff"})["speed"].exact),
            **{
                rule: {key: repr(getattr(answer, key)) for key in ("exact", "shown", "rulings")}
                for rule, answer in answers.items()
            },
        },
        "TrekwrightError": {
            "is an Exception": isinstance(error, Exception),
            "problems": type(error.problems).__name__,
        },
        "Problem": {
            "is what an error holds": isinstance(problem, trekwright.Problem),
            "file": problem.file.endswith("broken.yaml"),
            "line": problem.line,
            "message": type(problem.message).__name__,
            "prints as file:line: message": str(problem)
            == f"{problem.file}:{problem.line}: {problem.message}",
        },
    }
