"""Ids and titles that differ throughout a set, and do not depend on the order of its files."""

from collections import Counter
from dataclasses import replace
from typing import TypeVar

from ...base.markup import as_words, literal, name_key, slug
from ..meaning.ids import FreeIds, ids_for
from ..meaning.inferred_table import BadTable, InferredTable
from .table_set import SourceFile

_Table = TypeVar("_Table", InferredTable, BadTable)


def with_set_ids(files: list[SourceFile]) -> list[SourceFile]:
    """A table keeps the id that it has in its file, unless another file has that id too.

    Then each gets its file's name in front, as in `fen_weather`, and folders' names if it must.
    """
    ids = {(at, table.id): table.id for at, file in enumerate(files) for table in file.every}
    for depth in range(1, max((len(file.path.parts) for file in files), default=0) + 1):
        uses = Counter(ids.values())
        for (at, own), name in ids.items():
            if uses[name] > 1:
                ids[at, own] = _qualified(own, files[at], depth)
    uses = Counter(ids.values())
    free = FreeIds(name for name, count in uses.items() if count == 1)
    ids = {key: name if uses[name] == 1 else free.take(name) for key, name in ids.items()}
    titles = Counter(key for file in files for key in {name_key(x.title) for x in file.every})

    def renamed(table: _Table, at: int) -> _Table:
        if not table.id:
            return table
        title, stem = table.title, files[at].path.stem
        if titles[name_key(title)] > 1 and slug(stem) != slug(title):
            says_title = f"-{slug(title)}-" in f"-{slug(stem)}-" and len(files[at].every) == 1
            title = literal(as_words(stem)) if says_title else f"{title} ({literal(stem)})"
        former = (*table.former_names, table.id, table.title)
        return replace(table, id=ids[at, table.id], title=title, former_names=former)

    return _with_distinct_inputs(
        [
            replace(
                file,
                tables=[renamed(table, at) for table in file.tables],
                bad=[renamed(table, at) for table in file.bad],
            )
            for at, file in enumerate(files)
        ]
    )


def _qualified(name: str, file: SourceFile, depth: int) -> str:
    parts = (*file.path.parent.parts, file.path.stem)[-depth:]
    *folders, stem = (ids_for([literal(part)])[0] for part in parts)
    return "_".join([*folders, name] if stem == name else [*folders, stem, name])


def _with_distinct_inputs(files: list[SourceFile]) -> list[SourceFile]:
    """Tables share what they are across only if it has a value for each of their columns."""
    tables = {table.id: table for file in files for table in file.tables}
    free = FreeIds([*(table.across for table in tables.values()), *tables])
    values: dict[str, set[str]] = {}
    for file in files:
        for at, table in enumerate(file.tables):
            if not table.across:
                continue
            own = set(map(name_key, table.across_values))
            if other := tables.get(table.across):
                at_results = other.result_columns[0]
                results = {name_key(x.cells[at_results]) for x in other.raw.rows if other.is_rolled}
                fits = results == own and not other.across
            else:
                first = values.setdefault(table.across, own)
                fits = first is own or (first == own and not table.remembers)
            if not fits:
                across = free.take(f"{table.id}_{table.across.rpartition('_')[2]}")
                file.tables[at] = replace(table, across=across)
    return files
