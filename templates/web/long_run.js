// The long run of a chain of states, in exact fractions, as engine/markov.py finds it.

import { fraction, minus, over, plus, ratioOf, times } from "./exact.js";

/**
 * @typedef {Map<string, string>} ByState A fraction for each of some states.
 * @typedef {Map<string, ByState>} Moves For each state, the chance of each that follows it.
 */

/** As in base/limits.py. */
const MOST_STATES = 120;

/**
 * The share of all turns that is spent in each state, or null if `onward` gives null.
 * @type {(start: string, onward: (state: string) => ByState | null) => ByState | null}
 */
export function longRun(start, onward) {
  /** @type {Moves} */
  const moves = new Map();
  const states = new Set([start]);
  for (const state of states) {
    const following = states.size > MOST_STATES ? null : onward(state);
    if (!following) return null;
    moves.set(state, following);
    for (const next of following.keys()) states.add(next);
  }
  const reach = new Map([...states].map((state) => [state, reachable(state, moves)]));
  /** @type {(state: string) => string[]} */
  const reached = (state) => [...(reach.get(state) ?? [])];
  const passing = [...states].filter((state) =>
    reached(state).some((to) => !reach.get(to)?.has(state)),
  );

  // Visits to the states that are left for good tell how likely each closed class is.
  const arrivals = new Map([[start, "1"]]);
  for (const [state, count] of visits(passing, moves, new Map(arrivals))) {
    for (const [to, chance] of moves.get(state) ?? []) {
      arrivals.set(to, plus(arrivals.get(to) ?? "0", times(count, chance)));
    }
  }
  /** @type {ByState} */
  const shares = new Map();
  for (const [first, following] of moves) {
    if (passing.includes(first) || shares.has(first)) continue;
    // Visits between two visits to `first` are in proportion to the shares.
    const between = visits(reached(first).slice(1), moves, following).set(first, "1");
    const arrived = reached(first).map((state) => arrivals.get(state) ?? "0");
    const scale = over(arrived.reduce(plus), [...between.values()].reduce(plus));
    for (const [state, count] of between) shares.set(state, times(count, scale));
  }
  return shares;
}

/** @type {(start: string, moves: Moves) => Set<string>} */
function reachable(start, moves) {
  const found = new Set([start]);
  for (const state of found) for (const next of moves.get(state)?.keys() ?? []) found.add(next);
  return found;
}

/**
 * How often each of `states` is visited before they are left. Bareiss's elimination keeps to whole
 * numbers, as reducing a fraction at every step would take nearly all the time.
 * @type {(states: string[], moves: Moves, entering: ByState) => ByState}
 */
function visits(states, moves, entering) {
  const rows = states.map((to) =>
    inWholeNumbers([
      ...states.map((from) => minus(to === from ? "1" : "0", moves.get(from)?.get(to) ?? "0")),
      entering.get(to) ?? "0",
    ]),
  );
  let lastPivot = 1n;
  for (const at of rows.keys()) {
    const [pivotRow, pivot] = [rows[at], rows[at][at]];
    for (const [other, row] of rows.entries()) {
      if (other === at) continue;
      rows[other] = row.map(
        (cell, column) => (pivot * cell - row[at] * pivotRow[column]) / lastPivot,
      );
    }
    lastPivot = pivot;
  }
  return new Map(states.map((state, at) => [state, fraction(rows[at][states.length], lastPivot)]));
}

/**
 * These fractions, times their least common denominator.
 * @type {(numbers: string[]) => bigint[]}
 */
function inWholeNumbers(numbers) {
  const common = numbers.reduce((so, each) => so * ratioOf(times(each, `${so}`))[1], 1n);
  return numbers.map(ratioOf).map(([top, bottom]) => (top * common) / bottom);
}
