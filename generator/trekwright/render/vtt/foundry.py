"""Each roll table as a Foundry VTT RollTable: loose, for Import Data, or for a module's pack."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ...base.file_names import file_name
from ...base.markup import name_key, plain, spans
from ...document.document import Document, Roll, RollResult
from ...document.rulings import Rulings
from ...values.dice import read_dice
from ...values.dice_text import dice_in
from ...values.ranges import Totals
from ..job import Files, Job
from .foundry_ids import stable_id, table_id, table_uuid
from .foundry_text import label_html, plain_name, text_html

Json = dict[str, Any]

CORE_VERSION = "13.341"
_CORE_VERSION_12 = "12.331"
_OPEN_END = 9999


def render(document: Document, job: Job) -> Files:
    table = _table_for_12 if job.foundry_version == 12 else roll_table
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


def roll_table(document: Document, roll: Roll, *, linked: bool = False) -> Json:
    """A RollTable. Only one in a module can be `linked`, since Import Data changes its id."""
    results = []
    for result, shared in _rows(document, roll):
        description = result_description(result, document.words)
        description += "" if linked else _roll_next(result, document.words)
        name = "" if _has_dice(result) else plain_name(result.name)
        words = {"type": "text", "name": name, "description": description}
        results.append(stamped({"_id": shared["_id"]} | words | shared))
        # Foundry puts what a link rolls in its place, so the row's words are a result of their own.
        results += _links(document, result, shared) if linked else ()
    return stamped(_table(document, roll, results))


def _table_for_12(document: Document, roll: Roll) -> Json:
    words = document.words
    results = []
    for result, shared in _rows(document, roll):
        text = _paragraphs([text_html(result.name), *_details(result, words)])
        results.append(shared | {"type": "text", "text": text + _roll_next(result, words)})
    return stamped(_table(document, roll, results), _CORE_VERSION_12)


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


def _rows(document: Document, roll: Roll) -> Iterator[tuple[RollResult, Json]]:
    """Each result, with the fields that every version of Foundry shares."""
    own_id = table_id(document, roll.id)
    seen: Counter[str] = Counter()
    for result in roll.results:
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


def _links(document: Document, result: RollResult, shared: Json) -> Iterator[Json]:
    seen: Counter[str] = Counter()
    for link in result.links:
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


def _roll_next(result: RollResult, words: dict[str, str]) -> str:
    titles = ", ".join(f"<strong>{label_html(link.title)}</strong>" for link in result.links)
    return titles and f"<p>{label_html(words['roll_on'])} {titles}</p>"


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


def result_description(result: RollResult, words: dict[str, str]) -> str:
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
