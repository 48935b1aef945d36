// The worker: it keeps the project's files in Pyodide's folders, and runs our package on them.

import { type Unzipped, unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import type { Content } from "../project/types";
import type { FromWorker, ToWorker } from "./messages";

const PYTHON = new URL("python/", location.href).href;
const PROJECTS = "/projects";
const ON_DEMAND = /No module named '(fontTools|numpy|python_calamine|cramjam)'/;
const SET_UP = `
import gc, sys, warnings

# The working folder is the project's, and nothing in a stranger's project may be imported.
sys.path.remove("")
warnings.simplefilter("ignore")

from trekwright.base.garbage import collect_seldom

collect_seldom()
import trekwright.studio.refreshing

gc.freeze()
`;

const send = (message: FromWorker) => postMessage(message);
const inbox: ToWorker[] = [];
let wake = () => {};
addEventListener("message", ({ data }) => {
  inbox.push(data);
  wake();
});

async function download(name: string): Promise<Response> {
  const response = await fetch(PYTHON + name);
  if (!response.ok) throw new Error(`${name} could not be fetched (${response.status}).`);
  return response;
}

async function library(name: string): Promise<Unzipped> {
  return unzipSync(new Uint8Array(await (await download(`${name}.zip`)).arrayBuffer()));
}

async function start(): Promise<PyodideAPI> {
  const archives = ["libraries", "trekwright"].map(library);
  const wasm = download("wasm.bin").then(({ body }) => {
    const unpacked = body!.pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  });
  const plainFetch = fetch;
  globalThis.fetch = (address, options) =>
    `${address}`.endsWith(".wasm") ? wasm : plainFetch(address, options);
  const { loadPyodide }: typeof import("pyodide") = await import(`${PYTHON}pyodide.mjs`);
  // With no globals, Python has no way to reach the network or the browser's storage.
  const loading = loadPyodide({
    indexURL: PYTHON,
    stdLibURL: `${PYTHON}stdlib.zip`,
    jsglobals: {},
  });
  const [pyodide, , ...unpacked] = await Promise.all([loading, wasm, ...archives]);
  for (const archive of unpacked) install(pyodide, archive);
  pyodide.runPython(SET_UP);
  return pyodide;
}

function writeFile({ FS }: PyodideAPI, path: string, content: Content) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, content);
}

function install(pyodide: PyodideAPI, files: Unzipped) {
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const [path, bytes] of Object.entries(files)) writeFile(pyodide, `${folder}/${path}`, bytes);
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

function writeFiles(pyodide: PyodideAPI, { folder, isNew, changes }: ToWorker & { kind: "files" }) {
  const { FS } = pyodide;
  if (isNew) {
    FS.chdir("/");
    pyodide.runPython(`import shutil; shutil.rmtree("${PROJECTS}", ignore_errors=True)`);
    FS.mkdirTree(`${PROJECTS}/${folder}`);
    FS.chdir(`${PROJECTS}/${folder}`);
  }
  for (const [path, content] of changes) {
    const whole = `${FS.cwd()}/${path}`;
    if (content === null) FS.unlink(whole);
    else writeFile(pyodide, whole, content);
  }
}

/** Lets messages arrive. A timer would be slowed in a hidden tab. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

async function serve(pyodide: PyodideAPI) {
  const requests = pyodide.pyimport("trekwright.studio.requests");
  send({ kind: "ready" });
  let refresh:
    | { message: ToWorker & { kind: "refresh" }; news?: Iterator<string> & { destroy(): void } }
    | undefined;

  function stopRefreshing() {
    refresh?.news?.destroy();
    refresh = undefined;
  }

  function handle(message: ToWorker) {
    if (message.kind === "ask") {
      send({
        kind: "answer",
        id: message.id,
        json: requests.answer(message.request, message.arguments),
      });
    } else if (message.kind === "refresh") {
      stopRefreshing();
      refresh = { message };
    } else {
      stopRefreshing();
      writeFiles(pyodide, message);
      requests.forget_files();
    }
  }

  function refreshFurther(current: NonNullable<typeof refresh>) {
    const { done, value } = (current.news ??= requests.refresh(current.message.arguments)).next();
    if (done) stopRefreshing();
    else if (value) send({ kind: "news", id: current.message.id, json: value });
  }

  for (;;) {
    if (inbox.length || refresh) await breathe();
    else await new Promise<void>((resolve) => (wake = resolve));
    const asked = inbox.shift();
    const message = asked ?? refresh!.message;
    try {
      if (asked) handle(asked);
      else refreshFurther(refresh!);
    } catch (error) {
      if (!(error instanceof pyodide.ffi.PythonError) || !("id" in message)) throw error;
      if (!asked) stopRefreshing();
      try {
        const missing = ON_DEMAND.exec(error.message);
        if (!missing) throw error;
        install(pyodide, await library(missing[1]));
        inbox.unshift(message);
      } catch (reason) {
        send({ kind: "failure", id: message.id, message: `${reason}` });
      }
    }
  }
}

start()
  .then(serve)
  .catch((error) => send({ kind: "failure", message: `${error}` }));
