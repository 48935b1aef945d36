"""The exact chances of a roll table's rows, a flower's results or a rule's values."""

from collections import defaultdict
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from ..base.markup import id_key, plain
from ..base.problems import quoted, suggestion, wrong_arguments
from ..engine.evaluator import Evaluator
from ..engine.flowers import hex_chances
from ..engine.given import read_situation
from ..engine.markov import long_run
from ..engine.turns import Turns
from ..model.flowers import Flower
from ..model.ruleset import Ruleset
from ..model.typed import TypedValues
from ..model.variables import Rule, Variable
from ..values.kinds import Row, Value
from ..values.showing import PERCENT, show, show_chance


class Odds(NamedTuple):
    title: str
    unit: str
    chances: dict[str, Fraction]
    """By name or shown value, in their own order. What cannot happen is left out."""
    average: str = ""
    spells: dict[str, Fraction | None] | None = None
    """For a flower, how many turns a result lasts on average. None is for ever."""


def subjects(ruleset: Ruleset) -> dict[str, Flower | Variable]:
    """Whatever has odds, by key: inputs that vary, rules and flowers."""
    rolled = {key: each for key, each in ruleset.inputs.items() if each.varies}
    return {**rolled, **ruleset.rules, **ruleset.flowers}


def _subject_named(ruleset: Ruleset, name: str) -> Flower | Variable:
    known = subjects(ruleset)
    if id_key(name) not in known:
        advice = suggestion(name, (each.id for each in known.values()))
        raise wrong_arguments(f"{quoted(name)} is not a roll table, a flower or a rule. {advice}")
    return known[id_key(name)]


def odds_of(ruleset: Ruleset, name: str, typed: TypedValues) -> Odds:
    variable, evaluator = _subject_named(ruleset, name), Evaluator(ruleset)
    situation, given = read_situation(evaluator, typed)
    if isinstance(variable, Flower):
        return _flower_odds(variable)
    key = variable.key
    shown = variable.shown if isinstance(variable, Rule) else partial(show, unit=variable.unit)
    turns = Turns(evaluator, situation, ruleset.varying(ruleset.analysis.reads[key], given))
    values = turns.long_run(lambda here: evaluator.value(key, here))
    chances: dict[str, Fraction] = defaultdict(Fraction)
    for value in sorted(values, key=_order):
        chances[plain(shown(value))] += values[value]
    average = ""
    numbers = {value: chance for value, chance in values.items() if isinstance(value, Fraction)}
    if len(numbers) == len(values) > 1:
        mean = sum((value * chance for value, chance in numbers.items()), Fraction(0))
        if variable.unit == PERCENT:
            average = show_chance(mean, places=1)
        else:
            average = show(mean, Fraction(1, 100), variable.unit)
    return Odds(variable.title, variable.unit, dict(chances), average)


def _order(value: Value) -> tuple[int, Fraction | int]:
    if isinstance(value, Fraction):
        return 0, value
    return (1, value.rank) if isinstance(value, Row) else (2, 0)


def _flower_odds(flower: Flower) -> Odds:
    shares = long_run(flower.start, lambda number: hex_chances(flower, number))
    chances: dict[str, Fraction] = defaultdict(Fraction)
    endings: dict[str, Fraction] = defaultdict(Fraction)
    for number in sorted(shares, key=lambda number: flower.hexes[number - 1].rank):
        row = flower.hexes[number - 1]
        chances[plain(row.name)] += shares[number]
        for reached, chance in hex_chances(flower, number).items():
            endings[plain(row.name)] += (
                shares[number] * chance * (flower.hexes[reached - 1].key != row.key)
            )
    spells = {
        name: share / endings[name] if endings[name] else None for name, share in chances.items()
    }
    return Odds(flower.title, "", dict(chances), spells=spells)
