"""What the page's forms need to know of a ruleset, beyond its own text."""

from dataclasses import fields
from functools import lru_cache
from pathlib import Path

from ..base.markup import plain
from ..base.problems import Mistake, Problems
from ..base.scalar import Scalar
from ..engine.evaluator import Evaluator
from ..formula.functions import FUNCTIONS
from ..loading.key_types import Spec
from ..loading.load import load_spec
from ..model.ruleset import Ruleset
from ..model.variables import Input, Rule
from ..values.choices import Choices
from ..values.showing import with_unit
from .project import Json


def outline(ruleset: Ruleset) -> Json:
    """Whatever has a mistake in it may be missing. All text is plain."""
    evaluator, parents = Evaluator(ruleset), ruleset.origin.rulesets[1:]
    digests = tuple(ruleset.origin.digests.get(each.absolute()) for each in parents)
    return {
        "inherited": _inherited(parents[0].resolve(), digests) if parents else {},
        "inputs": [_input(each) for each in ruleset.inputs.values()],
        "rules": [_rule(evaluator, each) for each in ruleset.rules.values()],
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


@lru_cache(maxsize=1)
def _inherited(parent: Path, digests: tuple[bytes | None, ...]) -> object:
    """`digests` tells the cache when a file has changed."""
    return as_written(load_spec(parent, Problems()))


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
