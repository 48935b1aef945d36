"""The tables that a bundled game gained after its release, which older house rules never saw.

Such a table gives way. It is not inherited if house rules use its name for something of their own,
or if they write again or remove anything that it rests on. House rules that only edit it know of
it, and so they inherit it as usual. A game lists these tables in its `later.toml`.
"""

import tomllib
from dataclasses import replace
from pathlib import Path

from ..base.assets import RULESETS
from ..base.markup import id_key, slug
from ..base.scalar import Scalar
from .context import line_of, separate
from .specs import FlowerSpec, RulesetSpec, TableSpec


def later_tables_beside(file: Path) -> dict[str, list[str]]:
    record = file.resolve().with_name("later.toml")
    is_ours = record.parent.parent == RULESETS and record.is_file()
    return tomllib.loads(record.read_text("utf-8")) if is_ours else {}


def without_tables_that_give_way(
    parent: RulesetSpec, written: list[tuple[Scalar, object]], removed: set[str]
) -> RulesetSpec:
    """The parent as house rules inherit it, given all that they define and remove."""
    later = {id_key(label.text): (label, table) for label, table in parent.tables}
    later = {key: later[key] for key in parent.later_tables if key in later}
    edited = {id_key(label.text) for label, thing in written if _is_edit(thing)} & later.keys()
    own = [(label, thing) for label, thing in written if id_key(label.text) not in edited]
    changed = {id_key(label.text) for label, _ in own} | removed
    exported = {
        name
        for label, thing in own
        if isinstance(thing, TableSpec | FlowerSpec)
        for name in _names(label, thing)
    }
    gone: set[str] = set()
    # A table is listed after any other that it rests on.
    for key, (label, table) in later.items():
        is_unsettled = not (changed | gone).isdisjoint([key, *parent.later_tables[key]])
        if key not in edited and (is_unsettled or _is_named_in(exported, label, table)):
            gone.add(key)

    def remaining(names: list[Scalar] | None) -> list[Scalar] | None:
        return names and [name for name in separate(names) if id_key(name.text) not in gone]

    if not gone:
        return parent
    return replace(
        parent,
        tables=[entry for entry in parent.tables if id_key(entry[0].text) not in gone],
        later_tables={key: ids for key, ids in parent.later_tables.items() if key not in gone},
        sheet=remaining(parent.sheet),
        screen=parent.screen and [replace(p, show=remaining(p.show)) for p in parent.screen],
    )


def _is_edit(thing: object) -> bool:
    return isinstance(thing, TableSpec) and not (thing.rows or thing.file)


def _names(label: Scalar, thing: TableSpec | FlowerSpec) -> set[str]:
    """What links and the VTTs' files may call it."""
    return {slug(label.text), slug(line_of(thing.title) or label.text)}


def _is_named_in(names: set[str], label: Scalar, table: TableSpec) -> bool:
    """A column's name counts too, since a VTT gives `a_b` and the column `a-b` one name."""
    own = _names(label, table)
    columns = tuple(f"{name}-" for name in own) if table.across else ()
    return any(name in own or name.startswith(columns) for name in names)
