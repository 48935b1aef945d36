"""The tables that `--only` names, and those that they need."""

from collections.abc import Iterable

from ...base.markup import slug
from ...base.problems import Mistake, quoted, suggestion
from ..links.resolving import ResolvedTable


def picked_ids(names: Iterable[str], titles: dict[str, str]) -> list[str]:
    """The ids that these ids or titles mean. One name may be several, with commas between."""
    known = {
        slug(name): id
        for names in (titles.values(), titles)
        for id, name in zip(titles, names, strict=True)
    }
    picked = []
    for written in names:
        for name in [written] if slug(written) in known else written.split(","):
            if slug(name) not in known:
                raise Mistake(f"there is no table {quoted(name)} here. {suggestion(name, titles)}")
            picked.append(known[slug(name)])
    return list(dict.fromkeys(picked))


def needed_by(picked: list[str], tables: dict[str, ResolvedTable]) -> set[str]:
    """These ids, and those of every table that their links reach."""
    needed, waiting = set(picked), list(picked)
    while waiting:
        if table := tables.get(waiting.pop()):
            new = set(table.targets()) - needed - {""}
            needed |= new
            waiting += new
    return needed
