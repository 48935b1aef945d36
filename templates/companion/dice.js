// Rolls formulas as trekwright writes them, such as 2d6+1, 4d6kh3, 5d6cs>=6 and 4df.

/** @import { RollDice } from "../web/types.js" */
import { element, findAll } from "./dom.js";

const TERM = /([-+]?)(\d+)(?:d(\d+|f)(?:k([hl])(\d+)|cs>=(\d+))?)?(?:\*(\d+))?/g;

/**
 * Some dice, or a plain number, which has no sides. Each die counts from `lowest` up, or else as
 * 1 or 0 if there is a `target`. `times` is negative for what is taken away.
 * @typedef {{count: number, sides: number, lowest: number, target: number | null, kept: number,
 *   keepLowest: boolean, times: number}} Term
 */

/** @type {(formula: string) => Term[]} */
function termsOf(formula) {
  return [...formula.matchAll(TERM)].map(([, sign, count, sides, end, kept, target, times]) => ({
    count: +count,
    sides: sides === "f" ? 3 : +(sides ?? 0),
    lowest: sides === "f" ? -1 : 1,
    target: target ? +target : null,
    kept: +(kept ?? count),
    keepLowest: end === "l",
    times: +(times ?? 1) * (sign === "-" ? -1 : 1),
  }));
}

/** @type {(term: Term, side: number) => number} */
function scoreOf({ lowest, target }, side) {
  return target === null ? lowest + side : Number(lowest + side >= target);
}

/** @type {(formula: string) => number} */
export function rollFormula(formula) {
  return termsOf(formula).reduce((total, term) => total + rollTerm(term) * term.times, 0);
}

/** @type {(term: Term) => number} */
function rollTerm(term) {
  const { count, sides, kept, keepLowest } = term;
  if (!sides) return count;
  const faces = Array.from({ length: count }, () =>
    scoreOf(term, Math.floor(Math.random() * sides)),
  );
  faces.sort((a, b) => (keepLowest ? a - b : b - a));
  return faces.slice(0, kept).reduce((sum, face) => sum + face, 0);
}

/** @type {RollDice} */
export const rollInPage = async (formula) => rollFormula(formula);

/**
 * Whether the dice can come to a total. A d66, which is 1d6*10+1d6, gives 16 and 21 but not 17.
 * @type {(formula: string, total: number) => boolean}
 */
export function canGive(formula, total) {
  let sums = new Set([0]);
  for (const term of termsOf(formula)) {
    const { sides, kept, times } = term;
    const further = new Set();
    for (
      let value = kept * scoreOf(term, 0);
      value <= kept * scoreOf(term, (sides || 1) - 1);
      value++
    ) {
      for (const sum of sums) further.add(sum + value * times);
    }
    sums = further;
  }
  return sums.has(total);
}

/**
 * Text in which "2d6 wolves" has become "7 (2d6) wolves".
 * @type {(html: string) => string}
 */
export function withDiceRolled(html) {
  const holder = element("span", { innerHTML: html });
  for (const dice of findAll("[data-dice]", holder)) {
    dice.replaceWith(`${rollFormula(dice.dataset.dice ?? "")} (${dice.textContent})`);
  }
  return holder.textContent;
}
