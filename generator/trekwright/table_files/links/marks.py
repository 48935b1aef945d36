"""A source's link, carried inside a cell's text until every table has its id."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

# Unicode keeps these three for a program's own use. The words stay readable between the first two,
# and the rest is in private characters, which nothing takes for words, numbers or emphasis.
_OPEN, _MIDDLE, _CLOSE = "\ufdd1\ufdd2\ufdd3"
_PRIVATE = 0xE000
_MARK = re.compile(f"{_OPEN}([^{_OPEN}-{_CLOSE}]*){_MIDDLE}([\ue000-\ue07f]*){_CLOSE}")


class Reference(NamedTuple):
    """How a source says which table to roll on."""

    name: str = ""
    """A title, an id or a note's name."""
    address: str = ""
    """One of a table's `addresses`. It is tried before the name."""
    block: str = ""
    """The id of a block in the Obsidian note `name`."""
    column: str = ""
    times: str = ""
    """A number or dice, if the table is rolled more than once."""
    expected: bool = True
    """It is known to mean a table, so a warning is due if there is none."""
    is_own_table: bool = False
    """It means the table that it stands in."""
    keeps_words: bool = False
    """Its sentence needs its words, so the roll follows them, in parentheses."""


def marked(words: str, reference: Reference) -> str:
    """The text of a link. `words` is what remains of it if it leads nowhere."""
    hidden = "".join(chr(_PRIVATE + ord(letter)) for letter in json.dumps(reference))
    return f"{_OPEN}{without_marks(words)}{_MIDDLE}{hidden}{_CLOSE}"


def has_marks(text: str) -> bool:
    return _OPEN in text


def without_marks(text: str) -> str:
    return _MARK.sub(r"\1", text) if _OPEN in text else text


def split_at_marks(text: str) -> Iterator[tuple[str, Reference | None]]:
    """The pieces of a text, each with its reference if it is a link's words."""
    end = 0
    for mark in _MARK.finditer(text):
        yield text[end : mark.start()], None
        yield mark[1], _reference(mark[2])
        end = mark.end()
    yield text[end:], None


def _reference(hidden: str) -> Reference | None:
    # A file may hold such characters itself.
    with suppress(ValueError, TypeError, RecursionError):
        fields = json.loads("".join(chr(ord(letter) - _PRIVATE) for letter in hidden))
        if [*map(type, fields)] == [*map(type, Reference())]:
            return Reference(*fields)
    return None
