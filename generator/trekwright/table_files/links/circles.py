"""Which links must stay as words, so that every roll ends."""

from collections import defaultdict
from fractions import Fraction

from ...base.markup import plain
from ...base.problems import Problems, listed
from ...values.branching import Endless, average_counts
from ..clues.columns import read_weight
from ..clues.dice_cells import read_roll
from ..meaning.inferred_table import InferredTable
from .names import Target, column_target
from .resolving import ResolvedTable

_Leads = dict[Target, dict[Target, Fraction]]
"""How often, on average, one roll on a table or a column leads straight to each other."""

Cut = set[tuple[str, Target]]
"""Links, each as the id of the table that holds it, and where it leads."""


def cut_endless_circles(tables: list[ResolvedTable], problems: Problems) -> Cut:
    """The links that close a circle which does not end on average. They are warned of."""
    every = {roll: own for each in tables for roll, own in _leads(each).items()}
    leads = {roll: {to: n for to, n in own.items() if to in every} for roll, own in every.items()}
    cut: dict[str, set[Target]] = defaultdict(set)
    for roll, own in leads.items():
        if own.get(roll, 0) >= 1:
            del own[roll]
            cut[roll.table].add(roll)
    ending: set[Target] = set()
    for start in leads:
        while start not in ending:
            try:
                ending.update(average_counts([start], lambda at: {} if at in ending else leads[at]))
            except Endless as endless:
                back = endless.roll
                assert isinstance(back, Target)
                for roll in _reached(back, leads):
                    if leads[roll].pop(back, None):
                        cut[roll.table].add(back)
    for table in (each.table for each in tables if each.table.id in cut):
        names = listed(sorted(to.column or to.table for to in cut[table.id]))
        problems.warn(
            table.raw.header.place,
            f"the links from {table.id} to {names} are kept as words, since a roll would go "
            "round in a circle and never end.",
        )
    return {(table, to) for table, own in cut.items() for to in own}


def _reached(start: Target, leads: _Leads) -> set[Target]:
    found, waiting = {start}, [start]
    while waiting:
        new = leads[waiting.pop()].keys() - found
        found |= new
        waiting += new
    return found


def _leads(resolved: ResolvedTable) -> _Leads:
    """A link to a table across an input may take any column, so the worst one is counted."""
    table = resolved.table
    columns = [defaultdict[Target, Fraction](Fraction) for _ in table.across_values or [""]]
    for column, counts in enumerate(columns if any(resolved.targets()) else (), 1):
        for cells, chance in zip(resolved.cells, _chances(table, column), strict=True):
            rolled = [cells[0 if table.has_results_down else column]] if table.across else cells
            for _, target, times, _ in (piece for cell in rolled for piece in cell):
                if target and chance:
                    counts[target] += times * chance
    worst = {to: max(each.get(to, Fraction()) for each in columns) for own in columns for to in own}
    named = zip(table.across_values, columns, strict=False)
    return {Target(table.id): worst} | {column_target(table, name): own for name, own in named}


def _chances(table: InferredTable, column: int) -> list[Fraction]:
    """Each row's chance, for one column of a table that is across an input, or else column 1."""
    at = column if table.has_results_down else 0
    cells = [plain(row.cells[at]) for row in table.raw.rows]
    if dice := None if table.weights else table.dice:
        return [dice.chance(*read_roll(cell) or ()) for cell in cells]
    weights = [read_weight(cell) or Fraction() for cell in cells]
    total = sum(weights) or 1
    return [weight / total for weight in weights]
