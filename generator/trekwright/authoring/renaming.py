"""Changing ids in a ruleset's text, with the formulas, links and layouts that name them."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

import yaml

from ..base.markup import id_key

_SHORT_KEYS = {"tables": "rows", "inputs": "values", "rules": "is", "notes": "text"}
_SECTIONS = (*_SHORT_KEYS, "grids", "flowers", "forms")
_NAMING_KEYS = {
    "tables": ("of", "across", "modifier", "dice"),
    "inputs": ("roll", "previous"),
    "rules": ("is",),
    "grids": ("each", "rows", "columns", "show", "facts", "marker", "by"),
    "flowers": ("of",),
    "turn": ("roll", "reset", "show", "hours", "per_day", "almanac"),
    "examples": ("over", "holds"),
    "sheet": ("sheet",),
    "screen": ("screen", "show"),
}
"""In each part of a ruleset, the keys that hold ids or formulas."""
_NAME = re.compile(r"""(?<=.)'[^']*'|(?<=.)"[^"]*"|(?<![\w.])(?P<name>\w+)(?![\w(])""", re.S)
"""A quote at the very start is YAML's own. Any other opens a formula's text."""
_LINK = re.compile(r"(?<=(?<!\\)\[)(?P<name>\w+)(?=\]|-[\w-]+\])")
_LIVE_VALUE = re.compile(r"\{\{.*?\}\}")


class Renamed(NamedTuple):
    section: str
    old: str
    new: str


class _Written(NamedTuple):
    node: yaml.ScalarNode
    path: tuple[str, ...]
    """The keys above it."""
    role: Literal["key", "value", "item"]


def with_ids_renamed(text: str, new_ids: dict[str, str]) -> tuple[str, list[Renamed]]:
    """`new_ids` is by each old id's key. The headers of match tables are not changed."""
    pieces, renamed, done = [], [], 0
    top = yaml.compose(text, yaml.BaseLoader)
    for each in _scalars(top, (), "value") if top else ():
        start, end = each.node.start_mark.index, each.node.end_mark.index
        # An alias leads back to what has been changed already.
        if start >= done:
            pieces += [text[done:start], _changed(text[start:end], each, new_ids)]
            done = end
        if _defines_id(each) and (new := new_ids.get(id_key(each.node.value))):
            renamed.append(Renamed(each.path[0], each.node.value, new))
    return "".join([*pieces, text[done:]]), renamed


def _scalars(
    node: yaml.Node, path: tuple[str, ...], role: Literal["key", "value", "item"]
) -> Iterator[_Written]:
    if isinstance(node, yaml.ScalarNode):
        yield _Written(node, path, role)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _scalars(item, path, "item")
    else:
        for key, value in node.value:
            yield from _scalars(key, path, "key")
            yield from _scalars(value, (*path, id_key(str(key.value))), "value")


def _defines_id(written: _Written) -> bool:
    return written.role == "key" and len(written.path) == 1 and written.path[0] in _SECTIONS


def _changed(source: str, written: _Written, new_ids: dict[str, str]) -> str:
    def new(found: re.Match[str]) -> str:
        return new_ids.get(id_key(found["name"] or ""), found[0])

    if not (path := written.path):
        return source
    section = path[0]
    key = _SHORT_KEYS.get(section, path[-1]) if len(path) == 2 else path[-1]
    if written.role == "key":
        is_id = _defines_id(written) or key in ("given", "expect")
        return _NAME.sub(new, source) if is_id else source
    if key in _NAMING_KEYS.get(section, ()) or (key, written.role) == ("values", "value"):
        return _NAME.sub(new, source)
    if (section, key) == ("tables", "rows"):
        return _LINK.sub(new, source)
    return _LIVE_VALUE.sub(lambda live: _NAME.sub(new, live[0]), source)
