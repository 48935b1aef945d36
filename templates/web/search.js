// The quickest way between two hexes. It searches in the order of engine/travel/search.py, so that
// ties fall alike.

/** @import { Land, MapStep } from "./map_steps.js" */

const TICKS_IN_AN_HOUR = 1e7;

/**
 * A whole number. Of two equal times, fewer steps cost less.
 * @type {(hours: number) => number}
 */
export function costOf(hours) {
  const ticks = hours * TICKS_IN_AN_HOUR;
  // Python rounds a half to the even side.
  return (ticks % 2 === 0.5 ? Math.floor(ticks) : Math.round(ticks)) + 1;
}

/**
 * `starts` has hexes, each with the cost of getting there. A step that costs Infinity cannot be
 * taken. Null if there is no way.
 * @type {(land: Land, starts: [number, number][], goal: number,
 *   costOfStep: (here: number, step: MapStep) => number) => {start: number, steps: MapStep[]} | null}
 */
export function quickestWay(land, starts, goal, costOfStep) {
  const least = new Float64Array(land.addresses.length).fill(Infinity);
  /** @type {Map<number, [number, MapStep]>} */
  const came = new Map();
  /** @type {Waiting[]} */
  const waiting = [];
  for (const [hex, cost] of starts) push(waiting, { hex, cost: (least[hex] = cost) });
  for (let next = pop(waiting); next && next.hex !== goal; next = pop(waiting)) {
    if (next.cost > least[next.hex]) continue;
    for (const step of land.stepsFrom(next.hex)) {
      const cost = next.cost + costOfStep(next.hex, step);
      if (cost >= least[step.there]) continue;
      least[step.there] = cost;
      came.set(step.there, [next.hex, step]);
      push(waiting, { hex: step.there, cost });
    }
  }
  if (least[goal] === Infinity) return null;
  const backwards = [];
  let start = goal;
  for (let last = came.get(goal); last; last = came.get(start)) {
    start = last[0];
    backwards.push(last[1]);
  }
  return { start, steps: backwards.reverse() };
}

// The hexes that wait are a binary heap.

/** @typedef {{hex: number, cost: number}} Waiting */

/** @type {(a: Waiting, b: Waiting) => boolean} */
function isBefore(a, b) {
  return a.cost < b.cost || (a.cost === b.cost && a.hex < b.hex);
}

/** @type {(heap: Waiting[], item: Waiting) => void} */
function push(heap, item) {
  let at = heap.length;
  for (; at && isBefore(item, heap[(at - 1) >> 1]); at = (at - 1) >> 1) {
    heap[at] = heap[(at - 1) >> 1];
  }
  heap[at] = item;
}

/** @type {(heap: Waiting[]) => Waiting | undefined} */
function pop(heap) {
  const [first, last] = [heap[0], heap.pop()];
  if (!last || !heap.length) return first;
  let at = 0;
  for (let child = 1; child < heap.length; at = child, child = 2 * child + 1) {
    if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child++;
    if (!isBefore(heap[child], last)) break;
    heap[at] = heap[child];
  }
  heap[at] = last;
  return first;
}
