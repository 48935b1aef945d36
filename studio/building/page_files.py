"""The page itself: its scripts and styles, the bundled games, and its copy for working offline."""

import hashlib
import json
import shutil
import tempfile
from pathlib import Path

from .fetching import ROOT, STUDIO, run

_BUNDLE = STUDIO / "building/bundle.mjs"
_NOTICES = ("LICENSE", "LICENSE.md", "LICENSE.txt", "license")


def write_page_files(modules: Path, to: Path, checks_types: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        # A copy, since the tools look for node_modules beside the sources.
        stage = Path(scratch).resolve()
        for folder in ("studio/src", "templates/viewer", "templates/fonts/latin"):
            shutil.copytree(ROOT / folder, stage / folder)
        for file in (STUDIO / "tsconfig.json", _BUNDLE):
            shutil.copy(file, stage / "studio")
        (stage / "node_modules").symlink_to(modules)
        (stage / "studio/src/project/bundled.json").write_text(json.dumps(_games()), "utf-8")
        if checks_types:
            run("node", modules / "typescript/bin/tsc", folder=stage / "studio")
        run("node", _BUNDLE.name, to, folder=stage / "studio")
    for name in ("index.html", "icon.svg"):
        shutil.copy(STUDIO / "src" / name, to)
    (to / "licences.txt").write_text(_licences(modules), "utf-8")


def _games() -> dict[str, dict[str, str]]:
    """Each bundled game and example as a project's files."""
    games = {}
    for file in sorted((ROOT / "rulesets").glob("*/*.yaml")):
        name = file.parent.name if file.stem == "ruleset" else file.stem
        tables = {each.name: each.read_text("utf-8") for each in sorted(file.parent.glob("*.csv"))}
        games[name] = {"ruleset.yaml": file.read_text("utf-8"), **tables}
    return games


def _licences(modules: Path) -> str:
    files = [ROOT / "LICENSE", ROOT / "NOTICE.md", *sorted(ROOT.glob("templates/*/*-OFL.txt"))]
    texts = [f"{file.name}\n\n{file.read_text('utf-8')}" for file in files]
    locked = json.loads((STUDIO / "package-lock.json").read_text("utf-8"))["packages"]
    for path, package in locked.items():
        if path and not package.get("dev"):
            notices = (modules.parent / path / name for name in _NOTICES)
            notice = next((each.read_text("utf-8") for each in notices if each.is_file()), "")
            name = path.removeprefix("node_modules/")
            texts.append(f"{name} {package['version']} ({package.get('license')})\n\n{notice}")
    texts.append("Each Python library's licence is in its zip, in the folder python/.")
    return "\n\n\n".join(texts) + "\n"


def write_offline_list(to: Path) -> None:
    """Tells the service worker which files there are. Its text then changes with any of them."""
    worker = to / "offline.js"
    files = sorted(file for file in to.rglob("*") if file.is_file() and file != worker)
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
    release = {"name": digest, "files": [file.relative_to(to).as_posix() for file in files]}
    worker.write_text(
        f"const RELEASE = {json.dumps(release)};\n{worker.read_text('utf-8')}", "utf-8"
    )
