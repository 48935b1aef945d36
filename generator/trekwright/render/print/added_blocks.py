"""The blocks that printing adds to a Document's own: contents, rulings and credits."""

from dataclasses import dataclass, field

from ...base.markup import inline_to_note, literal
from ...base.problems import Place
from ...document.document import Block, Document, Note, Titled
from ...document.rulings import Rulings
from ..phrases import credit_lines


@dataclass(frozen=True, kw_only=True)
class Contents(Titled):
    entries: list[Titled]
    pages: dict[str, int] = field(default_factory=dict)
    """Each entry's page, by its id. It is filled in once the pages are known."""


@dataclass(frozen=True, kw_only=True)
class AddedNote(Note):
    """A note that the ruleset did not write. No ruleset's id starts with a hyphen, as its does."""


PageBlock = Block | Contents
"""Whatever can be put on a page."""


def rulings_note(document: Document, rulings: Rulings, place: Place) -> Note:
    lines = (inline_to_note(f"**{literal(ruling.mark)}** {ruling.text}") for ruling in rulings)
    return AddedNote(
        id="-rulings", title=document.words["rulings"], place=place, text="\n\n".join(lines)
    )


def credit_note(document: Document, place: Place) -> Note:
    text = "\n\n".join(map(inline_to_note, credit_lines(document)))
    return AddedNote(id="-credit", title=document.words["credit"], place=place, text=text)
