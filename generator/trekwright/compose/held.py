"""The inputs that a grid holds still at their defaults, although its values depend on them."""

from collections.abc import Iterator

from ..base.problems import Mistake
from ..engine.evaluator import Evaluator
from ..engine.situation import Situation
from ..model.grids import Axis, Grid
from ..model.uses import keys_behind
from ..model.variables import Input, Rule
from .cases import Case, cases, values_of
from .searches import Search, search


def held_inputs(evaluator: Evaluator, grid: Grid, base: Situation, placed: set[str]) -> Case:
    """Those that are not `placed`, and of which another value would change what the grid prints.

    In `if(mounted, horse.pace, 1)`, a grid for walkers holds `mounted` still, but not `horse`.
    """
    rules = [*grid.show, *grid.facts]
    read = keys_behind(evaluator.ruleset, grid, rules) - placed
    held = []
    for key, each in evaluator.ruleset.inputs.items():
        if key in read and _matters(evaluator, each, rules, grid, base):
            option = each.option(base.inputs[key])
            held.append((Axis(each, [option]), option))
    return tuple(held)


def _matters(
    evaluator: Evaluator, held: Input, rules: list[Rule], grid: Grid, base: Situation
) -> bool:
    def shown(rule: Rule, situation: Situation) -> str | None:
        try:
            return evaluator.shown(rule, situation)[0]
        except Mistake:
            return None

    def changes() -> Iterator[bool]:
        for rule in (each for each in rules if held.key in each.reads):
            for case in cases(grid.axes):
                here = base.given(values_of(case))
                printed = shown(rule, here)
                for value, _ in held.options:
                    yield shown(rule, here.given([(held.key, value)])) != printed

    return search(evaluator, changes()) is not Search.NOT_THERE
