// Rolls formulas as trekwright writes them, such as 2d6+1, 4d6kh3 and 1d6*10+1d6.

/** @import { RollDice } from "../web/types.js" */
import { element, findAll } from "./dom.js";

const TERM = /([-+]?)(\d+)(?:d(\d+)(?:k([hl])(\d+))?)?(?:\*(\d+))?/g;

/**
 * Some dice, or a plain number, which has no sides. `times` is negative for what is taken away.
 * @typedef {{count: number, sides: number, kept: number, keepLowest: boolean, times: number}} Term
 */

/** @type {(formula: string) => Term[]} */
function termsOf(formula) {
  return [...formula.matchAll(TERM)].map(([, sign, count, sides, end, kept, times]) => ({
    count: +count,
    sides: +(sides ?? 0),
    kept: +(kept ?? count),
    keepLowest: end === "l",
    times: +(times ?? 1) * (sign === "-" ? -1 : 1),
  }));
}

/** @type {(formula: string) => number} */
export function rollFormula(formula) {
  return termsOf(formula).reduce((total, term) => total + rollTerm(term) * term.times, 0);
}

/** @type {(term: Term) => number} */
function rollTerm({ count, sides, kept, keepLowest }) {
  if (!sides) return count;
  const faces = Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides));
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
  for (const { sides, kept, times } of termsOf(formula)) {
    const further = new Set();
    for (let value = kept; value <= kept * (sides || 1); value++) {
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
