"""A table of hexes: each row says some of what a hex is, and what stands in it."""

from typing import NamedTuple

from ...base.markup import name_key, plain
from ...base.problems import Mistake, Place, listed, quoted
from ...model.maps import Inputs
from ...model.variables import Input
from ...table_files.pipe_table import RawRow, RawTable
from ...values.choices import column_id
from ...values.hexes import Address, read_address
from ...values.kinds import NO, YES, Empty, Text, read_value
from ..context import Context

_HEX = ("hex", "hex_number", "hex_no", "hex_id", "address", "coordinates", "coords")
_HEADERS = {
    "hex": _HEX,
    "terrain": ("terrain",),
    "place": ("place", "name", "location"),
    "symbol": ("symbol",),
    "key": ("key", "description", "notes", "note"),
    "secret": ("secret", "gm_only"),
}
"""What each column is called, and then what people call it instead."""
_TICKS = ("x", "y", "1", "✓", "✔", "secret")


class HexRow(NamedTuple):
    """Empty texts leave the hex as it was."""

    hex: Address
    place: Place
    terrain: str
    name: str
    symbol: str
    key: str
    is_secret: bool | None
    inputs: Inputs


class HexTable(NamedTuple):
    rows: list[HexRow]
    columns: dict[str, str]
    """For the id of each header that is read: `place`, `key`, an input's key, and so on."""


def is_hex_header(header: str) -> bool:
    return column_id(plain(header)) in _HEX


def terrain_words(raw: RawTable, legs: str = "terrain") -> list[str]:
    """Each row's terrain, if this is a table of hexes that has terrains."""
    ids = [column_id(plain(header)) for header in raw.header.cells]
    hex_at = next((at for at, each in enumerate(ids) if each in _HEX), None)
    terrain_at = next((at for at, each in enumerate(ids) if each in ("terrain", legs)), None)
    if hex_at is None or terrain_at is None:
        return []
    rows = [row for row in raw.rows if read_address(plain(row.cells[hex_at])) is not None]
    return [plain(row.cells[terrain_at]) for row in rows] if 2 * len(rows) > len(raw.rows) else []


def read_hex_table(context: Context, legs: Input, raw: RawTable) -> HexTable:
    ids = [column_id(plain(header)) for header in raw.header.cells]
    inputs = {key: each for key, each in context.ruleset.inputs.items() if key in ids}
    at: dict[str, int] = {}
    for meaning, (own, *others) in _HEADERS.items():
        called = [own, *(other for other in others if other not in inputs)]
        called += [legs.key] if meaning == "terrain" else []
        if header := next((each for each in called if each in ids), None):
            at[meaning] = ids.index(header)
    if "hex" not in at:
        raise Mistake("a table of hexes needs a column called Hex.", raw.header.place)
    inputs = {k: x for k, x in inputs.items() if x is not legs and ids.index(k) not in at.values()}
    at |= {key: ids.index(key) for key in inputs}
    if unread := [h for n, h in enumerate(raw.header.cells) if n not in at.values() and h]:
        context.problems.warn(
            raw.header.place,
            f"a map makes no use of {listed([quoted(header) for header in unread])}. It reads Hex, "
            "Terrain, Place, Symbol, Key, Secret and the ids of inputs.",
        )
    rows = []
    for row in raw.rows:
        with context.problems.at(row.place):
            rows.append(_hex_row(row, at, inputs))
    return HexTable(rows, {ids[number]: meaning for meaning, number in at.items()})


def _hex_row(row: RawRow, at: dict[str, int], inputs: dict[str, Input]) -> HexRow:
    def cell(meaning: str) -> str:
        text = row.cells[at[meaning]] if meaning in at else ""
        return "" if len(text) < 2 and isinstance(read_value(text), Empty) else text

    given = tuple((key, each.accept(Text(cell(key)))) for key, each in inputs.items() if cell(key))
    address, terrain = _address(plain(cell("hex"))), plain(cell("terrain"))
    is_secret = _is_ticked(cell("secret")) if cell("secret") else None
    return HexRow(
        address, row.place, terrain, cell("place"), cell("symbol"), cell("key"), is_secret, given
    )


def _address(text: str) -> Address:
    if (address := read_address(text)) is not None:
        return address
    column, dot, row = text.partition(".")
    if dot and len(row) == 1 and row.isdigit():
        raise Mistake(
            f"{quoted(text)} may be hex {column}.0{row} or {column}.{row}0, as spreadsheets drop "
            "a last zero. Format the column as text, and give the row two digits."
        )
    raise Mistake(f"{quoted(text)} is not a hex. Write its column and row, as in 0304 or 03.04.")


def _is_ticked(text: str) -> bool:
    value = read_value(plain(text))
    if value is not YES and value is not NO and name_key(text) not in (*_TICKS, "n", "0"):
        raise Mistake(f"Secret takes yes or no, not {quoted(text)}. Put the words under Key.")
    return value is YES or name_key(text) in _TICKS
