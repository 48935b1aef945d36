"""What a renderer is given besides the Document, and what it gives back."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from ..base.problems import Mistake, Problems, quoted
from .print_options import Paper, Printing

Files = dict[str, bytes]
"""Contents by path, with `/` between folders, inside the ruleset's output folder."""

_POINTS = {"mm": 72 / 25.4, "in": 72.0}
_PAPERS = {"letter": "8.5x11in", "a4": "210x297mm", "a5": "148x210mm"}


def read_paper(name: str) -> Paper:
    """The paper that a user means by `a4`, `letter` or `280x217mm`."""
    size = _PAPERS.get(name.casefold(), name.casefold().replace(" ", ""))
    parts = re.fullmatch(r"([0-9]+(?:\.[0-9]+)?)[x×]([0-9]+(?:\.[0-9]+)?)(mm|in)", size)
    if not parts:
        raise Mistake(f"{quoted(name)} is not letter, a4, a5 or a size such as 280x217mm.")
    sides = [float(side) * _POINTS[parts[3]] for side in parts.group(1, 2)]
    if not all(69.9 <= side / _POINTS["mm"] <= 2000.1 for side in sides):
        raise Mistake(f"each side of the paper must be from 70 to 2000 mm, and {name} is not.")
    return Paper(sides[0], sides[1], named=name.casefold() in _PAPERS)


def read_length(written: str) -> float:
    """A length such as `3mm`, in points."""
    parts = re.fullmatch(r"([0-9]*\.?[0-9]+) ?(mm|in)", written.casefold())
    if not parts or (points := float(parts[1]) * _POINTS[parts[2]]) > _POINTS["in"]:
        raise Mistake(f"{quoted(written)} is not a length up to an inch, such as 3mm or 0.125in.")
    return points


class Misfit(Mistake):
    """No page can hold the block with this id, while the others may well print."""

    block_id: str


class Unavailable(Mistake):
    """This format cannot be made on this machine. The others still can."""


@dataclass(frozen=True)
class Job:
    """The options of one build, and where its renderers report warnings and the files they read."""

    printing: Printing
    problems: Problems
    """For warnings. A renderer that cannot go on raises a Mistake."""
    foundry_version: int = 13
    """Which Foundry the loose roll tables are for."""
    run_store: Path | None = None
    """A folder in which printed runs of pages are kept for the next build."""
    read: set[Path] = field(default_factory=set)
    """Renderers add the files that they read, so that the cache knows what an output rests on."""
