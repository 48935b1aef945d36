// The journey in the browser's storage. Every later release must read version 1, as typed here.

import { data, words } from "./data.js";
import { find } from "./dom.js";

/**
 * @typedef {object} Journey
 * @property {number} version
 * @property {StoredState} state
 * @property {Entry[]} entries The log, oldest first.
 * @property {string} [page] The path of the page that stored it.
 * @property {number} [saved] When it was stored, in milliseconds.
 */

/**
 * @typedef {object} StoredState
 * @property {number} turns How many have begun.
 * @property {[string, string][]} choices Each question's id, and its option's key.
 * @property {[string, number][]} hexes Each flower's id, and its hex.
 */

/**
 * An entry is finished text, so it reads the same whatever becomes of the ruleset.
 * @typedef {object} Entry
 * @property {"turn" | "roll" | "choice" | "table" | "dice"} kind
 * @property {string} title
 * @property {string[]} lines
 * @property {string} note
 * @property {number} [aside] How many of the last lines also stand above the answers.
 * @property {StoredState} before What undoing it restores.
 */

const VERSION = 1;

/** @type {(...parts: string[]) => string} */
const keyOf = (...parts) => `trekwright:${JSON.stringify(parts)}`;

export const STORAGE_KEY = keyOf(data.ruleset.name, data.edition, data.ruleset.title);

/**
 * What is stored but cannot be read. While there is any, nothing is written.
 * @type {string | null}
 */
let unreadable = null;

export function unreadableText() {
  return unreadable ?? "";
}

/** Lets the next journey be stored in its place. */
export function giveUpUnreadable() {
  unreadable = null;
}

/** @type {() => Journey} */
export function newJourney() {
  return { version: VERSION, state: { turns: 0, choices: [], hexes: [] }, entries: [] };
}

/**
 * The stored journey. If it cannot be had, the page says why and this gives a new one.
 * @type {() => Journey}
 */
export function loadJourney() {
  let text;
  unreadable = null;
  try {
    text = localStorage.getItem(STORAGE_KEY) ?? storedUnderOldTitle();
  } catch {
    showTrouble(words.log_unsaved);
    return newJourney();
  }
  const stored = text === null ? newJourney() : parsedOrNull(text);
  if (stored?.version === VERSION && isState(stored.state) && isListOf(stored.entries, isEntry)) {
    showTrouble("");
    return stored;
  }
  unreadable = text;
  showTrouble(stored?.version > VERSION ? words.log_newer : words.log_damaged);
  return newJourney();
}

/** @type {(journey: Journey) => void} */
export function storeJourney(journey) {
  if (unreadable !== null) return;
  try {
    const stamped = { ...journey, page: location.pathname, saved: Date.now() };
    localStorage.setItem(STORAGE_KEY, JSON.stringify(stamped));
    showTrouble("");
  } catch {
    showTrouble(words.log_unsaved);
  }
}

/**
 * The same ruleset at the same address is the same game, even under a new title.
 * @type {() => string | null}
 */
function storedUnderOldTitle() {
  const start = `${keyOf(data.ruleset.name, data.edition).slice(0, -1)},`;
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
  const texts = keys.map((key) => localStorage.getItem(key) ?? "");
  const fromThisPage = texts.filter((text) => parsedOrNull(text)?.page === location.pathname);
  return fromThisPage.sort((a, b) => parsedOrNull(b).saved - parsedOrNull(a).saved)[0] ?? null;
}

/** @type {(message: string) => void} */
function showTrouble(message) {
  find("#trouble").hidden = !message;
  find("#save-stored").hidden = unreadable === null;
  if (find("#trouble p").textContent !== message) find("#trouble p").textContent = message;
}

// Storage may hold anything, so its content has no type until it has passed these checks.

/** @typedef {(value: any) => boolean} Check */

/** @type {(text: string) => any} */
function parsedOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @type {Check} */
function isText(value) {
  return typeof value === "string";
}

/** @type {(list: unknown, isItem: Check) => boolean} */
function isListOf(list, isItem) {
  return Array.isArray(list) && list.every(isItem);
}

/** @type {(list: unknown, isValue: Check) => boolean} */
function isListOfPairs(list, isValue) {
  return isListOf(list, (pair) => Array.isArray(pair) && isText(pair[0]) && isValue(pair[1]));
}

/** @type {Check} */
function isState(state) {
  return (
    Number.isInteger(state?.turns) &&
    isListOfPairs(state.choices, isText) &&
    isListOfPairs(state.hexes, Number.isInteger)
  );
}

/** @type {Check} */
function isEntry(entry) {
  const texts = [entry?.title, entry?.note];
  return texts.every(isText) && isListOf(entry.lines, isText) && isState(entry.before);
}
