"""An ordered set of rows that are known by name: a list, a listed input or a table's results."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from ..base.markup import name_key, plain
from ..base.problems import Mistake, Place, quoted, suggestion
from .kinds import Cell, Detail, Plain, Row, Text, Value, Word, read_value
from .showing import show


def column_id(header: str) -> str:
    """What formulas call a column: `Getting lost (%)` is `getting_lost`."""
    words: list[str] = []
    opened: list[int] = []
    for part in re.findall(r"[()]|[^\W_]+", unicodedata.normalize("NFC", header).casefold()):
        if part == "(":
            opened.append(len(words))
        elif part != ")":
            words.append(part)
        elif opened:
            del words[opened.pop() :]
    return "_".join(words)


@dataclass(frozen=True)
class Column:
    id: str
    header: str

    @property
    def unit(self) -> str:
        found = re.search(r"\(([^()]*)\)", self.header)
        return found[1].strip() if found else ""


class Choices:
    """Rows in order, which can be found by name, alias, tag or the number that a name reads as.

    The results of a roll table that is `of` a list have that list as their parent. They fall back
    on its names, and share its order.
    """

    def __init__(
        self, name: str, columns: Iterable[Column] = (), parent: "Choices | None" = None
    ) -> None:
        self.name = name
        self.parent = parent
        """The list that a roll table's results are rows of."""
        inherited = parent.columns if parent else {}
        self.columns: dict[str, Column] = inherited | {c.id: c for c in columns if c.id}
        self.rows: list[Row] = []
        self.secret = False
        self.retired: frozenset[str] = frozenset()
        """Names that a house rule removed. Inherited rules may still mention them."""
        self._by_name: dict[str, list[Row]] = {}
        self._by_reading: dict[Fraction | Word, list[Row]] = {}
        self._by_tag: dict[str, list[Row]] = {}
        self._spellings: dict[str, None] = {}

    @property
    def family(self) -> "Choices":
        """The list at the top, which gives these rows their order."""
        return self.parent.family if self.parent else self

    def add(
        self,
        name: str,
        place: Place,
        cells: dict[str, Cell] | None = None,
        aliases: Iterable[str] = (),
        tags: Iterable[str] = (),
        rulings: frozenset[str] = frozenset(),
        details: tuple[Detail, ...] = (),
        icon: str = "",
        group: str = "",
    ) -> Row:
        names, tags = [name, *aliases], list(tags)
        spellings = [*map(plain, names + tags)]
        self._spellings.update(dict.fromkeys(spellings))
        row = Row(
            name=name,
            place=place,
            rank=len(self.rows),
            family=self,
            key=name_key(name),
            names=frozenset(map(name_key, names)),
            tags=frozenset(map(name_key, tags)),
            reading=read_value(spellings[0], f"the name on {place}"),
            cells=cells or {},
            rulings=rulings,
            details=details,
            icon=icon,
            group=group,
        )
        self.include(row)
        return row

    def include(self, row: Row) -> None:
        self.rows.append(row)
        for key in row.names:
            self._by_name.setdefault(key, []).append(row)
        for key in row.tags:
            self._by_tag.setdefault(key, []).append(row)
        if not isinstance(row.reading, Text):
            self._by_reading.setdefault(row.reading, []).append(row)

    def named(self, value: Value) -> list[Row]:
        """The rows that have this name or alias."""
        if isinstance(value, Row):
            keys = [value.key, *sorted(value.names)]
            found = next((self._by_name[key] for key in keys if key in self._by_name), None)
        elif isinstance(value, Text):
            found = self._by_name.get(name_key(value.text))
            if not found and not isinstance(reading := read_value(value.text), Text):
                found = self._by_reading.get(reading)
        else:
            found = self._by_reading.get(value) or self._by_name.get(name_key(show(value)))
        return found or (self.parent.named(value) if self.parent else [])

    def tagged(self, tag: str) -> list[Row]:
        found = self._by_tag.get(name_key(tag))
        return found or (self.parent.tagged(tag) if self.parent else [])

    def knows(self, value: Plain) -> bool:
        """Whether it is a name, an alias or a tag here, or was before house rules removed it."""
        return self._has(value) or self.has_retired(value)

    def _has(self, value: Plain) -> bool:
        return bool(self.named(value) or (isinstance(value, Text) and self.tagged(value.text)))

    def has_retired(self, value: Plain) -> bool:
        retired = self.retired | self.family.retired
        return bool(retired) and name_key(show(value)) in retired and not self._has(value)

    @property
    def has_numbers(self) -> bool:
        return any(isinstance(reading, Fraction) for reading in self.family._by_reading)

    def row(self, value: Value) -> Row:
        """The one row that a name chooses."""
        if isinstance(value, Row) and value.family is self:
            return value
        rows = self.named(value)
        if not rows:
            raise self.unknown(value)
        if len(rows) > 1:
            raise self.repeated(rows)
        return rows[0]

    def unknown(self, value: Value) -> Mistake:
        typed = plain(show(value))
        source = f", in {value.source}," if isinstance(value, Text) and value.source else ""
        if self.tagged(typed):
            names = [plain(row.name) for row in self.tagged(typed)]
            return Mistake(
                f"{quoted(typed)}{source} is a tag of {self.name}, and one row is needed here. "
                + suggestion("", names)
            )
        advice = suggestion(typed, self.family._spellings)
        return Mistake(f"{quoted(typed)}{source} is not a name in {self.name}. {advice}")

    def repeated(self, rows: list[Row]) -> Mistake:
        return Mistake(
            f"{self.name} has {quoted(rows[0].name)} on lines {rows[0].place.line} and "
            f"{rows[1].place.line}, so a row cannot be chosen by that name. Rename one, "
            "or put the results in a list and name it with `of`."
        )

    def require_distinct(self) -> None:
        for rows in self._by_name.values():
            if len(rows) > 1:
                raise self.repeated(rows)
