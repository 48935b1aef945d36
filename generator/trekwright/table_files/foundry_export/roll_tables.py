"""Foundry VTT RollTables, as versions 10 to 14 export them."""

import re
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from ...base import limits
from ...base.markup import name_key, plain
from ...base.problems import Mistake, OverLimit, Place, Problems, quoted
from ...values.choices import column_id
from ...values.dice import Dice, read_dice
from ...values.ranges import Totals
from ..links.marks import without_marks
from ..meaning.ids import ids_for
from ..meaning.inferred_table import BadTable, InferredTable, blaming
from ..options import NO_DICE, said_of
from ..pipe_table import SPECIAL_COLUMNS, RawRow, RawTable
from .documents import Document
from .draws import Draw, draws_of, without_gaps
from .html_text import (
    StyledText,
    as_markdown,
    escaped_text,
    paragraphs,
    without_commands,
    written_dice,
)
from .links import addresses_of, link_to, result_uuid, with_links_in_place

_NAME, _DETAILS = "Result", "Details"
_MOST_COLUMNS = 40
_SMALL_PRINT = re.compile(r"<p><small>([^<]*+(?:<(?!/?small>)[^<]*+)*+)</small></p>\Z")


class _FoundryResult(NamedTuple):
    span: tuple[int, int]
    name: str
    details: list[StyledText]
    place: Place


def read_foundry(
    documents: list[Document], problems: Problems, bad: list[BadTable], said_dice: dict[str, str]
) -> list[InferredTable]:
    titles = [without_marks(_words(each.fields, "name")) for each in documents]
    tables = []
    for document, name, title in zip(documents, ids_for(titles), titles, strict=True):
        known = BadTable(name, title, addresses=addresses_of(document.fields))
        with blaming(known, document.place, problems, bad):
            tables.append(_table(document, known, said_of(said_dice, name, title), problems))
    return tables


def _words(fields: dict[str, Any], key: str) -> str:
    return escaped_text(without_commands(_text_field(fields, key)))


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
    document: Document, known: BadTable, said_dice: str, problems: Problems
) -> InferredTable:
    fields, place, title = document.fields, document.place, known.title
    places = iter(document.result_places)
    called = quoted(plain(title)) if title else "this table"
    if not fields["results"]:
        raise Mistake(f"{called} has no results. Add some in Foundry, and export it again.")
    if len(fields["results"]) > 2 * limits.TABLE_ROWS:
        raise OverLimit(f"{called} passes the limit of {limits.TABLE_ROWS:,} rows.")
    results = [
        _result(each, f"result {number} of {called}", next(places, place))
        for number, each in enumerate(_with_ids_replaced(fields), 1)
    ]
    if said_dice in ("", NO_DICE):
        dice = _dice(_text_field(fields, "formula"), results, place, problems)
    else:
        dice = read_dice(said_dice)
    written = draws_of([result.span for result in results])
    draws, rolled = (written, dice) if said_dice else without_gaps(written, dice)
    if draws != written:
        problems.warn(
            place,
            f"{called} has no row for some totals of {dice.label}, which Foundry rolls again. Its "
            f"rows are numbered anew for {rolled.label}, with the same odds.",
        )
    description = _text_field(fields, "description")
    credit = " ".join(filter(None, (_own_flag(fields, key) for key in ("credit", "licence"))))
    if small := _SMALL_PRINT.search(description):
        description = description[: small.start()]
        credit = " ".join(map(as_markdown, paragraphs(small[1])))
    if credit:
        problems.warn(place, f"left out, as it belongs in `credit` and `licence`: {credit}")
    note = " ".join(map(as_markdown, paragraphs(description)))
    return InferredTable(
        id=known.id,
        title=title,
        raw=_raw_table(results, draws, rolled, _own_flag(fields, "header") or _NAME, place),
        note=note,
        repeats=fields.get("replacement") is not False,
        addresses=known.addresses,
    )


def _with_ids_replaced(fields: dict[str, Any]) -> list[object]:
    """The results. Some pack tools list only their ids, and keep the results under another key."""
    lists = (value for value in fields.values() if isinstance(value, list))
    by_id = {str(x.get("_id")): x for each in lists for x in each if isinstance(x, dict)}
    return [by_id.get(each, each) if isinstance(each, str) else each for each in fields["results"]]


def _result(fields: object, called: str, place: Place) -> _FoundryResult:
    if isinstance(fields, str):
        message = f"{called} is only an id, so its words are in another file. In Foundry, "
        raise Mistake(f"{message}right-click the roll table and choose Export Data.", place)
    span = fields.get("range") if isinstance(fields, dict) else None
    ends = [str(end).strip().removesuffix(".0") for end in span] if isinstance(span, list) else []
    if len(ends) != 2 or not all(re.fullmatch(r"-?[0-9]{1,18}", end) for end in ends):
        raise Mistake(f"{called} needs a range of two whole numbers, such as [1, 3].", place)
    assert isinstance(fields, dict)
    if int(ends[0]) > int(ends[1]):
        raise Mistake(f"{called} has the range {ends[0]} to {ends[1]}. Put the lower first.", place)
    name = _words(fields, "name")
    # Up to version 12, all the words are in `text`.
    details = paragraphs(_text_field(fields, "description") or _text_field(fields, "text"))
    if details and (not name or name_key(as_markdown(details[0])) == name_key(name)):
        name = as_markdown(details.pop(0))
    # It may have been renamed in Foundry since.
    name = _own_flag(fields, "name") if plain(_own_flag(fields, "name")) == plain(name) else name
    if uuid := result_uuid(fields):
        name = link_to(uuid, name)
    return _FoundryResult((int(ends[0]), int(ends[1])), name, details, place)


def _dice(formula: str, results: list[_FoundryResult], place: Place, problems: Problems) -> Dice:
    """The dice of a formula. With none, one die that reaches the highest range."""
    written = re.sub(r"(?<!\d)1d", "d", written_dice(formula))
    if not written:
        written = f"d{max(result.span[1] for result in results)}"
        problems.warn(place, f"no formula: read as {written}.")
    if re.fullmatch("[0-9]{1,9}", written):
        # With a fixed total, the same rows always come up.
        written = f"d1{int(written) - 1:+}".removesuffix("+0")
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


def _raw_table(
    results: list[_FoundryResult], draws: list[Draw], dice: Dice, name: str, place: Place
) -> RawTable:
    cells = [[_header_and_cell(each) for each in result.details] for result in results]
    labels = {label for row in cells for label, _ in row}
    if len(labels) > _MOST_COLUMNS or len(set(map(column_id, labels))) < len(labels):
        cells = [[(_DETAILS, as_markdown(each)) for each in result.details] for result in results]
    headers = _merged_order([list(dict.fromkeys(label for label, _ in row)) for row in cells])
    while column_id(name) in map(column_id, headers):
        name += " name"
    rows = []
    for span, members in draws:
        own = [cell for at in members for cell in cells[at]]
        texts = [*(results[at].name for at in members), *(text for _, text in own)]
        texts = with_links_in_place(texts, len(members))
        names = "; ".join(filter(None, texts[: len(members)]))
        own = [(label, text) for (label, _), text in zip(own, texts[len(members) :], strict=True)]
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
