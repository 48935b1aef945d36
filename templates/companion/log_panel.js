// The log, newest first on the page and oldest first as text.

/** @import { Entry } from "./storage.js" */
import { data, words } from "./data.js";
import { announce, download, element, find, findAll, lineElements } from "./dom.js";
import { logEntries, setNote, startNewJourney, undoLastEntry } from "./journey.js";
import { unreadableText } from "./storage.js";

const SHOWN_AT_FIRST = 12;
let wholeLogShown = false;

/**
 * An entry keeps its element, so that a long log is not made again at each tap.
 * @type {WeakMap<Entry, HTMLElement>}
 */
const entryItems = new WeakMap();

export function connectLog() {
  for (const button of findAll("[data-undo]")) button.onclick = undo;
  find("#copy").onclick = copyLog;
  find("#save").onclick = saveLog;
  find("#clear").onclick = () => {
    if (confirm(words.confirm_new_journey)) startNewJourney();
  };
  find("#save-stored").onclick = () =>
    download(`${data.ruleset.name}-stored.txt`, unreadableText());
  find("#earlier").onclick = () => {
    wholeLogShown = true;
    showLog();
    findAll("#entries textarea")[SHOWN_AT_FIRST].focus();
  };
}

export function showLog() {
  const entries = logEntries();
  const shown = wholeLogShown ? entries : entries.slice(-SHOWN_AT_FIRST);
  const items = shown.map((entry) => entryItems.get(entry) ?? newEntryItem(entry));
  find("#entries").replaceChildren(...items.reverse());
  find("#earlier").hidden = shown.length === entries.length;
  for (const button of findAll("[data-undo], #copy, #save")) {
    button.toggleAttribute("disabled", !entries.length);
  }
}

/** @type {(entry: Entry) => HTMLElement} */
function newEntryItem(entry) {
  const note = element("textarea", { value: entry.note, rows: 1, placeholder: words.note });
  note.setAttribute("aria-label", `${words.note}: ${entry.title}`);
  note.addEventListener("input", () => setNote(entry, note.value));
  const lines = element("div", { className: "lines" }, ...lineElements(entry));
  const className = entry.kind === "turn" ? "starts-turn" : "";
  const item = element("li", { className }, element("h3", {}, entry.title), lines, note);
  entryItems.set(entry, item);
  return item;
}

/** Asks first if a note would be lost. */
function undo() {
  const last = logEntries().at(-1);
  const losesNote = last?.note && !last.taps?.length;
  if (!losesNote || confirm(`${words.undo}?\n\n${entryText(last)}`)) undoLastEntry();
}

/** @type {(entry: Entry) => string} */
function entryText({ title, lines, note }) {
  const noted = note ? [`${words.note}: ${note}`] : [];
  return [title, ...[...lines, ...noted].map((line) => line.replace(/^/gm, "  "))].join("\n");
}

function logText() {
  return `${[data.ruleset.title, ...logEntries().map(entryText)].join("\n\n")}\n`;
}

function saveLog() {
  download(`${data.ruleset.name}-log.txt`, logText());
}

async function copyLog() {
  try {
    await navigator.clipboard.writeText(logText());
  } catch {
    // Some browsers give no clipboard to a file, or to a page without HTTPS.
    return saveLog();
  }
  announce([words.copied]);
  find("#copy").textContent = words.copied;
  setTimeout(() => (find("#copy").textContent = words.copy), 2000);
}
