"""A PDF that is written as its objects come. pydyf keeps them all, at 1 KiB each, until the end."""

import io
import struct
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

import pydyf

ObjectBytes = tuple[bytes, bytes]
"""An object, and its stream if it has one."""

_STREAM = b"\nstream\n"
_ENTRY = struct.Struct(">BII")
"""A line of the cross-reference stream: its kind, then an offset or an object stream and index."""
_FREE, _LOOSE, _PACKED = range(3)


def object_bytes(each: Any) -> ObjectBytes:
    if not isinstance(each, pydyf.Stream):
        return each.data, b""
    head, _, rest = each.data.partition(_STREAM)
    return head, _STREAM + rest


class StreamedPDF(pydyf.PDF):  # type: ignore[misc]
    """Objects given to `put` are written at once. Those given to `add_object` wait for `finish`."""

    def __init__(self) -> None:
        self._entries = bytearray()
        self._file = io.BytesIO()
        self._file.write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        super().__init__()

    def reserve(self, count: int) -> int:
        """Sets aside `count` new object numbers, and returns the first."""
        first = len(self._entries) // _ENTRY.size
        self._entries += _ENTRY.pack(_FREE, 0, 65535) * count
        return first

    def add_object(self, object_: Any) -> None:
        object_.number = self.reserve(1)
        self.objects.append(object_)

    def put(self, objects: Mapping[int, ObjectBytes]) -> None:
        """Writes finished objects, by number. Those without a stream are compressed together."""
        packed: dict[int, bytes] = {}
        holder = self.reserve(1)
        for number, (head, stream) in objects.items():
            if stream:
                self._put_loose(number, head + stream)
            else:
                self._enter(number, _PACKED, holder, len(packed))
                packed[number] = head
        starts = accumulate((len(data) + 1 for data in packed.values()), initial=0)
        index = b" ".join(b"%d %d" % pair for pair in zip(packed, starts, strict=False))
        keys = {"Type": "/ObjStm", "N": len(packed), "First": len(index) + 1}
        self._put_loose(holder, pydyf.Stream([index, *packed.values()], keys, compress=True).data)

    def finish(self) -> bytes:
        self.add_object(self.info)
        self.put({each.number: object_bytes(each) for each in self.objects[1:]})
        number, start = self.reserve(1), self._file.tell()
        self._enter(number, _LOOSE, start)
        keys = {"Type": "/XRef", "W": pydyf.Array([1, 4, 4]), "Size": number + 1}
        keys.update(Root=self.catalog.reference, Info=self.info.reference)
        self._put_loose(number, pydyf.Stream([bytes(self._entries)], keys, compress=True).data)
        self._file.write(b"startxref\n%d\n%%%%EOF\n" % start)
        return self._file.getvalue()

    def _put_loose(self, number: int, data: bytes) -> None:
        self._enter(number, _LOOSE, self._file.tell())
        self._file.write(b"%d 0 obj\n%b\nendobj\n" % (number, data))

    def _enter(self, number: int, kind: int, place: int, index: int = 0) -> None:
        _ENTRY.pack_into(self._entries, number * _ENTRY.size, kind, place, index)
