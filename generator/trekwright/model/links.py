"""What the links between roll tables reach, as far as can be told without rolling."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from ..base.markup import id_key
from ..base.problems import Mistake
from .ruleset import Ruleset
from .tables import Entry, Link, RollTable


def link_named(ruleset: Ruleset, name: str) -> Link | None:
    """The roll table, or the column of one, that has this id."""
    key = id_key(name)
    table = ruleset.roll_tables.get(key.partition("-")[0])
    if table and key == table.key:
        return Link(key, None if table.across else 0)
    ids = [id_key(column.id) for column in table.columns] if table else []
    return Link(table.key, ids.index(key)) if table and key in ids else None


def links_in(table: RollTable) -> Iterator[tuple[Entry, Link]]:
    for column in table.columns if table.has_links else ():
        for entry in column.entries:
            yield from ((entry, link) for link in table.links_of(entry))


def inputs_choosing_column(ruleset: Ruleset, table: RollTable) -> frozenset[str]:
    return ruleset.analysis.reads.get(table.across, frozenset())


def inputs_behind_links(ruleset: Ruleset, with_modifiers: bool) -> dict[str, set[str]]:
    """For each roll table, the inputs that can change a roll of the tables that it leads to."""
    tables = ruleset.roll_tables
    behind: dict[str, set[str]] = {key: set() for key in tables}
    sources: dict[str, set[str]] = defaultdict(set)
    for key, table in tables.items():
        for link in {link for _, link in links_in(table)}:
            sources[link.table].add(key)
            behind[key] |= inputs_of_roll(ruleset, link, with_modifiers)
    waiting = [key for key, inputs in behind.items() if inputs]
    while waiting:
        key = waiting.pop()
        for source in sources[key]:
            if not behind[key] <= behind[source]:
                behind[source] |= behind[key]
                waiting.append(source)
    return behind


def inputs_of_roll(ruleset: Ruleset, link: Link, with_modifiers: bool) -> set[str]:
    """Those that choose a link's column or modify its roll, and all that they are rolled with."""
    table = ruleset.roll_tables[link.table]
    read = set(inputs_choosing_column(ruleset, table) if link.column is None else ())
    if table.modifier and with_modifiers:
        read |= table.modifier.reads
    rolled = (ruleset.inputs[key] for key in read)
    return read.union(*(each.rolled_with for each in rolled if each.is_rolled))


def endless_circle(tables: Mapping[str, RollTable], start: RollTable) -> Mistake:
    """Names the shortest way from a table back to itself."""
    ways = [([start.id], link, entry.place) for entry, link in links_in(start)]
    seen: set[str] = set()
    for way, link, place in ways:
        table = tables[link.table]
        if table is start:
            return Mistake(
                f"these links go round in a circle ({' → '.join([*way[:12], start.id])}) so often "
                "that a roll would not end, on average. Make the rows that lead back less likely.",
                place,
            )
        if table.key not in seen:
            seen.add(table.key)
            ways += [([*way[:12], table.id], onward, place) for _, onward in links_in(table)]
    raise AssertionError(f"{start.id} is in no circle")
