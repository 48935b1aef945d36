"""Each roll table as an Obsidian note that the Dice Roller plugin can roll."""

import re
from collections.abc import Iterable
from itertools import groupby

from ...base.markup import Span, spans
from ...document.document import Document, Link, Roll
from ...values.dice import Dice, read_dice
from ...values.link_text import MARK, filled
from ...values.ranges import Totals
from ..job import Files, Job
from ..markdown.text import Align, Piece, emphasised, heading, paragraph, pipe_table
from ..phrases import credit_lines
from .named_results import BLANK, MarkedText, ResultWriter
from .named_tables import safe_name, table_names

_BLOCK = "^table"
_OPEN_END = 9999
_SYNTAX = re.compile(r"[\\`*_\[\]|~$<#^{]|&(?! )|([%=:])(?=\1)|(?<=([%=:]))\2")
# Two backticks together would run the rollers into one.
_BETWEEN_ROLLERS = re.compile(f"(?<={MARK})(?={MARK})")


def render(document: Document, job: Job) -> Files:
    if not document.rolls:
        return {}
    names = table_names(document)
    credits = [paragraph(_text(line)) for line in credit_lines(document)]
    # Only the index has a space in its name, so no table can take its place.
    notes = {f"{safe_name(document.name)} index": _index(document, names)}
    writer = ResultWriter(document, _line, "<br>")
    for roll in document.rolls:
        cells = [_cell(writer.written(roll, result), names) for result in roll.results]
        notes[names[roll.id]] = [
            heading(1, _text(roll.title)),
            _roll_button(names[roll.id]),
            _lookup_table(roll, document.words, cells),
            _BLOCK,
            *map(paragraph, writer.about(roll)),
        ]
    return {
        f"obsidian/{name}.md": ("\n\n".join(filter(None, [*parts, *credits])) + "\n").encode()
        for name, parts in notes.items()
    }


def _text(text: str) -> str:
    return _line(spans(text))


def _line(line: Iterable[Span]) -> str:
    """Users' text with entities, as Dice Roller acts on backticks, `$` and `{` even if escaped."""
    pieces = []
    for style, run in groupby(line, lambda span: span[1:]):
        words = re.sub(r"\s+", " ", "".join(span.text for span in run))
        pieces.append(Piece(_SYNTAX.sub(lambda found: f"&#{ord(found[0])};", words), *style))
    return emphasised(pieces)


def _roll_button(name: str) -> str:
    return f"`dice: [[{name}#{_BLOCK}]]`"


def _index(document: Document, names: dict[str, str]) -> list[str]:
    lines = (f"- [[{names[roll.id]}]]: {_text(roll.title)}" for roll in document.rolls)
    return [heading(1, _text(document.title)), "\n".join(lines)]


def _formula(dice: Dice) -> str:
    """As Dice Roller writes it. Stars between spaces are not emphasis."""
    return dice.formula.replace("*", " * ").replace("cs>=", ">=").replace("df", "dF")


def _lookup_table(roll: Roll, words: dict[str, str], cells: list[str]) -> str:
    """The table that Dice Roller rolls. It drops minus signs, so totals are raised to 0 or more.

    For example, 1d6-3 is rolled as 1d6-1, and its row -2 becomes 0.
    """
    dice = read_dice(roll.dice)
    ends = [dice.totals[0], dice.totals[-1], *_ends(result.totals for result in roll.results)]
    shift = max(0, -min(ends))
    top = max(_OPEN_END, 10 ** len(str(max(ends) + shift)) - 1)
    formula = _formula(dice.plus(shift))
    rows = [[f"dice: {formula}", _text(words["result"]) or BLANK, _text(roll.dice)]]
    rows += (
        [_range(result.totals, shift, top), cell, str(result.totals)]
        for result, cell in zip(roll.results, cells, strict=True)
    )
    # The third column has the totals as printed, where they differ.
    aligns: list[Align] = ["left"] * (3 if shift else 2)
    return pipe_table([row[: len(aligns)] for row in rows], aligns)


def _ends(ranges: Iterable[Totals]) -> list[int]:
    return [end for totals in ranges for end in totals if end is not None]


def _range(totals: Totals, shift: int, top: int) -> str:
    low = 0 if totals.low is None else totals.low + shift
    high = top if totals.high is None else totals.high + shift
    return str(low) if low == high else f"{low}-{high}"


def _cell(result: MarkedText, names: dict[str, str]) -> str:
    """A whole result as one cell, since only the second column is rolled."""
    rollers = (
        _roll_button(names[each.roll]) if isinstance(each, Link) else f"`dice: {_formula(each)}`"
        for each in result.to_roll
    )
    return paragraph(filled(_BETWEEN_ROLLERS.sub("<span></span>", result.text), rollers))
