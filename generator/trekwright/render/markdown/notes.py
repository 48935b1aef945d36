"""A note written out again, so that GitHub finds no markup in it that we did not."""

import re
from collections.abc import Iterator
from itertools import groupby
from urllib.parse import quote

from markdown_it.tree import SyntaxTreeNode

from ..html_text import LINKABLE, PictureAddress, note_tree
from .tables import PipeTable
from .text import Align, Piece, emphasised, escaped, heading, paragraph, quotation

_ALIGNS: dict[object, Align] = {"text-align:right": "right", "text-align:center": "center"}
_WORDS = ("text", "text_special", "softbreak")


def note_markdown(text: str, top_level: int, pictures: PictureAddress = lambda source: None) -> str:
    """The note's own headings start at `top_level`."""
    note = note_tree(text)
    for image in (node for node in note.walk() if node.type == "image"):
        image.attrs["src"] = quote(pictures(str(image.attrs["src"])) or "")
    levels = sorted({node.tag for node in note.walk() if node.type == "heading"})

    def blocks(parent: SyntaxTreeNode, gap: str = "\n\n") -> str:
        return gap.join(filter(None, map(block, parent.children)))

    def block(node: SyntaxTreeNode) -> str:
        match node.type:
            case "heading":
                return heading(top_level + levels.index(node.tag), _inline(node))
            case "blockquote":
                return quotation(blocks(node))
            case "bullet_list" | "ordered_list":
                return listed(node)
            case "fence":
                fence = _backticks(node.content, at_least=3)
                return "\n".join((fence, node.content.removesuffix("\n"), fence))
            case "hr":
                return "___"
            case "table":
                return str(note_table(node))
        return "\\\n".join(paragraph(emphasised(line)) for line in inline_lines(node))

    def listed(node: SyntaxTreeNode) -> str:
        tight = any(part.hidden for item in node.children for part in item.children)
        gap = "\n" if tight else "\n\n"
        items = []
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            marker = f"{number if node.type == 'ordered_list' else ''}{node.markup} "
            body = re.sub(r"\n(?=.)", "\n" + " " * len(marker), blocks(item, gap))
            items.append((marker + body).rstrip())
        return gap.join(items)

    return blocks(note)


def note_table(node: SyntaxTreeNode) -> PipeTable:
    rows = [row.children for part in node.children for row in part.children]
    aligns = [_ALIGNS.get(cell.attrs.get("style"), "left") for cell in rows[0]]
    return PipeTable([[_inline(cell, in_table=True) for cell in row] for row in rows], aligns, 1)


def _inline(node: SyntaxTreeNode, *, in_table: bool = False, in_link: bool = False) -> str:
    return " ".join(map(emphasised, inline_lines(node, in_table=in_table, in_link=in_link)))


def inline_lines(
    node: SyntaxTreeNode, *, in_table: bool = False, in_link: bool = False
) -> list[list[Piece]]:
    """The inline content of a node, cut at its hard line breaks."""
    lines: list[list[Piece]] = [[]]
    runs = groupby(_leaves(node), lambda leaf: (leaf[0].type in _WORDS, leaf[1], leaf[2]))
    for (are_words, bold, italic), run in runs:
        leaves = [leaf for leaf, _, _ in run]
        if are_words:
            # Escaped together, since `&` and `amp;` are only harmless apart.
            words = "".join(" " if leaf.type == "softbreak" else leaf.content for leaf in leaves)
            lines[-1].append(Piece(escaped(words, links=not in_link), bold, italic))
            continue
        for leaf in leaves:
            line = lines[-1]
            if leaf.type == "hardbreak":
                lines.append([])
                continue
            source = _element(leaf, in_table, in_link)
            if source.startswith("[") and line and line[-1].source.endswith("!"):
                line[-1] = line[-1]._replace(source=line[-1].source[:-1] + "\\!")
            line.append(Piece(source, bold, italic, is_element=True))
    return [line for line in lines if any(piece.source.strip() for piece in line)]


def _leaves(
    parent: SyntaxTreeNode, bold: bool = False, italic: bool = False
) -> Iterator[tuple[SyntaxTreeNode, bool, bool]]:
    for node in parent.children:
        linked = node.type == "link" and str(node.attrs["href"]).lower().startswith(LINKABLE)
        pictured = node.type == "image" and node.attrs["src"]
        if linked or pictured or node.type in (*_WORDS, "hardbreak", "code_inline", "s"):
            yield node, bold, italic
        else:
            yield from _leaves(node, bold or node.type == "strong", italic or node.type == "em")


def _element(node: SyntaxTreeNode, in_table: bool, in_link: bool) -> str:
    if node.type == "code_inline":
        code = node.content.replace("|", "\\|") if in_table else node.content
        ticks = _backticks(code, at_least=1)
        space = " " if code.strip() and {code[0], code[-1]} & {"`", " "} else ""
        return ticks + space + code + space + ticks
    inner = _inline(node, in_table=in_table, in_link=in_link or node.type != "s")
    if node.type == "image":
        return f"![{inner}]({node.attrs['src']})"
    if node.type == "s":
        return f"<del>{inner}</del>"
    address = re.sub(r"[()]|&(?=#?\w+;)", r"\\\g<0>", str(node.attrs["href"]))
    return f"[{inner}]({address})"


def _backticks(code: str, at_least: int) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall("`+", code))])
