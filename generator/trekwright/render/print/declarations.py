"""The declarations in a user's stylesheets, each with its line, for a browser to check."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypedDict

from ...base.problems import Place
from .theme import Theme

_ONLY_ON_PAPER = ("-", "bookmark-", "footnote-", "string-set", "margin-break", "image-resolution")
"""The starts of properties that a PDF engine may know although a browser does not."""


class Declaration(TypedDict):
    place: str
    property: str
    value: str


def declarations_in(theme: Theme) -> list[Declaration]:
    return [each for file in theme.own_files if file.suffix == ".css" for each in _of_file(file)]


def _of_file(file: Path) -> Iterator[Declaration]:
    import tinycss2

    def within(nodes: Iterable[Any]) -> Iterator[Declaration]:
        for node in nodes:
            if node.type == "declaration" and not node.lower_name.startswith(_ONLY_ON_PAPER):
                place, value = Place(str(file), node.source_line), tinycss2.serialize(node.value)
                yield Declaration(place=str(place), property=node.name, value=value.strip())
            # What other at-rules hold, such as a font's `src`, are not properties.
            elif node.type == "qualified-rule" or getattr(node, "lower_at_keyword", "") == "media":
                yield from within(tinycss2.parse_blocks_contents(node.content or ()))

    return within(tinycss2.parse_stylesheet_bytes(file.read_bytes())[0])
