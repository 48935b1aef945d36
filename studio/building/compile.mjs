// Writes a .pyc beside each module in a folder: node compile.mjs PYODIDE FOLDER OPTIMIZE

import { pathToFileURL } from "node:url";

const [pyodideFolder, folder, optimize] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/files", folder);
pyodide.runPython(`
import compileall
from py_compile import PycInvalidationMode

mode = PycInvalidationMode.UNCHECKED_HASH
assert compileall.compile_dir("/files", quiet=1, legacy=True, ddir="", optimize=${optimize}, invalidation_mode=mode)
`);
