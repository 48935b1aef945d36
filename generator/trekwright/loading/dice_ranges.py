"""A roll table's first column, whose ranges must cover each total of the dice once."""

import math

from ..base.markup import plain
from ..base.problems import Mistake, Place, Problems, listed, quoted
from ..table_files.pipe_table import RawTable
from ..values.dice import Dice
from ..values.matching import split_commas
from ..values.ranges import Totals, read_range, runs


def read_dice_column(raw: RawTable, dice: Dice, problems: Problems) -> list[tuple[Totals, ...]]:
    """Each row's totals, checked to cover everything that the dice can give exactly once."""
    before = problems.count
    ranges: list[tuple[Totals, ...]] = [()] * len(raw.rows)
    for at, row in enumerate(raw.rows):
        with problems.at(row.place):
            ranges[at] = tuple(map(_totals, split_commas(plain(row.cells[0])) or [""]))
    lines = [
        (totals, row.place) for row, own in zip(raw.rows, ranges, strict=True) for totals in own
    ]
    lines.sort(key=lambda line: _ends(line[0]))
    all_read = problems.count == before
    _report_overlaps(lines, problems)
    if all_read:
        with problems.at(raw.header.place):
            _report_gaps(lines, dice, problems)
    return ranges


def _totals(written: str) -> Totals:
    found = read_range(written, of_dice=True)
    if not found:
        raise Mistake(
            f"{quoted(written)} is not a number or a range, and the dice column needs one. "
            "Ranges look like 7, 3-4, 11+ or 2 or less."
        )
    low, high = _ends(totals := found.totals())
    if low > high:
        raise Mistake(f"no roll can give {quoted(written)}. For two totals, write 3-4 or 3, 4.")
    return totals


def _ends(totals: Totals) -> tuple[float, float]:
    low, high = totals
    return (-math.inf if low is None else low, math.inf if high is None else high)


def _spelled(ranges: list[Totals]) -> str:
    """Short runs number by number, so that each missing one can be seen."""
    words: list[object] = []
    for low, high in ranges:
        if low is not None and high is not None and high - low < 6:
            words += range(low, high + 1)
        else:
            words.append(Totals(low, high))
    return listed(words, most=40)


def _report_overlaps(lines: list[tuple[Totals, Place]], problems: Problems) -> None:
    reaching, reaching_place = lines[0] if lines else (Totals(0, 0), Place(""))
    for totals, place in lines[1:]:
        (low, high), (_, reach) = _ends(totals), _ends(reaching)
        if low <= reach:
            doubled = Totals(totals.low, totals.high if high < reach else reaching.high)
            first, second = sorted([place, reaching_place])
            problems.add(
                second,
                f"this row and the row on line {first.line} both cover {_spelled([doubled])}. "
                "Give each total to one row only.",
            )
        if high > reach:
            reaching, reaching_place = totals, place


def _report_gaps(lines: list[tuple[Totals, Place]], dice: Dice, problems: Problems) -> None:
    def report(stop: int, place: Place) -> None:
        if missing := dice.totals[covered:stop]:
            problems.add(
                place,
                f"no row covers {_spelled(runs(missing))}, which {dice.label} can roll. "
                "Add a row, or widen a range.",
            )

    covered = 0
    for totals, place in lines:
        positions = dice.positions(totals)
        report(positions.start, place)
        covered = max(covered, positions.stop)
    report(len(dice.totals), lines[-1][1])
