"""Users' text for Foundry: dice become roll buttons, and nothing else becomes a command."""

import re
from html import escape

from ...base.markup import plain
from ...values.dice_text import dice_in
from ..html_text import inline_html

_JOINER = "\N{WORD JOINER}"
# Inside `[[` and `@UUID[`, and after a last `[`, which a button may follow.
_INSIDE_COMMAND = re.compile(r"(?<=[\w\[])(?=\[)|(?<=\[)\Z")


def inert(words: str) -> str:
    """The words with an unseen character inside anything like `[[` or `@UUID[`.

    Entities would not do, since Foundry finds its commands after it decodes them.
    """
    return _INSIDE_COMMAND.sub(_JOINER, words)


def words_html(words: str) -> str:
    """Plain words as HTML with roll buttons. It suits `inline_html` and `note_html`."""
    pieces = []
    done = 0
    for found in dice_in(words):
        # The label also keeps a `]` or `{` that follows out of the command.
        button = f"[[/r {found.dice.formula}]]{{{found.written}}}"
        pieces += [escape(inert(words[done : found.start]), quote=False), button]
        done = found.start + len(found.written)
    return "".join([*pieces, escape(inert(words[done:]), quote=False)])


def text_html(text: str) -> str:
    return str(inline_html(text, words_html))


def label_html(text: str) -> str:
    """Text in which dice are only mentioned, such as a credit."""
    return str(inline_html(text, lambda words: escape(inert(words), quote=False)))


def plain_name(text: str) -> str:
    """Text for a `name`, which Foundry escapes itself, and then searches for commands in chat."""
    return inert(plain(text))
