"""Hex flowers."""

import re

from ..base.markup import name_key, plain
from ..base.problems import Mistake, quoted, suggestion
from ..base.scalar import Scalar
from ..model.flowers import Flower
from ..model.tables import Entry
from ..table_files.pipe_table import read_pipe_table
from ..values import flower
from ..values.choices import Choices
from ..values.dice import Dice, find_dice
from ..values.kinds import Row, Text
from .context import Context, line_of, printed_fields
from .dice_ranges import read_dice_column
from .specs import FlowerSpec

_USUAL_MOVES = "2d6|Move\n12|N\n2-3|NE\n4-5|SE\n6-7|S\n8-9|SW\n10-11|NW"


def build_flower(context: Context, label: Scalar, spec: FlowerSpec) -> Flower:
    problems = context.problems
    names = spec.hexes or []
    if len(names) != len(flower.HEXES) and (names or not spec.has_errors):
        place = names[0].place if names else label.place
        problems.add(place, f"a flower needs 19 names under `hexes`, and this has {len(names)}.")
    choices = context.choices(spec.of) if spec.of else Choices(label.text)
    hexes: list[Row] = []
    for name in names:
        with problems.at(name.place):
            if not spec.of and not choices.named(Text(line_of(name))):
                choices.add(line_of(name), name.place)
            hexes.append(choices.row(Text(line_of(name))))
    edges = {}
    for source, exits in spec.edges:
        origin = flower.CENTRE
        with problems.at(source.place):
            origin = _hex(source)
        for move, target in exits:
            with problems.at(move.place):
                edges[origin, _move(move)] = (
                    origin if name_key(target.text) == flower.STAY else _hex(target)
                )
    start = flower.CENTRE
    with problems.at(label.place):
        start = _hex(spec.start) if spec.start else start
    dice, moves = _moves(context, spec.moves or Scalar(_USUAL_MOVES, label.place))
    return Flower(
        **printed_fields(label, spec),
        hexes=hexes,
        called=[line_of(name) for name in names],
        choices=choices,
        start=start,
        dice=dice,
        moves=moves,
        edges=edges,
        rulings=context.rulings(spec.ruling),
    )


def _hex(source: Scalar) -> int:
    if line_of(source) not in map(str, flower.HEXES):
        raise Mistake(f"{quoted(source.text)} is not a hex. They run from 1 to 19.", source.place)
    return int(source.text)


def _move(source: Scalar) -> str:
    key = name_key(source.text)
    letters = re.sub(r"orth|outh|ast|est|[- ]", "", key).upper()
    if key != flower.STAY and letters not in flower.STEPS:
        advice = suggestion("", [*flower.STEPS, flower.STAY])
        raise Mistake(f"{quoted(source.text)} is not a move. {advice}", source.place)
    return key if key == flower.STAY else letters


def _moves(context: Context, source: Scalar) -> tuple[Dice, list[tuple[Entry, str]]]:
    raw = read_pipe_table(source, context.problems)
    try:
        dice = find_dice(plain(raw.header.cells[0]))
    except Mistake as mistake:
        raise Mistake(mistake.message, raw.header.place) from mistake
    if not dice or len(raw.header.cells) != 2:
        raise Mistake("moves takes two columns, as in | 2d6 | Move |.", raw.header.place)
    choices = Choices("moves")
    moves = []
    for row, ranges in zip(raw.rows, read_dice_column(raw, dice, context.problems), strict=True):
        with context.problems.at(row.place):
            move = _move(Scalar(row.cells[1], row.place))
            moves.append((Entry(ranges, choices.add(move, row.place), row.place), move))
    return dice, moves
