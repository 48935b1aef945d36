"""The limits of the ruleset format. They may only rise."""

import sys

INPUT_VALUES = 10_000
TABLE_ROWS = 10_000
GRID_CELLS = 250_000
DIGITS = 1_000
NESTING = 100
STEPS = 1_000_000
DICE = 100
ROLL_CASES = 100_000
MEMORY_STATES = 120
TRIP_TURNS = 20_000
FILE_BYTES = 20 * 1024 * 1024
TEXT_LINES = 100_000
SHEET_CELLS = 5_000_000
WORKBOOK_TEXT_BYTES = 200 * 1024 * 1024


def allow_depth(levels: int) -> None:
    """Make room for recursion this deep. Calls from Python to Python use no C stack."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1_000 + 25 * levels))
