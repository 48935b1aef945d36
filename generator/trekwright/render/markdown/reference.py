"""The reference sheet as one Markdown file, written for GitHub."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, assert_never
from urllib.parse import quote

from markdown_it import MarkdownIt

from ...base.file_names import file_name
from ...base.markup import plain
from ...document.document import Block, Document, Flower, HexMap, Note, Table
from ...document.maps import RegionMap
from ...document.rulings import Rulings, in_order
from ..job import Files, Job
from ..maps.picture import whole_map
from ..pictures import DESKTOP, fitted, screen_box
from .notes import note_markdown
from .tables import flower_markdown, insert_marker, ruling_line, table_key, table_markdown
from .text import bold_markdown, escaped, heading, inline_markdown, paragraph, quotation

_SECTIONS_WITHOUT_CONTENTS = 6
_PicturePaths = dict[str, dict[str, str]]
"""Where the copy of each picture is, by its note's id and its address in the note."""


class _Section(NamedTuple):
    title: str
    parts: list[str]


def render(document: Document, job: Job) -> Files:
    if not document.sheet:
        return {}
    files: Files = {}
    paths: _PicturePaths = defaultdict(dict)
    box = screen_box(document, DESKTOP)
    for note in (block for block in document.sheet if isinstance(block, Note)):
        for number, (address, file) in enumerate(note.pictures.items(), 1):
            content, suffix = fitted(file, box)
            path = paths[note.id][address] = f"pictures/{file_name(note.id)}-{number}{suffix}"
            files[path] = content
    for region in (block for block in document.sheet if isinstance(block, RegionMap)):
        files[_map_path(region)] = whole_map(region, document.words, is_file=True).encode()
    return {"reference.md": _markdown(document, paths).encode(), **files}


def _map_path(region: RegionMap) -> str:
    return f"pictures/{file_name(region.id)}-1.svg"


def _markdown(document: Document, pictures: _PicturePaths) -> str:
    """The title, contents if it is long, a section for each block, the rulings and the credits."""
    sheet, words = document.sheet, document.words
    title = heading(1, inline_markdown(document.title))
    copies_of_blocks = [list(blocks) for _, blocks in groupby(sheet, lambda block: block.id)]
    sections = [
        _Section(blocks[0].title, list(_section(blocks, words, {}, pictures)))
        for blocks in copies_of_blocks
    ]
    if document.rulings:
        rulings = [heading(2, inline_markdown(words["rulings"])), _ruling_lines(document.rulings)]
        sections.append(_Section(words["rulings"], rulings))
    has_contents = len(sections) > _SECTIONS_WITHOUT_CONTENTS
    contents = [heading(2, inline_markdown(words["contents"]))] if has_contents else []
    linking = [at for at, blocks in enumerate(copies_of_blocks) if _has_links(blocks[0])]
    anchors = _anchors([title, *contents], sections) if has_contents or linking else []
    # Links are written second, since an anchor depends on every heading before it.
    by_id = {
        blocks[0].id: anchor for blocks, anchor in zip(copies_of_blocks, anchors, strict=False)
    }
    for at in linking:
        sections[at].parts[:] = _section(copies_of_blocks[at], words, by_id, pictures)
    parts = [
        title,
        paragraph(inline_markdown(document.subtitle)),
        *contents,
        _contents(sections, anchors) if has_contents else "",
        *(part for section in sections for part in section.parts),
        *_credits(document),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _has_links(block: Block) -> bool:
    return isinstance(block, Table) and any(cell.links for row in block.rows for cell in row.cells)


def _section(
    blocks: Sequence[Block], words: dict[str, str], anchors: dict[str, str], pictures: _PicturePaths
) -> Iterator[str]:
    """One printed thing. The tables of a grid's `each` say what they share once."""
    first = blocks[0]
    shared = tuple(r for r in first.rulings if all(r in block.rulings for block in blocks))
    yield heading(2, inline_markdown(first.title, shared))
    if isinstance(first, Table):
        yield "\\\n".join(table_key(first, words))
    varied = isinstance(first, Table) and bool(first.variant)
    if varied:
        yield _footnotes(shared)
    for block in blocks:
        match block:
            case Table():
                if varied:
                    yield from _variant_parts(block, shared, words)
                else:
                    yield str(table_markdown(block, words, anchors))
            case Note():
                yield note_markdown(block.text, top_level=3, pictures=pictures[block.id].get)
            case Flower():
                yield from map(str, flower_markdown(block, words))
            case HexMap():
                yield paragraph(inline_markdown(words["map_in_pdf"]))
            case RegionMap():
                yield f"![{escaped(plain(block.title), links=False)}]({quote(_map_path(block))})"
            case _:
                assert_never(block)
    yield paragraph(inline_markdown(first.note))
    if not varied:
        yield _footnotes(in_order(block.cited() for block in blocks))


def _variant_parts(table: Table, shared: Rulings, words: dict[str, str]) -> Iterator[str]:
    """One table of a grid's `each`, without the rulings that all of them share."""
    own = tuple(ruling for ruling in table.rulings if ruling not in shared)
    yield heading(3, inline_markdown(table.variant, own))
    yield insert_marker(table)
    yield str(table_markdown(table, words))
    yield _footnotes(tuple(ruling for ruling in table.cited() if ruling not in shared))


def _ruling_lines(rulings: Rulings, between: str = "\n\n") -> str:
    return between.join(map(ruling_line, rulings))


def _footnotes(rulings: Rulings) -> str:
    return quotation(_ruling_lines(rulings, between="\\\n")) if rulings else ""


def _credits(document: Document) -> list[str]:
    lines = [
        paragraph(f"{bold_markdown(document.words[word])}: {inline_markdown(text)}")
        for word, text in (("credit", document.credit), ("licence", document.licence))
        if text
    ]
    return ["---", *lines] if lines else []


def _contents(sections: list[_Section], anchors: list[str]) -> str:
    return "\n".join(
        f"- [{escaped(plain(section.title), links=False)}](#{anchor})"
        for section, anchor in zip(sections, anchors, strict=True)
    )


def _anchors(headings_before: list[str], sections: list[_Section]) -> list[str]:
    parser = MarkdownIt()
    taken: Counter[str] = Counter()

    def anchors(parts: list[str]) -> list[str]:
        """The anchors that GitHub gives to the headings here, numbered when they repeat."""
        tokens = parser.parse("\n\n".join(part for part in parts if "#" in part))
        found = []
        for at in (at for at, token in enumerate(tokens) if token.type == "heading_open"):
            inside = tokens[at + 1].children or []
            texts = [t.content for t in inside if t.type != "html_inline"]
            anchor = stem = _anchor("".join(texts))
            while anchor in taken:
                taken[stem] += 1
                anchor = f"{stem}-{taken[stem]}"
            taken[anchor] = 0
            found.append(anchor)
        return found

    anchors(headings_before)
    return [anchors(section.parts)[0] for section in sections]


def _anchor(words: str) -> str:
    kept = ("L", "M", "Nd", "Nl", "Pc")
    return "".join(
        "-" if letter in " -" else letter
        for letter in words.lower()
        if letter in " -" or unicodedata.category(letter).startswith(kept)
    )
