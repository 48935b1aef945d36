"""The kinds of step, each made with a note of the values that it can give."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import pairwise, product
from math import prod
from typing import Any

from ...base import limits
from ...base.problems import Mistake
from ...formula.operators import as_test
from ...values.kinds import NA, NO, YES, truth

_SMALL = 64
"""Arithmetic with this many cases or fewer is tabulated, which tells exactly what it can give."""

Operation = Callable[..., Any]
"""What the engine does to the operands' values. It raises a Mistake where it has no answer."""


@dataclass(frozen=True, eq=False)
class Step:
    kind: str
    operands: tuple["Step", ...] = ()
    fields: dict[str, object] = field(default_factory=dict)
    values: tuple[Any, ...] = ()
    """What it can give."""
    any_number: bool = False
    """It can also give numbers that are not listed."""
    may_fail: bool = False
    cites: bool = False

    @property
    def always_fails(self) -> bool:
        return not (self.values or self.any_number)

    @property
    def has_numbers(self) -> bool:
        return self.any_number or any(isinstance(value, Fraction) for value in self.values)

    @property
    def symbols(self) -> tuple[Any, ...]:
        """Its values that are not numbers."""
        return tuple(value for value in self.values if not isinstance(value, Fraction))


FAILURE = Step("fail", may_fail=True)
"""There is no answer, or it is a secret. Nothing that needs it is put in the program."""


class TooLarge(Exception):
    """The program would pass a limit. The message follows the name of a rule or an input."""


def constant(value: object) -> Step:
    return Step("value", fields={"value": value}, values=(value,))


def are_few(operands: Iterable[Step], most: int = _SMALL) -> bool:
    return prod(math.inf if each.any_number else len(each.values) for each in operands) <= most


def make_step(
    kind: str,
    operands: Sequence[Step],
    values: Iterable[object],
    fields: dict[str, object] | None = None,
    *,
    any_number: bool = False,
    may_fail: bool = False,
    cites: bool = False,
) -> Step:
    """A step that can give nothing becomes FAILURE, and one that is never in doubt a constant."""
    step = Step(
        kind,
        tuple(operands),
        fields or {},
        tuple(dict.fromkeys(values)),
        any_number,
        may_fail or any(each.may_fail for each in operands),
        cites or any(each.cites for each in operands),
    )
    if step.always_fails:
        return FAILURE
    is_certain = len(step.values) == 1 and not (step.any_number or step.may_fail or step.cites)
    return constant(step.values[0]) if is_certain else step


def table(
    operation: Operation,
    *operands: Step,
    among: Sequence[Sequence[object]] = (),
    rulings_of: Callable[[Any], frozenset[str]] | None = None,
) -> Step:
    """The operation's result for each combination of the operands' values, or of those `among`."""
    among = among or [each.values for each in operands]
    if (count := prod(map(len, among))) > limits.GRID_CELLS:
        raise TooLarge(
            f"has a part with {count:,} combinations of names, past the limit of "
            f"{limits.GRID_CELLS:,}"
        )
    cells = [_attempt(operation, case) for case in product(*among)]
    # An operand that is certain has done its work, and may be text that nobody should see.
    needed = [at for at, each in enumerate(operands) if each.kind != "value"]
    fields: dict[str, object] = {"among": [among[at] for at in needed], "cells": cells}
    if rulings_of and any(cited := [*map(rulings_of, cells)]):
        fields["rulings"] = cited
    return make_step(
        "table",
        [operands[at] for at in needed],
        (cell for cell in cells if cell is not None),
        fields,
        may_fail=any(cell is None for cell in cells),
        cites="rulings" in fields,
    )


def _attempt(operation: Operation, case: tuple[object, ...]) -> object:
    try:
        return operation(*case)
    except Mistake:
        return None


def with_symbols(
    operation: Operation, operand: Step, rulings_of: Callable[[Any], frozenset[str]] | None = None
) -> Step:
    """The operation on whatever is not a number. Numbers stay as they are."""
    symbols = operand.symbols
    changes = any(_attempt(operation, (each,)) is not each for each in symbols)
    if not (changes or (rulings_of and any(map(rulings_of, symbols)))):
        return operand
    changed = table(operation, operand, among=[symbols], rulings_of=rulings_of)
    if not operand.has_numbers:
        return changed
    numbers = [value for value in operand.values if isinstance(value, Fraction)]
    only_numbers = replace(
        operand, kind="last", operands=(operand,), fields={}, values=tuple(numbers)
    )
    return choose(has_number(operand), lambda: only_numbers, lambda: changed)


def has_number(*operands: Step) -> Step:
    if any(each.always_fails for each in operands):
        return FAILURE
    values = [YES] * any(each.has_numbers for each in operands)
    return make_step("hasNumber", operands, values + [NO] * all(e.symbols for e in operands))


def choose(test: Step, then: Callable[[], Step], otherwise: Callable[[], Step]) -> Step:
    """A branch that the test never takes is not even made."""
    if test.kind == "value":
        return then() if test.values[0] is YES else otherwise()
    taken = [
        make() if word in test.values else None for word, make in ((YES, then), (NO, otherwise))
    ]
    return one_of("if", [test, *(branch or constant(NA) for branch in taken)], filter(None, taken))


def if_none(first: Step, fallback: Callable[[], Step]) -> Step:
    if NA not in first.values:
        return first
    others = replace(first, values=tuple(value for value in first.values if value is not NA))
    second = fallback()
    return one_of("ifna", [first, second], [others, second])


def after(earlier: Sequence[Step], last: Callable[[], Step]) -> Step:
    """The last step's value, once the others have been worked out for their rulings."""
    if any(each.always_fails for each in earlier):
        return FAILURE
    needed, step = [each for each in earlier if each.cites or each.may_fail], last()
    return one_of("last", [*needed, step], [step]) if needed else step


def citing(step: Step, rulings: frozenset[str]) -> Step:
    if not rulings:
        return step
    fields: dict[str, object] = {"rulings": rulings}
    return make_step("cite", [step], step.values, fields, any_number=step.any_number, cites=True)


def one_of(kind: str, operands: Sequence[Step], sources: Iterable[Step]) -> Step:
    """A step whose value is always that of one of `sources`."""
    given = list(sources)
    values = (value for each in given for value in each.values)
    return make_step(kind, operands, values, any_number=any(each.any_number for each in given))


def banded(operand: Step, ends: Iterable[Fraction]) -> Step:
    """For an operation that treats alike all numbers between two neighbouring `ends`.

    Each number is replaced by a sample of its band, so that the operation can be tabulated. With
    the ends 3 and 5, the samples are 2, 3, 4, 5 and 6, and 4½ becomes 4.
    """
    if not operand.has_numbers:
        return operand
    points = sorted(set(ends)) or [Fraction(0)]
    if are_few([operand], most=2 * len(points) + 1 + len(operand.symbols)):
        return operand
    samples = [Fraction(math.ceil(points[0]) - 1)]
    for low, high in pairwise([*points, None]):
        assert low is not None
        whole = Fraction(math.floor(low) + 1)
        samples += [low, whole if high is None or whole < high else (low + high) / 2]
    return make_step("band", [operand], [*samples, *operand.symbols], {"samples": samples})


def as_yes_or_no(step: Step) -> Step:
    if not step.any_number and set(step.values) <= {YES, NO}:
        return step
    return table(lambda value: truth(as_test(value)), banded(step, ()))
