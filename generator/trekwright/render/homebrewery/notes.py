"""A note as parts that are each short enough to go in a column."""

import re
from collections.abc import Iterator

from markdown_it.tree import SyntaxTreeNode

from ..html_text import note_tree
from ..markdown.notes import inline_lines, note_table
from ..markdown.text import Piece, emphasised, heading, paragraph
from .parts import INNER_ITEM, ITEM, PARAGRAPH, SUBHEADING, Line, Part, table_parts
from .text import code_markdown, inert

_LONGEST_PARAGRAPH = 1000
"""In characters. A longer one goes on as a new paragraph, at which a column can end."""


def note_parts(text: str) -> list[Part]:
    note = note_tree(text)
    # The Homebrewery shows only pictures that are on the web, so their descriptions stand in.
    for image in (node for node in note.walk() if node.type == "image"):
        image.attrs["src"] = ""
    return list(_parts(note, depth=0, quoted=False))


def _parts(node: SyntaxTreeNode, depth: int, quoted: bool) -> Iterator[Part]:
    match node.type:
        case "paragraph":
            for line in inline_lines(node):
                pieces = [piece._replace(italic=piece.italic or quoted) for piece in line]
                yield from (Line(inert(paragraph(emphasised(run)))) for run in _cut(pieces))
        case "heading":
            words = " ".join(map(emphasised, inline_lines(node)))
            yield Line(inert(heading(5, words)), SUBHEADING)
        case "fence":
            lines = filter(str.strip, node.content.splitlines())
            yield from (Line(inert(code_markdown(line))) for line in lines)
        case "table":
            yield from (row for rows in table_parts(note_table(node)) for row in rows)
        case "bullet_list" | "ordered_list":
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                marker = f"{number}. " if node.type == "ordered_list" else "- "
                yield from _item(list(_parts(item, depth + 1, quoted)), marker, inner=depth > 0)
        case _:
            for child in node.children:
                yield from _parts(child, depth, quoted or node.type == "blockquote")


def _item(parts: list[Part], marker: str, inner: bool) -> list[Part]:
    """Lists nest one deep: at the top of a column, a further indent would be read as code."""
    if parts and isinstance(first := parts[0], Line) and first.style == PARAGRAPH:
        parts[0] = Line(first.source, INNER_ITEM if inner else ITEM, "   " * inner + marker)
    return parts


def _cut(pieces: list[Piece]) -> Iterator[list[Piece]]:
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
