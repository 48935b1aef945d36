"""Foundry's links to other roll tables, in a result's fields and in its text."""

import re
from typing import Any

from ..links.marks import Reference, marked, without_marks

_ROLL_TABLE = "RollTable"
_MOST_IN_PLACE = 100


def addresses_of(fields: dict[str, Any]) -> tuple[str, ...]:
    """A table's id. Export Data drops it, but notes where the table came from."""
    stats, flags = fields.get("_stats"), fields.get("flags")
    sources = [fields.get("_id")]
    match stats:
        case {"exportSource": {"uuid": uuid}}:
            sources.append(uuid)
    if isinstance(stats, dict):
        sources.append(stats.get("compendiumSource"))
    match flags:
        case {"core": {"sourceId": uuid}}:
            sources.append(uuid)
    return tuple(each.rpartition(".")[2] for each in sources if each and isinstance(each, str))


def result_uuid(fields: dict[str, Any]) -> str:
    """The document that a result stands for, in the words of any version, or else nothing."""
    if str(fields.get("type")) in ("text", "0"):
        return ""
    if isinstance(uuid := fields.get("documentUuid"), str):
        return uuid
    collection = fields.get("documentCollection") or fields.get("collection")
    own = fields.get("documentId") or fields.get("resultId") or ""
    if not (isinstance(collection, str) and isinstance(own, str)):
        return ""
    return f"{'Compendium.' * ('.' in collection)}{collection}.{own}"


def link_to(uuid: str, words: str) -> str:
    """The words, marked as a link if the document may be a roll table.

    Older links into a pack, such as `Compendium.moor.loot.ID`, do not say what kind it holds.
    """
    *where, own = uuid.partition("#")[0].split(".")
    if where[-1:] == [_ROLL_TABLE]:
        # `@RollTable[Gems]` has a name in place of the id.
        is_id = re.fullmatch("[A-Za-z0-9]{16}", own)
        return marked(words, Reference(words if is_id else own or words, own))
    if own and len(where) == 3 and where[0] == "Compendium":
        name = words if "table" in where[2].lower() else own
        return marked(words, Reference(name, own, expected=False))
    return words


def with_links_in_place(texts: list[str], names: int) -> list[str]:
    """The texts of results that come up together, the first so many of which are their names.

    Our modules have `A **Mood** pedlar`, and then a link to Mood. That link moves onto its title.
    """
    texts = texts.copy()
    for at in range(1, min(names, _MOST_IN_PLACE)):
        link, title = texts[at], f"**{without_marks(texts[at])}**"
        title = texts[0] if texts[0] == without_marks(link) else title
        holder = next((n for n, text in enumerate(texts) if title in text), None)
        if holder is not None and holder != at and link != without_marks(link):
            texts[at], texts[holder] = "", texts[holder].replace(title, link, 1)
    return texts
