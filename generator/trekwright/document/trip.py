"""A trip and its maps, for the macros and pages that play a journey.

Questions, options and steps are positions in those of the PlayableTurn.
"""

from typing import NamedTuple

from ..values.hexes import Address, Layout

Choices = tuple[tuple[int, int], ...]
"""Some questions, each with an option."""
Chances = tuple[tuple[int, str], ...]
"""Some options or hexes, each with its chance as a fraction."""


class TripRule(NamedTuple):
    step: int
    """It gives a number, or N.A."""
    reads: tuple[int, ...]


class TripTotal(NamedTuple):
    id: str
    title: str
    unit: str
    rule: TripRule


class Varying(NamedTuple):
    """A question on which a time rests, and that dice, a flower or the turn before may decide."""

    question: int
    rolled_with: tuple[int, ...]
    """Itself, and the questions on which its chances depend."""
    usual: int
    """Its option where it is held at its default."""
    dice_step: int | None = None
    faces: tuple[tuple[int, Chances], ...] = ()
    """For each value of `dice_step`, the options that those dice give."""
    moves: tuple[Chances, ...] = ()
    """From each hex of its flower, the hexes that may follow."""


class TripBorders(NamedTuple):
    marks: int
    """The question, whose options count from 0."""
    most: int
    gain: TripRule | None
    fade: TripRule | None


class PlayableGround(NamedTuple):
    name: str
    terrain: int | None
    """None if it cannot be entered."""
    inputs: Choices
    when_left: Choices
    """What the trip's `leaving` is given on a step out of it."""
    beside_path: Choices
    """What the trip's `beside` is given on a path into it."""


class PlayablePath(NamedTuple):
    kind: str
    inputs: Choices
    lines: tuple[tuple[Address, ...], ...]


class PlayableMap(NamedTuple):
    id: str
    title: str
    layout: Layout
    scale: str
    grounds: tuple[PlayableGround, ...]
    hexes: dict[Address, int]
    """The position of each one's ground, by column and then by row."""
    paths: tuple[PlayablePath, ...]
    """Those that can be followed."""
    given: Choices
    places: tuple[tuple[str, Address], ...]
    """No two have the same name."""
    start: Address | None


class PlayableTrip(NamedTuple):
    unit: str
    time_unit: str
    """What a turn is spent in, if that is not hours."""
    legs: int
    turn_hours: TripRule
    hours: TripRule
    delay: TripRule | None
    totals: tuple[TripTotal, ...]
    varying: tuple[Varying, ...]
    borders: TripBorders | None
    """None if there are no maps."""
    maps: tuple[PlayableMap, ...]
