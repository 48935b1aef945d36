"""How a turn's questions and a flower are laid out for a thumb."""

from typing import NamedTuple

from markupsafe import Markup

from ...base.markup import plain
from ...document.document import Flower
from ...document.turn import PlayableTurn, Question
from ..drawing import Palette, flower_svg
from ..web.reference import hex_lines

_MOST_BUTTONS, _MOST_IF_ROLLED = 20, 9
_LONGEST_BUTTON = 32
_HEX_RADIUS, _HEX_TEXT = 44, 12


class Field(NamedTuple):
    at: int
    question: Question
    buttons: bool
    """A button for each option, and not a menu."""


def fields(answers: PlayableTurn) -> list[Field]:
    """What a turn rolls comes first, then the land. What seldom needs a tap is a menu, and last."""
    found = []
    lists = set()
    for at, question in enumerate(answers.questions):
        options = question.options
        most = _MOST_IF_ROLLED if question.each_turn else _MOST_BUTTONS
        fits = len(options) <= most and max(map(len, map(plain, options))) <= _LONGEST_BUTTON
        second_choice = len(options) > 4 and options in lists
        sets_itself = question.is_dice or question.carry_step is not None or question.flower
        found.append(Field(at, question, fits and not (second_choice or sets_itself)))
        if not sets_itself:
            lists.add(options)
    return sorted(found, key=lambda field: _place(field, answers))


def _place(field: Field, answers: PlayableTurn) -> tuple[int, ...]:
    question = field.question
    readers = (at for at, answer in enumerate(answers.answers) if field.at in answer.reads)
    return (
        question.carry_step is not None,
        question.on_request,
        not question.each_turn,
        not question.is_leg,
        not field.buttons,
        next(readers, 0),
    )


def drawn_flower(flower: Flower) -> Markup:
    return flower_svg(flower, _HEX_RADIUS, _HEX_TEXT, hex_lines, Palette())
