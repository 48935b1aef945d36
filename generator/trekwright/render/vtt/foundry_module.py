"""An installable Foundry VTT module: packs of roll tables, a journal, macros and maps, zipped."""

import io
import json
import zipfile
from typing import NamedTuple

from ...document.document import Document
from ..job import Files, Job
from ..phrases import credit_lines
from .foundry import CORE_VERSION, Json, document_name, json_file, module_table, stamped
from .foundry_adventure import adventure
from .foundry_ids import JOURNAL_PACK, TABLES_PACK, document_id, module_id, warn_of_system_id
from .foundry_journal import SORT_STEP, STYLESHEET, journal, rolls_by_block
from .foundry_links import links_to_click, warn_of_links_to_click
from .foundry_text import label_html
from .leveldb import database
from .macros import scripts

_NEWEST_FOUNDRY = "14"
_AUTHOR = "trekwrightAuthor"
"""A macro must name a user by an id of 16 letters, though no world need have that user."""
_CHILDREN = {"tables": "results", "journal": "pages"}


class _Pack(NamedTuple):
    name: str
    """Also what Foundry calls this kind of document in a database's keys."""
    type: str
    word: str
    documents: list[Json]
    folders: tuple[Json, ...] = ()


def render(document: Document, job: Job) -> Files:
    entries, files = journal(document)
    adventures, pictures = adventure(document)
    files |= pictures
    every_pack = (
        _tables(document),
        _Pack(JOURNAL_PACK, "JournalEntry", "reference", entries),
        _Pack("macros", "Macro", "macros", _macros(document)),
        _Pack("adventures", "Adventure", "maps", adventures),
    )
    packs = [pack for pack in every_pack if pack.documents]
    if not packs:
        return {}
    warn_of_system_id(document, job.problems)
    warn_of_links_to_click(document, job.problems)
    manifest = json_file(_manifest(document, packs, styled=STYLESHEET in files))
    for pack in packs:
        files |= {f"packs/{pack.name}/{name}": data for name, data in _database(pack).items()}
    beside = {"module.json": manifest} if document.publishing.manifest else {}
    return {"foundry-module.zip": _zip({"module.json": manifest} | files), **beside}


def _tables(document: Document) -> _Pack:
    folders = []
    folder_of: dict[str, str] = {}
    rolls = rolls_by_block(document)
    for flower in document.flowers:
        own_id = document_id(document, "Folder", flower.id)
        name = document_name(flower.title, flower.id)
        fields = {"_id": own_id, "name": name, "type": "RollTable", "folder": None, "sorting": "m"}
        folders.append(stamped(fields))
        folder_of |= {roll.id: own_id for roll in rolls[flower.id]}
    to_click = set().union(*links_to_click(document))
    tables = [
        module_table(document, roll, to_click)
        | {"folder": folder_of.get(roll.id), "sort": number * SORT_STEP}
        for number, roll in enumerate(document.rolls, 1)
    ]
    return _Pack(TABLES_PACK, "RollTable", "roll_tables", tables, tuple(folders))


def _macros(document: Document) -> list[Json]:
    return [
        stamped(
            {
                "_id": document_id(document, "Macro", script.key),
                "name": document_name(script.title, script.key),
                "type": "script",
                "author": _AUTHOR,
                "scope": "global",
                "command": script.command,
            }
        )
        for script in scripts(document)
    ]


def _database(pack: _Pack) -> Files:
    """A pack's LevelDB files. A parent lists its children's ids, and each is an entry too."""
    entries = {f"!folders!{folder['_id']}": folder for folder in pack.folders}
    for parent in pack.documents:
        ids = {}
        if field := _CHILDREN.get(pack.name):
            prefix = f"!{pack.name}.{field}!{parent['_id']}."
            entries |= {prefix + child["_id"]: child for child in parent[field]}
            ids = {field: [child["_id"] for child in parent[field]]}
        entries[f"!{pack.name}!{parent['_id']}"] = parent | ids
    return database({key: json.dumps(each, ensure_ascii=False) for key, each in entries.items()})


def _manifest(document: Document, packs: list[_Pack], styled: bool) -> Json:
    publishing, own_id = document.publishing, module_id(document)
    title = document_name(document.title, own_id)
    about = filter(None, [document.subtitle, *credit_lines(document)])
    manifest = {
        "id": own_id,
        "title": title,
        "description": "".join(f"<p>{label_html(line)}</p>" for line in about),
        "version": publishing.version,
        "authors": [{"name": name} for name in publishing.authors if name],
        "url": publishing.url,
        "manifest": publishing.manifest,
        "download": publishing.download,
        "compatibility": {"minimum": CORE_VERSION, "verified": _NEWEST_FOUNDRY},
        "styles": [STYLESHEET] if styled else [],
        "packs": [
            {
                "name": pack.name,
                "label": f"{title}: {document_name(document.words[pack.word], pack.name)}",
                "path": f"packs/{pack.name}",
                "type": pack.type,
                # Players can read a pack by default, and this one may hold secrets.
                "ownership": {"PLAYER": "NONE", "ASSISTANT": "OWNER"},
            }
            for pack in packs
        ],
        "packFolders": [{"name": title, "sorting": "m", "packs": [pack.name for pack in packs]}],
    }
    return {key: value for key, value in manifest.items() if value}


def _zip(files: Files) -> bytes:
    """A zip of the files, with no date and no trace of the system that made it."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in files.items():
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
