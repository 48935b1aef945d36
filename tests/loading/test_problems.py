"""Each case marks the lines that must be reported with ← and a part of the message.

Nothing else may be reported, so a follow-on error fails the case.
"""

import re
from pathlib import Path

import pytest

CASES = re.findall(
    r"^## (.+)\n((?:(?!## ).*\n)*)",
    (Path(__file__).parent / "problems.txt").read_text("utf-8"),
    re.MULTILINE,
)


@pytest.mark.parametrize("text", [pytest.param(text, id=name) for name, text in CASES])
def test_each_problem_is_reported_once_on_its_line(problems, text):
    lines = [re.split(" +← ", line) for line in text.split("\n")]
    expected = [(number, part) for number, line in enumerate(lines, 2) for part in line[1:]]
    found = problems("\n".join(line[0] for line in lines))
    assert len(found) == len(expected) > 0, "\n".join(found)
    for problem, (number, part) in zip(found, expected, strict=True):
        assert problem.startswith(f"{number}: ") and part in problem, "\n".join(found)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "1: the key `format` is missing"),
        (b"format: 2", "1: this trekwright reads format 1, not '2'"),
        (b"- a", "1: this is not a ruleset"),
        (b"format: 1\ntitle: For\xeat", "2: this file is not UTF-8"),
        (b"format: 1\ntitle: a\x07", "2: there is an invisible control character"),
        (b"format: 1\nrules: {a: 1, b", "2: this is not valid YAML. A { or [ is not closed"),
        (b"format: 1\n---\ntitle: a", "3: a --- line starts a second ruleset"),
    ],
)
def test_files_that_are_not_rulesets(run, tmp_path, content, message):
    (path := tmp_path / "a.yaml").write_bytes(content)
    assert run("check", path).stderr.startswith(f"{path}:{message}")
