"""The reference sheet as Markdown to paste into the Homebrewery or GM Binder."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from ...base.markup import inline_to_note
from ...document.document import Block, Document, Flower, HexMap, Note, Table, Titled
from ...document.maps import RegionMap
from ..job import Files, Job
from ..markdown.tables import (
    PipeTable,
    flower_markdown,
    insert_marker,
    ruling_line,
    table_key,
    table_markdown,
)
from ..markdown.text import heading, inline_markdown, paragraph
from ..phrases import credit_lines
from .elements import (
    HEADING,
    SUBHEADING,
    TITLE,
    Element,
    Paragraph,
    Passage,
    needs_both_columns,
    table_elements,
)
from .notes import note_elements
from .pages import paged
from .text import inert


def render(document: Document, job: Job) -> Files:
    return {"homebrewery.md": paged(_passages(document)).encode()} if document.sheet else {}


def _passages(document: Document) -> Iterator[Passage]:
    words, place = document.words, document.sheet[0].place
    title = Paragraph(inert(heading(1, inline_markdown(document.title))), TITLE)
    # As a paragraph, it would be given a drop capital five lines tall.
    subtitle = Paragraph(inert(heading(5, inline_markdown(document.subtitle))), SUBHEADING)
    yield Passage(title, title, [subtitle] if document.subtitle else [], True, "the title", place)
    for block in document.sheet:
        *first, last = _runs(block, words)
        last += [*_prose(block.note), *_paragraphs(map(ruling_line, block.cited()))]
        for at, elements in enumerate([*first, last]):
            passage = _passage(block, elements, words)
            yield passage._replace(heading=passage.continued) if at else passage
    cited = {ruling for block in document.sheet for ruling in block.cited()}
    closing = {
        "rulings": _paragraphs(ruling_line(each) for each in document.rulings if each not in cited),
        "credit": [element for line in credit_lines(document) for element in _prose(line)],
    }
    for word, elements in closing.items():
        if elements:
            yield _passage(
                Titled(id=f"the {word}", title=words[word], place=place), elements, words
            )


def _passage(block: Titled, elements: list[Element], words: dict[str, str]) -> Passage:
    name = inline_markdown(
        block.heading if isinstance(block, Table) else block.title, block.rulings
    )
    names = (name, f"{name} ({inline_markdown(words['continued'])})")
    first, continued = (Paragraph(inert(heading(3, each)), HEADING) for each in names)
    wide = needs_both_columns(elements) or (isinstance(block, Table) and block.to_write_on)
    return Passage(first, continued, elements, wide, block.id, block.place)


def _runs(block: Block, words: dict[str, str]) -> list[list[Element]]:
    """A block's elements. A table that is split by columns has a run for each piece."""
    match block:
        case Table():
            key = _paragraphs(
                ["; ".join(filter(None, [*table_key(block, words), insert_marker(block)]))]
            )
            return [[*key, *rows] for rows in table_elements(table_markdown(block, words))]
        case Note():
            return [note_elements(block.text)]
        case Flower():
            elements: list[Element] = []
            for each in flower_markdown(block, words):
                for run in (
                    table_elements(each) if isinstance(each, PipeTable) else [_paragraphs([each])]
                ):
                    elements += run
            return [elements]
        case HexMap():
            return [_paragraphs([paragraph(inline_markdown(words["map_in_pdf"]))])]
        case RegionMap():
            # A brew shows only pictures that are on the web.
            return [_paragraphs([paragraph(inline_markdown(words["region_in_pdf"]))])]
        case _:
            assert_never(block)


def _paragraphs(sources: Iterable[str]) -> list[Element]:
    return [Paragraph(inert(source)) for source in sources if source]


def _prose(text: str) -> list[Element]:
    return note_elements(inline_to_note(text))
