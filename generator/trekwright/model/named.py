"""What everything with an id has in common."""

from dataclasses import dataclass
from functools import cached_property

from ..base.markup import id_key
from ..base.problems import Place


@dataclass(kw_only=True, eq=False)
class Named:
    id: str
    title: str
    place: Place

    @cached_property
    def key(self) -> str:
        return id_key(self.id)


@dataclass(kw_only=True, eq=False)
class Printable(Named):
    note: str = ""
    printed: bool = True
    secret: bool = False
