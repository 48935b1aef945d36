"""The rulings at the foot of a page."""

from typing import NamedTuple

from ...document.rulings import Ruling, Rulings
from .shapes.base import Frame
from .typesetting import LEADING

MARK_WIDTH = 1.5
"""In ems."""


class Footnotes(NamedTuple):
    columns: list[list[Ruling]]
    width: float
    height: float


def set_footnotes(rulings: Rulings, frame: Frame) -> Footnotes:
    """The rulings in as many columns as takes the least height.

    Three short ones stand side by side, while one long one takes the page's whole width.
    """
    if not rulings:
        return Footnotes([], 0, 0)
    most = max(1, min(len(rulings), int(frame.width / (frame.font.small * 20))))
    options = (_in_columns(rulings, frame, count) for count in range(1, most + 1))
    return min(options, key=lambda footnotes: footnotes.height)


def _in_columns(rulings: Rulings, frame: Frame, count: int) -> Footnotes:
    """The rulings in at most `count` columns, as shallow as can be with none of them cut."""
    small, width = frame.font.small, frame.width / count
    room = width - small * (MARK_WIDTH + 1)
    lines = [max(1, frame.font.measure(ruling.text, small).lines(room)) for ruling in rulings]
    deepest = max(*lines, -(-sum(lines) // count))
    while True:
        columns: list[list[Ruling]] = [[]]
        used = 0
        for ruling, own in zip(rulings, lines, strict=True):
            if used + own > deepest:
                columns.append([])
                used = 0
            columns[-1].append(ruling)
            used += own
        if len(columns) <= count:
            return Footnotes(columns, width, small * (deepest * LEADING + LEADING + 1.0))
        deepest += 1
