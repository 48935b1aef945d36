"""Foundry VTT RollTables, as versions 10 to 14 export them."""

import json
import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from ...base import limits
from ...base.markup import name_key, plain
from ...base.problems import Mistake, OverLimit, Place, Problems, quoted
from ...values.choices import column_id
from ...values.dice import Dice, read_dice
from ...values.ranges import Totals
from ..meaning.inferred_table import InferredTable
from ..pipe_table import SPECIAL_COLUMNS, RawRow, RawTable
from .html_text import (
    StyledText,
    as_markdown,
    escaped_text,
    paragraphs,
    without_commands,
    written_dice,
)

_NAME, _DETAILS = "Result", "Details"
_MOST_COLUMNS = 40
_EXPORT = "In Foundry, right-click a roll table and choose Export Data."
_SMALL_PRINT = re.compile(r"<p><small>([^<]*+(?:<(?!/?small>)[^<]*+)*+)</small></p>\Z")


class _FoundryResult(NamedTuple):
    span: tuple[int, int]
    name: str
    details: list[StyledText]
    place: Place


def read_foundry(text: str, file: str, problems: Problems) -> list[InferredTable]:
    try:
        top = json.loads(text)
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON ({error.msg}). {_EXPORT}"
        raise Mistake(message, Place(file, error.lineno)) from error
    except (RecursionError, ValueError) as error:
        raise OverLimit("this JSON passes the limits of nesting or digits.", Place(file)) from error
    tables = top if isinstance(top, list) and top else [top]
    if not all(isinstance(each, dict) and isinstance(each.get("results"), list) for each in tables):
        raise Mistake(f"this is not a Foundry roll table. {_EXPORT}", Place(file, 1))
    lines = _range_lines(text)
    if len(lines) != sum(len(each["results"]) for each in tables):
        lines = []
    places = (Place(file, line) for line in lines)
    inferred = []
    for each in tables:
        with problems.at(Place(file, 1)):
            inferred.append(_table(each, Place(file, 1), places, problems))
    return inferred


def _range_lines(text: str) -> list[int]:
    """The line of each result's range, since the JSON parser keeps none."""
    lines = enumerate(text.split("\n"), 1)
    return [number for number, line in lines for _ in re.finditer(r'(?<!\\)"range"\s*:', line)]


def _text_field(fields: dict[str, Any], key: str) -> str:
    value = fields.get(key)
    return "" if value is None or isinstance(value, dict | list) else str(value)


def _own_flag(fields: dict[str, Any], key: str) -> str:
    """What trekwright's own export stored under `flags`, as Foundry has no field for it."""
    match fields:
        case {"flags": {"trekwright": dict(ours)}}:
            return " ".join(_text_field(ours, key).split())
    return ""


def _table(
    fields: dict[str, Any], place: Place, places: Iterator[Place], problems: Problems
) -> InferredTable:
    title = escaped_text(without_commands(_text_field(fields, "name")))
    called = quoted(plain(title)) if title else "this table"
    if not fields["results"]:
        raise Mistake(f"{called} has no results. Add some in Foundry, and export it again.")
    if len(fields["results"]) > 2 * limits.TABLE_ROWS:
        raise OverLimit(f"{called} passes the limit of {limits.TABLE_ROWS:,} rows.")
    results = [
        _result(each, f"result {number} of {called}", next(places, place))
        for number, each in enumerate(fields["results"], 1)
    ]
    dice = _dice(_text_field(fields, "formula"), results, place, problems)
    if fields.get("replacement") is False:
        problems.warn(place, f"left out: in Foundry, {called} gives each result only once.")
    description = _text_field(fields, "description")
    credit = " ".join(filter(None, (_own_flag(fields, key) for key in ("credit", "licence"))))
    if small := _SMALL_PRINT.search(description):
        description = description[: small.start()]
        credit = " ".join(map(as_markdown, paragraphs(small[1])))
    if credit:
        problems.warn(place, f"left out, as it belongs in `credit` and `licence`: {credit}")
    note = " ".join(map(as_markdown, paragraphs(description)))
    return InferredTable(
        id="",
        title=title,
        raw=_raw_table(results, dice, _own_flag(fields, "header") or _NAME, place),
        note=note,
    )


def _result(fields: object, called: str, place: Place) -> _FoundryResult:
    span = fields.get("range") if isinstance(fields, dict) else None
    ends = [str(end).strip().removesuffix(".0") for end in span] if isinstance(span, list) else []
    if len(ends) != 2 or not all(re.fullmatch(r"-?[0-9]{1,18}", end) for end in ends):
        raise Mistake(f"{called} needs a range of two whole numbers, such as [1, 3].", place)
    assert isinstance(fields, dict)
    name = escaped_text(without_commands(_text_field(fields, "name")))
    # Up to version 12, all the words are in `text`.
    details = paragraphs(_text_field(fields, "description") or _text_field(fields, "text"))
    if details and (not name or name_key(as_markdown(details[0])) == name_key(name)):
        name = as_markdown(details.pop(0))
    # It may have been renamed in Foundry since.
    name = _own_flag(fields, "name") if plain(_own_flag(fields, "name")) == plain(name) else name
    return _FoundryResult((int(ends[0]), int(ends[1])), name, details, place)


def _dice(formula: str, results: list[_FoundryResult], place: Place, problems: Problems) -> Dice:
    """The dice of a formula. With none, one die that reaches the highest range."""
    written = re.sub(r"(?<!\d)1d", "d", written_dice(formula))
    if not written:
        written = f"d{max(result.span[1] for result in results)}"
        problems.warn(place, f"no formula: read as {written}.")
    if re.fullmatch(r"d(66|666|88)", written) and "*" not in formula:
        # To Foundry this is one die of that many sides, and to us a die for each digit.
        if min(result.span[0] for result in results) < read_dice(written).totals[0]:
            problems.warn(place, f"one die of {written[1:]} sides is written d0{written[1:]}.")
            return read_dice(f"d0{written[1:]}")
        problems.warn(place, f"{quoted(formula)} read as {written}, with a die for each digit.")
    return read_dice(written)


def _range_text(span: tuple[int, int], dice: Dice) -> str:
    """A range as a ruleset writes it. Foundry has no open ends, so [11, 9999] stands for `11+`."""
    low, high = span
    if low > high:
        return f"{low} to {high}"
    if re.fullmatch("9{4,}", str(high)) and high > max(low, dice.totals[-1]):
        return str(Totals(low, None))
    if re.fullmatch("-9{4,}", str(low)) and low < min(high, dice.totals[0]):
        return f"{high} or less"
    return str(Totals(low, high)).replace("–", "-").replace("−", "-")


def _header_and_cell(paragraph: StyledText) -> tuple[str, str]:
    """A paragraph as a cell: `**Pace:** slow` is `slow` under `Pace`. Others are details."""
    lead = [span._replace(bold=False) for span in takewhile(lambda span: span.bold, paragraph)]
    label, rest = as_markdown(lead), as_markdown(paragraph[len(lead) :])
    if rest and label.endswith(":") and column_id(label) not in ("", *SPECIAL_COLUMNS):
        return label[:-1].strip(), rest
    return _DETAILS, as_markdown(paragraph)


def _raw_table(results: list[_FoundryResult], dice: Dice, name: str, place: Place) -> RawTable:
    cells = [[_header_and_cell(each) for each in result.details] for result in results]
    labels = {label for row in cells for label, _ in row}
    if len(labels) > _MOST_COLUMNS or len(set(map(column_id, labels))) < len(labels):
        cells = [[(_DETAILS, as_markdown(each)) for each in result.details] for result in results]
    headers = _merged_order([list(dict.fromkeys(label for label, _ in row)) for row in cells])
    while column_id(name) in map(column_id, headers):
        name += " name"
    # Results with the very same range all come up together.
    together: dict[tuple[int, int], list[int]] = {}
    for at, result in enumerate(results):
        together.setdefault(result.span, []).append(at)
    rows = []
    for span, members in sorted(together.items()):
        names = "; ".join(filter(None, (results[at].name for at in members)))
        own = [cell for at in members for cell in cells[at]]
        details = (" ".join(text for label, text in own if label == header) for header in headers)
        rows.append(
            RawRow([_range_text(span, dice), names or "–", *details], results[members[0]].place)
        )
    return RawTable(RawRow([dice.label, name, *headers], place), rows)


def _merged_order(rows: list[list[str]]) -> list[str]:
    """One order for the headers of all rows, each of which leaves out its empty cells.

    Rows with A, C and with A, B, C give A, B, C. If rows disagree, the order is that first seen.
    """
    as_first_seen = list(dict.fromkeys(label for row in rows for label in row))
    sorter = TopologicalSorter[str](dict.fromkeys(as_first_seen, ()))
    for earlier, later in dict.fromkeys(pair for row in rows for pair in pairwise(row)):
        sorter.add(later, earlier)
    try:
        return list(sorter.static_order())
    except CycleError:
        return as_first_seen
