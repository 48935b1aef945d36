"""Ranges of numbers, as people write them."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ..base.problems import Mistake, quoted
from .kinds import read_number


class Totals(NamedTuple):
    """The whole numbers from `low` to `high`. None is an open end."""

    low: int | None
    high: int | None

    def __str__(self) -> str:
        low, high = str(self.low).replace("-", "−"), str(self.high).replace("-", "−")
        if self.low is None:
            return f"≤{high}"
        if self.high is None:
            return f"{low}+"
        if self.low == self.high:
            return low
        return f"{low} to {high}" if self.low < 0 else f"{low}–{high}"

    def holds(self, total: int) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)


@dataclass(frozen=True)
class Range:
    low: Fraction | None
    high: Fraction | None
    low_included: bool = True
    high_included: bool = True

    def totals(self) -> Totals:
        low = high = None
        if self.low is not None:
            low = math.ceil(self.low) if self.low_included else math.floor(self.low) + 1
        if self.high is not None:
            high = math.floor(self.high) if self.high_included else math.ceil(self.high) - 1
        return Totals(low, high)


_COMPARISON = re.compile(r"(<=|>=|[<>≤≥]) ?(.+)")
_UPWARDS = re.compile(r"(.+?) ?(?:\+|(?:or|and) (?:more|higher|above|greater|over|up))")
_DOWNWARDS = re.compile(r"(.+?) ?(?:or|and) (?:less|lower|below|fewer|under)")
_BETWEEN = re.compile(r"\.\.\.?|…| to |[-–—−‒‑]")


@lru_cache(maxsize=4096)
def read_range(written: str, *, of_dice: bool = False) -> Range | None:
    """The range that the text means, or None if it is not one."""
    text = " ".join(written.casefold().split())

    def number(end: str, upper: bool = False) -> Fraction | None:
        hundred = end.strip() == "00" and (of_dice or upper)
        return Fraction(100) if hundred else read_number(end)

    if (only := number(text)) is not None:
        return Range(only, only)
    if (parts := _COMPARISON.fullmatch(text)) and (end := number(parts[2])) is not None:
        included = parts[1] not in ("<", ">")
        if parts[1][0] in "<≤":
            return Range(None, end, high_included=included)
        return Range(end, None, low_included=included)
    if (parts := _UPWARDS.fullmatch(text)) and (end := number(parts[1])) is not None:
        return Range(end, None)
    if (parts := _DOWNWARDS.fullmatch(text)) and (end := number(parts[1])) is not None:
        return Range(None, end)
    # The first character may be the low end's sign, so the separator comes after it.
    if between := _BETWEEN.search(text, 1):
        low, high = number(text[: between.start()]), number(text[between.end() :], upper=True)
        if low is not None and high is not None:
            if low > high:
                raise Mistake(f"the range {quoted(written)} runs backwards. Put its low end first.")
            return Range(low, high)
    return None


def runs(numbers: Iterable[int]) -> list[Totals]:
    """Ascending numbers, gathered into unbroken runs."""
    found: list[Totals] = []
    for number in numbers:
        if found and found[-1].high == number - 1:
            found[-1] = Totals(found[-1].low, number)
        else:
            found.append(Totals(number, number))
    return found
