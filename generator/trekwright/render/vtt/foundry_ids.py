"""Ids for Foundry. They depend on names alone, so that an update keeps a world's links."""

import hashlib
import json
import re
import string
import unicodedata

from ...document.document import Document

TABLES_PACK = "tables"
_LETTERS = string.ascii_letters + string.digits
_LENGTH = 16


def stable_id(*names: str) -> str:
    digest = hashlib.sha256(json.dumps(names).encode()).digest()
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:_LENGTH])


def module_id(document: Document) -> str:
    if document.publishing.id:
        return document.publishing.id
    # Decomposed, so that é gives e, and the same id however a disk spells it.
    name = unicodedata.normalize("NFD", document.name)
    unaccented = "".join(letter for letter in name if not unicodedata.combining(letter))
    words = "-".join(re.findall("[a-z0-9]+", unaccented.lower()))
    # What was dropped from the name may be all that tells it from another.
    return name if words == name else f"{words or 'ruleset'}-{stable_id(name)[:8].lower()}"


def document_id(document: Document, kind: str, key: str) -> str:
    return stable_id(module_id(document), kind, key.casefold())


def table_id(document: Document, roll_id: str) -> str:
    return document_id(document, "RollTable", roll_id)


def table_uuid(document: Document, roll_id: str) -> str:
    return f"Compendium.{module_id(document)}.{TABLES_PACK}.RollTable.{table_id(document, roll_id)}"
