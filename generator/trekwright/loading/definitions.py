"""Builds the tables, inputs and rules, each after those that it needs."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from ..base.markup import id_key
from ..base.problems import Place
from ..base.scalar import Scalar
from ..model.ruleset import Ruleset
from ..model.tables import MatchTable, RollTable
from ..table_files.pipe_table import RawTable
from .chosen_dice import list_of_dice
from .context import Context
from .formulas import check_formula, check_modifier, mentioned_in, names_in
from .inputs import build_input
from .match_tables import link_table, subjects_of
from .roll_tables import restore_linked_results
from .rules import build_rule
from .specs import InputSpec, RulesetSpec, TableSpec
from .tables import build_table, read_rows
from .varying import find_varying_inputs

_Needs = dict[str, list[str]]


def build_definitions(context: Context, spec: RulesetSpec) -> None:
    ruleset = context.ruleset
    every = [*spec.tables, *spec.inputs, *spec.rules]
    places = {id_key(label.text): label.place for label, _ in every}
    context.broken |= {id_key(label.text) for label, entry in every if entry.has_errors}
    for label, rule in spec.rules:
        with context.building(id_key(label.text), label.place):
            build_rule(context, label, rule)
    sources, raws = _build_sources(context, spec, places)
    for label, each in spec.inputs:
        if each.previous:
            sources[id_key(label.text)].append(id_key(each.previous.text))
            with context.building(id_key(label.text), each.previous.place):
                context.variable(each.previous)

    tables = {id_key(label.text): table for label, table in spec.tables}
    needs = {key: _needs_of(ruleset, key, tables.get(key)) for key in places}
    find_varying_inputs(context, spec, needs)
    order = list(_in_order(context, needs, places))
    _find_helpers(ruleset, needs, order)
    reads = ruleset.analysis.reads
    reads.update({key: frozenset([key]) for key in ruleset.inputs})
    for key in order:
        with context.building(key, places[key]):
            if key in ruleset.rules:
                reads[key] = check_formula(context, ruleset.rules[key])
            elif key in ruleset.tables:
                _link(context, key, tables[key], raws[key])
                if isinstance(ruleset.tables[key], MatchTable):
                    reads[key] = frozenset().union(*(reads.get(each, ()) for each in needs[key]))
            elif key in ruleset.inputs and (roll := ruleset.inputs[key].roll):
                check_formula(context, roll)
    _spread_errors(context, {key: [*needs[key], *sources.get(key, ())] for key in needs})
    # Dependencies decided the order of building; people expect the order of the file.
    ruleset.inputs.update({key: ruleset.inputs.pop(key) for key in places if key in ruleset.inputs})


def _link(context: Context, key: str, spec: TableSpec, raw: RawTable) -> None:
    link_table(context, table := context.ruleset.tables[key], spec, raw)
    if isinstance(table, RollTable) and restore_linked_results(context, table, spec, raw):
        link_table(context, table := context.ruleset.tables[key], spec, raw)
    if isinstance(table, RollTable) and table.modifier:
        check_modifier(context, table.modifier)


def _needs_of(ruleset: Ruleset, key: str, table: TableSpec | None) -> list[str]:
    """The keys that must have a value before this table, rule or input with dice can have one."""
    if table:
        built = ruleset.tables.get(key)
        modifier = built.modifier if isinstance(built, RollTable) else None
        chooser = list_of_dice(table.dice) if table.dice else table.across
        subjects = [id_key(each.text) for each in (*subjects_of(table), chooser) if each]
        return subjects + (names_in(modifier.formula) if modifier else [])
    rule = ruleset.inputs[key].roll if key in ruleset.inputs else ruleset.rules.get(key)
    return names_in(rule.formula) if rule else []


def _find_helpers(ruleset: Ruleset, needs: _Needs, order: list[str]) -> None:
    helpers = ruleset.analysis.helpers
    for key in reversed(order):
        is_match = isinstance(ruleset.tables.get(key), MatchTable)
        if key in ruleset.rules or (is_match and key in helpers):
            helpers.update(needs[key])


def _spread_errors(context: Context, needs: _Needs) -> None:
    """Whatever mentions something broken is broken too, so that a problem is reported once."""
    users: _Needs = {}
    for key, needed in needs.items():
        rule = context.ruleset.rules.get(key)
        for other in mentioned_in(rule.formula) if rule else needed:
            users.setdefault(other, []).append(key)
    waiting = list(context.broken)
    while waiting:
        found = set(users.get(waiting.pop(), ())) - context.broken
        context.broken |= found
        waiting += found


def _build_sources(
    context: Context, spec: RulesetSpec, places: dict[str, Place]
) -> tuple[_Needs, dict[str, RawTable]]:
    """Build tables and inputs. Gives the list that each draws on, and each table's rows."""
    entries: dict[str, tuple[Scalar, TableSpec | InputSpec]] = {}
    sources: _Needs = {}
    both: list[tuple[Scalar, TableSpec | InputSpec]] = [*spec.tables, *spec.inputs]
    for label, entry in both:
        source = entry.of if isinstance(entry, TableSpec) else entry.values
        entries[id_key(label.text)] = label, entry
        sources[id_key(label.text)] = [id_key(source.text)] if isinstance(source, Scalar) else []
    raws = {}
    for key in _in_order(context, sources, places):
        label, entry = entries[key]
        with context.building(key, label.place):
            if isinstance(entry, TableSpec):
                raws[key] = read_rows(entry, context.problems)
                build_table(context, label, entry, raws[key])
            else:
                build_input(context, label, entry)
    return sources, raws


def _in_order(context: Context, needs: _Needs, places: dict[str, Place]) -> Iterator[str]:
    """Keys, each after those that it needs. A circle is reported, and then cut."""
    graph = {key: [other for other in needed if other in needs] for key, needed in needs.items()}
    while True:
        try:
            return iter(list(TopologicalSorter(graph).static_order()))
        except CycleError as error:
            circle = error.args[1][:0:-1]
            start = circle.index(min(circle, key=places.__getitem__))
            names = [context.ids[key] for key in (*circle[start:], *circle[: start + 1])]
            path = " → ".join(names if len(names) < 12 else [*names[:10], "…", names[-1]])
            context.problems.add(
                places[circle[start]],
                f"{names[0]} reaches itself ({path}), so it can never be worked out. "
                "Break the circle.",
            )
            context.broken.update(circle)
            graph |= {key: [] for key in circle}
