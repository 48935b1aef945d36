"""The values that the companion and the macro offer for each input."""

from collections.abc import Iterable, Mapping
from functools import cache

from ..document.turn import UNKNOWN
from ..engine.situation import Situation
from ..model.variables import Input, Option
from ..values.kinds import Row, Value
from ..values.showing import show
from .program.steps import Step, constant
from .secrecy import Secrecy


class Offer:
    """An input's options in one edition. With none, it is not asked, and stays at its default."""

    def __init__(
        self, asked: Input, default: Value, secrecy: Secrecy, on_maps: Iterable[Value]
    ) -> None:
        listed = {option.value for option in asked.options}
        rows = {value.key for value in listed if isinstance(value, Row)}
        further = (value for value in on_maps if not (isinstance(value, Row) and value.key in rows))
        unlisted = (value for value in dict.fromkeys([default, *further]) if value not in listed)
        options = [*asked.options, *(Option(value, show(value)) for value in unlisted)]
        self.options = [option for option in options if secrecy.may_name(asked, option.value)]
        self.values = [option.value for option in self.options]
        last_first = list(enumerate(self.values))[::-1]
        self._exact = {value: at for at, value in last_first}
        self._named = {value.key: at for at, value in last_first if isinstance(value, Row)}
        self.default = max(self.position(default), 0)
        self.step = (
            Step("input", fields={"key": asked.key}, values=tuple(dict.fromkeys(self.values)))
            if self.options
            else constant(default)
        )

    def position(self, value: Value) -> int:
        """A row that cites a ruling of its own is a copy, so it is found by its name."""
        by_name = self._named.get(value.key, UNKNOWN) if isinstance(value, Row) else UNKNOWN
        return self._exact.get(value, by_name)


class Offers:
    """`on_maps` has the values that maps give to inputs, which need not be among their own."""

    def __init__(
        self,
        inputs: dict[str, Input],
        defaults: Situation,
        secrecy: Secrecy,
        on_maps: Mapping[str, Iterable[Value]],
    ) -> None:
        self.defaults = defaults
        self.of = cache(
            lambda key: Offer(inputs[key], defaults.inputs[key], secrecy, on_maps.get(key, ()))
        )
