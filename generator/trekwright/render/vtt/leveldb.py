"""The smallest database that LevelDB opens: a manifest, and a log that holds every entry."""

import struct
from collections.abc import Mapping

import google_crc32c

from ..job import Files

_BLOCK = 32_768
_HEADER = struct.Struct("<IHB")
_FRAGMENT_TYPES = {(True, True): 1, (True, False): 2, (False, False): 3, (False, True): 4}
"""By whether a fragment starts its record, and whether it ends it."""
_PUT = b"\x01"
_COMPARATOR, _LOG_NUMBER, _NEXT_FILE, _LAST_SEQUENCE = 1, 2, 3, 4


def database(entries: Mapping[str, str]) -> Files:
    version = bytes([_COMPARATOR]) + _string("leveldb.BytewiseComparator")
    version += bytes([_LOG_NUMBER, 3, _NEXT_FILE, 4, _LAST_SEQUENCE, 0])
    puts = (_PUT + _string(key) + _string(value) for key, value in entries.items())
    batch = struct.pack("<QI", 1, len(entries)) + b"".join(puts)
    return {
        "CURRENT": b"MANIFEST-000002\n",
        "MANIFEST-000002": _log(version),
        "000003.log": _log(batch),
    }


def _string(text: str) -> bytes:
    """The text's length in bytes, seven bits to a byte, and then the text."""
    data = text.encode()
    length, left = bytearray(), len(data)
    while left > 0x7F:
        length.append(left & 0x7F | 0x80)
        left >>= 7
    return bytes([*length, left]) + data


def _log(record: bytes) -> bytes:
    """A log file of one record. Every fragment but the last fills a block, so none is padded."""
    room = _BLOCK - _HEADER.size
    pieces = []
    for start in range(0, len(record), room):
        data = record[start : start + room]
        kind = _FRAGMENT_TYPES[start == 0, start + room >= len(record)]
        pieces += [_HEADER.pack(_checksum(bytes([kind]) + data), len(data), kind), data]
    return b"".join(pieces)


def _checksum(data: bytes) -> int:
    crc: int = google_crc32c.value(data)
    return ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF
