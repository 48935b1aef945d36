"""Forms: blank tables and hex maps, printed to be written on."""

import re

from ..base import limits
from ..base.problems import Mistake, OverLimit, quoted
from ..base.scalar import Scalar
from ..model.named import Printable
from ..model.pages import BlankMap, BlankTable
from ..values.dice import read_dice
from .context import Context, line_of, printed_fields
from .specs import FormSpec

_MOST_HEXES, _MOST_BOXES = 30, 6


def build_form(context: Context, label: Scalar, spec: FormSpec) -> Printable:
    rulings = context.rulings(spec.ruling)
    if spec.hexes:
        if spec.columns or spec.rows or spec.dice or spec.repeat:
            raise Mistake("a form with `hexes` is a map, and takes only `boxes` besides.")
        across, *down = re.split(r" ?[x×] ?", line_of(spec.hexes).casefold(), maxsplit=1)
        if not down:
            raise Mistake("hexes takes columns and rows, as in 7x5.", spec.hexes.place)
        columns, rows = (
            whole_number(Scalar(n, spec.hexes.place), _MOST_HEXES) for n in (across, *down)
        )
        boxes = whole_number(spec.boxes, _MOST_BOXES, least=0) if spec.boxes else 0
        return BlankMap(
            **printed_fields(label, spec), columns=columns, rows=rows, boxes=boxes, rulings=rulings
        )
    if spec.boxes:
        raise Mistake("`boxes` go on the borders of a map, so they need `hexes`.", spec.boxes.place)
    if not spec.columns:
        raise spec.lacking("this form needs `columns` for a table, or `hexes` for a map.")
    headers, names = [line_of(header) for header in spec.columns], _row_names(spec)
    repeat = whole_number(spec.repeat, limits.TABLE_ROWS) if spec.repeat else 1
    if len(names) * repeat > limits.TABLE_ROWS:
        raise OverLimit(f"this form passes the limit of {limits.TABLE_ROWS:,} rows.")
    return BlankTable(
        **printed_fields(label, spec),
        headers=[line_of(spec.dice), *headers] if spec.dice else headers,
        names=names,
        repeat=repeat,
        rulings=rulings,
        rolled=bool(spec.dice),
    )


def _row_names(spec: FormSpec) -> list[str]:
    if spec.dice and spec.rows:
        raise Mistake("a form takes `dice` or `rows`, not both.", spec.dice.place)
    if spec.dice:
        try:
            return [str(total) for total in read_dice(spec.dice.text).totals]
        except Mistake as mistake:
            raise Mistake(mistake.message, spec.dice.place) from mistake
    if not spec.rows:
        raise spec.lacking("this form needs `rows` (a number, or a list of names) or `dice`.")
    if isinstance(spec.rows, Scalar):
        return [""] * whole_number(spec.rows, limits.TABLE_ROWS)
    return [line_of(name) for name in spec.rows]


def whole_number(source: Scalar, most: int, least: int = 1) -> int:
    text = line_of(source)
    if not re.fullmatch(r"[0-9]{1,9}", text) or not least <= int(text) <= most:
        message = f"{quoted(text)} is not a whole number from {least} to {most:,}."
        raise Mistake(message, source.place)
    return int(text)
