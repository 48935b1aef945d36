// Where the party is, as part of the journey's state, and the choices that the ground makes for it.
//
// A state's `chosen` has what the ground chooses, so that answers and rolls need know nothing of
// maps. `travel.own` keeps the party's own options for those questions.

/** @import { Land } from "../web/map_steps.js" */
/** @import { Outlook } from "../web/pacing.js" */
/** @import { Party } from "../web/party.js" */
/** @import { Choices, Game } from "../web/types.js" */
/** @import { Leg } from "../web/walk.js" */
/** @import { State } from "./journey.js" */
/** @import { StoredTravel } from "./storage.js" */
import { chosenFrom, labelsOf } from "../web/choices.js";
import { landOf } from "../web/map_steps.js";
import { withChoices } from "../web/pace.js";
import { groundAhead, legsAhead, partyAt, partyOn } from "../web/party.js";
import { carriedOver } from "../web/turn.js";
import { turn } from "./data.js";
import { rolledRows } from "./rolled_rows.js";

/**
 * @typedef {object} Travel
 * @property {string | null} map Its id, "" for no map, or null if nobody has chosen.
 * @property {Map<string, Party>} parties By the id of each map that the party has been on.
 * @property {Leg[]} legs With no map, what is left of those that the GM entered.
 * @property {Choices} own
 * @property {number} covered The distance so far.
 * @property {Map<string, string>} used Each total so far, by its id.
 * @property {string} spare The hours of this turn that were not walked.
 */

/** For the modules of travel, which do nothing unless the ruleset has a trip. */
export const game = /** @type {Game} */ (turn);

/** @type {(stored?: StoredTravel) => Travel} */
export function travelFrom(stored) {
  const { map = null, covered = 0, spare = "0", own = [], legs = [] } = stored ?? {};
  const options = chosenFrom(turn, new Map(own));
  const asked = own.map(([id]) => turn.questions.findIndex((question) => question.id === id));
  const isOffered = map === "" || turn.trip?.maps.some(({ id }) => id === map);
  return {
    map: isOffered ? map : null,
    parties: new Map(stored?.parties),
    legs: legs.flatMap(([key, length]) => {
      const option = terrains().findIndex((each) => each.key === key);
      return option < 0 ? [] : [legOver(option, length)];
    }),
    own: asked.filter((at) => at >= 0).map((at) => [at, options[at]]),
    covered,
    used: new Map(stored?.used),
    spare,
  };
}

/**
 * Nothing is stored for a ruleset with no trip.
 * @type {(travel: Travel) => StoredTravel | undefined}
 */
export function storedTravel({ map, parties, legs, own, covered, used, spare }) {
  if (!turn.trip) return undefined;
  const labels = labelsOf(turn, withChoices([], own));
  return {
    map,
    parties: [...parties],
    legs: legs.map((leg) => [terrainOf(leg).key, leg.length]),
    own: own.map(([at]) => labels[at]),
    covered,
    used: [...used],
    spare,
  };
}

function terrains() {
  return turn.trip ? turn.questions[turn.trip.legs].options : [];
}

/** @type {(terrain: number, length: string) => Leg} */
export function legOver(terrain, length) {
  return { inputs: [[game.trip.legs, terrain]], length };
}

/** @param {Leg} leg One that the GM entered. */
export function terrainOf(leg) {
  return terrains()[leg.inputs[0][1]];
}

/** @type {(state: State) => Land | null} */
export function landIn({ travel }) {
  const map = turn.trip?.maps.find(({ id }) => id === travel.map);
  return map ? landOf(game.trip, map) : null;
}

/**
 * Null unless the party stands on the chosen map.
 * @type {(state: State) => {land: Land, party: Party} | null}
 */
export function onMap(state) {
  const land = landIn(state);
  const stored = land && state.travel.parties.get(land.map.id);
  const party = land && stored && partyOn(land, stored);
  return land && party ? { land, party } : null;
}

/** @type {(state: State, party: Party) => void} */
export function setParty({ travel }, party) {
  travel.parties.set(travel.map ?? "", party);
}

/** @type {(state: State) => Leg[]} */
export function legsLeft(state) {
  const placed = onMap(state);
  if (placed) return legsAhead(placed.land, placed.party);
  return landIn(state) ? [] : state.travel.legs;
}

/** @type {(state: State) => number[]} */
export function ownChoices({ chosen, travel }) {
  return withChoices(chosen, travel.own);
}

/**
 * The choices that hold on the ground that the party is on or is about to cross.
 * @type {(state: State) => Choices}
 */
export function groundIn(state) {
  const placed = onMap(state);
  if (!placed) return legsLeft(state)[0]?.inputs ?? [];
  return groundAhead(game, placed.land, placed.party, ownChoices(state));
}

/** @type {(state: State) => void} */
export function takeGround(state) {
  const [own, ground] = [ownChoices(state), groundIn(state)];
  state.chosen = withChoices(own, ground);
  // After the last of the GM's legs, its terrain stays chosen.
  const after = landIn(state) ? own : state.chosen;
  state.travel.own = ground.map(([at]) => [at, after[at]]);
}

/**
 * The choices for a table that is rolled where the party has now got to.
 * @type {(state: State) => number[]}
 */
export function choicesAtParty(state) {
  const placed = onMap(state);
  if (!placed) return state.chosen;
  const [own, halted] = [ownChoices(state), { ...placed.party, stops: [], way: [] }];
  return withChoices(own, groundAhead(game, placed.land, halted, own));
}

/**
 * Goes to a map, or with "" to none. What the map gives takes the place of what the last one gave.
 * @type {(state: State, id: string) => void}
 */
export function openMap(state, id) {
  state.chosen = ownChoices(state);
  for (const [at] of landIn(state)?.map.given ?? []) state.chosen[at] = turn.questions[at].default;
  Object.assign(state.travel, { map: id, own: [] });
  const map = landIn(state)?.map;
  state.chosen = withChoices(state.chosen, map?.given ?? []);
  if (map?.start && !onMap(state)) setParty(state, partyAt(map.start));
  takeGround(state);
}

/**
 * The questions that turns do not roll, because the map gives them a value.
 * @type {(state: State) => number[]}
 */
export function heldIn(state) {
  return landIn(state)?.map.given.map(([at]) => at) ?? [];
}

/**
 * The party's own choices as the next turn starts, before anything is rolled.
 * @type {(state: State) => number[]}
 */
export function carriedFrom(state) {
  if (!state.turns) return ownChoices(state);
  const [onGround, own] = [state.chosen, ownChoices(state)].map((chosen) =>
    carriedOver(turn, chosen, rolledRows(state), state.turns),
  );
  return own.map((option, at) => (turn.questions[at].carry ? onGround[at] : option));
}

/** @type {(state: State) => Outlook} */
export function outlookOf(state) {
  return {
    chosen: carriedFrom(state),
    hexes: state.hexes,
    turns: state.turns,
    held: heldIn(state),
  };
}
