// The way that a party takes through its stops, and its average time, as play/route.py finds them.

/** @import { Land, MapStep, StepKind } from "./map_steps.js" */
/** @import { Outlook } from "./pacing.js" */
/** @import { Party } from "./party.js" */
/** @import { Choices, Game } from "./types.js" */
/** @import { Leg, Marks } from "./walk.js" */
import { floatOf } from "./exact.js";
import { meanTime } from "./mean_time.js";
import { unlessNoTime } from "./pace.js";
import { groundKey, questionsTimed } from "./pacing.js";
import { borderBetween, legFrom, legOf, legsAhead, marksOf } from "./party.js";
import { costOf, quickestWay } from "./search.js";
import { groundOf } from "./walk.js";
import { marksLeftBy, wornTime } from "./worn_time.js";

/** The hours that are counted for a step on which travellers may be stopped for good. */
const LAST_RESORT = 1e6;

/**
 * The party, bound for these hexes by the quickest way. Null if there is none. Part of the way
 * along a step, it goes on or turns back, whichever is the quicker.
 * @type {(game: Game, land: Land, party: Party, stops: string[], outlook: Outlook) => Party | null}
 */
export function withStops(game, land, party, stops, outlook) {
  const costOn = costsOf(game, land, outlook);
  const here = land.positions.get(party.at) ?? 0;
  const begun = legFrom(land, party.at, party.toward);
  const first = marksOf(land, party);
  const planned = {
    ...party,
    stops: /** @type {string[]} */ ([]),
    way: /** @type {string[]} */ ([]),
  };
  for (const stop of stops) {
    const [last, goal] = [planned.stops.at(-1), land.positions.get(stop)];
    if (goal === undefined) return null;
    if (stop === (last ?? (begun ? "" : party.at))) continue;
    const soFar = legsAhead(land, planned);
    const isWorn = game.trip.borders && soFar.length;
    const marks = (isWorn && unlessNoTime(() => marksLeftBy(game, outlook, soFar, first))) || first;
    /** @type {[number, number][]} */
    let starts = [[land.positions.get(last ?? party.at) ?? here, 0]];
    if (begun && !last) {
      const whole = Math.min(
        costOn(groundOf(game, outlook.chosen, begun, marks)),
        costOf(LAST_RESORT),
      );
      const back = Math.round((whole * floatOf(party.into)) / floatOf(begun.length));
      starts =
        goal === here
          ? starts
          : [
              [here, back],
              [begun.there, whole - back],
            ];
    }
    const found = quickestWay(land, starts, goal, stepCosts(game, land, outlook, marks, costOn));
    if (!found) return null;
    const steps = found.steps.map((step, at) =>
      legOf(land, found.steps[at - 1]?.there ?? found.start, step),
    );
    const goesOn = begun && !last && found.start === begun.there;
    planned.way.push(...[...(goesOn ? [begun] : []), ...steps].map(({ step }) => step));
    planned.stops.push(stop);
  }
  return planned;
}

/**
 * @type {(game: Game, land: Land, outlook: Outlook, marks: Marks,
 *   costOn: (ground: Choices) => number) => (here: number, step: MapStep) => number}
 */
function stepCosts(game, land, { chosen }, marks, costOn) {
  /** @type {Map<StepKind, number>} */
  const byKind = new Map();
  return (here, step) => {
    if (marks.size && marks.has(borderBetween(here, step.there))) {
      return costOn(groundOf(game, chosen, legOf(land, here, step), marks));
    }
    const cost = byKind.get(step.kind) ?? costOn(step.kind.inputs);
    byKind.set(step.kind, cost);
    return cost;
  };
}

/** @type {WeakMap<Land, {outlook: string, costs: Map<string, number>}>} */
const lastCosts = new WeakMap();

/**
 * The cost of a step over any ground. As for `route`, flowers begin on their first hexes, so that
 * today's weather does not bend a long way.
 * @type {(game: Game, land: Land, outlook: Outlook) => (ground: Choices) => number}
 */
function costsOf(game, land, { chosen, held }) {
  const timed = questionsTimed(game);
  const lasting = timed.filter((at) => !game.questions[at].eachTurn || held.includes(at));
  const outlook = `${lasting.map((at) => chosen[at])} ${held}`;
  const last = lastCosts.get(land);
  const costs = last?.outlook === outlook ? last.costs : new Map();
  lastCosts.set(land, { outlook, costs });
  return (inputs) => {
    const key = groundKey(inputs, timed);
    if (!costs.has(key)) {
      const afresh = { chosen, held, hexes: new Map(), turns: 0 };
      const time = unlessNoTime(() => meanTime(game, afresh, [{ inputs, length: land.map.scale }]));
      const isClosed = !time || time.mean === Infinity;
      costs.set(key, isClosed ? Infinity : costOf(time.never ? LAST_RESORT : time.mean));
    }
    return costs.get(key);
  };
}

/**
 * The average hours of these legs, from the start of the next turn. They are Infinity if the party
 * may be stopped for good, and null if the rules give no answer.
 * @type {(game: Game, legs: Leg[], outlook: Outlook, marks?: Marks) => number | null}
 */
export function timeAlong(game, legs, outlook, marks = new Map()) {
  if (!legs.length) return 0;
  const borders = new Set(legs.map(({ border }) => border));
  const isWorn =
    game.trip.borders &&
    !borders.has(undefined) &&
    (borders.size < legs.length || legs.some(({ border }) => marks.has(border ?? "")));
  const time = unlessNoTime(() =>
    isWorn ? wornTime(game, outlook, legs, marks) : meanTime(game, outlook, legs),
  );
  return time && (time.never ? Infinity : time.mean);
}

/** @type {(game: Game, land: Land, party: Party, outlook: Outlook) => number | null} */
export function timeLeft(game, land, party, outlook) {
  return timeAlong(game, legsAhead(land, party), outlook, marksOf(land, party));
}
