// What a GM can do to the party's place and its way. Each is an entry of the log, to be undone.

/** @import { Party } from "../web/party.js" */
/** @import { Leg } from "../web/walk.js" */
/** @import { Line, State } from "./journey.js" */
import { partyAt } from "../web/party.js";
import { words } from "./data.js";
import { currentState, record, stateBeforeTurn } from "./journey.js";
import { turnTitle } from "./log_lines.js";
import { boundForText, linesIfAny, whereText } from "./travel_lines.js";
import { partyBoundFor, progressKey, travelAgain, walkOn } from "./travel_moves.js";
import { landIn, legsLeft, onMap, openMap, setParty, takeGround } from "./travel_state.js";

/** @type {(state: State, lines: Line[]) => void} */
function recordWay(state, lines) {
  // A turn that has begun keeps the ground on which it began.
  if (!state.turns) takeGround(state);
  record({ kind: "way", title: turnTitle(state.turns), lines, state });
}

/** @type {(state: State) => Line[]} */
function boundForLines(state) {
  return linesIfAny(words.bound_for, boundForText(state) || "–");
}

/** @type {(id: string) => void} */
export function chooseMap(id) {
  const state = currentState();
  openMap(state, id);
  const title = landIn(state)?.map.title.text ?? words.no_map;
  recordWay(state, [...linesIfAny(words.map, title), ...linesIfAny(words.party, whereText(state))]);
}

/**
 * It keeps its stops, if there is a way to them from there.
 * @type {(hex: string) => void}
 */
export function putPartyOn(hex) {
  const state = currentState();
  const before = state.travel.parties.get(state.travel.map ?? "");
  setParty(state, partyAt(hex, before?.marks));
  const bound = partyBoundFor(state, onMap(currentState())?.party.stops ?? []);
  if (bound) setParty(state, bound);
  takeGround(state);
  recordWay(state, linesIfAny(words.party, whereText(state)));
}

/** @type {(party: Party) => void} */
export function sendParty(party) {
  const state = currentState();
  setParty(state, party);
  recordWay(state, boundForLines(state));
}

/** @type {(legs: Leg[]) => void} */
export function setLegs(legs) {
  const state = currentState();
  state.travel.legs = legs;
  recordWay(state, boundForLines(state));
}

/**
 * What would come of walking on in the hours that this turn has to spare, if anything.
 * @type {() => {state: State, lines: Line[]} | null}
 */
export function afterGoingOn() {
  const state = currentState();
  if (state.travel.spare === "0" || !legsLeft(state).length) return null;
  const before = progressKey(state);
  takeGround(state);
  const lines = walkOn(state);
  return progressKey(state) === before ? null : { state, lines };
}

export function goOn() {
  const after = afterGoingOn();
  if (after) recordWay(after.state, after.lines);
}

/**
 * What this turn would have come to with the choices that were made since, if that differs.
 * @type {() => {state: State, lines: Line[]} | null}
 */
export function afterMovingAgain() {
  const [state, last] = [currentState(), stateBeforeTurn()];
  if (!last) return null;
  const before = progressKey(state);
  const lines = travelAgain(state, last);
  return progressKey(state) === before ? null : { state, lines };
}

export function moveAgain() {
  const after = afterMovingAgain();
  if (after) record({ kind: "roll", title: turnTitle(after.state.turns), ...after });
}
