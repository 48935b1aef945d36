"""What a PDF engine does for a book."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from ....base.progress import Advance
from ....document.document import Titled
from ..book import Book


class Printed(NamedTuple):
    pdf: bytes
    htmls: list[str]
    """What it was printed from."""
    messages: list[str]


class Overflow(Exception):
    """A part of a page came out taller than the room that was planned for it."""

    def __init__(self, block: Titled) -> None:
        self.block = block


Printout = Callable[[Advance], Printed]
"""Waits for a book, and reports each number of pages that is done. It may raise Overflow."""


class Engine(Protocol):
    def start(self, book: Book) -> Printout:
        """Begins to print, in the background if it can."""
