from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trekwright.base.markup import literal, name_key, plain
from trekwright.values.choices import column_id
from trekwright.values.kinds import NA, NO, YES, Empty, Text, read_number, read_value
from trekwright.values.showing import round_to, show, show_chance

NUMBERS = {"3": "3", "-1": "-1", "−1": "-1", "+1": "1", "08": "8", "0.75": "3/4", ".5": "1/2"}
NUMBERS |= {"3/4": "3/4", "¾": "3/4", "1½": "3/2", "1 1/2": "3/2", "-1 1/2": "-3/2", "0.1": "1/10"}
NUMBERS |= {"×¾": "3/4", "x2": "2", "× 0.5": "1/2", "25%": "1/4", "25\u00a0%": "1/4"}
STEPS = st.fractions(Fraction(1, 60), 10, max_denominator=60)


@pytest.mark.parametrize(("written", "exact"), NUMBERS.items())
def test_numbers_are_exact(written, exact):
    assert read_value(written) == Fraction(exact)


@pytest.mark.parametrize("written", ["2:40", "1,000", "1e3", "1/0", "1d6", "3-4", "nan", "3 km"])
def test_anything_else_is_text(written):
    assert read_value(written) == Text(written)


def test_words_and_empty_cells():
    assert list(map(read_value, ["N.A.", "n/a", "Yes", "NO"])) == [NA, NA, YES, NO]
    assert list(map(read_value, ["", "-", "—"])) == [Empty(""), Empty("-"), Empty("—")]


@pytest.mark.parametrize(
    ("exact", "step", "unit", "shown"),
    [
        ("27/16", None, "km", "1.6875"),
        ("1/32", None, "", "1/32"),
        ("16/3", None, "", "5 1/3"),
        ("-16/3", None, "", "-5 1/3"),
        ("-5/2", "1", "", "-3"),
        ("-1/10", "1", "", "0"),
        ("27/4", "1/2", "", "7"),
        ("1/3", "0.00001", "", "0.33333"),
        ("128/27", "5/60", "h:mm", "4:45"),
        ("-1/2", None, "h:mm", "-0:30"),
        ("1.999", None, "h:mm", "2:00"),
        ("1/4", None, "%", "25%"),
        ("1/8", "1/100", "%", "13%"),
    ],
)
def test_showing(exact, step, unit, shown):
    assert show(Fraction(exact), step and Fraction(step), unit) == shown


@given(st.fractions(), st.sampled_from(["", "%"]))
def test_a_shown_number_reads_back_exactly(number, unit):
    assert read_number(show(number, unit=unit)) == number


@given(st.integers(-400, 400), STEPS)
def test_rounding_takes_the_nearest_step_and_halves_go_away_from_zero(quarters, step):
    number = quarters * step / 4
    steps = range(quarters // 4 - 1, quarters // 4 + 3)
    assert round_to(number, step) == step * min(
        steps, key=lambda n: (abs(n * step - number), -abs(n))
    )


def test_a_chance_is_never_rounded_to_nothing_or_a_certainty():
    chances = [Fraction(n, 1000) for n in (0, 1, 500, 999, 1000)]
    assert list(map(show_chance, chances)) == ["0%", "<1%", "50%", ">99%", "100%"]


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("Speed (km/h)", "speed"),
        ("Max. (on foot) pace", "max_pace"),
        ("Speed (km (at most) an hour)", "speed"),
        ("1) **Höhe**", "1_höhe"),
    ],
)
def test_column_ids(header, expected):
    assert column_id(header) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("**Deep** *snow*", "Deep snow"),
        ("1d6*5 or 2d6*10", "1d6*5 or 2d6*10"),
        ("<b>x</b> &amp;", "<b>x</b> &amp;"),
        (r"\*a\* C:\maps", r"*a* C:\maps"),
    ],
)
def test_inline_markdown(text, words):
    assert plain(text) == words


@given(st.text("a1d*_\\<", min_size=1))
def test_literal_text_stays_as_it_is(words):
    assert plain(literal(words)) == words


def test_names_match_whatever_their_case_spacing_or_accents_encoding():
    assert name_key("*Devil’s*  FORE\u0302T") == name_key("devil's forêt")
