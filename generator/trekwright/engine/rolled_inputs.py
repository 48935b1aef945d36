"""Inputs that are rolled: what each can give, and every way in which a look-up can turn out."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..base import limits
from ..base.markup import plain
from ..base.problems import Mistake, OverLimit
from ..model.tables import RollColumn, RollTable
from ..model.variables import Input
from ..values.dice import Dice, read_dice
from ..values.kinds import NA, Value
from ..values.ranges import Totals
from ..values.showing import show
from .situation import UNROLLED, Situation, Unrolled
from .tables import as_modifier, current_column

if TYPE_CHECKING:
    from .evaluator import Evaluator

Found = TypeVar("Found", bound=Hashable)


class Die(NamedTuple):
    """Dice, with the value that each range of their totals gives. No dice means no doubt."""

    dice: Dice
    faces: tuple[tuple[Totals, Value], ...]
    without_repeats: RollColumn | None = None
    """The column that it rolls, if no row of that may come twice."""

    def chances(self) -> dict[Value, Fraction]:
        weights: dict[Value, int] = defaultdict(int)
        for totals, value in self.faces:
            if weight := self.dice.weight(totals):
                weights[value] += weight
        return {value: Fraction(own, self.dice.outcomes) for value, own in weights.items()}

    def value(self, total: int) -> Value:
        return next(value for totals, value in self.faces if totals.holds(total))


def die_of(evaluator: "Evaluator", key: str, situation: Situation) -> Die:
    """How a roll table or an input with dice is rolled in this situation."""
    table, rolled = evaluator.ruleset.tables.get(key), evaluator.ruleset.inputs[key]
    if isinstance(table, RollTable):
        column = column_of(evaluator, table, situation)
        return die_of_column(table, column, modifier_of(evaluator, table, situation))
    assert rolled.roll
    return die_of_input(rolled, evaluator.node(rolled.roll.formula, situation))


def column_of(evaluator: "Evaluator", table: RollTable, situation: Situation) -> RollColumn:
    return current_column(table, evaluator.named(table.across)(situation) if table.across else None)


def modifier_of(evaluator: "Evaluator", table: RollTable, situation: Situation) -> int:
    if not table.modifier:
        return 0
    try:
        return as_modifier(table, evaluator.node(table.modifier.formula, situation))
    except Mistake as mistake:
        mistake.place = mistake.place or table.modifier.place
        raise


def die_of_column(table: RollTable, column: RollColumn, modifier: int = 0) -> Die:
    faces = tuple((totals, entry.row) for totals, entry in table.faces(column))
    return Die(column.dice.plus(modifier), faces, None if table.repeats else column)


def die_of_input(rolled: Input, value: Value) -> Die:
    """`value` is what the input's `roll` gave: dice, or a whole number that needs no roll."""
    assert rolled.roll
    if isinstance(value, Fraction) and value.denominator == 1:
        dice = Dice(show(value), (), value.numerator)
    elif value is NA:
        raise Mistake(
            f"the roll of {rolled.id} is N.A. To roll no dice then, put ifna(…, 0) around it.",
            rolled.roll.place,
        )
    else:
        try:
            dice = read_dice(plain(show(value)))
        except Mistake as mistake:
            raise Mistake(mistake.message, rolled.roll.place) from mistake
    known = {option.value for option in rolled.options}
    if beyond := [total for total in dice.totals if Fraction(total) not in known]:
        raise Mistake(
            f"{dice.label} can give {beyond[0]}, which is not among the values of {rolled.id}.",
            rolled.roll.place,
        )
    return Die(dice, tuple((Totals(total, total), Fraction(total)) for total in dice.totals))


def unrolled(situation: Situation, keys: Iterable[str]) -> Situation:
    return situation.given((key, UNROLLED) for key in keys)


def outcomes(
    evaluator: "Evaluator",
    find: Callable[[Situation], Found],
    situation: Situation,
    keys: Collection[str],
) -> dict[Found, Fraction]:
    """The chance of each thing found. Each of `keys` is rolled only when it is read."""
    chances: dict[Found, Fraction] = defaultdict(Fraction)
    waiting = [(situation, Fraction(1))]
    tried = 0
    while waiting:
        here, chance = waiting.pop()
        if (tried := tried + 1) > limits.ROLL_CASES:
            raise OverLimit(
                f"these rolls can fall in more ways than the limit, {limits.ROLL_CASES:,}. "
                "Give one of them a value, or make several dice one input, such as 3d6."
            )
        try:
            chances[find(here)] += chance
        except Unrolled as needed:
            key, die = next_to_roll(evaluator, needed.key, here, keys)
            waiting += reversed([*_branches(here, chance, key, die)])
    return chances


def _branches(
    here: Situation, chance: Fraction, key: str, die: Die
) -> Iterator[tuple[Situation, Fraction]]:
    for value, own in die.chances().items():
        yield here.given([(key, value)]), chance * own


def next_to_roll(
    evaluator: "Evaluator", key: str, situation: Situation, keys: Collection[str]
) -> tuple[str, Die]:
    """This input with its die, unless its die depends on another that must be rolled first."""
    while key in keys:
        try:
            return key, die_of(evaluator, key, situation)
        except Unrolled as needed:
            key = needed.key
    # Inside `chance` or `average`, a roll that is not theirs belongs to whoever asked.
    raise Unrolled(key)
