"""Users' text for Foundry: dice become roll buttons, and nothing else becomes a command."""

import re
from html import escape

from ...base.direction import direction_of_text
from ...base.markup import plain
from ...values.dice_text import DiceInText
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
    return escape(inert(words), quote=False)


def roll_button(found: DiceInText) -> str:
    # The label also keeps a `]` or `{` that follows out of the command.
    return f"[[/r {found.dice.formula}]]{{{found.written}}}"


def text_html(text: str) -> str:
    html = str(inline_html(text, words_html, roll_button))
    # Foundry's own pages run from left to right.
    return f'<span dir="rtl">{html}</span>' if direction_of_text(text) == "rtl" else html


def label_html(text: str) -> str:
    """Text in which dice are only mentioned, such as a credit."""
    return str(inline_html(text, words_html))


def plain_name(text: str) -> str:
    """Text for a `name`, which Foundry escapes itself, and then searches for commands in chat."""
    return inert(plain(text))


def link_html(uuid: str, title: str) -> str:
    label = escape(plain_name(title), quote=False)
    # A brace would end the label. Without one, Foundry shows the document's own name.
    return f"@UUID[{uuid}]" + (f"{{{label}}}" if label and "}" not in label else "")
