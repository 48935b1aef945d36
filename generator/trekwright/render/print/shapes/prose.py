"""A note's Markdown as fragments of HTML that know their height, whole or cut small."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from html import escape
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from ....base.direction import direction_of_text
from ....base.markup import literal, plain
from ....document.document import Note
from ...html_text import note_html
from ..pictures import picture_size, picture_url
from ..typesetting import SANS, SERIF, Family, MeasuredText
from .base import Frame

PROSE_LEADING, PARAGRAPH_GAP, INDENT, NUMBER_INDENT = 1.26, 0.4, 1.3, 2.0
"""In ems of prose. The stylesheet has the same."""
_LINES_TOGETHER = 4
_BLOCK_WITH_TEXT = re.compile(r"(<(?:p|h[23]|t[dh]|[ou]l))(?=[ >](.*?)</(?:p|h[23]|t[dh]|li)>)")
_LISTS = ("bullet_list", "ordered_list")

HeightAtWidth = Callable[[float], float]


class Wrapper(NamedTuple):
    """An element that is opened again wherever its fragments go on."""

    node: SyntaxTreeNode
    opening: str
    closing: str
    height: float


class Fragment(NamedTuple):
    """HTML that is not cut further, with the lists, quotations or tables that it lies in."""

    html: str
    height: float
    wrappers: tuple[Wrapper, ...] = ()
    is_heading: bool = False


class _Columns(NamedTuple):
    shares: list[float]
    least: float
    """The width in which none of them is cramped."""


class Prose:
    """Measures the nodes of one note's Markdown, and cuts them into fragments."""

    def __init__(self, note: Note, frame: Frame) -> None:
        self._note = note
        self._frame = frame
        self._size = frame.font.prose
        self._columns = cache(self._measure_columns)

    def least_width(self, node: SyntaxTreeNode) -> float:
        """The width in which no table in a node has to break a word."""
        if node.type == "table":
            return self._columns(node).least
        blocks = (child for child in node.children if child.type != "inline")
        inner = max(map(self.least_width, blocks), default=0)
        return inner and inner + self._size * _indent(node)

    def _measure_columns(self, table: SyntaxTreeNode) -> _Columns:
        """Each column's share is by its longest word, or by its text if that is long."""
        rows = [row.children for part in table.children for row in part.children]
        needs = []
        for cells in zip(*rows, strict=True):
            texts = [self._measured(inline_markdown(c), SANS, c.type == "th") for c in cells]
            readable = (max(text.width for text in texts) * self._size * 2) ** 0.5
            needs.append(max(readable, *(t.longest + t.space for t in texts)) + self._size * 1.05)
        return _Columns([need / sum(needs) for need in needs], sum(needs))

    def _table_opening(self, table: SyntaxTreeNode) -> str:
        columns = (f'<col style="width: {share:.2%}">' for share in self._columns(table).shares)
        return f"<table><colgroup>{''.join(columns)}</colgroup>"

    def html(self, node: SyntaxTreeNode) -> str:
        def address(source: str) -> str | None:
            file = self._note.pictures.get(source)
            return picture_url(file, self._frame.width, self._frame.height / 2) if file else None

        html: str = note_html(node, pictures=address, heading="h2" if self._frame.alone else "h3")
        tables = (each for each in node.walk() if each.type == "table")
        html = re.sub("<table>", lambda _: self._table_opening(next(tables)), str(html))
        html = re.sub(r'<ol start="(\d+)">', lambda tag: _numbered_from(int(tag[1])), html)
        html = _BLOCK_WITH_TEXT.sub(self._with_direction, html)
        # A screen reader must have something to say for every picture.
        return str.replace(html, ' alt="">', f' alt="{escape(plain(self._note.title))}">')

    def _with_direction(self, found: re.Match[str]) -> str:
        return found[1] + self._direction(re.sub(r"<[^>]*>|^[^<]*>|&\w+;", "", found[2]))

    def _direction(self, text: str) -> str:
        """The attribute for a paragraph that runs the other way than its ruleset, or nothing."""
        own = direction_of_text(text)
        return f' dir="{own}"' if own != self._frame.document.direction else ""

    def cut(self, node: SyntaxTreeNode, width: float) -> Iterator[Fragment]:
        """The node whole if it is short, or else as fragments between which a column may end."""
        height = self.measure(node)(width)
        is_short = height <= self._size * PROSE_LEADING * 2 * _LINES_TOGETHER
        if not is_short and (opened := self._wrapper_and_fragments(node, width)):
            wrapper, fragments = opened
            yield from (
                fragment._replace(wrappers=(wrapper, *fragment.wrappers)) for fragment in fragments
            )
            return
        html = self.html(node)
        if node.type == "list_item":
            html = html.replace("<li>", _opening_tag(node), 1)
        yield Fragment(html, height, is_heading=node.type == "heading")

    def _wrapper_and_fragments(
        self, node: SyntaxTreeNode, width: float
    ) -> tuple[Wrapper, list[Fragment]] | None:
        """A node taken apart, or None if it is of a kind that cannot be cut."""
        gap = self._size * PARAGRAPH_GAP
        opening, closing = _opening_tag(node), f"</{node.tag}>"
        if node.type in (*_LISTS, "list_item", "blockquote"):
            inner = width - self._size * _indent(node)
            fragments = [fragment for child in node.children for fragment in self.cut(child, inner)]
            gap = gap if node.type in _LISTS else 0
            if node.type in _LISTS:
                opening = f"<{node.tag}{self._direction(inline_markdown(node.children[0]))}>"
        elif node.type == "table" and node.children[1:]:
            head, body = node.children
            opening, closing = self._table_opening(node), "</tbody></table>"
            opening += f"{self.html(head)}<tbody>"
            fragments = [
                Fragment(self.html(row), self.measure(row)(width)) for row in body.children
            ]
            gap += self.measure(head)(width)
        elif node.type == "fence":
            opening, closing = "<pre>\n", "</pre>"
            fragments = [
                Fragment(
                    f"{escape(line)}\n",
                    self._height_of_lines([self._measured_code(line)], 0)(width),
                )
                for line in node.content.rstrip("\n").split("\n")
            ]
        elif node.type == "paragraph":
            opening = f"<p{self._direction(node.children[0].content)}>"
            fragments = list(self._paragraph_fragments(node, width))
        else:
            return None
        return Wrapper(node, opening, closing, gap), fragments

    def _paragraph_fragments(self, paragraph: SyntaxTreeNode, width: float) -> Iterator[Fragment]:
        """A long paragraph, a few lines at a time."""
        html, words, pictures = "", self._measured(""), 0.0
        for own_html, text, node in self._inline_words(paragraph.children[0]):
            longer = words.followed_by(self._measured(text))
            if html.endswith("<br>") or (html and _line_count(longer, width) > _LINES_TOGETHER):
                yield Fragment(html, self._height_of_lines([words], 0)(width) + pictures)
                html, longer, pictures = "", self._measured(text), 0
            html, words = html + own_html, longer
            pictures += self._height_of_pictures(node)(width) if node else 0
        yield Fragment(html, self._height_of_lines([words], 0)(width) + pictures)

    def _inline_words(
        self, node: SyntaxTreeNode
    ) -> Iterator[tuple[str, str, SyntaxTreeNode | None]]:
        """Inline nodes a word at a time: as HTML, as text to measure, and any node kept whole."""
        for child in node.children:
            if child.type == "text":
                for word in re.findall(r" *[^ ]+ *| +", child.content):
                    yield escape(word), literal(word), None
            elif child.type in ("strong", "em", "s") and inline_markdown(child).count(" ") > 8:
                for html, text, whole in self._inline_words(child):
                    text = f"**{text.strip()}**" if child.type == "strong" else text
                    marked = html if html == "<br>" else f"<{child.tag}>{html}</{child.tag}>"
                    yield marked, text, whole
            else:
                yield self.html(child), inline_markdown(child).strip(), child

    def _measured(self, text: str, family: Family = SERIF, bold: bool = False) -> MeasuredText:
        return self._frame.font.measure(text, self._size, family, bold)

    def _measured_code(self, line: str) -> MeasuredText:
        # Its spaces are kept, so each one after the first counts as a letter.
        return self._measured(literal(re.sub(r"(?<![^ ]) ", "n", line.expandtabs())), SANS)

    def _height_of_lines(
        self, lines: list[MeasuredText], gap: float = PARAGRAPH_GAP
    ) -> HeightAtWidth:
        return lambda width: (
            self._size * (gap + PROSE_LEADING * sum(_line_count(words, width) for words in lines))
        )

    def measure(self, node: SyntaxTreeNode) -> HeightAtWidth:
        if node.type in ("paragraph", "heading", "th", "td"):
            return self._height_of_text(node)
        if node.type == "fence":
            return self._height_of_lines(
                list(map(self._measured_code, node.content.rstrip("\n").split("\n")))
            )
        parts = [self.measure(child) for child in node.children]
        if node.type == "tr":
            assert node.parent and node.parent.parent
            cells = list(zip(parts, self._columns(node.parent.parent).shares, strict=True))
            return lambda width: max(part(width * share - self._size) for part, share in cells)
        indent = self._size * _indent(node)
        gap = PARAGRAPH_GAP if node.type in ("table", *_LISTS) else 0
        least = self._size * PROSE_LEADING
        return lambda width: self._size * gap + max(least, sum(p(width - indent) for p in parts))

    def _height_of_text(self, node: SyntaxTreeNode) -> HeightAtWidth:
        family = SERIF if node.type == "paragraph" else SANS
        bold = node.type in ("heading", "th")
        lines = "".join(map(inline_markdown, node.children)).split("\n")
        gap = 0.12 if node.hidden else PARAGRAPH_GAP
        text = self._height_of_lines([self._measured(line, family, bold) for line in lines], gap)
        pictures = self._height_of_pictures(node)
        return lambda width: text(width) + pictures(width)

    def _height_of_pictures(self, node: SyntaxTreeNode) -> HeightAtWidth:
        sources = (str(each.attrs["src"]) for each in node.walk() if each.type == "image")
        sizes = [picture_size(file) for file in map(self._note.pictures.get, sources) if file]
        tallest = self._frame.height / 2
        # A picture also ends the line that it is in.
        return lambda width: sum(
            min(height * min(1, width / natural), tallest) + self._size * PROSE_LEADING
            for natural, height in sizes
        )


def _line_count(words: MeasuredText, width: float) -> int:
    """Lines of prose. One that ends where a link begins needs room for its last space too."""
    return max(1, words.lines(width - words.space))


def _opening_tag(node: SyntaxTreeNode) -> str:
    """An item of a numbered list states its number, since it may begin a column."""
    if node.type == "list_item" and node.parent and node.parent.type == "ordered_list":
        number = int(node.parent.attrs.get("start", 1)) + node.parent.children.index(node)
        return f'<li style="counter-set: list-item {number}; counter-increment: none">'
    return f"<{node.tag}>"


def _numbered_from(start: int) -> str:
    """The opening tag of a numbered list, with CSS because WeasyPrint does not read `start`."""
    return f'<ol style="counter-reset: list-item {start - 1}">'


def _indent(node: SyntaxTreeNode) -> float:
    if node.parent and node.parent.type == "ordered_list":
        return NUMBER_INDENT
    return INDENT if node.type in ("list_item", "blockquote") else 0


def inline_markdown(node: SyntaxTreeNode) -> str:
    """Inline nodes as inline Markdown again, to measure them by or to fill a table."""
    if node.type in ("softbreak", "hardbreak"):
        return " " if node.type == "softbreak" else "\n"
    inner = "".join(map(inline_markdown, node.children)) if node.children else literal(node.content)
    return {"strong": f"**{inner}**", "em": f"*{inner}*"}.get(node.type, inner)
