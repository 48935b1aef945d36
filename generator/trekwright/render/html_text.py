"""Users' text as HTML, for pages, PDFs and VTTs alike."""

from collections.abc import Callable
from html import escape

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from ..base.markup import note_parser, spans

WordsToHtml = Callable[[str], str]
"""Turns plain words into HTML. A target with syntax of its own escapes that here too."""
PictureAddress = Callable[[str], str | None]
"""The address to show for a note's picture, or None to show its description instead."""

LINKABLE = ("https://", "http://", "mailto:")


def inline_html(text: str, words: WordsToHtml = escape) -> Markup:
    pieces = []
    for span in spans(text):
        html = f"<em>{words(span.text)}</em>" if span.italic else words(span.text)
        pieces.append(f"<strong>{html}</strong>" if span.bold else html)
    return Markup("".join(pieces))


def note_tree(text: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(note_parser().parse(text))


def note_html(
    note: SyntaxTreeNode,
    words: WordsToHtml = escape,
    pictures: PictureAddress = lambda source: None,
    heading: str = "h3",
) -> Markup:
    """A note, or a part of one. Every heading in it becomes `heading`."""

    def html(node: SyntaxTreeNode) -> str:
        inner = "".join(map(html, node.children))
        match node.type:
            case "root" | "inline":
                return inner
            case "text" | "text_special":
                return words(node.content)
            case "softbreak":
                return " "
            case "hardbreak" | "hr":
                return f"<{node.tag}>"
            case "code_inline":
                return f"<code>{words(node.content)}</code>"
            case "fence":
                return f"<pre>{words(node.content)}</pre>"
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
