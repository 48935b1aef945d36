"""What the page's forms need to know of a ruleset, beyond its own text."""

from dataclasses import fields
from functools import lru_cache
from pathlib import Path

from ..base.markup import id_key, plain
from ..base.problems import Mistake, Problems
from ..base.scalar import Scalar
from ..engine.evaluator import Evaluator
from ..formula.functions import FUNCTIONS
from ..loading.key_types import Spec
from ..loading.later_tables import later_tables_beside
from ..loading.load import load_spec
from ..model.ruleset import Ruleset
from ..model.tables import MatchTable
from ..model.variables import Input, Rule
from ..values.choices import Choices
from ..values.showing import with_unit
from .project import Json


def outline(ruleset: Ruleset) -> Json:
    """Whatever has a mistake in it may be missing. All text is plain."""
    evaluator = Evaluator(ruleset)
    return {
        "inherited": _inherited(ruleset),
        "inputs": [_input(each) for each in ruleset.inputs.values()],
        "rules": [_rule(evaluator, each) for each in ruleset.rules.values()],
        "columns": _columns(ruleset),
        "printed": [
            {"id": x.id, "title": plain(x.title), "kind": type(x).__name__, "prints": x.printed}
            for x in ruleset.printed.values()
        ],
        "screen": [
            {"title": panel.title, "show": [_id(ruleset, key) for key in panel.keys]}
            for panel in ruleset.screen
        ],
        "sheet": ruleset.sheet and [_id(ruleset, key) for key in ruleset.sheet],
        "legs": ruleset.trip.legs.id if ruleset.trip else None,
        "functions": {name: function.usage for name, function in FUNCTIONS.items()},
    }


def _id(ruleset: Ruleset, key: str) -> str:
    return ruleset.printed[key].id if key in ruleset.printed else key


def _columns(ruleset: Ruleset) -> dict[str, list[str]]:
    kinds = {each.id: each.kind for each in (*ruleset.inputs.values(), *ruleset.rules.values())}
    kinds |= {
        each.id: each.choices for each in ruleset.tables.values() if isinstance(each, MatchTable)
    }
    return {name: list(kind.columns) for name, kind in kinds.items() if isinstance(kind, Choices)}


def _input(each: Input) -> Json:
    return {
        "id": each.id,
        "title": plain(each.title),
        "options": [plain(option.label) for option in each.options],
        "default": plain(each.option(each.default).label),
        "columns": list(each.kind.columns) if isinstance(each.kind, Choices) else [],
        "isRolled": each.is_rolled,
    }


def _rule(evaluator: Evaluator, rule: Rule) -> Json:
    """With its value when every input has its default, if it then has one."""
    try:
        shown, (value, _) = evaluator.shown(rule, evaluator.defaults)
        live = with_unit(shown, value, rule.unit)
    except Mistake:
        live = None
    return {"id": rule.id, "title": plain(rule.title), "value": live, "reads": sorted(rule.reads)}


def _inherited(ruleset: Ruleset) -> object:
    if not (parents := ruleset.origin.rulesets[1:]):
        return {}
    digests = tuple(ruleset.origin.digests.get(each.absolute()) for each in parents)
    later = {key for each in parents for key in later_tables_beside(each)}
    return _parent_keys(parents[0].resolve(), digests, frozenset(later - ruleset.tables.keys()))


@lru_cache(maxsize=1)
def _parent_keys(
    parent: Path, digests: tuple[bytes | None, ...], given_way: frozenset[str]
) -> object:
    """`digests` tells the cache when a file has changed."""
    spec = load_spec(parent, Problems())
    spec.tables = [entry for entry in spec.tables if id_key(entry[0].text) not in given_way]
    return as_written(spec)


def as_written(value: object) -> object:
    """Keys in their long form, with all values as text."""
    if isinstance(value, Spec):
        own = (each.name for each in fields(value) if each.name in value.written)
        return {name.rstrip("_"): as_written(getattr(value, name)) for name in own}
    if isinstance(value, list) and value and isinstance(value[0], tuple):
        return {label.text: as_written(each) for label, each in value}
    if isinstance(value, list):
        return [as_written(each) for each in value]
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.text if isinstance(value, Scalar) else value
