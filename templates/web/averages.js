// The mean of a step over dice, flowers and what turns remember, as engine/turns.py finds it.
//
// An `average` step sets slots in three ways:
//   rolls      by the dice that the step `dice` gives; `faces` has the chances of each such dice
//   flowers    by a walk from the hex `start`, with `moves` and `values` for each hex
//   memories   to `start`, and then to what the step `next` gave in the turn before

/** @import { Result, Slots } from "./evaluate.js" */
/** @import { ProgramStep, Value } from "./types.js" */
import { plus, times } from "./exact.js";
import { longRun } from "./long_run.js";
import { NA, isNumber } from "./operations.js";

/**
 * @typedef {[Value, string][]} Chances
 * @typedef {{rolls: {slot: number, dice: number, faces: [Value, Chances][]}[],
 *   flowers: {slot: number, start: number, values: Value[], moves: [number, string][][]}[],
 *   memories: {slot: number, start: Value, next: number}[]}} Varying
 * @typedef {[number[], Value[]]} State Each flower's hex, and each memory's value.
 * @typedef {(at: number, slots: Slots) => Result} ResultOf
 */

/** As in base/limits.py. */
const MOST_ROLL_CASES = 100_000;

/** @type {(step: ProgramStep, outer: Slots, resultOf: ResultOf) => Result} */
export function averageOf(step, outer, resultOf) {
  const { rolls, flowers, memories } = /** @type {ProgramStep & Varying} */ (step);
  /** @type {Result} */
  const average = { value: null, rulings: new Set() };
  /** @type {Map<string, Value>} */
  const means = new Map();

  /**
   * The states that can follow one, or null. It notes the mean of the turn between them.
   * @type {(state: string) => Map<string, string> | null}
   */
  function onward(state) {
    /** @type {State} */
    const [before, remembered] = JSON.parse(state);
    const following = new Map();
    means.set(state, "0");
    for (const [hexes, chance] of flowerMoves(flowers, before)) {
      const slots = new Map(outer);
      flowers.forEach(({ slot, values }, at) => slots.set(slot, values[hexes[at] - 1]));
      memories.forEach(({ slot }, at) => slots.set(slot, remembered[at]));
      const wanted = [step.of[0], ...memories.map(({ next }) => next)];
      for (const [results, own] of outcomes(wanted, slots, chance, rolls, resultOf)) {
        const failed = results.find(({ value }) => value === null);
        if (failed) {
          average.needs = failed.needs;
          return null;
        }
        const [body, ...carried] = results;
        for (const ruling of body.rulings) average.rulings.add(ruling);
        means.set(state, withShare(means.get(state), body.value, own));
        const next = JSON.stringify([hexes, carried.map(({ value }) => value)]);
        following.set(next, plus(following.get(next) ?? "0", own));
      }
    }
    return following;
  }

  const first = [flowers.map(({ start }) => start), memories.map(({ start }) => start)];
  for (const [state, share] of longRun(JSON.stringify(first), onward) ?? []) {
    average.value = withShare(average.value ?? "0", means.get(state), share);
  }
  return average;
}

/** @type {(sum: Value | undefined, value: Value | null | undefined, share: string) => Value} */
function withShare(sum = NA, value = NA, share) {
  return isNumber(sum) && isNumber(value) ? plus(sum, times(value, share)) : NA;
}

/**
 * Every way in which the flowers can move from these hexes, with its chance.
 * @type {(flowers: Varying["flowers"], hexes: number[]) => [number[], string][]}
 */
function flowerMoves(flowers, hexes) {
  /** @type {[number[], string][]} */
  let ways = [[[], "1"]];
  for (const [at, { moves }] of flowers.entries()) {
    ways = ways.flatMap(([moved, chance]) =>
      moves[hexes[at] - 1].map(
        ([hex, own]) => /** @type {[number[], string]} */ ([[...moved, hex], times(chance, own)]),
      ),
    );
  }
  return ways;
}

/**
 * The results of the `wanted` steps for each way in which the dice can fall, with its chance. Dice
 * are rolled only when a step needs them.
 * @type {(wanted: number[], slots: Slots, chance: string, rolls: Varying["rolls"], resultOf: ResultOf)
 *   => Generator<[Result[], string]>}
 */
function* outcomes(wanted, slots, chance, rolls, resultOf) {
  /** @type {[Slots, string][]} */
  const waiting = [[slots, chance]];
  for (let tried = 1, next = waiting.pop(); next; tried++, next = waiting.pop()) {
    const [here, share] = next;
    let results = wanted.map((at) => resultOf(at, here));
    if (tried > MOST_ROLL_CASES) results = [{ value: null, rulings: new Set() }];
    for (;;) {
      const needs = results.find(({ value }) => value === null)?.needs;
      const roll = rolls.find(({ slot }) => slot === needs);
      if (!roll) {
        yield [results, share];
        break;
      }
      // Its dice may in turn wait for another roll.
      results = [resultOf(roll.dice, here)];
      const [, faces] = roll.faces.find(([dice]) => dice === results[0].value) ?? [];
      if (faces) {
        for (const [face, own] of faces)
          waiting.push([new Map(here).set(roll.slot, face), times(share, own)]);
        break;
      }
    }
  }
}
