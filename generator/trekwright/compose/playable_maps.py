"""A map as the options that its hexes and paths choose, from which scripts find its steps."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from ..document.trip import Choices, PlayableGround, PlayableMap, PlayablePath
from ..document.turn import UNKNOWN
from ..model.maps import Ground, Inputs, Map, Path
from ..model.ruleset import Ruleset
from ..model.turn import Trip
from ..model.variables import Given, Input
from ..values.kinds import NA, Value
from .offers import Offers
from .secrecy import Secrecy


def open_maps(ruleset: Ruleset, secrecy: Secrecy) -> list[Map]:
    seen = (secrecy.seen(each) for each in ruleset.maps.values() if not secrecy.hides(each))
    return [region for region in seen if region.hexes]


def values_set_by(regions: Iterable[Map], trip: Trip | None) -> dict[str, list[Value]]:
    """Each input to which these maps give a value, with those values."""
    found: dict[str, dict[Value, None]] = defaultdict(dict)
    for region in regions:
        assert trip
        for key, value in _settings(region, trip):
            found[key][value] = None
    return {key: list(values) for key, values in found.items()}


def _settings(region: Map, trip: Trip) -> Iterator[tuple[str, Value]]:
    yield from region.given.items()
    for path in _followed(region, trip):
        yield from path.inputs
    for ground in dict.fromkeys(region.hexes.values()):
        yield from ground.inputs
        for each in (trip.legs, trip.leaving, trip.beside):
            yield from _given_terrain(each, ground)


def _followed(region: Map, trip: Trip) -> list[Path]:
    return [x for x in region.paths if x.inputs and (trip.legs.key, NA) not in x.inputs]


def _given_terrain(taker: Input | None, ground: Ground) -> Inputs:
    return (
        ((taker.key, taker.accept(ground.terrain)),) if taker and ground.terrain is not NA else ()
    )


def playable_map(
    region: Map,
    trip: Trip,
    offers: Offers,
    questions: Mapping[str, int],
    fixed: Given,
    impassable: str,
) -> PlayableMap:
    """A value that this edition does not offer is left out."""

    def choices(inputs: Iterable[tuple[str, Value]]) -> Choices:
        options = ((key, offers.of(key).position(value)) for key, value in inputs)
        return tuple((questions[key], at) for key, at in options if at != UNKNOWN)

    def playable(ground: Ground) -> PlayableGround:
        terrain = choices(_given_terrain(trip.legs, ground))
        return PlayableGround(
            ground.name or impassable,
            terrain[0][1] if terrain else None,
            choices(ground.inputs),
            choices(_given_terrain(trip.leaving, ground)),
            choices(_given_terrain(trip.beside, ground)),
        )

    # Two grounds that differ only in what is left out become one, or they would tell of it.
    grounds: dict[PlayableGround, int] = {}
    positions = {
        each: grounds.setdefault(playable(each), len(grounds))
        for each in dict.fromkeys(region.hexes.values())
    }
    return PlayableMap(
        id=region.id,
        title=region.title,
        layout=region.layout,
        scale=str(region.scale),
        grounds=tuple(grounds),
        hexes={address: positions[ground] for address, ground in region.hexes.items()},
        paths=tuple(
            PlayablePath(path.kind, choices(path.inputs), tuple(x.hexes for x in path.lines))
            for path in _followed(region, trip)
        ),
        given=choices((key, fixed.get(key, value)) for key, value in region.given.items()),
        places=tuple((region.distinct_name(site), site.hex) for site in region.places),
        start=region.start,
    )
