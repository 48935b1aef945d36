// Every way in which the turns to come can fall, with its chance. It follows
// engine/travel/pacing.py and engine/turns.py, but its chances are floats.

/** @import { Choices, Game, Hexes, TripRule, Varying } from "./types.js" */
import { UNKNOWN } from "./choices.js";
import { floatOf } from "./exact.js";
import { hexNumberOf } from "./flowers.js";
import { NoTime, fadeOn, gainOn, hoursOn, turnOn, valueOf } from "./pace.js";
import { withChoices, withUsualDice } from "./pace.js";

/** As in base/limits.py. */
export const MOST_TURNS = 20_000;
const MOST_ROLL_CASES = 100_000;
const MOST_MEMORIES = 120;

/**
 * How things stand before the next turn.
 * @typedef {object} Outlook
 * @property {number[]} chosen The party's own choices, as that turn will start with them.
 * @property {Hexes} hexes Where the flowers are.
 * @property {number} turns How many have been played.
 * @property {number[]} held The questions that turns are not to roll.
 */

/**
 * One way in which a turn can fall.
 * @typedef {object} Pace
 * @property {string} effect It is the same for paces that move a party alike.
 * @property {number[]} chosen Rolls with that effect.
 * @property {string} moving The hours that are left after the delay.
 * @property {(string | null)[]} hours For one unit of each ground.
 * @property {string} after The memory that it leaves: the flowers' hexes and what is carried over.
 * @property {number[]} chances For a turn that begins on each ground.
 */

/**
 * @typedef {object} Pacing
 * @property {string} start The memory before the first turn.
 * @property {number} turnHours
 * @property {number} cycle After so many days, each question that counts them is back again.
 * @property {(number: number, memory: string) => Pace[]} paces For a turn, counting from 0.
 */

/**
 * The questions on which these rules rest, with those that decide how they are rolled.
 * @type {(game: Game, rules: (TripRule | null | undefined)[]) => number[]}
 */
export function questionsBehind({ trip }, rules) {
  const read = rules.flatMap((rule) => rule?.reads ?? []);
  const deciding = trip.varying.filter(({ question }) => read.includes(question));
  return [...new Set([...read, ...deciding.flatMap(({ rolledWith }) => rolledWith)])];
}

/**
 * The questions on which a time can depend.
 * @type {(game: Game) => number[]}
 */
export function questionsTimed(game) {
  return questionsBehind(game, [game.trip.turnHours, game.trip.delay, game.trip.hours]);
}

/**
 * A turn's dice and delay go by the ground on which it begins. `withWear` tells apart the paces
 * that differ only in what they do to borders.
 * @type {(game: Game, outlook: Outlook, grounds: Choices[], withWear?: boolean) => Pacing}
 */
export function pacingOf(game, outlook, grounds, withWear = false) {
  const { trip, questions } = game;
  const wear = withWear ? [trip.borders?.gain, trip.borders?.fade] : [];
  const rules = [trip.turnHours, trip.delay, trip.hours, ...wear];
  const varying = varyingBehind(game, rules, outlook.held, grounds);
  const flowers = varying.filter(({ moves }) => moves.length);
  const carried = varying.filter((each) => questions[each.question].carry);
  const rolls = varying.filter(({ diceStep }) => diceStep !== null);
  const counters = questionsBehind(game, rules).filter((at) => questions[at].countsDays);
  const cycle = counters.reduce((days, at) => leastMultiple(days, questions[at].options.length), 1);
  const usual = withUsualDice(game, outlook.chosen);
  const atStart = [trip.turnHours, trip.delay].flatMap((rule) => rule?.reads ?? []);
  const starts = groupedBy(grounds, [...atStart, ...varying.flatMap((each) => each.rolledWith)]);
  const turnHours = turnOn(game, usual, grounds[0]).hours;
  /** @type {Map<string, Pace[]>} */
  const known = new Map();
  const memories = new Set();

  /** @type {(day: number, memory: string) => Pace[]} */
  function newPaces(day, memory) {
    /** @type {number[][]} */
    const [before, remembered] = JSON.parse(memory);
    const today = [...usual];
    for (const at of counters) today[at] = (usual[at] + day) % questions[at].options.length;
    for (const [at, { question }] of carried.entries()) today[question] = remembered[at];
    for (const { question } of rolls) today[question] = UNKNOWN;
    /** @type {Map<string, Pace>} */
    const paces = new Map();
    for (const [hexes, chance] of flowerMoves(flowers, before)) {
      for (const [at, { question }] of flowers.entries()) {
        today[question] = questions[question].hexOptions[hexes[at] - 1];
      }
      for (const alike of starts) {
        const start = grounds[alike[0]];
        const unrolled = start.filter(([at]) => varying.every(({ question }) => question !== at));
        /** @type {(chosen: number[]) => Omit<Pace, "chances">} */
        const find = (chosen) => paceOf(chosen, start, withChoices(chosen, unrolled), hexes);
        for (const [found, own] of outcomes(game, rolls, today, unrolled, find)) {
          const key = found.effect + found.after;
          const pace = paces.get(key) ?? { ...found, chances: grounds.map(() => 0) };
          paces.set(key, pace);
          for (const ground of alike) pace.chances[ground] += chance * own;
        }
      }
    }
    return [...paces.values()];
  }

  /**
   * @type {(chosen: number[], start: Choices, here: number[], hexes: number[]) =>
   *   Omit<Pace, "chances">}
   */
  function paceOf(chosen, start, here, hexes) {
    const { hours: length, moving } = turnOn(game, chosen, start);
    if (length !== turnHours) throw new NoTime();
    const hours = grounds.map((ground) => hoursOn(game, chosen, ground));
    const worn = withWear
      ? grounds.map((x) => [gainOn(game, chosen, x), fadeOn(game, chosen, x)])
      : [];
    const options = carried.map(({ question, rolledWith }) => {
      const { carry, values } = questions[question];
      return carry && values.indexOf(valueOf(game, { ...carry, reads: rolledWith }, here));
    });
    const after = JSON.stringify([hexes, options]);
    return { effect: `${moving} ${hours} ${worn}`, chosen, moving, hours, after };
  }

  const hexes = flowers.map(({ question }) => {
    const flower = game.flowers.find(({ id }) => id === questions[question].flower);
    return flower && hexNumberOf(flower, outlook.hexes);
  });
  return {
    start: JSON.stringify([hexes, carried.map(({ question }) => usual[question])]),
    turnHours: floatOf(turnHours),
    cycle,
    paces(number, memory) {
      const day = Math.floor(((outlook.turns % game.perDay) + number) / game.perDay) % cycle;
      if (memories.add(memory).size > MOST_MEMORIES) throw new NoTime();
      const paces = known.get(day + memory) ?? newPaces(day, memory);
      known.set(day + memory, paces);
      return paces;
    },
  };
}

/**
 * What turns change on the way to these rules. What is `held`, or set by every ground, is not rolled.
 * @type {(game: Game, rules: (TripRule | null | undefined)[], held: number[], grounds: Choices[]) =>
 *   Varying[]}
 */
function varyingBehind({ trip, questions }, rules, held, grounds) {
  /** @type {(at: number) => boolean} */
  const isGiven = (at) =>
    held.includes(at) || grounds.every((ground) => ground.some(([set]) => set === at));
  const open = trip.varying.filter(({ question: at }) => questions[at].carry || !isGiven(at));
  const read = rules.flatMap((rule) => rule?.reads ?? []);
  const needed = open.flatMap((each) => (read.includes(each.question) ? each.rolledWith : []));
  return open.filter(
    ({ question: at }) => needed.includes(at) && (questions[at].eachTurn || questions[at].carry),
  );
}

/**
 * The positions of the grounds that agree on these questions.
 * @type {(grounds: Choices[], questions: number[]) => number[][]}
 */
function groupedBy(grounds, questions) {
  const groups = new Map();
  for (const [at, ground] of grounds.entries()) {
    const key = groundKey(ground, questions);
    groups.set(key, [...(groups.get(key) ?? []), at]);
  }
  return [...groups.values()];
}

/**
 * It is the same for grounds that agree on these questions.
 * @type {(ground: Choices, questions: number[]) => string}
 */
export function groundKey(ground, questions) {
  const options = new Map(ground);
  return `${questions.map((at) => options.get(at))}`;
}

/** @type {(a: number, b: number) => number} */
function leastMultiple(a, b) {
  let [divisor, rest] = [a, b];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  return (a / divisor) * b;
}

/**
 * Every way in which the flowers can move from these hexes, with its chance.
 * @type {(flowers: Varying[], hexes: number[]) => [number[], number][]}
 */
function flowerMoves(flowers, hexes) {
  /** @type {[number[], number][]} */
  let ways = [[[], 1]];
  for (const [at, { moves }] of flowers.entries()) {
    ways = ways.flatMap(([moved, chance]) =>
      moves[hexes[at] - 1].map(
        ([hex, own]) =>
          /** @type {[number[], number]} */ ([[...moved, hex], chance * floatOf(own)]),
      ),
    );
  }
  return ways;
}

/**
 * What is found for each way in which the dice can fall on this ground, with its chance. Dice are
 * rolled only when they are needed.
 * @type {<Found>(game: Game, rolls: Varying[], chosen: number[], ground: Choices,
 *   find: (chosen: number[]) => Found) => [Found, number][]}
 */
const outcomes = (game, rolls, chosen, ground, find) => {
  /** @type {[ReturnType<typeof find>, number][]} */
  const found = [];
  /** @type {[number[], number][]} */
  const waiting = [[[...chosen], 1]];
  for (let tried = 1, next = waiting.pop(); next; tried++, next = waiting.pop()) {
    if (tried > MOST_ROLL_CASES) throw new NoTime();
    const [here, chance] = next;
    try {
      found.push([find(here), chance]);
    } catch (reason) {
      const [question, faces] = nextToRoll(game, rolls, withChoices(here, ground), reason);
      for (const [option, own] of faces) {
        if (option === UNKNOWN) throw new NoTime();
        waiting.push([withChoices(here, [[question, option]]), chance * floatOf(own)]);
      }
    }
  }
  return found;
};

/**
 * The question that was needed, with its chances, unless its dice wait for another roll.
 * @type {(game: Game, rolls: Varying[], chosen: number[], reason: unknown) =>
 *   [number, Varying["moves"][number]]}
 */
function nextToRoll(game, rolls, chosen, reason) {
  const roll = reason instanceof NoTime && rolls.find(({ question }) => question === reason.needs);
  if (!roll || roll.diceStep === null) throw reason;
  try {
    const dice = valueOf(game, { step: roll.diceStep, reads: roll.rolledWith }, chosen);
    return [roll.question, roll.faces[dice]];
  } catch (earlier) {
    return nextToRoll(game, rolls, chosen, earlier);
  }
}
