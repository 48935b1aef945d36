// The journey so far: its state and its log. Each change is stored, and the page is told of it.

/** @import { Drawn, Hexes } from "../web/types.js" */
/** @import { Entry, StoredState } from "./storage.js" */
/** @import { Travel } from "./travel_state.js" */
import { chosenFrom, labelsOf, lostChoices } from "../web/choices.js";
import { drawnFrom, storedDraws } from "../web/draws.js";
import { partyAt } from "../web/party.js";
import { canRoll } from "../web/turn.js";
import { turn, words } from "./data.js";
import { announce } from "./dom.js";
import { giveUpUnreadable, loadJourney, newJourney, storeJourney } from "./storage.js";
import { reconsiderWay } from "./travel_moves.js";
import {
  onMap,
  openMap,
  ownChoices,
  setParty,
  storedTravel,
  takeGround,
  travelFrom,
} from "./travel_state.js";

/**
 * @typedef {object} State
 * @property {number} turns
 * @property {number[]} chosen
 * @property {Hexes} hexes
 * @property {Drawn} drawn
 * @property {Map<string, [string, string]>} rolled See rolled_rows.js.
 * @property {Travel} travel
 */

/**
 * @typedef {{text: string, aside?: boolean, quiet?: boolean}} Line A line of the log. One that is
 *   `aside` says what no answer shows, so it also stands above the answers until the next entry.
 *   One that is `quiet` only mentions the rolls behind a result.
 */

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
  return stateFrom(journey.state);
}

/**
 * The state before the run of taps that such a tap would join.
 * @type {(early: boolean) => State}
 */
export function stateBeforeTaps(early) {
  return stateFrom(openRunOfTaps(early)?.before ?? journey.state);
}

/**
 * The state before this turn began, unless the party's place or way has been changed since.
 * @type {() => State | null}
 */
export function stateBeforeTurn() {
  const last = journey.entries.filter(({ kind }) => kind === "turn" || kind === "way").at(-1);
  return last?.kind === "turn" ? stateFrom(last.before) : null;
}

/** The stored choices that this page's ruleset does not offer, each with what took its place. */
export function choicesNotOnOffer() {
  return lostChoices(turn, journey.state.choices);
}

/** @type {() => readonly Entry[]} */
export function logEntries() {
  return journey.entries;
}

/**
 * Takes on a state and logs what led to it. With no lines and no new turn, nothing is logged.
 * A new turn takes the place of the taps that were made for it.
 * @type {(event: {kind: Entry["kind"], title: string, lines: Line[], state?: State}) => void}
 */
export function record({ kind, title, lines, state = currentState() }) {
  if (lines.length || kind === "turn") {
    const above = lines.flatMap(({ aside }, at) => (aside ? [at] : []));
    const quiet = lines.flatMap((line, at) => (line.quiet ? [at] : []));
    const texts = lines.map(({ text }) => text);
    const run = kind === "turn" ? openRunOfTaps(true) : undefined;
    if (run) journey.entries.pop();
    const before = run?.before ?? journey.state;
    const entry = { kind, title, lines: texts, note: "", above, before };
    journey.entries.push(quiet.length ? { ...entry, quiet } : entry);
    announce([title, ...texts]);
  }
  takeOn(state);
}

/**
 * A run of taps makes one entry, whose `lines` cover the whole run. It keeps how it stood after
 * each earlier tap, so that they are undone one by one.
 * @type {(tap: {title: string, lines: Line[], state: State, early: boolean}) => void}
 */
export function recordTap({ title, lines, state, early }) {
  if (JSON.stringify(storedFrom(state)) === JSON.stringify(journey.state)) return showChange();
  const run = openRunOfTaps(early);
  if (run) journey.entries.pop();
  if (lines.length) {
    const taps = run ? [...(run.taps ?? []), { lines: run.lines, state: journey.state }] : [];
    const texts = lines.map(({ text }) => text);
    const before = run?.before ?? journey.state;
    journey.entries.push({ kind: "choice", title, lines: texts, note: "", before, taps, early });
  }
  takeOn(state);
}

/** @type {(entry: Entry, note: string) => void} */
export function setNote(entry, note) {
  entry.note = note;
  storeJourney(journey);
}

/** Takes back the last entry, or only its last tap if it is a run of several. */
export function undoLastEntry() {
  const last = journey.entries.pop();
  if (!last) return;
  const earlier = last.taps?.pop();
  if (earlier) journey.entries.push({ ...last, lines: earlier.lines });
  journey.state = earlier?.state ?? last.before;
  announce([`${words.undo}: ${last.title}`]);
  storeAndShow();
}

/**
 * The party stays as it was chosen, and goes back to its map's start. What was rolled, drawn,
 * checked, remembered, marked or used starts again.
 */
export function startNewJourney() {
  const lasting = turn.questions.filter((each) => !(canRoll(each) || each.carry || each.resets));
  const kept = lasting.map(({ id }) => id);
  const last = currentState();
  const choices = labelsOf(turn, ownChoices(last)).filter(([id]) => kept.includes(id));
  journey = newJourney();
  journey.state.choices = choices;
  if (last.travel.map !== null) {
    const state = stateFrom({
      ...journey.state,
      travel: storedTravel({ ...travelFrom(), map: last.travel.map }),
    });
    const { land, party } = onMap(last) ?? {};
    if (land && party) setParty(state, partyAt(land.map.start ?? party.at));
    takeGround(state);
    journey.state = storedFrom(state);
  }
  giveUpUnreadable();
  storeAndShow();
}

export function reloadJourney() {
  journey = loadJourney();
  showChange();
}

/**
 * A note closes a run of taps.
 * @type {(early: boolean) => Entry | undefined}
 */
function openRunOfTaps(early) {
  const last = journey.entries.at(-1);
  return last?.kind === "choice" && !last.note && Boolean(last.early) === early ? last : undefined;
}

/**
 * A journey that has not begun is on the first map, unless the GM has said otherwise.
 * @type {(stored: StoredState) => State}
 */
function stateFrom({ turns, choices, hexes, drawn, rolled, travel }) {
  const state = {
    turns,
    chosen: chosenFrom(turn, new Map(choices)),
    hexes: new Map(hexes),
    drawn: drawnFrom(drawn),
    rolled: new Map(rolled),
    travel: travelFrom(travel),
  };
  const first = turn.trip?.maps[0];
  if (first && !turns && state.travel.map === null) openMap(state, first.id);
  reconsiderWay(state, state);
  return state;
}

/** @type {(state: State) => StoredState} */
function storedFrom({ turns, chosen, hexes, drawn, rolled, travel }) {
  return {
    turns,
    choices: labelsOf(turn, chosen),
    hexes: [...hexes],
    drawn: storedDraws(drawn),
    rolled: rolled.size ? [...rolled] : undefined,
    travel: storedTravel(travel),
  };
}

/** @type {(state: State) => void} */
function takeOn(state) {
  journey.state = storedFrom(state);
  storeAndShow();
}

function storeAndShow() {
  storeJourney(journey);
  showChange();
}
