"""Runs commands in a scratch folder, and notes what a script could rely on afterwards."""

import contextlib
import csv
import json
import re
import shlex
import shutil

import pdfplumber
from click.testing import CliRunner

from trekwright.cli import main

from .records import FOLDER

# The layout decides how many panels there are, and only our own files link to pictures/.
_NOT_PROMISED = re.compile(r"/png/screen-(?!1\.)|/pictures/")
_JSON_TYPES = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null"}


class Workspace:
    """A copy of the frozen rulesets and of a release's inputs."""

    def __init__(self, release, folder):
        self.folder = folder
        for source in (FOLDER / "format-1", release / "inputs"):
            shutil.copytree(source, folder, dirs_exist_ok=True)

    def run(self, command):
        """As in a shell, `< file` at the end is standard input."""
        command, _, source = command.partition(" < ")
        stdin = (self.folder / source).read_bytes() if source else None
        with contextlib.chdir(self.folder):
            return CliRunner().invoke(main, shlex.split(command), stdin, catch_exceptions=False)

    def outcome(self, command):
        before = self._files()
        result = self.run(command)
        seen = {"status": result.exit_code}
        if result.exit_code == 0:
            written = sorted(self._files() - before)
            seen["files"] = [name for name in written if not _NOT_PROMISED.search(name)]
            seen["columns"] = {n: self._columns(n) for n in written if n.endswith(".csv")}
            seen["paper"] = {n: self._paper(n) for n in written if n.endswith("/screen.pdf")}
            if "--json" in command:
                seen["json"] = sorted(set(_shape(json.loads(result.stdout))))
        return {key: value for key, value in seen.items() if value not in ([], {})}

    def _files(self):
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix() for path in files}

    def _columns(self, name):
        """Numbered, since a spreadsheet finds a column by its place."""
        header = next(csv.reader((self.folder / name).read_text("utf-8-sig").splitlines()))
        return [f"{place}: {column}" for place, column in enumerate(header, 1)]

    def _paper(self, name):
        with pdfplumber.open(self.folder / name) as pdf:
            return f"{pdf.pages[0].width:.0f}x{pdf.pages[0].height:.0f}pt"


def _shape(value, path=""):
    """`{"a": [1]}` gives `: object`, `.a: array` and `.a[]: number`."""
    if isinstance(value, dict):
        yield f"{path}: object"
        for key, item in value.items():
            yield from _shape(item, f"{path}.{key}")
    elif isinstance(value, list):
        yield f"{path}: array"
        for item in value:
            yield from _shape(item, f"{path}[]")
    else:
        yield f"{path}: {_JSON_TYPES[type(value)]}"
