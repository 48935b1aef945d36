"""Dice: reading them, and counting their outcomes in whole numbers."""

import random
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from math import comb

from ..base import limits
from ..base.problems import Mistake, OverLimit, quoted
from .ranges import Totals


@dataclass(frozen=True)
class Pool:
    """Dice of one size, of which the highest or lowest `keep` are added up, times `factor`."""

    count: int
    sides: int
    keep: int
    highest: bool = True
    factor: int = 1

    def formula(self) -> str:
        keep = f"k{'h' if self.highest else 'l'}{self.keep}" if self.keep < self.count else ""
        times = f"*{abs(self.factor)}" if abs(self.factor) != 1 else ""
        return f"{'-' if self.factor < 0 else '+'}{self.count}d{self.sides}{keep}{times}"

    def roll(self, source: random.Random) -> int:
        # Only `random()` gives the same numbers for a seed in every version of Python.
        faces = sorted(int(source.random() * self.sides) + 1 for _ in range(self.count))
        return self.factor * sum(faces[-self.keep :] if self.highest else faces[: self.keep])

    def add_to(self, ways: dict[int, int]) -> dict[int, int]:
        if self.keep < self.count:
            return _combined(ways, {n * self.factor: w for n, w in self._kept_ways().items()})
        if self.factor != 1:
            unscaled = Pool(self.count, self.sides, self.count).add_to({0: 1})
            return _combined(ways, {n * self.factor: w for n, w in unscaled.items()})
        low = min(ways)
        _afford((max(ways) - low + self.count * self.sides) * self.count)
        counts = [ways.get(total, 0) for total in range(low, max(ways) + 1)]
        for _ in range(self.count):
            # One more die is a sliding sum over the last `sides` totals.
            sums = [*[0] * self.sides, *accumulate([*counts, *[0] * (self.sides - 1)])]
            counts = [sums[at + self.sides] - sums[at] for at in range(len(sums) - self.sides)]
        return {low + self.count + at: count for at, count in enumerate(counts) if count}

    def _kept_ways(self) -> dict[int, int]:
        """Deal the dice out face by face, best first, until all that are kept have a face."""
        _afford(self.sides**2 * self.keep**3 // 12 + self.sides * self.keep * self.count)
        finished: Counter[int] = Counter()
        dealing = [Counter({0: 1}), *(Counter[int]() for _ in range(1, self.keep))]
        for worse in reversed(range(self.sides)):
            face = worse + 1 if self.highest else self.sides - worse
            for dealt in reversed(range(self.keep)):
                left, wanted = self.count - dealt, self.keep - dealt
                enough = sum(comb(left, n) * worse ** (left - n) for n in range(wanted, left + 1))
                for total, ways in dealing[dealt].items():
                    finished[total + wanted * face] += ways * enough
                    for n in range(1, wanted):
                        dealing[dealt + n][total + n * face] += ways * comb(left, n)
        return finished


@dataclass(frozen=True)
class Successes:
    """How many dice of one size reach the target."""

    count: int
    sides: int
    target: int

    def formula(self) -> str:
        return f"+{self.count}d{self.sides}cs>={self.target}"

    def roll(self, source: random.Random) -> int:
        return sum(int(source.random() * self.sides) + 1 >= self.target for _ in range(self.count))

    def add_to(self, ways: dict[int, int]) -> dict[int, int]:
        misses = min(self.sides, max(0, self.target - 1))
        own = {
            n: comb(self.count, n) * (self.sides - misses) ** n * misses ** (self.count - n)
            for n in range(self.count + 1)
        }
        return _combined(ways, {n: count for n, count in own.items() if count})


@dataclass(frozen=True)
class FateDice:
    """Dice that each give -1, 0 or 1."""

    count: int

    def formula(self) -> str:
        return f"+{self.count}df"

    def roll(self, source: random.Random) -> int:
        return sum(int(source.random() * 3) - 1 for _ in range(self.count))

    def add_to(self, ways: dict[int, int]) -> dict[int, int]:
        with_d3 = Pool(self.count, 3, self.count).add_to(ways)
        return {total - 2 * self.count: count for total, count in with_d3.items()}


def _combined(left: dict[int, int], right: dict[int, int]) -> dict[int, int]:
    _afford(len(left) * len(right))
    ways: Counter[int] = Counter()
    for a, a_ways in left.items():
        for b, b_ways in right.items():
            ways[a + b] += a_ways * b_ways
    return ways


def _afford(steps: int) -> None:
    # A step of dice is far cheaper than a step of a formula.
    if steps > 10 * limits.STEPS:
        raise OverLimit(
            "working out the odds of these dice passes the limit of a million steps. "
            "Use fewer or smaller dice."
        )


@dataclass(frozen=True)
class Dice:
    label: str
    pools: tuple[Pool | Successes | FateDice, ...]
    modifier: int = 0

    @property
    def formula(self) -> str:
        """The dice as virtual tabletops write them: d66 is `1d6*10+1d6`."""
        pools = "".join(pool.formula() for pool in self.pools).removeprefix("+")
        return pools + (f"{self.modifier:+}" if self.modifier else "")

    def plus(self, number: int) -> "Dice":
        if not number:
            return self
        label = f"({self.label})" if re.search(r"[=≥] ?[0-9]+$", self.label) else self.label
        return replace(self, label=f"{label}{number:+}", modifier=self.modifier + number)

    def roll(self, source: random.Random) -> int:
        return self.modifier + sum(pool.roll(source) for pool in self.pools)

    @cached_property
    def ways(self) -> dict[int, int]:
        """Each total, ascending, with the number of outcomes that give it."""
        ways = {self.modifier: 1}
        for pool in self.pools:
            ways = pool.add_to(ways)
            if len(ways) > limits.STEPS:
                raise OverLimit(f"{quoted(self.label)} has more totals than the limit, a million.")
        return dict(sorted(ways.items()))

    @cached_property
    def totals(self) -> list[int]:
        return list(self.ways)

    @cached_property
    def _ways_below(self) -> list[int]:
        return [0, *accumulate(self.ways.values())]

    @property
    def outcomes(self) -> int:
        return self._ways_below[-1]

    def positions(self, totals: Totals) -> range:
        """Where in `self.totals` these totals lie."""
        start = 0 if totals.low is None else bisect_left(self.totals, totals.low)
        stop = len(self.totals) if totals.high is None else bisect_right(self.totals, totals.high)
        return range(start, max(start, stop))

    def weight(self, *ranges: Totals) -> int:
        below, ways = self._ways_below, 0
        for totals in ranges:
            at = self.positions(totals)
            ways += below[at.stop] - below[at.start]
        return ways

    def chance(self, *ranges: Totals) -> Fraction:
        return Fraction(self.weight(*ranges), self.outcomes)


_POOL = r"[0-9]*d(?:[0-9]+|%)(?:k[hl]?[0-9]*|d[hl][0-9]*)?"
_TERM = rf"(?:{_POOL}|[0-9]+)(?: ?[*×x] ?[0-9]+)?"
_SUM = rf"(?:[0-9]+ ?\+ ?)?{_POOL}(?: ?[*×x] ?[0-9]+)?(?: ?[-+−–] ?{_TERM})*"
DICE_IN_TEXT = re.compile(rf"(?<![\w.]){_SUM}(?![\w!%])", re.IGNORECASE)
_LOOKS_LIKE_DICE = re.compile(
    r"(?<![\w.])(?:[0-9]*d(?:[0-9]+|%)|[0-9]+df\b|df\b(?=\W*$))", re.IGNORECASE
)
_PARTS = re.compile(
    r"(?P<sign>[-+])?(?:(?P<count>[0-9]*)d(?P<sides>[0-9]+|%)"
    r"(?:(?P<choice>k[hl]?|d[hl])(?P<chosen>[0-9]*))?|(?P<number>[0-9]+))(?:[*×x](?P<times>[0-9]+))?"
)
_COUNTED = r"(?P<count>[0-9]*)d(?:f|(?P<sides>[0-9]+) ?(?:>=|≥) ?(?P<target>[0-9]+))(?![\w!%.])"
_COUNTED_DICE = re.compile(
    rf"(?<![\w.])(?P<open>\((?=[^()]*\) ?[-+−–] ?[0-9]))?{_COUNTED}(?(open)\))"
    r"(?P<added>(?: ?[-+−–] ?[0-9]+\b)*)",
    re.IGNORECASE,
)
"""`4dF+1`, `5d6>=6` and `(5d6>=6)+1`. A result's text never has them rolled."""
_DIGIT_DICE = re.compile(r"66|666|88")
_EXAMPLES = "Dice look like 2d6, d20, d%, d66, d8+d12, 2d6+1, 3d6kh2, 4dF or 5d6>=6."


@lru_cache(maxsize=256)
def read_dice(written: str) -> Dice:
    """The dice that the whole text means."""
    text = " ".join(written.split())
    counted = _COUNTED_DICE.fullmatch(text)
    if not (counted or DICE_IN_TEXT.fullmatch(text)):
        raise Mistake(f"we cannot roll {quoted(written)}. {_EXAMPLES}")
    if re.search(r"[0-9]{10}", text):
        raise OverLimit(
            f"{quoted(text)} is past the limits: {limits.DICE} dice, and a million totals."
        )
    pools: list[Pool | Successes | FateDice] = [_counted_pool(counted, text)] if counted else []
    terms, modifier = counted["added"] if counted else text, 0
    for term in _PARTS.finditer(re.sub("[−–]", "-", terms.lower().replace(" ", ""))):
        factor = int(term["times"] or 1) * (-1 if term["sign"] == "-" else 1)
        if term["number"]:
            modifier += int(term["number"]) * factor
        else:
            pools += _pools(term, factor, text)
    if (count := sum(pool.count for pool in pools)) > limits.DICE:
        raise OverLimit(f"{quoted(text)} is {count:,} dice, and the limit is {limits.DICE}.")
    return Dice(text, tuple(pools), modifier)


def _counted_pool(term: re.Match[str], text: str) -> Successes | FateDice:
    count = int(term["count"] or 1)
    if not count or (term["sides"] and not int(term["sides"])):
        raise Mistake(f"we cannot roll {quoted(text)}: it has no dice.")
    if not term["sides"]:
        return FateDice(count)
    if term["added"] and not term["open"]:
        raise Mistake(
            f"{quoted(text)} could change the target or the count. Write the target as one "
            "number, or put the dice in parentheses, as in (5d6>=6)+1."
        )
    return Successes(count, int(term["sides"]), int(term["target"]))


def written_dice(sides: int, count: int = 1) -> str:
    """How dice with so many sides are written. `d66` would be two dice, read as digits."""
    digits = "0" * (count == 1 and bool(_DIGIT_DICE.fullmatch(str(sides))))
    return f"{count if count > 1 or digits else ''}d{digits}{sides}"


def _pools(term: re.Match[str], factor: int, text: str) -> list[Pool]:
    count = int(term["count"] or 1)
    sides = 100 if term["sides"] in ("%", "00") else int(term["sides"])
    choice, chosen = term["choice"] or "", int(term["chosen"] or 1)
    keep = count if not choice else chosen if choice[0] == "k" else count - chosen
    if not (sides and factor and 0 < keep <= count):
        raise Mistake(f"we cannot roll {quoted(text)}: it leaves no dice to add up, or too many.")
    if sides > limits.STEPS:
        raise OverLimit(f"{quoted(text)} has more totals than the limit, a million.")
    if count == 1 and _DIGIT_DICE.fullmatch(digits := term["sides"]):
        places = reversed(range(len(digits)))
        return [Pool(1, int(digits[0]), 1, factor=factor * 10**place) for place in places]
    return [Pool(count, sides, keep, choice not in ("kl", "dh"), factor)]


@lru_cache(maxsize=256)
def find_dice(header: str) -> Dice | None:
    """The dice in a header such as `Roll (d6)`, or None if it has none."""
    text = " ".join(header.split())
    start = _LOOKS_LIKE_DICE.search(text)
    if not start:
        return None
    found = _COUNTED_DICE.search(text) or DICE_IN_TEXT.search(text)
    if found:
        before, after = text[: found.start()], text[found.end() :]
        # What touches the dice changes the roll, as in d6/2 or 2×d6. A modifier in words does not.
        changed = re.search(r"[0-9)] ?[-+*×x/] ?\(?$", before) or re.match(
            r"\)? ?[-+*×x/÷^<>=] ?[0-9(]|[!<>=]|\.[0-9]", after
        )
        if not changed and not _LOOKS_LIKE_DICE.search(f"{before} {after}"):
            return read_dice(found[0])
    raise Mistake(
        f"we cannot roll {quoted(header)}. {_EXAMPLES} "
        "If this is a plain list, give the table `roll: no`."
    )
