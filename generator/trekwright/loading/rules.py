"""Rules: a formula, and how its value is shown."""

from fractions import Fraction

from ..base.problems import Mistake, quoted
from ..base.scalar import Scalar
from ..formula.parser import parse
from ..formula.syntax import Node
from ..model.variables import Rule
from ..values.kinds import read_number
from ..values.showing import CLOCK, PERCENT
from .context import Context, line_of, named_fields
from .specs import RuleSpec


def parse_at(context: Context, source: Scalar) -> Node:
    try:
        return parse(source.text, context.ids)
    except Mistake as mistake:
        raise Mistake(mistake.message, source.place) from mistake


def build_rule(context: Context, label: Scalar, spec: RuleSpec) -> None:
    if not spec.is_:
        raise spec.lacking(f"the rule {label.text} needs a formula, under the key `is`.")
    unit = line_of(spec.unit)
    unit = CLOCK if unit.casefold() == CLOCK else unit
    step = None
    if spec.round:
        with context.problems.at(spec.round.place):
            step = _step(spec.round.text, unit)
    rulings = context.rulings(spec.ruling)
    fields = named_fields(label, spec)
    fields["place"] = spec.is_.place
    rule = Rule(
        **fields,
        formula=parse_at(context, spec.is_),
        step=step,
        unit=unit,
        rulings=rulings,
        label=line_of(spec.label),
        pips=spec.pips,
        signed=spec.signed,
    )
    context.ruleset.rules[rule.key] = rule


def _step(written: str, unit: str) -> Fraction:
    step = read_number(written)
    if not step or step < 0:
        raise Mistake(f"round takes a step above 0, such as 1, 0.5 or 5/60, not {quoted(written)}.")
    if unit == CLOCK and step > 1:
        raise Mistake(f"with h:mm the step is in hours. For minutes, write {written}/60.")
    if unit == PERCENT and step >= 1:
        raise Mistake("with the unit %, write the step as a percentage too, such as 1% or 5%.")
    return step
