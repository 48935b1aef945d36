"""How a turn's questions and a flower are laid out for a thumb."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markupsafe import Markup

from ...base.markup import plain
from ...document.document import Document, Flower
from ...document.turn import UNKNOWN, PlayableTurn, Question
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


class TableButton(NamedTuple):
    table: int
    column: int | None
    """None if the inputs choose it."""
    title: str


def fields(answers: PlayableTurn) -> list[Field]:
    """What a turn rolls comes first, then the land. What seldom needs a tap is a menu, and last."""
    return sorted(_fields(answers.questions, 0), key=lambda field: _place(field, answers))


def table_fields(answers: PlayableTurn) -> list[Field]:
    return _fields(answers.table_questions, len(answers.questions))


def _fields(questions: Iterable[Question], first: int) -> list[Field]:
    found = []
    lists = set()
    for at, question in enumerate(questions, first):
        options = question.options
        most = _MOST_IF_ROLLED if question.each_turn else _MOST_BUTTONS
        fits = len(options) <= most and max(map(len, map(plain, options))) <= _LONGEST_BUTTON
        second_choice = len(options) > 4 and options in lists
        sets_itself = question.is_dice or question.carry_step is not None or question.flower
        # Only a menu can be put back to no choice.
        on_demand = question.default == UNKNOWN and not question.each_turn
        found.append(Field(at, question, fits and not (second_choice or sets_itself or on_demand)))
        if not sets_itself:
            lists.add(options)
    return found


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


def table_buttons(document: Document) -> Iterator[TableButton]:
    for at, table in enumerate(document.playable_tables):
        if table.column_step is None:
            yield from (TableButton(at, n, c.roll.title) for n, c in enumerate(table.columns))
        else:
            yield TableButton(at, None, table.title)


def drawn_flower(flower: Flower) -> Markup:
    return flower_svg(flower, _HEX_RADIUS, _HEX_TEXT, hex_lines, Palette())
