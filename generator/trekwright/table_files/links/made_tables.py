"""Tables that a link needs and the source does not write out."""

from ...base.markup import plain
from ...base.problems import Mistake, Place
from ...values.dice import read_dice
from ..meaning.dice_column import one_die
from ..meaning.inferred_table import InferredTable
from ..pipe_table import RawRow, RawTable

MOST_TIMES = 30


def evenly_rolled(name: str, title: str, header: RawRow, rows: list[RawRow]) -> InferredTable:
    """A roll table in which each of these rows is as likely as another."""
    numbered = [RawRow([str(n), *cells], place) for n, (cells, place) in enumerate(rows, 1)]
    top = RawRow([one_die(len(rows)), *header.cells], header.place)
    return InferredTable(name, title, RawTable(top, numbered))


def one_column(name: str, table: InferredTable, at: int) -> InferredTable:
    """A roll table with one of its columns of results."""
    header, *rows = (row.only([0, at]) for row in (table.raw.header, *table.raw.rows))
    return InferredTable(name, f"{table.title}: {plain(header.cells[1])}", RawTable(header, rows))


def possible_counts(times: str) -> list[int]:
    """How often `2` or `1d4` may roll a table. Nothing, if that is unreadable or too high."""
    try:
        counts = [int(times or 1)] if times.isdecimal() or not times else read_dice(times).totals
    except (Mistake, ValueError):
        return []
    return counts if counts[0] >= 1 and counts[-1] <= MOST_TIMES else []


def repeating(name: str, title: str, dice: str, link: str, place: Place) -> InferredTable:
    """A table that follows a link as often as its dice say."""
    rows = [RawRow([str(n), ", ".join([link] * n)], place) for n in possible_counts(dice)]
    return InferredTable(name, title, RawTable(RawRow([dice, "Result"], place), rows))
