"""The reference sheet as Markdown to paste into the Homebrewery or GM Binder."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from ...base.markup import inline_to_note
from ...document.document import Block, Document, Flower, HexMap, Note, Table, Titled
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
from .notes import note_parts
from .pages import paged
from .parts import HEADING, SUBHEADING, TITLE, Line, Part, Section, needs_both_columns, table_parts
from .text import inert


def render(document: Document, job: Job) -> Files:
    return {"homebrewery.md": paged(_sections(document)).encode()} if document.sheet else {}


def _sections(document: Document) -> Iterator[Section]:
    words, place = document.words, document.sheet[0].place
    title = Line(inert(heading(1, inline_markdown(document.title))), TITLE)
    # As a paragraph, it would be given a drop capital five lines tall.
    subtitle = Line(inert(heading(5, inline_markdown(document.subtitle))), SUBHEADING)
    yield Section(title, title, [subtitle] if document.subtitle else [], True, "the title", place)
    for block in document.sheet:
        *first, last = _runs(block, words)
        last += [*_prose(block.note), *_lines(map(ruling_line, block.cited()))]
        for at, parts in enumerate([*first, last]):
            section = _section(block, parts, words)
            yield section._replace(heading=section.continued) if at else section
    cited = {ruling for block in document.sheet for ruling in block.cited()}
    closing = {
        "rulings": _lines(ruling_line(each) for each in document.rulings if each not in cited),
        "credit": [part for line in credit_lines(document) for part in _prose(line)],
    }
    for word, parts in closing.items():
        if parts:
            yield _section(Titled(id=f"the {word}", title=words[word], place=place), parts, words)


def _section(block: Titled, parts: list[Part], words: dict[str, str]) -> Section:
    name = inline_markdown(
        block.heading if isinstance(block, Table) else block.title, block.rulings
    )
    names = (name, f"{name} ({inline_markdown(words['continued'])})")
    first, continued = (Line(inert(heading(3, each)), HEADING) for each in names)
    wide = needs_both_columns(parts) or (isinstance(block, Table) and block.to_write_on)
    return Section(first, continued, parts, wide, block.id, block.place)


def _runs(block: Block, words: dict[str, str]) -> list[list[Part]]:
    """A block's parts. A table that is split by columns has a run for each piece."""
    match block:
        case Table():
            key = _lines(
                ["; ".join(filter(None, [*table_key(block, words), insert_marker(block)]))]
            )
            return [[*key, *rows] for rows in table_parts(table_markdown(block, words))]
        case Note():
            return [note_parts(block.text)]
        case Flower():
            parts: list[Part] = []
            for each in flower_markdown(block, words):
                for run in table_parts(each) if isinstance(each, PipeTable) else [_lines([each])]:
                    parts += run
            return [parts]
        case HexMap():
            return [_lines([paragraph(inline_markdown(words["map_in_pdf"]))])]
        case _:
            assert_never(block)


def _lines(sources: Iterable[str]) -> list[Part]:
    return [Line(inert(source)) for source in sources if source]


def _prose(text: str) -> list[Part]:
    return note_parts(inline_to_note(text))
