"""Opening users' files."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from ..base import limits
from ..base.problems import Mistake, OverLimit, Place, quoted, suggestion
from ..base.scalar import Scalar

TOO_LARGE = f"this file passes the limit of {limits.FILE_BYTES // 2**20} MB"


_READ: ContextVar[dict[Path, bytes] | None] = ContextVar("read", default=None)


@contextmanager
def recording() -> Iterator[dict[Path, bytes]]:
    """Collects a digest of each file that is read meanwhile, since the file may change later."""
    read: dict[Path, bytes] = {}
    before = _READ.set(read)
    try:
        yield read
    finally:
        _READ.reset(before)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Mistake(f"this file cannot be read: {error.strerror}.", Place(str(path))) from error
    if len(content) > limits.FILE_BYTES:
        raise OverLimit(f"{TOO_LARGE}.", Place(str(path)))
    if (read := _READ.get()) is not None:
        read[path.absolute()] = hashlib.sha256(content).digest()
    return content


def read_text(path: Path) -> str:
    return decoded(read_bytes(path), str(path))


def decoded(content: bytes, file: str) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Mistake(
            "this file is not UTF-8 text. Save it again as UTF-8: in Excel choose "
            "'CSV UTF-8', and in Notepad set Encoding to UTF-8.",
            Place(file, content.count(b"\n", 0, error.start) + 1),
        ) from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def folder_of(key: Scalar) -> Path:
    """The folder of the ruleset in which a key is written, which may be one that is extended."""
    return Path(key.place.file).parent


def file_inside(folder: Path, name: str) -> Path:
    """A file that a ruleset names. It may not lie outside the ruleset's folder."""
    path = folder / name.replace("\\", "/")
    try:
        inside, exists = path.resolve().is_relative_to(folder.resolve()), path.is_file()
    except (OSError, RuntimeError, ValueError) as error:
        raise Mistake(f"{quoted(name)} is not a usable file name.") from error
    if not inside:
        raise Mistake(f"{quoted(name)} is outside the ruleset's folder. Move it into the folder.")
    if not exists:
        beside = sorted(file.name for file in folder.iterdir() if file.suffix == path.suffix)
        advice = suggestion(name, beside) if beside else "Put it there, or mend the name."
        raise Mistake(f"there is no file {quoted(name)} in the ruleset's folder. {advice}")
    return path
