"""Links in a cell's text: `A [mood] [trade]`."""

import re
from collections.abc import Callable, Iterable

MARK = "\ufdd0"
"""Stands for a link in a text, so that emphasis around it still works. Unicode reserves it for
such use, and so no writing has it."""

_ESCAPE_OR_LINK = re.compile(r"\\.|\[\[(?P<doubled>[^\[\]]+)\]\]|\[(?P<name>(?:\\.|[^\[\]\\])+)\]")


def with_links_replaced(text: str, replacement: Callable[[str], str | None]) -> str:
    """`replacement` is given each name in brackets, and gives None to keep it as it is."""

    def replaced(found: re.Match[str]) -> str:
        name = (found["doubled"] or found["name"] or "").strip()
        new = replacement(name) if name else None
        return found[0] if new is None else new

    return _ESCAPE_OR_LINK.sub(replaced, text) if "[" in text else text


def filled(marked: str, texts: Iterable[str]) -> str:
    """A text with the next of `texts` in place of each mark."""
    waiting = iter(texts)
    return re.sub(MARK, lambda _: next(waiting), marked)
