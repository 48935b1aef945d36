"""A turn of travel, for the macros and pages that play it.

Their answers come from a program: a list of steps, which `templates/web/evaluate.js` describes.
Whatever is called `step` here is a position in that list.
"""

from typing import NamedTuple

from ..values.ranges import Totals
from .rulings import Rulings
from .trip import PlayableTrip

ProgramValue = str | int
"""A number as text, such as `3/4`, or else the serial number of any other value."""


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


class Question(NamedTuple):
    """An input."""

    id: str
    title: str
    options: tuple[str, ...]
    details: tuple[tuple[tuple[str, str], ...], ...]
    """For each option that is a table's row, the other cells."""
    default: int
    """UNKNOWN for a roll that is made when a link or a modifier needs it."""
    each_turn: bool
    values: tuple[ProgramValue, ...]
    """What each option is to the program."""
    rollers: tuple[QuestionDice, ...] = ()
    """A roll table has one for each of its columns."""
    reads: tuple[int, ...] = ()
    """The questions that decide which of the rollers is used, or modify its roll."""
    dice_step: int | None = None
    """It gives a roller's position."""
    modifier_step: int | None = None
    flower: str = ""
    """The id of a flower that chooses the option instead."""
    hex_options: tuple[int, ...] = ()
    icons: tuple[str, ...] = ()
    is_dice: bool = False
    """Its options are totals."""
    on_request: bool = False
    """Dice that no turn rolls. Each turn starts without them."""
    resets: bool = False
    """Each turn starts with its default."""
    carry_step: int | None = None
    """It gives the value that the question takes in the next turn."""
    is_leg: bool = False
    """It says what a trip crosses."""
    counts_days: bool = False
    """It moves on to its next option after each whole day of turns."""


class Shown(NamedTuple):
    text: str
    unit: str
    rulings: Rulings = ()


class NumberFormat(NamedTuple):
    round_to: str | None
    style: str
    """`%`, `h:mm`, or nothing for a plain number."""
    unit: str
    signed: bool


class TurnAnswer(NamedTuple):
    """A rule."""

    id: str
    title: str
    reads: tuple[int, ...]
    step: int
    numbers: NumberFormat
    texts: dict[int, Shown]
    """How each value that is not a number is shown."""
    printed: dict[tuple[int, ...], Shown]
    """For players, what open grids and notes print of a rule that rests on a secret. The keys are
    the options of the questions that it reads."""


class PlayableTurn(NamedTuple):
    turn: str
    """What the ruleset calls one turn of travel."""
    questions: tuple[Question, ...]
    answers: tuple[TurnAnswer, ...]
    program: tuple[dict[str, object], ...] = ()
    rulings: Rulings = ()
    """Every one that an answer or a roll may cite."""
    per_day: int = 1
    flowers: tuple[str, ...] = ()
    """The ids of the flowers that move each turn although they choose no question's option."""
    table_questions: tuple[Question, ...] = ()
    """Those that only tables outside the turn read. Their positions follow the others'."""
    trip: PlayableTrip | None = None
