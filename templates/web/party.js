// A party on a map: where it is, and how a turn moves it. ways.js finds and times its way.
//
//   const land = landOf(game.trip, game.trip.maps[0]);
//   let party = withStops(game, land, partyAt("0101"), ["0507"], outlook);    null if there is no way
//   timeLeft(game, land, party, outlook);
//
// and then for each turn, where `chosen` has the party's own choices:
//
//   if (endsDay(game, turns)) party = partyAfterNight(game, land, party, chosenInLastTurn);
//   const ground = groundAhead(game, land, party, chosen);
//   … play the turn with withChoices(chosen, ground), and put its rolls in `chosen` …
//   const { moving } = turnOn(game, chosen, ground);                          and amountsOn, for totals
//   party = moveParty(game, land, party, chosen, moving).party;
//
// Where the rules give no answer, these throw the NoTime of pace.js.

/** @import { Land, MapStep } from "./map_steps.js" */
/** @import { Choices, Game } from "./types.js" */
/** @import { Leg, Marks } from "./walk.js" */
import { compare, minus, plus } from "./exact.js";
import { inputsOf } from "./map_steps.js";
import { afterNight, groundOf, walk } from "./walk.js";

/**
 * Plain data in the map's own words, to be stored. A step is written as the hex that it enters, and
 * then any path that it follows: "0304" or "0304 road".
 * @typedef {object} Party
 * @property {string} at The last hex reached.
 * @property {string} toward The step on which it has set out from there, or "".
 * @property {string} into How far along that step it is.
 * @property {string[]} stops The hexes that it is bound for, in order.
 * @property {string[]} way The steps from `at` through those. If the first is not `toward`, the
 *   party first goes back over the ground that it has covered.
 * @property {[string, string, number, number][]} marks For each marked border: the hex and the step
 *   by which it was last crossed, the marks added, and the nights since it last changed.
 */

/** @typedef {Leg & {from: number, there: number, step: string}} MapLeg */

/** @type {(hex: string, marks?: Party["marks"]) => Party} */
export function partyAt(hex, marks = []) {
  return { at: hex, toward: "", into: "0", stops: [], way: [], marks };
}

/** @type {(land: Land, from: number, step: MapStep) => MapLeg} */
export function legOf(land, from, { there, kind }) {
  return {
    from,
    there,
    step: kind.path ? `${land.names[there]} ${kind.path}` : land.names[there],
    inputs: kind.inputs,
    length: land.map.scale,
    border: borderBetween(from, there),
  };
}

/** @type {(here: number, there: number) => string} */
export function borderBetween(here, there) {
  return here < there ? `${here} ${there}` : `${there} ${here}`;
}

/**
 * Undefined if the map has no such step.
 * @type {(land: Land, hex: string, step: string) => MapLeg | undefined}
 */
export function legFrom(land, hex, step) {
  const from = land.positions.get(hex);
  if (from === undefined) return undefined;
  const legs = land.stepsFrom(from).map((each) => legOf(land, from, each));
  return legs.find((leg) => leg.step === step);
}

/**
 * A stored party, without whatever an edit of the map has done away with. It keeps its stops if its
 * way is gone, and is null if its own hex is.
 * @type {(land: Land, party: Party) => Party | null}
 */
export function partyOn(land, party) {
  if (!land.positions.has(party.at)) return null;
  const isOnStep = legFrom(land, party.at, party.toward) && compare(party.into, land.map.scale) < 0;
  const stops = party.stops.filter((hex) => land.positions.has(hex));
  const way = legsAlong(land, party.at, party.way).length === party.way.length ? party.way : [];
  return { ...party, ...(isOnStep ? {} : { toward: "", into: "0" }), stops, way };
}

/** @type {(land: Land, start: string, steps: string[]) => MapLeg[]} */
function legsAlong(land, start, steps) {
  /** @type {MapLeg[]} */
  const legs = [];
  for (const step of steps) {
    const leg = legFrom(land, legs.length ? land.names[legs[legs.length - 1].there] : start, step);
    if (!leg) break;
    legs.push(leg);
  }
  return legs;
}

/**
 * What is left of its way. The first leg is as long as what is left of that one.
 * @type {(land: Land, party: Party) => MapLeg[]}
 */
export function legsAhead(land, { at, toward, into, stops, way }) {
  const [legs, begun] = [legsAlong(land, at, way), legFrom(land, at, toward)];
  if (!begun || !stops.length) return legs;
  if (way[0] === toward && stops[0] !== at) {
    return [{ ...begun, length: minus(begun.length, into) }, ...legs.slice(1)];
  }
  return [{ ...begun, there: begun.from, length: into, turnsBack: true }, ...legs];
}

/** @type {(land: Land, party: Party) => Marks} */
export function marksOf(land, party) {
  /** @type {Marks} */
  const marks = new Map();
  for (const [hex, step, added, nights] of party.marks) {
    const leg = legFrom(land, hex, step);
    if (leg?.border) marks.set(leg.border, { added, nights, leg });
  }
  return marks;
}

/** @type {(land: Land, marks: Marks) => Party["marks"]} */
function writtenMarks(land, marks) {
  return [...marks.values()].map(({ added, nights, leg }) => {
    const { from, step } = /** @type {MapLeg} */ (leg);
    return [land.names[from], step, added, nights];
  });
}

/**
 * The choices that the map makes for a turn that begins now: those of the step that the party is
 * on or is about to take, or else those of its hex.
 * @type {(game: Game, land: Land, party: Party, chosen: number[]) => Choices}
 */
export function groundAhead(game, land, party, chosen) {
  const leg = legsAhead(land, party)[0] ?? legFrom(land, party.at, party.toward);
  if (leg) return groundOf(game, chosen, leg, marksOf(land, party));
  const ground = land.grounds[land.positions.get(party.at) ?? 0];
  return [...inputsOf(game.trip, ground), ...ground.whenLeft];
}

/**
 * Moves it along its way for `hours`. Some are `left` if it arrives, or meets impassable ground.
 * @type {(game: Game, land: Land, party: Party, chosen: number[], hours: string) =>
 *   {party: Party, entered: string[], distance: string, left: string}}
 */
export function moveParty(game, land, party, chosen, hours) {
  const legs = legsAhead(land, party);
  const start = { done: 0, into: "0", marks: marksOf(land, party) };
  const { done, into, marks, left } = walk(game, chosen, legs, start, hours);
  const [finished, ahead] = [legs.slice(0, done), legs.slice(done)];
  const entered = finished.map(({ there }) => land.names[there]);
  const stops = [...party.stops];
  for (const hex of entered) while (hex === stops[0]) stops.shift();
  const moved = {
    ...party,
    at: entered.at(-1) ?? party.at,
    stops,
    marks: writtenMarks(land, marks),
  };
  moved.way = ahead.flatMap(({ step, turnsBack }) => (turnsBack ? [] : [step]));
  if (legs.length) {
    const before = done ? "0" : party.into;
    moved.into = ahead[0]?.turnsBack ? minus(before, into) : plus(before, into);
    moved.toward = moved.into === "0" ? "" : ahead[0].step;
  }
  const distance = finished.reduce((sum, { length }) => plus(sum, length), into);
  return { party: moved, entered, distance, left };
}

/** @type {(game: Game, land: Land, party: Party, chosen: number[]) => Party} */
export function partyAfterNight(game, land, party, chosen) {
  return { ...party, marks: writtenMarks(land, afterNight(game, chosen, marksOf(land, party))) };
}
