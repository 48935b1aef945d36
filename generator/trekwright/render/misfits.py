"""A table of a set that fits no page is left off, so that the others still print."""

from dataclasses import replace

from ..base.problems import Problem, Problems
from ..document.document import Block, Document
from .job import Misfit


def without_misfit(document: Document, misfit: Misfit, problems: Problems) -> Document:
    """The rest of the document. If that would not help, it raises `misfit` again."""

    def others(blocks: tuple[Block, ...]) -> tuple[Block, ...]:
        return tuple(block for block in blocks if block.id != misfit.block_id)

    sheet = others(document.sheet)
    if not (0 < len(sheet) < len(document.sheet) and misfit.place):
        raise misfit
    message = f"{misfit.message} It is left off the printed pages."
    problems.bad_tables[Problem(*misfit.place, message)] = misfit.block_id
    screen = tuple(panel._replace(blocks=others(panel.blocks)) for panel in document.screen)
    return replace(document, sheet=sheet, screen=screen)
