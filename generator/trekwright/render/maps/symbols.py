"""The files in templates/maps/, and the small drawings that they hold."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from ...base.assets import TEMPLATES
from .pen import Spot, path, path_data, read_outline

PAPER = "#fffdf7"


class Inks(NamedTuple):
    """SVG in a PDF cannot read a stylesheet's colours, so they are passed in."""

    text: str = "#211d1a"
    accent: str = "#8c2a1c"
    """For secrets, and for where a journey starts."""
    has_colour: bool = True
    """Without it, every terrain is white."""

    @property
    def paper(self) -> str:
        return PAPER if self.has_colour else "#fff"


class Symbol(NamedTuple):
    """As templates/maps/terrains.toml describes it."""

    body: str = ""
    solid: str = ""
    line: str = ""
    fill: str = ""

    @classmethod
    def of(cls, entry: Mapping[str, Any]) -> "Symbol":
        return cls(*(entry.get(field, "") for field in cls._fields))

    def svg(self, spots: Sequence[Spot], fill: str, ink: str, width: float) -> str:
        body, solid, line = (path_data(read_outline(data), spots) for data in self[:3])
        return path(body, fill, ink, width) + path(solid, ink) + path(line, "", ink, width)


@cache
def data_file(name: str) -> dict[str, Any]:
    return tomllib.loads((TEMPLATES / f"maps/{name}.toml").read_text("utf-8"))


def words_in(name: str) -> set[str]:
    """In lower case, each also without a plural's s."""
    words = re.findall(r"[^\W\d_]+", name.casefold())
    return {*words, *(word.removesuffix("s") for word in words)}


def mixed(colour: str, other: str, share: float) -> str:
    """`colour` with a share of `other`. Both are like #rrggbb."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()
