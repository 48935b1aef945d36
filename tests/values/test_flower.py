import pytest

from trekwright.values.flower import HEXES, STEPS, destination


@pytest.mark.parametrize(
    ("start", "ends"),
    [(10, [15, 13, 8, 5, 7, 12]), (19, [1, 14, 18, 15, 17, 16]), (18, [3, 9, 16, 13, 15, 19])],
)
def test_moves_clockwise_from_north(start, ends):
    assert [destination(start, move) for move in STEPS] == ends


@pytest.mark.parametrize(("move", "back"), [("N", "S"), ("NE", "SW"), ("SE", "NW")])
def test_the_opposite_move_undoes_a_move(move, back):
    assert [destination(destination(number, move), back) for number in HEXES] == list(HEXES)
