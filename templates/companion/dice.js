// Rolls formulas as trekwright writes them, such as 2d6+1, 4d6kh3 and 1d6*10+1d6.

/** @import { RollDice } from "../web/types.js" */
import { element, findAll } from "./dom.js";

const TERM = /([-+]?)(\d+)(?:d(\d+)(?:k([hl])(\d+))?)?(?:\*(\d+))?/g;

/** @type {(formula: string) => number} */
export function rollFormula(formula) {
  let total = 0;
  for (const [, sign, count, sides, end, kept, times] of formula.matchAll(TERM)) {
    const value = sides ? rollPool(+count, +sides, +(kept ?? count), end === "l") : +count;
    total += value * +(times ?? 1) * (sign === "-" ? -1 : 1);
  }
  return total;
}

/** @type {(count: number, sides: number, kept: number, keepLowest: boolean) => number} */
function rollPool(count, sides, kept, keepLowest) {
  const faces = Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides));
  faces.sort((a, b) => (keepLowest ? a - b : b - a));
  return faces.slice(0, kept).reduce((sum, face) => sum + face, 0);
}

/** @type {RollDice} */
export const rollInPage = async (formula) => rollFormula(formula);

/**
 * Dice that give the total which the GM typed, or that are rolled if there is none.
 * @type {(typedTotal: number | null) => RollDice}
 */
export function typedOrRolled(typedTotal) {
  return typedTotal === null ? rollInPage : async () => typedTotal;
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
