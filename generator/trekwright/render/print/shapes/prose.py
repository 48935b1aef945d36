"""A note's Markdown as pieces of HTML that know their height, whole or cut small."""

import re
from collections.abc import Callable, Iterator
from html import escape
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from ....base.markup import literal, plain
from ....document.document import Note
from ...html_text import note_html
from ..pictures import picture_size
from ..typesetting import SANS, SERIF, Family, Words
from .base import Frame

PROSE_LEADING, PARAGRAPH_GAP, INDENT, NUMBER_INDENT = 1.26, 0.4, 1.3, 2.0
"""In ems of prose. The stylesheet has the same."""
_LINES_TOGETHER = 4
_LISTS = ("bullet_list", "ordered_list")

Height = Callable[[float], float]
"""At a width."""


class Wrapper(NamedTuple):
    """An element that is opened again wherever its pieces go on."""

    node: SyntaxTreeNode
    opening: str
    closing: str
    height: float


class Piece(NamedTuple):
    html: str
    height: float
    wrappers: tuple[Wrapper, ...] = ()
    is_heading: bool = False


class Prose:
    def __init__(self, note: Note, frame: Frame) -> None:
        self._note = note
        self._frame = frame
        self._size = frame.type.prose

    def html(self, node: SyntaxTreeNode) -> str:
        def address(source: str) -> str | None:
            file = self._note.pictures.get(source)
            return file.resolve().as_uri() if file else None

        html: str = note_html(node, pictures=address, heading="h2" if self._frame.alone else "h3")
        html = re.sub(r'<ol start="(\d+)">', lambda tag: _numbered_from(int(tag[1])), str(html))
        # A screen reader must have something to say for every picture.
        return str.replace(html, ' alt="">', f' alt="{escape(plain(self._note.title))}">')

    def cut(self, node: SyntaxTreeNode, width: float) -> Iterator[Piece]:
        """The node whole if it is short, or else as pieces between which a column may end."""
        height = self.measure(node)(width)
        is_short = height <= self._size * PROSE_LEADING * 2 * _LINES_TOGETHER
        if not is_short and (opened := self._wrapper_and_pieces(node, width)):
            wrapper, pieces = opened
            yield from (piece._replace(wrappers=(wrapper, *piece.wrappers)) for piece in pieces)
            return
        html = self.html(node)
        if node.type == "list_item":
            html = html.replace("<li>", _opening_tag(node), 1)
        yield Piece(html, height, is_heading=node.type == "heading")

    def _wrapper_and_pieces(
        self, node: SyntaxTreeNode, width: float
    ) -> tuple[Wrapper, list[Piece]] | None:
        """A node taken apart, or None if it is of a kind that cannot be cut."""
        gap = self._size * PARAGRAPH_GAP
        opening, closing = _opening_tag(node), f"</{node.tag}>"
        if node.type in (*_LISTS, "list_item", "blockquote"):
            inner = width - self._size * _indent(node)
            pieces = [piece for child in node.children for piece in self.cut(child, inner)]
            gap = gap if node.type in _LISTS else 0
        elif node.type == "table" and node.children[1:]:
            head, body = node.children
            opening, closing = f"<table>{self.html(head)}<tbody>", "</tbody></table>"
            pieces = [Piece(self.html(row), self.measure(row)(width)) for row in body.children]
            gap += self.measure(head)(width)
        elif node.type == "fence":
            opening, closing = "<pre>\n", "</pre>"
            pieces = [
                Piece(f"{escape(line)}\n", self._lines([self._code(line)], 0)(width))
                for line in node.content.rstrip("\n").split("\n")
            ]
        elif node.type == "paragraph":
            pieces = list(self._runs(node, width))
        else:
            return None
        return Wrapper(node, opening, closing, gap), pieces

    def _runs(self, paragraph: SyntaxTreeNode, width: float) -> Iterator[Piece]:
        """A long paragraph, a few lines at a time."""
        html, words, pictures = "", self._words(""), 0.0
        for own_html, text, node in self._spaced(paragraph.children[0]):
            longer = words.then(self._words(text))
            if html.endswith("<br>") or (html and _count(longer, width) > _LINES_TOGETHER):
                yield Piece(html, self._lines([words], 0)(width) + pictures)
                html, longer, pictures = "", self._words(text), 0
            html, words = html + own_html, longer
            pictures += self._pictures(node)(width) if node else 0
        yield Piece(html, self._lines([words], 0)(width) + pictures)

    def _spaced(self, node: SyntaxTreeNode) -> Iterator[tuple[str, str, SyntaxTreeNode | None]]:
        """Inline nodes a word at a time: as HTML, as text to measure, and any node kept whole."""
        for child in node.children:
            if child.type == "text":
                for word in re.findall(r" *[^ ]+ *| +", child.content):
                    yield escape(word), literal(word), None
            elif child.type in ("strong", "em", "s") and _text(child).count(" ") > 8:
                for html, text, whole in self._spaced(child):
                    text = f"**{text.strip()}**" if child.type == "strong" else text
                    marked = html if html == "<br>" else f"<{child.tag}>{html}</{child.tag}>"
                    yield marked, text, whole
            else:
                yield self.html(child), _text(child).strip(), child

    def _words(self, text: str, family: Family = SERIF, bold: bool = False) -> Words:
        return self._frame.type.measure(text, self._size, family, bold)

    def _code(self, line: str) -> Words:
        # Its spaces are kept, so each one after the first counts as a letter.
        return self._words(literal(re.sub(r"(?<![^ ]) ", "n", line.expandtabs())), SANS)

    def _lines(self, lines: list[Words], gap: float = PARAGRAPH_GAP) -> Height:
        return lambda width: (
            self._size * (gap + PROSE_LEADING * sum(_count(words, width) for words in lines))
        )

    def measure(self, node: SyntaxTreeNode) -> Height:
        if node.type in ("paragraph", "heading", "th", "td"):
            return self._text_block(node)
        if node.type == "fence":
            return self._lines(list(map(self._code, node.content.rstrip("\n").split("\n"))))
        parts = [self.measure(child) for child in node.children]
        if node.type == "tr":
            return lambda width: max(part(width / len(parts) - self._size) for part in parts)
        indent = self._size * _indent(node)
        gap = PARAGRAPH_GAP if node.type in ("table", *_LISTS) else 0
        least = self._size * PROSE_LEADING
        return lambda width: self._size * gap + max(least, sum(p(width - indent) for p in parts))

    def _text_block(self, node: SyntaxTreeNode) -> Height:
        family = SERIF if node.type == "paragraph" else SANS
        bold = node.type in ("heading", "th")
        lines = "".join(map(_text, node.children)).split("\n")
        gap = 0.12 if node.hidden else PARAGRAPH_GAP
        text = self._lines([self._words(line, family, bold) for line in lines], gap)
        pictures = self._pictures(node)
        return lambda width: text(width) + pictures(width)

    def _pictures(self, node: SyntaxTreeNode) -> Height:
        sources = (str(each.attrs["src"]) for each in node.walk() if each.type == "image")
        sizes = [picture_size(file) for file in map(self._note.pictures.get, sources) if file]
        tallest = self._frame.height / 2
        # A picture also ends the line that it is in.
        return lambda width: sum(
            min(height * min(1, width / natural), tallest) + self._size * PROSE_LEADING
            for natural, height in sizes
        )


def _count(words: Words, width: float) -> int:
    """Lines of prose. One that ends where a link begins needs room for its last space too."""
    return max(1, words.lines(width - words.space))


def _opening_tag(node: SyntaxTreeNode) -> str:
    """An item of a numbered list states its number, since it may begin a column."""
    if node.type == "list_item" and node.parent and node.parent.type == "ordered_list":
        number = int(node.parent.attrs.get("start", 1)) + node.parent.children.index(node)
        return f'<li style="counter-set: list-item {number}; counter-increment: none">'
    return f"<{node.tag}>"


def _numbered_from(start: int) -> str:
    """WeasyPrint does not read `start`."""
    return f'<ol style="counter-reset: list-item {start - 1}">'


def _indent(node: SyntaxTreeNode) -> float:
    if node.parent and node.parent.type == "ordered_list":
        return NUMBER_INDENT
    return INDENT if node.type in ("list_item", "blockquote") else 0


def _text(node: SyntaxTreeNode) -> str:
    """Inline nodes as inline Markdown again, to measure them by."""
    if node.type in ("softbreak", "hardbreak"):
        return " " if node.type == "softbreak" else "\n"
    inner = "".join(map(_text, node.children)) if node.children else literal(node.content)
    return f"**{inner}**" if node.type == "strong" else inner
