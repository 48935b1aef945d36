"""What the browser is shown, shared between the builder and the server's threads."""

import hashlib
import json
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ..base.problems import Problem


@dataclass(frozen=True)
class Picture:
    png: bytes = field(repr=False)
    width: float
    height: float
    """In points."""

    @cached_property
    def name(self) -> str:
        return f"{hashlib.sha256(self.png).hexdigest()[:24]}.png"


@dataclass(frozen=True)
class Slot:
    """A page's place. It keeps its last pictures until new ones are ready."""

    width: float
    height: float
    pictures: Sequence[Picture] = ()
    """One, or two where a cover comes first."""
    fresh: bool = False


class Board:
    """The latest pages and problems. The builder posts them, and the server reads them."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self.looking_at: list[tuple[str, int]] = []
        """The books and pages in the browser's window, the most visible first."""
        self._tell = tell
        self._changed = threading.Condition()
        self._title = ""
        self._busy = True
        self._books: dict[str, list[Slot]] = {}
        self._errors: list[str] = []
        self._warnings: list[str] = []
        self._told: list[str] = []
        self._publish()

    def begin(self, title: str, books: Sequence[str]) -> None:
        """Marks the start of printing, once the ruleset has loaded without errors."""
        with self._changed:
            self._title, self._busy, self._errors = title, True, []
            self._books = {name: self._books.get(name, []) for name in books}
            self._publish()

    def show(
        self, book: str, size: tuple[float, float], pages: Sequence[Sequence[Picture] | None]
    ) -> None:
        """Posts a book's pictures. A page that is not printed yet is None."""
        with self._changed:
            old = dict(enumerate(slot.pictures for slot in self._books[book]))
            self._books[book] = [
                Slot(*size, pictures or old.get(at, ()), fresh=bool(pictures))
                for at, pictures in enumerate(pages)
            ]
            self._publish()

    def finish(self, errors: Iterable[Problem], warnings: Iterable[Problem]) -> None:
        """Posts a build's problems, and tells the terminal if they have changed."""
        with self._changed:
            self._busy = False
            self._errors, self._warnings = [*map(str, errors)], [*map(str, warnings)]
            self._publish()
            lines = [*self._errors, *(f"warning: {warning}" for warning in self._warnings)]
        # Saying it only once also keeps a log in the watched folder from causing endless builds.
        if lines != self._told:
            self._told = lines
            self._tell("\n".join(lines) or "No problems.")

    def state(self, unless: str, timeout: float) -> bytes:
        """The state as JSON. While its version is `unless`, this waits up to `timeout` seconds."""
        with self._changed:
            self._changed.wait_for(lambda: self._version != unless, timeout)
            return self._state

    def picture(self, name: str) -> bytes | None:
        with self._changed:
            slots = (slot for book in self._books.values() for slot in book)
            return next((p.png for slot in slots for p in slot.pictures if p.name == name), None)

    def _publish(self) -> None:
        state = {
            "title": self._title,
            "busy": self._busy,
            "errors": self._errors,
            "warnings": self._warnings,
            "books": {name: [*map(_slot_json, slots)] for name, slots in self._books.items()},
        }
        self._version = hashlib.sha256(json.dumps(state).encode()).hexdigest()[:24]
        self._state = json.dumps(state | {"version": self._version}).encode()
        with self._changed:
            self._changed.notify_all()


def _slot_json(slot: Slot) -> dict[str, object]:
    pictures = [{"name": p.name, "width": p.width, "height": p.height} for p in slot.pictures]
    blank = {"name": "", "width": slot.width, "height": slot.height}
    return {"fresh": slot.fresh, "pictures": pictures or [blank]}
