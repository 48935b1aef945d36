"""A note as elements that are each short enough to go in a column."""

import re
from collections.abc import Iterator

from markdown_it.tree import SyntaxTreeNode

from ..html_text import note_tree
from ..markdown.notes import inline_lines, note_table
from ..markdown.text import Piece, emphasised, heading, paragraph
from .elements import INNER_ITEM, ITEM, PARAGRAPH, SUBHEADING, Element, Paragraph, table_elements
from .text import code_markdown, inert

_LONGEST_PARAGRAPH = 1000
"""In characters. A longer one goes on as a new paragraph, at which a column can end."""


def note_elements(text: str) -> list[Element]:
    note = note_tree(text)
    # The Homebrewery shows only pictures that are on the web, so their descriptions stand in.
    for image in (node for node in note.walk() if node.type == "image"):
        image.attrs["src"] = ""
    return list(_elements(note, depth=0, quoted=False))


def _elements(node: SyntaxTreeNode, depth: int, quoted: bool) -> Iterator[Element]:
    match node.type:
        case "paragraph":
            for line in inline_lines(node):
                pieces = [piece._replace(italic=piece.italic or quoted) for piece in line]
                yield from (
                    Paragraph(inert(paragraph(emphasised(run)))) for run in _short_runs(pieces)
                )
        case "heading":
            words = " ".join(map(emphasised, inline_lines(node)))
            yield Paragraph(inert(heading(5, words)), SUBHEADING)
        case "fence":
            lines = filter(str.strip, node.content.splitlines())
            yield from (Paragraph(inert(code_markdown(line))) for line in lines)
        case "table":
            yield from (row for rows in table_elements(note_table(node)) for row in rows)
        case "bullet_list" | "ordered_list":
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                marker = f"{number}. " if node.type == "ordered_list" else "- "
                yield from _item(list(_elements(item, depth + 1, quoted)), marker, inner=depth > 0)
        case _:
            for child in node.children:
                yield from _elements(child, depth, quoted or node.type == "blockquote")


def _item(elements: list[Element], marker: str, inner: bool) -> list[Element]:
    """The elements as an item of a list. Lists nest one deep, as more could be read as code."""
    if elements and isinstance(first := elements[0], Paragraph) and first.style == PARAGRAPH:
        elements[0] = Paragraph(first.source, INNER_ITEM if inner else ITEM, "   " * inner + marker)
    return elements


def _short_runs(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """A long paragraph, cut at the first space after about 1,000 characters."""
    run: list[Piece] = []
    length = 0
    for piece in pieces:
        # Some scripts have no spaces, so a long run of letters is a place to cut too.
        words = re.findall(r"<[^ >]*>|\\.|[^\W_]{1,200}| +|.", piece.source)
        for word in [piece.source] if piece.is_element else words:
            run.append(piece._replace(source=word))
            length += len(word)
            if length > _LONGEST_PARAGRAPH * (1 if word.isspace() else 1.1):
                yield run
                run, length = [], 0
    if any(piece.source.strip() for piece in run):
        yield run
