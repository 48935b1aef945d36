// One turn's movement along some legs, with the marks that it leaves, in exact fractions. It
// follows engine/travel/walk.py.

/** @import { Choices, Game } from "./types.js" */
import { compare, minus, over, plus, times } from "./exact.js";
import { fadeOn, gainOn, hoursOn } from "./pace.js";

/**
 * @typedef {{inputs: Choices, length: string, border?: string, turnsBack?: boolean}} Leg On a map
 *   it crosses a `border`, unless it `turnsBack` from there.
 * @typedef {{added: number, nights: number, leg: Leg}} Mark `leg` last crossed the border, and
 *   `nights` have passed since then, or since it last lost a mark.
 * @typedef {Map<string, Mark>} Marks By border.
 * @typedef {{done: number, into: string, marks: Marks}} Progress How many legs are finished, and
 *   how far along the next one it is.
 */

/**
 * The count of marks with which a leg's border starts.
 * @type {(marks: number, chosen: number[], leg: Leg) => number}
 */
function firstCount(marks, chosen, { inputs }) {
  return inputs.find(([at]) => at === marks)?.[1] ?? chosen[marks];
}

/**
 * The choices that hold along a leg whose border has gained so many marks.
 * @type {(game: Game, chosen: number[], leg: Leg, added: number) => Choices}
 */
export function groundWith({ trip: { borders } }, chosen, leg, added) {
  if (!borders || !leg.border) return leg.inputs;
  const first = firstCount(borders.marks, chosen, leg);
  const count = Math.max(first, Math.min(first + added, borders.most));
  return [...leg.inputs.filter(([at]) => at !== borders.marks), [borders.marks, count]];
}

/** @type {(game: Game, chosen: number[], leg: Leg, marks: Marks) => Choices} */
export function groundOf(game, chosen, leg, marks) {
  return groundWith(game, chosen, leg, marks.get(leg.border ?? "")?.added ?? 0);
}

/**
 * Walks for `hours`, or to the end of the legs or to impassable ground, where some may be `left`.
 * @type {(game: Game, chosen: number[], legs: Leg[], progress: Progress, hours: string) =>
 *   Progress & {left: string}}
 */
export function walk(game, chosen, legs, { done, into, marks }, hours) {
  let left = hours;
  while (hours !== "0" && done < legs.length) {
    const leg = legs[done];
    const forOne = hoursOn(game, chosen, groundOf(game, chosen, leg, marks));
    if (forOne === null) break;
    const needed = times(minus(leg.length, into), forOne);
    if (compare(needed, left) > 0) {
      return { done, into: plus(into, over(left, forOne)), marks, left: "0" };
    }
    marks = afterCrossing(game, chosen, leg, marks);
    [done, into, left] = [done + 1, "0", minus(left, needed)];
  }
  return { done, into, marks, left };
}

/** @type {(game: Game, chosen: number[], leg: Leg, marks: Marks) => Marks} */
function afterCrossing(game, chosen, leg, marks) {
  const { borders } = game.trip;
  if (!borders || !leg.border || leg.turnsBack) return marks;
  const gain = gainOn(game, chosen, groundOf(game, chosen, leg, marks));
  const room = borders.most - firstCount(borders.marks, chosen, leg);
  const before = marks.get(leg.border)?.added ?? 0;
  const added = Math.min(Math.min(before, room) + gain, room);
  const after = new Map(marks);
  if (added > 0) after.set(leg.border, { added, nights: 0, leg });
  else after.delete(leg.border);
  return after;
}

/**
 * `chosen` is that of the turn which ended the day.
 * @type {(game: Game, chosen: number[], marks: Marks) => Marks}
 */
export function afterNight(game, chosen, marks) {
  /** @type {Marks} */
  const after = new Map();
  for (const [border, mark] of marks) {
    const { added, nights, leg } = mark;
    const lasts = fadeOn(game, chosen, groundWith(game, chosen, leg, added));
    if (lasts === Infinity) after.set(border, mark);
    else if (nights + 1 < lasts) after.set(border, { added, nights: nights + 1, leg });
    else if (added > 1) after.set(border, { added: added - 1, nights: 0, leg });
  }
  return after;
}
