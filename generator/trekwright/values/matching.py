"""Match cells: which rows of a column fit a value. A set of rows is an integer, a bit for each."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction

from ..base.markup import name_key, plain
from ..base.problems import Mistake, quoted
from .choices import Choices
from .kinds import NA, Empty, Row, Text, Value, Word, read_given, read_value
from .ranges import Range, read_range

_THOUSANDS = re.compile(r"(?<![0-9])[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])")


def split_commas(cell: str) -> list[str]:
    """The items of a list with commas. A backslash keeps a comma inside its item."""
    return [item.strip() for item in re.findall(r"(?:\\.?|[^\\,])+", cell) if item.strip()]


def members(rows: int) -> Iterator[int]:
    while rows:
        lowest = rows & -rows
        yield lowest.bit_length() - 1
        rows ^= lowest


class Matcher:
    """A column of match cells for `subject`, whose values are `choices` or numbers, if known."""

    def __init__(self, subject: str, choices: Choices | None, numeric: bool = False) -> None:
        self.subject = subject
        self.choices = choices
        self.numeric = numeric
        self.last_resorts = 0
        self._always = 0
        self._by_name: dict[str | Word, int] = defaultdict(int)
        self._ranges: list[tuple[Range, int]] = []
        self._ends: list[Fraction] = []
        self._by_stretch: list[int] = []

    def add(self, row: int, cell: str) -> None:
        key = name_key(cell)
        self._by_stretch = []
        if key in ("any", "otherwise"):
            if self.choices and self.choices.knows(Text(key)):
                raise Mistake(
                    f"{quoted(cell)} could mean everything, or what has that name in "
                    f"{self.choices.name}. Rename that one."
                )
            self._always |= 1 << row
            self.last_resorts |= (key == "otherwise") << row
        elif isinstance(read_value(cell), Empty) or not split_commas(cell):
            raise Mistake(
                f"the cell for {self.subject} is empty. Repeat the value from above, "
                "or write `any` or `otherwise`."
            )
        elif self.choices and self.choices.knows(Text(cell)):
            self._add_option(row, cell)
        else:
            if thousands := _THOUSANDS.search(cell):
                raise Mistake(
                    f"{quoted(thousands[0])} could be one number or several. Write "
                    f"{thousands[0].replace(',', '')} for one, or put a space after each comma."
                )
            if not (self.choices or self.numeric):
                self._by_name[key] |= 1 << row
            for option in split_commas(cell):
                self._add_option(row, option)

    def _add_option(self, row: int, option: str) -> None:
        reading = read_given(plain(option))
        if isinstance(reading, Word) and (reading is NA or not self.numeric):
            self._by_name[reading] |= 1 << row
        if self.choices and self.choices.knows(Text(option)):
            self._by_name[name_key(option)] |= 1 << row
            for named in self.choices.named(Text(option)):
                self._by_name[named.key] |= 1 << row
        elif reading is NA:
            self._by_name[name_key(option)] |= 1 << row
        elif (numbers := read_range(plain(option))) and (
            not self.choices or (self.choices.has_numbers and numbers.low != numbers.high)
        ):
            self._ranges.append((numbers, row))
        elif self.choices:
            raise self.choices.unknown(Text(option))
        elif self.numeric:
            raise Mistake(
                f"{self.subject} is a number, and {quoted(option)} is not a number or a range. "
                "Ranges look like 3-4, 11+, <5 or 2 or less."
            )
        else:
            self._by_name[name_key(option)] |= 1 << row

    def fitting(self, value: Value) -> int:
        rows = self._always
        if isinstance(value, Row):
            for key in value.names | value.tags:
                rows |= self._by_name.get(key, 0)
            if isinstance(value.reading, Text):
                return rows
            value = value.reading
        if isinstance(value, Fraction):
            return rows | self._stretches()[self._stretch_of(value)]
        return rows | self._by_name.get(
            value if isinstance(value, Word) else name_key(value.text), 0
        )

    def outcomes(self) -> set[int]:
        """Every set of rows that some value fits, a value yet to be added included."""
        if self.choices:
            values: list[Value] = [*self.choices.family.rows, NA]
            return {self._always, *map(self.fitting, values)}
        found = {0, *self._stretches(), *self._by_name.values()}
        if not self.numeric:
            # A row of an unknown list may have any mix of these names and tags.
            found |= {1 << row for rows in self._by_name.values() for row in members(rows)}
        return {self._always | rows for rows in found}

    def mentions(self, value: Value) -> bool:
        """Whether a cell fits this value by name or by range, and not as `any` does."""
        return self.fitting(value) != self._always

    def ends(self) -> list[Fraction]:
        """The numbers at which the rows that fit can change."""
        self._stretches()
        return self._ends

    def _stretch_of(self, number: Fraction) -> int:
        """The ends cut the number line into stretches: even between ends, odd on one."""
        at = bisect_left(self._ends, number)
        return 2 * at + (at < len(self._ends) and self._ends[at] == number)

    def _stretches(self) -> list[int]:
        if self._by_stretch:
            return self._by_stretch
        ends = {end for span, _ in self._ranges for end in (span.low, span.high)}
        self._ends = sorted(end for end in ends if end is not None)
        changes: list[list[tuple[int, int]]] = [[] for _ in range(2 * len(self._ends) + 1)]
        for span, row in self._ranges:
            start = 0 if span.low is None else self._stretch_of(span.low) + (not span.low_included)
            changes[start].append((row, 1))
            if span.high is not None:
                changes[self._stretch_of(span.high) + span.high_included].append((row, -1))
        open_ranges: Counter[int] = Counter()
        rows = 0
        for stretch in changes:
            for row, change in stretch:
                open_ranges[row] += change
                rows = rows | 1 << row if open_ranges[row] else rows & ~(1 << row)
            self._by_stretch.append(rows)
        return self._by_stretch


class MatchColumns:
    """Several columns of match cells, read together."""

    def __init__(self, matchers: list[Matcher], rows: int) -> None:
        self.matchers = matchers
        self._everything = (1 << rows) - 1
        counts = Counter(row for matcher in matchers for row in members(matcher.last_resorts))
        self._tiers = [0] * (len(matchers) + 1)
        for row in range(rows):
            self._tiers[counts[row]] |= 1 << row

    def best(self, values: list[Value]) -> int:
        """Of the rows that fit, those with the fewest `otherwise` cells."""
        rows = self._everything
        for matcher, value in zip(self.matchers, values, strict=True):
            rows &= matcher.fitting(value)
        return self._preferred(rows)

    def tier(self, row: int) -> int:
        """How many `otherwise` cells a row has."""
        return next(at for at, rows in enumerate(self._tiers) if rows >> row & 1)

    def _preferred(self, rows: int) -> int:
        return next((rows & tier for tier in self._tiers if rows & tier), 0)

    def never_first(self, most_steps: int) -> dict[int, list[int]]:
        """The rows that never come first, each with the rows that win over it."""
        cases = {self._everything}
        for matcher in self.matchers:
            outcomes = matcher.outcomes()
            if len(cases) * len(outcomes) > most_steps:
                return {}
            cases = {rows & fitting for rows in cases for fitting in outcomes} - {0}
        winners = {rows: next(members(self._preferred(rows))) for rows in cases}
        reached = set(winners.values())
        return {
            row: sorted({first for rows, first in winners.items() if rows >> row & 1})
            for row in members(self._everything)
            if row not in reached
        }
