"""Foundry's script macros: one for a turn of travel, and one for each flower."""

from typing import NamedTuple

from ...base.assets import TEMPLATES
from ...base.markup import plain
from ...document.document import Document
from ..web.answers_json import AnswersJson, Json, script_literal
from .foundry_ids import module_id, stable_id
from .foundry_text import label_html, text_html

_SHARED = ("web/answers.js", "web/lookup.js", "macros/card.js", "macros/foundry.js")
_WORDS = ("hex", "ruling", "roll", "post", "show_everyone", "go_to_hex", "reset")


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
    if answers.answers or any(each.rollers or each.flower for each in answers.questions):
        command = _command(document, "travel", data.turn(answers))
        found.append(Script("travel", answers.turn, command))
    for flower in document.flowers:
        command = _command(document, "flower", data.flower(flower))
        found.append(Script(f"flower-{flower.id.casefold()}", flower.title, command))
    return found


def _command(document: Document, name: str, data: Json) -> str:
    """The shared functions, the macro's own, and a call of it with its data."""
    words = {key: document.words[key] for key in _WORDS}
    setting = {
        # A dot in a flag's name would nest it, and a ruleset's name may have one.
        "memory": f"trekwright{stable_id(module_id(document), 'memory')}",
        "words": {
            key: {"text": plain(word), "html": label_html(word)} for key, word in words.items()
        },
    }
    sources = [(TEMPLATES / path).read_text("utf-8") for path in (*_SHARED, f"macros/{name}.js")]
    call = f"await {name}Macro(\n{script_literal(setting)},\n{script_literal(data)}\n);\n"
    return "\n".join([*sources, call])
