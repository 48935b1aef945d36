"""pypdf's objects from plain values."""

from collections.abc import Mapping
from typing import Any

from pypdf.generic import (
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
)


def dictionary(entries: Mapping[str, Any]) -> DictionaryObject:
    """A plain string is taken for a name."""

    def as_object(value: Any) -> PdfObject:
        if isinstance(value, PdfObject):
            return value
        return NameObject(value) if isinstance(value, str) else NumberObject(value)

    return DictionaryObject({NameObject(key): as_object(value) for key, value in entries.items()})


def stream(data: bytes, entries: Mapping[str, Any]) -> StreamObject:
    plain = DecodedStreamObject()
    plain.set_data(data)
    plain.update(dictionary(entries))
    return plain.flate_encode()
