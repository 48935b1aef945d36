"""A JSON Schema for editors, made from the key types that check files.

trekwright reads every value as text, but an editor takes `8` for a number, `yes` for a boolean or
a string, and an empty value for null. The schema allows for each.
"""

import json
from typing import Any

from .key_types import (
    FLAG_WORDS,
    TEXT,
    TEXTS,
    Entries,
    Flag,
    FlagOrTexts,
    KeyType,
    ListOf,
    OneText,
    Record,
    TextOrList,
)
from .specs import RULESET

_Schema = dict[str, Any]

_TEXT = ["string", "number", "boolean", "null"]
_FLAG_WORDS = [spelling for word in FLAG_WORDS for spelling in (word, word.title(), word.upper())]


def json_schema() -> dict[str, Any]:
    schema = _of_record(RULESET)
    schema["properties"]["format"] |= {"enum": [1, "1"]}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "trekwright ruleset",
        **schema,
        "required": ["format"],
    }


def _of(key_type: KeyType) -> _Schema:
    match key_type:
        case OneText():
            return {"type": _TEXT}
        case Flag():
            # Only two spellings are worth an editor's suggesting.
            pattern = f"^({'|'.join(_FLAG_WORDS)})$"
            return {"type": ["boolean", "string"], "pattern": pattern, "examples": ["yes", "no"]}
        case TextOrList() | FlagOrTexts():
            return _of(TEXTS)
        case ListOf(item):
            if item is TEXT:
                return {"type": ["array", *_TEXT], "items": _of(item)}
            return {"anyOf": [{"type": ["array", "null"], "items": _of(item)}, _of(item)]}
        case Entries(value):
            return {"type": ["object", "null"], "additionalProperties": _of(value)}
        case Record():
            return _of_record(key_type)
    raise TypeError(f"{type(key_type).__name__} has no schema")


def _of_record(record: Record) -> _Schema:
    properties = {
        name: {"description": field.metadata["description"], **_of(field.metadata["key_type"])}
        for name, field in record.keys.items()
    }
    whole = {"type": "object", "properties": properties, "additionalProperties": False}
    return {"anyOf": [whole, properties[record.short]]} if record.short else whole


if __name__ == "__main__":
    print(json.dumps(json_schema(), indent=2))
