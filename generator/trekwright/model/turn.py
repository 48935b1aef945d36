"""A turn of travel, and how a trip is timed."""

from dataclasses import dataclass
from typing import NamedTuple

from .flowers import Flower
from .variables import Given, Input, Rule


@dataclass(frozen=True)
class Turn:
    """What happens in one turn of travel. Trips, almanacs, macros and the companion all follow it.

    Whatever the ruleset leaves open is filled in when it is loaded.
    """

    title: str = ""
    rolls: tuple[str, ...] = ()
    """The keys of the inputs that are rolled, or moved by their flower, as each turn starts."""
    flowers: tuple[Flower, ...] = ()
    """The flowers that move each turn although they decide no input."""
    resets: tuple[str, ...] = ()
    """The keys of the inputs whose choice holds for one turn only."""
    show: tuple[Rule, ...] = ()
    """The rules that the ruleset names as a turn's results."""
    almanac: tuple[Rule | Flower, ...] = ()
    """What an almanac lists for each turn."""
    names_almanac: bool = False
    """The ruleset chose that list, so nothing is added to it."""
    hours: Rule | None = None
    per_day: int = 1
    unit: str = ""
    """What a turn is spent in, if that is not hours."""


class Borders(NamedTuple):
    """How the borders between a map's hexes remember being crossed."""

    marks: Input
    """It is given the marks on the border that is being crossed, up to its highest value."""
    gain: Rule | None
    """How many marks a crossing adds. Without it, one."""
    fade: Rule | None
    """After how many nights with no crossing a mark is lost. Without it, or with N.A., never."""


class Trip(NamedTuple):
    legs: Input
    unit: str
    hours: Rule
    delay: Rule | None
    totals: tuple[Rule, ...] = ()
    leaving: Input | None = None
    beside: Input | None = None
    borders: Borders | None = None
    on_maps: Given | None = None
