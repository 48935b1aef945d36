// What a trip's rules make of one turn's choices, on any ground, in exact fractions.

/** @import { Choices, Game, TripRule, Value } from "./types.js" */
import { UNKNOWN } from "./choices.js";
import { evaluate } from "./evaluate.js";
import { compare, floatOf, minus } from "./exact.js";
import { isNumber } from "./operations.js";

/** As in engine/travel/pacing.py. */
const LARGEST = 1e9;
const SECOND = 1 / 3600;

const MOST_REMEMBERED = 100_000;

/** Thrown where the rules give no answer, or none until the question that it `needs` is settled. */
export const NoTime = class {
  constructor(needs = UNKNOWN) {
    this.needs = needs;
  }
};

/**
 * What `find` gives, or null where the rules give no answer.
 * @type {<Found>(find: () => Found) => Found | null}
 */
export const unlessNoTime = (find) => {
  try {
    return find();
  } catch (reason) {
    if (reason instanceof NoTime) return null;
    throw reason;
  }
};

/**
 * A copy of `chosen` in which these choices hold.
 * @type {(chosen: number[], choices: Choices) => number[]}
 */
export function withChoices(chosen, choices) {
  const changed = [...chosen];
  for (const [at, option] of choices) changed[at] = option;
  return changed;
}

/**
 * Dice that no turn rolls count as their default until somebody rolls them.
 * @type {(game: Game, chosen: number[]) => number[]}
 */
export function withUsualDice({ trip, questions }, chosen) {
  const unrolled = trip.varying.filter(
    ({ question }) => chosen[question] === UNKNOWN && !questions[question].carry,
  );
  return withChoices(
    chosen,
    unrolled.map(({ question, usual }) => [question, usual]),
  );
}

/** @type {WeakMap<Game, Map<string, {value: Value | null, needs?: number}>>} */
const remembered = new WeakMap();

/** @type {(game: Game, rule: TripRule, chosen: number[]) => Value} */
export function valueOf(game, { step, reads }, chosen) {
  const known = remembered.get(game) ?? new Map();
  remembered.set(game, known);
  const key = `${step} ${reads.map((at) => chosen[at])}`;
  if (!known.has(key)) {
    if (known.size > MOST_REMEMBERED) known.clear();
    const { value, needs } = evaluate(
      game.program,
      step,
      (at) => game.questions[at].values[chosen[at]],
    );
    known.set(key, { value, needs });
  }
  const { value, needs } = known.get(key);
  if (value === null) throw new NoTime(game.program[needs]?.question);
  return value;
}

/**
 * Null for N.A.
 * @type {(game: Game, rule: TripRule, chosen: number[], least?: number) => string | null}
 */
function numberOf(game, rule, chosen, least = -LARGEST) {
  const value = valueOf(game, rule, chosen);
  if (!isNumber(value)) return null;
  const size = floatOf(value);
  if (size < least || size > LARGEST) throw new NoTime();
  return value;
}

/**
 * How long a turn that begins on this ground lasts, and how much of it is left after any delay.
 * @type {(game: Game, chosen: number[], ground: Choices) => {hours: string, moving: string}}
 */
export function turnOn(game, chosen, ground) {
  const { turnHours, delay } = game.trip;
  const here = withChoices(chosen, ground);
  const hours = numberOf(game, turnHours, here, SECOND);
  if (hours === null) throw new NoTime();
  const lost = delay ? numberOf(game, delay, here, 0) : "0";
  return { hours, moving: lost === null || compare(lost, hours) > 0 ? "0" : minus(hours, lost) };
}

/**
 * For one unit of this ground. Null is impassable.
 * @type {(game: Game, chosen: number[], ground: Choices) => string | null}
 */
export function hoursOn(game, chosen, ground) {
  return numberOf(game, game.trip.hours, withChoices(chosen, ground), 0);
}

/**
 * What a turn that begins on this ground adds to each total.
 * @type {(game: Game, chosen: number[], ground: Choices) => string[]}
 */
export function amountsOn(game, chosen, ground) {
  const here = withChoices(chosen, ground);
  return game.trip.totals.map(({ rule }) => numberOf(game, rule, here) ?? "0");
}

/**
 * How many marks a crossing adds.
 * @type {(game: Game, chosen: number[], ground: Choices) => number}
 */
export function gainOn(game, chosen, ground) {
  const rule = game.trip.borders?.gain;
  const gain = rule ? (numberOf(game, rule, withChoices(chosen, ground)) ?? "0") : "1";
  if (gain.includes("/")) throw new NoTime();
  return Number(gain);
}

/**
 * After how many nights with no crossing a mark is lost.
 * @type {(game: Game, chosen: number[], ground: Choices) => number}
 */
export function fadeOn(game, chosen, ground) {
  const rule = game.trip.borders?.fade;
  const nights = rule ? numberOf(game, rule, withChoices(chosen, ground)) : null;
  return nights === null ? Infinity : floatOf(nights);
}
