"""Pyodide, our package and its libraries, compiled beforehand so that they start quickly."""

import gzip
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from .fetching import AT_START, ON_DEMAND, ROOT, STUDIO, cached, run, wheel

_COMPILE = STUDIO / "building/compile.mjs"
_WITHOUT_DOCSTRINGS = "2"
_UNUSED = ("unittest", "xmlrpc", "wsgiref", "dbm", "sqlite3", "_pyrepl", "pydoc_data")
_NOT_FOR_A_PAGE = shutil.ignore_patterns("__pycache__", "cli", "preview", "pdf", "shop", "viewer")


def write_python_files(modules: Path, to: Path) -> None:
    pyodide = modules / "pyodide"
    shutil.copytree(cached("python", _versions(modules), partial(_write_others, pyodide)), to)
    folders = [ROOT / each for each in ("generator/trekwright", "templates", "rulesets")]
    files = sorted(file for each in folders for file in each.rglob("*.*") if file.suffix != ".pyc")
    contents = [file.name.encode() + file.read_bytes() for file in files if file.is_file()]

    def write_ours(folder: Path) -> None:
        with _archive(folder / "trekwright.zip") as inside:
            _copy_package(inside)
            run("node", _COMPILE, pyodide, inside, "0")

    ours = cached("trekwright", [*contents, *_versions(modules)], write_ours)
    shutil.copy(ours / "trekwright.zip", to)


def _versions(modules: Path) -> list[bytes]:
    wheels = (bytes(wheel(name)) for name in (*AT_START, *ON_DEMAND.values()))
    return [bytes(modules), *wheels, _COMPILE.read_bytes(), Path(__file__).read_bytes()]


def _write_others(pyodide: Path, to: Path) -> None:
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json"):
        shutil.copy(pyodide / name, to)
    # Not every host compresses what it serves, so the worker unpacks this itself.
    wasm = gzip.compress((pyodide / "pyodide.asm.wasm").read_bytes(), 6, mtime=0)
    (to / "wasm.bin").write_bytes(wasm)
    with _archive(to / "stdlib.zip") as inside:
        _unpack(pyodide / "python_stdlib.zip", inside)
        for name in _UNUSED:
            shutil.rmtree(inside / name, ignore_errors=True)
        run("node", _COMPILE, pyodide, inside, _WITHOUT_DOCSTRINGS)
    with _archive(to / "libraries.zip") as inside:
        for name in AT_START:
            _unpack(wheel(name), inside)
        run("node", _COMPILE, pyodide, inside, "0")
    for module, name in ON_DEMAND.items():
        with _archive(to / f"{module}.zip") as inside:
            _unpack(wheel(name), inside)


def _unpack(archive: Path, folder: Path) -> None:
    with zipfile.ZipFile(archive) as opened:
        for name in opened.namelist():
            is_for_linux = "linux" in archive.name and (".so" in name or name.endswith(".c"))
            if not (is_for_linux or "/tests/" in name or name.endswith((".pyi", ".h", ".a"))):
                opened.extract(name, folder)


def _copy_package(folder: Path) -> None:
    package = folder / "trekwright"
    shutil.copytree(ROOT / "generator/trekwright", package, ignore=_NOT_FOR_A_PAGE)
    for name in ("templates", "rulesets"):
        shutil.copytree(ROOT / name, package / name, ignore=_NOT_FOR_A_PAGE)


@contextmanager
def _archive(path: Path) -> Iterator[Path]:
    """A folder to fill, which then becomes this zip. A compiled module needs no source."""
    with tempfile.TemporaryDirectory() as scratch:
        yield Path(scratch)
        with zipfile.ZipFile(path, "w") as archive:
            for file in sorted(Path(scratch).rglob("*")):
                if file.is_file() and not (file.suffix == ".py" and Path(f"{file}c").exists()):
                    entry = zipfile.ZipInfo(file.relative_to(scratch).as_posix())
                    archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
