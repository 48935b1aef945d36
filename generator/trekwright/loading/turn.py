"""A turn of travel. This is the one place that decides what a turn rolls."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from ..base.markup import id_key, name_key
from ..base.problems import Mistake
from ..base.scalar import Scalar
from ..model.flowers import Flower
from ..model.ruleset import Ruleset
from ..model.turn import Trip, Turn
from ..model.variables import Input, Rule
from .context import Context, line_of, separate
from .forms import whole_number
from .grids import shown_rule, unnamed_rule
from .specs import TurnSpec

_Read = TypeVar("_Read")


def build_turn(context: Context, spec: TurnSpec, trip: Trip | None) -> Turn:
    ruleset = context.ruleset
    show = _each(context, separate(spec.show), shown_rule)
    almanac = _each(context, separate(spec.almanac), shown_rule)
    hours, per_day = None, 1
    if spec.hours:
        with context.problems.at(spec.hours.place):
            hours = unnamed_rule(context, spec.hours)
    if spec.per_day:
        with context.problems.at(spec.per_day.place):
            per_day = whole_number(spec.per_day, most=24)
    if spec.roll is None:
        results = [*(show or ruleset.default_results()), *almanac]
        results += filter(None, [hours, *([trip.hours, trip.delay, *trip.totals] if trip else [])])
        listed, flowers = _tables_that_rules_read(ruleset), _flowers_of_no_list(ruleset)
        rolls = _needed_rolls(ruleset, listed, results)
    else:
        listed = rolls = _each(context, separate(spec.roll), _rolled)
        flowers = ()
    resets = (
        _checks(ruleset) if spec.reset is None else _each(context, separate(spec.reset), _reset)
    )
    return Turn(
        title=line_of(spec.title) or ruleset.words["turn"],
        rolls=rolls,
        flowers=flowers,
        resets=resets,
        show=show,
        almanac=almanac or (*(ruleset.inputs[key].as_rule() for key in listed), *flowers),
        names_almanac=bool(almanac),
        hours=hours,
        per_day=per_day,
        unit="" if id_key(unit := line_of(spec.unit)) == "hours" else unit,
    )


def _each(
    context: Context, written: Iterable[Scalar], read: Callable[[Context, Scalar], _Read]
) -> tuple[_Read, ...]:
    """What `read` makes of each. One with a mistake is reported and left out."""
    sound = []
    for each in written:
        with context.problems.at(each.place):
            sound.append(read(context, each))
    return tuple(sound)


def _tables_that_rules_read(ruleset: Ruleset) -> tuple[str, ...]:
    """The roll tables that any rule reads, and every list that a flower moves."""
    read = {key for rule in ruleset.rules.values() for key in rule.reads}
    inputs = ruleset.inputs.items()
    return tuple(key for key, each in inputs if each.flower or (each.rolled_table and key in read))


def _needed_rolls(ruleset: Ruleset, tables: Iterable[str], results: list[Rule]) -> tuple[str, ...]:
    """These tables, and all else that must be rolled before they and the results are known."""
    read = {*tables, *(key for rule in results for key in rule.reads)}
    needed = ruleset.varying(read & ruleset.inputs.keys())
    return tuple(key for key, each in ruleset.inputs.items() if key in needed and not each.previous)


def _flowers_of_no_list(ruleset: Ruleset) -> tuple[Flower, ...]:
    lists = [each.kind for each in ruleset.inputs.values()]
    flowers = ruleset.flowers.values()
    return tuple(each for each in flowers if not any(each.choices is kind for kind in lists))


def _rolled(context: Context, name: Scalar) -> str:
    variable = context.variable(name)
    if variable.key not in context.varying:
        raise Mistake(
            f"{variable.id} cannot be rolled. Name a roll table, an input that is dice, "
            "or the list that a flower is `of`."
        )
    return variable.key


def _checks(ruleset: Ruleset) -> tuple[str, ...]:
    """The inputs that only say whether something was passed or failed."""
    outcomes = {name_key(ruleset.words[word]) for word in ("passed", "failed")}
    return tuple(
        key
        for key, each in ruleset.inputs.items()
        if not each.varies and {name_key(option.label) for option in each.options} == outcomes
    )


def _reset(context: Context, name: Scalar) -> str:
    variable = context.variable(name)
    if not isinstance(variable, Input) or variable.varies:
        raise Mistake(
            f"{variable.id} cannot be reset. Name an input that is chosen by hand, "
            "not one that is rolled or worked out."
        )
    return variable.key
