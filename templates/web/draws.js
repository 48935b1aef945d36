// Rolling on a column, in which it may be that no row comes twice until all have come. This gives
// the same odds as engine/draws.py.

/** @import { Column, Drawn, RollDice } from "./types.js" */
import { holds, nearestRow } from "./totals.js";

/**
 * A total of the column's dice, without the modifier. Its row is noted in `drawn`.
 * @type {(column: Column, modifier: number, drawn: Drawn, rollDice: RollDice) => Promise<number>}
 */
export async function drawTotal(column, modifier, drawn, rollDice) {
  let total = await rollDice(column.formula);
  if (!column.ways.length) return total;
  /** @type {(total: number) => number} */
  const lineOf = (each) => nearestRow(column, each + modifier).line;
  const lines = drawn.get(column.id) ?? new Set();
  if (lines.has(lineOf(total))) {
    const left = totalsOf(column, modifier).filter(({ line }) => !lines.has(line));
    if (!left.length) lines.clear();
    // Rolling until a new row comes could take very long if only a rare one is left.
    total = left.length ? pickedByWays(left) : await rollDice(column.formula);
  }
  drawn.set(column.id, lines.add(lineOf(total)));
  return total;
}

/**
 * Each total of the dice with its line. Totals ascend, so one pass over the rows finds those.
 * @type {(column: Column, modifier: number) => {total: number, ways: number, line: number}[]}
 */
function totalsOf(column, modifier) {
  const waiting = [...column.rows].sort((a, b) => (b.low ?? -Infinity) - (a.low ?? -Infinity));
  const totals = [];
  for (const [low, high, ways] of column.ways) {
    for (let total = low; total <= high; total++) {
      while ((waiting.at(-1)?.high ?? Infinity) < total + modifier) waiting.pop();
      const row = waiting.at(-1);
      const { line } =
        row && holds(row, total + modifier) ? row : nearestRow(column, total + modifier);
      totals.push({ total, ways, line });
    }
  }
  return totals;
}

/** @type {(totals: {total: number, ways: number}[]) => number} */
function pickedByWays(totals) {
  let rest = Math.random() * totals.reduce((sum, { ways }) => sum + ways, 0);
  return (totals.find(({ ways }) => (rest -= ways) < 0) ?? totals[totals.length - 1]).total;
}

/** @typedef {[string, number[]][]} StoredDraws */

/**
 * Undefined while nothing is drawn, so that nothing is stored.
 * @type {(drawn: Drawn) => StoredDraws | undefined}
 */
export function storedDraws(drawn) {
  return drawn.size ? [...drawn].map(([id, lines]) => [id, [...lines]]) : undefined;
}

/** @type {(stored?: StoredDraws) => Drawn} */
export function drawnFrom(stored) {
  return new Map(stored?.map(([id, lines]) => [id, new Set(lines)]));
}
