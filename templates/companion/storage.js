// The journey in the browser's storage. Every later release must read version 1, as typed here.

/** @import { Party } from "../web/party.js" */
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
 * @property {[string, number[]][]} [drawn] The id of each column in which no row may repeat, and
 *   the lines that have come.
 * @property {[string, [string, string]][]} [rolled] The id of a table that was rolled in this turn,
 *   with its option's key and its finished text.
 * @property {StoredTravel} [travel]
 */

/**
 * travel_state.js says what these mean. A length, an amount or an hour is a fraction, as text.
 * @typedef {object} StoredTravel
 * @property {string | null} map
 * @property {[string, Party][]} parties
 * @property {[string, string][]} legs Each one's option's key, and its length.
 * @property {[string, string][]} own As `choices`.
 * @property {number} covered
 * @property {[string, string][]} used
 * @property {string} spare
 */

/**
 * An entry is finished text, so it reads the same whatever becomes of the ruleset.
 * @typedef {object} Entry
 * @property {"turn" | "roll" | "choice" | "table" | "dice" | "way"} kind
 * @property {string} title
 * @property {string[]} lines
 * @property {string} note
 * @property {number[]} [above] The positions of the lines that also stand above the answers.
 * @property {number[]} [quiet] The positions of those that only mention the rolls behind a result.
 * @property {StoredState} before What undoing it restores.
 * @property {{lines: string[], state: StoredState}[]} [taps] In a run of taps, how things stood
 *   after each but the last.
 * @property {boolean} [early] The taps were made for the turn to come, whose total was typed.
 */

const VERSION = 1;

/** @type {(...parts: string[]) => string} */
const keyOf = (...parts) => `trekwright:${JSON.stringify(parts)}`;

const STORAGE_KEY = keyOf(data.ruleset.name, data.edition, data.ruleset.title);

/**
 * Whether a key is this ruleset's, under any title.
 * @type {(key: string) => boolean}
 */
export function isOwnKey(key) {
  return key.startsWith(`${keyOf(data.ruleset.name, data.edition).slice(0, -1)},`);
}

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
    text = latestStored();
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
 * The same ruleset at the same address is the same game, so it goes on from the title under which
 * it was last played. What this title holds from another address, or unreadable, is not replaced.
 * @type {() => string | null}
 */
function latestStored() {
  /** @type {(text: string) => boolean} */
  const isFromThisPage = (text) => parsedOrNull(text)?.page === location.pathname;
  const own = localStorage.getItem(STORAGE_KEY);
  if (own !== null && !isFromThisPage(own)) return own;
  const keys = Object.keys(localStorage).filter(isOwnKey);
  const texts = keys.map((key) => localStorage.getItem(key) ?? "").filter(isFromThisPage);
  return texts.sort((a, b) => parsedOrNull(b).saved - parsedOrNull(a).saved)[0] ?? null;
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
    isListOfPairs(state.hexes, Number.isInteger) &&
    isListOfPairs(state.drawn ?? [], (lines) => isListOf(lines, Number.isInteger)) &&
    isListOfPairs(state.rolled ?? [], (texts) => isListOf(texts, isText) && texts.length === 2) &&
    (state.travel === undefined || isTravel(state.travel))
  );
}

/** @type {Check} */
function isFraction(value) {
  return isText(value) && /^-?\d+(\/[1-9]\d*)?$/.test(value);
}

/** @type {Check} */
function isTravel(travel) {
  return (
    (travel?.map === null || isText(travel?.map)) &&
    isListOfPairs(travel.parties, isParty) &&
    isListOfPairs(travel.legs, isFraction) &&
    isListOfPairs(travel.own, isText) &&
    isListOfPairs(travel.used, isFraction) &&
    Number.isFinite(travel.covered) &&
    isFraction(travel.spare)
  );
}

/** @type {Check} */
function isParty(party) {
  /** @type {Check} */
  const isMark = (mark) =>
    [isText, isText, Number.isInteger, Number.isInteger].every((fits, at) => fits(mark?.[at]));
  return (
    [party?.at, party?.toward].every(isText) &&
    isFraction(party.into) &&
    isListOf(party.stops, isText) &&
    isListOf(party.way, isText) &&
    isListOf(party.marks, isMark)
  );
}

/** @type {Check} */
function isEntry(entry) {
  const texts = [entry?.title, entry?.note];
  return (
    texts.every(isText) &&
    isListOf(entry.lines, isText) &&
    isState(entry.before) &&
    isListOf(entry.above ?? [], Number.isInteger) &&
    isListOf(entry.quiet ?? [], Number.isInteger) &&
    isListOf(entry.taps ?? [], (tap) => isListOf(tap?.lines, isText) && isState(tap.state))
  );
}
