"""The keys that `import` proposes for a map: its legend, its paths and its scale."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..base.markup import name_key, plain
from ..map_files.drawn import LANDMARKS, words_of
from ..model.maps import Inputs
from ..model.ruleset import Ruleset
from ..model.turn import Trip
from ..model.variables import Input, Option
from ..values.hexes import HEX_UNITS
from ..values.kinds import NA, YES, Row
from ..values.showing import show
from .landscapes import LANDSCAPES, STAND_INS, landscapes_in
from .yaml_writing import yaml_text

_ROADS = ("road", "trail")
_SIX_MILES = {"miles": "6", "mile": "6", "km": "10", "kilometres": "10", "kilometers": "10"}
_COLOURS = ("white", "grey", "gray", "green", "blue", "soil", "rock", "flat")
_OTHERWISE = "otherwise"


class Proposal(NamedTuple):
    words: str
    terrain: str
    hexes: int
    is_guess: bool

    def remark(self) -> str:
        return (
            f"{self.hexes:,} {'hex' if self.hexes == 1 else 'hexes'}{'; a guess' * self.is_guess}"
        )


def _names(option: Option) -> list[str]:
    own = name_key(option.label)
    return [own, *sorted(option.value.names - {own})] if isinstance(option.value, Row) else [own]


def propose_legend(legs: Input, texts: Iterable[str]) -> list[Proposal]:
    """An entry for each word that decides a hex, in the order in which they must be tried."""
    names = {name for option in legs.options for name in _names(option)}
    counts = Counter(texts)
    unnamed = {text: count for text, count in counts.items() if name_key(text) not in names}
    by_words = Counter[str]()
    for text, count in unnamed.items():
        by_words[_deciding_words(text, names)] += count
    # An entry with a terrain's very name decides the hexes that have only that name, too.
    for text, count in counts.items():
        if text not in unnamed and name_key(text) in by_words:
            by_words[name_key(text)] += count
    order = list(LANDSCAPES)

    def rank(words: str) -> tuple[bool, int, int, str]:
        first = next(map(order.index, landscapes_in(words)), len(order))
        return words == _OTHERWISE, first, -len(words.split()), words

    return [_proposal(legs, words, by_words[words]) for words in sorted(by_words, key=rank)]


def _deciding_words(text: str, names: set[str]) -> str:
    has = words_of(text)
    own = [name for name in sorted(names) if words_of(name) and words_of(name) <= has]
    words = [word for word in sorted(has) if word not in LANDMARKS]
    if landscapes := landscapes_in(" ".join(words)):
        own = [name for name in own if landscapes[:1] == landscapes_in(name)[:1]]
        words = [word for word in words if landscapes[0] in landscapes_in(word)]
    else:
        words = [word for word in words if word.rpartition("-")[2] not in _COLOURS]
    return max(own, key=len) if own else next(iter(words), _OTHERWISE)


def _proposal(legs: Input, words: str, count: int) -> Proposal:
    def found(option: Option, is_guess: bool) -> Proposal:
        return Proposal(words, plain(option.label), count, is_guess)

    if named := next((each for each in legs.options if words in _names(each)), None):
        return found(named, False)
    landscape = next(iter(landscapes_in(words)), "")
    if alike := _terrain_for(legs, landscape):
        return found(alike, False)
    if landscape == "water" or words in ("blank", "~"):
        return Proposal(words, NA.text, count, False)
    by_letter = (each for each in legs.options if name_key(each.label)[:1] == words)
    stand_ins = (_terrain_for(legs, each) for each in STAND_INS.get(landscape, ()))
    return found(next(filter(None, (*by_letter, *stand_ins)), usual_terrain(legs)), True)


def _terrain_for(legs: Input, landscape: str) -> Option | None:
    """The plainest terrain of that kind: Forest, before Dense Forest."""
    fitting = [
        (is_alias > 0, len(name.split()), at)
        for at, option in enumerate(legs.options)
        for is_alias, name in enumerate(_names(option))
        if landscapes_in(name)[:1] == [landscape]
    ]
    return legs.options[min(fitting)[2]] if fitting else None


def usual_terrain(legs: Input) -> Option:
    return _terrain_for(legs, "plains") or legs.option(legs.default)


def proposed_scale(trip: Trip) -> str | None:
    """None if a map needs none."""
    unit = name_key(trip.unit)
    return None if unit in HEX_UNITS else _SIX_MILES.get(unit, "1")


def proposed_keys(
    ruleset: Ruleset, trip: Trip, legend: list[Proposal], kinds: Iterable[str]
) -> Iterator[str]:
    """As lines of YAML, with comments for whoever reviews them."""
    if scale := proposed_scale(trip):
        remark = f"A guess: how many {plain(trip.unit) or 'units'} is a hex across?"
        yield f"scale: {scale}  # {remark}"
    entries = [f"{yaml_text(each.words)}: {yaml_text(each.terrain)}" for each in legend]
    if entries:
        yield "legend:  # Proposed. The first entry whose words a hex has gives its terrain."
    for entry, each in zip(entries, legend, strict=True):
        yield f"  {entry:<{max(map(len, entries))}}  # {each.remark()}"
    paths = {kind: inputs_along(ruleset, trip, kind) for kind in kinds}
    if paths:
        yield "paths:  # Proposed. `given` has the inputs that hold along a path."
    for kind, inputs in paths.items():
        given = ", ".join(f"{ruleset.inputs[k].id}: {yaml_text(plain(show(v)))}" for k, v in inputs)
        own = f"{{given: {{{given}}}}}" if given else "{}  # Only drawn."
        yield f"  {yaml_text(kind)}: {own}"


def path_inputs(ruleset: Ruleset, trip: Trip) -> list[Input]:
    """Those that a path may set."""
    fixed = ruleset.turn.hours.reads if ruleset.turn.hours else ()
    others = (x for x in ruleset.inputs.values() if x.kind is not trip.legs.kind and not x.varies)
    return [each for each in (trip.legs, *others) if each.key not in fixed]


def inputs_along(ruleset: Ruleset, trip: Trip, kind: str) -> Inputs:
    """A value that is called what the path is, or else yes for an input that is."""
    inputs = path_inputs(ruleset, trip)
    for name in (kind, *_ROADS) if kind in _ROADS else (kind,):
        for each in inputs:
            for option in each.options:
                if name in _names(option) or (each.key == name and YES.text in _names(option)):
                    return ((each.key, option.value),)
    return ()
