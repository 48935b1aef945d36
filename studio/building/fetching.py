"""Getting the pinned libraries. They are kept in the user's cache, outside the repository."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path

STUDIO = Path(__file__).resolve().parents[1]
ROOT = STUDIO.parent
_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "trekwright-studio")
_A_DAY = 24 * 60 * 60

AT_START = (
    *("jinja2", "markupsafe", "markdown-it-py", "mdurl", "pyyaml"),
    *("tinycss2", "webencodings", "google-crc32c", "imagesize"),
)
"""The libraries that come with the package. All of them work without their parts in C."""
ON_DEMAND = {
    "fontTools": "fonttools",
    "numpy": "numpy",
    "python_calamine": "python-calamine",
    "cramjam": "cramjam",
}
"""Those that the worker fetches when it first fails to import them, by the name imported."""
_WEBASSEMBLY = {"numpy": "2.6.0rc1", "python-calamine": "0.11.0", "cramjam": "2.15.1"}
"""The releases that have wheels for Pyodide. The others are as in uv.lock."""


def run(*command: str | Path, folder: Path | None = None) -> None:
    if not (program := shutil.which(str(command[0]))):
        sys.exit(f"The studio is built with Node.js 20 or later, and {command[0]} is not on PATH.")
    if subprocess.run([program, *command[1:]], cwd=folder).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def cached(name: str, inputs: Sequence[bytes], make: Callable[[Path], None]) -> Path:
    """A folder that `make` fills, once for the same inputs. Older ones of that name are removed."""
    folder = _CACHE / f"{name}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]}"
    if not folder.is_dir():
        _CACHE.mkdir(parents=True, exist_ok=True)
        for older in _CACHE.glob(f"{name}-{'?' * 16}"):
            if time.time() - older.stat().st_mtime > _A_DAY:
                shutil.rmtree(older, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=_CACHE) as scratch:
            (draft := Path(scratch, "draft")).mkdir()
            make(draft)
            # Another build may have made it meanwhile.
            if not folder.is_dir():
                draft.rename(folder)
    return folder


def node_modules() -> Path:
    lists = [STUDIO / "package.json", STUDIO / "package-lock.json"]

    def install(folder: Path) -> None:
        for file in lists:
            shutil.copy(file, folder)
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--loglevel=error", folder=folder)

    return cached("node", [file.read_bytes() for file in lists], install) / "node_modules"


def wheel(name: str) -> Path:
    locked = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    version = _WEBASSEMBLY.get(name) or [x["version"] for x in locked if x["name"] == name][-1]
    platforms = ["pyemscripten_2026_0_wasm32"]
    platforms += [] if name in _WEBASSEMBLY else ["manylinux2014_x86_64", "manylinux_2_28_x86_64"]

    def download(folder: Path) -> None:
        run(
            *_pip(),
            *("download", "--quiet", "--disable-pip-version-check", "--no-deps"),
            *("--only-binary=:all:", "--python-version=3.14"),
            *(f"--platform={each}" for each in platforms),
            *("--dest", folder, f"{name}=={version}"),
        )

    return next(cached(name, [version.encode()], download).glob("*.whl"))


def _pip() -> list[str]:
    """The Python that uv installs has no pip of its own."""
    has_pip = not subprocess.run(
        [sys.executable, "-c", "import pip"], capture_output=True
    ).returncode
    return [sys.executable, "-m", "pip"] if has_pip else ["uv", "tool", "run", "pip"]
