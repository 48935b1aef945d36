// What always stands above Next: where the party is, how far is left, and what it has used.

/** @import { Leg, Marks } from "../web/walk.js" */
/** @import { State } from "./journey.js" */
import { floatOf } from "../web/exact.js";
import { marksOf } from "../web/party.js";
import { timeAlong } from "../web/ways.js";
import { words } from "./data.js";
import { find, lineElement } from "./dom.js";
import { currentState } from "./journey.js";
import { afterGoingOn, afterMovingAgain, goOn, moveAgain } from "./travel_actions.js";
import { boundForText, distanceText, hoursText, lengthText, linesIfAny } from "./travel_lines.js";
import { timeText, usedLines, whereText } from "./travel_lines.js";
import { partyAtDawn } from "./travel_moves.js";
import { game, legsLeft, onMap, outlookOf } from "./travel_state.js";

export function connectStatus() {
  find("#go-on").onclick = goOn;
  find("#move-again").onclick = moveAgain;
}

export function showStatus() {
  const state = currentState();
  const [legs, placed] = [legsLeft(state), onMap(state)];
  const { covered, used, spare } = state.travel;
  const where = linesIfAny(words.party, whereText(state));
  const done = [
    ...linesIfAny(words.travelled, covered ? distanceText(covered) : ""),
    ...(used.size ? usedLines(state) : []),
  ];
  const left = lineElement(
    placed ? `${words.bound_for}: ${boundForText(state)} · ` : `${words.to_go}: `,
  );
  const isBound = legs.length || placed?.party.stops.length;
  if (legs.length) appendTime(left, state, legs);
  else left.append(words.no_way);
  const [first, last] = [where, done].map((lines) => lines.map(({ text }) => lineElement(text)));
  find("#status").replaceChildren(...first, ...(isBound ? [left] : []), ...last);
  find("#go-on").hidden = !afterGoingOn();
  find("#go-on").textContent = `${words.go_on} (${hoursText(floatOf(spare))})`;
  find("#move-again").hidden = !afterMovingAgain();
}

/** @type {Map<string, number | null>} */
const knownTimes = new Map();
const MOST_KNOWN_TIMES = 20;

/**
 * Adds the length of these legs, and their time. A long way takes a while to time, so the page is
 * drawn first.
 * @type {(line: HTMLElement, state: State, legs: Leg[]) => void}
 */
export function appendTime(line, state, legs) {
  const [outlook, land, party] = [outlookOf(state), onMap(state)?.land, partyAtDawn(state)];
  /** @type {Marks} */
  const marks = land && party ? marksOf(land, party) : new Map();
  const key = JSON.stringify([legs, outlook, [...outlook.hexes], party?.marks]);
  const time = new Text("…");
  line.append(`${lengthText(legs)}, `, time);
  const show = () => {
    if (knownTimes.size > MOST_KNOWN_TIMES) knownTimes.clear();
    if (!knownTimes.has(key)) knownTimes.set(key, timeAlong(game, legs, outlook, marks));
    time.data = timeText(state, knownTimes.get(key) ?? null);
  };
  if (knownTimes.has(key)) show();
  else requestAnimationFrame(() => setTimeout(() => time.isConnected && show()));
}
