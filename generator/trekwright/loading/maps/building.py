"""A map, from what is drawn, the tables that lie over it, and its legend."""

from collections import defaultdict
from fractions import Fraction

from ...base import limits
from ...base.markup import id_key, literal, name_key, plain
from ...base.problems import (
    AlreadyReported,
    Mistake,
    OverLimit,
    Place,
    listed,
    quoted,
    suggestion,
)
from ...base.scalar import Scalar
from ...map_files.drawn import DrawnHex, DrawnMap, landmark_in
from ...model.maps import Ground, Map, Site
from ...model.turn import Trip, Turn
from ...model.variables import Given
from ...values.choices import column_id
from ...values.hexes import HEX_UNITS, Address
from ...values.kinds import read_number
from ..context import Context, line_of, printed_fields, separate
from ..specs import MapSpec
from ..trip import read_inputs
from .hex_table import HexRow, HexTable, read_hex_table
from .legend import Legend
from .paths import build_paths
from .sources import read_sources

_ALWAYS_SHOWN = ("hex", "terrain", "symbol")


def build_map(trip: Trip, turn: Turn, context: Context, label: Scalar, spec: MapSpec) -> Map:
    before = context.problems.count
    legend = Legend(trip.legs, spec.legend, context.problems)
    drawn, raw_tables = read_sources(context, spec)
    tables = [read_hex_table(context, trip.legs, raw) for raw in raw_tables]
    rows = [row for table in tables for row in table.rows]
    paths, given = build_paths(context, spec, drawn), read_inputs(context, spec.given)
    scale = _scale(trip, spec)
    if context.problems.count > before:
        raise AlreadyReported
    for table in tables:
        _refuse_two_terrains(table.rows)
    made = Map(
        **printed_fields(label, spec),
        layout=drawn.layout,
        hexes=_hexes(drawn, rows, legend, spec),
        sites=_sites(drawn, rows),
        paths=paths,
        given=(trip.on_maps or {}) | given,
        scale=scale,
        secret_columns=_secret_columns(spec, tables),
        secret_hexes=frozenset(at for at, each in drawn.hexes.items() if each.is_secret),
    )
    _check_inputs(context, trip, turn, made)
    if spec.start:
        with context.problems.at(spec.start.place):
            made.start = made.find(line_of(spec.start))
    return made


def _scale(trip: Trip, spec: MapSpec) -> Fraction:
    if not spec.scale:
        if name_key(trip.unit) in HEX_UNITS:
            return Fraction(1)
        unit = plain(trip.unit) or "of the trip's units"
        raise spec.lacking(f"this map needs `scale`: how many {unit} a hex is across.")
    figure = line_of(spec.scale)
    scale = read_number(figure.casefold().removesuffix(name_key(trip.unit)).strip())
    if scale is None or not Fraction(1, 10**6) <= scale <= 10**6:
        unit = plain(trip.unit) or "the trip's units"
        raise Mistake(f"{quoted(figure)} is not a number of {unit}, such as 6.", spec.scale.place)
    return scale


def _refuse_two_terrains(rows: list[HexRow]) -> None:
    """A hex may have a row for each of its places, but they must agree."""
    first: dict[Address, HexRow] = {}
    for row in (row for row in rows if row.terrain):
        if name_key((earlier := first.setdefault(row.hex, row)).terrain) != name_key(row.terrain):
            raise Mistake(
                f"hex {row.hex} is {quoted(earlier.terrain)} on line {earlier.place.line}, and "
                f"{quoted(row.terrain)} here. Keep one, or mend the address.",
                row.place,
            )


def _hexes(
    drawn: DrawnMap, rows: list[HexRow], legend: Legend, spec: MapSpec
) -> dict[Address, Ground]:
    inputs: dict[Address, Given] = defaultdict(dict)
    for row in rows:
        if row.terrain or row.hex not in drawn.hexes:
            drawn.add_hex(row.hex, DrawnHex(row.terrain, row.place))
        inputs[row.hex].update(row.inputs)
    if not drawn.hexes:
        raise Mistake(
            "this map has no hexes. A Text Mapper file has lines such as `0101 forest`.",
            (spec.file or spec).place,
        )
    hexes: dict[Address, Ground] = {}
    unknown: dict[str, list[Address]] = defaultdict(list)
    for address in sorted(drawn.hexes):
        if not (ground := legend.ground_of(text := drawn.hexes[address].text)):
            unknown[text.casefold()].append(address)
        elif own := inputs.get(address):
            hexes[address] = ground._replace(inputs=tuple(sorted(own.items(), key=lambda x: x[0])))
        else:
            hexes[address] = ground
    if unknown:
        raise _not_in_legend(unknown, legend, spec.legend[0][0].place if spec.legend else None)
    if any(max(numbers) - min(numbers) >= limits.MAP_SPAN for numbers in zip(*hexes, strict=True)):
        raise OverLimit(
            f"this map runs from {min(hexes)} to {max(hexes)}, past the limit of "
            f"{limits.MAP_SPAN:,} columns or rows. Look for a mistyped address."
        )
    return hexes


def _not_in_legend(unknown: dict[str, list[Address]], legend: Legend, at: Place | None) -> Mistake:
    sets = [
        f"{quoted(text) if text else 'no words'} "
        f"({len(hexes):,} {'hex, at' if len(hexes) == 1 else 'hexes, from'} {hexes[0]})"
        for text, hexes in sorted(unknown.items(), key=lambda each: -len(each[1]))
    ]
    return Mistake(
        f"the legend gives no terrain for {listed(sets, most=100)}. Add each under `legend`, or "
        f"add `otherwise`. A terrain is {listed([*legend.terrain_names(), 'N.A'], 'or', 30)}.",
        at,
    )


def _sites(drawn: DrawnMap, rows: list[HexRow]) -> list[Site]:
    """A row names, describes or hides the place in its hex. A further row adds another place."""
    sites: dict[Address, list[Site]] = defaultdict(list)
    for address, name, kind, key, is_secret in drawn.labels:
        if address in drawn.hexes:
            sites[address].append(Site(address, literal(name), kind, literal(key), is_secret))
    renamed: set[Address] = set()
    for row in (row for row in rows if _is_of_a_site(row)):
        here = sites[row.hex]
        names = [name_key(site.name) for site in here]
        if row.name and name_key(row.name) in names:
            at = names.index(name_key(row.name))
        elif here and row.hex not in renamed:
            at = next((number for number, name in enumerate(names) if name), 0)
        else:
            at = len(here)
            here.append(Site(row.hex, kind=landmark_in(row.terrain)))
        renamed.add(row.hex)
        old = here[at]
        is_secret = old.is_secret if row.is_secret is None else row.is_secret
        kind = landmark_in(row.symbol) or old.kind
        here[at] = Site(row.hex, row.name or old.name, kind, row.key or old.key, is_secret)
    every = (site for address in sorted(sites) for site in sites[address])
    return [site for site in every if site.name or site.kind or site.key]


def _is_of_a_site(row: HexRow) -> bool:
    return bool(row.name or row.symbol or row.key or row.is_secret is not None)


def _secret_columns(spec: MapSpec, tables: list[HexTable]) -> frozenset[str]:
    columns = {"place": "place", "key": "key"}
    for table in tables:
        columns |= table.columns
    columns = {key: meant for key, meant in columns.items() if meant not in _ALWAYS_SHOWN}
    hidden = set()
    for name in separate(spec.secret if isinstance(spec.secret, list) else None):
        if (key := column_id(name.text)) not in columns:
            advice = suggestion(name.text, map(str.capitalize, columns))
            message = f"{quoted(name.text)} is not a column that can be secret. {advice}"
            raise Mistake(message, name.place)
        hidden.add(columns[key])
    return frozenset(hidden)


def _check_inputs(context: Context, trip: Trip, turn: Turn, made: Map) -> None:
    inputs = context.ruleset.inputs
    by_the_map = [trip.leaving, trip.beside, trip.borders.marks if trip.borders else None]
    locally = {key for ground in set(made.hexes.values()) for key, _ in ground.inputs}
    locally |= {key for path in made.paths for key, _ in path.inputs}
    locally |= {each.key for each in by_the_map if each}
    if turn.hours and (clashing := sorted(locally & turn.hours.reads)):
        raise Mistake(
            f"no path or hex may set {inputs[clashing[0]].id}, since the length of a turn depends "
            "on it. Put it under the map's `given`."
        )
    if id_key(trip.legs.id) in made.given:
        raise Mistake(f"the hexes say what {trip.legs.id} is, so the map cannot be given one.")
