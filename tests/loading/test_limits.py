import pytest

from trekwright.base import limits


def table(rows):
    return "tables:\n  t: |\n    | Name |\n" + "".join(f"    | r{n} |\n" for n in range(rows))


LIMITS = {
    "10,000 values": (10_000, lambda n: f"inputs: {{a: 1..{n}}}"),
    "10,000 rows": (10_000, table),
    "1,000 digits": (1_000, lambda n: f"rules: {{a: {'9' * n}}}"),
    "limit of 1,000 digits": (999, lambda n: f"rules: {{a: 10^{n}}}"),
    "100 levels": (100, lambda n: f"rules: {{a: {'abs(' * n}1{')' * n}}}"),
    "the limit is 100": (100, lambda n: f"tables:\n  t: |\n    | {n}d6 | R |\n    | 1+ | a |"),
}


@pytest.mark.parametrize("name", LIMITS)
def test_at_a_limit_and_just_past_it(problems, name):
    most, ruleset = LIMITS[name]
    assert problems(ruleset(most)) == []
    (problem,) = problems(ruleset(most + 1))
    assert name in problem


def test_grid_cells_are_counted_over_the_whole_build(write, run, problems):
    text = "inputs: {a: 1..500, b: 1..500}\ngrids:\n  g: {rows: a, columns: b, show: a}\n"
    assert run("list", write(text)).exit_code == 0
    (problem,) = problems(text + "  h: {show: a}")
    assert problem.startswith("5: this brings the build past the limit of 250,000 grid cells")


def test_file_size(run, tmp_path):
    with (path := tmp_path / "big.yaml").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert "passes the limit of 20 MB" in run("check", path).stderr


def test_steps_in_a_lookup(problems, monkeypatch):
    def doubling(rules):
        later = (f"  r{n + 1}: r{n}(x = 2 * x) + r{n}(x = 2 * x + 1)\n" for n in range(rules))
        return "inputs: {x: [1]}\nrules:\n  r0: x\n" + "".join(later)

    monkeypatch.setattr(limits, "STEPS", 5_000)
    assert problems(doubling(5)) == []
    (problem,) = problems(doubling(60))
    assert "a million steps" in problem


def test_long_is_not_deep(shown):
    chain = "".join(f"  r{n}: r{n + 1} + 1\n" for n in range(1500))
    assert shown(f"rules:\n{chain}  r1500: {'+'.join('1' * 1500)}")["r0"] == "3000"


@pytest.mark.parametrize("typed", ["lpace 987", "place 987x"])
def test_the_nearest_name_is_found_in_a_long_list(problems, typed):
    names = ", ".join(f"place {n}" for n in range(1000))
    (problem,) = problems(f"inputs: {{a: {{values: [{names}], default: {typed}}}}}")
    assert problem.endswith("Did you mean 'place 987'?")


def test_terms_in_a_formula(problems, monkeypatch):
    (problem,) = problems(f"rules:\n  a: {'+'.join('1' * 1_000_000)}")
    assert problem.startswith("3: the formula passes the limit of 200,000 terms")
    monkeypatch.setattr(limits, "FORMULA_TERMS", 5)
    assert problems("rules:\n  a: (1 + 2) * max(3, 4)") == []
    assert "5 terms" in problems("rules:\n  a: (1 + 2) * max(3, 4, 5)")[0]


def test_values_of_all_inputs(problems, monkeypatch):
    (problem,) = problems("inputs:\n" + "".join(f"  a{n}: 1..10000\n" for n in range(3000)))
    assert problem.startswith("203: this brings the inputs past the limit of 2,000,000 values")
    monkeypatch.setattr(limits, "ALL_INPUT_VALUES", 20)
    inputs = "inputs:\n  a: 1..10\n  b: d6\n  c: [X, Y, Z]\n  shared: a\n"
    assert problems(inputs) == []
    assert problems(inputs + "  d: [X]")[0].startswith("7: this brings the inputs past")
