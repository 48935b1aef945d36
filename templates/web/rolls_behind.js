// Which of the rolls behind a result are shown in full, and which are only mentioned.

/** @import { TableRoll } from "./types.js" */

/**
 * Such as "2d6+1: 8".
 * @type {(roll: TableRoll) => string}
 */
export function howHtml({ rolled }) {
  return rolled ? `${rolled.dice}: ${rolled.total}` : "–";
}

/**
 * `inFull` has the rolls that say something which the result does not, in the order in which they
 * were made. `quietHtml` is one line for all the others, or "".
 * @type {(roll: TableRoll) => {inFull: TableRoll[], quietHtml: string}}
 */
export function rollsBehind(roll) {
  /** @type {TableRoll[]} */
  const inFull = [];
  /** @type {string[]} */
  const quiet = [];

  /** @type {(each: TableRoll) => void} */
  function visit(each) {
    quiet.push(...each.before.map((made) => `${made.title.html}: ${made.html} (${howHtml(made)})`));
    if (each !== roll) {
      const saysMore = !each.isInText || !each.rolled || each.details.length || each.rulings.length;
      if (saysMore) inFull.push(each);
      else quiet.push(`${each.title.html} (${howHtml(each)})`);
    }
    each.then.forEach(visit);
  }

  visit(roll);
  return { inFull, quietHtml: quiet.join(" · ") };
}
