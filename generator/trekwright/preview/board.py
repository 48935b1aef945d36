"""What the browser is shown, shared between the builder and the server's threads."""

import json
import threading
from collections.abc import Callable, Iterable
from uuid import uuid4

from ..base.problems import Problem
from ..render.print.versions import Version, Wanted


class Board:
    """The latest pages and problems. The builder posts them, and the server reads them."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self.looking_at = Wanted()
        self.overflows: set[tuple[str, str]] = set()
        """The id of each version, with the book, in which a browser found a page too full."""
        self._tell = tell
        self._changed = threading.Condition()
        self._good: Version | None = None
        self._warnings: list[str] = []
        self._told: list[str] = []
        self._publish(None, busy=True)

    def show(self, version: Version) -> None:
        """Posts a version that is not yet whole, and may still turn out to have a mistake."""
        self._publish(version, busy=True)

    def finish(
        self, version: Version | None, errors: Iterable[Problem], warnings: Iterable[Problem]
    ) -> None:
        """Posts a whole version, or else the last good one again, and tells the terminal."""
        self._good = version or self._good
        mistakes, self._warnings = [*map(str, errors)], [*map(str, warnings)]
        self._publish(self._good, errors=mistakes, outdated=not version)
        lines = [*mistakes, *(f"warning: {warning}" for warning in self._warnings)]
        # Saying it only once also keeps a log in the watched folder from causing endless builds.
        if lines != self._told:
            self._told = lines
            self._tell("\n".join(lines) or "No problems.")

    def state(self, unless: str, timeout: float) -> bytes:
        """The state as JSON. While its `version` is `unless`, this waits for up to `timeout`.

        If nothing has changed by then, it is only that version.
        """
        with self._changed:
            changed = self._changed.wait_for(lambda: self._token != unless, timeout)
            return self._state if changed else json.dumps({"version": unless}).encode()

    def _publish(
        self,
        pages: Version | None,
        busy: bool = False,
        errors: Iterable[str] = (),
        outdated: bool = False,
    ) -> None:
        token = uuid4().hex
        state = {
            "version": token,
            "busy": busy,
            "outdated": outdated,
            "errors": [*errors],
            "warnings": self._warnings,
            "pages": pages,
        }
        content = json.dumps(state).encode()
        with self._changed:
            self._token, self._state = token, content
            self._changed.notify_all()
