from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trekwright.base.problems import Mistake
from trekwright.values.ranges import Range, read_range, runs
from trekwright.values.showing import show

ENDS = st.fractions(-20, 20, max_denominator=8)
TOTALS = {"7": (7, 7), "-2 to 0": (-2, 0), "-3--1": (-3, -1), "96-00": (96, 100), "00": (100, 100)}
TOTALS |= {"11+": (11, None), "12 or More": (12, None), ">5": (6, None), "≥25": (25, None)}
TOTALS |= {"2 or less": (None, 2), "<5": (None, 4), "<=5": (None, 5), "½-2½": (1, 2)}


@pytest.mark.parametrize(("written", "totals"), TOTALS.items())
def test_ranges_in_a_dice_column(written, totals):
    assert read_range(written, of_dice=True).totals() == totals


@pytest.mark.parametrize("written", ["", "Rain", "3-", "1-2-3", "1d6", "<", "2 to many"])
def test_not_ranges(written):
    assert read_range(written) is None


def test_a_range_must_ascend():
    with pytest.raises(Mistake, match="'4-3' runs backwards"):
        read_range("4-3")


@given(ENDS, ENDS, st.sampled_from(["-", "–", "..", " to ", " - "]))
def test_any_numbers_may_be_the_ends(a, b, between):
    low, high = sorted([a, b])
    assert read_range(f"{show(low)}{between}{show(high)}") == Range(low, high)


@given(ENDS, st.sampled_from(["<", "<=", ">", ">="]))
def test_open_ranges_hold_the_right_totals(end, sign):
    test = {
        "<": Fraction.__gt__,
        "<=": Fraction.__ge__,
        ">": Fraction.__lt__,
        ">=": Fraction.__le__,
    }
    totals = read_range(f"{sign}{show(end)}").totals()
    assert all(totals.holds(n) == test[sign](end, n) for n in range(-22, 23))


def test_runs():
    assert list(map(str, runs([-2, -1, 1, 3, 4]))) == ["−2 to −1", "1", "3–4"]
