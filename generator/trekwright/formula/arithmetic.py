"""Exact arithmetic on pairs of whole numbers, which is several times as fast as on `Fraction`."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from ..base import limits
from ..base.problems import Mistake, OverLimit
from ..values.kinds import NA, TOO_BIG, TOO_MANY_DIGITS, TOO_SMALL, Value, within_limit
from ..values.showing import show
from .operators import as_number

Ratio = tuple[int, int]
"""A top and a bottom above zero, not always in lowest terms. None in its place is N.A."""

_fraction = lru_cache(maxsize=2**14)(Fraction)


def as_ratio(value: Value) -> Ratio | None:
    number = value if type(value) is Fraction else as_number(value)
    return None if number is None else number.as_integer_ratio()


def as_value(ratio: Ratio | None) -> Value:
    return NA if ratio is None else _fraction(*ratio)


def _checked(top: int, bottom: int) -> Ratio:
    if TOO_SMALL < top < TOO_BIG and bottom <= TOO_BIG:
        return top, bottom
    return within_limit(Fraction(top, bottom)).as_integer_ratio()


def _divide(a: Ratio, b: Ratio) -> Ratio | None:
    if b[0] < 0:
        return _checked(-a[0] * b[1], -a[1] * b[0])
    return _checked(a[0] * b[1], a[1] * b[0]) if b[0] else None


def _power(a: Ratio, b: Ratio) -> Ratio | None:
    base, exponent = Fraction(*a), Fraction(*b)
    if exponent.denominator != 1:
        raise Mistake(f"^ takes whole powers only, and this one is {show(exponent)}.")
    if not base and exponent < 0:
        return None
    bits = max(abs(base.numerator), base.denominator).bit_length() - 1
    # A digit takes under four bits, so this refuses only what is surely too long.
    if bits * abs(exponent) > 4 * limits.DIGITS:
        raise OverLimit(TOO_MANY_DIGITS)
    return within_limit(base**exponent.numerator).as_integer_ratio()


ARITHMETIC: dict[str, Callable[[Ratio, Ratio], Ratio | None]] = {
    "+": lambda a, b: _checked(a[0] * b[1] + b[0] * a[1], a[1] * b[1]),
    "-": lambda a, b: _checked(a[0] * b[1] - b[0] * a[1], a[1] * b[1]),
    "*": lambda a, b: _checked(a[0] * b[0], a[1] * b[1]),
    "/": _divide,
    "^": _power,
}


def calculated(operator: str, left: Value, right: Value) -> Value:
    a, b = as_ratio(left), as_ratio(right)
    return as_value(a and b and ARITHMETIC[operator](a, b))


def _floor(number: Ratio, step: Ratio = (1, 1)) -> Ratio | None:
    size, parts = abs(step[0]), step[1]
    return _checked(number[0] * parts // (number[1] * size) * size, parts) if size else None


def _ceil(number: Ratio, step: Ratio = (1, 1)) -> Ratio | None:
    below = _floor((-number[0], number[1]), step)
    return below and (-below[0], below[1])


TO_STEP: dict[str, Callable[..., Ratio | None]] = {"floor": _floor, "ceil": _ceil}
