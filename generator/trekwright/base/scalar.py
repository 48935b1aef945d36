"""A piece of text as a file has it, with its place."""

from dataclasses import dataclass

from .problems import Place


@dataclass(frozen=True)
class Scalar:
    text: str
    place: Place
    """Where the text begins: for a `|` block, that is the line after the bar."""
    style: str = ""
