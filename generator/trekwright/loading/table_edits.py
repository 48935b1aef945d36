"""A table's `change`, `add` and `remove`: house rules for a few of its rows."""

import math

from ..base.markup import name_key
from ..base.problems import Mistake, Place, Problems, listed, quoted, suggestion
from ..base.scalar import Scalar
from ..table_files.pipe_table import SPECIAL_COLUMNS, RawRow, RawTable, read_pipe_table
from ..values.choices import column_id
from ..values.matching import split_commas
from ..values.ranges import read_range
from .context import line_of
from .inherited_rows import check_edited_ranges, forget_stale_keys, former_names, names_in
from .match_tables import subjects_of
from .specs import TableSpec


def edited(raw: RawTable, spec: TableSpec, rolled: bool, problems: Problems) -> RawTable:
    if not (spec.earlier or spec.remove or spec.change or spec.add):
        return raw
    editor = _Editor(raw, spec, rolled, problems)
    # A name that the edited table still has does not count as retired.
    former = names_in(raw.header, raw.rows, rolled)
    for each in (*spec.earlier, spec):
        if each.rows is not spec.rows or each.file is not spec.file:
            # Its rows have been replaced as a whole, and its edits with them.
            for rows in filter(None, (each.rows, each.add)):
                former |= former_names(rows, rolled)
            continue
        if each.remove:
            editor.remove(each.remove)
        if each.change:
            editor.change(read_pipe_table(each.change, problems))
        if each.add:
            editor.add(read_pipe_table(each.add, problems))
    table = editor.table()
    if rolled and editor.moved:
        check_edited_ranges(table, editor.moved, problems)
    table.retired |= former
    forget_stale_keys(spec, table, rolled)
    return table


def _identity(cell: str) -> object:
    """What two spellings of a name, a list or a range share."""
    return frozenset(read_range(item) or name_key(item) for item in split_commas(cell))


class _Editor:
    def __init__(self, raw: RawTable, spec: TableSpec, rolled: bool, problems: Problems) -> None:
        self._header = RawRow(list(raw.header.cells), raw.header.place)
        self._rows = [RawRow(list(row.cells), row.place) for row in raw.rows]
        self._subjects = [column_id(name.text) for name in subjects_of(spec)]
        self._across = bool(spec.across)
        self._rolled = rolled
        self._problems = problems
        self._removed: list[RawRow] = []
        self.moved: Place | None = None
        """The last edit to which rows there are, or to their ranges."""
        self._indexes: dict[tuple[int, ...], dict[object, list[RawRow]]] = {}

    def table(self) -> RawTable:
        def start(row: RawRow) -> float:
            span = read_range(next(iter(split_commas(row.cells[0])), ""), of_dice=True)
            return float(span.low) if span and span.low is not None else -math.inf

        rows = sorted(self._rows, key=start) if self._rolled and self.moved else self._rows
        if not rows:
            raise Mistake("every row of this table is removed. Remove the table instead.")
        return RawTable(self._header, rows, names_in(self._header, self._removed, self._rolled))

    def _column(self, header: str, edit: RawTable) -> int:
        headers = self._header.cells
        for key in (name_key,) if self._across else (name_key, column_id):
            if key(header) in (keys := list(map(key, headers))):
                return keys.index(key(header))
        if column_id(header) not in SPECIAL_COLUMNS:
            advice = suggestion(header, headers)
            raise Mistake(f"the table has no column {quoted(header)}. {advice}", edit.header.place)
        for row in (self._header, *self._rows, *self._removed):
            row.cells.append(header if row is self._header else "")
        return len(headers) - 1

    def _keys(self, edit: RawTable, columns: list[int]) -> list[int]:
        """Which columns of an edit say what row is meant."""
        ids = [column_id(self._header.cells[at]) for at in columns]
        if missing := [subject for subject in self._subjects if subject not in ids]:
            message = (
                f"a row of a match table is found by all its match cells. Add {listed(missing)}."
            )
            raise Mistake(message, edit.header.place)
        if not self._subjects and columns[0] > self._rolled and len(self._rows) > 1:
            first = quoted(self._header.cells[self._rolled])
            raise Mistake(f"the first column must name the rows: {first}.", edit.header.place)
        return [ids.index(subject) for subject in self._subjects] or [0]

    def _matching(self, wanted: dict[int, str]) -> list[RawRow]:
        columns = tuple(wanted)
        if columns not in self._indexes:
            index = self._indexes[columns] = {}
            ids = list(map(column_id, self._header.cells))
            named = "aliases" in ids and not self._subjects and columns == (self._rolled,)
            for row in self._rows:
                aliases = split_commas(row.cells[ids.index("aliases")]) if named else []
                own = tuple(_identity(row.cells[at]) for at in columns)
                for key in {own, *((_identity(alias),) for alias in aliases)}:
                    index.setdefault(key, []).append(row)
        return self._indexes[columns].get(tuple(map(_identity, wanted.values())), [])

    def _find(self, wanted: dict[int, str]) -> RawRow:
        found = self._matching(wanted)
        typed = " | ".join(wanted.values())
        if len(found) > 1:
            advice = "Name one by its dice column" if self._rolled else "Write out all `rows`"
            raise Mistake(f"several rows are {quoted(typed)}. {advice} instead.")
        if not found:
            advice = suggestion(
                typed, (" | ".join(row.cells[at] for at in wanted) for row in self._rows)
            )
            raise Mistake(
                f"the table has no row {quoted(typed)}. {advice} A new row goes under `add`."
            )
        return found[0]

    def change(self, edit: RawTable) -> None:
        columns = [self._column(header, edit) for header in edit.header.cells]
        only_row = self._across and len(self._rows) == 1 and not self._subjects
        keys = [] if only_row else self._keys(edit, columns)
        # Rows are all found first, so that two may swap their ranges.
        changes = []
        for cells, place in edit.rows:
            with self._problems.at(place):
                changes.append((self._find({columns[at]: cells[at] for at in keys}), cells, place))
        for row, cells, place in changes:
            for at, (column, cell) in enumerate(zip(columns, cells, strict=True)):
                if cell and at not in keys:
                    row.cells[column] = cell
                    self.moved = place if column == 0 else self.moved
        places = {id(row): place for row, _, place in changes}
        self._keep([RawRow(row.cells, places.get(id(row), row.place)) for row in self._rows])

    def _keep(self, rows: list[RawRow]) -> None:
        self._rows, self._indexes = rows, {}

    def add(self, edit: RawTable) -> None:
        columns = [self._column(header, edit) for header in edit.header.cells]
        width = range(len(self._header.cells))
        new = [
            RawRow([dict(zip(columns, cells, strict=True)).get(at, "") for at in width], place)
            for cells, place in edit.rows
        ]
        for row in [] if self._rolled or self._subjects or self._across else new:
            if self._matching({0: row.cells[0]}):
                message = f"the table has a row {quoted(row.cells[0])} already. Use `change`."
                raise Mistake(message, row.place)
        # In a match table the first row that fits wins, and a house rule is meant to.
        self._keep([*new, *self._rows] if self._subjects else [*self._rows, *new])
        self.moved = edit.header.place

    def remove(self, names: Scalar | list[Scalar]) -> None:
        if isinstance(names, Scalar) and names.style == "|":
            edit = read_pipe_table(names, self._problems)
            columns = [self._column(header, edit) for header in edit.header.cells]
            keys = self._keys(edit, columns)
            wanted = [
                ({columns[at]: cells[at] for at in keys}, place) for cells, place in edit.rows
            ]
        else:
            wanted = [
                ({self._name_column(name): line_of(name)}, name.place)
                for name in (self._split_names(names) if isinstance(names, Scalar) else names)
            ]
        for cells, place in wanted:
            with self._problems.at(place):
                self._removed.append(self._find(cells))
                self.moved = place
        gone = set(map(id, self._removed))
        self._keep([row for row in self._rows if id(row) not in gone])

    def _split_names(self, names: Scalar) -> list[Scalar]:
        """`a, b` is two rows, unless one is called just that."""
        if self._matching({self._name_column(names): line_of(names)}):
            return [names]
        return [Scalar(name, names.place) for name in split_commas(line_of(names))]

    def _name_column(self, name: Scalar) -> int:
        if len(self._subjects) > 1:
            raise Mistake(
                f"a row of this table is found by {listed(self._subjects)}, so `remove` takes a "
                "pipe table with those columns.",
                name.place,
            )
        if self._subjects:
            return list(map(column_id, self._header.cells)).index(self._subjects[0])
        return int(self._rolled and not read_range(name.text))
