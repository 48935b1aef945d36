"""Where a flower's marker goes, and with what chance."""

from collections import defaultdict
from fractions import Fraction

from ..model.flowers import Flower
from ..values import flower as geometry


def leads_to(flower: Flower, number: int, move: str) -> int:
    return flower.edges.get((number, move)) or geometry.destination(number, move)


def hex_chances(flower: Flower, number: int) -> dict[int, Fraction]:
    """The chance of each hex that one roll leads to from this one."""
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for entry, move in flower.moves:
        if chance := flower.dice.chance(*entry.ranges):
            chances[leads_to(flower, number, move)] += chance
    return chances
