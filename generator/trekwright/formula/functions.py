"""The functions of the formula language."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from ..base.problems import Mistake
from ..values.dice import read_dice, written_dice
from ..values.kinds import NA, Row, Text, Value, within_limit
from ..values.showing import round_to, show
from .operators import as_number, described, ranked

_ONE = Fraction(1)


class Function(NamedTuple):
    usage: str
    fewest: int
    most: float
    apply: Callable[[list[Value]], Value] | None = None
    """None for those that the engine evaluates itself."""


def _numeric(calculate: Callable[..., Fraction | None]) -> Callable[[list[Value]], Value]:
    def apply(values: list[Value]) -> Value:
        numbers = [as_number(value) for value in values]
        result = None if any(number is None for number in numbers) else calculate(*numbers)
        return NA if result is None else within_limit(result)

    return apply


def _least(values: list[Value]) -> Value:
    order = ranked(values)
    return NA if order is None else min(order, key=lambda pair: pair[0])[1]


def _greatest(values: list[Value]) -> Value:
    order = ranked(values)
    return NA if order is None else max(order, key=lambda pair: pair[0])[1]


def _clamp(values: list[Value]) -> Value:
    order = ranked(values)
    if order is None:
        return NA
    value, low, high = order
    if low[0] > high[0]:
        raise Mistake(
            f"clamp(x, low, high) has its low, {show(low[1])}, above its high, {show(high[1])}. "
            "To let one of them win, use min and max."
        )
    return (low if value[0] < low[0] else high if value[0] > high[0] else value)[1]


def _step(values: list[Value]) -> Value:
    row, rows_on = values[0], as_number(values[1])
    if row is NA or rows_on is None:
        return NA
    if not isinstance(row, Row):
        raise Mistake(
            f"step(row, n) needs a row, and this is {described(row)}. "
            "A list turns a name into its row: list[name]."
        )
    if rows_on.denominator != 1:
        raise Mistake(f"step(row, n) moves by whole rows, and n is {show(rows_on)}.")
    rows = row.family.rows
    return rows[max(0, min(len(rows) - 1, row.rank + rows_on.numerator))]


def _dice(values: list[Value]) -> Value:
    """`dice(n, sides)` or `successes(n, sides, target)`, as the text that an input rolls."""
    numbers = [as_number(value) for value in values]
    whole = [number.numerator for number in numbers if number is not None]
    if len(whole) < len(numbers):
        return NA
    if whole != numbers:
        raise Mistake(f"dice take whole numbers, not {', '.join(map(show, values))}.")
    count, sides, *target = whole
    if count <= 0:
        return Fraction(0)
    if sides <= 0:
        raise Mistake(f"a die needs at least one side, and this has {sides}.")
    written = f"{count}d{sides}>={max(0, target[0])}" if target else written_dice(sides, count)
    return Text(read_dice(written).label)


OVER_ROLLS = ("chance", "average")
OVER_ROWS = {"lowest": "min", "highest": "max", "total": "+"}
"""The functions over all the rows of a list, each with what joins the rows' values."""
MAKE_DICE = ("dice", "successes")

_ADVICE = {
    "count counta countif countifs len": "To count, add up tests, as in "
    "if(a, 1, 0) + if(b, 1, 0), or give a list a column of 1s and write total(list.column).",
    "sum sumif": "Write a + b, or total(list.column) for all the rows of a list.",
    "avg mean": "Write (a + b) / 2, or average(x) for the average over rolls.",
    "mod": "For a remainder, write a - floor(a, b).",
    "int trunc rounddown": "To round down, write floor(x).",
    "roundup": "To round up, write ceil(x).",
    "pow power": "Write a ^ b.",
    "lookup vlookup xlookup index": "For a cell of a named row, write list['Name'].column.",
    "rand random randbetween roll": "A formula does not roll dice. Make them an input, as in "
    "`die: d6`, and use its id.",
}
FOREIGN_FUNCTIONS = {name: advice for names, advice in _ADVICE.items() for name in names.split()}
"""What to write for functions that people know from spreadsheets."""

FUNCTIONS = {
    "if": Function("if(test, a, b)", 3, 3),
    "ifna": Function("ifna(a, b)", 2, 2),
    "min": Function("min(a, b, ...)", 1, math.inf, _least),
    "max": Function("max(a, b, ...)", 1, math.inf, _greatest),
    "clamp": Function("clamp(x, low, high)", 3, 3, _clamp),
    "abs": Function("abs(x)", 1, 1, _numeric(abs)),
    "round": Function(
        "round(x), or mround(x, step) to round to a step",
        *(1, 1, _numeric(lambda x: round_to(x, _ONE))),
    ),
    "mround": Function(
        "mround(x, step)", 2, 2, _numeric(lambda x, step: round_to(x, step) if step else None)
    ),
    "floor": Function("floor(x) or floor(x, step)", 1, 2),
    "ceil": Function("ceil(x) or ceil(x, step)", 1, 2),
    "step": Function("step(row, n)", 2, 2, _step),
    "chance": Function("chance(test), or chance(test, roll, ...)", 1, math.inf),
    "average": Function("average(x), or average(x, roll, ...)", 1, math.inf),
    "rolled": Function("rolled(table, total)", 2, 2),
    "dice": Function("dice(n, sides)", 2, 2, _dice),
    "successes": Function("successes(n, sides, target)", 3, 3, _dice),
    "lowest": Function("lowest(list.column), or lowest(x, list)", 1, 2, _least),
    "highest": Function("highest(list.column), or highest(x, list)", 1, 2, _greatest),
    "total": Function(
        "total(list.column), or total(x, list)",
        1,
        2,
        _numeric(lambda *each: sum(each, Fraction(0))),
    ),
}
