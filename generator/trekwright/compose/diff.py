"""What differs between two Documents, in the values that a reader would see."""

import difflib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import groupby
from typing import TypeVar, assert_never

from ..base.markup import name_key, plain
from ..base.problems import listed
from ..document import document as doc
from ..document.maps import RegionMap
from ..values.showing import show_chance
from .map_facts import map_facts

_Key = TypeVar("_Key")
_Names = tuple[str, ...]


@dataclass
class Difference:
    """About one thing. Every remark matters, while its lines may be many."""

    subject: str
    remarks: list[str] = field(default_factory=list)
    lines: list[tuple[str, str]] = field(default_factory=list)
    """Where, and what happened there."""
    cells: int = 0
    """How many cells that are on both sides changed."""
    is_grid: bool = False


def differences(
    before: doc.Document, after: doc.Document, left_out: Iterable[str] = ()
) -> list[Difference]:
    """Of blocks, only those on the sheets are compared. Causes come before the grids."""
    old, new = _blocks(before), _blocks(after)
    old_grids, new_grids = ({g.id.casefold(): g for g in d.grids} for d in (before, after))
    found: list[Difference] = []
    grids: list[Difference] = []
    for key in left_out:
        old.pop(key, None)
        new.pop(key, None)
    for key in old | new:
        kinds = [
            "Grid" if key in data else _kind_of(blocks[key])
            for blocks, data in ((old, old_grids), (new, new_grids))
            if key in blocks
        ]
        was, now = old.get(key), new.get(key)
        is_grid = key in (new_grids if now else old_grids)
        each = Difference(f"{kinds[-1]} {(now or old[key]).id}", is_grid=is_grid)
        if not (was and now):
            each.remarks.append("added" if now else "removed")
        elif kinds[0] != kinds[1]:
            each.remarks.append(f"was a {kinds[0].lower()}")
        else:
            if key in new_grids:
                assert isinstance(was, doc.Table) and isinstance(now, doc.Table)
                _compare_grids(each, _Grid(old_grids[key], was), _Grid(new_grids[key], now))
            elif isinstance(was, doc.Table) and isinstance(now, doc.Table):
                _compare_tables(each, was, now)
            elif isinstance(was, doc.Note) and isinstance(now, doc.Note):
                each.lines += _changed_lines(was.text, now.text)
            each.lines += changed_values(_facts(was), _facts(now))
        (grids if is_grid else found).append(each)
    rulings = ({ruling.id: ruling.text for ruling in d.rulings} for d in (before, after))
    found += [*_odds(before, after), Difference("Rulings", lines=changed_values(*rulings)), *grids]
    return [each for each in found if each.remarks or each.lines]


def changed_values(old: Mapping[str, str], new: Mapping[str, str]) -> list[tuple[str, str]]:
    def change(key: str) -> str:
        if key in old and key in new:
            return _arrow(old[key], new[key])
        return f"added: {plain(new[key])}" if key in new else f"removed: {plain(old[key])}"

    return [(key, change(key)) for key in {**old, **new} if old.get(key) != new.get(key)]


def _kind_of(block: doc.Block) -> str:
    match block:
        case doc.Table():
            return "Table"
        case doc.Note():
            return "Note"
        case doc.Flower():
            return "Flower"
        case doc.HexMap() | RegionMap():
            return "Map"
        case _:
            assert_never(block)


def _arrow(old: str, new: str) -> str:
    shown = (old, new) if plain(old) == plain(new) else (plain(old), plain(new))
    return " → ".join(text or "(empty)" for text in shown)


def _blocks(document: doc.Document) -> dict[str, doc.Block]:
    """A grid's first copy stands for the others."""
    blocks: dict[str, doc.Block] = {}
    for block in document.sheet:
        blocks.setdefault(block.id.casefold(), block)
    return blocks


def _facts(block: doc.Block) -> dict[str, str]:
    """What there is to compare in a block, besides its cells or its text."""
    facts = {"title": block.title, "note": block.note}
    if isinstance(block, doc.Table):
        facts["subtitle"] = block.subtitle
    elif isinstance(block, doc.HexMap):
        facts |= {"hexes": f"{block.columns}x{block.rows}", "boxes": str(block.boxes)}
    elif isinstance(block, RegionMap):
        facts |= map_facts(block)
    elif isinstance(block, doc.Flower):
        facts |= {"start": str(block.start), "dice": block.dice}
        for move in block.moves:
            facts[f"move {move.direction}"] = f"{move.dice} ({show_chance(move.chance, places=1)})"
        for each in block.hexes:
            facts[f"hex {each.number}"] = each.name.text
            facts |= {f"hex {each.number}, {way}": f"hex {to}" for way, to in each.leads_to.items()}
    elif not isinstance(block, doc.Note):
        assert_never(block)
    return facts


def _changed_lines(old: str, new: str) -> Iterator[tuple[str, str]]:
    was, now = old.splitlines(), new.splitlines()
    for kind, start, stop, first, last in difflib.SequenceMatcher(None, was, now).get_opcodes():
        if kind != "equal":
            yield from (("was", plain(line)) for line in was[start:stop])
            yield from (("now", plain(line)) for line in now[first:last])


def _added_and_removed(noun: str, old: Mapping[_Key, str], new: Mapping[_Key, str]) -> list[str]:
    sides = (("added", new, old), ("removed", old, new))
    return [
        f"{noun} {verb}: {listed(names)}"
        for verb, these, others in sides
        if (names := [plain(name) for key, name in these.items() if key not in others])
    ]


def _count(each: Difference, shared: int) -> None:
    if each.cells:
        each.remarks.insert(0, f"{each.cells:,} of {shared:,} cells changed")


def _numbered(names: Iterable[_Names]) -> list[_Names]:
    """Keys for names that may repeat."""
    seen: Counter[_Names] = Counter()
    keys = []
    for name in names:
        seen[key := tuple(map(name_key, name))] += 1
        keys.append((*key, str(seen[key])))
    return keys


class _Table:
    def __init__(self, table: doc.Table) -> None:
        kinds = [column.kind for column in table.columns]
        self.rolled = kinds[0] == "dice"
        naming = [at for at, kind in enumerate(kinds) if kind == "name"]
        # A result is the same result on other totals, if it has a column of its own.
        naming = (naming[-1:] if self.rolled else naming) or [0]
        headers = [", ".join(c.text for c in each.over) or each.label for each in table.columns]
        headers[0] = "roll" if self.rolled else headers[0]
        places = [at for at, kind in enumerate(kinds) if at not in naming and kind != "chance"]
        self.places = dict(zip(_numbered((headers[at],) for at in places), places, strict=True))
        self.headers = {key: headers[at] for key, at in self.places.items()}
        names = [tuple(row.cells[at].text for at in naming) for row in table.rows]
        self.rows = dict(zip(_numbered(names), table.rows, strict=True))
        self.names = dict(zip(self.rows, map(" / ".join, names), strict=True))

    def cell(self, row: _Names, column: _Names) -> str:
        return self.rows[row].cells[self.places[column]].text


def _compare_tables(each: Difference, before: doc.Table, after: doc.Table) -> None:
    old, new = _Table(before), _Table(after)
    rows = [key for key in new.rows if key in old.rows]
    columns = [key for key in new.places if key in old.places]
    for row in rows:
        changes = [
            f"{plain(new.headers[at])} {_arrow(old.cell(row, at), new.cell(row, at))}"
            for at in columns
            if old.cell(row, at) != new.cell(row, at)
        ]
        each.cells += len(changes)
        each.lines += [(plain(new.names[row]), "; ".join(changes))] if changes else []
    for verb, these, others in (("added", new, old), ("removed", old, new)):
        own = [row for row in these.rows if row not in others.rows]
        each.remarks += [f"{len(own):,} row{'s' * (len(own) > 1)} {verb}"] if own else []
        each.lines += [(plain(these.names[row]), verb) for row in own]
    each.remarks += _added_and_removed("columns", old.headers, new.headers)
    if not new.rolled and rows != [key for key in old.rows if key in new.rows]:
        each.remarks.append("rows in another order")
    _count(each, len(rows) * len(columns))


class _Grid:
    def __init__(self, data: doc.GridData, table: doc.Table) -> None:
        values = table.columns[table.name_columns :]
        first = len(data.header) - sum(column.over == values[0].over for column in values)
        ids = [name.casefold() for name in data.header]
        self.header = dict(zip(ids, data.header, strict=True))
        self.axes = {name: at for at, name in enumerate(ids[:first])}
        self.shown = {name: at for at, name in enumerate(ids[first:], first)}
        # Sorted, so that a grid turned on its side is the same grid.
        order = [self.axes[name] for name in sorted(self.axes)]
        self.lines = {tuple(name_key(line[at]) for at in order): line for line in data.lines}

    def labels(self, axis: str, lines: Iterable[_Names] | None = None) -> dict[str, str]:
        at = self.axes[axis]
        return {name_key(line[at]): line[at] for line in lines or self.lines.values()}


def _compare_grids(each: Difference, old: _Grid, new: _Grid) -> None:
    if old.axes.keys() != new.axes.keys():
        was, now = (listed([*grid.axes]) or "nothing" for grid in (old, new))
        each.remarks.append(f"went by {was} and now goes by {now}, so no cell is compared")
        return
    shared = [key for key in new.lines if key in old.lines]
    shown = [(name, old.shown[name], at) for name, at in new.shown.items() if name in old.shown]
    varying = [axis for axis in new.axes if len(new.labels(axis)) > 1]
    changed = []
    for key in shared:
        before, after = old.lines[key], new.lines[key]
        if changes := [
            f"{new.header[name]} {_arrow(before[was], after[now])}"
            for name, was, now in shown
            if before[was] != after[now]
        ]:
            changed.append(after)
            where = ", ".join(plain(after[new.axes[axis]]) for axis in varying)
            each.lines.append((where, "; ".join(changes)))
    each.cells = len(changed)
    for axis in varying if changed else ():
        hit = new.labels(axis, changed)
        if len(hit) < len(new.labels(axis).keys() & old.labels(axis).keys()):
            names = listed([*map(plain, hit.values())], "or")
            each.remarks.append(f"only where {new.header[axis]} is {names}")
    for axis in new.axes:
        each.remarks += _added_and_removed(new.header[axis], old.labels(axis), new.labels(axis))
    rules = ({name: grid.header[name] for name in grid.shown} for grid in (old, new))
    each.remarks += _added_and_removed("values", *rules)
    _count(each, len(shared))


def _chances(roll: doc.Roll) -> dict[str, Fraction]:
    weights: Counter[str] = Counter()
    for result in roll.results:
        weights[name_key(result.name)] += result.weight
    outcomes = weights.total()
    return {key: Fraction(weight, outcomes) for key, weight in weights.items()}


def _odds(before: doc.Document, after: doc.Document) -> Iterator[Difference]:
    earlier = {roll.id.casefold(): roll for roll in before.rolls}
    flowers = {flower.id for flower in after.flowers}
    for block, own in groupby(after.rolls, lambda roll: roll.block):
        rolls = [roll for roll in own if roll.id.casefold() in earlier and block not in flowers]
        found = [_changed_odds(earlier[roll.id.casefold()], roll) for roll in rolls]
        # The copies that a table gets for its links mostly change alike.
        are_copies = any(result.marked for roll in rolls for result in roll.results)
        if are_copies and len({(*each.remarks, *each.lines) for each in found}) == 1:
            found = [replace(found[0], subject=f"Odds of {block}")]
        yield from found


def _changed_odds(was: doc.Roll, roll: doc.Roll) -> Difference:
    each = Difference(f"Odds of {roll.id}")
    if was.formula != roll.formula:
        each.remarks.append(f"dice {_arrow(was.dice, roll.dice)}")
    old, new = _chances(was), _chances(roll)
    names = {name_key(result.name): result.name for result in (*was.results, *roll.results)}
    for key, name in names.items():
        chances = old.get(key, Fraction()), new.get(key, Fraction())
        if chances[0] != chances[1]:
            shown = [show_chance(chance, places=1) for chance in chances]
            exact = shown if shown[0] != shown[1] else map(str, chances)
            each.lines.append((plain(name), " → ".join(exact)))
    return each
