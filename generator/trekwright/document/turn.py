"""Every answer worked out ahead, for macros and pages that only look them up."""

from typing import NamedTuple

from ..values.ranges import Totals
from .rulings import Rulings


class QuestionDice(NamedTuple):
    """Dice that choose a question's option."""

    dice: str
    formula: str
    """Empty where nothing is in doubt: there is one outcome, or none."""
    outcomes: tuple[tuple[Totals, int], ...]
    """The option that each range of totals gives."""
    rulings: tuple[Rulings, ...] = ()
    """Those that each outcome cites."""


UNKNOWN = -1
"""In place of an option: dice that nobody has rolled, or a value that is not on offer."""


class Carry(NamedTuple):
    """The option that a question takes next turn, for each combination of those that it reads."""

    reads: tuple[int, ...]
    cells: tuple[int, ...]


class Question(NamedTuple):
    """An input. `reads` and `cells` choose among its rollers as an TurnAnswer's do among values."""

    id: str
    title: str
    options: tuple[str, ...]
    details: tuple[tuple[tuple[str, str], ...], ...]
    """For each option of an input that is rolled, its row's other cells."""
    default: int
    each_turn: bool
    rollers: tuple[QuestionDice, ...] = ()
    reads: tuple[int, ...] = ()
    cells: tuple[int, ...] = ()
    flower: str = ""
    """The id of a flower that chooses the option instead."""
    hex_options: tuple[int, ...] = ()
    icons: tuple[str, ...] = ()
    is_dice: bool = False
    """Its options are totals."""
    on_request: bool = False
    """Dice that no turn rolls. Each turn starts without them."""
    carry: Carry | None = None
    is_leg: bool = False
    """It says what a trip crosses."""


class Shown(NamedTuple):
    text: str
    unit: str
    rulings: Rulings


class TurnAnswer(NamedTuple):
    """A rule. `cells` has the position in `values` for each combination of the questions that
    it `reads`, with the last question changing fastest."""

    id: str
    title: str
    reads: tuple[int, ...]
    values: tuple[Shown | None, ...]
    """None where the ruleset gives no answer."""
    cells: tuple[int, ...]


class PlayableTurn(NamedTuple):
    turn: str
    """What the ruleset calls one turn of travel."""
    questions: tuple[Question, ...]
    answers: tuple[TurnAnswer, ...]
    per_day: int = 1
    flowers: tuple[str, ...] = ()
    """The ids of the flowers that move each turn although they choose no question's option."""
