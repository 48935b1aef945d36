"""Room for deep formulas, which is given back to a program that uses the API."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_LOCK = threading.Lock()
_limits_before: list[int] = []
"""One for each call of the API that is under way, in any thread."""


def allow_depth(levels: int) -> None:
    """Make room for recursion this deep. Calls from Python to Python use no C stack."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1_000 + 25 * levels))


@contextmanager
def depth_restored() -> Iterator[None]:
    """The recursion limit goes back to what it was, once no other thread is in such a block."""
    with _LOCK:
        _limits_before.append(_limits_before[0] if _limits_before else sys.getrecursionlimit())
    try:
        yield
    finally:
        with _LOCK:
            before = _limits_before.pop()
            if not _limits_before:
                sys.setrecursionlimit(before)
