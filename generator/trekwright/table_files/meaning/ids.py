"""Ids for tables that have only titles."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from ...base.markup import slug
from ...formula.parser import RESERVED
from .inferred_table import InferredTable


def ids_for(titles: Iterable[str]) -> list[str]:
    """A different id for each title: `Fen talk` twice gives `fen_talk` and `fen_talk_2`."""
    taken: dict[str, None] = {}
    numbers: dict[str, count[int]] = {}
    for title in titles:
        stem = slug(re.sub("['’]", "", title)).replace("-", "_")[:48].strip("_") or "table"
        name = stem = f"table_{stem}" if stem in RESERVED or not stem[0].isalpha() else stem
        while name in taken:
            name = f"{stem}_{next(numbers.setdefault(stem, count(2)))}"
        taken[name] = None
    return [*taken]


def unique_ids(tables: list[InferredTable]) -> list[InferredTable]:
    ids = ids_for(table.id or table.title for table in tables)
    return [replace(table, id=name) for table, name in zip(tables, ids, strict=True)]
