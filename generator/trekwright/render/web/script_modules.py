"""Joins JavaScript modules under templates/ into one script, for a page or a macro.

Each module becomes a function that runs once, after those that it imports, so its own names stay
private. Only these forms are understood, each at the start of a line:

    import { holds, nearestRow } from "./totals.js";
    export const UNKNOWN = -1;
    export function holds(totals, total) {      (also async, and generators)
"""

import posixpath
import re
from graphlib import TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from ...base.assets import TEMPLATES

_IMPORT = re.compile(r'^import (\{[\s,]*\w+(?:,\s*\w+)*[\s,]*\}) from "(\.[\w./]+)";$', re.M)
_EXPORT = re.compile(r"^export (?=(?:const|(?:async )?function\*?) (\w+))", re.M)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.M)


class _Module(NamedTuple):
    imports: list[str]
    """The paths of other modules."""
    exports: str
    """Their names in braces, which both makes an object of them and takes it apart."""
    body: str


def joined_script(entry: str, folder: Path = TEMPLATES) -> str:
    """The module at the path `entry`, after all that it needs. Code that follows the script can
    use what `entry` exports. Modules that import each other raise graphlib.CycleError."""
    modules: dict[str, _Module] = {}
    waiting = [entry]
    while waiting:
        if (path := waiting.pop()) not in modules:
            modules[path] = _read(path, folder)
            waiting += modules[path].imports
    order = TopologicalSorter({path: each.imports for path, each in modules.items()}).static_order()
    wrapped = [_wrapped(path, modules[path]) for path in order]
    return "\n".join([*wrapped, f"const {modules[entry].exports} = {_variable(entry)};\n"])


def _read(path: str, folder: Path) -> _Module:
    imports = []

    def as_declaration(statement: re.Match[str]) -> str:
        names, relative = statement.groups()
        imports.append(posixpath.normpath(posixpath.join(posixpath.dirname(path), relative)))
        return f"const {names} = {_variable(imports[-1])};"

    source = (folder / path).read_text("utf-8")
    body = _EXPORT.sub("", _IMPORT.sub(as_declaration, source))
    if other := _OTHER_FORM.search(body):
        raise ValueError(f"{path} cannot be joined, because of this form: {other[0]}")
    return _Module(imports, f"{{ {', '.join(_EXPORT.findall(source))} }}", body)


def _wrapped(path: str, module: _Module) -> str:
    function = f'() => {{\n"use strict";\n{module.body}\nreturn {module.exports};\n}}'
    return f"const {_variable(path)} = ({function})();\n"


def _variable(path: str) -> str:
    """What holds a module's exports: `module$web$turn` for web/turn.js."""
    return "module$" + path.removesuffix(".js").replace("/", "$")
