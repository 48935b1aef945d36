"""The reference as a Foundry journal.

Foundry strips `<svg>` and `<style>` from a page, so drawings and styles are files of the module.
"""

import hashlib
from collections import defaultdict

from markupsafe import Markup

from ...document.document import Document, Link, Roll
from ..drawing import Palette
from ..job import Files
from ..pictures import DESKTOP
from ..web.reference import Reference, Section, Target
from .foundry import Json, document_name, stamped
from .foundry_ids import journal_id, module_id, page_id, page_uuid, table_uuid
from .foundry_text import label_html, link_html, roll_button, words_html

STYLESHEET = "styles/reference.css"
SORT_STEP = 100_000
_HTML_FORMAT = 1
_UNPRINTED = "-roll-tables"
"""The id of the page that lists the roll tables which have no page of their own."""
# A picture cannot follow the theme, so it is dark on the paper that the stylesheet gives it.
_PALETTE = Palette("#1d1d1b", "#3d4a52", "#a3321f", "#e2e6e4", "sans-serif")


def journal(document: Document) -> tuple[list[Json], Files]:
    """The pack's entries, one or none, and the files that they need."""
    files: Files = {}

    def picture(content: bytes, suffix: str) -> str:
        path = f"pictures/{hashlib.sha256(content).hexdigest()[:16]}{suffix}"
        files[path] = content
        return f"modules/{module_id(document)}/{path}"

    rolls = rolls_by_block(document)
    roll_ids = {roll.id for roll in document.rolls}
    printed = {
        b.id for each in (document.sheet, *(p.blocks for p in document.screen)) for b in each
    }

    def link(named: Link) -> Markup:
        """To the table or, if it has several copies, to the page that lists them."""
        if named.roll in roll_ids:
            return Markup(link_html(table_uuid(document, named.roll), named.title))
        if named.table not in rolls:
            return Markup("<strong>{}</strong>").format(Markup(label_html(named.title)))
        section = named.table if named.table in printed else _UNPRINTED
        return Markup(link_html(page_uuid(document, section), named.title))

    target = Target(
        words=_words_html,
        button=roll_button,
        picture=picture,
        link=link,
        palette=_PALETTE,
        picture_side=DESKTOP,
    )
    reference = Reference(document, target)
    sections = reference.sections()
    unprinted = [_roll_links(document, own, "") for key, own in rolls.items() if key not in printed]
    if sections and unprinted:
        listing = Section(_UNPRINTED, document.words["roll_tables"], Markup("").join(unprinted))
        sections.insert(len(printed), listing)
    pages = []
    for number, section in enumerate(sections, 1):
        content = section.html + _roll_links(document, rolls.get(section.id, []), section.title)
        own_id, name = page_id(document, section.id), document_name(section.title, section.id)
        pages.append(text_page(own_id, name, number, str(reference.scoped(content))))
    if not pages:
        return [], {}
    entry = {
        "_id": journal_id(document),
        "name": document_name(document.title, module_id(document)),
        "pages": pages,
        "categories": [],
    }
    return [stamped(entry)], {STYLESHEET: reference.stylesheet().encode(), **files}


def text_page(own_id: str, name: str, number: int, html: str) -> Json:
    return stamped(
        {
            "_id": own_id,
            "name": name,
            "type": "text",
            "sort": number * SORT_STEP,
            "title": {"show": True, "level": 1},
            "text": {"format": _HTML_FORMAT, "content": html},
        }
    )


def _roll_links(document: Document, rolls: list[Roll], page_title: str) -> Markup:
    """A paragraph of links to a table's copies, each named by what sets it apart."""
    links = (
        link_html(table_uuid(document, roll.id), roll.title.removeprefix(f"{page_title}: "))
        for roll in rolls
    )
    lead = label_html(document.words["roll_on"])
    return Markup(f'<p class="tw-rolls">{lead} {" ".join(links)}</p>' if rolls else "")


def rolls_by_block(document: Document) -> dict[str, list[Roll]]:
    """The rolls, by the id of their table or flower."""
    rolls = defaultdict(list)
    for roll in document.rolls:
        rolls[roll.block].append(roll)
    return dict(rolls)


def _words_html(words: str) -> str:
    """Behind an unseen character if their `[` could finish a command begun before them."""
    return ("\N{WORD JOINER}" if words.startswith("[") else "") + words_html(words)
