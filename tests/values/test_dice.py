from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d

from trekwright.base.problems import Mistake
from trekwright.values.dice import find_dice, read_dice
from trekwright.values.ranges import Totals

DICE = {
    "2d6": 2 @ d(6),
    "D20": d(20),
    "d%": d(100),
    "d66": d(6) * 10 + d(6),
    "d8+d12": d(8) + d(12),
    "2d6 + 1": 2 @ d(6) + 1,
    "d6−d4-2": d(6) - d(4) - 2,
    "3d6kh2": d(6).highest(3, 2),
    "4d6dl1": d(6).highest(4, 3),
    "2d20kl": d(20).lowest(2, 1),
    "6d6 × 10": (6 @ d(6)) * 10,
    "100d2": 100 @ d(2),
}


@pytest.mark.parametrize("written", DICE)
def test_outcomes_agree_with_icepool(written):
    dice = read_dice(written)
    assert dice.ways == read_dice(dice.formula).ways == dict(DICE[written].items())


@given(st.integers(1, 6), st.integers(1, 8), st.integers(1, 6), st.sampled_from("hl"))
def test_kept_dice_agree_with_icepool(count, sides, keep, end):
    keep = min(keep, count)
    expected = (d(sides).highest if end == "h" else d(sides).lowest)(count, keep) + d(4)
    assert read_dice(f"{count}d{sides}k{end}{keep}+d4").ways == dict(expected.items())


def test_a_chance_counts_only_what_can_be_rolled():
    assert read_dice("2d6").chance(Totals(None, 2), Totals(11, 40)) == Fraction(4, 36)


@pytest.mark.parametrize(
    ("header", "label"),
    [("Roll (d6)", "d6"), ("2d6 roll", "2d6"), ("d6 + CON", "d6"), ("Road", None), ("Grid4", None)],
)
def test_dice_among_words(header, label):
    dice = find_dice(header)
    assert (dice and dice.label) == label


@pytest.mark.parametrize(
    "header", ["d6!", "5d6>=6+1", "0dF", "d6/2", "2×d6", "d6 or d8", "d0", "2d6kh3", "3d6r1"]
)
def test_dice_that_cannot_be_rolled(header):
    with pytest.raises(Mistake, match=r"we cannot roll|could change"):
        find_dice(header)
