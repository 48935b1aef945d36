"""Warning of numbers such as 1,500 and 0,5, which their comma makes into two values."""

import re
from fractions import Fraction
from itertools import pairwise

from ..base.problems import Place, Problems, listed, quoted
from ..base.scalar import Scalar
from ..formula.syntax import Call, Chain, Literal, walk
from ..model.ruleset import Ruleset
from ..values.kinds import read_number

_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3})+")
_DECIMAL = re.compile(r"(?<![0-9.])(?<![0-9],)([0-9]{1,9}),([0-9]{1,9})(?![0-9.]|,[0-9])")
_FEWEST_VALUES = {"min": 2, "max": 2, "floor": 1, "ceil": 1}
"""For the functions whose count of values may vary, the fewest that make sense."""


def _warn(typed: str, place: Place, problems: Problems) -> None:
    meant = typed.replace(",", "" if _THOUSANDS.fullmatch(typed) else ".")
    problems.warn(
        place,
        f"{quoted(typed)} is read as separate values, {listed(typed.split(','))}. For one number, "
        f"write {meant}. For several, put a space after each comma.",
    )


def _could_be_one_number(typed: str) -> bool:
    return bool(_THOUSANDS.fullmatch(typed) or _DECIMAL.fullmatch(typed.removesuffix("%")))


def check_call(call: Call, place: Place, problems: Problems) -> None:
    """Warns of `max(w, 0,5)`, but not of `max(0,5*w)` or `if(wet, 0,5)`, which need the comma."""
    fewest = _FEWEST_VALUES.get(call.function)
    if not (fewest and call.split_numbers):
        return
    # Of two constants in a min or a max, one can never be the answer.
    constants = sum(isinstance(argument, Literal) for argument in call.arguments)
    odd = call.has_spaced_comma or (fewest == 2 and constants > 1)
    for typed in filter(_could_be_one_number, call.split_numbers):
        if len(call.arguments) - typed.count(",") >= fewest and (odd or _THOUSANDS.match(typed)):
            _warn(typed, place, problems)


def check_list(typed: str, place: Place, problems: Problems) -> None:
    """Warns of a list of numbers in which a comma stands out.

    It does in `250, 1,500` by its spacing, and in `250,1,500` as the 1 is out of order. Nothing
    stands out in `100,250,500`.
    """
    items = [item.strip() for item in typed.split(",")]
    if not re.search(r"[0-9],[0-9]", typed) or any(read_number(item) is None for item in items):
        return
    if ", " in typed:
        suspects = [run.strip("-+") for run in re.split(r",\s+", typed)]
    else:
        suspects = [
            f"{item},{after}"
            for (before, item), (_, after) in pairwise(pairwise(items))
            if before.isdecimal() and len(before) > len(item) and len(after) == 3
        ]
    for number in filter(_could_be_one_number, suspects):
        _warn(number, place, problems)


def check_match_cells(cells: list[Scalar], key: str, ruleset: Ruleset, problems: Problems) -> None:
    """Warns of decimal commas in the cells that are compared with the number of this key."""
    suspects = [(cell, found) for cell in cells for found in _DECIMAL.finditer(cell.text)]
    if not suspects:
        return
    subject = _NumericSubject(ruleset, key)
    for cell, found in suspects:
        if subject.suggests_decimal(found[1], found[2], in_range=found[0] != cell.text):
            _warn(found[0], cell.place, problems)


class _NumericSubject:
    """What is known about the numbers that a column of match cells is compared with."""

    def __init__(self, ruleset: Ruleset, key: str) -> None:
        self._values: set[Fraction] = set()
        self._is_input = key in ruleset.inputs
        for read in ruleset.analysis.reads.get(key, ()):
            options = ruleset.inputs[read].options
            self._values |= {value for value, _ in options if isinstance(value, Fraction)}
        parts = walk(ruleset.rules[key].formula) if key in ruleset.rules else ()
        self._has_fractions = any(value.denominator > 1 for value in self._values) or any(
            operator == "/"
            for part in parts
            if isinstance(part, Chain)
            for operator, _ in part.rest
        )

    def suggests_decimal(self, whole: str, rest: str, in_range: bool) -> bool:
        """`0-1,5` suggests 1.5 for an input that goes by halves, and not for a die."""
        if not (self._has_fractions and self._is_input):
            return self._has_fractions and (in_range or whole == "0")
        both_occur = {Fraction(whole), Fraction(rest)} <= self._values
        return Fraction(f"{whole}.{rest}") in self._values or not both_occur
