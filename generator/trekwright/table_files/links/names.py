"""Which table of a set a name or an address means."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile
from operator import eq
from pathlib import PurePosixPath
from typing import NamedTuple

from ...base.markup import name_key, slug
from ..meaning.inferred_table import BadTable, InferredTable
from ..sets.table_set import SourceFile


class Target(NamedTuple):
    table: str
    """A table's id."""
    column: str = ""
    """The id of one column of it, if it is across an input."""


def loose_key(name: str) -> str:
    """What `Magic items`, `magic-items` and `magic_items` share."""
    return " ".join(re.sub("[-_]", " ", name_key(name)).split())


def column_target(table: InferredTable, header: str) -> Target:
    return Target(table.id, f"{table.id}-{slug(header) or table.across_values.index(header) + 1}")


def nearest_files(paths: Iterable[PurePosixPath], to: PurePosixPath) -> list[PurePosixPath]:
    """The file itself, or else those that share the most folders with it."""
    shared = {path: sum(takewhile(bool, map(eq, path.parts, to.parts))) for path in paths}
    most = max(shared.values(), default=0)
    return [path for path, count in shared.items() if count == most]


class Names:
    """Bad tables are named too, so that a link to one never leads to its namesake."""

    def __init__(self, files: list[SourceFile], outside: dict[str, str]) -> None:
        """`outside` has the title of each roll table that is known beyond the set, by its id."""
        self._named: dict[str, dict[PurePosixPath, Target]] = defaultdict(dict)
        self._addressed: dict[str, dict[PurePosixPath, Target]] = defaultdict(dict)
        self._outside = {loose_key(n): Target(id) for id in outside for n in (outside[id], id)}
        for file in files:
            rolled: list[InferredTable | BadTable] = [
                each for each in file.tables if each.is_rolled
            ]
            self._add(file, rolled + [each for each in file.bad if each.id])

    def _add(self, file: SourceFile, tables: list[InferredTable | BadTable]) -> None:
        names = [(table.id, Target(table.id)) for table in tables]
        for table in tables:
            own = (table.title, *table.former_names)
            names += [(name, Target(table.id)) for name in own]
            names += [(f"{file.path.stem}#{name}", Target(table.id)) for name in own]
            for address in table.addresses:
                self._addressed[address].setdefault(file.path, Target(table.id))
            if isinstance(table, InferredTable):
                for header in table.across_values:
                    target = column_target(table, header)
                    names += [(target.column, target), (f"{table.title}: {header}", target)]
        if len(tables) == 1:
            names.append((f"{file.path.stem}#", Target(tables[0].id)))
        for name, target in names:
            self._named[loose_key(name)].setdefault(file.path, target)

    def add_address(self, address: str, target: Target) -> None:
        self._addressed[address][PurePosixPath()] = target

    def named(self, name: str, asker: PurePosixPath) -> list[Target]:
        """What a name may mean in a file. A file's own name stands for its only table."""
        key = loose_key(name)
        found = self._named.get(key) or self._named.get(f"{key}#")
        if not (found and key):
            return [self._outside[key]] if key in self._outside else []
        return _nearest(found, asker)

    def addressed(self, address: str, asker: PurePosixPath) -> list[Target]:
        return _nearest(self._addressed.get(address, {}), asker)[:1]


def _nearest(found: dict[PurePosixPath, Target], asker: PurePosixPath) -> list[Target]:
    if asker in found:
        return [found[asker]]
    return [found[path] for path in nearest_files(found, asker)]
