"""Foundry's script macros: one for a turn of travel, and one for each flower."""

from typing import NamedTuple

from ...base.markup import plain
from ...document.document import Document, Roll
from ..web.answers_json import AnswersJson, Json, script_literal
from ..web.script_modules import joined_script
from .foundry_ids import lasting_id, stable_id
from .foundry_text import label_html, text_html

_WORDS = ("hex", "ruling", "roll", "roll_on", "post", "show_everyone", "go_to_hex", "reset")


class Script(NamedTuple):
    key: str
    """Differs between a document's scripts, and stays the same from build to build."""
    title: str
    """Inline Markdown."""
    command: str


def scripts(document: Document) -> list[Script]:
    data = AnswersJson(document, text_html, label_html)
    answers = document.turn
    found = []
    can_roll = any(each.rollers or each.flower for each in answers.questions)
    if answers.answers or answers.flowers or can_roll:
        tables = [data.table(roll) for roll in _linked_rolls(document)]
        command = _command(document, "travel", {"turn": data.turn(answers), "tables": tables})
        found.append(Script("travel", answers.turn, command))
    for flower in document.flowers:
        command = _command(document, "flower", data.flower(flower))
        found.append(Script(f"flower-{flower.id.casefold()}", flower.title, command))
    return found


def _linked_rolls(document: Document) -> list[Roll]:
    """The turn's own tables that have links, and every table that links lead to from them."""
    links = {
        roll.id: [link.roll for result in roll.results for link in result.links]
        for roll in document.rolls
    }
    asked = {question.id for question in document.turn.questions}
    waiting = [roll.id for roll in document.rolls if roll.block in asked and links[roll.id]]
    reached = set()
    while waiting:
        if (roll_id := waiting.pop()) not in reached:
            reached.add(roll_id)
            waiting += links[roll_id]
    return [roll for roll in document.rolls if roll.id in reached]


def _command(document: Document, name: str, data: Json) -> str:
    """The macro's script, and a call of it with its data."""
    words = {key: document.words[key] for key in _WORDS}
    setting = {
        # A dot in a flag's name would nest it, and a ruleset's name may have one.
        "memory": f"trekwright{stable_id(lasting_id(document), 'memory')}",
        "words": {
            key: {"text": plain(word), "html": label_html(word)} for key, word in words.items()
        },
    }
    call = f"await {name}Macro(\n{script_literal(setting)},\n{script_literal(data)}\n);\n"
    return joined_script(f"macros/{name}.js") + call
