// How a turn moves the party, on a map or along the GM's legs. Each of these changes a state.

/** @import { Party } from "../web/party.js" */
/** @import { Rolled } from "../web/types.js" */
/** @import { Line, State } from "./journey.js" */
import { floatOf, minus, plus } from "../web/exact.js";
import { amountsOn, turnOn, unlessNoTime, withUsualDice } from "../web/pace.js";
import { questionsBehind, questionsTimed } from "../web/pacing.js";
import { moveParty, partyAfterNight } from "../web/party.js";
import { endsDay } from "../web/turn.js";
import { walk } from "../web/walk.js";
import { withStops } from "../web/ways.js";
import { turn, words } from "./data.js";
import { movedLines, usedLines } from "./travel_lines.js";
import { game, groundIn, legsLeft, onMap, outlookOf, ownChoices } from "./travel_state.js";
import { setParty, storedTravel, takeGround, travelFrom } from "./travel_state.js";

/** @type {(state: State) => number[]} */
function timedChoices(state) {
  return withUsualDice(game, ownChoices(state));
}

/**
 * The party as the next turn will find it. Marks fade only then, so that it can still use them if
 * it goes on in this turn.
 * @type {(state: State) => Party | undefined}
 */
export function partyAtDawn(state) {
  const { land, party } = onMap(state) ?? {};
  if (!land || !party?.marks.length || !endsDay(turn, state.turns)) return party;
  return unlessNoTime(() => partyAfterNight(game, land, party, timedChoices(state))) ?? party;
}

/**
 * The party, bound for these stops. Null if there is no way.
 * @type {(state: State, stops: string[]) => Party | null}
 */
export function partyBoundFor(state, stops) {
  const [placed, atDawn] = [onMap(state), partyAtDawn(state)];
  const bound = placed && atDawn && withStops(game, placed.land, atDawn, stops, outlookOf(state));
  return bound && placed ? { ...bound, marks: placed.party.marks } : null;
}

/**
 * Whether an option holds for one turn only, as a roll or a check does.
 * @type {(at: number) => boolean}
 */
function isOfOneTurn(at) {
  const { eachTurn, resets, onRequest, carry } = turn.questions[at];
  return eachTurn || resets || onRequest || carry !== null;
}

/** @type {(before: State, state: State, questions: number[]) => number[]} */
function changedAmong(before, state, questions) {
  const [then, now] = [before, state].map(ownChoices);
  return questions.filter((at) => then[at] !== now[at]);
}

/**
 * Finds the way again if the party's lasting choices have changed, or the map no longer has it.
 * @type {(before: State, state: State) => void}
 */
export function reconsiderWay(before, state) {
  const { stops = [], way = [] } = onMap(state)?.party ?? {};
  if (!stops.length) return;
  const lasting = questionsTimed(game).filter(
    (at) => !isOfOneTurn(at) && !turn.questions[at].countsDays,
  );
  if (way.length && !changedAmong(before, state, lasting).length) return;
  const party = partyBoundFor(state, stops);
  if (party) setParty(state, party);
}

/**
 * Puts the party where the `last` turn left it, and takes the choices of the ground there.
 * @type {(state: State, last: State) => void}
 */
export function setOut(state, last) {
  state.chosen = ownChoices(state);
  state.travel = { ...travelFrom(storedTravel(last.travel)), own: [] };
  const party = partyAtDawn(last);
  if (party) setParty(state, party);
  reconsiderWay(last, state);
  takeGround(state);
}

/**
 * A roll gives way to the ground's own value, and counts once the party has left that ground.
 * @type {(state: State, rolled: Map<number, Rolled>) => void}
 */
export function overruleRolls(state, rolled) {
  state.travel.own = state.travel.own.map(([at, option]) => [
    at,
    rolled.delete(at) ? state.chosen[at] : option,
  ]);
  takeGround(state);
}

/**
 * Adds the turn to the totals, and walks for its hours. It gives the lines to log.
 * @type {(state: State) => Line[]}
 */
export function travelForTurn(state) {
  if (!turn.trip) return [];
  const { travel } = state;
  const [chosen, ground] = [timedChoices(state), groundIn(state)];
  const amounts = unlessNoTime(() => amountsOn(game, chosen, ground)) ?? [];
  for (const [at, amount] of amounts.entries()) {
    const { id } = game.trip.totals[at];
    travel.used.set(id, plus(travel.used.get(id) ?? "0", amount));
  }
  travel.spare = unlessNoTime(() => turnOn(game, chosen, ground))?.moving ?? "0";
  return [...walkOn(state), ...usedLines(state)];
}

/**
 * Walks for the turn's spare hours. It gives the lines to log.
 * @type {(state: State) => Line[]}
 */
export function walkOn(state) {
  if (!legsLeft(state).length) return [];
  const hours = state.travel.spare;
  const moved = unlessNoTime(() => (onMap(state) ? walkOnMap(state) : walkOnLegs(state)));
  if (!moved) return [{ text: words.no_time, aside: true }];
  state.travel.covered += floatOf(moved.distance);
  state.travel.spare = moved.left;
  return movedLines(state, { ...moved, hours: minus(hours, moved.left) });
}

/** @typedef {{entered: string[], distance: string, left: string}} Moved */

/** @type {(state: State) => Moved | null} */
function walkOnMap(state) {
  const placed = onMap(state);
  if (!placed) return null;
  const moved = moveParty(game, placed.land, placed.party, timedChoices(state), state.travel.spare);
  setParty(state, moved.party);
  return moved;
}

/** @type {(state: State) => Moved} */
function walkOnLegs(state) {
  const { legs, spare } = state.travel;
  const start = { done: 0, into: "0", marks: new Map() };
  const { done, into, left } = walk(game, timedChoices(state), legs, start, spare);
  state.travel.legs = legs
    .slice(done)
    .map((leg, at) => (at ? leg : { ...leg, length: minus(leg.length, into) }));
  const distance = legs.slice(0, done).reduce((sum, { length }) => plus(sum, length), into);
  return { entered: [], distance, left };
}

/**
 * Plays the turn's movement again from the end of the `last`, with the choices that now hold.
 * @type {(state: State, last: State) => Line[]}
 */
export function travelAgain(state, last) {
  setOut(state, last);
  return travelForTurn(state);
}

/**
 * Whether a roll or a check that the trip reads has changed.
 * @type {(before: State, state: State) => boolean}
 */
export function hasTurnChanged(before, state) {
  if (!turn.trip) return false;
  const { turnHours, hours, delay, borders, totals } = turn.trip;
  const rules = [turnHours, hours, delay, borders?.gain, ...totals.map(({ rule }) => rule)];
  return changedAmong(before, state, questionsBehind(game, rules)).some(isOfOneTurn);
}

/**
 * It is the same for two states in which the party has got as far, and used as much.
 * @type {(state: State) => string}
 */
export function progressKey(state) {
  const { covered, used, legs, spare } = state.travel;
  const { at, toward, into, marks } = onMap(state)?.party ?? {};
  return JSON.stringify([covered, [...used], legs, covered && spare, at, toward, into, marks]);
}
