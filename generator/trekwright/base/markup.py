"""Users' text. It is kept as Markdown, in which HTML is text and dice stay as written."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_INLINE_MARKS = re.compile(r"[\\*_]")
_MAY_BE_MARKED = re.compile(r"[\\*]|_(?:(?<![a-zA-Z0-9]_)|(?![a-zA-Z0-9]))")
"""An underscore within a word, as in an id, is never emphasis."""
_ALL_EMPHASIZED = re.compile(r"(\*{1,3}|_{1,3})([^\s*_](?:[^*_]*[^\s*_])?)\1")
_AFTER_TIMES = re.compile(r"[\d(]|d[\d%]", re.IGNORECASE)


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


def _multiplication(state: "StateInline", silent: bool) -> bool:
    """Keep the star of `1d6*5` from opening or closing emphasis."""
    source, at = state.src, state.pos
    if source[at] != "*":
        return False
    before = source[max(0, at - 12) : at]
    after_number = bool(re.search(r"[\d%)]\Z", before))
    after_dice = bool(re.search(r"d(\d+|%)\Z", before, re.IGNORECASE))
    if not (
        (after_number and _AFTER_TIMES.match(source, at + 1))
        or (after_dice and source[at + 1 : at + 2].isalpha())
    ):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


@cache
def _parser(*rules: str) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero").enable(["emphasis", "escape", *rules])
    parser.inline.ruler.before("emphasis", "multiplication", _multiplication)
    return parser


def note_parser() -> "MarkdownIt":
    """The parser for notes, which also have paragraphs, lists, tables, links and pictures."""
    return _parser(
        *("list", "table", "heading", "blockquote", "fence", "hr"),
        *("newline", "backticks", "link", "image", "strikethrough"),
    )


@lru_cache(maxsize=4096)
def spans(text: str) -> tuple[Span, ...]:
    """A line of text, cut where its emphasis changes."""
    if not _MAY_BE_MARKED.search(text):
        return (Span(text),) if text else ()
    found = []
    depth = {"strong": 0, "em": 0}
    for token in _parser().parseInline(text)[0].children or ():
        if token.tag in depth:
            depth[token.tag] += token.nesting
        elif token.content:
            found.append(Span(token.content, depth["strong"] > 0, depth["em"] > 0))
    return tuple(found)


def plain(text: str) -> str:
    """The words of a line, without its emphasis marks."""
    return "".join(span.text for span in spans(text)) if _MAY_BE_MARKED.search(text) else text


def without_emphasis(figure: str) -> str:
    """`**12**` is `12`. Unlike `plain`, this spares a look-up from importing the parser."""
    whole = _ALL_EMPHASIZED.fullmatch(figure)
    return whole[2] if whole else figure


def literal(words: str) -> str:
    """A line of text that shows exactly these words."""
    return _INLINE_MARKS.sub(r"\\\g<0>", words)


def inline_to_note(text: str) -> str:
    """A line of text, written so that it means the same inside a note."""
    pieces = []
    for span in spans(text):
        stars = "*" * (2 * span.bold + span.italic) if span.text.strip() == span.text else ""
        pieces.append(stars + _PUNCTUATION.sub(r"\\\g<0>", span.text) + stars)
    return "".join(pieces)


@lru_cache(maxsize=65536)
def name_key(text: str) -> str:
    """What two spellings of a name share, whatever their case, spacing or emphasis."""
    words = unicodedata.normalize("NFC", plain(text)).replace("’", "'")
    return " ".join(words.casefold().split())


def slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name_key(text)))


def id_key(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()


def as_words(name: str) -> str:
    words = " ".join(name.replace("_", " ").split()) or name
    return words[:1].upper() + words[1:]
