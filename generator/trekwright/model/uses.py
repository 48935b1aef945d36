"""What uses what in a ruleset, as far as can be told without working anything out."""

from collections.abc import Iterable, Iterator

from ..formula.syntax import Name, walk
from ..values.matching import Matcher
from .flowers import Flower
from .grids import Grid
from .named import Printable
from .pages import BlankMap, BlankTable, Note
from .ruleset import Ruleset
from .tables import MatchTable, RollTable, Table
from .variables import Rule


def rules_printed_by(thing: Printable) -> list[Rule]:
    if isinstance(thing, Note):
        return list(thing.values.values())
    return thing.rules if isinstance(thing, Grid) else []


def matchers_of(thing: Printable) -> list[tuple[str, Matcher]]:
    """The key of each thing that chooses a table's row or column, with the cells it must fit."""
    found: list[tuple[str, Matcher]] = []
    if isinstance(thing, MatchTable) and thing.columns:
        found += zip(thing.subjects, thing.columns.matchers, strict=True)
    if isinstance(thing, MatchTable | RollTable) and thing.across_columns:
        found.append((thing.across, thing.across_columns.matchers[0]))
    return found


def rulings_written_on(thing: Printable) -> set[str]:
    own = thing.rulings if isinstance(thing, Table | Flower | BlankTable | BlankMap) else ()
    rows = thing.body if isinstance(thing, Table) else []
    return set(own).union(*(row.rulings for row in rows))


def keys_used_by(ruleset: Ruleset, rules: Iterable[Rule], keys: Iterable[str] = ()) -> set[str]:
    """These rules and keys, and every rule, table and input on which they depend."""
    used: set[str] = set()
    waiting = [*keys, *(key for rule in rules for key in (rule.key, *_names_in(rule)))]
    while waiting:
        if (key := waiting.pop()) not in used:
            used.add(key)
            if rule := ruleset.rules.get(key):
                waiting += _names_in(rule)
            elif isinstance(table := ruleset.tables.get(key), MatchTable):
                waiting += (subject for subject, _ in matchers_of(table))
    return used


def keys_behind(ruleset: Ruleset, grid: Grid, shown: list[Rule]) -> set[str]:
    """The inputs that these rules read in a grid, and the rules that it sets in place of inputs.

    A rule whose value is set reads nothing.
    """
    read = {key for rule in shown for key in rule.reads}
    variables = (axis.variable for axis in (*grid.axes, *grid.given))
    set_rules = {variable.key for variable in variables if isinstance(variable, Rule)}
    return (read | set_rules) & _reached(ruleset, shown, set_rules) if set_rules else read


def _reached(ruleset: Ruleset, shown: list[Rule], set_rules: set[str]) -> set[str]:
    reached: set[str] = set()
    waiting = [rule.key for rule in shown]
    for each in shown:
        waiting += [] if each.key in set_rules else _names_in(each)
    while waiting:
        if (key := waiting.pop()) in reached:
            continue
        reached.add(key)
        if key in set_rules:
            continue
        table, asked = ruleset.tables.get(key), ruleset.inputs.get(key)
        if rule := asked.roll if asked else ruleset.rules.get(key):
            waiting += _names_in(rule)
        waiting += [asked.previous] if asked else []
        waiting += table.subjects if isinstance(table, MatchTable) else []
        waiting += [table.across] if isinstance(table, MatchTable | RollTable) else []
        if isinstance(table, RollTable) and table.modifier:
            waiting += _names_in(table.modifier)
    return reached


def _names_in(rule: Rule) -> Iterator[str]:
    return (node.key for node in walk(rule.formula) if isinstance(node, Name))
