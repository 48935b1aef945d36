"""Users' text as HTML, for pages, PDFs and VTTs alike."""

from collections import deque
from collections.abc import Callable, Iterator
from html import escape
from itertools import accumulate

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from ..base.markup import note_parser, spans
from ..values.dice_text import DiceInText, dice_in

WordsToHtml = Callable[[str], str]
"""Turns plain words into HTML. A target with syntax of its own escapes that here too."""
Button = Callable[[DiceInText], str]
"""The HTML that rolls some dice. Without one, dice are words like any others."""
PictureAddress = Callable[[str], str | None]
"""The address to show for a note's picture, or None to show its description instead."""

LINKABLE = ("https://", "http://", "mailto:")
_BREAKS = {"softbreak": " ", "hardbreak": "\n", "image": "\n"}


def inline_html(text: str, words: WordsToHtml = escape, button: Button | None = None) -> Markup:
    line = spans(text)
    pieces = []
    for span, html in zip(line, _line_html([s.text for s in line], words, button), strict=True):
        html = f"<em>{html}</em>" if span.italic else html
        pieces.append(f"<strong>{html}</strong>" if span.bold else html)
    return Markup("".join(pieces))


def _line_html(pieces: list[str], words: WordsToHtml, button: Button | None) -> list[str]:
    """The HTML of each piece of a line. Dice are found in the whole line, as a roll finds them.

    So `hex **D12**` has no button, and `**2d6**+1` has one, in the piece where the dice start.
    """
    if not button:
        return [*map(words, pieces)]
    line = "".join(pieces)
    waiting = deque(dice_in(line))
    done, written = 0, []
    for end in accumulate(map(len, pieces)):
        parts = []
        while waiting and waiting[0].start < end:
            found = waiting.popleft()
            parts += [words(line[done : found.start]), button(found)]
            done = found.start + len(found.written)
        written.append("".join([*parts, words(line[done:end])]))
        done = max(done, end)
    return written


def _pieces_html(
    note: SyntaxTreeNode, words: WordsToHtml, button: Button | None
) -> dict[SyntaxTreeNode, str]:
    """The HTML of each piece of text in a note, or in a part of one."""
    found: dict[SyntaxTreeNode, str] = {}
    for node in note.walk():
        if node.type in ("inline", "image"):
            pieces = dict(_pieces(node.children))
        elif node not in found and not node.children and node.token:
            pieces = dict(_pieces([node]))
        else:
            continue
        found.update(zip(pieces, _line_html([*pieces.values()], words, button), strict=True))
    return found


def _pieces(nodes: list[SyntaxTreeNode]) -> Iterator[tuple[SyntaxTreeNode, str]]:
    """What takes up room in a paragraph's line, with its plain words."""
    for node in nodes:
        if node.type in _BREAKS:
            yield node, _BREAKS[node.type]
        elif node.token:
            yield node, node.content
        else:
            yield from _pieces(node.children)


def note_tree(text: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(note_parser().parse(text))


def note_html(
    note: SyntaxTreeNode,
    words: WordsToHtml = escape,
    pictures: PictureAddress = lambda source: None,
    heading: str = "h3",
    button: Button | None = None,
) -> Markup:
    """A note, or a part of one. Every heading in it becomes `heading`."""
    in_line = _pieces_html(note, words, button)

    def html(node: SyntaxTreeNode) -> str:
        inner = "".join(map(html, node.children))
        match node.type:
            case "root" | "inline":
                return inner
            case "text" | "text_special" | "softbreak":
                return in_line[node]
            case "hardbreak" | "hr":
                return f"<{node.tag}>"
            case "code_inline":
                return f"<code>{in_line[node]}</code>"
            case "fence":
                return f"<pre>{in_line[node]}</pre>"
            case "heading":
                return f"<{heading}>{inner}</{heading}>"
            case "link":
                address = str(node.attrs["href"])
                linkable = address.lower().startswith(LINKABLE)
                return f'<a href="{escape(address)}">{inner}</a>' if linkable else inner
            case "image":
                source = pictures(str(node.attrs["src"]))
                tag = f'<img src="{escape(source or "")}" alt="{escape(node.content)}">'
                return tag if source else inner
            case "ordered_list":
                return f'<ol start="{int(node.attrs.get("start", 1))}">{inner}</ol>'
        return inner if node.hidden else f"<{node.tag}>{inner}</{node.tag}>"

    return Markup(html(note))
