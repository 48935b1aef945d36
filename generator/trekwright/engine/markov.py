"""The long run of a chain of states, in exact fractions."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar

from ..base import limits
from ..base.problems import OverLimit

State = TypeVar("State", bound=Hashable)
Onward = TypeVar("Onward", bound=Iterable[Any])


def explore(starts: Iterable[State], step: Callable[[State], Onward]) -> dict[State, Onward]:
    """Each state that can be reached, with the states that follow it."""
    moves: dict[State, Onward] = {}
    waiting = list(starts)
    while waiting:
        if (state := waiting.pop()) not in moves:
            moves[state] = step(state)
            waiting += moves[state]
        check_state_count(len(moves))
    return moves


def check_state_count(count: int) -> None:
    if count > limits.MEMORY_STATES:
        raise OverLimit(
            "what these rolls remember can be in more states than the limit, "
            f"{limits.MEMORY_STATES}. Give a flower's list a value, cap a count with min(), "
            "or give a calendar `counts: days`."
        )


def long_run(
    start: State, step: Callable[[State], Mapping[State, Fraction]]
) -> dict[State, Fraction]:
    """The share of all turns spent in each state, from `start`, even if some are traps."""
    moves = explore([start], step)
    return _shares(start, tuple((state, tuple(each.items())) for state, each in moves.items()))


@lru_cache(maxsize=4)
def _shares(
    start: Any, chain: tuple[tuple[Any, tuple[tuple[Any, Fraction], ...]], ...]
) -> dict[Any, Fraction]:
    """The cells of a grid mostly share one chain, which is slow to solve."""
    moves = {state: dict(each) for state, each in chain}
    reach = {state: _reachable(state, moves) for state in moves}
    passing = [state for state in moves if any(state not in reach[to] for to in reach[state])]
    # Visits to the states that are left for good tell how likely each closed class is.
    visits = _solve(passing, moves, {start: Fraction(1)})
    arrivals = {start: Fraction(1)}
    for state, count in visits.items():
        for to, chance in moves[state].items():
            arrivals[to] = arrivals.get(to, Fraction(0)) + count * chance
    shares: dict[Any, Fraction] = {}
    for first in moves:
        if first not in visits and first not in shares:
            others = [state for state in moves if state in reach[first] and state != first]
            # Visits between two visits to `first` are in proportion to the shares.
            between = {first: Fraction(1), **_solve(others, moves, moves[first])}
            scale = sum(arrivals.get(state, 0) for state in between) / sum(
                between.values(), Fraction(0)
            )
            shares |= {state: count * scale for state, count in between.items()}
    return shares


def _reachable(start: State, moves: Mapping[State, Mapping[State, Fraction]]) -> set[State]:
    found, waiting = {start}, [start]
    while waiting:
        new = moves[waiting.pop()].keys() - found
        found |= new
        waiting += new
    return found


def _solve(
    states: list[State],
    moves: Mapping[State, Mapping[State, Fraction]],
    entering: Mapping[State, Fraction],
) -> dict[State, Fraction]:
    """How often each of `states` is visited before they are left, by Gauss-Jordan elimination."""
    rows = [
        [(to == source) - moves[source].get(to, Fraction(0)) for source in states]
        + [entering.get(to, Fraction(0))]
        for to in states
    ]
    # The matrix is diagonally dominant by columns, so no pivot is zero.
    for at, pivot in enumerate(rows):
        pivot[:] = [cell / pivot[at] for cell in pivot]
        for row in rows:
            if row is not pivot and (factor := row[at]):
                row[:] = [cell - factor * above for cell, above in zip(row, pivot, strict=True)]
    return {state: row[-1] for state, row in zip(states, rows, strict=True)}
