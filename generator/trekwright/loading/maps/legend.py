"""Which terrain a hex is, by the words that the map has for it."""

from functools import cache
from typing import NamedTuple

from ...base.markup import as_words, literal, name_key, plain
from ...base.problems import Problems
from ...map_files.drawn import words_of
from ...model.maps import Ground
from ...model.variables import Input
from ...values.kinds import NA, Row, Text, read_given
from ..context import line_of
from ..specs import InputsSpec

_OTHERWISE = "otherwise"


class _Entry(NamedTuple):
    words: frozenset[str]
    ground: Ground


class Legend:
    def __init__(self, legs: Input, entries: InputsSpec, problems: Problems) -> None:
        self._legs = legs
        self._names = {
            name: Ground(value, label)
            for value, label in legs.options
            for name in (sorted(value.names) if isinstance(value, Row) else [name_key(label)])
        }
        self._written: dict[str, Ground] = {}
        for words, terrain in entries:
            with problems.at(terrain.place):
                self._written[_key(words.text)] = self._ground(words.text, line_of(terrain))
        self._otherwise = self._written.pop(_OTHERWISE, None)
        longest_first = sorted(self._names.items(), key=lambda each: -len(each[0]))
        self._in_order = [
            _Entry(words_of(text), ground)
            for text, ground in (*self._written.items(), *longest_first)
            if words_of(text)
        ]
        self.ground_of = cache(self._ground_of)

    def _ground(self, words: str, terrain: str) -> Ground:
        if read_given(terrain) is NA:
            is_named = len(words) > 2 and _key(words) != _OTHERWISE
            return Ground(NA, literal(as_words(words)) if is_named else "")
        value = self._legs.accept(Text(terrain))
        return Ground(value, self._legs.option(value).label)

    def _ground_of(self, text: str) -> Ground | None:
        key = _key(text)
        if key in self._names:
            return self._written.get(key, self._names[key])
        has = words_of(text)
        if found := next((each.ground for each in self._in_order if each.words <= has), None):
            return found
        return Ground(NA, "") if read_given(text) is NA else self._otherwise

    def terrain_names(self) -> list[str]:
        return [plain(option.label) for option in self._legs.options]


def _key(text: str) -> str:
    return name_key(literal(text))
