"""A piece of text as a file has it, with its place."""

from dataclasses import dataclass

from .problems import Place


@dataclass(frozen=True)
class Scalar:
    text: str
    place: Place
    """Where the text begins: for a `|` block, that is the line after the bar."""
    style: str = ""
    """How YAML wrote it: `|` or `>` for a block, a quote mark, or nothing for plain text."""
    line_places: tuple[Place, ...] = ()
    """The place of each line of a `|` block whose lines were gathered from several places."""

    def place_of_line(self, index: int) -> Place:
        """Where a line of the text is written, counting from 0."""
        if index < len(self.line_places):
            return self.line_places[index]
        return self.place.below(index) if self.style == "|" else self.place
