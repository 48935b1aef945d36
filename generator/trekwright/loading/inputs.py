"""Inputs: listed values, a range of numbers, or a second choice from a list."""

import re
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from ..base import limits
from ..base.markup import id_key
from ..base.problems import Mistake, OverLimit, quoted, suggestion
from ..base.scalar import Scalar
from ..formula.syntax import Literal
from ..model.variables import NUMBER, Input, Kind, Option, Rule
from ..values.choices import Choices
from ..values.dice import read_dice
from ..values.kinds import NA, Text, Value, read_number, read_value
from ..values.matching import split_commas
from ..values.ranges import read_range
from ..values.showing import PERCENT, show
from .context import Context, line_of, named_fields
from .lists import check_names
from .rules import parse_at
from .specs import InputSpec
from .split_numbers import check_list

_TOO_MANY = f"this passes the limit of {limits.INPUT_VALUES:,} values in an input."
_DICE = re.compile(r"(?i)\(?[0-9+ ]*d(?:[0-9%]|f\b)[^,]*$")


class _Steps(NamedTuple):
    low: Fraction
    step: Fraction
    length: int
    percent: bool


def limit_all_values(inputs: list[tuple[Scalar, InputSpec]]) -> None:
    """Refuses too many values in all, before the time is spent on making them."""
    count = 0
    for label, spec in inputs:
        # Building the input reports what is wrong with it.
        with suppress(Mistake):
            count += _value_count(spec.values or [])
        if count > limits.ALL_INPUT_VALUES:
            raise OverLimit(
                f"this brings the inputs past the limit of {limits.ALL_INPUT_VALUES:,} values in "
                "all. Use larger steps, or let inputs share values by naming another's id.",
                label.place,
            )


def _value_count(values: Scalar | list[Scalar]) -> int:
    if not isinstance(values, Scalar):
        return len(values)
    if _DICE.match(line_of(values)):
        return len(read_dice(values.text).totals)
    steps = _steps(values)
    return steps.length if steps else len(split_commas(values.text))


def build_input(context: Context, label: Scalar, spec: InputSpec) -> None:
    values, unit = spec.values, line_of(spec.unit)
    kind: Kind
    default: Value | None = None
    roll = None
    if isinstance(values, Scalar) and id_key(values.text) in context.ids:
        source = context.variable(values)
        if not isinstance(source, Input):
            raise Mistake(f"{values.text} is a rule. Values come from a list or an input.")
        kind, options, default = source.kind, source.options, source.default
    elif isinstance(values, Scalar) and _DICE.match(line_of(values)):
        dice = read_dice(values.text)
        if len(dice.totals) > limits.INPUT_VALUES:
            raise OverLimit(_TOO_MANY)
        kind, options = NUMBER, [Option(Fraction(total), str(total)) for total in dice.totals]
        roll = Rule(**named_fields(label, spec), formula=Literal(Text(dice.label), dice.label))
    elif isinstance(values, Scalar) and (stepped := read_steps(values, unit)):
        kind, options = NUMBER, stepped
    else:
        kind, options = _listed(context, label, _items(context, spec))
    if spec.roll:
        if roll or spec.previous or kind != NUMBER:
            message = "`roll` is for an input whose values are numbers, and that has no `previous`."
            raise Mistake(message, spec.roll.place)
        formula = parse_at(context, spec.roll)
        roll = Rule(id=label.text, title=label.text, place=spec.roll.place, formula=formula)
    if roll and spec.previous:
        raise Mistake("an input is rolled or has `previous`, not both.", spec.previous.place)
    made = Input(
        **named_fields(label, spec),
        kind=kind,
        unit=unit,
        roll=roll,
        previous=id_key(line_of(spec.previous)),
        counts_days=_counts_days(spec, roll),
        options=options,
        default=options[0].value if default is None else default,
    )
    context.ruleset.inputs[made.key] = made
    if spec.default:
        with context.problems.at(spec.default.place):
            made.default = made.accept(Text(line_of(spec.default)))
            if made.counts_days:
                made.after_days(made.default, 0)


def _counts_days(spec: InputSpec, roll: Rule | None) -> bool:
    if spec.counts and id_key(spec.counts.text) not in ("days", "day"):
        raise Mistake("an input can count only days. Write `counts: days`.", spec.counts.place)
    if spec.counts and (roll or spec.previous):
        message = "an input that counts days cannot also be rolled, or have `previous`."
        raise Mistake(message, spec.counts.place)
    return bool(spec.counts)


def read_steps(source: Scalar, unit: str = "") -> list[Option] | None:
    """The values of `0..30 step 5`, or None if the text is not a range."""
    if not (steps := _steps(source)):
        return None
    numbers = (steps.low + steps.step * at for at in range(steps.length))
    return [Option(n, show(n, unit=PERCENT if steps.percent else unit)) for n in numbers]


def _steps(source: Scalar) -> _Steps | None:
    written, *stride = re.split(r"(?i),? step ", line_of(source), maxsplit=1)
    span = read_range(written)
    if not span:
        return None
    step = read_number(stride[0]) if stride else Fraction(1)
    if span.low is None or span.high is None:
        raise Mistake("values need both ends, as in 0..10.", source.place)
    if not step or step < 0:
        raise Mistake("the step must be a number above 0, as in 0..30 step 5.", source.place)
    count = (span.high - span.low) // step + 1
    if count > limits.INPUT_VALUES:
        raise OverLimit(f"{_TOO_MANY} Use a larger step.", source.place)
    return _Steps(span.low, step, count, "%" in written)


def _items(context: Context, spec: InputSpec) -> list[Scalar]:
    values = spec.values
    if isinstance(values, Scalar) and "," in values.text:
        check_list(values.text, values.place, context.problems)
        values = [Scalar(item, values.place) for item in split_commas(values.text)]
    if isinstance(values, Scalar) and values.text.strip():
        near = suggestion(values.text, context.ids.values())
        raise Mistake(
            f"{quoted(values.text)} is not a range such as 0..3, a list such as [Passed, Failed] "
            f"or the id of a list. {near if near.endswith('?') else ''}".strip(),
            values.place,
        )
    if not values and spec.roll:
        raise spec.lacking("this input needs `values` with every total of its roll, such as 0..10.")
    if not values or isinstance(values, Scalar):
        raise spec.lacking("this input needs values, such as [Passed, Failed] or 0..3.")
    return values


def _listed(context: Context, label: Scalar, items: list[Scalar]) -> tuple[Kind, list[Option]]:
    if len(items) > limits.INPUT_VALUES:
        raise OverLimit(_TOO_MANY)
    for item, following in pairwise(items):
        if re.fullmatch(r"[1-9][0-9]{0,2},0[0-9]{2}", number := f"{item.text},{following.text}"):
            raise Mistake(f"{quoted(number)} is read as two values. Drop its comma.", item.place)
    options = [Option(read_value(item.text), line_of(item)) for item in items]
    if all(value is NA or isinstance(value, Fraction) for value, _ in options):
        seen: set[Value] = set()
        for item, option in zip(items, options, strict=True):
            if option.value in seen:
                context.problems.add(item.place, f"{quoted(option.label)} is listed twice.")
            seen.add(option.value)
        return NUMBER, options
    choices = Choices(label.text)
    for item in items:
        if not line_of(item):
            raise Mistake("one of these values is empty. Give it a name.", item.place)
        choices.add(line_of(item), item.place)
    check_names(context, choices, may_repeat=False)
    return choices, [Option(row, row.name) for row in choices.rows]
