// The journey so far: its state and its log. Each change is stored, and the page is told of it.

/** @import { Hexes } from "../web/types.js" */
/** @import { Entry } from "./storage.js" */
import { chosenFrom, labelsOf } from "../web/choices.js";
import { canRoll } from "../web/turn.js";
import { turn, words } from "./data.js";
import { announce } from "./dom.js";
import { giveUpUnreadable, loadJourney, newJourney, storeJourney } from "./storage.js";

/** @typedef {{turns: number, chosen: number[], hexes: Hexes}} State */

let journey = loadJourney();
let showChange = () => {};

/** @type {(show: () => void) => void} */
export function whenJourneyChanges(show) {
  showChange = show;
}

/**
 * The state in the terms of this page's ruleset, as a copy to change.
 * @type {() => State}
 */
export function currentState() {
  const { turns, choices, hexes } = journey.state;
  return { turns, chosen: chosenFrom(turn, new Map(choices)), hexes: new Map(hexes) };
}

/** @type {() => readonly Entry[]} */
export function logEntries() {
  return journey.entries;
}

/**
 * Takes on a state and logs what led to it. With no lines and no new turn, nothing is logged.
 * `aside` has further lines, which no answer shows, so they stand above the answers until the next
 * entry.
 * @type {(event: {kind: Entry["kind"], title: string, lines?: string[], aside?: string[],
 *   state?: State}) => void}
 */
export function record({ kind, title, lines: mainLines = [], aside = [], state = currentState() }) {
  const lines = [...mainLines, ...aside];
  if (lines.length || kind === "turn") {
    const before = journey.state;
    journey.entries.push({ kind, title, lines, note: "", aside: aside.length, before });
    announce([title, ...lines]);
  }
  const { turns, chosen, hexes } = state;
  journey.state = { turns, choices: labelsOf(turn, chosen), hexes: [...hexes] };
  storeAndShow();
}

/** @type {(entry: Entry, note: string) => void} */
export function setNote(entry, note) {
  entry.note = note;
  storeJourney(journey);
}

/** A run of taps makes one entry, so this takes back the last entry if it was such a run. */
export function takeBackChoices() {
  const last = journey.entries.at(-1);
  if (last?.kind === "choice" && !last.note) takeBack(last);
}

export function undoLastEntry() {
  const last = journey.entries.at(-1);
  if (!last) return;
  takeBack(last);
  announce([`${words.undo}: ${last.title}`]);
  storeAndShow();
}

/** The party stays as it was chosen. What was rolled or remembered starts again. */
export function startNewJourney() {
  const kept = turn.questions.filter((each) => !canRoll(each) && !each.carry).map(({ id }) => id);
  const choices = journey.state.choices.filter(([id]) => kept.includes(id));
  journey = newJourney();
  journey.state.choices = choices;
  giveUpUnreadable();
  storeAndShow();
}

export function reloadJourney() {
  journey = loadJourney();
  showChange();
}

/** @type {(last: Entry) => void} */
function takeBack(last) {
  journey.entries.pop();
  journey.state = last.before;
}

function storeAndShow() {
  storeJourney(journey);
  showChange();
}
