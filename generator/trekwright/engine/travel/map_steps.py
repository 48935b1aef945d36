"""The steps between a map's hexes, and the inputs that hold along each."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from ...model.maps import Ground, Inputs, Map, Path
from ...model.turn import Trip
from ...values.hexes import Address
from ...values.kinds import NA, Value


class StepKind(NamedTuple):
    inputs: Inputs
    terrain: Value
    """A path's own, if it has one, and otherwise that of the hex entered."""
    path: str
    """The kind of path that it follows, if any."""


class MapSteps:
    """Hexes are known here by their positions in `addresses`."""

    def __init__(self, region: Map, trip: Trip) -> None:
        self._trip = trip
        self.addresses = list(region.hexes)
        self.positions: dict[tuple[int, int], int] = {a: n for n, a in enumerate(self.addresses)}
        self._kinds: dict[StepKind, int] = {}
        self.steps: list[list[tuple[int, int]]] = []
        """From each hex: the hex entered and the kind of step. Those along paths come first."""

        grounds = list(dict.fromkeys(region.hexes.values()))
        numbers = {ground: at for at, ground in enumerate(grounds)}
        ground_of = [numbers[ground] for ground in region.hexes.values()]
        along_paths = self._along_paths(region)
        across_country: dict[tuple[int, int], int | None] = {}
        for here, address in enumerate(self.addresses):
            steps = along_paths.get(here, [])
            for across, down in region.layout.offsets(address):
                there = self.positions.get((address.column + across, address.row + down))
                if there is None:
                    continue
                if (pair := (ground_of[here], ground_of[there])) not in across_country:
                    across_country[pair] = self._kind(grounds[pair[0]], grounds[pair[1]], None)
                if (kind := across_country[pair]) is not None:
                    steps.append((there, kind))
            self.steps.append(steps)
        self.kinds = list(self._kinds)

    def _along_paths(self, region: Map) -> dict[int, list[tuple[int, int]]]:
        found: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for path in (each for each in region.paths if each.inputs):
            pairs: set[tuple[Address, Address]] = set()
            for line in path.lines:
                pairs.update(pairwise(line.hexes), pairwise(line.hexes[::-1]))
            for here, there in sorted(pairs):
                if here in region.hexes and there in region.hexes:
                    kind = self._kind(region.hexes[here], region.hexes[there], path)
                    if kind is not None:
                        found[self.positions[here]].append((self.positions[there], kind))
        return found

    def _kind(self, left: Ground, entered: Ground, path: Path | None) -> int | None:
        trip = self._trip
        inputs = {trip.legs.key: entered.terrain, **dict(entered.inputs)}
        if trip.leaving and left.terrain is not NA:
            inputs[trip.leaving.key] = trip.leaving.accept(left.terrain)
        if path and trip.beside and entered.terrain is not NA:
            inputs[trip.beside.key] = trip.beside.accept(entered.terrain)
        inputs.update(path.inputs if path else ())
        if (terrain := inputs[trip.legs.key]) is NA:
            return None
        in_order = tuple((key, inputs[key]) for key in sorted(inputs))
        kind = StepKind(in_order, terrain, path.kind if path else "")
        return self._kinds.setdefault(kind, len(self._kinds))
