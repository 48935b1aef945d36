"""Inputs that vary from turn to turn, and what their chances depend on."""

from ..base.markup import id_key
from ..base.problems import Mistake
from ..formula.functions import OVER_ROLLS
from ..formula.syntax import Call, walk
from ..model.tables import ListTable, RollTable
from ..model.variables import Input
from .context import Context
from .specs import RulesetSpec


def find_varying_inputs(context: Context, spec: RulesetSpec, needs: dict[str, list[str]]) -> None:
    """For each input that varies, find the inputs on which its chances depend."""
    ruleset = context.ruleset
    flowered = {id_key(flower.of.text) for _, flower in spec.flowers if flower.of}
    onward = needs | {key: [each.previous] for key, each in ruleset.inputs.items() if each.previous}
    for key, each in ruleset.inputs.items():
        each.rolled_table = isinstance(ruleset.tables.get(key), RollTable)
        if not (each.varies or (key in flowered and key in ruleset.tables)):
            continue
        reached, waiting = {key}, [key]
        while waiting:
            new = set(onward.get(waiting.pop(), ())) - reached
            reached |= new
            waiting += new
        context.varying.add(key)
        each.rolled_with = frozenset(reached & ruleset.inputs.keys())
        rules = [ruleset.rules[name] for name in sorted(reached & ruleset.rules.keys())]
        table = ruleset.tables.get(key)
        own = table.modifier if isinstance(table, RollTable) else each.roll
        with context.building(key, each.place):
            for rule in (*rules, *filter(None, [own])):
                if any(
                    isinstance(n, Call) and n.function in OVER_ROLLS for n in walk(rule.formula)
                ):
                    raise Mistake(
                        f"how {each.id} is rolled cannot depend on a chance or an average, "
                        f"as in {rule.id}."
                    )


def attach_flowers(context: Context) -> None:
    """The first flower that is `of` a list decides that list's row in each turn."""
    ruleset = context.ruleset
    flowers = ruleset.flowers.values()
    for key, table in ruleset.tables.items():
        if isinstance(table, ListTable):
            own: Input = ruleset.inputs[key]
            own.flower = next((f for f in flowers if f.choices is table.choices), None)
