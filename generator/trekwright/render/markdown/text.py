"""Users' text as GitHub Markdown that shows the same words and the same emphasis."""

import re
import string
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from ...base.markup import Span, spans
from ...document.rulings import Rulings
from .widths import editor_width

Align = Literal["left", "right", "center"]

_ADDRESS = re.compile(r"\b(https?://(?:[\w.~:/?#@!&+,=%-]|\([\w.%-]*\))*(?:[^\W_]|/|\([\w.%-]*\)))")
_SYNTAX = re.compile(
    r"""[\\`*\[\]|~$]
    | (?<![^\W_])_ | _(?![^\W_])      # inside a word, an underscore is safe
    | <(?=[A-Za-z/!?]|[^\s<>@]*@|\Z)  # a tag or an address, unlike <5
    | &(?=\#?\w+;)
    | (?<=www)\. | :(?=//)            # in a bare address, a backslash would show
    """,
    re.VERBOSE,
)
# GitHub looks for mathematics after it has taken the backslashes out.
_CLOSES_MATHEMATICS = re.compile(r"(?<=\S)\\\$(?!\w)")
_OPENS_BLOCK = re.compile(r"(?=#{1,6}(?: |$)|>|[-+](?: |$)|[-=: ]+$)|[0-9]{1,9}(?=[.)](?: |$))")
_CLOSES_HEADING = re.compile(r"(?<= )#+$")
_BESIDE_STARS = frozenset(string.punctuation + " ") - {"*"}
# One long cell should not pad every line of a long table.
_WIDEST_PADDING = 100


class Piece(NamedTuple):
    """Finished Markdown, still without the emphasis around it."""

    source: str
    bold: bool = False
    italic: bool = False
    is_element: bool = False
    """It is a link, a picture, code or struck-out text, which may not be cut."""


def escaped(words: str, *, links: bool = True) -> str:
    """Markdown for exactly these words. Web addresses become links, unless `links` is off."""
    line = re.sub(r"[ \t\r\n\f\v]+", " ", words)
    parts = _ADDRESS.split(line) if links else [line]
    return "".join(
        f"<{part}>" if at % 2 else _without_mathematics(_SYNTAX.sub(r"\\\g<0>", part))
        for at, part in enumerate(parts)
    )


def _without_mathematics(source: str) -> str:
    before, dollar, after = source.partition("$")
    return before + dollar + _CLOSES_MATHEMATICS.sub(r"<span>\g<0></span>", after)


def emphasised(pieces: Iterable[Piece]) -> str:
    """Stars where Markdown is sure to read them as emphasis, and tags elsewhere."""
    runs = [
        Piece("".join(piece.source for piece in run), *style)
        for style, run in groupby(
            (piece for piece in pieces if piece.source), lambda p: (p.bold, p.italic)
        )
    ]
    written = [" "]
    for at, (source, bold, italic, _) in enumerate(runs):
        core = source.strip()
        if not (core and (bold or italic)):
            written.append(source)
            continue
        lead, _, trail = source.partition(core)
        before = (lead or written[-1])[-1]
        after = (trail or (runs[at + 1].source if at + 1 < len(runs) else " "))[0]
        opens = before in _BESIDE_STARS or (core[0].isalnum() and before != "*")
        if opens and (after in _BESIDE_STARS or core[-1].isalnum()):
            stars = "*" * (2 * bold + italic)
            core = stars + core + stars
        else:
            core = f"<em>{core}</em>" if italic else core
            core = f"<strong>{core}</strong>" if bold else core
        written.append(lead + core + trail)
    return "".join(written).strip()


def spans_markdown(line: Iterable[Span]) -> str:
    return emphasised(
        Piece(escaped("".join(span.text for span in run)), *style)
        for style, run in groupby(line, lambda span: span[1:])
    )


@lru_cache(maxsize=4096)
def inline_markdown(text: str, rulings: Rulings = ()) -> str:
    """A line of text and the marks of its rulings, for a cell, a `paragraph` or a `heading`."""
    marks = ",".join(ruling.mark for ruling in rulings)
    if marks[:1].isalpha():
        return f"{spans_markdown(spans(text))}<sup>{marks}</sup>"
    return spans_markdown((*spans(text), Span(marks)))


def bold_markdown(text: str) -> str:
    return spans_markdown(span._replace(bold=True) for span in spans(text))


def paragraph(source: str) -> str:
    """Inline Markdown that may start a line without becoming a list, a heading or a rule."""
    opening = _OPENS_BLOCK.match(source) if source else None
    return f"{opening[0]}\\{source[opening.end() :]}" if opening else source


def heading(level: int, source: str) -> str:
    return _CLOSES_HEADING.sub(r"\\\g<0>", f"{'#' * min(level, 6)} {source}").rstrip()


def quotation(source: str) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in source.split("\n"))


def pipe_table(rows: Sequence[Sequence[str]], aligns: Sequence[Align]) -> str:
    """A table of inline Markdown, header first, whose source lines up too."""
    widths = [
        min(_WIDEST_PADDING, max(3, *map(editor_width, set(column))))
        for column in zip(*rows, strict=True)
    ]

    def padded(cell: str, width: int, align: Align) -> str:
        spare = width - editor_width(cell)
        left = {"left": 0, "center": spare // 2, "right": spare}[align]
        return " " * left + cell + " " * (spare - left)

    rule = [
        ("-" if align == "right" else ":") + "-" * (width - 2) + ("-" if align == "left" else ":")
        for width, align in zip(widths, aligns, strict=True)
    ]
    lines = (" | ".join(map(padded, row, widths, aligns)) for row in (rows[0], rule, *rows[1:]))
    return "\n".join(f"| {line} |" for line in lines)
