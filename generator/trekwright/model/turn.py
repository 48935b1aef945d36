"""A turn of travel, and how a trip is timed."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .variables import Input, Rule


@dataclass
class Turn:
    title: str = ""
    show: list[Rule] = field(default_factory=list)
    rolls: list[str] | None = None
    """The inputs that are rolled each turn. None leaves that open."""
    hours: Rule | None = None
    per_day: int = 1
    almanac: list[Rule] = field(default_factory=list)


class Trip(NamedTuple):
    legs: Input
    unit: str
    hours: Rule
    delay: Rule | None
