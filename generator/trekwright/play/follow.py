"""How often each row comes up in one roll, when its links are followed."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from ..base.markup import plain
from ..base.problems import Problems, quoted, suggestion, wrong_arguments
from ..engine.evaluator import Evaluator
from ..engine.given import read_situation
from ..engine.link_walk import LinkWalk
from ..engine.turns import Turns
from ..model.links import link_named
from ..model.ruleset import Ruleset
from ..model.tables import RollTable
from ..model.typed import TypedValues
from ..values.kinds import Row


class TableCounts(NamedTuple):
    id: str
    title: str
    counts: dict[str, Fraction]
    """The average for each result, as it is typed. What cannot happen is left out."""


def followed_odds(
    ruleset: Ruleset, name: str, typed: TypedValues, problems: Problems
) -> list[TableCounts]:
    """For the table itself, and then for each that it reaches, in the ruleset's order."""
    if not (link := link_named(ruleset, name)):
        advice = suggestion(name, (table.id for table in ruleset.roll_tables.values()))
        raise wrong_arguments(f"--follow needs a roll table, and {quoted(name)} is none. {advice}")
    evaluator = Evaluator(ruleset)
    situation, given = read_situation(evaluator, typed)
    walk = LinkWalk(evaluator, situation, given)
    varying = ruleset.varying(walk.inputs_of(link), given)
    remembered = sorted(varying - walk.rolled)
    shares = Turns(evaluator, situation, varying if remembered else ()).long_run(
        lambda here: tuple((key, here.inputs[key]) for key in remembered)
    )
    counts: dict[str, dict[Row, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    for known, share in shares.items():
        for roll, rolls in walk.average_rolls([walk.visit(link, dict(known))]):
            chances = roll.table.entry_chances(roll.column, roll.modifier)
            for entry, chance in chances.items():
                counts[roll.table.key][entry.row] += share * rolls * chance
            is_even = len(set(chances.values())) == 1 and not roll.table.has_links
            is_rolled_once = roll.table.key == link.table and rolls <= 1
            if not (roll.table.repeats or is_even or is_rolled_once):
                problems.warn(
                    roll.table.place,
                    f"{roll.table.id} has `repeats: no`, and these figures are those of rolls "
                    "that are each made before any of its rows has come.",
                )
    in_order = dict.fromkeys([link.table, *ruleset.roll_tables])
    return [_by_name(ruleset.roll_tables[key], counts[key]) for key in in_order if key in counts]


def _by_name(table: RollTable, counts: dict[Row, Fraction]) -> TableCounts:
    named: dict[str, Fraction] = defaultdict(Fraction)
    for row in sorted(counts, key=lambda row: row.rank):
        named[plain(row.name)] += counts[row]
    return TableCounts(table.id, table.title, dict(named))
