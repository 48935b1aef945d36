"""A progress bar for long work. It is drawn only if the command line turns it on."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

Advance = Callable[[int], None]
Bar = Callable[[str, int], AbstractContextManager[Advance]]


def _no_bar(label: str, total: int) -> AbstractContextManager[Advance]:
    return nullcontext(lambda steps: None)


_BAR: ContextVar[Bar] = ContextVar("bar", default=_no_bar)


def advancing(label: str, total: int) -> AbstractContextManager[Advance]:
    """Yields a function to call with each number of steps done, out of `total`."""
    return _BAR.get()(label, total)


@contextmanager
def drawn_with(bar: Bar) -> Iterator[None]:
    before = _BAR.set(bar)
    try:
        yield
    finally:
        _BAR.reset(before)
