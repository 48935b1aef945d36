"""Sentences that several formats print, as inline Markdown."""

from ..document.document import Document, Flower
from ..values.flower import STAY


def flower_help(document: Document, flower: Flower) -> list[str]:
    """How to use a flower, and then each way in which it departs from that."""
    words = document.words
    labels = {move.direction: move.label for move in flower.moves}
    sentences = [f"**{words['start']}:** {words['hex']} {flower.start}. {words['flower_help']}"]
    sentences += [f"**{m.dice}:** {m.label}." for m in flower.moves if m.direction == STAY]
    for each in flower.hexes:
        by_target: dict[int, list[str]] = {}
        for move in each.exceptions:
            by_target.setdefault(each.leads_to[move], []).append(labels[move])
        exits = "; ".join(
            f"{', '.join(moves)}\u00a0→\u00a0"
            + (words["stay"] if target == each.number else f"{words['hex']} {target}")
            for target, moves in by_target.items()
        )
        sentences += [f"**{words['hex']}\u00a0{each.number}:**\u00a0{exits}."] if exits else []
    return sentences


def credit_lines(document: Document) -> list[str]:
    lines = [
        document.credit,
        document.licence and f"{document.words['licence']}: {document.licence}",
    ]
    return [line for line in lines if line]
