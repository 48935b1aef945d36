"""Rulings, as the footnotes that values cite."""

from collections.abc import Iterable
from typing import NamedTuple


class Ruling(NamedTuple):
    number: int
    id: str
    mark: str
    text: str


Rulings = tuple[Ruling, ...]


def in_order(groups: Iterable[Rulings]) -> Rulings:
    """The rulings of all the groups, each once, in the order in which the ruleset lists them."""
    return tuple(sorted({ruling for group in groups for ruling in group}))
