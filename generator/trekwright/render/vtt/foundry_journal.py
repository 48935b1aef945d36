"""The reference as a Foundry journal.

Foundry strips `<svg>` and `<style>` from a page, so drawings and styles are files of the module.
"""

import hashlib
from collections import defaultdict
from html import escape

from markupsafe import Markup

from ...document.document import Document, Roll
from ..drawing import Palette
from ..job import Files
from ..pictures import DESKTOP
from ..web.reference import Reference, Target
from .foundry import Json, document_name, stamped
from .foundry_ids import document_id, module_id, table_uuid
from .foundry_text import plain_name, roll_button, words_html

STYLESHEET = "styles/reference.css"
SORT_STEP = 100_000
_HTML_FORMAT = 1
# A picture cannot follow the theme, so it is dark on the paper that the stylesheet gives it.
_PALETTE = Palette("#1d1d1b", "#3d4a52", "#a3321f", "#e2e6e4", "sans-serif")


def journal(document: Document) -> tuple[list[Json], Files]:
    """The pack's entries, one or none, and the files that they need."""
    files: Files = {}

    def picture(content: bytes, suffix: str) -> str:
        path = f"pictures/{hashlib.sha256(content).hexdigest()[:16]}{suffix}"
        files[path] = content
        return f"modules/{module_id(document)}/{path}"

    def link(roll_id: str, title: str) -> Markup:
        label = escape(plain_name(title), quote=False)
        # A brace would end the label. Without one, Foundry shows the table's own name.
        shown = f"{{{label}}}" if label and "}" not in label else ""
        return Markup(f"@UUID[{table_uuid(document, roll_id)}]{shown}")

    target = Target(
        words=_words_html,
        button=roll_button,
        picture=picture,
        link=lambda each: link(each.roll, each.title),
        palette=_PALETTE,
        picture_side=DESKTOP,
    )
    reference = Reference(document, target)
    rolls = rolls_by_block(document)
    pages = []
    for number, section in enumerate(reference.sections(), 1):
        links = Markup(" ").join(link(roll.id, roll.title) for roll in rolls.get(section.id, ()))
        content = section.html + (links and Markup('<p class="tw-rolls">{}</p>').format(links))
        page = {
            "_id": document_id(document, "JournalEntryPage", section.id),
            "name": document_name(section.title, section.id),
            "type": "text",
            "sort": number * SORT_STEP,
            "title": {"show": True, "level": 1},
            "text": {"format": _HTML_FORMAT, "content": str(reference.scoped(content))},
        }
        pages.append(stamped(page))
    if not pages:
        return [], {}
    entry = {
        "_id": document_id(document, "JournalEntry", "reference"),
        "name": document_name(document.title, module_id(document)),
        "pages": pages,
        "categories": [],
    }
    return [stamped(entry)], {STYLESHEET: reference.stylesheet().encode(), **files}


def rolls_by_block(document: Document) -> dict[str, list[Roll]]:
    """The rolls, by the id of their table or flower."""
    rolls = defaultdict(list)
    for roll in document.rolls:
        rolls[roll.block].append(roll)
    return dict(rolls)


def _words_html(words: str) -> str:
    """Behind an unseen character if their `[` could finish a command begun before them."""
    return ("\N{WORD JOINER}" if words.startswith("[") else "") + words_html(words)
