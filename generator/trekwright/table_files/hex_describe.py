"""Hex Describe's tables: a line `;name`, and then a line `weight,result` for each result."""

import re
from itertools import accumulate
from typing import NamedTuple

from ..base.markup import as_words, literal
from ..base.problems import Place, Problems, quoted
from ..values.ranges import Totals
from .foundry_export.html_text import without_html
from .links.marks import Reference, marked
from .meaning.dice_column import one_die
from .meaning.ids import ids_for
from .meaning.inferred_table import BadTable, InferredTable, blaming
from .pipe_table import RawRow, RawTable

_NAME = re.compile(r";([^#]*[^#\s])")
_RESULT = re.compile(r"([0-9]{1,18}) ?,(.*)")
_START = re.compile(r"(?m)^ *;[^#;,\n][^\n]*\n(?:[ \t]*(?:#[^\n]*)?\n)*+ *[0-9]+ ?,")
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_DICE = re.compile(r"(\d+d\d+(?:x\d+)?(?:[-+]\d+)?|\d+)(?: as .+)?")
# These roll on a table as usual. What else they do, such as remembering the result, is lost.
_ROLLING = re.compile(r"(?:(?:here|global|with|and|capitalize|titlecase) )*(.+?)(?: as .+)?")


class _Written(NamedTuple):
    place: Place
    lines: list[tuple[str, Place]]


def is_hex_describe(text: str) -> bool:
    return bool(_START.search(text))


def read_hex_describe(
    text: str, file: str, problems: Problems, bad: list[BadTable]
) -> list[InferredTable]:
    written: dict[str, _Written] = {}
    current = _Written(Place(file), [])
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        place = Place(file, number)
        if start := _NAME.match(line):
            if earlier := written.pop(start[1], None):
                message = f"left out, since {quoted(start[1])} is written again on line {number}."
                problems.warn(earlier.place, message)
            current = written[start[1]] = _Written(place, [])
        elif line and not line.startswith("#"):
            current.lines.append((line, place))
    titles = [literal(as_words(name)) for name in written]
    tables = []
    for (name, own), table_id, title in zip(written.items(), ids_for(titles), titles, strict=True):
        addresses = (f";{name}",)
        with blaming(BadTable(table_id, title, addresses=addresses), own.place, problems, bad):
            if results := _results(own, problems):
                table = InferredTable(
                    table_id, title, _raw(results, own.place), addresses=addresses
                )
                table.repeats = any(weight for weight, _ in results)
                table.links_are_marked = True
                tables.append(table)
    return tables


def _results(table: _Written, problems: Problems) -> list[tuple[int, RawRow]]:
    """Each result with its weight. Hex Describe passes over any other line, and so do we."""
    results = []
    for line, place in table.lines:
        if result := _RESULT.fullmatch(line):
            results.append((int(result[1]), RawRow([_cell(result[2])], place)))
        else:
            problems.warn(place, f"left out, as it is not `weight,result`: {quoted(line)}")
    return results


def _raw(results: list[tuple[int, RawRow]], place: Place) -> RawTable:
    # A weight of 0 counts as 1, and marks a result that comes up only once.
    ends = [0, *accumulate(weight or 1 for weight, _ in results)]
    rows = [
        RawRow([str(Totals(ends[at] + 1, ends[at + 1])), *row.cells], row.place)
        for at, (_, row) in enumerate(results)
    ]
    return RawTable(RawRow([one_die(ends[-1]), "Result"], place), rows)


def _cell(text: str) -> str:
    """A result as Markdown. Its stars are emphasis already."""
    text = without_html(text).replace("\\", "\\\\")
    return _BRACKETS.sub(_command, re.sub(r"(?<![^\W_])_|_(?![^\W_])", r"\\_", text))


def _command(brackets: re.Match[str]) -> str:
    if dice := _DICE.fullmatch(brackets[1]):
        return dice[1]
    rolling = _ROLLING.fullmatch(brackets[1])
    if not rolling:
        return brackets[0]
    return marked(brackets[0], Reference(rolling[1], f";{brackets[1]}", expected=False))
