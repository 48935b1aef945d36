"""Steps for what is rolled: an input's dice, and a `chance` or an `average` over them."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from ...engine.flowers import hex_chances
from ...engine.operations import rolls_of_call
from ...engine.rolled_inputs import Die, die_of_column, die_of_input
from ...engine.tables import as_modifier
from ...formula.syntax import Call
from ...model.flowers import Flower
from ...model.ruleset import Ruleset
from ...model.tables import RollTable
from ...model.variables import Input
from ...values.flower import HEXES
from ...values.kinds import NA, YES, Value
from .numbers import chain, whole_between
from .steps import FAILURE, Step, as_yes_or_no, banded, constant, make_step, table, with_symbols
from .tables import column_number

if TYPE_CHECKING:
    from .formulas import Scope, Translator


@dataclass(frozen=True, eq=False)
class DieSymbol:
    """A die as a step's value. Comparing dice face by face would be slow."""

    die: Die


class TableSteps(NamedTuple):
    column: Step
    """It gives the column's position."""
    modifier: Step | None
    """It gives a number, which the scripts add to the roll if it is whole."""


def steps_of_table(translator: "Translator", source: RollTable, scope: "Scope") -> TableSteps:
    column = column_number(source, translator.across(source, scope))
    if not source.modifier:
        return TableSteps(column, None)
    written = translator.step(source.modifier.formula, scope)
    return TableSteps(column, with_symbols(lambda x: Fraction(as_modifier(source, x)), written))


def dice_of(translator: "Translator", rolled: Input, scope: "Scope") -> Step:
    """Which die rolls an input that is dice, or a roll table within an average."""
    source = translator.ruleset.tables.get(rolled.key)
    if translator.secrecy.hides_source(rolled.key):
        return FAILURE
    if isinstance(source, RollTable):
        column, modifier = steps_of_table(translator, source, scope)

        def die(at: Fraction, number: Value) -> DieSymbol:
            added = as_modifier(source, number) if source.modifier else 0
            return DieSymbol(die_of_column(source, source.columns[int(at)], added))

        return table(die, column, _cut_short(source, modifier or constant(NA)))
    assert rolled.roll
    symbol = cache(DieSymbol)
    numbers = (value for value, _ in rolled.options if isinstance(value, Fraction))
    written = banded(translator.step(rolled.roll.formula, scope), numbers)
    return table(lambda value: symbol(die_of_input(rolled, value)), written)


def _cut_short(source: RollTable, step: Step) -> Step:
    """A modifier that could be any number ends where every roll would take an end row."""
    if not step.any_number:
        return step
    columns = source.columns
    ends = [
        end for each in columns for totals, _ in each.faces for end in totals if end is not None
    ]
    lowest = min(ends) - max(each.dice.totals[-1] for each in columns)
    highest = max(ends) - min(each.dice.totals[0] for each in columns)
    return whole_between(step, lowest, highest)


def remembered(translator: "Translator", holder: Input, scope: "Scope") -> Step:
    """The value that an input with `previous` has in the next turn."""
    return translator.accepted(holder, translator.named(holder.previous, scope))


def over_rolls(translator: "Translator", call: Call, outer: "Scope") -> Step:
    """Each input that is rolled, moved or remembered becomes a slot, which the script fills."""
    ruleset, varying = translator.ruleset, rolls_of_call(translator.ruleset, call)
    inputs = [each for key, each in ruleset.inputs.items() if key in varying]
    if any(each.flower and translator.secrecy.hides(each.flower) for each in inputs):
        return FAILURE
    slots = {each.key: _slot(ruleset, each) for each in inputs}
    holders = [each for each in inputs if each.previous and not each.flower]
    while True:
        scope = outer | slots
        carried = {each.key: remembered(translator, each, scope) for each in holders}
        wider = {key: _widened(slots[key], step) for key, step in carried.items()}
        if all(wider[key] is slots[key] for key in wider):
            break
        slots |= wider

    body = translator.step(call.arguments[0], scope)
    if call.function == "chance":
        body = table(lambda test: Fraction(test is YES), as_yes_or_no(body))
    body = chain(["+"], [body, constant(Fraction(0))]) if body.symbols else body
    rolled = [each for each in inputs if not (each.flower or each.previous)]
    dice = {each.key: dice_of(translator, each, scope) for each in rolled}
    if body.always_fails or any(step.always_fails for step in carried.values()):
        return FAILURE
    fields: dict[str, object] = {
        "rolls": [
            {"slot": slots[key], "dice": step, "faces": [_faces(each) for each in step.values]}
            for key, step in dice.items()
        ],
        "flowers": [_walk(slots[each.key], each.flower) for each in inputs if each.flower],
        "memories": [
            {"slot": slots[each.key], "start": each.default, "next": carried[each.key]}
            for each in holders
        ],
    }
    operands = [body, *dice.values(), *carried.values(), *slots.values()]
    return make_step("average", operands, [NA] * (NA in body.values), fields, any_number=True)


def _slot(ruleset: Ruleset, varying: Input) -> Step:
    source = ruleset.tables.get(varying.key)
    values: Iterable[Value] = (value for value, _ in varying.options)
    if varying.flower:
        values = varying.flower.hexes
    elif varying.previous:
        values = [varying.default]
    elif isinstance(source, RollTable):
        values = (entry.row for column in source.columns for entry in column.entries)
    return Step("slot", values=tuple(dict.fromkeys(values)))


def _widened(slot: Step, carried: Step) -> Step:
    """The slot, or else one that can also hold all that is carried into it."""
    values = tuple(dict.fromkeys([*slot.values, *carried.values]))
    any_number = slot.any_number or carried.has_numbers
    if any_number:
        values = tuple(value for value in values if not isinstance(value, Fraction))
    is_same = (len(values), any_number) == (len(slot.values), slot.any_number)
    return slot if is_same else Step("slot", values=values, any_number=any_number)


def _faces(symbol: DieSymbol) -> object:
    return [symbol, list(symbol.die.chances().items())]


def _walk(slot: Step, flower: Flower) -> object:
    moves = [list(hex_chances(flower, number).items()) for number in HEXES]
    return {"slot": slot, "start": flower.start, "values": flower.hexes, "moves": moves}
