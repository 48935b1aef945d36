"""A raw table's columns: which are special, which print, and what their cells mean."""

import re
from collections.abc import Container, Iterable

from ..base.icons import icon_paths
from ..base.markup import id_key, name_key, plain, without_emphasis
from ..base.problems import Mistake, quoted, suggestion
from ..base.scalar import Scalar
from ..model.tables import PrintedRow
from ..table_files.pipe_table import RawRow, RawTable
from ..values.choices import Column, column_id
from ..values.kinds import Cell, Detail, Text, is_empty, read_value
from ..values.matching import split_commas
from .context import Context, separate
from .key_types import FLAG_WORDS
from .specs import TableSpec


class Columns:
    """The first `leading` columns are never special. With `across`, headers are not ids."""

    def __init__(
        self,
        context: Context,
        raw: RawTable,
        special: Iterable[str],
        leading: int,
        spec: TableSpec,
    ) -> None:
        self.raw = raw
        self._context = context
        self._has_tags_in_names = spec.tags
        self.all = [Column(column_id(header), header) for header in raw.header.cells]
        self._quoted_headers = [*map(quoted, raw.header.cells)]
        self._special = {
            column.id: at
            for at, column in enumerate(self.all)
            if at >= leading and column.id in special
        }
        self.has_links_in_text = self._links_flag(spec, leading)
        links = spec.links if self.has_links_in_text is None else None
        switched = {"icons": spec.icons, "groups": spec.groups, "links": links}
        self._switched = {key: self._find(name, leading) for key, name in switched.items() if name}
        kept = {column_id(name) for each in spec.match or () for name in each.text.split(",")}
        hidden = [self._find(name, leading, kept) for name in spec.hide or ()]
        unprinted = {*self._special.values(), *self._switched.values(), *hidden}
        self.ordinary = [at for at in range(len(self.all)) if at not in unprinted]
        secret = separate(spec.secret) if isinstance(spec.secret, list) else []
        if not spec.across:
            self._refuse_shared_ids()
        elif spec.hide:
            raise Mistake("with `across`, every column is printed.", spec.hide[0].place)
        positions = [self._find(name, leading, kept) for name in secret]
        if spec.across and set(positions) & set(self.ordinary):
            raise Mistake(
                "with `across`, a column is a table of its own. Write `secret: yes`, or move the "
                "column to a table that has it.",
                secret[0].place,
            )
        self.secret_ids = frozenset(self.all[at].id for at in positions)
        self._secret = set(range(len(self.all)) if spec.secret is True else positions)

    def _links_flag(self, spec: TableSpec, leading: int) -> bool | None:
        """What `links` says, or None if it names a column, even one that is headed Yes."""
        if not spec.links:
            return False
        word = id_key(spec.links.text)
        is_column = not spec.inferred and any(each.id == word for each in self.all[leading:])
        return None if is_column else FLAG_WORDS.get(word)

    def _find(self, name: Scalar, leading: int, kept: Container[str] = ()) -> int:
        """The position of a column that a key names. Those that name the rows must print."""
        free = {c.id: at for at, c in enumerate(self.all) if at >= leading and c.id not in kept}
        if column_id(name.text) not in free:
            raise Mistake(
                f"{quoted(name.text)} is not a column of this table, after those that name its "
                f"rows. {suggestion(name.text, free)}",
                name.place,
            )
        return free[column_id(name.text)]

    def _switched_on(self, row: RawRow, key: str) -> str:
        if key not in self._switched:
            return ""
        cell = row.cells[self._switched[key]]
        return "" if is_empty(cell) else name_key(cell)

    def links(self, row: RawRow) -> tuple[str, ...]:
        return tuple(split_commas(names)) if (names := self._switched_on(row, "links")) else ()

    @property
    def links_header(self) -> str:
        return self.all[self._switched["links"]].header if "links" in self._switched else ""

    def group(self, row: RawRow) -> str:
        return self._switched_on(row, "groups")

    def icon(self, row: RawRow) -> str:
        name = self._switched_on(row, "icons").replace(" ", "-")
        if name and name not in icon_paths():
            advice = suggestion(name, icon_paths())
            self._context.problems.add(row.place, f"{quoted(name)} is not an icon. {advice}")
        return name

    def _refuse_shared_ids(self) -> None:
        seen: dict[str, Column] = {}
        for column in self.all:
            if column.id and (first := seen.setdefault(column.id, column)) is not column:
                self._context.problems.add(
                    self.raw.header.place,
                    f"the columns {quoted(first.header)} and {quoted(column.header)} share the id "
                    f"{column.id}. Rename one, outside any parentheses.",
                )

    def cell(self, row: RawRow, at: int) -> Cell:
        return self._cell(row, at, str(row.place), quoted(row.cells[0]))

    def _cell(self, row: RawRow, at: int, place: str, row_name: str) -> Cell:
        written = row.cells[at]
        source = f"{place}, column {self._quoted_headers[at]} of row {row_name}"
        try:
            value = read_value(written, source)
        except Mistake as mistake:
            raise Mistake(mistake.message, row.place) from mistake
        # A book prints some figures in bold, and they are figures still.
        if (figure := without_emphasis(written)) != written:
            bare = read_value(figure, source)
            value = value if isinstance(bare, Text) else bare
        return Cell(written, value, at in self._secret)

    def cells(self, row: RawRow) -> dict[str, Cell]:
        place, name = str(row.place), quoted(row.cells[0])
        return {column.id: self._cell(row, at, place, name) for at, column in enumerate(self.all)}

    def items(self, row: RawRow, column: str) -> list[str]:
        """What a special column lists for this row."""
        if column not in self._special:
            return []
        cell = row.cells[self._special[column]]
        return [] if is_empty(cell) else split_commas(cell)

    def tags(self, row: RawRow, name_at: int) -> list[str]:
        """Those in the Tags column and, with `tags: yes`, in a name such as `Sleet (V, W)`."""
        closing = self._has_tags_in_names and re.search(r"\(([^()]*)\)$", plain(row.cells[name_at]))
        return [*self.items(row, "tags"), *(split_commas(closing[1]) if closing else ())]

    def rulings(self, row: RawRow) -> frozenset[str]:
        names = [Scalar(name, row.place) for name in self.items(row, "ruling")]
        return self._context.rulings(names) if names else frozenset()

    def details(self, row: RawRow, name_at: int) -> tuple[Detail, ...]:
        return tuple(
            Detail(self.all[at].header, row.cells[at], at in self._secret)
            for at in self.ordinary
            if at > name_at and not is_empty(row.cells[at])
        )

    @property
    def header(self) -> list[str]:
        return [self.all[at].header for at in self.ordinary]

    def printed(self, row: RawRow) -> PrintedRow:
        return PrintedRow(
            [row.cells[at] for at in self.ordinary],
            row.place,
            self.rulings(row),
            self.icon(row),
            self.group(row),
            then=self.links(row),
        )
