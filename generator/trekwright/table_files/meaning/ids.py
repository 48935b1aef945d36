"""Ids for tables that have only titles."""

import re
from collections.abc import Iterable
from itertools import count

from ...base.markup import slug
from ...formula.parser import RESERVED


class FreeIds:
    """Gives ids that differ from each other, and from those that are `taken`."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)
        self._numbers: dict[str, count[int]] = {}

    def take(self, title: str) -> str:
        stem = slug(re.sub("['’]", "", title)).replace("-", "_")[:48].strip("_") or "table"
        name = stem = f"table_{stem}" if stem in RESERVED or not stem[0].isalpha() else stem
        while name in self._taken:
            name = f"{stem}_{next(self._numbers.setdefault(stem, count(2)))}"
        self._taken.add(name)
        return name


def ids_for(titles: Iterable[str]) -> list[str]:
    """A different id for each title: `Fen talk` twice gives `fen_talk` and `fen_talk_2`."""
    return [*map(FreeIds().take, titles)]
