"""Steps for operations on numbers, which the scripts do themselves when there are many cases."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from ...base import limits
from ...formula.arithmetic import TO_STEP, as_ratio, as_value, calculated
from ...formula.functions import FUNCTIONS
from ...formula.operators import COMPARISONS, as_number
from ...values.kinds import NA, NO, YES, Row, Text, Value, read_value, truth
from .steps import (
    FAILURE,
    Operation,
    Step,
    are_few,
    banded,
    choose,
    has_number,
    make_step,
    table,
    with_symbols,
)


def chain(operators: Sequence[str], operands: Sequence[Step]) -> Step:
    """Such as `a + b - c`."""

    def calculate(total: Value, *rest: Value) -> Value:
        for operator, value in zip(operators, rest, strict=True):
            total = calculated(operator, total, value)
        return total

    if are_few(operands):
        return table(calculate, *operands)
    pairs = zip(operators, operands[1:], strict=True)
    by_zero = any(sign == "^" or (sign == "/" and _may_be_zero(each)) for sign, each in pairs)
    fields: dict[str, object] = {"operators": "".join(operators)}
    return _calculation("chain", operands, by_zero, "^" in operators, fields)


def function(name: str, operands: Sequence[Step]) -> Step:
    """`abs`, `round`, `mround`, `floor` or `ceil`."""

    def calculate(*values: Value) -> Value:
        if apply := FUNCTIONS[name].apply:
            return apply(list(values))
        ratios = [as_ratio(value) for value in values]
        return NA if None in ratios else as_value(TO_STEP[name](*ratios))

    if are_few(operands):
        return table(calculate, *operands)
    return _calculation(name, operands, by_zero=any(map(_may_be_zero, operands[1:])))


def dice(name: str, operands: Sequence[Step]) -> Step:
    """`dice` or `successes`. Where a number could be anything, those up to 100 are tabulated."""
    apply = FUNCTIONS[name].apply
    assert apply
    known = [
        whole_between(each, 0, limits.DICE, beyond_fails=True) if each.any_number else each
        for each in operands
    ]
    return table(lambda *values: apply(list(values)), *known)


def whole_between(operand: Step, low: int, high: int, beyond_fails: bool = False) -> Step:
    """A whole number as one of a few that can be tabulated. Those past an end become one."""
    band = banded(whole(operand), map(Fraction, range(low, high + 1)))

    def kept(value: Value) -> Value | None:
        is_unknown = isinstance(value, Fraction) and (
            value.denominator > 1 or (beyond_fails and value > high)
        )
        return None if is_unknown else value

    return table(kept, band)


def whole(operand: Step) -> Step:
    """The same number, which fails unless it is whole."""
    return (
        operand if are_few([operand], most=3) else _calculation("whole", [operand], may_fail=True)
    )


def _calculation(
    kind: str,
    operands: Sequence[Step],
    by_zero: bool = False,
    may_fail: bool = False,
    fields: dict[str, object] | None = None,
) -> Step:
    numbers = [with_symbols(_as_number, each) for each in operands]
    if any(each.always_fails for each in numbers):
        return FAILURE
    values = [NA] * (by_zero or any(NA in each.symbols for each in numbers))
    return make_step(kind, numbers, values, fields, any_number=True, may_fail=may_fail)


def _as_number(value: Value) -> Value:
    number = as_number(value)
    return NA if number is None else number


def _may_be_zero(step: Step) -> bool:
    return step.any_number or any(_reading(value) == 0 for value in step.values)


def _reading(value: Value) -> Value:
    """The number that a row is named after. Anything else stays as it is."""
    is_number = isinstance(value, Row) and isinstance(value.reading, Fraction)
    return value.reading if isinstance(value, Row) and is_number else value


def _compared_as(value: Value) -> Value:
    """Quoted text equals a number too, if it is written like one."""
    reading = read_value(value.text) if isinstance(value, Text) else None
    return reading if isinstance(reading, Fraction) else _reading(value)


def comparison(operator: str, left: Step, right: Step) -> Step:
    def compare(a: Value, b: Value) -> Value:
        return truth(COMPARISONS[operator](a, b))

    def of_numbers(operands: Sequence[Step]) -> Step:
        may_fail = not is_equality and _has_other_symbols(operands)
        return make_step(operator, operands, (YES, NO), may_fail=may_fail)

    is_equality = operator in ("=", "<>")
    if not are_few([left, right], most=1024) and (rows := _rows_of_one_list([left, right])):
        return of_numbers(_ranks([left, right], rows))
    return _numbers_or_symbols(
        compare, of_numbers, _compared_as if is_equality else _reading, left, right
    )


def extreme(name: str, operands: Sequence[Step]) -> Step:
    """`min`, `max` or `clamp`, of numbers or of rows."""
    apply = FUNCTIONS[name].apply
    assert apply

    def of_numbers(numbers: Sequence[Step]) -> Step:
        may_fail = name == "clamp" or _has_other_symbols(numbers)
        values = [NA] * any(NA in each.symbols for each in numbers)
        return make_step(name, numbers, values, any_number=True, may_fail=may_fail)

    if not are_few(operands) and (rows := _rows_of_one_list(operands)):
        rank = banded(of_numbers(_ranks(operands, rows)), rows)
        return table(lambda at: NA if at is NA else rows.get(at), rank)
    return _numbers_or_symbols(lambda *values: apply(list(values)), of_numbers, _reading, *operands)


def _numbers_or_symbols(
    operation: Operation,
    of_numbers: Callable[[Sequence[Step]], Step],
    as_number: Operation,
    *operands: Step,
) -> Step:
    """If one operand is a number, all are taken as numbers. Other cases are tabulated."""
    if any(each.always_fails for each in operands):
        return FAILURE
    if are_few(operands):
        return table(operation, *operands)
    if not _has_other_symbols(operands):
        return of_numbers(operands)
    return choose(
        has_number(*operands),
        lambda: of_numbers([with_symbols(as_number, each) for each in operands]),
        lambda: table(operation, *operands, among=[each.symbols for each in operands]),
    )


def _has_other_symbols(operands: Iterable[Step]) -> bool:
    return any(symbol is not NA for each in operands for symbol in each.symbols)


def _rows_of_one_list(operands: Sequence[Step]) -> dict[Fraction, Row]:
    """The operands' values by rank, if that alone tells them apart. Otherwise nothing."""
    values = {value: None for each in operands for value in each.values if value is not NA}
    rows = [value for value in values if isinstance(value, Row)]
    by_rank = {Fraction(row.rank): row for row in rows}
    are_distinct = len(values) == len(by_rank) == len({row.key for row in rows})
    is_one_list = len({row.family for row in rows}) == 1
    return (
        by_rank if are_distinct and is_one_list and not any(e.any_number for e in operands) else {}
    )


def _ranks(operands: Sequence[Step], rows: dict[Fraction, Row]) -> list[Step]:
    ranks: dict[Value, Value] = {row: rank for rank, row in rows.items()}
    return [table(lambda row: ranks.get(row, NA), each) for each in operands]
