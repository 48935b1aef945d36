"""The geometry of the 19-hex flower."""

COLUMNS = ((4, 9, 14), (2, 7, 12, 17), (1, 5, 10, 15, 19), (3, 8, 13, 18), (6, 11, 16))
HEXES = range(1, 20)
CENTRE = 10
STAY = "stay"

STEPS = {"N": (0, 2), "NE": (1, 1), "SE": (1, -1), "S": (0, -2), "SW": (-1, -1), "NW": (-1, 1)}
"""Each move, clockwise from the top: columns to the right, and half hexes up."""

POSITIONS = {
    number: (across - 2, 2 * up - len(column) + 1)
    for across, column in enumerate(COLUMNS)
    for up, number in enumerate(column)
}
_AT = {position: number for number, position in POSITIONS.items()}


def neighbour(number: int, move: str, backwards: bool = False) -> int | None:
    (x, y), (right, up) = POSITIONS[number], STEPS[move]
    return _AT.get((x - right, y - up) if backwards else (x + right, y + up))


def destination(number: int, move: str) -> int:
    """Where a move leads. Leaving the flower wraps to the far end of the same line."""
    if move == STAY:
        return number
    if beside := neighbour(number, move):
        return beside
    while behind := neighbour(number, move, backwards=True):
        number = behind
    return number
