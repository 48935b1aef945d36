"""A flower, as it is drawn and as it is rolled."""

from ..document import document as doc
from ..engine.flowers import leads_to
from ..model.flowers import Flower
from ..model.ruleset import Ruleset
from ..values import flower as geometry
from .marks import Marks

_WORDS = {
    "N": "north",
    "NE": "north_east",
    "SE": "south_east",
    "S": "south",
    "SW": "south_west",
    "NW": "north_west",
    geometry.STAY: "stay",
}


def _name(marks: Marks, flower: Flower, number: int) -> str:
    return marks.secrecy.name(flower.hexes[number - 1], flower.called[number - 1])


def drawn_flower(ruleset: Ruleset, marks: Marks, flower: Flower) -> doc.Flower:
    entries = {move: [e for e, rolled in flower.moves if rolled == move] for move in _WORDS}
    moves = tuple(
        doc.Move(
            move,
            ruleset.words[_WORDS[move]],
            ", ".join(entry.label for entry in own),
            flower.dice.chance(*(totals for entry in own for totals in entry.ranges)),
        )
        for move, own in entries.items()
        if own
    )
    everywhere = flower.rulings | frozenset.intersection(*(row.rulings for row in flower.hexes))
    hexes = []
    for number, row in zip(geometry.HEXES, flower.hexes, strict=True):
        reached = {move.direction: leads_to(flower, number, move.direction) for move in moves}
        hexes.append(
            doc.Hex(
                number,
                doc.Cell(
                    _name(marks, flower, number), marks.of(row.rulings - everywhere), icon=row.icon
                ),
                *geometry.POSITIONS[number],
                reached,
                tuple(m for m, to in reached.items() if to != geometry.destination(number, m)),
                marks.secrecy.details(row),
            )
        )
    return doc.Flower(
        id=flower.id,
        title=flower.title,
        place=flower.place,
        note=flower.note,
        rulings=marks.of(everywhere),
        hexes=tuple(hexes),
        start=flower.start,
        dice=flower.dice.label,
        moves=moves,
    )


def hex_rolls(ruleset: Ruleset, marks: Marks, flower: Flower) -> list[doc.Roll]:
    """A table for each hex, of where it leads."""
    words = ruleset.words

    def named(number: int) -> str:
        return f"{_name(marks, flower, number)} ({words['hex']} {number})"

    def results(number: int) -> list[doc.RollResult]:
        found: list[doc.RollResult] = []
        for entry, move in flower.moves:
            reached = leads_to(flower, number, move)
            row = flower.hexes[reached - 1]
            details = ((words["move"], words[_WORDS[move]]), *marks.secrecy.details(row))
            found += (
                doc.RollResult(
                    totals,
                    flower.dice.weight(totals),
                    named(reached),
                    details,
                    marks.of(row.rulings),
                    hex=reached,
                    move=words[_WORDS[move]],
                )
                for totals in entry.ranges
            )
        return sorted(found, key=lambda result: flower.dice.positions(result.totals).start)

    return [
        doc.Roll(
            id=f"{flower.id}-{number}",
            title=f"{flower.title} {number:02}: {_name(marks, flower, number)}",
            place=flower.place,
            note=flower.note,
            rulings=marks.of(flower.rulings),
            block=flower.id,
            dice=flower.dice.label,
            formula=flower.dice.formula,
            results=tuple(results(number)),
        )
        for number in geometry.HEXES
    ]
