"""Each roll table as an Obsidian note that the Dice Roller plugin can roll."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from ...base.markup import spans
from ...document.document import Document, Roll, RollResult
from ...values.dice import read_dice
from ...values.ranges import Totals
from ..job import Files, Job
from ..markdown.text import Align, Piece, emphasised, heading, paragraph, pipe_table
from ..phrases import credit_lines
from .named_tables import BLANK, result_lines, ruling_lines, safe_name, table_names

_BLOCK = "^table"
_OPEN_END = 9999
_SYNTAX = re.compile(r"[\\`*_\[\]|~$<#^{]|&(?! )|([%=:])(?=\1)|(?<=([%=:]))\2")


def render(document: Document, job: Job) -> Files:
    if not document.rolls:
        return {}
    names = table_names(document)
    credits = [paragraph(_text(line)) for line in credit_lines(document)]
    # Only the index has a space in its name, so no table can take its place.
    notes = {f"{safe_name(document.name)} index": _index(document, names)}
    notes |= {names[roll.id]: _note(roll, document.words, names) for roll in document.rolls}
    return {
        f"obsidian/{name}.md": ("\n\n".join(filter(None, [*parts, *credits])) + "\n").encode()
        for name, parts in notes.items()
    }


def _text(text: str) -> str:
    """Users' text with entities, as Dice Roller acts on backticks, `$` and `{` even if escaped."""
    pieces = []
    for style, run in groupby(spans(text), lambda span: span[1:]):
        words = re.sub(r"\s+", " ", "".join(span.text for span in run))
        pieces.append(Piece(_SYNTAX.sub(lambda found: f"&#{ord(found[0])};", words), *style))
    return emphasised(pieces)


def _roll_button(name: str) -> str:
    return f"`dice: [[{name}#{_BLOCK}]]`"


def _index(document: Document, names: dict[str, str]) -> list[str]:
    lines = (f"- [[{names[roll.id]}]]: {_text(roll.title)}" for roll in document.rolls)
    return [heading(1, _text(document.title)), "\n".join(lines)]


def _note(roll: Roll, words: dict[str, str], names: dict[str, str]) -> list[str]:
    return [
        heading(1, _text(roll.title)),
        _roll_button(names[roll.id]),
        _lookup_table(roll, words, names),
        _BLOCK,
        *map(paragraph, [_text(roll.note), *ruling_lines(roll.rulings, words, _text)]),
    ]


def _lookup_table(roll: Roll, words: dict[str, str], names: dict[str, str]) -> str:
    """The table that Dice Roller rolls. It drops minus signs, so totals are raised to 0 or more.

    For example, 1d6-3 is rolled as 1d6-1, and its row -2 becomes 0.
    """
    dice = read_dice(roll.dice)
    ends = [dice.totals[0], dice.totals[-1], *_ends(result.totals for result in roll.results)]
    shift = max(0, -min(ends))
    top = max(_OPEN_END, 10 ** len(str(max(ends) + shift)) - 1)
    # Stars between spaces are not emphasis.
    formula = replace(dice, modifier=dice.modifier + shift).formula.replace("*", " * ")
    rows = [[f"dice: {formula}", _text(words["result"]) or BLANK, _text(roll.dice)]]
    rows += (
        [_range(result.totals, shift, top), _result(result, words, names), str(result.totals)]
        for result in roll.results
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


def _result(result: RollResult, words: dict[str, str], names: dict[str, str]) -> str:
    """A whole result as one cell, never empty, since only the second column is rolled."""
    lines = result_lines(result, words, _text)
    lines += (
        f"{_text(words['roll_on'])} {_text(link.title)}: {_roll_button(names[link.roll])}"
        for link in result.links
    )
    return paragraph("<br>".join(lines)) or BLANK
