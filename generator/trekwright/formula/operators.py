"""What values count as, and how they compare."""

import operator
import re
from collections.abc import Callable
from fractions import Fraction

from ..base.markup import name_key, plain
from ..base.problems import Mistake, quoted
from ..values.kinds import NA, NO, YES, Empty, Row, Text, Value, Word, read_value
from ..values.showing import show


def described(value: Value) -> str:
    """A value for a message, with the cell that it came from."""
    if isinstance(value, Row):
        return f"the row {quoted(plain(value.name))} of {value.family.name}"
    if not isinstance(value, Text):
        return "none (N.A.)" if value is NA else show(value)
    what = "an empty cell" if isinstance(value, Empty) else f"the text {quoted(value.text)}"
    return f"{what} ({value.source})" if value.source else what


def as_number(value: Value) -> Fraction | None:
    """The number that a value counts as, or None for N.A."""
    if isinstance(value, Fraction):
        return value
    if value is NA:
        return None
    if isinstance(value, Row) and isinstance(value.reading, Fraction):
        return value.reading
    if isinstance(value, Row):
        advice = f"Name one of its columns, as in {value.family.name}.column."
    elif isinstance(value, Word):
        advice = "Turn it into a number with if(test, 1, 0)."
    else:
        advice = _as_a_number(value.text) or "Write just a number there, or N.A."
    raise Mistake(f"a number is needed, and this is {described(value)}. {advice}")


def _as_a_number(text: str) -> str:
    """Advice on how to write a text that was meant as a number, or nothing if it was not."""
    if odds := re.search(r"(?i)\b([0-9]+)[-–‑ ]*(?:in|out of|of)[-–‑ ]*([0-9]+)\b", text):
        wins, sides = odds.groups()
        return (
            f"To compare it with a d{sides}, write just {wins}, and put (in {sides}) in the "
            f"column's header. For the chance itself, write {wins}/{sides}."
        )
    if re.search(r"[0-9],[0-9]", text):
        return "Write numbers without commas: 1000, or 0.75."
    if figure := re.fullmatch(r"([0-9]+(?:\.[0-9]+)?) ?([^\W\d]+)\.?", text):
        return f"Write just {figure[1]}, and put ({figure[2]}) in the column's header."
    return ""


def as_test(value: Value) -> bool:
    reading = value.reading if isinstance(value, Row) else value
    if reading is not YES and reading is not NO:
        raise Mistake(
            f"a test must be yes or no, and this is {described(value)}. "
            "Compare it with something, as in x > 0 or x = na."
        )
    return reading is YES


def equal(left: Value, right: Value) -> bool:
    if isinstance(right, Row) and not isinstance(left, Row):
        left, right = right, left
    if isinstance(left, Row):
        if isinstance(right, Row):
            same_number = isinstance(left.reading, Fraction) and left.family is not right.family
            return bool(left.names & right.names) or (same_number and left.reading == right.reading)
        if isinstance(right, Text) and name_key(right.text) in left.names | left.tags:
            return True
        if isinstance(right, Text) and left.family.knows(right):
            return any(row.key == left.key for row in left.family.named(right))
        # A row named N/A is text, and not none.
        return right is not NA and _comparable(left.reading) == _comparable(right)
    return _comparable(left) == _comparable(right)


def _comparable(value: Value) -> object:
    """Quoted text equals the cell that is written the same way."""
    reading = read_value(value.text) if isinstance(value, Text) else value
    if isinstance(reading, Text):
        return "" if isinstance(reading, Empty) else name_key(reading.text)
    return reading


def ranked(values: list[Value]) -> list[tuple[Fraction | int, Value]] | None:
    """Each value with its place in their shared order, or None if one of them is N.A."""
    if any(value is NA for value in values):
        return None
    rows = [value for value in values if isinstance(value, Row)]
    if rows and not any(isinstance(value, Fraction) for value in values):
        family = rows[0].family
        numbered = all(isinstance(row.reading, Fraction) for row in rows)
        if not numbered or all(row.family is family for row in rows):
            found = [
                v if isinstance(v, Row) and v.family is family else family.row(v) for v in values
            ]
            return [(row.rank, row) for row in found]
    for value in values:
        if isinstance(value, Text | Word):
            raise Mistake(
                f"{described(value)} has no order. Only numbers and the rows of a list have one. "
                f"{_as_a_number(value.text)}".strip()
            )
    numbers = [as_number(value) for value in values]
    return [(number, number) for number in numbers if number is not None]


def _ordering(
    test: Callable[[Fraction | int, Fraction | int], bool],
) -> Callable[[Value, Value], bool]:
    def apply(left: Value, right: Value) -> bool:
        pair = ranked([left, right])
        return pair is not None and test(pair[0][0], pair[1][0])

    return apply


COMPARISONS: dict[str, Callable[[Value, Value], bool]] = {
    "=": equal,
    "<>": lambda left, right: not equal(left, right),
    "<": _ordering(operator.lt),
    "<=": _ordering(operator.le),
    ">": _ordering(operator.gt),
    ">=": _ordering(operator.ge),
}
