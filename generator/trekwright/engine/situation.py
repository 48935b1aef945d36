"""A situation: a value for every input, and for any rules that were replaced."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..model.ruleset import Ruleset
from ..values.kinds import Value, Word

UNROLLED = Word("not rolled")
"""The value of an input whose every outcome is being tried, until one is chosen."""


class Unrolled(Exception):
    """A look-up cannot go on until this input is rolled."""

    def __init__(self, key: str) -> None:
        self.key = key


class Situation(NamedTuple):
    inputs: dict[str, Value]
    rules: tuple[tuple[str, Value], ...] = ()

    @classmethod
    def default(cls, ruleset: Ruleset) -> "Situation":
        return cls({key: each.default for key, each in ruleset.inputs.items()})

    def given(self, values: Iterable[tuple[str, Value]]) -> "Situation":
        inputs, rules = self.inputs.copy(), self.rules
        for key, value in values:
            if key in inputs:
                inputs[key] = value
            else:
                rules = tuple(sorted({**dict(rules), key: value}.items()))
        return Situation(inputs, rules)


Compiled = Callable[[Situation], Value]
