"""Each roll table as a Foundry VTT RollTable: loose, for Import Data, or for a module's pack."""

import json
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from typing import Any

from ...base.file_names import file_name
from ...base.markup import literal, name_key, plain, spans
from ...document.document import Document, Link, Roll, RollResult
from ...document.rulings import Rulings
from ...values.dice import read_dice
from ...values.dice_text import dice_in
from ...values.link_text import MARK, filled
from ...values.ranges import Totals
from ..job import Files, Job
from .foundry_ids import stable_id, table_id, table_uuid
from .foundry_text import label_html, link_html, plain_name, text_html

Json = dict[str, Any]

CORE_VERSION = "13.341"
_CORE_VERSION_12 = "12.331"
_OPEN_END = 9999


def render(document: Document, job: Job) -> Files:
    table = _table_for_12 if job.foundry_version == 12 else _loose_table
    return {
        f"foundry/{file_name(roll.id)}.json": json_file(table(document, roll))
        for roll in document.rolls
    }


def json_file(content: Json) -> bytes:
    return (json.dumps(content, ensure_ascii=False, indent=2) + "\n").encode()


def stamped(fields: Json, version: str = CORE_VERSION) -> Json:
    """The fields with Foundry's version. Without it, Foundry would migrate them as very old."""
    return fields | {"_stats": {"coreVersion": version}}


def document_name(title: str, otherwise: str) -> str:
    """The title as plain words, or `otherwise`, since Foundry refuses an empty name."""
    return plain_name(title).strip() or otherwise


def module_table(document: Document, roll: Roll, to_click: Container[tuple[str, str]]) -> Json:
    """A RollTable that draws the tables that its rows link to, except for the links `to_click`."""
    results = []
    for result, shared in _rows(document, roll, roll.results):
        drawn = [link for link in result.links if (roll.id, link.roll) not in to_click]
        clicked = (
            link_html(table_uuid(document, link.roll), link.title)
            for link in result.links
            if (roll.id, link.roll) in to_click
        )
        # Foundry puts what a link rolls in its place, so the row's words are a result of their own.
        results.append(_text_result(result, shared, document.words, clicked))
        results += _links(document, drawn, shared)
    return stamped(_table(document, roll, results))


def _loose_table(document: Document, roll: Roll) -> Json:
    """One for Import Data, which changes a table's id, so that nothing can link to it."""
    results = [
        _text_result(result, shared, document.words, _bold_titles(result.links))
        for result, shared in _loose_rows(document, roll)
    ]
    return stamped(_table(document, roll, results))


def _table_for_12(document: Document, roll: Roll) -> Json:
    words = document.words
    results = []
    for result, shared in _loose_rows(document, roll):
        text = _paragraphs([text_html(result.name), *_details(result, words)])
        text += _roll_next(_bold_titles(result.links), words)
        results.append(shared | {"type": "text", "text": text})
    return stamped(_table(document, roll, results), _CORE_VERSION_12)


def _text_result(
    result: RollResult, shared: Json, words: dict[str, str], next_tables: Iterable[str]
) -> Json:
    name = "" if _has_dice(result) else plain_name(result.name)
    description = _description(result, words) + _roll_next(next_tables, words)
    own = {"type": "text", "name": name, "description": description}
    return stamped({"_id": shared["_id"]} | own | shared)


def _loose_rows(document: Document, roll: Roll) -> Iterator[tuple[RollResult, Json]]:
    return _rows(document, roll, (_naming_its_links(each, document.words) for each in roll.results))


def _naming_its_links(result: RollResult, words: dict[str, str]) -> RollResult:
    """The result with the links in its text written out there, and only the others left."""
    marked = result.marked
    # A row that only chooses a column, such as a terrain, has no link in the words that it shows.
    if not marked or (marked.name == MARK and not result.typed):
        return result
    titles = iter([literal(plain(link.title)) for link in result.links[: marked.link_count]])
    bracketed = (f"[{title}]" for title in titles)
    alone = marked.name == MARK
    return result._replace(
        name=f"{words['roll_on']} {next(titles)}" if alone else filled(marked.name, bracketed),
        details=tuple((header, filled(text, bracketed)) for header, text in marked.details),
        links=result.links[marked.link_count :],
        typed=result.typed or result.name,
    )


def _table(document: Document, roll: Roll, results: list[Json]) -> Json:
    return {
        "_id": table_id(document, roll.id),
        "name": document_name(roll.title, roll.id),
        "description": _table_description(document, roll),
        "formula": roll.formula,
        "replacement": roll.repeats,
        "displayRoll": True,
        "results": results,
    } | _flags(header=roll.header, credit=document.credit, licence=document.licence)


def _flags(**texts: str) -> Json:
    """Flags that hold what Foundry has no field for, and what `trekwright import` needs."""
    ours = {name: text for name, text in texts.items() if text}
    return {"flags": {"trekwright": ours}} if ours else {}


def _rows(
    document: Document, roll: Roll, results: Iterable[RollResult]
) -> Iterator[tuple[RollResult, Json]]:
    """Each result, with the fields that every version of Foundry shares."""
    own_id = table_id(document, roll.id)
    seen: Counter[str] = Counter()
    for result in results:
        key = name_key(result.typed or result.name)
        seen[key] += 1
        shared = {
            "_id": stable_id(own_id, key, str(seen[key])),
            "range": _range(result.totals, roll),
            "weight": max(1, result.weight),
            "drawn": False,
        }
        emphasised = any(span.bold or span.italic for span in spans(result.name))
        yield result, shared | _flags(name=result.name if emphasised else "")


def _links(document: Document, links: list[Link], shared: Json) -> Iterator[Json]:
    seen: Counter[str] = Counter()
    for link in links:
        key = link.roll.casefold()
        seen[key] += 1
        own = {
            "_id": stable_id(shared["_id"], key, str(seen[key])),
            "type": "document",
            "name": document_name(link.title, link.roll),
            "description": "",
            "documentUuid": table_uuid(document, link.roll),
        }
        yield stamped(shared | own)


def _bold_titles(links: Iterable[Link]) -> list[str]:
    return [f"<strong>{label_html(link.title)}</strong>" for link in links]


def _roll_next(tables: Iterable[str], words: dict[str, str]) -> str:
    html = ", ".join(tables)
    return html and f"<p>{label_html(words['roll_on'])} {html}</p>"


def _range(totals: Totals, roll: Roll) -> list[int]:
    """Both ends, as Foundry needs. An open one lies beyond any roll: `12+` is [12, 9999]."""
    low, high = totals
    if low is not None and high is not None:
        return [low, high]
    rolled = read_dice(roll.dice).totals
    furthest = max(abs(total) for total in (rolled[0], rolled[-1], low or 0, high or 0))
    end = max(_OPEN_END, 10 ** len(str(furthest)) - 1)
    return [-end if low is None else low, end if high is None else high]


def _has_dice(result: RollResult) -> bool:
    """A name cannot hold a button, so such a row's words are in its description instead."""
    return any(dice_in(plain(result.name)))


def _description(result: RollResult, words: dict[str, str]) -> str:
    """What chat shows under a result's name."""
    name = text_html(result.name) if _has_dice(result) else ""
    return _paragraphs([name, *_details(result, words)])


def _details(result: RollResult, words: dict[str, str]) -> list[str]:
    cells = (
        f"<strong>{label_html(header)}:</strong> {text_html(text)}" if header else text_html(text)
        for header, text in result.details
    )
    return [*cells, *_rulings(result.rulings, words)]


def _table_description(document: Document, roll: Roll) -> str:
    """It goes to chat with every draw, so the credit and the licence are not in it."""
    return _paragraphs([text_html(roll.note), *_rulings(roll.rulings, document.words)])


def _rulings(rulings: Rulings, words: dict[str, str]) -> list[str]:
    return [f"<em>{label_html(words['ruling'])}:</em> {text_html(each.text)}" for each in rulings]


def _paragraphs(lines: list[str]) -> str:
    return "".join(f"<p>{line}</p>" for line in lines if line)
