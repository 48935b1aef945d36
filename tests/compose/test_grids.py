"""A grid of one value, whose every cell is a new case, is worked out without remembering."""

RULES = """
inputs: {{a: 1..2, b: 1..2}}
rulings: {{thirds: A third counts.}}
rules:
  c: {{is: {}, round: 0.5, ruling: thirds}}
grids:
  all: {{rows: a, columns: b, show: c}}
"""


def test_its_values_are_rounded_and_keep_their_ruling(write, run, tmp_path):
    formats = ("--format", "csv", "--format", "markdown")
    assert (
        run("build", write(RULES.format("a + b / 3")), *formats, "--out", tmp_path).exit_code == 0
    )
    lines = (tmp_path / "rules/data/all.csv").read_text().split()
    assert lines == ["a,b,c", "1,1,1.5", "1,2,1.5", "2,1,2.5", "2,2,2.5"]
    reference = (tmp_path / "rules/reference.md").read_text("utf-8")
    assert "## All\\*" in reference and "A third counts." in reference


def test_its_mistake_is_at_the_rule_and_names_the_case(problems):
    assert problems(RULES.format("b ^ (1 / a)")) == [
        "5: ^ takes whole powers only, and this one is 0.5. This happens with a = 2, b = 1."
    ]
