"""How often each roll is made, when a roll can lead to others and even back to itself."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from typing import TypeVar

from ..base import limits
from ..base.problems import OverLimit

Roll = TypeVar("Roll", bound=Hashable)


class Endless(Exception):
    """On average, `roll` leads back to itself once or more."""

    def __init__(self, roll: Hashable) -> None:
        self.roll = roll


def average_counts(
    starts: Iterable[Roll], leads_to: Callable[[Roll], Mapping[Roll, Fraction]]
) -> dict[Roll, Fraction]:
    """The exact average count of every roll that is reached, if each start is rolled once.

    `leads_to` gives the average count of the rolls that follow straight from one. Rolls are taken
    out of the graph one by one, the last reached first, so that only circles cost more than a step.
    """
    counts: dict[Roll, Fraction] = defaultdict(Fraction, dict.fromkeys(starts, Fraction(1)))
    onward = _explored(list(counts), leads_to)
    sources: dict[Roll, dict[Roll, None]] = {roll: {} for roll in onward}
    for roll, following in onward.items():
        for other in following:
            sources[other][roll] = None
    taken_out, steps = [], 0
    for roll, following in onward.items():
        leaving = 1 - following.pop(roll, Fraction(0))
        if leaving <= 0:
            raise Endless(roll)
        arriving = {each: onward[each].pop(roll) for each in sources[roll] if each != roll}
        if (steps := steps + len(arriving) * len(following)) > limits.LINK_CASES:
            raise OverLimit(
                f"the circles among these links pass the limit of {limits.LINK_CASES:,} steps."
            )
        for other, count in following.items():
            del sources[other][roll]
            counts[other] += counts[roll] * count / leaving
            for source, arrivals in arriving.items():
                added = arrivals * count / leaving
                onward[source][other] = onward[source].get(other, 0) + added
                sources[other][source] = None
        taken_out.append((roll, arriving, leaving))
    found: dict[Roll, Fraction] = {}
    for roll, arriving, leaving in reversed(taken_out):
        from_others = sum(found[source] * count for source, count in arriving.items())
        found[roll] = (counts[roll] + from_others) / leaving
    return found


def _explored(
    starts: list[Roll], leads_to: Callable[[Roll], Mapping[Roll, Fraction]]
) -> dict[Roll, dict[Roll, Fraction]]:
    """Each roll that is reached. It comes after those that it leads to, except in a circle."""
    begun: dict[Roll, dict[Roll, Fraction]] = {}
    finished: dict[Roll, dict[Roll, Fraction]] = {}
    waiting = [(roll, False) for roll in reversed(starts)]
    while waiting:
        roll, is_finished = waiting.pop()
        if is_finished:
            finished[roll] = begun[roll]
        elif roll not in begun:
            if len(begun) >= limits.LINK_CASES:
                raise OverLimit(
                    f"these links can be reached in more ways than the limit, "
                    f"{limits.LINK_CASES:,}. Give a value to what chooses their columns."
                )
            begun[roll] = dict(leads_to(roll))
            waiting += [(roll, True), *((other, False) for other in begun[roll])]
    return finished
