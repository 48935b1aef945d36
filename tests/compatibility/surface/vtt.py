"""What a world or a vault links to, and what the macros remember, read from built files."""

import json
import re
import subprocess
import zipfile
from functools import cache

from render.vtt.modules import NODE, node

# The stand-in for Foundry keeps flags by name alone, so the scope is made part of the name.
_KEEP_SCOPES = """
const standIn = game.user;
game = { ...game, user: { ...standIn,
  getFlag: (scope, name) => standIn.getFlag("world", `${scope} ${name}`),
  setFlag: (scope, name, value) => standIn.setFlag("world", `${scope} ${name}`, value),
} };
"""


@cache
def _modules(out):
    """The manifest and packs of each ruleset built into a folder, read in one start of Node."""
    manifests = {}
    for archive in out.glob("*/foundry-module.zip"):
        with zipfile.ZipFile(archive) as opened:
            opened.extractall(archive.parent / "unpacked")
            manifests[archive.parent] = json.loads(opened.read("module.json"))
    paths = {
        built: {pack["name"]: str(built / "unpacked" / pack["path"]) for pack in manifest["packs"]}
        for built, manifest in manifests.items()
    }
    read = node("read_packs.mjs", *(path for packs in paths.values() for path in packs.values()))
    return {
        built: (manifests[built], {name: read[path] for name, path in packs.items()})
        for built, packs in paths.items()
    }


def links(built):
    return {
        "foundry": foundry_links(built),
        "roll20": roll20_tables(built),
        "obsidian": obsidian_links(built),
    }


def foundry_links(built):
    """The module's id, and in each pack the ids of its documents and journal pages."""
    manifest, packs = _modules(built.parent)[built]
    ids = {}
    for name, documents in packs.items():
        linked = [each for each in documents if not each["_key"].startswith("!folders!")]
        pages = [
            f"{each['_id']}.{page['_id']}" for each in linked for page in each.get("pages", ())
        ]
        ids[name] = sorted([each["_id"] for each in linked] + pages)
    types = {pack["name"]: pack["type"] for pack in manifest["packs"]}
    return {"module": manifest["id"], "packs": types, "documents": ids}


def roll20_tables(built):
    script = "".join(file.read_text("utf-8") for file in built.glob("roll20.txt"))
    return sorted(re.findall(r"^!import-table --(.+?) --", script, re.MULTILINE))


def obsidian_links(built):
    """Each note's name, and each block as `note#^block`."""
    names = []
    for note in built.glob("obsidian/*.md"):
        blocks = re.findall(r"^\^\S+$", note.read_text("utf-8"), re.MULTILINE)
        names += [note.stem, *(f"{note.stem}#{block}" for block in blocks)]
    return sorted(names)


def macros(built):
    _, packs = _modules(built.parent)[built]
    found = (each for documents in packs.values() for each in documents if "command" in each)
    return {each["_id"]: _KEEP_SCOPES + "{" + each["command"] + "\n}" for each in found}


def play(commands, runs, flags):
    """Gives each run's report, and the flags afterwards. run-macros.mjs says what a run is."""
    job = json.dumps({"commands": commands, "runs": runs, "flags": flags})
    done = subprocess.run(
        ["node", NODE / "run-macros.mjs"], input=job, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr[-2000:]
    result = json.loads(done.stdout)
    return result["reports"], result["flags"]


def recalled(commands, flags):
    """The choices with which all the macros' dialogs open."""
    reports, _ = play(commands, [{"macro": key, "dismiss": True} for key in commands], flags)
    return sorted(choice for report in reports for choice in report["shown"].values())
