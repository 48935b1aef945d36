// Totals of dice that the GM rolled at the table, which take the place of the page's own rolls.

/** @import { Flower, Question, RollDice, Rolled } from "../web/types.js" */
import { turn } from "./data.js";
import { canGive, rollInPage } from "./dice.js";

/** @typedef {Map<Question | Flower, number>} OwnTotals Its keys are as `rolledFor` gives them. */

/** Thrown before anything is recorded, so that nothing of the turn or roll is played. */
export const ImpossibleTotal = class extends Error {
  /** @param {Question | Flower} subject */
  constructor(subject) {
    super(`The dice for ${subject.id} cannot give that total.`);
    this.subject = subject;
  }
};

/**
 * A flower's roll is that of the question whose option it chooses, if there is one.
 * @type {(thing: Question | Flower) => Question | Flower}
 */
export function rolledFor(thing) {
  if (!("hexes" in thing)) return thing;
  return turn.questions.find((question) => question.flower === thing.id) ?? thing;
}

/**
 * Dice that give the GM's total, or that are rolled if there is none. The total is checked only
 * then, since an earlier roll of the same turn may decide which dice are called for.
 * @type {(own: OwnTotals, subject: Question | Flower) => RollDice}
 */
export function ownOrRolled(own, subject) {
  const total = own.get(subject);
  if (total === undefined) return rollInPage;
  return async (formula) => {
    if (!canGive(formula, total)) throw new ImpossibleTotal(subject);
    return total;
  };
}

/**
 * Refuses a total that found no row, or for which no dice were called for.
 * @type {(own: OwnTotals, rolled: Map<number, Rolled>) => void}
 */
export function checkAllUsed(own, rolled) {
  for (const [at, question] of turn.questions.entries()) {
    const roll = rolled.get(at);
    const isUsed = roll?.total === own.get(question) && !roll?.missed;
    if (own.has(question) && !isUsed) throw new ImpossibleTotal(question);
  }
}
