"""Everything that the page's scripts look up."""

from html import escape

from ...base.markup import plain
from ...document.document import Document
from ...values.dice_text import DiceInText
from ..html_text import inline_html
from ..web.answers_json import AnswersJson, Json
from ..web.tables_json import TablesJson
from .maps import border_boxes, map_pictures


def page_data(document: Document) -> Json:
    answers = document.turn
    encoder = AnswersJson(document, _text_html, _label_html)
    tables = map(TablesJson(document, _label_html, escape).table, document.playable_tables)
    return {
        "ruleset": {"name": document.name, "title": plain(document.title)},
        "edition": "players" if document.players else "full",
        "words": {key: plain(word) for key, word in document.words.items()},
        "turn": encoder.turn(list(tables), with_table_questions=True),
        "legs": [at for at, question in enumerate(answers.questions) if question.is_leg],
        "pictures": map_pictures(document),
        "boxes": border_boxes(document),
        "flowers": [
            encoder.flower(flower)
            | {"places": [(each.column, each.height) for each in flower.hexes]}
            for flower in document.flowers
        ],
    }


def _label_html(text: str) -> str:
    return str(inline_html(text))


def _text_html(text: str) -> str:
    return str(inline_html(text, button=_button))


def _button(found: DiceInText) -> str:
    return f'<button data-dice="{found.dice.formula}">{escape(found.written)}</button>'
