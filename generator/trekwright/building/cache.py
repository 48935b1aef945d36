"""The key under which a format's files are known to be up to date."""

import hashlib
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from ..base.assets import TEMPLATES
from ..model.ruleset import Ruleset
from .options import BuildOptions

_PACKAGE = Path(__file__).parents[1]


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def file_digest(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def _files_digest(files: Iterable[Path], folder: Path) -> str:
    """By content and by name within `folder`, so that it is the same wherever they lie."""
    named = sorted((file.relative_to(folder).as_posix(), file) for file in files if file.is_file())
    return digest(repr([(name, digest(file.read_bytes())) for name, file in named]).encode())


@cache
def program() -> str:
    """Our code, templates and fonts, and the version of Python and of every library."""
    # An installed library's folder is named after its version, and listing those is quick.
    libraries = sorted({found.name for at in sys.path for found in Path(at).glob("*.dist-info")})
    code = _files_digest(_PACKAGE.rglob("*.py"), _PACKAGE)
    return repr((sys.version, libraries, code, _files_digest(TEMPLATES.rglob("*"), TEMPLATES)))


class CacheKey:
    """A digest of everything that a build's files are made from."""

    def __init__(self, ruleset: Ruleset, options: BuildOptions) -> None:
        theme = Path(options.printing.theme)
        self._folders = [TEMPLATES.resolve(), *([theme.resolve()] if theme.is_dir() else [])]
        self._files = {file.resolve() for file in ruleset.origin.digests}
        themes = [_files_digest(folder.rglob("*"), folder) for folder in self._folders[1:]]
        files = [(file.name, was) for file, was in ruleset.origin.digests.items()]
        self.key = digest(
            repr(
                (program(), ruleset.name, ruleset.origin.reading_options, files, themes, options)
            ).encode()
        )

    def covers(self, read: Iterable[Path]) -> bool:
        """Whether the key would notice a change in each of these files."""
        return all(
            file in self._files or any(map(file.is_relative_to, self._folders))
            for file in map(Path.resolve, read)
        )
