"""The entries of a LevelDB database, which is how Foundry has stored a pack since version 11."""

import re
import struct
from collections.abc import Collection, Iterable, Iterator
from io import BytesIO

from ...base import limits
from ...base.problems import Mistake, OverLimit

_LOG_BLOCK = 32_768
_LOG_HEADER = struct.Struct("<IHB")
_ENDS_RECORD = (1, 4)
_FOOTER_BYTES = 48
_MAGIC = bytes.fromhex("57fb808b247547db")
_SNAPPY = 1

_Change = tuple[int, bytes, bytes | None]
"""A sequence number, a key, and its value, which is None if the key was deleted."""


def is_database(names: Collection[str]) -> bool:
    return "CURRENT" in names and any(name.startswith("MANIFEST-") for name in names)


def holds_entries(name: str) -> bool:
    return bool(re.fullmatch(r"[0-9]+\.(?:log|ldb|sst)", name))


def entries(files: Iterable[tuple[str, bytes]], prefix: bytes) -> dict[bytes, bytes]:
    """The latest value of each key that starts with `prefix`."""
    from cramjam import DecompressionError

    changes: list[_Change] = []
    room = _Room()
    for name, content in files:
        try:
            found = _logged(content) if name.endswith(".log") else _sorted_table(content, room)
            changes += (change for change in found if change[1].startswith(prefix))
        except (struct.error, EOFError, OverflowError, DecompressionError) as error:
            raise Mistake(
                f"this pack's file {name} is damaged. Close Foundry, and copy the pack again."
            ) from error
    latest = {key: value for _, key, value in sorted(changes, key=lambda change: change[0])}
    return {key: value for key, value in sorted(latest.items()) if value is not None}


class _Room:
    """Counts unpacked bytes, as a small file can stand for very many."""

    left = limits.FOLDER_BYTES

    def take(self, count: int) -> None:
        self.left -= count
        if self.left < 0:
            raise OverLimit(f"this pack passes the limit of {limits.FOLDER_BYTES // 2**20} MB.")


class _Reader(BytesIO):
    def exactly(self, count: int) -> bytes:
        if len(found := self.read(count)) < count:
            raise EOFError
        return found

    def number(self) -> int:
        """Seven bits to a byte, lowest first. The top bit says that more follow."""
        number = 0
        for shift in range(0, 70, 7):
            (byte,) = self.exactly(1)
            number |= (byte & 0x7F) << shift
            if byte < 0x80:
                return number
        raise EOFError

    def string(self) -> bytes:
        return self.exactly(self.number())


def _logged(log: bytes) -> Iterator[_Change]:
    """A log has a record for each batch of changes, in fragments that never cross a block."""
    record = bytearray()
    for start in range(0, len(log), _LOG_BLOCK):
        block = _Reader(log[start : start + _LOG_BLOCK])
        while len(header := block.read(_LOG_HEADER.size)) == _LOG_HEADER.size:
            _, length, kind = _LOG_HEADER.unpack(header)
            record += block.exactly(length)
            if kind in _ENDS_RECORD:
                yield from _batch(_Reader(record))
                record.clear()
    if record:
        raise EOFError


def _batch(batch: _Reader) -> Iterator[_Change]:
    first, count = struct.unpack("<QI", batch.exactly(12))
    for sequence in range(first, first + count):
        is_put = batch.exactly(1) != b"\0"
        yield sequence, batch.string(), batch.string() if is_put else None


def _sorted_table(table: bytes, room: _Room) -> Iterator[_Change]:
    """Its footer points to two blocks, of which the second points to each block of entries."""
    if not table.endswith(_MAGIC):
        raise EOFError
    footer = _Reader(table[-_FOOTER_BYTES:])
    footer.number(), footer.number()
    for _, pointer in _block(table, footer, room):
        for key, value in _block(table, _Reader(pointer), room):
            (tag,) = struct.unpack("<Q", key[-8:])
            yield tag >> 8, key[:-8], value if tag & 0xFF else None


def _block(table: bytes, pointer: _Reader, room: _Room) -> Iterator[tuple[bytes, bytes]]:
    """Keys and values. Each key is written as what it does not share with the one before."""
    from cramjam import snappy

    start, size = pointer.number(), pointer.number()
    content = table[start : start + size]
    is_packed = table[start + size : start + size + 1] == bytes([_SNAPPY])
    room.take(_Reader(content).number() if is_packed else size)
    if is_packed:
        content = bytes(snappy.decompress_raw(content))
    (restarts,) = struct.unpack("<I", content[-4:])
    block, key = _Reader(content), b""
    while block.tell() < len(content) - 4 * (restarts + 1):
        shared, own, length = block.number(), block.number(), block.number()
        room.take(shared)
        key = key[:shared] + block.exactly(own)
        yield key, block.exactly(length)
