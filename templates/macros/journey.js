// A token's journey over a map: what the macro keeps of it, and how a turn moves it.

/** @import { Land } from "../web/map_steps.js" */
/** @import { Outlook } from "../web/pacing.js" */
/** @import { Party } from "../web/party.js" */
/** @import { Choices, Game } from "../web/types.js" */
/** @import { Traveller } from "./scene.js" */
import { chosenFrom, labelsOf } from "../web/choices.js";
import { inputsOf, landOf } from "../web/map_steps.js";
import { turnOn, unlessNoTime, withChoices, withUsualDice } from "../web/pace.js";
import { groundAhead, moveParty, partyAfterNight, partyAt, partyOn } from "../web/party.js";
import { timeLeft, withStops } from "../web/ways.js";

/**
 * @typedef {{token: string, party: Party, labels: [string, string][]}} Journey `labels` has the
 *   GM's choices where they differ from those that the map gives.
 * @typedef {Map<string, Journey>} Journeys By the map's id.
 * @typedef {{party: Party, entered: string[], distance: string, left: string}} Move
 */

/**
 * The party where its token stands. One that was dragged keeps its destination, but not its way.
 * @type {(traveller: Traveller, journeys: Journeys) => Party}
 */
export function partyOf({ land, hex }, journeys) {
  const stored = journeys.get(land.map.id)?.party;
  const kept = stored?.at === hex && partyOn(land, stored);
  const stops = stored?.stops.filter((stop) => stop !== hex && land.positions.has(stop)) ?? [];
  return kept || { ...partyAt(hex, stored?.marks), stops };
}

/**
 * The questions that the map answers wherever the party goes, which the dialog does not ask.
 * @type {(game: Game, land: Land) => number[]}
 */
export function questionsOfMap({ trip, questions }, { map }) {
  const open = map.grounds.filter(({ terrain }) => terrain !== null);
  const set = open.map((ground) => new Map([...inputsOf(trip, ground), ...ground.whenLeft]));
  return [...questions.keys()].filter(
    (at) => at === trip.borders?.marks || set.every((each) => each.has(at)),
  );
}

/**
 * The last choices, as they are on this map.
 * @type {(game: Game, land: Land, journeys: Journeys, last: number[]) => number[]}
 */
export function chosenOn(game, land, journeys, last) {
  const labels = new Map(journeys.get(land.map.id)?.labels);
  const own = chosenFrom(game, labels);
  /** @type {Choices} */
  const defaults = questionsOfMap(game, land).map((at) => [at, game.questions[at].default]);
  /** @type {Choices} */
  const given = land.map.given.map(([at, option]) => [
    at,
    labels.has(game.questions[at].id) ? own[at] : option,
  ]);
  return withChoices(last, [...defaults, ...given]);
}

/** @type {(game: Game, traveller: Traveller, party: Party, chosen: number[]) => Journey} */
export function journeyOf(game, { land, token }, party, chosen) {
  const labels = labelsOf(game, chosen);
  const changed = land.map.given.filter(([at, option]) => chosen[at] !== option);
  return { token: token.id ?? "", party, labels: changed.map(([at]) => labels[at]) };
}

/**
 * The party, bound for this hex or, with "", staying. It keeps to a way that still leads there.
 * Null if there is none.
 * @type {(game: Game, land: Land, party: Party, goal: string, outlook: Outlook) => Party | null}
 */
export function boundFor(game, land, party, goal, outlook) {
  const isOnWay = party.stops[0] === goal && party.way.length > 0;
  if (isOnWay && timeLeft(game, land, party, outlook) !== Infinity) return party;
  return withStops(game, land, party, goal ? [goal] : [], outlook);
}

/**
 * Null if the rules give no answer for these choices.
 * @type {(game: Game, land: Land, party: Party, chosen: number[]) => Move | null}
 */
export function moveInTurn(game, land, party, chosen) {
  const usual = withUsualDice(game, chosen);
  return unlessNoTime(() => {
    const { moving } = turnOn(game, usual, groundAhead(game, land, party, usual));
    return moveParty(game, land, party, usual, moving);
  });
}

/**
 * A night wears marks away on every map, wherever it is spent.
 * @type {(game: Game, journeys: Journeys, chosen: number[]) => void}
 */
export function passNight(game, journeys, chosen) {
  for (const map of game.trip.maps) {
    const journey = journeys.get(map.id);
    if (!journey?.party.marks.length) continue;
    const land = landOf(game.trip, map);
    const here = withUsualDice(game, chosenOn(game, land, journeys, chosen));
    const party = unlessNoTime(() => partyAfterNight(game, land, journey.party, here));
    if (party) journeys.set(map.id, { ...journey, party });
  }
}
