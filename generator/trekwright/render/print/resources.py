"""The files that a book's HTML may load: stylesheets, fonts and pictures in certain folders."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote_to_bytes, urlsplit

from ...base.assets import TEMPLATES
from ..pictures import fitted
from .pictures import box_asked_for

_OUR_FONTS = (TEMPLATES / "fonts").resolve()
_MEDIA_TYPES = {
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
    **{f".{kind}": f"image/{kind}" for kind in ("jpeg", "png", "gif", "webp")},
    **{f".{kind}": f"font/{kind}" for kind in ("ttf", "otf", "woff", "woff2")},
}


class Resource(NamedTuple):
    content: bytes
    media_type: str
    file: Path | None = None


class Refused(Exception):
    """An address cannot be loaded. The message says why, and follows the address."""


def fingerprint(file: Path) -> bytes | None:
    """A hash of the file's contents, or None if it cannot be read."""
    try:
        with file.open("rb") as content:
            return hashlib.file_digest(content, "sha256").digest()
    except (OSError, ValueError):
        return None


_lasting_fingerprint = cache(fingerprint)


class Resources:
    """Every way to paper loads through this, so none can reach another folder or the network."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = [folder.resolve() for folder in folders]
        self.base = self.folders[0].as_uri() + "/"
        """What relative addresses in the HTML start from."""
        self.read: dict[Path, bytes | None] = {}
        """The fingerprint of each file, from when it was first asked for."""

    def load(self, address: str) -> Resource:
        """`address` is absolute. A picture is scaled to the room that its address names."""
        # It is slow to import, and `check` needs none of this.
        from urllib.request import url2pathname

        parts = urlsplit(address)
        is_local = parts.scheme == "file" and not parts.netloc
        if b"\0" in unquote_to_bytes(parts.path):
            raise Refused("it is not a file's name")
        file = Path(url2pathname(parts.path)).resolve() if is_local else None
        if not (file and any(map(file.is_relative_to, self.folders))):
            raise Refused("it is outside the ruleset's folder and the theme")
        if file not in self.read:
            is_our_font = file.parent == _OUR_FONTS
            self.read[file] = _lasting_fingerprint(file) if is_our_font else fingerprint(file)
        try:
            box = box_asked_for(parts.query)
            content, suffix = fitted(file, box) if box else (file.read_bytes(), file.suffix)
        except OSError as error:
            raise Refused(f"it cannot be read: {error.strerror}") from error
        return Resource(content, _MEDIA_TYPES.get(suffix.lower(), "application/octet-stream"), file)
