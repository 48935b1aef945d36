"""What each weighing answers with."""

from typing import NamedTuple

LONG_LIST = 10
"""From this many rows on, a count that fits a die, or an order, is unlikely to be chance."""


class Verdict(NamedTuple):
    holds: bool
    doubtful: bool = False
