"""What is only there to be printed: notes, forms and the screen's panels."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ..base.problems import Place
from .named import Printable
from .variables import Rule

PLACEHOLDER = re.compile(r"(?<!\\)\{\{\s*([^\W\d]\w*)\s*\}\}")


@dataclass(kw_only=True, eq=False)
class Note(Printable):
    text: str
    values: dict[str, Rule]
    """What each `{{ name }}` shows, by the name as written."""
    pictures: dict[str, Path]


@dataclass(kw_only=True, eq=False)
class BlankTable(Printable):
    headers: list[str]
    names: list[str]
    """What the first column says in each row, if anything."""
    repeat: int
    rolled: bool
    rulings: frozenset[str]


@dataclass(kw_only=True, eq=False)
class BlankMap(Printable):
    columns: int
    rows: int
    boxes: int
    rulings: frozenset[str]


class Panel(NamedTuple):
    title: str
    keys: list[str]
    place: Place
    may_continue: bool
