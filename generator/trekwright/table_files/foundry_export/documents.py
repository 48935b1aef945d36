"""Foundry's RollTable documents, from each kind of file that holds them."""

import json
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from ...base import limits
from ...base.problems import AlreadyReported, Mistake, NoTable, OverLimit, Place, Problems
from ..files import decoded, read_bytes
from .leveldb import entries, holds_entries, is_database

_EXPORT = "In Foundry, right-click a roll table and choose Export Data."
_NOT_A_TABLE = f"this is not a Foundry roll table. {_EXPORT}"
_RANGE_KEY = re.compile(r'(?<!\\)"range"\s*:|^[ -]*range:')
_DAMAGED_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


class Document(NamedTuple):
    fields: dict[str, Any]
    place: Place
    result_places: list[Place]
    """One for each result, or none if their lines are not known."""


def may_hold_tables(text: str) -> bool:
    """Whether JSON or YAML is worth parsing. Most of a module's files hold other things."""
    return bool(re.search(r'"results"\s*:|(?m:^results:)', text))


def json_documents(text: str, file: str) -> list[Document]:
    """Those of Export Data: one table, or a list of them."""
    top = _parsed(text, Place(file, 1))
    return _placed(top if isinstance(top, list) and top else [top], text, Place(file, 1))


def line_documents(text: str, file: str, problems: Problems) -> list[Document]:
    """Those of a `.db` pack, up to version 10. A later line replaces one with the same id."""
    latest: dict[str, Document] = {}
    for number, line in enumerate(text.split("\n"), 1):
        with problems.at(place := Place(file, number)):
            if line.strip() and isinstance(fields := _parsed(line, place), dict):
                latest[str(fields.get("_id", number))] = Document(fields, place, [])
    return [each for each in latest.values() if _is_table(each.fields)]


def yaml_documents(text: str, file: str) -> list[Document]:
    """That of a source file, from which Foundry's command-line tool makes a pack."""
    import yaml

    from ...base.yaml_loader import LOADER

    try:
        depth = 0
        for event in yaml.parse(text, LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            place = Place(file, event.start_mark.line + 1 if event.start_mark else 1)
            if depth > limits.NESTING:
                raise OverLimit(
                    f"this passes the limit of {limits.NESTING} levels of nesting.", place
                )
            if isinstance(event, yaml.AliasEvent):
                raise Mistake("an alias, with *, is not read. Write its value out.", place)
        top = yaml.load(text, LOADER)
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError) as error:
        mark = getattr(error, "problem_mark", None)
        message = f"this is not valid YAML ({getattr(error, 'problem', 'a value is wrong')})."
        raise Mistake(message, Place(file, mark.line + 1 if mark else 1)) from error
    return _placed([top], text, Place(file, 1))


def pack_documents(folder: Path) -> list[Document]:
    files = sorted(file for file in folder.iterdir() if holds_entries(file.name))
    return _stored(((file.name, read_bytes(file)) for file in files), Place(str(folder)))


def module_documents(path: Path, problems: Problems) -> list[Document]:
    """Those of every pack in a module's zip. Its loose sources count only if it has no pack."""
    try:
        with zipfile.ZipFile(BytesIO(read_bytes(path))) as archive:
            members = _members(archive)
    except _DAMAGED_ZIP as error:
        raise Mistake("this zip cannot be opened. Unpack it, and name the folder.") from error
    folders: dict[PurePosixPath, dict[str, bytes]] = defaultdict(dict)
    for name, content in members.items():
        folders[name.parent][name.name] = content
    found = []
    for folder, files in folders.items():
        if is_database(files):
            stored = (each for each in files.items() if holds_entries(each[0]))
            found += _stored(stored, Place(f"{path} [{folder}]"))
    for suffixes in ((".db",), (".json", ".yml", ".yaml")):
        if not found:
            found = [*_in_text_members(members, suffixes, path, problems)]
    if not found:
        raise NoTable(
            "there is no Foundry roll table in this zip. For other files of tables, unpack it, "
            "and name the folder."
        )
    return found


def text_documents(text: str, file: str, suffix: str, problems: Problems) -> list[Document]:
    if suffix in (".yml", ".yaml"):
        return yaml_documents(text, file)
    if suffix == ".db" or (re.search(r"\}[ \t]*\n\s*\{", text[:1_000_000]) and '"_id"' in text):
        if found := line_documents(text, file, problems):
            return found
        raise AlreadyReported if problems.count else NoTable(_NOT_A_TABLE, Place(file, 1))
    return json_documents(text, file)


def _members(archive: zipfile.ZipFile) -> dict[PurePosixPath, bytes]:
    wanted = re.compile(r"(?:CURRENT|MANIFEST-\d+|\.(?:log|ldb|sst|db|json|ya?ml))$")
    members = [
        each
        for each in archive.infolist()
        if wanted.search(each.filename) and not each.filename.startswith("__MACOSX")
    ]
    if sum(each.file_size for each in members) > limits.FOLDER_BYTES:
        raise OverLimit(f"unpacked, this passes the limit of {limits.FOLDER_BYTES // 2**20} MB.")
    members.sort(key=lambda each: each.filename)
    return {
        PurePosixPath(each.filename.replace("\\", "/")): archive.open(each).read(each.file_size)
        for each in members
    }


def _in_text_members(
    members: dict[PurePosixPath, bytes], suffixes: tuple[str, ...], path: Path, problems: Problems
) -> Iterator[Document]:
    for name, content in members.items():
        if name.suffix in suffixes and b"results" in content:
            text = decoded(content, file := f"{path} [{name}]")
            try:
                yield from (
                    text_documents(text, file, name.suffix, problems)
                    if may_hold_tables(text)
                    else ()
                )
            except NoTable:
                continue


def _stored(files: Iterable[tuple[str, bytes]], place: Place) -> list[Document]:
    """In a pack, a table lists its results by id, and each has an entry of its own."""
    try:
        stored = {
            key.decode(errors="replace"): _parsed(value.decode(errors="replace"), place)
            for key, value in entries(files, b"!tables").items()
        }
    except Mistake as mistake:
        raise Mistake(mistake.message, place) from mistake
    documents = []
    for key, fields in stored.items():
        if key.startswith("!tables!") and _is_table(fields):
            own = f"!tables.results!{key.removeprefix('!tables!')}"
            results = [
                stored.get(f"{own}.{x}") if isinstance(x, str) else x for x in fields["results"]
            ]
            documents.append(Document(fields | {"results": [*filter(None, results)]}, place, []))
    return sorted(documents, key=lambda each: str(each.fields.get("name")).casefold())


def _parsed(text: str, place: Place) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON ({error.msg}). {_EXPORT}"
        raise Mistake(message, place.below(error.lineno - 1)) from error
    except (RecursionError, ValueError) as error:
        message = "this JSON passes the limits of nesting or digits."
        raise OverLimit(message, Place(place.file)) from error


def _is_table(fields: object) -> bool:
    return isinstance(fields, dict) and isinstance(fields.get("results"), list)


def _placed(tables: list[Any], text: str, place: Place) -> list[Document]:
    """The tables with the line of each result's range, since the parsers keep none."""
    if not all(map(_is_table, tables)):
        raise NoTable(_NOT_A_TABLE, place)
    numbered = enumerate(text.split("\n"), 1)
    lines = [number for number, line in numbered for _ in _RANGE_KEY.finditer(line)]
    is_known = len(lines) == sum(len(each["results"]) for each in tables)
    places = (Place(place.file, line) for line in lines if is_known)
    return [Document(each, place, [*islice(places, len(each["results"]))]) for each in tables]
