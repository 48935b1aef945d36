"""Every combination of some axes, and mistakes that say in which one they happened."""

from collections.abc import Iterator, Sequence
from itertools import product

from ..base.markup import plain
from ..base.problems import Mistake, OverLimit, Place, Problems
from ..engine.tables import NothingFits
from ..model.grids import Axis
from ..model.variables import Given, Option
from ..values.kinds import Value
from ..values.showing import show

Case = tuple[tuple[Axis, Option], ...]


def cases(axes: Sequence[Axis]) -> Iterator[Case]:
    return product(*([(axis, option) for option in axis.options] for axis in axes))


def narrowed(axis: Axis, fixed: Given) -> Axis:
    """The axis, with only its fixed value if it has one."""
    if axis.variable.key not in fixed:
        return axis
    value = fixed[axis.variable.key]
    listed = (option for option in axis.options if option.value == value)
    return Axis(axis.variable, [next(listed, Option(value, show(value)))])


def values_of(case: Case) -> list[tuple[str, Value]]:
    return [(axis.variable.key, option.value) for axis, option in case]


def in_words(case: Case) -> str:
    return ", ".join(f"{axis.variable.id} = {plain(option.label)}" for axis, option in case)


class Failures:
    """Reports the mistakes of many cases: each distinct one once, and only so many at a place."""

    _MOST = 20

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._seen: dict[Place, set[str]] = {}
        self.count = 0

    def add(self, mistake: Mistake, place: Place, case: Case) -> None:
        self.count += 1
        place = mistake.place or place
        seen = self._seen.setdefault(place, set())
        if mistake.message in seen or len(seen) > self._MOST:
            return
        seen.add(mistake.message)
        if len(seen) > self._MOST:
            self._problems.add(place, "there are more problems like these. Mend those first.")
        elif case and not isinstance(mistake, NothingFits):
            self._problems.add(place, f"{mistake.message} This happens with {in_words(case)}.")
        else:
            self._problems.add(place, mistake.message)
        if isinstance(mistake, OverLimit):
            raise self._problems.as_error() from mistake
