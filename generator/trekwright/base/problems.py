"""What is wrong with a user's files, where, and how to say it."""

import difflib
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple


class Place(NamedTuple):
    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    def below(self, lines: int) -> "Place":
        return Place(self.file, self.line + lines)


NOWHERE = Place("")
"""The place of a problem for which no file is to blame."""


@dataclass(frozen=True)
class Problem:
    """One thing to mend. `line` is 0, and `file` may be empty, when none is to blame."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{Place(self.file, self.line)}: {self.message}" if self.file else self.message


class TrekwrightError(Exception):
    """A ruleset, look-up or build went wrong. `problems` holds every problem found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Mistake(Exception):
    """One problem on its way up to the code that knows its place, or collects it."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.place = place


class WrongArguments(TrekwrightError):
    """What was asked for is wrong, and the ruleset is not to blame."""


class OverLimit(Mistake):
    """A limit was passed, so carrying on to find further problems would be slow."""


class NoTable(Mistake):
    """A file holds no table, which in a folder of notes is no mistake."""


class AlreadyReported(Exception):
    """Work stopped because it needs something whose problem is already on the list."""


class Problems:
    """Collects problems and warnings, so that a file's are all reported at once."""

    def __init__(self, postponing: bool = False) -> None:
        """If `postponing`, slow checks wait in `postponed` for the caller to run them."""
        self._postponing = postponing
        self.postponed: list[Callable[[], None]] = []
        self._warnings: dict[Problem, None] = {}
        self.errors: list[Problem] = []
        """In the order in which they were found."""
        self.bad_tables: dict[Problem, str] = {}
        """Problems that cost a set of tables only one table or file, each with that table's id."""
        self.missing: list[Path] = []
        """Where a ruleset to extend was looked for in vain."""
        self.count = 0
        self.warning_count = 0

    def add(self, place: Place, message: str) -> None:
        self.errors.append(Problem(*place, message))
        self.count += 1

    def warn(self, place: Place, message: str) -> None:
        self._warnings[Problem(*place, message)] = None
        self.warning_count += 1

    def check_slowly(self, check: Callable[[], None]) -> None:
        """For a check that takes long and can only warn."""
        if self._postponing:
            self.postponed.append(check)
        else:
            check()

    def any_at(self, place: Place) -> bool:
        return any((problem.file, problem.line) == place for problem in self.errors)

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return tuple(self._warnings)

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Record a mistake made in the block, and carry on after the block."""
        try:
            yield
        except Mistake as mistake:
            self.add(mistake.place or place, mistake.message)
        except AlreadyReported:
            self.count += 1

    def as_error(self) -> TrekwrightError:
        every = dict.fromkeys([*self.errors, *self.bad_tables])
        return TrekwrightError(sorted(every, key=lambda p: (p.file, p.line)))

    def raise_if_any(self) -> None:
        if self.errors:
            raise self.as_error()

    def raise_if_incomplete(self) -> None:
        """For the end of a job that went on without the bad tables."""
        if self.errors or self.bad_tables:
            raise self.as_error()

    def warn_of(self, warnings: Iterable[Problem]) -> None:
        for each in warnings:
            self.warn(Place(each.file, each.line), each.message)


@contextmanager
def reading_arguments() -> Iterator[None]:
    """A mistake in this block is in what was asked for, not in the ruleset."""
    try:
        yield
    except Mistake as mistake:
        raise wrong_arguments(mistake.message) from mistake


def wrong_arguments(message: str) -> WrongArguments:
    return WrongArguments([Problem(*NOWHERE, message)])


def failure(message: str, place: Place | None = None) -> TrekwrightError:
    return TrekwrightError([Problem(*(place or NOWHERE), message)])


def quoted(text: object) -> str:
    """Users' text, on one line and short enough for a message."""
    line = " ".join(str(text).split())
    if not line.isprintable():
        line = "".join(c if c.isprintable() else "?" for c in line[:61])
    return f"'{line}'" if len(line) <= 60 else f"'{line[:57]}...'"


def listed(items: Sequence[object], last: str = "and", most: int = 12) -> str:
    words = [str(item) for item in items[:most]]
    if len(items) > most:
        return f"{', '.join(words)} and {len(items) - most:,} more"
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


@lru_cache(maxsize=4)
def _indexed(valid: tuple[str, ...]) -> tuple[dict[str, str], list[str], list[str]]:
    names = {name.casefold(): name for name in valid}
    return names, sorted(names), sorted(name[::-1] for name in names)


def nearest(typed: str, valid: Iterable[str]) -> str | None:
    names, forwards, backwards = _indexed(tuple(valid))
    key, likely = typed.casefold()[:100], forwards
    # Every bad row of a long table asks again, so try only names that start or end alike.
    if len(names) > 100:
        start, end = (max(5, at) for at in (bisect(forwards, key), bisect(backwards, key[::-1])))
        likely = forwards[start - 5 : start + 5] + [n[::-1] for n in backwards[end - 5 : end + 5]]
    found = difflib.get_close_matches(key, likely, n=1)
    return names[found[0]] if found else None


def suggestion(typed: str, valid: Iterable[str]) -> str:
    """A sentence that offers the nearest valid name, or else all of them."""
    names = tuple(valid)
    if meant := nearest(typed, names):
        return f"Did you mean {quoted(meant)}?"
    return f"Use {listed(names, 'or')}." if names else "There are none yet."
