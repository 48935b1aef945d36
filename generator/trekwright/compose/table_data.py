"""A roll table as lines of data, with its dice first and its links by id."""

from itertools import pairwise

from ..document import document as doc
from ..model.ruleset import Ruleset
from ..model.tables import Entry, Link, RollColumn, RollTable, Wording
from ..model.variables import Input
from ..values.link_text import MARK
from ..values.ranges import Totals
from .marks import Marks

_EMPTY = doc.DataCell("")


def table_data(ruleset: Ruleset, marks: Marks, table: RollTable, modifier: int) -> doc.TableData:
    cells = _Cells(marks, table)
    header, lines = cells.across() if table.prints_across else cells.with_details()
    source = ruleset.inputs.get(table.across) or ruleset.rules.get(table.across)
    across = (source or ruleset.tables[table.across]).id if table.prints_across else ""
    return doc.TableData(
        id=table.id,
        title=table.title,
        note=table.note,
        header=tuple(header),
        lines=lines,
        across=f"{table.id}_column"
        if across and marks.secrecy.hides_source(table.across)
        else across,
        remembers=isinstance(source, Input) and source.previous == table.key,
        has_column_dice=table.prints_across and table.has_several_dice,
        modifier=modifier,
        repeats=table.repeats,
    )


_Lines = list[tuple[doc.DataCell, ...]]


class _Cells:
    def __init__(self, marks: Marks, table: RollTable) -> None:
        self._marks, self._table = marks, table

    def with_details(self) -> tuple[list[str], _Lines]:
        table, column = self._table, self._table.columns[0]
        details = [self._details(entry) for entry in column.entries]
        used = dict.fromkeys(header for own in details for header in own)
        printed = [
            (header, table.header[2:at].count(header)) for at, header in enumerate(table.header)
        ]
        headers = list(dict.fromkeys([*(each for each in printed[2:] if each in used), *used]))
        lines = [
            (doc.DataCell(entry.label), self._result(entry), *(own.get(h, _EMPTY) for h in headers))
            for entry, own in zip(column.entries, details, strict=True)
        ]
        return [table.header[0], table.header[1], *(header for header, _ in headers)], lines

    def across(self) -> tuple[list[str], _Lines]:
        """Ranges that differ from column to column are cut, so that one line suits them all."""
        table = self._table
        header = [
            f"{name} ({column.dice.label})" if table.has_several_dice else name
            for name, column in zip(table.header[1:], table.columns, strict=True)
        ]
        lines = []
        for totals in _shared_ranges(table.columns):
            total = totals.low if totals.low is not None else totals.high or 0
            entries = [column.entry(total) for column in table.columns]
            if all(entries) or any(column.dice.weight(totals) for column in table.columns):
                cells = (self._with_next(entry) if entry else _EMPTY for entry in entries)
                lines.append((doc.DataCell(str(totals)), *cells))
        return [table.dice.label, *header], lines

    def _result(self, entry: Entry) -> doc.DataCell:
        wording, name = self._table.wordings_of(entry)[0], self._marks.secrecy.name(entry.row)
        return self._cell(Wording(name) if wording.text == entry.row.name else wording, name)

    def _details(self, entry: Entry) -> dict[tuple[str, int], doc.DataCell]:
        """By header, and by how many cells before had the same one."""
        wordings = zip(entry.row.details, self._table.wordings_of(entry)[1:], strict=True)
        cells = [
            (detail.header, self._cell(wording, detail.text))
            for detail, wording in wordings
            if not self._marks.secrecy.hides_cell(detail)
        ]
        if (following := self._next(entry)).links:
            cells.append((self._table.links_header, following))
        headers = [header for header, _ in cells]
        return {(h, headers[:at].count(h)): cell for at, (h, cell) in enumerate(cells)}

    def _with_next(self, entry: Entry) -> doc.DataCell:
        """Under `across`, every column is one of results, so what to roll next joins the result."""
        result, following = self._result(entry), self._next(entry)
        if not following.links:
            return result
        return doc.DataCell(f"{result.text}; {following.text}", result.links + following.links)

    def _next(self, entry: Entry) -> doc.DataCell:
        table = self._table
        if self._marks.secrecy.hides_column(table, table.links_header):
            return _EMPTY
        links: tuple[Link, ...] = tuple(filter(self._marks.links.named, table.links_after(entry)))
        return self._cell(Wording(", ".join(MARK * len(links)), links), "")

    def _cell(self, wording: Wording, typed: str) -> doc.DataCell:
        if not wording.links:
            return doc.DataCell(wording.text)
        cell = self._marks.links.cell(wording, typed)
        return doc.DataCell(cell.marked or cell.text, tuple(link.roll for link in cell.links))


def _shared_ranges(columns: list[RollColumn]) -> list[Totals]:
    """Ascending ranges, within each of which no column changes its result."""
    every = {totals for column in columns for totals, _ in column.faces}
    lows = {totals.low for totals in every if totals.low is not None}
    edges = sorted(lows | {totals.high + 1 for totals in every if totals.high is not None})
    ranges = [Totals(low, following - 1) for low, following in pairwise(edges)]
    if any(totals.low is None for totals in every):
        ranges.insert(0, Totals(None, edges[0] - 1))
    if any(totals.high is None for totals in every):
        ranges.append(Totals(edges[-1], None))
    return ranges
