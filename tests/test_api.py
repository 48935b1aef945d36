import sys
from fractions import Fraction

import pytest

import trekwright
from trekwright import Answer, TrekwrightError


def test_the_public_names():
    assert trekwright.__all__ == ["Answer", "Problem", "Ruleset", "TrekwrightError", "load"]


def test_a_lookup_gives_exact_and_shown_values_with_their_rulings(moor):
    ruleset = trekwright.load(str(moor))
    assert (ruleset.name, ruleset.title) == ("moor", "Moor Crossing")
    answers = ruleset.lookup({"party": "Laden", "terrain": "fen", "weather@": 3})
    ruling = "A storm slows only the terrain that it names."
    assert answers["crossing"] == Answer(Fraction(16, 3), "5:20", (ruling,))
    assert answers["hex_km"] == Answer(Fraction(8), "8", ())


@pytest.mark.parametrize(
    ("value", "exact"),
    [
        (0.1, Fraction(1, 10)),
        (Fraction(1, 3), Fraction(1, 3)),
        (None, None),
        (True, True),
        ("a", "a"),
    ],
)
def test_python_values_go_in_and_come_out(write, value, exact):
    ruleset = trekwright.load(write("rules: {given: na, back: given}"))
    found = ruleset.lookup({"given": value})["back"].exact
    assert (found, type(found)) == (exact, type(exact))


def test_an_error_holds_every_problem(write):
    path = write("rules:\n  a: b\n  c: 1 +")
    with pytest.raises(TrekwrightError) as caught:
        trekwright.load(path)
    assert [(p.file, p.line) for p in caught.value.problems] == [(str(path), 3), (str(path), 4)]


def test_a_build_returns_its_files(moor, tmp_path):
    files = trekwright.load(moor).build(tmp_path / "out", formats=["csv"])
    assert files == [
        tmp_path / "out/moor" / name for name in ("data/travel.csv", "tables/weather.csv")
    ]
    assert "Laden,Heath,Storm,4.5,7:05" in files[0].read_text("utf-8").splitlines()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"engine": "pluto"}, "'pluto' is not an engine"),
        ({"formats": ["cvs"]}, "Did you mean 'csv'"),
        ({"paper": "a9"}, "'a9' is not letter"),
    ],
)
def test_wrong_options_write_nothing(moor, tmp_path, options, message):
    with pytest.raises(TrekwrightError, match=message):
        trekwright.load(moor).build(tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()


def test_warnings_of_loading_and_of_the_latest_build(write, tmp_path):
    path = write("""
        language: English please
        tables: {wind: "| d2 | Wind |\\n| 1-2 | Calm |\\n| 3+ | Gale |"}
    """)
    ruleset = trekwright.load(path)
    assert [(each.file, each.line) for each in ruleset.warnings] == [(str(path), 2)]
    ruleset.build(tmp_path / "out", formats=["roll20"])
    assert [each.line for each in ruleset.warnings] == [2, 3]
    ruleset.build(tmp_path / "out", formats=["foundry"])
    assert [each.line for each in ruleset.warnings] == [2]


def test_the_recursion_limit_is_left_as_it_was(write, tmp_path):
    chain = "".join(f"  r{at}: r{at + 1} + 1\n" for at in range(600))
    path, before = write(f"rules:\n{chain}  r600: 0"), sys.getrecursionlimit()
    sys.setrecursionlimit(900)
    try:
        ruleset = trekwright.load(path)
        assert ruleset.lookup()["r0"].shown == "600"
        ruleset.build(tmp_path / "out", formats=["csv"])
        with pytest.raises(TrekwrightError):
            ruleset.lookup({"nothing": 1})
        assert sys.getrecursionlimit() == 900
    finally:
        sys.setrecursionlimit(before)
