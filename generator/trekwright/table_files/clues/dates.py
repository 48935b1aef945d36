"""Ranges that a spreadsheet turned into dates."""

import re
from collections.abc import Sequence

from ...base.problems import Mistake, Problems, listed, quoted
from ...values.ranges import Totals
from ..pipe_table import RawRow

_MONTHS = (
    "jan january janv ene gen",
    "feb february fév févr fev",
    "mar march mars mär märz mrz mrt",
    "apr april avr abr",
    "may mai mei mag",
    "jun june juni juin giu",
    "jul july juli juil lug",
    "aug august août ago",
    "sep sept september set",
    "oct october okt ott out",
    "nov november",
    "dec december dez déc dic",
)
_MONTH = {name: number for number, names in enumerate(_MONTHS, 1) for name in names.split()}
_NAMED = re.compile(
    r"(?:(\d\d?)[-./ ]{1,2})?([^\W\d_]{3,9})\.?(?:[-./ ](\d{1,4}))?(?:,? (\d{4}))?",
)
_NUMERIC = re.compile(r"(\d{1,4})[-./](\d\d?)[-./](\d{1,4})(?:[ T]0?0:00(?::00)?)?")


def date_readings(cell: str) -> list[Totals]:
    """Each range that a spreadsheet may have turned into this date.

    `4-Mar` was 3-4. `2014-10-01` was 1-10 or 10-14. A range ascends, so there are at most two.
    """
    text = cell.casefold()
    if (parts := _NAMED.fullmatch(text)) and (month := _MONTH.get(parts[2])):
        if not (number := parts[1] or parts[3]):
            return []
        other = int(number) % 100 or 100
        return [Totals(min(month, other), max(month, other))]
    if not (parts := _NUMERIC.fullmatch(text)):
        return []
    first, second, year = map(int, parts.groups())
    if len(parts[1]) == 4:
        first, year = year, first
    low, high = sorted([first, second])
    if not (1 <= low <= 12 and high <= 31):
        return []
    readings = [Totals(low, high)]
    # 10-14 can be read as the first of October 2014.
    if low == 1 and high <= 12 and (last := year % 100 or 100) > 12:
        readings.append(Totals(high, last))
    return readings


def ranges_from_dates(
    rows: Sequence[RawRow], rolls: Sequence[Sequence[Totals] | None], problems: Problems
) -> dict[int, Totals]:
    """The range of each row whose first cell is a date, by the row's index.

    Of two readings, the one that no other row covers is taken: beside a row for 1-9, `2014-10-01`
    is 10-14.
    """
    options = {
        at: readings
        for at, row in enumerate(rows)
        if not rolls[at] and (readings := date_readings(row.cells[0]))
    }
    known = [totals for roll in rolls for totals in roll or ()]
    known += [candidates[0] for candidates in options.values() if len(candidates) == 1]
    taken = {n for n in range(1, 101) if options and any(totals.holds(n) for totals in known)}
    chosen = {}
    for at, candidates in options.items():
        free = [each for each in candidates if not any(map(each.holds, taken))]
        # Of two that are free, only the one that starts at 1 leaves no gap below it.
        chosen[at] = best = (free or candidates)[0]
        if len(candidates) > 1 and not free:
            raise Mistake(
                f"the date {quoted(rows[at].cells[0])} was once {listed(candidates, 'or')}, and "
                "other rows cover both. Format the column as text, and type the range again.",
                rows[at].place,
            )
        taken.update(filter(best.holds, range(1, 101)))
    if doubtful := [at for at in chosen if len(options[at]) > 1]:
        changes = [f"{rows[at].cells[0]} as {chosen[at]}" for at in doubtful]
        message = f"a spreadsheet turned ranges into dates: read {listed(changes)}."
        problems.warn(rows[doubtful[0]].place, message)
    return chosen
